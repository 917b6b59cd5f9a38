#include "model/modules.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

namespace tilewright {
namespace {

/// A bit for each side. A cell that can hold a module has eight at most.
using SideMask = std::uint8_t;

SideMask joined_sides(const Variant& variant) {
  SideMask sides = 0;
  for (int side = 0; side < std::ssize(variant.joined); ++side) {
    if (variant.is_joined(side)) sides |= 1U << side;
  }
  return sides;
}

}  // namespace

std::vector<Restriction> whole_modules(const Grid& grid, const Model& model) {
  SideMask needed = 0;
  for (const Variant& variant : model.variants) needed |= joined_sides(variant);
  if (needed == 0) return {};

  const Topology::Stencils stencils = topology_of(grid).stencils();
  std::map<SideMask, std::vector<Stretch>> lacking;
  for (Cell cell = 0; cell < grid.shape.cells(); ++cell) {
    SideMask closed = grid.absent.empty() || !grid.absent[cell] ? needed : 0;
    for_each_neighbour(stencils, cell, [&](Cell, std::uint32_t relation) {
      closed &= ~(1U << model.joints[relation].side);
    });
    if (closed != 0) lacking[closed].push_back({cell});
  }

  std::vector<Restriction> restrictions;
  for (auto& [closed, positions] : lacking) {
    Bitset allowed(model.variants.size());
    for (std::size_t value = 0; value < model.variants.size(); ++value) {
      if ((joined_sides(model.variants[value]) & closed) == 0) allowed.insert(value);
    }
    restrictions.push_back({.positions = std::move(positions),
                            .allowed = std::move(allowed),
                            .cause = "the map's edge, which may cut no module"});
  }
  return restrictions;
}

}  // namespace tilewright
