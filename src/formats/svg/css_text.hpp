// Taking the text of CSS apart.
#pragma once

#include <string>
#include <string_view>

namespace tilewright::svg {

std::string without_comments(std::string_view css);

/// Where the first of the marks is that no quotes or brackets hold, or else the end.
std::size_t find_outermost(std::string_view text, std::string_view marks);

/// Takes what comes before that mark off the front of `text`, and the mark too. It is trimmed.
std::string_view take_until(std::string_view& text, std::string_view marks);

/// Without the quotes round it, if it has any.
std::string_view unquoted(std::string_view text);

/// Whether it is one of the words, which spaces part. One that ends in * stands for all that start
/// so.
bool is_among(std::string_view word, std::string_view words);

}  // namespace tilewright::svg
