#include "tilewright/version.hpp"

namespace tilewright {

std::string_view version() {
  return TILEWRIGHT_VERSION;
}

int algorithm() {
  return newest_algorithm;
}

}  // namespace tilewright
