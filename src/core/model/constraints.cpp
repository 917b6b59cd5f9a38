#include "model/constraints.hpp"

#include <set>

#include "base/fail.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {
namespace {

void require_labels(const Ways& ways, const Model& model, const std::string& place) {
  std::set<std::string> labels;
  for (const Variant& variant : model.variants) {
    for (const Socket& socket : variant.sockets) labels.insert(socket.begin(), socket.end());
  }
  if (labels.empty()) fail(place, "'through' names sockets, and these tiles have none");
  for (const std::string& label : ways.through) {
    if (labels.contains(label)) continue;
    const std::vector<std::string> known(labels.begin(), labels.end());
    fail(place, "no socket has the label '{}'{}", label, did_you_mean(label, known));
  }
}

constraints::Network network_of(const Ways& ways, const Model& model,
                                const constraints::Resolver& resolver) {
  Bitset values = model.names.select(ways.tiles);
  if (ways.through.empty()) return {resolver.output, values, {}};
  require_labels(ways, model, resolver.place);
  const auto is_open = [&](const Socket& socket) {
    return std::ranges::find_first_of(socket, ways.through) != socket.end();
  };
  std::vector open(model.joints.size(), Bitset(model.values.size()));
  for (std::size_t value = 0; value < model.values.size(); ++value) {
    const std::vector<Socket>& sockets = model.variants[value].sockets;
    if (ways.tiles.words.empty() && std::ranges::any_of(sockets, is_open)) values.insert(value);
    for (std::size_t relation = 0; relation < open.size(); ++relation) {
      if (is_open(sockets[model.joints[relation].side])) open[relation].insert(value);
    }
  }
  return {resolver.output, values, open};
}

}  // namespace

std::shared_ptr<const constraints::Output> output_of(const Grid& grid, const Model& model) {
  constraints::OutputSpec output{.shape = grid.shape,
                                 .topology = topology_of(grid),
                                 .absent = grid.absent,
                                 .values = model.values.size(),
                                 .window = model.window.cells(),
                                 .patterns = model.patterns};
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
  resolver.network = [&](const Ways& ways) { return network_of(ways, model, resolver); };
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
