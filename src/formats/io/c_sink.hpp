#pragma once

#include <cstddef>
#include <exception>

#include "formats/io/sink.hpp"

namespace tilewright {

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
