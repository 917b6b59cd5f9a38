#include "text/text.hpp"

#include <fast_float/fast_float.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/fail.hpp"

namespace tilewright {
namespace {

bool starts_character(char byte) {
  return (byte & 0xc0) != 0x80;
}

bool is_space(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

constexpr char32_t joiner = 0x200d;

bool extends(char32_t point) {
  constexpr std::array<std::pair<char32_t, char32_t>, 17> ranges{{
      {0x300, 0x36f},  // combining marks, here and in the next five
      {0x1ab0, 0x1aff},
      {0x1dc0, 0x1dff},
      {0x20d0, 0x20ff},
      {0x3099, 0x309a},
      {0xfe20, 0xfe2f},
      {0x5b4, 0x5bd},  // Hebrew points and Indic dots, which composing takes off their letters
      {0x5bf, 0x5bf},
      {0x5c1, 0x5c2},
      {0x93c, 0x93c},
      {0x9bc, 0x9bc},
      {0xa3c, 0xa3c},
      {0xb3c, 0xb3c},
      {joiner, joiner},
      {0xfe00, 0xfe0f},    // variation selectors
      {0x1f3fb, 0x1f3ff},  // skin tones
      {0xe0020, 0xe007f},  // the tags of a region's flag
  }};
  return point >= ranges.front().first && std::ranges::any_of(ranges, [&](const auto& range) {
           return point >= range.first && point <= range.second;
         });
}

/// Two of these make a country's flag.
bool is_flag_letter(char32_t point) {
  return point >= 0x1f1e6 && point <= 0x1f1ff;
}

}  // namespace

std::string_view utf8_text(std::string_view bytes, std::string_view place) {
  if (utf8::starts_with_bom(bytes)) bytes.remove_prefix(3);
  const std::size_t bad = std::min(utf8::find_invalid(bytes), bytes.find('\0'));
  if (bad != std::string_view::npos) {
    fail(place_in(place, bytes, bad), "this is not UTF-8 text; save the file as UTF-8");
  }
  return bytes;
}

bool is_utf8(std::string_view bytes) {
  return utf8::is_valid(bytes);
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string start(text.substr(0, longest));
  std::ranges::replace_if(start, [](unsigned char byte) { return byte < ' '; }, '?');
  return utf8::replace_invalid(start) + (text.size() > longest ? "..." : "");
}

std::string_view take_line(std::string_view& text) {
  const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
  const std::string_view line(text.begin(), std::ranges::find_if(text, ends_line));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string_view take_word(std::string_view& text) {
  const auto start = std::ranges::find_if_not(text, is_space);
  const auto end = std::find_if(start, text.end(), is_space);
  text = {end, text.end()};
  return {start, end};
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* end = text.data() + text.size();
  // Not every standard library has from_chars for doubles.
  const auto [stop, error] = fast_float::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value)
                                                                     : std::nullopt;
}

std::string place_in(std::string_view file, std::string_view text, std::size_t offset) {
  std::string_view before = text.substr(0, offset);
  std::size_t line = 1;
  for (; before.find_first_of("\r\n") != std::string_view::npos; ++line) take_line(before);
  return fmt::format("{}:{}:{}", file, line, std::ranges::count_if(before, starts_character) + 1);
}

std::vector<std::string_view> glyphs(std::string_view text) {
  std::vector<std::string_view> found;
  char32_t before = 0;
  for (auto next = text.begin(); next != text.end();) {
    const auto start = next;
    const char32_t point = utf8::next(next, text.end());
    const bool ends_flag = is_flag_letter(before) && is_flag_letter(point);
    if (!found.empty() && (extends(point) || before == joiner || ends_flag)) {
      found.back() = {found.back().begin(), next};
    } else {
      found.emplace_back(start, next);
    }
    before = ends_flag ? 0 : point;
  }
  return found;
}

std::vector<std::int64_t> parse_size(std::string_view text, std::string_view place) {
  const std::string lower = lower_case(text);
  std::vector<std::int64_t> sizes;
  for (const std::string_view part : split_at(lower, 'x')) {
    const auto side = parse_integer<std::int64_t>(trimmed(part));
    if (!side) fail(place, "expected a size such as 40x28 or 30x30x10, not '{}'", excerpt(text));
    sizes.push_back(*side);
  }
  return sizes;
}

bool is_rectangle_name(std::string_view name) {
  return name.find_first_not_of("0123456789,xX-+ ") == std::string_view::npos;
}

Rectangle rectangle_named(std::string_view name, std::string_view place) {
  const std::vector<std::string_view> parts = split_at(name, ',');
  const std::size_t dims = parts.size() - 1;
  Rectangle rectangle{.size = parse_size(parts.back(), place)};
  for (const std::string_view part : std::span(parts).first(dims)) {
    if (const auto at = parse_integer<std::int64_t>(trimmed(part))) rectangle.at.push_back(*at);
  }
  if (dims > 0 && rectangle.at.size() == dims && rectangle.size.size() >= dims) return rectangle;
  fail(place, "expected a corner of 64-bit numbers and a size, such as 8,16,64x48, not '{}'",
       excerpt(name));
}

}  // namespace tilewright
