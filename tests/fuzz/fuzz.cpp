// libFuzzer's way into the target that the environment variable TILEWRIGHT_TARGET names.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "targets.hpp"

namespace {

using tilewright::fuzz::Target;

const Target& chosen_target() {
  const char* const name = std::getenv("TILEWRIGHT_TARGET");
  for (const Target& target : tilewright::fuzz::targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::invalid_argument("set TILEWRIGHT_TARGET to a name in tests/fuzz/targets.cpp");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Target& target = chosen_target();
  static_cast<void>(target.accepts({reinterpret_cast<const char*>(data), size}));
  return 0;
}
