#include "model/guarantees.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/suggest.hpp"
#include "content/grid_lines.hpp"
#include "model/mirror_images.hpp"
#include "model/restrictions.hpp"

namespace tilewright {
namespace {

using Makers = std::vector<ConstraintMaker>;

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

Network network_of(const Ways& ways, const Model& model, const std::string& place) {
  Network network{model.names.select(ways.tiles)};
  if (ways.through.empty()) return network;
  require_labels(ways, model, place);
  network.open.assign(model.joints.size(), Bitset(model.values.size()));
  for (std::size_t value = 0; value < model.values.size(); ++value) {
    const std::vector<Socket>& sockets = model.variants[value].sockets;
    const auto is_open = [&](const Socket& socket) {
      return std::ranges::find_first_of(socket, ways.through) != socket.end();
    };
    if (ways.tiles.words.empty() && std::ranges::any_of(sockets, is_open)) {
      network.values.insert(value);
    }
    if (!has(network.values, value)) continue;
    for (std::size_t relation = 0; relation < model.joints.size(); ++relation) {
      if (is_open(sockets[model.joints[relation].side])) network.open[relation].insert(value);
    }
  }
  return network;
}

struct Translator {
  const Grid& grid;
  const Model& model;
  const constraints::SharedOutput& output;
  const std::string& place;

  Makers operator()(const Pin& /*pin*/) const { return {}; }
  Makers operator()(const Border& /*border*/) const { return {}; }

  // A number counts a module once, and a share counts each of its cells.
  Makers operator()(const Count& rule) const {
    const std::uint64_t cells = grid.shape.cells() - std::ranges::count(grid.absent, true);
    const std::uint64_t least = billionths(rule.min_share.value_or(0));
    const std::uint64_t most = billionths(rule.max_share.value_or(1));
    Makers makers;
    if (rule.min > 0U || rule.max) {
      makers.push_back(constraints::count(output, model.names.select_once(rule.tiles),
                                          rule.min.value_or(0),
                                          rule.max.value_or(grid.shape.cells())));
    }
    if (least > 0 || most < billion) {
      makers.push_back(constraints::count(output, model.names.select(rule.tiles),
                                          (least * cells + billion - 1) / billion,
                                          most * cells / billion));
    }
    return makers;
  }

  Makers operator()(const Separation& rule) const {
    return {constraints::separation(output, model.names.select_once(rule.tiles), rule.distance)};
  }

  Makers operator()(const MaxRun& rule) const {
    const int side = line_side(grid, rule.axis, place);
    const auto joint = std::ranges::find(model.joints, side, &Joint::side);
    const auto relation = static_cast<int>(joint - model.joints.begin());
    return {
        constraints::max_run(output, model.names.select(rule.tiles), relation / 2, rule.length)};
  }

  Makers operator()(const MirrorSymmetry& rule) const {
    std::vector<Cell> partners = mirror_cells(grid, grid.shape, static_cast<int>(rule.axis), place);
    return {constraints::symmetry(output, std::move(partners), mirror_images(rule, model))};
  }

  Makers operator()(const Connected& rule) const {
    return {constraints::connected(output, network_of(rule.ways, model, place))};
  }

  Makers operator()(const Route& rule) const {
    const Cell from = named_cell(grid, rule.from, place);
    const Cell to = named_cell(grid, rule.to, place);
    return {
        constraints::route(output, network_of(rule.ways, model, place), from, to, rule.min_steps)};
  }

  Makers operator()(const NoLoops& rule) const {
    return {constraints::no_loops(output, network_of(rule.ways, model, place))};
  }

  Makers operator()(const Touches& rule) const {
    Bitset targets = model.names.select(rule.targets);
    return {constraints::touches(output, network_of(rule.ways, model, place), std::move(targets))};
  }
};

}  // namespace

constraints::SharedOutput output_of(const Grid& grid, const Model& model, bool with_sites) {
  Output output{.topology = topology_of(grid),
                .absent = grid.absent,
                .values = model.values.size(),
                .window = model.window.cells(),
                .patterns = model.patterns};
  output.topology.set_absent({});
  if (with_sites && wave_shape(grid, model) != grid.shape) {
    output.sites.reserve(grid.shape.cells());
    for_each_point(grid.shape, [&](const Point& at) {
      const Site site = site_of(grid, model, at);
      output.sites.push_back({site.cell, site.offset});
    });
  }
  return std::make_shared<const Output>(std::move(output));
}

Makers guarantees_of(const ConstraintEntry& entry, const Grid& grid, const Model& model,
                     const constraints::SharedOutput& output) {
  return std::visit(Translator{grid, model, output, entry.place}, entry.rule);
}

}  // namespace tilewright
