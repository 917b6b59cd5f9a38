#include "model/steering/locator.hpp"

#include <gtest/gtest.h>

#include <string>

#include "model/steering/positions.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

Grid box_of(int width, int height, GridType type = GridType::square) {
  return {.shape = {.size = {width, height, 1, 1}}, .type = type};
}

/// A mark for each cell, with no breaks between rows.
std::string marks_of(const Grid& grid, const Scope& scope, const RunContext& context = {}) {
  std::string marks(grid.shape.cells(), '.');
  for_each_position(Locator(grid, context).positions(scope),
                    [&](std::size_t at) { marks[at] = '#'; });
  return marks;
}

TEST(CellRuns, SubtractAndMerge) {
  EXPECT_EQ(without(CellRuns{{0, 10}, {12, 2}}, CellRuns{{2, 3}, {9, 4}}),
            (CellRuns{{0, 2}, {5, 4}, {13, 1}}));
  EXPECT_EQ(merged({{7, 1}, {0, 5}, {1, 2}, {5, 1}}), (CellRuns{{0, 6}, {7, 1}}));
}

TEST(Locator, BandsIntersectAndAreClipped) {
  Scope scope{{{Along{0}, 1, 99}, {Height{}, 0, 0}}};
  EXPECT_EQ(marks_of(box_of(3, 2), scope), "....##");
  scope.outside = true;
  EXPECT_EQ(marks_of(box_of(3, 2), scope), "####..");
  EXPECT_THROW(marks_of(box_of(3, 2), {{{Along{2}, 0, 0}}}), InputError);
}

TEST(Locator, AMaskIsStretchedAndCoversEveryLayer) {
  const Scope scope{.mask = Mask{{.size = {2, 1, 1, 1}}, {false, true}}};
  EXPECT_EQ(marks_of(box_of(4, 2), scope), "..##..##");
  EXPECT_EQ(marks_of({.shape = {3, {2, 1, 2, 1}}}, scope), ".#.#");
}

TEST(Locator, APartOfAWorldLiesAtItsOrigin) {
  constexpr std::int64_t far = -4'000'000'000'000;
  const Scope scope{{{Noise{.scale = 3}, 0, Noise::levels / 2}}};
  const std::string wide = marks_of(box_of(40, 1), scope, {.seed = 1, .origin = {{far, far}}});
  EXPECT_EQ(marks_of(box_of(30, 1), scope, {.seed = 1, .origin = {{far + 10, far}}}),
            wide.substr(10));
  EXPECT_NE(wide.find(".#"), std::string::npos);
}

TEST(Locator, AMeshIsSeenFromAbove) {
  // Two squares, of which the first is on the right.
  const Mesh mesh{{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {1, 1, 0}, {2, 1, 0}},
                  {{{1, 2, 5, 4}}, {{0, 1, 4, 3}}}};
  const Grid grid{
      .shape = {1, {2, 1, 1, 1}}, .type = GridType::mesh, .mesh = std::make_shared<Mesh>(mesh)};
  EXPECT_EQ(marks_of(grid, {.mask = Mask{{.size = {4, 1, 1, 1}}, {true, true, false, false}}}),
            ".#");
}

TEST(MirrorCells, KeepTheKindOfEachCell) {
  using Cells = std::vector<std::uint32_t>;
  const auto mirror = [](const Grid& grid, int axis) { return mirror_cells(grid, axis, ""); };
  constexpr std::uint32_t off = no_mirror_cell;
  EXPECT_EQ(mirror(box_of(3, 2), 0), (Cells{2, 1, 0, 5, 4, 3}));
  EXPECT_EQ(mirror(box_of(3, 2, GridType::hexagon), 0), (Cells{2, 1, 0, 4, 3, off}));
  EXPECT_EQ(mirror(box_of(1, 4, GridType::hexagon), 1), (Cells{2, 1, 0, off}));
  EXPECT_EQ(mirror(box_of(4, 1, GridType::triangle), 0), (Cells{2, 1, 0, off}));
  EXPECT_EQ(mirror(box_of(1, 3, GridType::triangle), 1), (Cells{1, 0, off}));
}

}  // namespace
}  // namespace tilewright
