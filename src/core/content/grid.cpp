#include "content/grid.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/fail.hpp"

namespace tilewright {
namespace {

using Coordinates = FaceCentres::Coordinates;

/// The mesh's vertices in whole numbers, with as many steps across it as a float can tell apart.
std::vector<Coordinates> whole_vertices(const Mesh& mesh) {
  constexpr double steps = 1 << 24;
  Vertex least = mesh.vertices.front();
  for (const Vertex& vertex : mesh.vertices) {
    for (int axis = 0; axis < 3; ++axis) least[axis] = std::min(least[axis], vertex[axis]);
  }
  double widest = std::numeric_limits<double>::min();
  for (const Vertex& vertex : mesh.vertices) {
    for (int axis = 0; axis < 3; ++axis)
      widest = std::max(widest, double{vertex[axis]} - least[axis]);
  }
  std::vector<Coordinates> whole;
  for (const Vertex& vertex : mesh.vertices) {
    Coordinates& at = whole.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      at[axis] = std::llround((double{vertex[axis]} - least[axis]) / widest * steps);
    }
  }
  return whole;
}

std::int64_t length_between(const Coordinates& a, const Coordinates& b) {
  std::int64_t square = 0;
  for (int axis = 0; axis < 3; ++axis) square += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  return std::llround(std::sqrt(static_cast<double>(square)));
}

}  // namespace

void check_wrapping(const Grid& grid, std::string_view what, std::string_view place) {
  if (const auto axis = grid.uneven_axis()) {
    fail(place,
         "odd and even {} of this grid differ, so to wrap along {} the {} needs an even "
         "number of them, and it is {}",
         *axis == 0 ? "columns" : "rows", axis_names[*axis], what, grid.shape.text());
  }
}

Grid sample_grid(const Grid& output, const Shape& shape, bool wrap) {
  Grid grid{.shape = shape, .type = output.type, .stagger = output.stagger};
  std::fill_n(grid.wrap.begin(), shape.dims, wrap);
  if (output.type == GridType::mesh) {
    grid.type = output.has_triangles() ? GridType::triangle : GridType::square;
  }
  return grid;
}

std::vector<bool> outside_hexagon(const Grid& grid) {
  const int across = grid.stagger.axis;
  const Point middle{(grid.shape.size[0] - 1) / 2, (grid.shape.size[1] - 1) / 2};
  const int radius = std::min(middle[0], middle[1]);
  const auto half_cells = [&](const Point& at) {
    return 2 * at[1 - across] + (grid.stagger.shifted(at) ? 1 : 0);
  };
  std::vector<bool> outside;
  outside.reserve(grid.shape.cells());
  for_each_point(grid.shape, [&](const Point& at) {
    const int rows = std::abs(at[across] - middle[across]);
    const int halves = std::abs(half_cells(at) - half_cells(middle));
    outside.push_back(std::max(rows, (rows + halves) / 2) > radius);
  });
  return outside;
}

FaceCentres face_centres(const Grid& grid) {
  if (grid.type != GridType::mesh) return {};
  const std::vector<Face>& faces = grid.mesh->faces;
  const std::vector<Coordinates> vertices = whole_vertices(*grid.mesh);
  std::int64_t edges = 0;
  for (const Face& face : faces) {
    edges += length_between(vertices[face.corners[0]], vertices[face.corners[1]]);
  }
  const std::int64_t edge = std::max<std::int64_t>(edges / std::ssize(faces), 1);
  FaceCentres found;
  for (const Face& face : faces) {
    Coordinates& centre = found.centres.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      for (std::uint32_t i = 0; i < face.sides; ++i) {
        const std::int64_t corner = vertices[face.corners[i]][axis] * FaceCentres::unit / edge;
        centre[axis] += corner;
        found.extent[axis] = std::max(found.extent[axis], corner + 1);
      }
      centre[axis] /= face.sides;
    }
  }
  return found;
}

}  // namespace tilewright
