// What a text holds, where its extension may be wrong. Each test errs towards saying no.
#pragma once

#include <string_view>

namespace tilewright {

/// Whether one separator parts every row into as many fields, which are names or single characters.
bool is_table_text(std::string_view text);

/// Whether its rows are characters side by side, and would make no table of several columns.
bool is_level_text(std::string_view text);

/// The extension for a text that starts as JSON or XML does, or else nothing.
std::string_view extension_of_markup(std::string_view text);

}  // namespace tilewright
