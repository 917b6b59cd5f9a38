// What an endless world starts from, unless it is given.
#include "base/random.hpp"
#include "search/stages.hpp"
#include "search/world/world.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

/// An even size of about a hundred cells, into which the first sample or its period goes evenly.
Period whole_repeats(const Exemplar& exemplar) {
  constexpr int least = 96;
  Period size{};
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
Column column_of(const Terrain& terrain, bool in_all) {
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
  return {terrain.rules, terrain.lattice, std::move(column)};
}

/// If it wraps, has no gaps, and is allowed everywhere.
std::optional<Background> first_sample(const Terrain& terrain) {
  const Exemplar& exemplar = *terrain.likeness.exemplar;
  if (!exemplar.traits().wraps) return std::nullopt;
  const std::span<const Frame> frames = exemplar.frames();
  const Frame& frame = frames.front();
  const Bitset allowed = column_of(terrain, true).zones.front().allowed;
  Background sample{frame.shape};
  for_each_point(frame.shape, [&](const Point& at) {
    sample.tiles.push_back(exemplar.tile(frame.start + frame.step(at)));
  });
  const auto serves = [&](Tile tile) { return tile != no_tile && has(allowed, tile); };
  if (!std::ranges::all_of(sample.tiles, serves)) return std::nullopt;
  return sample;
}

}  // namespace

/// A map of more than one tile, under the zones that hold everywhere.
std::optional<Background> EndlessWorld::varied_map(Period size, bool wrap) const {
  Prepared prepared(column_of(terrain_, true).repeated(size, wrap), tables_);
  prepared.problem.likeness = terrain_.likeness;
  prepared.problem.variety = Variety::two_tiles;
  Search search(prepared, {.seed = options_.seed, .threads = 1});
  const std::uint64_t budget = work_for_seconds(*terrain_.rules, 1);
  while (search.status() == Status::running && search.counts().work < budget) search.step(budget);
  if (search.status() != Status::solved || only_tile({}, search.tiles())) return std::nullopt;
  return Background{prepared.problem.topology.lattice()->shape, search.tiles()};
}

void EndlessWorld::choose_background() {
  // No block can move a line without end, or start a net of lines that has no outer edge. So flat
  // samples may need a background that already looks like them.
  const Exemplar* exemplar = terrain_.likeness.exemplar.get();
  if (exemplar != nullptr && shape().dims <= 2) {
    background_ = first_sample(terrain_);
    if (!background_ && exemplar->traits().is_ruled && exemplar->traits().is_ruled())
      background_ = varied_map(whole_repeats(*exemplar), true);
    if (background_) return;
  }

  // A small one is easiest to build in. One that every zone allows comes first, however plain,
  // since only it rules out holes.
  const std::uint64_t budget = work_for_seconds(*terrain_.rules, 1);
  FoundBackground found = find_background(column_of(terrain_, true), *tables_, budget);
  if (!found.background && terrain_.zone_at)
    found = find_background(column_of(terrain_, false), *tables_, budget);
  background_ = std::move(found.background);
  if (!background_ || found.liveliness > 0 || terrain_.variety == Variety::any) return;
  const std::optional<Tile> blank = blank_near_origin();
  if (!blank) return;

  // Nothing can be built into that one, so the variety must lie in the background itself. Whatever
  // the design's own period is, it must divide the width.
  for (const int flat_width : {120, 64, 28}) {
    const int width = shape().dims > 2 ? flat_width / 2 : flat_width;
    if (std::optional<Background> map = varied_map({width, width}, true)) {
      background_ = std::move(map);
      cache_->clear();
      return;
    }
  }
  if (varied_map({side_, side_}, false)) blank_ = blank;
}

}  // namespace tilewright
