#pragma once

#include "colours/colours.hpp"
#include "formats/io/sink.hpp"
#include "tilewright/image.hpp"

struct GifFileType;

namespace tilewright {

/// Writes a looping animation, frame by frame. A frame of more than 256 colours is reduced to that
/// many, and a pixel that is more than half transparent becomes wholly so.
class GifEncoder {
 public:
  GifEncoder(Sink sink, std::string_view place) : out_{std::move(sink)}, place_(place) {}
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;
  ~GifEncoder();

  /// Every frame has the size of the first.
  void add_frame(const Image& frame, int centiseconds);
  /// Call it once, after at least one frame.
  void finish();

 private:
  void start(int width, int height);
  Paletted frame_to_show(std::vector<Colour> pixels);
  void write_waiting(bool then_wipe);
  void check(int result) const;

  CSink out_;
  std::string place_;
  GifFileType* gif_ = nullptr;
  /// The last frame, and what a viewer shows for it. A frame holds only what it changes.
  std::vector<Colour> wanted_;
  std::vector<Colour> shown_;
  /// The last frame waits to learn whether the screen must be wiped after it.
  Paletted waiting_;
  int delay_ = 0;
};

}  // namespace tilewright
