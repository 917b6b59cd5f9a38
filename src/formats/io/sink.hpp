#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tilewright {

/// Takes the bytes of a file, piece by piece, so that no encoder holds the whole of a large one.
using Sink = std::function<void(std::string_view bytes)>;

/// All that `encode` gives to the sink that it is called with.
template <typename Encode>
std::string bytes_of(Encode encode) {
  std::string bytes;
  encode([&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace tilewright
