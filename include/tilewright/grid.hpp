// The cells of an output.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tilewright/map.hpp"

namespace tilewright {

/// x runs right, y down and z up.
using Vertex = std::array<float, 3>;

/// A triangle or a quad. Its corners go clockwise as seen from above, or from outside a solid, and
/// its side i runs from corner i to the next. Two faces that share an edge therefore run it
/// opposite ways.
struct Face {
  std::array<std::uint32_t, 4> corners{};  ///< they index the mesh's vertices
  std::uint32_t sides = 4;

  bool operator==(const Face&) const = default;
};

/// The cells of a grid, a face for each.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<Face> faces;
  /// The vertices are only a first guess, which a picture relaxes. The rules never need that.
  bool rough = false;
};

enum class GridType : std::uint8_t {
  square,     ///< of one to four dimensions
  hexagon,    ///< in staggered rows or columns
  staggered,  ///< diamonds, laid as hexagons are
  triangle,   ///< x,y points up where x + y is even; the others are that cell after half a turn
  mesh,       ///< face x + y * width stands at x,y
  graph,
};

/// Every other row of hexagons or diamonds is shifted right by half a cell, or every other column
/// down.
struct Stagger {
  int axis = 1;  ///< 1 for rows, which gives pointy hexagons; 0 for columns and flat ones
  /// The even ones are shifted, and not the odd. On triangles, the one at 0,0 points down.
  bool even = false;

  [[nodiscard]] bool shifted(const Point& at) const { return (at[axis] % 2 == 0) == even; }
};

/// On a graph, the pairs with this label say what may stand at the two ends.
struct GraphEdge {
  int from = 0;
  int to = 0;
  std::string label;
};

/// A recipe's "grid".
struct GridOptions {
  GridType type = GridType::square;
  /// Cells along each axis, or of a graph their number. Without it, a usual size is chosen.
  std::vector<std::int64_t> size;
  /// The axes along which opposite edges meet.
  Axes wrap{};
  Stagger stagger;
  /// Of hexagons: only the largest hexagon that fits in the size has cells.
  bool hexagonal_outline = false;

  // GridType::mesh needs one of these three.
  std::optional<int> irregular_seed;  ///< irregular quads that fill the size
  std::optional<int> sphere_divisions;
  std::optional<Mesh> mesh;
  bool sphere_of_triangles = false;
  std::string mesh_file;  ///< that `mesh` was read from, if any, for messages and for saving
  /// Stacks the faces of a sphere or a mesh.
  std::optional<int> layers;

  // For GridType::graph.
  std::vector<GraphEdge> edges;
  /// Those that edges may have. By default, the labels of the pairs that are allowed.
  std::vector<std::string> labels;
  /// How it is drawn: at these places, or else in rows of so many cells.
  std::vector<std::array<float, 2>> positions;
  std::optional<int> columns;
};

}  // namespace tilewright
