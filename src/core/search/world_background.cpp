#include "search/world_background.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "base/random.hpp"
#include "search/variety.hpp"
#include "solver/exemplar.hpp"

namespace tilewright {
namespace {

/// An even size of about a hundred cells, into which the first sample or its period goes evenly.
Point whole_repeats(const Exemplar& exemplar) {
  constexpr int least = 96;
  Point size{};
  for (const int axis : {0, 1}) {
    const int sample = exemplar.frames().front().shape.size[axis];
    const int period = exemplar.traits().period[axis];
    const int unit = std::lcm(period > 1 || sample > least ? period : sample, 2);
    size[axis] = (least + unit - 1) / unit * unit;
  }
  return size;
}

/// For each height, the tiles that all of its zones allow, or that any does. Zones are found by
/// looking at scattered positions.
std::vector<Zone> column_of(const Terrain& terrain, bool in_all) {
  constexpr int looks = 1024;
  std::vector<Zone> column(terrain.lattice.shape.size[2], terrain.zones.front());
  for (int z = 0; z < std::ssize(column) && terrain.zone_at; ++z) {
    checkpoint();
    Random random(0);
    for (int look = 0; look < looks; ++look) {
      const std::int64_t x = random.below(1U << 30);
      const Bitset& allowed = terrain.zones[terrain.zone_at(x, random.below(1U << 30), z)].allowed;
      if (look == 0) column[z] = {allowed};
      in_all ? column[z].allowed &= allowed : column[z].allowed |= allowed;
    }
  }
  return column;
}

}  // namespace

std::optional<Background> WorldBackgrounds::like_samples() const {
  const Exemplar* exemplar = terrain_.likeness.exemplar.get();
  if (exemplar == nullptr || terrain_.lattice.shape.dims > 2) return std::nullopt;
  if (std::optional<Background> sample = first_sample()) return sample;
  return exemplar->traits().ruled ? varied_map(whole_repeats(*exemplar), true) : std::nullopt;
}

/// If it wraps, has no gaps, and is allowed everywhere.
std::optional<Background> WorldBackgrounds::first_sample() const {
  const Exemplar& exemplar = *terrain_.likeness.exemplar;
  if (!exemplar.traits().wraps) return std::nullopt;
  const std::span<const Frame> frames = exemplar.frames();
  const Frame& frame = frames.front();
  const Bitset allowed = column_of(terrain_, true).front().allowed;
  Background sample{frame.shape};
  for_each_point(frame.shape, [&](const Point& at) {
    sample.tiles.push_back(exemplar.tile(frame.start + frame.step(at)));
  });
  const auto serves = [&](Tile tile) { return tile != no_tile && has(allowed, tile); };
  return std::ranges::all_of(sample.tiles, serves) ? std::optional(std::move(sample))
                                                   : std::nullopt;
}

FoundBackground WorldBackgrounds::simplest() const {
  const auto find = [&](bool in_all_zones) {
    return find_background(terrain_.rules, *tables_, terrain_.lattice,
                           column_of(terrain_, in_all_zones), work_for_seconds(*terrain_.rules, 1));
  };
  // One that every zone allows comes first, however plain: only it rules out holes.
  FoundBackground found = find(true);
  return found.background || !terrain_.zone_at ? std::move(found) : find(false);
}

std::optional<Background> WorldBackgrounds::lively() const {
  // Whatever the design's own period is, it must divide the width.
  for (const int flat_width : {120, 64, 28}) {
    const int width = terrain_.lattice.shape.dims > 2 ? flat_width / 2 : flat_width;
    if (std::optional<Background> map = varied_map({width, width}, true)) return map;
  }
  return std::nullopt;
}

bool WorldBackgrounds::finite_maps_vary(int width) const {
  return varied_map({width, width}, false).has_value();
}

/// Under the zones that hold everywhere.
std::optional<Background> WorldBackgrounds::varied_map(const Point& size, bool wrap) const {
  Lattice lattice = terrain_.lattice;
  for (const int axis : {0, 1}) {
    lattice.shape.size[axis] = size[axis];
    lattice.wrap[axis] = wrap;
  }
  Problem problem{.rules = terrain_.rules,
                  .topology = Topology(lattice),
                  .zones = column_of(terrain_, true),
                  .likeness = terrain_.likeness,
                  .variety = Variety::two_tiles};
  for (Cell cell = 0; cell < lattice.shape.cells(); ++cell) {
    problem.zone_of.push_back(cell / lattice.shape.stride(2));
  }
  const Prepared prepared(std::move(problem), tables_);
  Search search(prepared, {.seed = seed_, .threads = 1});
  const std::uint64_t budget = work_for_seconds(*terrain_.rules, 1);
  while (search.status() == Status::running && search.counts().work < budget) search.step(budget);
  if (search.status() != Status::solved || only_tile({}, search.tiles())) return std::nullopt;
  return Background{lattice.shape, search.tiles()};
}

}  // namespace tilewright
