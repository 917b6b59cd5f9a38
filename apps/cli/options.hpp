// The options, as plain data that drives both the parser and the help.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "arguments.hpp"

namespace tilewright::cli {

struct Option {
  std::string names;  ///< one, or two with a comma between
  std::string type;   ///< what its value looks like; empty for a flag
  std::string about;
  /// Gets each value in turn, and the option's name for its messages.
  std::function<void(const std::string& text, const std::string& place)> take;
};

struct OptionGroup {
  std::string heading;  ///< empty hides them from the help
  std::vector<Option> options;
};

/// Those of `arguments.command`, which fill in `arguments`.
std::vector<OptionGroup> options_for(Arguments& arguments);

/// The same arguments, where a search option that was not given is that of a recipe's `search`.
Arguments over_recipe(Arguments arguments, const SearchOptions& search);

}  // namespace tilewright::cli
