#pragma once

#include <string>
#include <vector>

namespace tilewright {

/// Some tiles. Each word is a tile's name (all of its variants), a variant, or "tag:NAME".
struct Selector {
  std::vector<std::string> words;
  std::string place;
};

}  // namespace tilewright
