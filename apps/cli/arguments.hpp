// The command line, as plain data.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tilewright/options.hpp"

namespace tilewright::cli {

struct Arguments {
  Purpose command = Purpose::generate;
  std::vector<std::filesystem::path> inputs;
  std::vector<std::filesystem::path> outputs;
  std::filesystem::path result;  ///< the one to check
  Options options;
  /// Each option's flags and value, in the order in which they were typed.
  std::vector<std::pair<std::string_view, std::string>> given;
  bool json = false;
};

/// Nothing if the help or the version was asked for, and printed. Bad usage throws an InputError.
std::optional<Arguments> parse_arguments(int argc, const char* const* argv);

/// The search that the options ask for, where one that was not given is that of the recipe.
SearchOptions search_over(const SearchOptions& of_recipe, const Arguments& arguments);

}  // namespace tilewright::cli
