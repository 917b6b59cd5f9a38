#pragma once

#include <memory>
#include <string_view>

#include "content/image.hpp"
#include "formats/io/sink.hpp"

namespace tilewright {

/// Writes a looping animation, frame by frame. A frame of more than 256 colours is reduced to that
/// many, and a pixel that is more than half transparent becomes wholly so.
class GifEncoder {
 public:
  GifEncoder(Sink sink, std::string_view place);
  ~GifEncoder();

  /// Every frame has the size of the first.
  void add_frame(const Image& frame, int centiseconds);
  /// Call it once, after at least one frame.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tilewright
