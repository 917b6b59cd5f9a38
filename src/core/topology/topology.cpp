#include "topology/topology.hpp"

#include <map>
#include <ranges>

namespace tilewright {
namespace {

using Stencils = Topology::Stencils;

constexpr Port stencil_end{.relation = Stencils::end};

/// Cells have the same ports if, on every axis, they agree in being first, last and odd.
constexpr int places_per_axis = 8;

int place_on_axis(const Lattice& lattice, int axis, int at) {
  return (at == 0 ? 1 : 0) + (at == lattice.shape.size[axis] - 1 ? 2 : 0) +
         (lattice.staggered[axis] && at % 2 == 1 ? 4 : 0);
}

void append_stencil(const Lattice& lattice, const Point& at, std::vector<Port>& ports) {
  const auto here = static_cast<std::int32_t>(lattice.shape.index(at));
  for (const Step& step : lattice.steps_from(at)) {
    Port port{.relation = step.relation};
    if (const auto there = lattice.locate(shifted(at, step.offset))) {
      port.delta = static_cast<std::int32_t>(lattice.shape.index(*there)) - here;
    }
    ports.push_back(port);
  }
  ports.push_back(stencil_end);
}

Stencils lattice_stencils(const Lattice& lattice) {
  Stencils stencils{.regular = true};
  for (const auto& steps : lattice.steps) stencils.widest = std::max(stencils.widest, steps.size());
  for (const auto& steps : lattice.steps) {
    stencils.regular &= steps.empty() || steps.size() == stencils.widest;
    for (std::size_t i = 0; i < steps.size(); ++i) stencils.regular &= steps[i].relation == i;
  }

  const Shape& shape = lattice.shape;
  std::vector<std::uint32_t> first_of_place(std::size_t{1} << (3 * shape.dims), Stencils::end);
  stencils.first.resize(shape.cells());
  std::uint32_t* next = stencils.first.data();
  for_each_row(shape, [&](Point at) {
    int row_place = 0;
    for (int axis = shape.dims - 1; axis > 0; --axis) {
      row_place = (row_place + place_on_axis(lattice, axis, at[axis])) * places_per_axis;
    }
    for (; at[0] < shape.size[0]; ++at[0]) {
      std::uint32_t& first = first_of_place[row_place + place_on_axis(lattice, 0, at[0])];
      if (first == Stencils::end) {
        first = static_cast<std::uint32_t>(stencils.ports.size());
        append_stencil(lattice, at, stencils.ports);
      }
      *next++ = first;
    }
  });
  return stencils;
}

Stencils graph_stencils(std::size_t cells, std::span<const Edge> edges) {
  Stencils stencils{.first = std::vector<std::uint32_t>(cells)};
  for (const Edge& edge : edges) {
    ++stencils.first[edge.from];
    ++stencils.first[edge.to];
  }
  // Each list is filled from its end, which leaves `first` at its start.
  std::uint32_t total = 0;
  for (std::uint32_t& first : stencils.first) {
    stencils.widest = std::max<std::size_t>(stencils.widest, first);
    first += total;
    total = first + 1;
  }
  stencils.ports.assign(total, stencil_end);
  for (const Edge& edge : std::views::reverse(edges)) {
    const auto delta = static_cast<std::int32_t>(edge.to - edge.from);
    stencils.ports[--stencils.first[edge.to]] = {-delta, edge.relation ^ 1};
    stencils.ports[--stencils.first[edge.from]] = {delta, edge.relation};
  }
  return stencils;
}

void close_ports(Stencils& stencils, const std::vector<bool>& absent) {
  std::map<std::vector<Port>, std::uint32_t> first_of;
  std::vector<Port> ports;
  for (Cell cell = 0; cell < absent.size(); ++cell) {
    checkpoint_at_turn(cell);
    bool changed = false;
    ports.clear();
    for (std::uint32_t i = stencils.first[cell]; stencils.ports[i] != stencil_end; ++i) {
      Port& port = ports.emplace_back(stencils.ports[i]);
      if (port.delta != Port::closed &&
          (absent[cell] || absent[cell + static_cast<Cell>(port.delta)])) {
        port.delta = Port::closed;
        changed = true;
      }
    }
    if (!changed) continue;
    ports.push_back(stencil_end);
    const auto [known, added] = first_of.try_emplace(ports, stencils.ports.size());
    if (added) stencils.ports.insert(stencils.ports.end(), ports.begin(), ports.end());
    stencils.first[cell] = known->second;
  }
}

}  // namespace

Lattice Lattice::square(const Shape& shape, const Axes& wrap) {
  std::vector<Step> steps(2 * static_cast<std::size_t>(shape.dims));
  for (std::uint32_t side = 0; side < steps.size(); ++side) {
    steps[side].offset[side / 2] = side % 2 == 0 ? -1 : 1;
    steps[side].relation = side;
  }
  return {.shape = shape, .wrap = wrap, .steps = {steps}};
}

const std::vector<Step>& Lattice::steps_from(const Point& at) const {
  std::size_t odd = 0;
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (staggered[axis] && at[axis] % 2 != 0) odd |= std::size_t{1} << axis;
  }
  return steps[odd];
}

std::optional<Point> Lattice::locate(Point at) const {
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (at[axis] >= 0 && at[axis] < shape.size[axis]) continue;
    if (!wrap[axis]) return std::nullopt;
    at[axis] = floor_mod(at[axis], shape.size[axis]);
  }
  return at;
}

Stencils Topology::stencils() const {
  Stencils stencils = lattice_ ? lattice_stencils(*lattice_) : graph_stencils(cells_, edges_);
  close_ports(stencils, absent_);
  return stencils;
}

Cell middle_cell(const Topology& topology) {
  const Lattice* lattice = topology.lattice();
  if (lattice == nullptr) return static_cast<Cell>(topology.cells() / 2);
  Point at = lattice->shape.size;
  for (int& along : at) along /= 2;
  return static_cast<Cell>(lattice->shape.index(at));
}

}  // namespace tilewright
