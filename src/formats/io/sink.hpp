#pragma once

#include <exception>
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

/// Lets a C library write to a sink. An exception may not pass through the library, so it is kept
/// until the library has returned.
struct CSink {
  Sink sink;
  std::exception_ptr error;

  /// `self` is a CSink. Returns 0, or -1 on failure.
  static int write(void* self, const void* bytes, std::size_t size) noexcept {
    auto& out = *static_cast<CSink*>(self);
    try {
      out.sink({static_cast<const char*>(bytes), size});
      return 0;
    } catch (...) {
      out.error = std::current_exception();
      return -1;
    }
  }

  void rethrow() const {
    if (error) std::rethrow_exception(error);
  }
};

}  // namespace tilewright
