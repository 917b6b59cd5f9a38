#include "verify/adjacency.hpp"

#include <numeric>

#include "content/cell_shape.hpp"
#include "verify/raster.hpp"

namespace tilewright::verify {

Adjacency::Adjacency(const Grid& grid, const Shape& shape) : grid_(grid), shape_(shape) {
  if (grid.is_staggered()) add_staggered_ways();
  if (grid.type == GridType::triangle) {
    ways_[0] = {{{1, 0}, 0, 0, true}, {{0, 1}, 1, 1, true}, {{-1, 0}, 2, 2, true}};
    ways_[1] = {{{-1, 0}, 0, 0, false}, {{0, -1}, 1, 1, false}, {{1, 0}, 2, 2, false}};
  }
  if (grid.type == GridType::square) {
    add_axis(0, 3, 1);
    if (shape.dims > 1) add_axis(1, 0, 2);
  }
  const CellShape cell = cell_shape(grid);
  for (int axis = 2; axis < shape.dims; ++axis) {
    add_axis(axis, cell.cap(axis, false), cell.cap(axis, true));
  }
}

void Adjacency::add_axis(int axis, int negative, int positive) {
  for (std::vector<Way>& ways : ways_) {
    ways.emplace_back(Way{.side = negative, .back = positive}).offset[axis] = -1;
    ways.emplace_back(Way{.side = positive, .back = negative, .forward = true}).offset[axis] = 1;
  }
}

void Adjacency::add_staggered_ways() {
  const bool rows = grid_.stagger.axis == 1;
  const bool hexagons = grid_.type == GridType::hexagon;
  for (const int shifted : {0, 1}) {
    const int more = shifted;
    const int less = shifted - 1;
    // Clockwise, from the north-east.
    std::vector<Point> offsets{{more, -1}, {more, 1}, {less, 1}, {less, -1}};
    if (!rows) offsets = {{1, less}, {1, more}, {-1, more}, {-1, less}};
    if (hexagons) {
      offsets.insert(offsets.begin() + (rows ? 3 : 2), rows ? Point{-1, 0} : Point{0, 1});
      offsets.insert(offsets.begin() + (rows ? 1 : 0), rows ? Point{1, 0} : Point{0, -1});
    }
    const auto sides = static_cast<int>(offsets.size());
    for (int side = 0; side < sides; ++side) {
      ways_[shifted].push_back({offsets[side], side, (side + sides / 2) % sides, side < sides / 2});
    }
  }
}

void Adjacency::list_edges() const {
  first_listed_.resize(shape_.stride(2) + 1);
  for (const GridEdge& edge : grid_.edges) {
    ++first_listed_[edge.from];
    ++first_listed_[edge.to];
  }
  std::partial_sum(first_listed_.begin(), first_listed_.end(), first_listed_.begin());
  listed_.resize(2 * grid_.edges.size());
  for (const GridEdge& edge : grid_.edges) {
    listed_[--first_listed_[edge.from]] = {edge.to, edge.side, edge.back};
    listed_[--first_listed_[edge.to]] = {edge.from, edge.back, edge.side};
  }
}

int Adjacency::kind_of(const Point& at) const {
  if (grid_.is_staggered()) return grid_.stagger.shifted(at) ? 1 : 0;
  return grid_.type == GridType::triangle && grid_.points_down(at) ? 1 : 0;
}

std::optional<std::size_t> Adjacency::reach(Point at, const Point& offset) const {
  for (int axis = 0; axis < shape_.dims; ++axis) {
    at[axis] += offset[axis];
    if (at[axis] >= 0 && at[axis] < shape_.size[axis]) continue;
    if (!grid_.wrap[axis]) return std::nullopt;
    at[axis] = floor_mod(at[axis], shape_.size[axis]);
  }
  return shape_.index(at);
}

// Only a row's first and last cell can lead out of it, so the rest make one run.
void Adjacency::visit_row(const Point& start, std::size_t step, const Way& way,
                          const std::function<void(const ContactRun&)>& visit) const {
  const auto run = [&](std::size_t begin, std::size_t end) {
    Point at = start;
    at[0] += static_cast<int>(begin * step);
    const std::optional<std::size_t> second = reach(at, way.offset);
    if (second) visit({shape_.index(at), *second, end - begin, step, way.side, way.back});
  };
  const std::size_t cells = (shape_.size[0] - start[0] + step - 1) / step;
  const std::size_t begin = way.offset[0] < 0 ? 1 : 0;
  const std::size_t end = way.offset[0] > 0 ? cells - 1 : cells;
  if (begin > 0) run(0, begin);
  if (begin < end) run(begin, end);
  if (end < cells) run(end, cells);
}

std::vector<std::pair<int, int>> Adjacency::meetings(const Grid& grid) {
  std::vector<std::pair<int, int>> sides;
  std::vector<std::uint8_t> met(meeting_number(cell_shape(grid).count(), 0));
  const auto add = [&](int side, int back) {
    if (std::exchange(met[meeting_number(side, back)], 1) == 0) sides.emplace_back(side, back);
  };
  for (const GridEdge& edge : grid.edges) add(edge.side, edge.back);
  const Adjacency adjacency(grid, grid.shape);
  for (const Way& way : adjacency.ways_[0]) {
    if (way.forward) add(way.side, way.back);
  }
  return sides;
}

void Adjacency::for_each_run(const std::function<void(const ContactRun&)>& visit) const {
  for (const GridEdge& edge : grid_.edges) {
    visit({edge.from, edge.to, static_cast<std::size_t>(shape_.size[2]), shape_.stride(2),
           edge.side, edge.back});
  }
  const int step = grid_.alternates(0) ? 2 : 1;
  for_each_row(shape_, [&](Point start) {
    for (; start[0] < step && start[0] < shape_.size[0]; ++start[0]) {
      for (const Way& way : ways_[kind_of(start)]) {
        if (way.forward) visit_row(start, step, way, visit);
      }
    }
  });
}

}  // namespace tilewright::verify
