#pragma once

#include <array>
#include <cstdint>
#include <vector>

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

}  // namespace tilewright
