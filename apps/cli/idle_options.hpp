#pragma once

#include <string>
#include <vector>

#include "arguments.hpp"

namespace tilewright::cli {

/// A warning for each option that the command takes, so that one list serves for all, and does not
/// use.
std::vector<std::string> idle_options(const Arguments& arguments);

}  // namespace tilewright::cli
