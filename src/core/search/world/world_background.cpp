// What an endless world starts from, unless it is given.
#include "base/fail.hpp"
#include "base/random.hpp"
#include "search/stages.hpp"
#include "search/world/world.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

/// An even size of `least` or a little more, into which the exemplar's period goes evenly. If it
/// has none, so does the first sample, where that is asked for and is no larger.
Period whole_repeats(const Exemplar* exemplar, int least, bool of_sample) {
  Period size{};
  for (const int axis : {0, 1}) {
    int unit = exemplar != nullptr ? exemplar->traits().period[axis] : 1;
    if (exemplar != nullptr && of_sample && unit <= 1) {
      const int sample = exemplar->frames().front().shape.size[axis];
      if (sample <= least) unit = sample;
    }
    unit = std::lcm(unit, 2);
    size[axis] = (least + unit - 1) / unit * unit;
  }
  return size;
}

/// For each height, the tiles that all of its zones allow, or that any does. Zones are found by
/// looking at scattered positions, unless a network must miss none.
Column column_of(const Terrain& terrain, bool in_all) {
  if (terrain.has_network() && terrain.zone_at)
    return {terrain.rules, terrain.lattice, terrain.everywhere, terrain.promises.get()};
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
  return {terrain.rules, terrain.lattice, std::move(column), terrain.promises.get()};
}

/// If it wraps, has no gaps, is allowed everywhere and keeps the promises.
std::optional<Background> first_sample(const Terrain& terrain, const Tables& tables) {
  const Exemplar& exemplar = *terrain.likeness.exemplar;
  if (!exemplar.traits().wraps) return std::nullopt;
  const std::span<const Frame> frames = exemplar.frames();
  const Frame& frame = frames.front();
  const Column column = column_of(terrain, true);
  const Bitset& allowed = column.zones.front().allowed;
  Background sample{frame.shape};
  for_each_point(frame.shape, [&](const Point& at) {
    sample.tiles.push_back(exemplar.tile(frame.start + frame.step(at)));
  });
  const auto serves = [&](Tile tile) { return tile != no_tile && has(allowed, tile); };
  if (!std::ranges::all_of(sample.tiles, serves)) return std::nullopt;
  if (!keeps_promises(sample, column, tables)) return std::nullopt;
  return sample;
}

}  // namespace

std::optional<Background> EndlessWorld::varied_map(Period size, bool wrap) const {
  return varied_map(size, wrap, options_.seed, work_for_seconds(*terrain_.rules, 1));
}

/// A map of more than one tile, under the promises and the zones that hold everywhere.
std::optional<Background> EndlessWorld::varied_map(Period size, bool wrap, std::uint64_t seed,
                                                   std::uint64_t budget) const {
  const Column column = column_of(terrain_, true);
  Prepared prepared(column.repeated(size, wrap), tables_);
  prepared.problem.likeness = terrain_.likeness;
  prepared.problem.variety = Variety::two_tiles;
  if (terrain_.promises) terrain_.promises->bind_background(prepared.problem);
  Search search(prepared, {.seed = seed, .threads = 1});
  while (search.status() == Status::running && search.counts().work < budget) search.step(budget);
  if (search.status() != Status::solved || only_tile({}, search.tiles())) return std::nullopt;
  Background map{prepared.problem.topology.lattice()->shape, search.tiles()};
  if (wrap && !keeps_promises(map, column, *tables_)) return std::nullopt;
  return map;
}

/// A small background that keeps promises is often too tight for a block to change, and no block
/// can undo a way through a network. So theirs should be like any map.
std::optional<Background> EndlessWorld::typical_map() const {
  constexpr int rounds = 3;
  const std::uint64_t budget = work_for_seconds(*terrain_.rules, 1) / 8;
  for (int round = 0; round < rounds; ++round) {
    // None of these keeps step with the usual pages.
    for (const int flat_width : {44, 28, 20}) {
      const int usual = shape().dims > 2 ? flat_width / 2 : flat_width;
      // Nothing is then within reach of its own copy.
      const int width = std::max(usual, terrain_.promises->reach + 1);
      const Period size = whole_repeats(terrain_.likeness.exemplar.get(), width, round == 1);
      // Whether the rules have a world must not depend on the seed.
      std::optional<Background> map = varied_map(size, true, derive_seed(round, width), budget);
      if (!map) continue;
      std::optional<Background> own = varied_map(size, true, options_.seed, budget);
      return own ? own : map;
    }
  }
  return std::nullopt;
}

void EndlessWorld::check_background() const {
  if (keeps_promises(*background_, column_of(terrain_, true), *tables_)) return;
  fail("--background", "where it repeats, it must keep the recipe's constraints{}",
       terrain_.has_network() ? ": each connected network must run on through it along x and y, "
                                "and every region must allow its tiles"
                              : "");
}

void EndlessWorld::choose_background() {
  // No block can move a line without end, or start a net of lines that has no outer edge. So flat
  // samples may need a background that already looks like them.
  const Exemplar* exemplar = terrain_.likeness.exemplar.get();
  if (exemplar != nullptr && shape().dims <= 2) {
    constexpr int width = 96;
    background_ = first_sample(terrain_, *tables_);
    const auto& is_ruled = exemplar->traits().is_ruled;
    if (!background_ && !terrain_.has_network() && is_ruled && is_ruled())
      background_ = varied_map(whole_repeats(exemplar, width, true), true);
  }
  if (!background_ && terrain_.promises) background_ = typical_map();
  if (background_) return;

  // A small one is easiest to build in. One that every zone allows comes first, however plain,
  // since only it rules out holes.
  const std::uint64_t budget = work_for_seconds(*terrain_.rules, 1);
  FoundBackground found = find_background(column_of(terrain_, true), *tables_, budget);
  if (!found.background && terrain_.zone_at && !terrain_.has_network())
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
