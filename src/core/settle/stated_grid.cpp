// From a recipe's GridOptions to its draft.
#include <algorithm>
#include <cmath>
#include <map>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "grids/meshes.hpp"
#include "settle/draft.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

constexpr int most_sphere_divisions = 1024;
constexpr float furthest_position = 1e9;

/// Each of these fields belongs to one type of grid, and would be ignored on any other.
void check_fields(const GridOptions& grid, const std::string& place) {
  const auto only_for = [&](bool suits, bool is_given, std::string_view what) {
    if (is_given && !suits) fail(place, "this type of grid has no {}", what);
  };
  check_known(grid.type, place + ".type");
  const int meshes =
      grid.irregular_seed.has_value() + grid.sphere_divisions.has_value() + grid.mesh.has_value();
  if (meshes != (grid.type == GridType::mesh ? 1 : 0)) {
    fail(place,
         "the type 'mesh', and no other, needs one of 'irregular_seed', 'sphere_divisions' and "
         "'mesh'");
  }
  only_for(grid.type == GridType::hexagon, grid.hexagonal_outline, "hexagonal outline");
  only_for(grid.sphere_divisions.has_value(), grid.sphere_of_triangles, "choice of faces");
  only_for(grid.sphere_divisions || grid.mesh, grid.layers.has_value(),
           "'layers', but a third size");
  only_for(grid.type == GridType::graph,
           !grid.edges.empty() || !grid.labels.empty() || !grid.positions.empty() || grid.columns,
           "edges, labels, positions or columns");
  only_for(grid.type == GridType::hexagon || grid.type == GridType::staggered,
           grid.stagger.axis != Stagger{}.axis || grid.stagger.even, "stagger");
  if (grid.irregular_seed.value_or(0) < 0) fail(place + ".irregular_seed", "expected at least 0");
  if (grid.stagger.axis != 0 && grid.stagger.axis != 1) fail(place, "the stagger's axis is 0 or 1");
}

Mesh sphere_of(int divisions, bool triangles, const std::string& place) {
  if (divisions < 1 || divisions > most_sphere_divisions) {
    fail(place, "a sphere has from 1 to {} divisions, not {}", most_sphere_divisions, divisions);
  }
  check_mesh_size((triangles ? 20 : 6) * divisions * divisions, place);
  return triangles ? triangle_sphere(divisions) : quad_sphere(divisions);
}

Mesh checked_mesh(Mesh mesh, const std::string& place) {
  if (mesh.faces.empty()) fail(place, "the mesh has no faces");
  for (const Vertex& vertex : mesh.vertices) {
    if (!std::isfinite(vertex[0] + vertex[1] + vertex[2])) fail(place, "a vertex is not finite");
  }
  for (const Face& face : mesh.faces) {
    const auto corners = std::span(face.corners).first(std::min(face.sides, 4U));
    const auto is_sound = [&](std::uint32_t corner) {
      return corner < mesh.vertices.size() && std::ranges::count(corners, corner) == 1;
    };
    if ((face.sides == 3 || face.sides == 4) && std::ranges::all_of(corners, is_sound)) continue;
    fail(place, "face {} needs three or four different vertices of the mesh",
         &face - mesh.faces.data() + 1);
  }
  make_manifold(mesh, place);
  return mesh;
}

void lay_edges(const GridOptions& options, const std::string& place, Grid& graph) {
  const std::int64_t cells = options.size.front();
  std::map<std::string, int> numbers;
  for (const std::string& label : graph.labels) numbers.emplace(label, numbers.size());
  for (const auto& [from, to, label] : options.edges) {
    const auto here = [&] { return fmt::format("{}.edges[{}]", place, graph.edges.size()); };
    for (const int cell : {from, to}) {
      if (cell >= 0 && cell < cells) continue;
      fail(here(), "the edge from {} to {} leads to cell {}, but the graph's cells are 0 to {}",
           from, to, cell, cells - 1);
    }
    const auto number = numbers.find(composed(label));
    if (number == numbers.end()) {
      fail(here(), "'allow' has no pairs for the label '{}'{}", label,
           did_you_mean(label, graph.labels));
    }
    graph.edges.push_back({static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to),
                           2 * number->second + 1, 2 * number->second});
  }
}

void lay_graph(GridOptions options, const std::string& place, Content& content) {
  Grid& graph = content.grid;
  if (options.size.size() != 1) fail(place + ".size", "expected the number of cells, such as [81]");
  for (const Pair& pair : content.allow) options.labels.push_back(pair.label);
  check_names(options.labels, place);
  for (const std::string& label : options.labels) {
    if (std::ranges::count(graph.labels, label) == 0) graph.labels.push_back(label);
  }
  lay_edges(options, place, graph);

  const std::size_t positions = options.positions.size();
  if (positions > 0 && std::cmp_not_equal(positions, options.size.front())) {
    fail(place + ".positions", "there are {} positions for {} cells", positions,
         options.size.front());
  }
  for (const auto& [x, y] : options.positions) {
    if (std::abs(x) <= furthest_position && std::abs(y) <= furthest_position) continue;
    fail(place + ".positions", "{},{} is past the limit of {}", x, y, furthest_position);
  }
  if (options.columns.value_or(1) < 1) fail(place + ".columns", "expected at least 1");
  graph.positions = std::move(options.positions);
  graph.columns = options.columns;
}

}  // namespace

void lay_grid(GridOptions options, Draft& draft) {
  Content& content = draft.content;
  const std::string place = content.place + ": grid";
  check_fields(options, place);
  if (!options.size.empty()) Shape::of(options.size, place + ".size");
  content.grid = {.type = options.type, .stagger = options.stagger, .place = content.place};
  content.mesh_origin = {options.irregular_seed, options.sphere_divisions, options.mesh_file};
  draft.size = options.size;
  draft.wrap = options.wrap;
  draft.hexagonal_outline = options.hexagonal_outline;

  if (options.type == GridType::graph) return lay_graph(std::move(options), place, content);
  if (!options.sphere_divisions && !options.mesh) return;
  if (!options.size.empty())
    fail(place, "a sphere or a mesh has the faces that it has, and no size");
  Mesh mesh = options.sphere_divisions
                  ? sphere_of(*options.sphere_divisions, options.sphere_of_triangles, place)
                  : checked_mesh(*std::move(options.mesh), place);
  draft.size = {std::ssize(mesh.faces)};
  if (options.layers) draft.size.insert(draft.size.end(), {1, *options.layers});
  lay_mesh(std::move(mesh), options.mesh_file.empty() ? place : options.mesh_file, content.grid);
}

}  // namespace tilewright
