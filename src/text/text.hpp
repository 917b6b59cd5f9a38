// Small things that the readers of text share.
#pragma once

#include <charconv>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tilewright/scope.hpp"

namespace tilewright {

/// The text without its byte order mark. Fails unless it is UTF-8.
std::string_view utf8_text(std::string_view bytes, std::string_view place);

bool is_utf8(std::string_view bytes);

/// Cuts valid UTF-8 into what a reader sees as characters: a letter keeps its accents, and an emoji
/// its modifiers and whatever is joined to it.
std::vector<std::string_view> glyphs(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

/// The start of a text that may be long or binary, to quote in a message.
std::string excerpt(std::string_view text);

/// Takes a line and its end (LF, CR or both) off the front of `text`.
std::string_view take_line(std::string_view& text);
/// Takes a word off the front of `text`. It is empty if there are no more.
std::string_view take_word(std::string_view& text);
/// The parts between the separators, of which there is always one.
std::vector<std::string_view> split_at(std::string_view text, char separator);

/// "FILE:LINE:COLUMN" of a byte of the text, counted from 1.
std::string place_in(std::string_view file, std::string_view text, std::size_t offset);

/// Nothing unless the whole text is a finite number. The host's locale plays no part.
std::optional<double> parse_number(std::string_view text);

/// Nothing unless the whole text is a number that fits.
template <typename Int>
std::optional<Int> parse_integer(std::string_view text) {
  Int value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// The numbers of a size such as "40x28" or "30x30x10". Shape::of checks their range.
std::vector<std::int64_t> parse_size(std::string_view text, std::string_view place);

/// "-8,16,64x48": the corner, and then the size.
Rectangle rectangle_named(std::string_view name, std::string_view place);
/// Whether it is meant for a rectangle, where a file's name would do too.
bool is_rectangle_name(std::string_view name);

/// The path itself if it exists. Otherwise the one that differs from it only in Unicode normal
/// form, if there is one: a Mac gives its files other bytes than a keyboard gives their names.
std::filesystem::path spelt_on_disk(const std::filesystem::path& path);

/// In an order that does not depend on their normal form.
void sort_by_name(std::vector<std::filesystem::path>& paths);

}  // namespace tilewright
