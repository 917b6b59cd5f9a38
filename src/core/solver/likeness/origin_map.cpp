#include "solver/likeness/origin_map.hpp"

#include "base/random.hpp"

namespace tilewright {

OriginMap::OriginMap(const Wave& wave)
    : wave_(wave),
      exemplar_(*wave.problem().likeness.exemplar),
      lattice_(*wave.problem().topology.lattice()),
      frame_(lattice_.shape, 0),
      cells_(with_margin(lattice_.shape).cells() + row_length, outside) {
  spots_.reserve(wave.cells());
  for_each_point(lattice_.shape, [&](const Point& at, Cell cell) {
    spots_.push_back(frame_.start + frame_.step(at));
    if (!wave.problem().topology.absent(cell)) cells_[spots_.back()] = cell;
  });
  if (lattice_.wrap == Axes{}) return;

  next_copy_.resize(cells_.size());
  std::iota(next_copy_.begin(), next_copy_.end(), 0);
  const Point radii = neighbourhood_radii(lattice_.shape.dims);
  for_each_point(with_margin(lattice_.shape), [&](Point at, Spot spot) {
    if (cells_[spot] != outside) return;
    for (int axis = 0; axis < max_dims; ++axis) at[axis] -= radii[axis];
    const std::optional<Point> there = lattice_.locate(at);
    if (!there) return;
    const Spot own = spots_[lattice_.shape.index(*there)];
    cells_[spot] = cells_[own];
    next_copy_[spot] = std::exchange(next_copy_[own], spot);
  });
}

void OriginMap::reset() {
  origins_ = wave_.problem().likeness.context;
  marks_.assign(cells_.size(), no_mark);
  for (Spot spot = 0; spot < origins_.size(); ++spot) {
    if (cells_[spot] == outside) marks_[spot] = *exemplar_.marks(origins_[spot]);
  }
  origins_.resize(cells_.size());
  for (Cell cell = 0; cell < spots_.size(); ++cell) update(cell);
}

std::pair<Origin, Origin> OriginMap::update(Cell cell) {
  const Spot spot = spots_[cell];
  const Origin before = origin(spot);
  const Tile tile = wave_.tile(cell);
  if (tile == no_tile) {
    if (marks_[spot] != no_mark) set(spot, no_mark, no_origin);
    return {before, no_origin};
  }
  if (exemplar_.tile(before) == tile || cells_[spot] == outside) return {before, before};
  const bool as_proposed = exemplar_.tile(origins_[spot]) == tile;
  const Origin now = as_proposed ? origins_[spot] : trace(cell, tile);
  set(spot, now != no_origin ? *exemplar_.marks(now) : exemplar_.traits().marks[tile], now);
  return {before, now};
}

void OriginMap::set(Spot spot, Mark mark, Origin origin) {
  Spot copy = spot;
  do {
    marks_[copy] = mark;
    origins_[copy] = origin;
  } while (!next_copy_.empty() && (copy = next_copy_[copy]) != spot);
}

/// A tile that was forced continues a neighbour's copying if it can. Otherwise any place will do.
Origin OriginMap::trace(Cell cell, Tile tile) const {
  const bool alike = lattice_.steps.size() == 1;
  const Point at = alike ? Point{} : lattice_.shape.point(cell);
  for (const Step& toward : lattice_.steps_from(at)) {
    const Origin beside = origins_[spots_[cell] + frame_.step(toward.offset)];
    if (beside == no_origin) continue;
    const Origin origin = beside - exemplar_.frame(beside).step(toward.offset);
    if (exemplar_.tile(origin) == tile) return exemplar_.home(origin);
  }
  const std::span<const Origin> places = exemplar_.holding(tile, exemplar_.parity(at));
  return places.empty() ? no_origin : places[scramble(cell) % places.size()];
}

}  // namespace tilewright
