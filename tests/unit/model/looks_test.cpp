#include "model/steps.hpp"

#include <gtest/gtest.h>

namespace tilewright {
namespace {

constexpr Colour teal{0, 128, 128, 255};

Colour colour_in(int dims, const TileEntry& entry) {
  return look_of({.grid = {.shape = {.dims = dims}}}, entry, {}, 0).colour;
}

TEST(Looks, NamesForNothingAreEmptySpaceOnlyInASolid) {
  for (const char* name : {".", " ", "air", "empty"}) {
    EXPECT_EQ(colour_in(3, {.name = name}).a, 0) << name;
    EXPECT_EQ(colour_in(2, {.name = name}).a, 255) << name;
    EXPECT_EQ(colour_in(3, {.name = name, .colour = teal}), teal) << name;
  }
}

TEST(Looks, ANameSuggestsAColour) {
  const Colour water = colour_in(2, {.name = "water"});
  EXPECT_GT(water.b, water.r + 60);
  EXPECT_EQ(colour_in(2, {.name = "#008080"}), teal);
}

TEST(Looks, AMaterialHasOneColourOnEveryTile) {
  const Content recipe{.tiles = {{.name = "a", .corners = {"p", "q", "r"}},
                                 {.name = "b", .corners = {"r", "p", "q"}}},
                       .materials = {{"q", teal}}};
  const auto a = look_of(recipe, recipe.tiles[0], {}, 0).corners;
  const auto b = look_of(recipe, recipe.tiles[1], {}, 1).corners;
  ASSERT_EQ(a.size(), 3U);
  EXPECT_EQ(b, (std::vector{a[2], a[0], teal}));
  EXPECT_NE(a[0], a[2]);
}

}  // namespace
}  // namespace tilewright
