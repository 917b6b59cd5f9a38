#include "model/steering/outside.hpp"

#include <map>

#include "base/fail.hpp"

namespace tilewright {
namespace {

/// The faces of a mesh meet in several ways at one side, and any of those will do.
constexpr std::uint32_t any_relation = ~std::uint32_t{0};

/// The cells that face out, by their side and the relation that would hold there.
using Exits = std::map<std::pair<int, std::uint32_t>, CellRuns>;

bool is_absent(const Grid& grid, std::size_t cell) {
  return !grid.absent.empty() && grid.absent[cell];
}

/// Whether a step leaves the map by one of the border's sides.
bool leads_out(const Grid& grid, const Lattice& lattice, const Border& border, const Point& from,
               const Point& step) {
  const Point to = shifted(from, step);
  const std::optional<Point> there = lattice.locate(to);
  if (there && !is_absent(grid, grid.shape.index(*there))) return false;
  if (border.sides.empty()) return step[2] == 0 && step[3] == 0;
  return std::ranges::any_of(border.sides, [&](Side named) {
    const int axis = static_cast<int>(named) / 2;
    const bool is_past = !grid.wrap[axis] && (to[axis] < 0 || to[axis] >= grid.shape.size[axis]);
    return step[axis] == 2 * (static_cast<int>(named) % 2) - 1 && (there || is_past);
  });
}

Exits exits_of_lattice(const Grid& grid, const Model& model, const Border& border,
                       const CellRuns& positions) {
  const Lattice lattice = lattice_of(grid);
  Exits exits;
  for_each_position(positions, [&](std::size_t cell) {
    const Point at = grid.shape.point(cell);
    for (const Step& step : lattice.steps_from(at)) {
      if (!leads_out(grid, lattice, border, at, step.offset)) continue;
      append_position(exits[{model.joints[step.relation].side, step.relation}], cell);
    }
  });
  return exits;
}

Exits exits_of_mesh(const Grid& grid, const Model& model, const Border& border,
                    const CellRuns& positions) {
  Bitset named(model.cell.count());
  for (int side = 0; side < model.cell.corners && border.sides.empty(); ++side) named.insert(side);
  for (const Side side : border.sides) named.insert(model.cell.cap(2, side == Side::plus_z));
  const Topology topology = topology_of(grid);
  const Topology::Stencils stencils = topology.stencils();
  Exits exits;
  for_each_position(positions, [&](std::size_t cell) {
    Bitset open = named;
    for_each_neighbour(stencils, cell, [&](Cell beside, std::uint32_t relation) {
      if (!is_absent(grid, beside)) open.erase(model.joints[relation].side);
    });
    for_each_member(open, [&](std::size_t side) {
      append_position(exits[{static_cast<int>(side), any_relation}], cell);
    });
  });
  return exits;
}

/// The values that may have one of `outside` at that side.
Bitset values_beside(const Model& model, const Bitset& outside, int side, std::uint32_t only) {
  Bitset values(model.values.size());
  for (std::uint32_t relation = 0; relation < model.joints.size(); ++relation) {
    if (model.joints[relation].side != side || (only != any_relation && relation != only)) continue;
    for_each_member(outside, [&](std::size_t beyond) {
      const std::vector<Tile>& partners = model.rules->relations[relation ^ 1].partners(beyond);
      checkpoint(partners.size());
      for (const Tile value : partners) values.insert(value);
    });
  }
  return values;
}

}  // namespace

void check_outside(const Content& content, const Model& model, const Border& border,
                   const std::string& place) {
  if (!border.socket.empty() && (model.variants.empty() || content.tiles_are_implied)) {
    fail(place + ".socket", "these tiles have no sockets");
  }
  if (border.outside.words.empty()) return;
  if (content.tiles_are_implied) fail(place + ".outside", "nothing says which tiles fit together");
  if (content.model_type() == ModelType::overlapping) {
    fail(place + ".outside",
         "this needs the tiled model; with patterns, give them as the border's 'tiles'");
  }
  std::ignore = model.names.select(border.outside);
}

std::vector<Restriction> outside_restrictions(const Grid& grid, const Model& model,
                                              const Border& border, const CellRuns& positions) {
  if (border.outside.words.empty() && border.socket.empty()) return {};
  std::vector<Restriction> restrictions;
  for (const auto& [exit, cells] : grid.is_lattice()
                                       ? exits_of_lattice(grid, model, border, positions)
                                       : exits_of_mesh(grid, model, border, positions)) {
    const int side = exit.first;
    if (!border.outside.words.empty()) {
      const Bitset outside = model.names.select(border.outside);
      restrictions.push_back({cells, values_beside(model, outside, side, exit.second)});
    }
    if (border.socket.empty()) continue;
    const Socket wanted = fitting_socket(model.cell, side, border.socket);
    const auto fits = [&](std::size_t value) {
      return model.fits.fit(model.variants[value].sockets[side], wanted);
    };
    restrictions.push_back({cells, Bitset::where(model.values.size(), fits)});
  }
  return restrictions;
}

}  // namespace tilewright
