// The core library's stand-in for the layer `unicode`: it takes names as they are spelt.
#include "base/unicode.hpp"

namespace tilewright {

std::string composed(std::string_view text) {
  return std::string(text);
}

}  // namespace tilewright
