#include "model/rays.hpp"

#include <algorithm>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

/// The tiles from which some row of steps along the relation leads to `plain`, past none that is
/// banned.
Bitset leading_to(Tile plain, const Rules& rules, std::size_t relation, const Bitset& banned) {
  const Relation& back = rules.relations[relation ^ 1];
  Bitset found(rules.tiles());
  std::vector<bool> followed(back.fits.size());
  found.insert(plain);
  for (std::vector<Tile> stack{plain}; !stack.empty();) {
    const std::uint32_t socket = back.socket[stack.back()];
    stack.pop_back();
    if (followed[socket]) continue;
    followed[socket] = true;
    for (const Tile tile : back.fits[socket]) {
      if (has(found, tile) || has(banned, tile)) continue;
      found.insert(tile);
      stack.push_back(tile);
    }
  }
  return found;
}

/// The sides of the map at which a row of steps along the relation may end. There are none unless
/// every kind of cell has such a step, which triangles do not.
Sides sides_ahead(const Lattice& lattice, std::uint32_t relation) {
  Sides sides = 0;
  for (const std::vector<Step>& steps : lattice.steps) {
    const auto step = std::ranges::find(steps, relation, &Step::relation);
    if (step == steps.end()) return 0;
    for (int axis = 0; axis < max_dims; ++axis) {
      if (step->offset[axis] != 0) sides |= 1U << side_of(axis, step->offset[axis] > 0);
    }
  }
  return sides;
}

/// Adds the tiles that could lead back to `plain` only past banned ones. `ending` has those that
/// can at all, for each relation.
void ban_dependants(Tile plain, const Rules& rules, std::span<const Bitset> ending,
                    Bitset& banned) {
  for (std::size_t before = 0; count(banned) != before;) {
    checkpoint();
    before = count(banned);
    for (std::size_t relation = 0; relation < ending.size(); ++relation) {
      Bitset cut_off = ending[relation];
      banned |= cut_off -= leading_to(plain, rules, relation, banned);
    }
  }
}

}  // namespace

std::vector<Sides> rays_of(const Rules& rules, const Lattice& lattice, Tile plain) {
  const Bitset none(rules.tiles());
  std::vector<Bitset> ending;
  for (std::size_t relation = 0; relation < rules.relations.size(); ++relation) {
    ending.push_back(leading_to(plain, rules, relation, none));
  }
  std::vector<Sides> rays(rules.tiles());
  Bitset all = none;
  Sides all_sides = 0;
  for (std::uint32_t relation = 0; relation < ending.size(); ++relation) {
    const Sides sides = sides_ahead(lattice, relation);
    Bitset starting = ending[relation ^ 1];
    starting -= ending[relation];
    if (sides == 0 || count(starting) == 0) continue;
    ban_dependants(plain, rules, ending, starting);
    for_each_member(starting, [&](std::size_t tile) { rays[tile] |= sides; });
    all |= starting;
    all_sides |= sides;
  }
  // These can do without any one kind of ray, but not without them all.
  ban_dependants(plain, rules, ending, all);
  for_each_member(all, [&](std::size_t tile) {
    if (rays[tile] == 0) rays[tile] = all_sides;
  });
  return rays;
}

Bitset on_endless_lines(const Rules& rules, Tile plain) {
  const Bitset none(rules.tiles());
  Bitset lines = none;
  for (std::size_t relation = 0; relation < rules.relations.size(); relation += 2) {
    Bitset endless = Bitset::full(rules.tiles());
    endless -= leading_to(plain, rules, relation, none);
    lines |= endless -= leading_to(plain, rules, relation + 1, none);
  }
  return lines;
}

}  // namespace tilewright
