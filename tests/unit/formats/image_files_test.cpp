// PNG, GIF and palettes. tests/cli/test_formats.py compares the files with another decoder's view.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "base/random.hpp"
#include "colours/colours.hpp"
#include "formats/pictures/gif.hpp"
#include "formats/pictures/png.hpp"
#include "refusal.hpp"

namespace tilewright {
namespace {

/// Has exactly that many colours, if it has as many pixels.
Image speckles(int width, int height, int colours, bool opaque) {
  Image image{width, height};
  for (int pixel = 0; pixel < width * height; ++pixel) {
    const std::uint64_t bits = scramble(pixel % colours);
    const auto byte = [&](int at) { return static_cast<std::uint8_t>(bits >> 8 * at); };
    image.pixels.push_back({byte(0), byte(1), byte(2), opaque ? std::uint8_t{255} : byte(3)});
  }
  return image;
}

std::string as_png(const Image& image) {
  std::string png;
  encode_png(image, [&](std::string_view bytes) { png += bytes; });
  return png;
}

TEST(Png, ReadsBackEveryDepthOfPaletteAtWidthsThatEndInsideAByte) {
  for (const int colours : {1, 2, 3, 4, 5, 16, 17, 256, 257}) {
    for (const int width : {1, 7, 9}) {
      const Image image = speckles(width, 300, colours, width == 7);
      EXPECT_TRUE(decode_png(as_png(image), "a.png") == image) << colours << " at " << width;
    }
  }
}

TEST(Png, AMosaicGivesThePictureThatItsStampsMake) {
  for (const int colours : {2, 200, 300}) {
    const Mosaic mosaic{speckles(11, 3 * 10, colours, false), 10, 3, {2, 0, 1, 1, 2, 2}};
    Image whole{3 * 11, 2 * 10};
    for (int y = 0; y < whole.height; ++y) {
      for (int x = 0; x < whole.width; ++x) {
        const auto stamp = static_cast<int>(mosaic.cells[y / 10 * 3 + x / 11]);
        whole.pixels.push_back(mosaic.stamps.at(x % 11, stamp * 10 + y % 10));
      }
    }
    const std::string png = bytes_of([&](const Sink& sink) { encode_signed_png(mosaic, sink); });
    EXPECT_TRUE(decode_png(png, "a.png") == whole) << colours;
  }
}

TEST(Png, RefusesEveryTruncation) {
  const std::string whole = as_png(speckles(5, 5, 3, false));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT([&] { decode_png(whole.substr(0, size), "a.png"); }, is_refused("a.png: ")) << size;
  }
}

TEST(Png, NamesTheCause) {
  std::string png = as_png(speckles(5, 5, 3, true));
  EXPECT_THAT([&] { decode_png(png, "", 24); }, is_refused("5x5 is past the limit of 24 pixels"));
  EXPECT_THAT([&] { decode_png(std::string(99, 'a'), ""); }, is_refused("not a PNG file"));
  png[png.find("PLTE") + 5] ^= 1;
  EXPECT_THAT([&] { decode_png(png, ""); }, is_refused("damaged"));
}

TEST(Png, PassesOnTheErrorOfItsSink) {
  const Sink full = [](std::string_view) { throw InputError("the disk is full"); };
  EXPECT_THAT([&] { encode_png(speckles(5, 5, 3, true), full); }, is_refused("the disk is full"));
}

TEST(Palette, AReducedOneStaysNearThePicture) {
  Image image = speckles(64, 64, 4096, true);
  image.pixels[0] = {};
  const Paletted reduced = reduced_palette(image.pixels);
  EXPECT_EQ(reduced.colours.size(), palette_size);
  EXPECT_EQ(reduced.colours[reduced.pixels[0]], Colour{});
  int error = 0;
  for (std::size_t at = 0; at < image.pixels.size(); ++at) {
    const Colour was = image.pixels[at];
    const Colour is = reduced.colours[reduced.pixels[at]];
    error += std::abs(was.r - is.r) + std::abs(was.g - is.g) + std::abs(was.b - is.b);
  }
  // 255 equal cubes of colour would have sides of 40, and so a mean error of 10 in each channel.
  EXPECT_LT(error, 3 * 4096 * 12);
  EXPECT_EQ(reduced_palette(image.pixels, 5).colours.size(), 5U);
}

TEST(Gif, ASmallChangeMakesASmallFrame) {
  const auto bytes_for = [](int frames) {
    std::size_t size = 0;
    GifEncoder gif([&](std::string_view bytes) { size += bytes.size(); }, "a.gif");
    Image image = speckles(64, 64, 200, true);
    for (int frame = 0; frame < frames; ++frame) {
      image.at(frame, frame) = {255, 0, 0, 255};
      gif.add_frame(image, 10);
    }
    gif.finish();
    return size;
  };
  EXPECT_LT(bytes_for(10), 2 * bytes_for(1));
}

TEST(Gif, RefusesASideThatTheFormatCannotState) {
  GifEncoder gif([](std::string_view) {}, "a.gif");
  EXPECT_THAT([&] { gif.add_frame(speckles(65536, 1, 1, true), 1); }, is_refused("65535 a side"));
}

}  // namespace
}  // namespace tilewright
