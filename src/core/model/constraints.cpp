#include "model/constraints.hpp"

#include "base/fail.hpp"
#include "model/network.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {

std::shared_ptr<const constraints::Output> output_of(const Grid& grid, const Model& model) {
  constraints::OutputSpec output{.shape = grid.shape,
                                 .topology = topology_of(grid),
                                 .absent = grid.absent,
                                 .values = model.values.size(),
                                 .window = model.window.cells(),
                                 .patterns = model.patterns,
                                 .window_shape = model.window};
  output.topology.set_absent({});
  if (wave_shape(grid, model) != grid.shape) {
    output.sites.reserve(grid.shape.cells());
    for_each_point(grid.shape,
                   [&](const Point& at) { output.sites.push_back(site_of(grid, model, at)); });
  }
  return std::make_shared<const constraints::Output>(std::move(output));
}

constraints::Makers compile_constraint(const ConstraintEntry& entry, const Grid& grid,
                                       const Model& model,
                                       std::shared_ptr<const constraints::Output> output) {
  const std::string& place = entry.place;
  constraints::Resolver resolver{std::move(output), place};
  resolver.select = [&](const Selector& tiles) { return model.names.select(tiles); };
  resolver.select_once = [&](const Selector& tiles) { return model.names.select_once(tiles); };
  resolver.position = [&](const std::vector<int>& at) { return named_cell(grid, at, place); };
  resolver.side = [&](Side side, const std::string& key) {
    std::vector<constraints::Position> positions;
    for_each_position(border_positions(grid, {.sides = {side}}, key), [&](std::size_t at) {
      if (resolver.output->present(at)) positions.push_back(at);
    });
    return positions;
  };
  resolver.network_with = [&](const Ways& ways, const Bitset& more) {
    return network_of(ways, more, model, resolver);
  };
  resolver.square_dims = grid.type == GridType::square ? grid.shape.dims : 0;
  resolver.axis = [&](const std::string& axis) {
    return static_cast<int>(model.relation_at(line_side(grid, axis, place)) / 2);
  };
  resolver.mirror = [&](const MirrorSymmetry& symmetry) {
    return constraints::Mirror{mirror_cells(grid, static_cast<int>(symmetry.axis), place),
                               mirror_images(symmetry, model)};
  };
  const auto compile = [&]<typename Kind>(const Kind& constraint) {
    if constexpr (std::same_as<Kind, Pin> || std::same_as<Kind, Border>) {
      return constraints::Makers();
    } else {
      return constraints::compile(constraint, resolver);
    }
  };
  return std::visit(compile, entry.rule);
}

}  // namespace tilewright
