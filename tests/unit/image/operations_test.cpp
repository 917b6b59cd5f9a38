#include "image/operations.hpp"

#include <gtest/gtest.h>

namespace tilewright {
namespace {

constexpr Colour clear{};
constexpr Colour red{255, 0, 0, 255};
constexpr Colour green{0, 255, 0, 255};
constexpr Colour blue{0, 0, 255, 255};

TEST(Image, FlipsTurnAndMirror) {
  const Image row{3, 1, {red, green, blue}};
  EXPECT_EQ(flipped(row, mirror_image), (Image{3, 1, {blue, green, red}}));
  EXPECT_EQ(flipped(row, quarter_turn_anticlockwise), (Image{1, 3, {blue, green, red}}));
  EXPECT_EQ(rotated(row, 3, 1, 90), (Image{1, 3, {red, green, blue}}));
}

TEST(Image, CropsToABoxOrToItsContent) {
  const Image image{3, 2, {clear, clear, clear, clear, red, blue}};
  EXPECT_EQ(cropped(image, 1, 0, 1, 2), (Image{1, 2, {clear, red}}));
  EXPECT_EQ(cropped_to_content(image, 0), (Image{2, 1, {red, blue}}));
  EXPECT_TRUE(is_blank(cropped(image, 0, 0, 3, 1)));
}

}  // namespace
}  // namespace tilewright
