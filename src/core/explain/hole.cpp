// From the wave at a contradiction to the cell that no tile fits, and to that in the user's names.
#include "explain/gaps.hpp"
#include "model/inspection.hpp"
#include "solver/wave.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace tilewright {
namespace {

/// A cell whose neighbours leave it no tile.
struct Hole {
  struct Flank {
    Cell cell = 0;
    std::uint32_t relation = 0;  ///< from the hole to it
    Bitset tiles;                ///< that it may still hold
    Bitset fitting;              ///< the tiles that those allow in the hole
    /// The flanks to blame leave no tile, and none of them can be spared.
    bool to_blame = false;
  };

  Cell cell = 0;
  std::vector<Flank> flanks;
  /// What the problem allows in the cell.
  Bitset allowed;
  /// Some tile fits the flanks to blame, but none that is allowed.
  bool restricted = false;
};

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

/// The hole at the cell that ran out of tiles, or beside it.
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

/// A value for each position of a pattern, or Map::undecided for any.
using Sketch = std::vector<std::int32_t>;

/// The distinct values that these tiles put in their cell.
std::vector<std::string> value_names(const Model& model, Bits tiles) {
  std::set<std::int32_t> values;
  for_each_member(
      tiles, [&](std::size_t tile) { values.insert(model.pattern(static_cast<Tile>(tile))[0]); });
  std::vector<std::string> names;
  for (const std::int32_t value : values) names.push_back(model.values[value]);
  return names;
}

/// Empty unless every tile of the flank has a socket there.
std::vector<std::string> wanted_sockets(const Model& model, const Hole::Flank& flank) {
  std::set<std::string> sockets;
  for_each_member(flank.tiles, [&](std::size_t tile) {
    sockets.insert(fitting_socket_text(model, static_cast<Tile>(tile), flank.relation ^ 1));
  });
  if (sockets.contains("")) return {};
  return {sockets.begin(), sockets.end()};
}

/// `sockets` are in order.
Bitset tiles_with(const Model& model, std::uint32_t relation,
                  const std::vector<std::string>& sockets) {
  Bitset tiles(model.rules->tiles());
  for (Tile tile = 0; !sockets.empty() && tile < model.rules->tiles(); ++tile) {
    if (std::ranges::binary_search(sockets, socket_text(model, tile, relation))) tiles.insert(tile);
  }
  return tiles;
}

/// Whether all the flank's tiles ask the same of the hole.
bool is_settled(const Model& model, const Hole::Flank& flank) {
  const Relation& inward = model.rules->relations[flank.relation ^ 1];
  const std::uint32_t socket = inward.socket[first(flank.tiles)];
  bool same = true;
  for_each_member(flank.tiles, [&](std::size_t tile) { same &= inward.socket[tile] == socket; });
  return same;
}

/// Adds the values on which these patterns agree, from a window `shift` cells along `axis`. Returns
/// false if one is at odds with the sketch.
bool add_agreed(const Model& model, Bits patterns, int axis, int shift, Sketch& sketch) {
  bool consistent = true;
  for_each_point(model.window, [&](Point at) {
    std::int32_t& known = sketch[model.window.index(at)];
    at[axis] -= shift;
    if (!model.window.contains(at)) return;
    const std::size_t offset = model.window.index(at);
    const std::int32_t value = model.pattern(static_cast<Tile>(first(patterns)))[offset];
    bool agreed = true;
    for_each_member(patterns, [&](std::size_t tile) {
      agreed &= model.pattern(static_cast<Tile>(tile))[offset] == value;
    });
    if (!agreed) return;
    consistent &= known == Map::undecided || known == value;
    known = value;
  });
  return consistent;
}

bool some_pattern_matches(const Model& model, const Sketch& sketch) {
  const auto agree = [](std::int32_t known, std::int32_t value) {
    return known == Map::undecided || known == value;
  };
  for (std::size_t tile = 0; tile < model.rules->tiles(); ++tile) {
    if (std::ranges::equal(sketch, model.pattern(static_cast<Tile>(tile)), agree)) return true;
  }
  return false;
}

/// What is certain of the hole's pattern, if that alone rules out every pattern. On a square grid.
std::vector<std::string> missing_pattern(const Model& model, const Hole& hole, bool in_full) {
  Sketch sketch(model.window.cells(), Map::undecided);
  bool consistent = !none(hole.allowed) && add_agreed(model, hole.allowed, 0, 0, sketch);
  for (const Hole::Flank& flank : hole.flanks) {
    const auto side = static_cast<int>(flank.relation);
    consistent &= add_agreed(model, flank.tiles, side / 2, side % 2 == 0 ? -1 : 1, sketch);
  }
  if (!consistent || some_pattern_matches(model, sketch)) return {};

  std::vector<std::string> names;
  for (std::int32_t& value : sketch) {
    if (!in_full && value != Map::undecided) {
      const std::int32_t known = std::exchange(value, Map::undecided);
      if (some_pattern_matches(model, sketch)) value = known;
    }
    names.push_back(value == Map::undecided ? "" : model.values[value]);
  }
  return names;
}

}  // namespace

std::optional<Explanation::Gap> find_gap(const Compiled& compiled, const Wave& wave, Cell emptied,
                                         bool in_full, const PositionOf& position) {
  const std::optional<Hole> found = find_hole(wave, emptied);
  if (!found) return std::nullopt;
  const Hole& hole = *found;
  const Model& model = compiled.model;
  const bool tiled = compiled.content.model_type() == ModelType::tiled;
  Explanation::Gap gap{.at = position(hole.cell)};
  if (!tiled && compiled.content.grid.type == GridType::square) {
    gap.pattern = missing_pattern(model, hole, in_full);
  }
  if (hole.restricted && gap.pattern.empty()) gap.allowed = value_names(model, hole.allowed);
  // A cell of a graph may have any number of neighbours, and no tile is drawn to fit them. Nor is
  // one wanted beside a tile that fits nothing at all, unless its socket tells what that would be.
  const bool lone = std::ranges::any_of(hole.flanks, [&](const Hole::Flank& flank) {
    return none(flank.fitting) && wanted_sockets(model, flank).empty();
  });
  const bool describes_tile = in_full && tiled && !lone && !hole.restricted &&
                              compiled.content.grid.type != GridType::graph;
  Bitset with_sockets = Bitset::full(model.rules->tiles());
  for (const Hole::Flank& flank : hole.flanks) {
    if (!flank.to_blame && !(describes_tile && is_settled(model, flank))) continue;
    Explanation::Neighbour& neighbour = gap.neighbours.emplace_back();
    neighbour.side = side_name(model, flank.relation);
    neighbour.at = position(flank.cell);
    if (!tiled || flank.cell == hole.cell) continue;
    neighbour.tiles = value_names(model, flank.tiles);
    neighbour.sockets = wanted_sockets(model, flank);
    with_sockets &= tiles_with(model, flank.relation, neighbour.sockets);
  }
  // Where a tile has those sockets, the recipe forbids it, and drawing another is not the cure.
  if (!none(with_sockets)) {
    for (Explanation::Neighbour& neighbour : gap.neighbours) neighbour.sockets.clear();
  }
  return gap;
}

}  // namespace tilewright
