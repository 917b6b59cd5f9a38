#include "render/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "render/viewer.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

constexpr Colour clear{};
constexpr Colour red{255, 0, 0, 255};
constexpr Colour blue{0, 0, 255, 255};
constexpr Colour grey{200, 200, 200, 255};
constexpr Colour mist{10, 20, 30, 40};

Map map_of(std::vector<std::int64_t> size, std::vector<std::int32_t> cells) {
  return {.shape = Shape::of(size, ""), .cells = std::move(cells)};
}

std::vector<Look> looks_of(std::initializer_list<Colour> colours) {
  std::vector<Look> looks;
  for (const Colour colour : colours) looks.push_back({.colour = colour});
  return looks;
}

Image blend_of(const std::vector<Look>& looks, const std::vector<Share>& shares) {
  return draw_map(map_of({1, 1}, {Map::undecided}), {looks, 1, true},
                  [&](const Point&) { return std::span(shares); });
}

TEST(Flat, PixelsKeepTheirExactColours) {
  const auto looks = looks_of({red, mist});
  EXPECT_EQ(draw_map(map_of({2, 2}, {0, 1, 1, 1}), {looks, 1, true}),
            (Image{2, 2, {red, mist, mist, mist}}));
}

TEST(Flat, ScalesByNearestNeighbour) {
  const auto looks = looks_of({red, blue});
  EXPECT_EQ(draw_map(map_of({2}, {0, 1}), {looks, 2, true}),
            (Image{4, 2, {red, red, blue, blue, red, red, blue, blue}}));
}

TEST(Flat, ATileWithoutArtOrWithSmallerArtFillsTheCell) {
  const std::vector<Look> looks{
      {.art = {2, 1, {red, blue}}}, {.colour = grey}, {.art = {1, 1, {mist}}}};
  EXPECT_EQ(draw_map(map_of({1, 3}, {0, 1, 2}), {looks}),
            (Image{2, 3, {red, blue, grey, grey, mist, mist}}));
}

TEST(Flat, AMosaicHasAStampForEachTileThatIsUsed) {
  const std::vector<Look> looks{{.art = {2, 1, {red, blue}}}, {.colour = mist}, {.colour = grey}};
  const Mosaic mosaic =
      mosaic_of(map_of({2, 2}, {2, 0, Map::absent, 2}), {looks}).value_or(Mosaic{});
  EXPECT_EQ(mosaic.stamps, (Image{2, 3, {grey, grey, red, blue, clear, clear}}));
  EXPECT_EQ(mosaic.cells, (std::vector<std::uint32_t>{0, 1, 2, 0}));
  EXPECT_EQ(mosaic.stamp_height, 1);
  EXPECT_EQ(mosaic.columns, 2);
  EXPECT_FALSE(mosaic_of(map_of({1, 1, 2}, {0, 0}), {looks}));
}

TEST(Flat, PlainCellsAreLargeEnoughToSeeAndShrinkOnLargeMaps) {
  const auto looks = looks_of({red});
  EXPECT_EQ(picture_extent(map_of({10, 5}, {}).shape, {looks}), (Extent{160, 80}));
  EXPECT_EQ(picture_extent(map_of({4096, 4096}, {}).shape, {looks}), (Extent{4096, 4096}));
}

TEST(Flat, BlendsAnUndecidedCellByWeight) {
  EXPECT_EQ(blend_of(looks_of({red, blue}), {{0, 3}, {1, 1}}).at(0, 0), (Colour{191, 0, 64, 255}));
}

TEST(Flat, ATransparentTileFadesABlendButDoesNotDarkenIt) {
  EXPECT_EQ(blend_of(looks_of({red, clear}), {{0, 1}, {1, 1}}).at(0, 0), (Colour{255, 0, 0, 128}));
}

TEST(Flat, ACellWithNothingLeftIsEmpty) {
  EXPECT_EQ(blend_of(looks_of({red}), {}).at(0, 0), clear);
}

TEST(Canvas, RefusesAPicturePastTheLimitWithoutOverflow) {
  EXPECT_NO_THROW(check_extent({16'384, 16'384}, "a.png"));
  EXPECT_THROW(check_extent({40'000, 40'000}, "a.png"), InputError);
  EXPECT_THROW(check_extent({std::int64_t{1} << 40, std::int64_t{1} << 40}, "a.png"), InputError);
}

TEST(Canvas, LaysOneColourOverAnother) {
  EXPECT_EQ(over({255, 0, 0, 128}, blue), (Colour{128, 0, 127, 255}));
  EXPECT_EQ(over(mist, clear), mist);
}

TEST(Isometric, TransparentAndUndecidedCellsAreEmpty) {
  const auto looks = looks_of({clear});
  const Image picture = draw_map(map_of({2, 1, 1}, {0, Map::undecided}), {looks});
  EXPECT_EQ(std::set(picture.pixels.begin(), picture.pixels.end()), std::set{clear});
}

TEST(Isometric, TheTopIsLighterThanTheLeftAndTheLeftThanTheRight) {
  const auto looks = looks_of({grey});
  const Image cube = draw_map(map_of({1, 1, 1}, {0}), {looks});
  const int x = cube.width / 2;
  const int y = cube.height / 2;
  EXPECT_EQ(cube.at(x, y - 10), grey);
  EXPECT_GT(grey.r, cube.at(x - 10, y + 8).r);
  EXPECT_GT(cube.at(x - 10, y + 8).r, cube.at(x + 10, y + 8).r);
}

TEST(Isometric, NearCubesHideFarOnesWithNoCracks) {
  // Every cell that the eye can reach is blue; the rest are red.
  Map map = map_of({5, 4, 3}, {});
  for_each_point(map.shape, [&](const Point& at) {
    map.cells.push_back(at[0] == 4 || at[1] == 3 || at[2] == 2 ? 1 : 0);
  });
  const auto looks = looks_of({red, blue});
  const Image picture = draw_map(map, {looks});
  const auto drawn = [](Colour pixel) { return pixel.a != 0; };
  for (int y = 0; y < picture.height; ++y) {
    const auto row = std::span(picture.pixels).subspan(y * picture.width, picture.width);
    const auto first = std::ranges::find_if(row, drawn);
    const auto past = std::find_if_not(first, row.end(), drawn);
    EXPECT_TRUE(std::none_of(past, row.end(), drawn)) << "a crack in row " << y;
    EXPECT_TRUE(std::all_of(first, past, [](Colour pixel) { return pixel.r == 0; })) << y;
  }
}

TEST(Isometric, AFullBoxOfAnyShapeStaysInsideItsPicture) {
  const auto looks = looks_of({grey});
  for (const std::vector<std::int64_t>& size :
       {std::vector<std::int64_t>{1, 1, 900}, {700, 1, 1}, {1, 90, 2}, {3, 2, 4, 3}}) {
    Map map = map_of(size, {});
    map.cells.resize(map.shape.cells());
    const Image picture = draw_map(map, {looks, 2});
    EXPECT_EQ((Extent{picture.width, picture.height}), picture_extent(map.shape, {looks, 2}));
    for (int x = 0; x < picture.width; ++x) {
      ASSERT_EQ(picture.at(x, 0).a + picture.at(x, picture.height - 1).a, 0) << map.shape.text();
    }
    for (int y = 0; y < picture.height; ++y) {
      ASSERT_EQ(picture.at(0, y).a + picture.at(picture.width - 1, y).a, 0) << map.shape.text();
    }
  }
}

TEST(Viewer, ShowsAPartOfTheWholePicture) {
  const auto looks = looks_of({red, blue});
  for (const Map& map : {map_of({2, 2}, {0, 1, 1, 0}), map_of({2, 1, 2}, {0, 1, 1, 0})}) {
    const Grid grid{.shape = map.shape};
    const Style style{.looks = looks, .grid = &grid};
    Viewer viewer(std::make_shared<CellGeometry>(style), style);
    const Image whole = draw_map(map, style);
    EXPECT_EQ(viewer.draw(map, {}, {5, 9, 20, 18}), cropped(whole, 5, 9, 20, 18));
    const Image small = viewer.draw(map, {}, {0, 0, 8, 8, 4});
    for (int at = 0; at < 8; ++at) EXPECT_EQ(small.at(at, 7), whole.at(4 * at + 2, 30));
    EXPECT_TRUE(is_blank(viewer.draw(map, {}, {-20, 0, 20, 20})));
  }
}

}  // namespace
}  // namespace tilewright
