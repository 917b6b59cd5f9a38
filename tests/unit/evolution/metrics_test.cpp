#include "evolution/fitness.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace tilewright {
namespace {

Topology::Stencils squares(int width, int height, bool wrap) {
  return Topology(Lattice::square({2, {width, height, 1, 1}}, {wrap, wrap})).stencils();
}

Bitset only_floor() {
  Bitset floor(2);
  floor.insert(1);
  return floor;
}

/// '.' is floor, '#' wall, and a space no cell.
double measure_rows(Metric metric, int width, std::string_view rows, bool wrap = false) {
  std::vector<std::int32_t> cells;
  for (const char cell : rows) cells.push_back(cell == ' ' ? Result::absent : cell == '.' ? 1 : 0);
  const int height = static_cast<int>(rows.size()) / width;
  return measure(metric, squares(width, height, wrap), cells, only_floor());
}

/// By Floyd and Warshall.
int longest_of_all_pairs(const Topology::Stencils& grid, const std::vector<std::int32_t>& cells) {
  constexpr int far = 1000;
  const std::size_t count = cells.size();
  std::vector steps(count, std::vector(count, far));
  for (Cell cell = 0; cell < count; ++cell) {
    for_each_neighbour(grid, cell, [&](Cell beside, auto) {
      if (cells[cell] == 1 && cells[beside] == 1) steps[cell][beside] = 1;
    });
    steps[cell][cell] = 0;
  }
  for (std::size_t via = 0; via < count; ++via) {
    for (std::vector<int>& from : steps) {
      for (std::size_t to = 0; to < count; ++to) {
        from[to] = std::min(from[to], from[via] + steps[via][to]);
      }
    }
  }
  int longest = 0;
  for (const std::vector<int>& from : steps) {
    for (const int way : from) longest = std::max(longest, way < far ? way : 0);
  }
  return longest;
}

TEST(Metrics, MeasureASmallMap) {
  constexpr std::string_view rows =
      "...#."
      "##.#."
      "...##";
  EXPECT_EQ(measure_rows(Metric::longest_route, 5, rows), 6);
  EXPECT_EQ(measure_rows(Metric::regions, 5, rows), 2);
  EXPECT_EQ(measure_rows(Metric::regions, 5, rows, true), 1);
  EXPECT_EQ(measure_rows(Metric::share, 5, rows), 0.6);
}

TEST(Metrics, LeaveOutAbsentCells) {
  EXPECT_EQ(measure_rows(Metric::share, 4,
                         ". .#"
                         "#  #"),
            0.4);
  EXPECT_EQ(measure_rows(Metric::regions, 3, ". ."), 2);
  EXPECT_EQ(measure_rows(Metric::longest_route, 2, "####"), 0);
}

TEST(Metrics, VarietyCountsDifferentSurroundings) {
  EXPECT_EQ(measure_rows(Metric::variety, 4, "................", true), 1);
  // One and two steps from the wall on either side, and all that are further.
  EXPECT_EQ(measure_rows(Metric::variety, 8, "#.......", true), 5);
}

TEST(Metrics, TheLongestRouteIsExact) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Topology::Stencils grid = squares(6, 5, round % 2 == 0);
    std::vector<std::int32_t> cells(30);
    for (std::int32_t& cell : cells) cell = random.below(10) < 7 ? 1 : 0;
    EXPECT_EQ(measure(Metric::longest_route, grid, cells, only_floor()),
              longest_of_all_pairs(grid, cells));
  }
}

}  // namespace
}  // namespace tilewright
