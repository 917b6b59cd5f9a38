#include "text/text.hpp"

#include <fast_float/fast_float.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"

namespace tilewright {
namespace {

bool starts_character(char byte) {
  return (byte & 0xc0) != 0x80;
}

bool is_space(char byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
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

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> found;
  for (auto next = text.begin(); next != text.end();) {
    const auto start = next;
    utf8::next(next, text.end());
    found.emplace_back(start, next);
  }
  return found;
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

}  // namespace tilewright
