#include "content/cell_shape.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {
namespace {

CellShape prism(std::vector<std::string> sides, bool pointed) {
  CellShape shape{static_cast<int>(sides.size()), pointed, std::move(sides)};
  shape.sides.insert(shape.sides.end(), {"-z", "+z"});
  return shape;
}

}  // namespace

int CellShape::facing(int side) const {
  if (side >= corners) return corners + ((side - corners) ^ 1);
  return corners % 2 == 0 ? (side + corners / 2) % corners : side;
}

std::optional<int> CellShape::side_named(const std::string& name) const {
  auto found = std::ranges::find(sides, "+" + name);
  if (found == sides.end()) found = std::ranges::find(sides, name);
  if (found == sides.end()) return std::nullopt;
  return static_cast<int>(found - sides.begin());
}

std::vector<std::string> CellShape::pair_labels() const {
  std::vector<std::string> labels;
  for (const std::string& side : sides) {
    if (!side.starts_with('-')) labels.push_back(side.substr(side.starts_with('+') ? 1 : 0));
  }
  return labels;
}

CellShape cell_shape(const Grid& grid) {
  switch (grid.type) {
    case GridType::square:
      return {4, false, {"-y", "+x", "+y", "-x", "-z", "+z", "-w", "+w"}};
    case GridType::hexagon:
      if (grid.stagger.axis == 0) return prism({"n", "ne", "se", "s", "sw", "nw"}, false);
      return prism({"ne", "e", "se", "sw", "w", "nw"}, true);
    case GridType::staggered:
      return prism({"ne", "se", "sw", "nw"}, true);
    case GridType::mesh:
      if (!grid.has_triangles()) return prism({"-y", "+x", "+y", "-x"}, false);
      [[fallthrough]];
    case GridType::triangle:
      return prism({"right", "base", "left"}, true);
    case GridType::graph:
      break;
  }
  CellShape shape;
  for (const std::string& label : grid.labels) {
    shape.sides.insert(shape.sides.end(), {"-" + label, "+" + label});
  }
  return shape;
}

}  // namespace tilewright
