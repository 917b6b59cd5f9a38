#include "formats/pictures/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"

namespace tilewright {
namespace {

/// The most that a size or a delay can be.
constexpr int largest = UINT16_MAX;

using Pixels = std::vector<Colour>;

constexpr Colour clear{};

Pixels opaque_or_clear(Pixels pixels) {
  for (std::size_t turn = 0; Colour & colour : pixels) {
    checkpoint_at_turn(turn++);
    colour = colour.a < 128 ? clear : Colour{colour.r, colour.g, colour.b, 255};
  }
  return pixels;
}

/// The pixels, but clear where they equal those of `before`, which may be empty.
Pixels changes(const Pixels& before, Pixels pixels) {
  for (std::size_t at = 0; at < before.size(); ++at) {
    checkpoint_at_turn(at);
    if (pixels[at] == before[at]) pixels[at] = clear;
  }
  return pixels;
}

}  // namespace

GifEncoder::~GifEncoder() {
  // Closing an unfinished GIF writes its end, and the sink's file may be gone by now.
  out_.sink = [](std::string_view) {};
  if (gif_ != nullptr) EGifCloseFile(gif_, nullptr);
}

void GifEncoder::add_frame(const Image& frame, int centiseconds) {
  Pixels pixels = opaque_or_clear(frame.pixels);
  // No frame can make a pixel clear again, so the screen is wiped before one with clear pixels.
  const bool wipes = std::ranges::find(pixels, clear) != pixels.end();
  if (gif_ == nullptr) {
    start(frame.width, frame.height);
  } else if (frame.width == gif_->SWidth && frame.height == gif_->SHeight) {
    write_waiting(wipes);
  } else {
    throw std::invalid_argument("the frames of a GIF differ in size");
  }
  if (wipes) wanted_ = shown_ = {};
  waiting_ = frame_to_show(std::move(pixels));
  delay_ = std::clamp(centiseconds, 0, largest);
}

void GifEncoder::finish() {
  if (gif_ == nullptr) throw std::logic_error("a GIF needs a frame");
  write_waiting(false);
  check(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
}

void GifEncoder::start(int width, int height) {
  if (width > largest || height > largest) {
    fail(place_, "a GIF of {}x{} is past the format's limit of {} a side", width, height, largest);
  }
  const auto write = [](GifFileType* file, const GifByteType* bytes, int count) {
    return CSink::write(file->UserData, bytes, count) == 0 ? count : 0;
  };
  gif_ = EGifOpen(&out_, write, nullptr);
  if (gif_ == nullptr) throw std::bad_alloc();
  EGifSetGifVersion(gif_, true);
  check(EGifPutScreenDesc(gif_, width, height, 8, 0, nullptr));

  constexpr std::string_view loops = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_, loops.size(), loops.data()));
  check(EGifPutExtensionBlock(gif_, for_ever.size(), for_ever.data()));
  check(EGifPutExtensionTrailer(gif_));
}

Paletted GifEncoder::frame_to_show(Pixels pixels) {
  // Pixels that an earlier palette only came near are put right as soon as there is room.
  std::optional<Paletted> frame = exact_palette(changes(shown_, pixels));
  if (!frame) frame = exact_palette(changes(wanted_, pixels));
  if (!frame) frame = reduced_palette(changes(wanted_, pixels));
  wanted_ = std::move(pixels);
  shown_.resize(wanted_.size());
  for (std::size_t at = 0; at < shown_.size(); ++at) {
    checkpoint_at_turn(at);
    if (const Colour colour = frame->colours[frame->pixels[at]]; colour != clear) {
      shown_[at] = colour;
    }
  }
  return std::move(*frame);
}

void GifEncoder::write_waiting(bool then_wipe) {
  GraphicsControlBlock control{.DisposalMode = then_wipe ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                               .DelayTime = delay_,
                               .TransparentColor = NO_TRANSPARENT_COLOR};
  std::array<GifColorType, palette_size> colours{};
  const int count = static_cast<int>(waiting_.colours.size());
  for (int entry = 0; entry < count; ++entry) {
    const Colour colour = waiting_.colours[entry];
    colours[entry] = {colour.r, colour.g, colour.b};
    if (colour == clear) control.TransparentColor = entry;
  }
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  const int bits = GifBitSize(count);
  const ColorMapObject palette{
      .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours.data()};
  check(EGifPutImageDesc(gif_, 0, 0, gif_->SWidth, gif_->SHeight, false, &palette));
  for (std::size_t start = 0; start < waiting_.pixels.size(); start += gif_->SWidth) {
    checkpoint(gif_->SWidth);
    check(EGifPutLine(gif_, &waiting_.pixels[start], gif_->SWidth));
  }
}

void GifEncoder::check(int result) const {
  out_.rethrow();
  if (result != GIF_OK) throw std::runtime_error("the GIF encoder failed");
}

}  // namespace tilewright
