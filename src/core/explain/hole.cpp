#include "explain/hole.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {
namespace {

Bitset allowed_in(const Problem& problem, Cell cell) {
  const Tile fixed = problem.fixed_tile(cell);
  if (fixed == no_tile) return problem.zone(cell).allowed;
  Bitset only(problem.rules->tiles());
  only.insert(fixed);
  return only;
}

/// What may stand at the far end of a port from any of these tiles.
Bitset partners_of(const Rules& rules, std::uint32_t relation, Bits tiles) {
  const Relation& pairs = rules.relations[relation];
  Bitset sockets(pairs.fits.size());
  for_each_member(tiles, [&](std::size_t tile) { sockets.insert(pairs.socket[tile]); });
  Bitset partners(rules.tiles());
  for_each_member(sockets, [&](std::size_t socket) {
    for (const Tile tile : pairs.fits[socket]) partners.insert(tile);
  });
  return partners;
}

using Flanks = std::vector<Hole::Flank*>;

/// A minimal set of flanks that leave none of `tiles`, from the earliest that will do. Nothing if
/// all together leave some.
std::optional<Flanks> culprits(const Flanks& flanks, const Bitset& tiles) {
  Flanks suspects;
  Bitset left = tiles;
  for (Hole::Flank* flank : flanks) {
    if (is_subset(left, flank->fitting)) continue;
    left &= flank->fitting;
    suspects.push_back(flank);
  }
  if (!none(left)) return std::nullopt;
  for (std::size_t i = suspects.size(); i-- > 0;) {
    left = tiles;
    for (const Hole::Flank* other : suspects) {
      if (other != suspects[i]) left &= other->fitting;
    }
    if (none(left)) suspects.erase(suspects.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return suspects;
}

/// Returns false if the flanks leave some tile that is allowed.
bool assign_blame(const Problem& problem, Hole& hole) {
  // What is pinned or decided is a cause. The others may only have followed the hole itself.
  Flanks flanks;
  for (Hole::Flank& flank : hole.flanks) flanks.push_back(&flank);
  std::ranges::stable_sort(flanks, {}, [&](const Hole::Flank* flank) {
    return std::pair(count(allowed_in(problem, flank->cell)), count(flank->tiles));
  });
  const std::optional<Flanks> of_allowed = culprits(flanks, hole.allowed);
  if (!of_allowed) return false;
  const std::optional<Flanks> of_any = culprits(flanks, Bitset::full(problem.rules->tiles()));
  hole.restricted = !of_any || of_allowed->size() < of_any->size();
  for (Hole::Flank* flank : hole.restricted ? *of_allowed : *of_any) flank->to_blame = true;
  return true;
}

/// Where a cell is its own neighbour, only a tile that fits itself will do.
Bitset own_partners(const Rules& rules, std::uint32_t relation) {
  Bitset tiles(rules.tiles());
  for (Tile tile = 0; tile < rules.tiles(); ++tile) {
    if (std::ranges::binary_search(rules.relations[relation].partners(tile), tile))
      tiles.insert(tile);
  }
  return tiles;
}

/// The wave no longer shows what `emptied` held, so `its_tiles` stands in.
std::optional<Hole> hole_at(const Wave& wave, Cell cell, Cell emptied, const Bitset& its_tiles) {
  const Rules& rules = *wave.problem().rules;
  Hole hole{.cell = cell, .allowed = allowed_in(wave.problem(), cell)};
  for_each_neighbour(wave.stencils(), cell, [&](Cell neighbour, std::uint32_t relation) {
    Bitset tiles = neighbour == emptied ? its_tiles : Bitset(wave.domain(neighbour));
    if (none(tiles)) return;
    Bitset fitting =
        neighbour == cell ? own_partners(rules, relation) : partners_of(rules, relation ^ 1, tiles);
    hole.flanks.push_back({neighbour, relation, std::move(tiles), std::move(fitting)});
  });
  if (!assign_blame(wave.problem(), hole)) return std::nullopt;
  return hole;
}

}  // namespace

std::optional<Hole> find_hole(const Wave& wave, Cell emptied) {
  std::optional<Hole> hole = hole_at(wave, emptied, emptied, allowed_in(wave.problem(), emptied));
  if (!hole || !hole->restricted) return hole;

  // Propagation may cross a hole and empty the pinned cell on its far side. The hole says more.
  for (const Hole::Flank& suspect : hole->flanks) {
    if (!suspect.to_blame) continue;
    Bitset without = hole->allowed;
    for (const Hole::Flank& other : hole->flanks) {
      if (other.cell != suspect.cell) without &= other.fitting;
    }
    if (none(without)) without = hole->allowed;
    std::optional<Hole> beside = hole_at(wave, suspect.cell, emptied, without);
    if (beside && !beside->restricted) return beside;
  }
  return hole;
}

}  // namespace tilewright
