// The recipe's "grid".
#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/fail.hpp"
#include "base/shape.hpp"
#include "formats/recipe/sections.hpp"

namespace tilewright {
namespace {

bool has_hexagonal_outline(const Grid& grid) {
  if (grid.type != GridType::hexagon || grid.absent.empty() || grid.wrap[0] || grid.wrap[1]) {
    return false;
  }
  return std::ranges::equal(outside_hexagon(grid), grid.absent, std::less_equal());
}

void describe_lattice(const Grid& grid, JsonText& json) {
  constexpr std::array types{"square", "hexagon", "staggered", "triangle"};
  json.set("type", types[static_cast<std::size_t>(grid.type)]);
  const bool rows = grid.stagger.axis == 1;
  if (grid.type == GridType::hexagon) json.set("orientation", rows ? "pointy" : "flat");
  if (grid.type == GridType::staggered) json.set("stagger", rows ? "rows" : "columns");
  if (grid.is_staggered()) json.set("shift", grid.stagger.even ? "even" : "odd");
  if (has_hexagonal_outline(grid)) json.set("outline", "hexagon");
  json.set("size", JsonText::list(grid.shape.sizes()));
}

void describe_mesh(const Grid& grid, const MeshOrigin& origin, RecipeFiles& files, JsonText& json) {
  if (origin.irregular_seed) {
    json.set("type", "irregular");
    json.set("seed", *origin.irregular_seed);
    json.set("size", JsonText::list(grid.shape.sizes()));
    return;
  }
  if (origin.sphere_divisions) {
    json.set("type", "sphere");
    json.set("divisions", *origin.sphere_divisions);
    json.set("faces", grid.has_triangles() ? "triangles" : "quads");
  } else {
    if (origin.file.empty())
      fail(grid.place, "a recipe names the file of its mesh, and this has none");
    json.set("type", "mesh").set("file", files.lone(origin.file));
  }
  if (grid.shape.dims > 2) json.set("layers", grid.shape.size[2]);
}

void describe_graph(const Grid& grid, JsonText& json) {
  json.set("type", "graph").set("size", JsonText::list(grid.shape.sizes()));
  JsonText edges = JsonText::list();
  for (const GridEdge& edge : grid.edges) {
    edges.add(JsonText::list(std::array{edge.from, edge.to}).add(grid.labels[edge.side / 2]));
  }
  json.set("edges", std::move(edges));
  JsonText positions = JsonText::list();
  for (const auto& position : grid.positions) positions.add(JsonText::list(position));
  json.set_if_any("positions", std::move(positions));
  if (grid.columns) json.set("columns", *grid.columns);
}

}  // namespace

JsonText json_of_grid(const Content& content, RecipeFiles& files) {
  const Grid& grid = content.grid;
  JsonText json = JsonText::object();
  if (grid.type == GridType::graph) {
    describe_graph(grid, json);
  } else if (grid.type == GridType::mesh) {
    describe_mesh(grid, content.mesh_origin, files, json);
  } else {
    describe_lattice(grid, json);
  }
  std::vector<std::string> wrapped;
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    if (grid.wrap[axis]) wrapped.emplace_back(1, axis_names[axis]);
  }
  json.set("wrap", wrapped.empty() ? false : JsonText::list(wrapped));
  return json;
}

}  // namespace tilewright
