// Options as JSON, for settings files and for other languages. The keys are the command's options
// in snake_case, and a null value is left out:
//
//   {"size": [40, 28], "wrap": true, "on_conflict": "backtrack", "time_limit": 2.5}
//
// Empty text sets nothing. Whatever is wrong throws an InputError.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "tilewright/findings.hpp"
#include "tilewright/input.hpp"
#include "tilewright/search.hpp"
#include "tilewright/world.hpp"

namespace tilewright {

struct Options {
  InputOptions input;
  SearchOptions search;  ///< no key sets its seed
  WorldOptions world;
};

/// The earliest step for which options can still be given.
enum class OptionsFrom : std::uint8_t { input, world, search };

/// Changes in `defaults` what the text names.
Options parse_options(std::string_view json, OptionsFrom from = OptionsFrom::input,
                      Options defaults = {});

struct Content;

/// What a recipe's "search" says.
struct RecipeSearch {
  SearchOptions options;
  std::optional<std::uint64_t> seed;
};

RecipeSearch search_in(const Content& content);

/// {"seed": 7, "region": "-8,16,64x48"}. A seed from 2^53 on is written as text.
CheckOptions parse_check_options(std::string_view json);

/// [{"at": [2, 3], "tiles": "sea"}, ...]
std::vector<PinnedCell> parse_pins(std::string_view json);

}  // namespace tilewright
