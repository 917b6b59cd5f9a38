#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include "grids/meshes.hpp"
#include "render/picture.hpp"
#include "render/raster.hpp"

namespace tilewright {
namespace {

constexpr Colour red{255, 0, 0, 255};
constexpr Colour green{0, 255, 0, 255};
const std::vector<Look> red_and_green{{.colour = red}, {.colour = green}};

Shape shape_of(std::vector<std::int64_t> size) {
  return Shape::of(size, "");
}

Grid mesh_grid(Mesh mesh, std::vector<std::int64_t> size) {
  return {.shape = shape_of(std::move(size)),
          .type = GridType::mesh,
          .mesh = std::make_shared<Mesh>(std::move(mesh))};
}

Map filled(const Grid& grid, std::int32_t tile) {
  return {.shape = grid.shape, .cells = std::vector(grid.shape.cells(), tile)};
}

std::ptrdiff_t greens(const Image& image) {
  return std::ranges::count_if(image.pixels, [](Colour c) { return c.g > 2 * c.r && c.a == 255; });
}

Grid sudoku_of_four() {
  Grid grid{.shape = shape_of({16}), .type = GridType::graph};
  for (std::uint32_t a = 0; a < 16; ++a) {
    for (std::uint32_t b = 0; b < a; ++b) {
      const bool one_box = a / 8 == b / 8 && a % 4 / 2 == b % 4 / 2;
      if (one_box || a / 4 == b / 4 || a % 4 == b % 4) grid.edges.push_back({a, b});
    }
  }
  return grid;
}

std::vector<Grid> surfaces() {
  return {{.shape = shape_of({5})},
          {.shape = shape_of({3, 3}), .type = GridType::hexagon},
          {.shape = shape_of({1, 3}), .type = GridType::hexagon, .stagger = {0, true}},
          {.shape = shape_of({3, 2}), .type = GridType::triangle},
          mesh_grid(irregular_quads(4, 4, 1), {4, 4}),
          mesh_grid(triangle_sphere(1), {20}),
          {.shape = shape_of({3}), .type = GridType::graph},
          sudoku_of_four()};
}

std::vector<Grid> solids() {
  return {{.shape = shape_of({2, 2, 2}), .type = GridType::hexagon},
          {.shape = shape_of({2, 1, 2}), .type = GridType::triangle},
          {.shape = shape_of({2, 2, 2, 3})},
          mesh_grid(quad_sphere(1), {6, 1, 1})};
}

TEST(AnyGrid, HasThePictureSizeThatWasForetoldAndAContactSheet) {
  for (const auto& grids : {surfaces(), solids()}) {
    for (const Grid& grid : grids) {
      SCOPED_TRACE(grid.shape.text());
      const Style style{.looks = red_and_green, .grid = &grid};
      const Image picture = draw_map(filled(grid, 1), style);
      EXPECT_EQ((Extent{picture.width, picture.height}), picture_extent(grid.shape, style));
      EXPECT_GT(greens(picture), 500);
      EXPECT_EQ(greens(draw_map(filled(grid, Map::absent), style)), 0);
      EXPECT_EQ(picture_extent(grid.shape, {red_and_green, 3, false, &grid}).width,
                3 * picture.width);
      const Specimen tile{{.shape = {.dims = grid.shape.dims}, .cells = {1}}};
      EXPECT_GT(greens(draw_contact_sheet({&tile, 1}, style)), 300);
    }
  }
}

TEST(AnySurface, BlendsUndecidedCellsAndNeverAbsentOnes) {
  const std::vector<Share> shares{{0, 1}, {1, 9}};
  const Mix mix = [&](const Point&) { return std::span(shares); };
  for (const Grid& grid : surfaces()) {
    const Style style{.looks = red_and_green, .grid = &grid};
    EXPECT_GT(greens(draw_map(filled(grid, Map::undecided), style, mix)), 500);
    EXPECT_EQ(greens(draw_map(filled(grid, Map::absent), style, mix)), 0);
  }
}

TEST(Sphere, HasNoCracksAndShowsItsFarSideAsItTurns) {
  const Grid grid = mesh_grid(quad_sphere(2), {24});
  Map map = filled(grid, 0);
  std::fill_n(map.cells.begin() + 4, 4, 1);  // the side toward +y
  const Image front = draw_map(map, {.looks = red_and_green, .grid = &grid});
  const Image back = draw_map(map, {.looks = red_and_green, .grid = &grid, .spin = 0.5});
  EXPECT_GT(greens(front), 20 * greens(back));
  for (int y = front.height / 4; y < 3 * front.height / 4; ++y) {
    for (int x = front.width / 4; x < 3 * front.width / 4; ++x) ASSERT_EQ(front.at(x, y).a, 255);
  }
}

TEST(Prisms, ATranslucentOneShowsWhatIsUnderIt) {
  const Grid grid{.shape = shape_of({1, 1, 2}), .type = GridType::hexagon};
  const std::vector<Look> looks{{.colour = green}, {.colour = {0, 0, 255, 100}}};
  const Image picture = draw_map({.shape = grid.shape, .cells = {0, 1}}, {looks, 1, false, &grid});
  const Colour middle = picture.at(picture.width / 2, picture.height / 2);
  EXPECT_EQ(middle.a, 255);
  EXPECT_GT(middle.g, 80);
  EXPECT_GT(middle.b, 50);
}

TEST(Graph, ASudokuIsATableWithHeavyLinesRoundItsBoxesAndNamesInItsCells) {
  const Grid grid = sudoku_of_four();
  Map map = filled(grid, 1);
  const Style style{.looks = red_and_green, .grid = &grid};
  const Image blank = draw_map(map, style);
  EXPECT_EQ(blank.width, blank.height);
  EXPECT_LT(blank.at(blank.width / 2, 20).g, 100);
  EXPECT_GT(blank.at(blank.width / 4 + 1, 20).g, 150);

  map.tiles = {"1", "2"};
  const Image twos = draw_map(map, style);
  map.tiles = {"1", "3"};
  EXPECT_LT(greens(twos), greens(blank));
  EXPECT_NE(draw_map(map, style), twos);
}

TEST(Graph, CellsStandAtTheirPositions) {
  const Grid grid{.shape = shape_of({2}), .type = GridType::graph, .positions = {{5, 9}, {5, 1}}};
  const Image picture =
      draw_map({.shape = grid.shape, .cells = {0, 1}}, {red_and_green, 1, false, &grid});
  EXPECT_EQ(pixel_at(picture, {0.5, 0.25}), green);
  EXPECT_EQ(pixel_at(picture, {0.5, 0.75}), red);
}

}  // namespace
}  // namespace tilewright
