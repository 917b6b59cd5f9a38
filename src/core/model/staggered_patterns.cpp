// A place in a window is so many steps toward the cell's side 0, so many toward its side 1, and so
// many up. Unlike x and y, that means the same from a shifted row as from any other.
#include "model/staggered_patterns.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <utility>

#include "base/fail.hpp"
#include "content/window.hpp"
#include "model/patterns.hpp"
#include "model/space.hpp"
#include "model/window_table.hpp"

namespace tilewright {
namespace {

/// A box of side n. On hexagons its two sharp corners are cut off, which for an odd n leaves a
/// hexagon.
std::vector<Point> window_places(const Grid& grid, int n) {
  const int low = -(n - 1) / 2;
  const bool solid = grid.shape.dims > 2;
  std::vector<Point> places{Point{}};
  for_each_point(Shape{3, {n, n, solid ? n : 1, 1}}, [&](const Point& at) {
    const bool cut = grid.type == GridType::hexagon && std::abs(at[0] + at[1] - (n - 1)) > n / 2;
    const Point place = shifted(at, {low, low, solid ? low : 0});
    if (!cut && place != Point{}) places.push_back(place);
  });
  return places;
}

/// The place of the neighbour through an odd relation's side.
Point place_toward(const CellShape& cell, int side) {
  if (side >= cell.corners) return {0, 0, 1};
  if (side == 1) return {0, 1};
  return side == cell.facing(0) ? Point{-1, 0} : Point{-1, 1};
}

class StaggeredFinder {
 public:
  explicit StaggeredFinder(const Content& content)
      : grid_(content.grid),
        learning_(content.learning),
        cell_(cell_shape(grid_)),
        joints_(joints_of(grid_)),
        lattice_(lattice_of(grid_)),
        places_(window_places(grid_, learning_.n.sides.front())),
        table_(places_.size()) {}

  void scan(const NumberedSample& sample) {
    const Grid grid = sample_grid(grid_, sample.shape, learning_.wrap_input);
    check_wrapping(grid, "sample", sample.place);
    const Lattice lattice = lattice_of(grid);
    std::vector<std::int32_t> window(places_.size());
    bool any = false;
    for (int index = 0; index < learning_.symmetry; ++index) {
      const Orientation way = Orientation::of_symmetry(index);
      const std::array offsets{offsets_from({0, 0}, way), offsets_from({1, 1}, way)};
      std::vector<Tile>& found = found_.emplace_back(sample.cells.size(), no_tile);
      for_each_point(sample.shape, [&](const Point& at) {
        for (std::size_t i = 0; i < window.size(); ++i) {
          const auto there = lattice.locate(shifted(at, offsets[at[grid.stagger.axis] % 2][i]));
          window[i] = there ? sample.cells[sample.shape.index(*there)] : Map::absent;
          if (window[i] == Map::absent) return;
          window[i] = sample.laid(window[i], index);
        }
        found[sample.shape.index(at)] = count(window, sample.place);
        any = true;
      });
    }
    if (!any) refuse_small_sample(sample, window_text(learning_.n) + "-wide");
  }

  StaggeredPatterns finish(Rules& rules) && {
    std::map<Point, std::size_t> index_of;
    for (const Point& place : places_) index_of.emplace(place, index_of.size());
    for (std::size_t relation = 1; relation < joints_.size(); relation += 2) {
      const Point step = place_toward(cell_, joints_[relation].side);
      Overlap overlap;
      for (std::size_t i = 0; i < places_.size(); ++i) {
        const auto further = index_of.find(shifted(places_[i], step));
        if (further == index_of.end()) continue;
        overlap.negative.push_back(i);
        overlap.positive.push_back(further->second);
      }
      add_overlap(overlap, table_.values(), places_.size(), rules);
    }
    return {offsets_from({}, {}), table_.values(), std::move(counts_), std::move(found_)};
  }

 private:
  [[nodiscard]] Point walk(Point at, int side, int steps) const {
    const int toward = steps < 0 ? cell_.facing(side) : side;
    const auto relation = std::ranges::find(joints_, toward, &Joint::side) - joints_.begin();
    for (int i = 0; i < std::abs(steps); ++i) {
      at = shifted(at, lattice_.steps_from(at)[relation].offset);
    }
    return at;
  }

  /// Where a sample that is laid that way has each place of the window round a cell like `from`.
  [[nodiscard]] std::vector<Point> offsets_from(const Point& from, Orientation way) const {
    const Orientations ways(cell_);
    const Orientation undo = way.mirrored ? way : ways[floor_mod(-way.turns, ways.turns())];
    std::vector<Point> offsets;
    for (const Point& place : places_) {
      const Point there =
          walk(walk(from, ways.move_side(0, undo), place[0]), ways.move_side(1, undo), place[1]);
      offsets.push_back({there[0] - from[0], there[1] - from[1], place[2]});
    }
    return offsets;
  }

  Tile count(WindowTable::Window window, const std::string& place) {
    const std::uint32_t pattern = table_.number(window);
    if (pattern == counts_.size()) {
      check_pattern_count(pattern + 1, window.size(), place);
      counts_.push_back(0);
    }
    ++counts_[pattern];
    return static_cast<Tile>(pattern);
  }

  const Grid& grid_;
  const Learning& learning_;
  CellShape cell_;
  std::vector<Joint> joints_;
  Lattice lattice_;
  std::vector<Point> places_;
  WindowTable table_;
  std::vector<double> counts_;
  std::vector<std::vector<Tile>> found_;
};

}  // namespace

StaggeredPatterns learn_staggered(const Content& content, std::span<const NumberedSample> samples,
                                  Rules& rules) {
  const Grid& grid = content.grid;
  if (grid.type == GridType::staggered && grid.shape.size[grid.stagger.axis] == 1 &&
      content.learning.n.sides.front() > 1) {
    fail(content.place,
         "the diamonds of a {} output do not touch, so patterns cannot join them; give it a second "
         "{}",
         grid.shape.text(), grid.stagger.axis == 0 ? "column" : "row");
  }
  StaggeredFinder finder(content);
  for (const NumberedSample& sample : samples) finder.scan(sample);
  return std::move(finder).finish(rules);
}

}  // namespace tilewright
