#include "formats/pictures/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "colours/palette.hpp"
#include "formats/io/c_sink.hpp"

namespace tilewright {
namespace {

/// The most that a size or a delay can be.
constexpr int largest = std::numeric_limits<std::uint16_t>::max();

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

/// What a viewer shows, so that a frame need hold only what it changes.
class Screen {
 public:
  /// The frame that makes the screen show these pixels.
  Paletted draw(Pixels pixels) {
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

 private:
  Pixels wanted_;
  Pixels shown_;
};

struct CloseGif {
  void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
};

}  // namespace

struct GifEncoder::State {
  CSink out;
  std::string place;
  std::unique_ptr<GifFileType, CloseGif> gif;
  Screen screen;
  /// The last frame, which waits to learn whether the screen must be wiped after it.
  Paletted waiting;
  int delay = 0;

  void check(int result) const {
    out.rethrow();
    if (result != GIF_OK) throw std::runtime_error("the GIF encoder failed");
  }

  void start(int width, int height) {
    if (width > largest || height > largest) {
      fail(place, "a GIF of {}x{} is past the format's limit of {} a side", width, height, largest);
    }
    const auto write = [](GifFileType* file, const GifByteType* bytes, int count) {
      return CSink::write(file->UserData, bytes, count) == 0 ? count : 0;
    };
    gif.reset(EGifOpen(&out, write, nullptr));
    if (!gif) throw std::bad_alloc();
    EGifSetGifVersion(gif.get(), true);
    check(EGifPutScreenDesc(gif.get(), width, height, 8, 0, nullptr));

    constexpr std::string_view loops = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif.get(), loops.size(), loops.data()));
    check(EGifPutExtensionBlock(gif.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(gif.get()));
  }

  void write_waiting(bool then_wipe) {
    GraphicsControlBlock control{.DisposalMode = then_wipe ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                 .DelayTime = delay,
                                 .TransparentColor = NO_TRANSPARENT_COLOR};
    std::array<GifColorType, palette_size> colours{};
    const int count = static_cast<int>(waiting.colours.size());
    for (int entry = 0; entry < count; ++entry) {
      const Colour colour = waiting.colours[entry];
      colours[entry] = {colour.r, colour.g, colour.b};
      if (colour == clear) control.TransparentColor = entry;
    }
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const int bits = GifBitSize(count);
    const ColorMapObject palette{
        .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours.data()};
    check(EGifPutImageDesc(gif.get(), 0, 0, gif->SWidth, gif->SHeight, false, &palette));
    for (std::size_t start = 0; start < waiting.pixels.size(); start += gif->SWidth) {
      checkpoint(gif->SWidth);
      check(EGifPutLine(gif.get(), &waiting.pixels[start], gif->SWidth));
    }
  }
};

GifEncoder::GifEncoder(Sink sink, std::string_view place)
    : state_(std::make_unique<State>(State{{std::move(sink)}, std::string(place)})) {}

GifEncoder::~GifEncoder() {
  // Closing an unfinished GIF writes its end, and the sink's file may be gone by now.
  state_->out.sink = [](std::string_view) {};
}

void GifEncoder::add_frame(const Image& frame, int centiseconds) {
  Pixels pixels = opaque_or_clear(frame.pixels);
  // No frame can make a pixel clear again, so the screen is wiped before one with clear pixels.
  const bool wipes = std::ranges::find(pixels, clear) != pixels.end();
  if (!state_->gif) {
    state_->start(frame.width, frame.height);
  } else if (frame.width == state_->gif->SWidth && frame.height == state_->gif->SHeight) {
    state_->write_waiting(wipes);
  } else {
    throw std::invalid_argument("the frames of a GIF differ in size");
  }
  if (wipes) state_->screen = {};
  state_->waiting = state_->screen.draw(std::move(pixels));
  state_->delay = std::clamp(centiseconds, 0, largest);
}

void GifEncoder::finish() {
  if (!state_->gif) throw std::logic_error("a GIF needs a frame");
  state_->write_waiting(false);
  state_->check(EGifCloseFile(state_->gif.release(), nullptr));
}

}  // namespace tilewright
