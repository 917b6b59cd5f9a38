// The cells of an output, as a recipe describes them.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/shape.hpp"
#include "tilewright/grid.hpp"

namespace tilewright {

/// Two cells that touch, and the side of each where they do, as CellShape numbers them.
struct GridEdge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  int side = 0;
  int back = 0;
};

struct Grid {
  /// A third size stacks layers of any flat grid into prisms.
  Shape shape;
  Axes wrap{};
  /// For each cell of the shape, whether it lies outside the outline. Empty if none does.
  std::vector<bool> absent;

  GridType type = GridType::square;
  Stagger stagger;
  /// Its faces are all triangles or all quads.
  std::shared_ptr<const Mesh> mesh;
  /// Of a graph, or of one layer of a mesh. Each is listed once.
  std::vector<GridEdge> edges;
  /// Of a graph. An edge with label i leaves by side 2i + 1, and comes back by side 2i.
  std::vector<std::string> labels;
  /// How a graph is drawn: at these places, or else in rows of so many cells, if either is given.
  std::vector<std::array<float, 2>> positions;
  std::optional<int> columns;
  /// The input that it belongs to, for messages.
  std::string place;

  /// Neighbours follow from positions, at any size. Otherwise `edges` lists them.
  [[nodiscard]] bool is_lattice() const {
    return type != GridType::mesh && type != GridType::graph;
  }
  [[nodiscard]] bool is_staggered() const {
    return type == GridType::hexagon || type == GridType::staggered;
  }
  /// The overlapping model works on it.
  [[nodiscard]] bool has_windows() const { return type == GridType::square || is_staggered(); }
  /// Odd and even cells differ along this axis, so it can wrap only at an even size.
  [[nodiscard]] bool alternates(int axis) const {
    return is_staggered() ? axis == stagger.axis : type == GridType::triangle && axis < 2;
  }
  /// One that wraps although its size is odd.
  [[nodiscard]] std::optional<int> uneven_axis() const {
    for (const int axis : {0, 1}) {
      if (wrap[axis] && alternates(axis) && shape.size[axis] % 2 != 0) return axis;
    }
    return std::nullopt;
  }
  [[nodiscard]] bool has_triangles() const {
    return type == GridType::triangle || (mesh && mesh->faces.front().sides == 3);
  }
  /// Of a cell in a lattice of triangles.
  [[nodiscard]] bool points_down(const Point& at) const {
    return ((at[0] + at[1]) % 2 == 0) == stagger.even;
  }
  /// How many axes its samples have. Those of a mesh are flat maps like any other.
  [[nodiscard]] int sample_dims() const {
    return type == GridType::mesh && shape.dims == 1 ? 2 : shape.dims;
  }
};

/// Throws an InputError if the grid has an uneven axis. `what` is "output" or "sample".
void check_wrapping(const Grid& grid, std::string_view what, std::string_view place);

/// The lattice on which a sample for this output lies.
Grid sample_grid(const Grid& output, const Shape& shape, bool wrap);

/// The cells of a grid of hexagons that lie outside the largest hexagon round its middle.
std::vector<bool> outside_hexagon(const Grid& grid);

/// Where the faces of a mesh lie for noise, masks and heights, from the least corner of the box
/// round them. The numbers are whole, so that they are the same on every platform.
struct FaceCentres {
  using Coordinates = std::array<std::int64_t, 3>;
  /// The mean length of an edge.
  static constexpr std::int64_t unit = 256;

  std::vector<Coordinates> centres;
  Coordinates extent{};

  [[nodiscard]] bool is_flat() const { return extent[2] == 1; }
};

/// It has none unless the grid is a mesh.
FaceCentres face_centres(const Grid& grid);

}  // namespace tilewright
