#include "explain/gap_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "model/inspection.hpp"

namespace tilewright {
namespace {

using Gap = Explanation::Gap;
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

Gap name_gap(const Compiled& compiled, const Hole& hole, bool in_full, const PositionOf& position) {
  const Model& model = compiled.model;
  const bool tiled = compiled.content.model_type() == ModelType::tiled;
  Gap gap{.at = position(hole.cell)};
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

std::vector<std::string> gap_key(const Compiled& compiled, const Gap& gap) {
  if (!gap.pattern.empty()) return gap.pattern;
  const CellShape& cell = compiled.model.cell;
  std::vector<std::string> key(cell.sides.size());
  bool turns =
      gap.allowed.empty() && std::ranges::any_of(compiled.content.tiles, &TileEntry::turns);
  for (const Explanation::Neighbour& neighbour : gap.neighbours) {
    const int side = cell.side_named(neighbour.side).value_or(0);
    const auto& words = neighbour.sockets.empty() ? neighbour.tiles : neighbour.sockets;
    key[side] += fmt::format("({})", fmt::join(words, "\n"));
    turns = turns && side < cell.corners && !neighbour.sockets.empty();
  }
  std::vector<std::string> least = key;
  for (int turn = 1; turns && turn < cell.corners; ++turn) {
    std::rotate(key.begin(), key.begin() + 1, key.begin() + cell.corners);
    least = std::min(least, key);
  }
  least.insert(least.end(), gap.allowed.begin(), gap.allowed.end());
  return least;
}

}  // namespace tilewright
