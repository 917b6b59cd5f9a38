// Misspelt sockets. On a tile that turns, one fits itself, and so shows as no other fault.
#pragma once

#include <string>
#include <vector>

#include "content/content.hpp"

namespace tilewright {

/// For each label that is used once, and is one slip of the finger from a label used more often.
std::vector<std::string> slip_warnings(const Content& content);

}  // namespace tilewright
