// The recipe's "grid".
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "base/suggest.hpp"
#include "grids/mesh_grid.hpp"
#include "grids/sphere.hpp"
#include "recipe/recipe_json.hpp"
#include "recipe/recipe_rules.hpp"

namespace tilewright {
namespace {

/// `dims` is 0 where the recipe leaves the size open.
Axes read_wrap(const JsonNode& node, std::size_t dims) {
  Axes wrap{};
  if (node.is<bool>()) {
    wrap.fill(node.boolean());
    return wrap;
  }
  for (const JsonNode& name : node.one_or_more()) {
    if (!name.is<std::string>()) node.expected(R"(true, false or axes such as ["x"])");
    const std::size_t axis = name.one_of(axis_words(), "axis");
    if (dims != 0 && axis >= dims) fail(name.place(), "a {}D grid has no {}", dims, name.text());
    wrap[axis] = true;
  }
  return wrap;
}

/// Whether the key holds the second of two words. The first is the default.
bool is_second(const JsonNode& grid, const char* key, const char* first, const char* second) {
  const auto node = grid.find(key);
  return node && node->one_of({first, second}, key) == 1;
}

void read_hexagons(const JsonNode& grid, Draft& draft) {
  grid.expect_keys({"type", "size", "wrap", "orientation", "shift", "outline"});
  draft.content.grid.stagger = {.axis = is_second(grid, "orientation", "pointy", "flat") ? 0 : 1,
                                .even = is_second(grid, "shift", "odd", "even")};
  draft.hexagonal_outline = is_second(grid, "outline", "rectangle", "hexagon");
}

void read_diamonds(const JsonNode& grid, Draft& draft) {
  grid.expect_keys({"type", "size", "wrap", "stagger", "shift"});
  draft.content.grid.stagger = {.axis = is_second(grid, "stagger", "rows", "columns") ? 0 : 1,
                                .even = is_second(grid, "shift", "odd", "even")};
}

void read_irregular(const JsonNode& grid, Draft& draft) {
  grid.expect_keys({"type", "size", "wrap", "seed"});
  const auto seed = grid.find("seed");
  draft.content.mesh_origin.irregular_seed = seed ? seed->integer(0) : 0;
}

void stack_faces(const JsonNode& grid, Mesh mesh, const std::string& place, Draft& draft) {
  draft.stated.size = {std::ssize(mesh.faces)};
  if (const auto layers = grid.find("layers")) {
    draft.stated.size.insert(draft.stated.size.end(), {1, layers->integer(1)});
  }
  lay_mesh(std::move(mesh), place, draft.content.grid);
}

void read_sphere(const JsonNode& grid, Draft& draft) {
  grid.expect_keys({"type", "divisions", "faces", "layers", "wrap"});
  constexpr int most_divisions = 1024;
  const auto node = grid.find("divisions");
  const int divisions = node ? node->integer(1, most_divisions) : 12;
  draft.content.mesh_origin.sphere_divisions = divisions;
  const bool triangles = is_second(grid, "faces", "quads", "triangles");
  check_mesh_size((triangles ? 20 : 6) * divisions * divisions, grid.place());
  stack_faces(grid, triangles ? triangle_sphere(divisions) : quad_sphere(divisions), grid.place(),
              draft);
}

void read_mesh(const JsonNode& grid, const Folder& folder, Draft& draft) {
  grid.expect_keys({"type", "file", "layers", "wrap"});
  load_named_file(grid.at("file"), folder, [&](const FileReader& reader, const auto& path) {
    stack_faces(grid, reader.mesh(path), path.string(), draft);
    draft.content.mesh_origin.file = path.string();
  });
}

std::uint32_t read_end(const JsonNode& edge, const JsonNode& end, std::int64_t cells) {
  const int cell = end.integer(std::numeric_limits<int>::min());
  if (cell >= 0 && cell < cells) return cell;
  const std::vector<JsonNode> ends = edge.items();
  fail(edge.place(), "the edge from {} to {} leads to cell {}, but the graph's cells are 0 to {}",
       ends[0].number(), ends[1].number(), cell, cells - 1);
}

void read_edges(const JsonNode& list, std::int64_t cells, Grid& graph) {
  std::map<std::string, int> numbers;
  for (const std::string& label : graph.labels) numbers.emplace(label, numbers.size());
  for (const JsonNode& edge : list.items()) {
    const std::vector<JsonNode> parts = edge.one_or_more();
    if (parts.size() != 3) edge.expected(R"(an edge such as [0, 1, "label"])");
    const std::uint32_t from = read_end(edge, parts[0], cells);
    const std::uint32_t to = read_end(edge, parts[1], cells);
    const auto label = numbers.find(parts[2].label());
    if (label == numbers.end()) {
      fail(edge.place(), "'allow' has no pairs for the label '{}'{}", parts[2].label(),
           did_you_mean(parts[2].label(), graph.labels));
    }
    graph.edges.push_back({from, to, 2 * label->second + 1, 2 * label->second});
  }
}

void read_positions(const JsonNode& list, std::int64_t cells, Grid& graph) {
  for (const JsonNode& position : list.items()) {
    const std::vector<JsonNode> both = position.items();
    if (both.size() != 2) position.expected("a position such as [2, 3.5]");
    constexpr double furthest = 1e9;
    if (std::max(std::abs(both[0].number()), std::abs(both[1].number())) > furthest) {
      fail(position.place(), "this is past the limit of {}", furthest);
    }
    graph.positions.push_back(
        {static_cast<float>(both[0].number()), static_cast<float>(both[1].number())});
  }
  if (std::ssize(graph.positions) == cells) return;
  fail(list.place(), "there are {} positions for {} cells", graph.positions.size(), cells);
}

void read_graph(const JsonNode& root, const JsonNode& grid, Grid& graph) {
  grid.expect_keys({"type", "size", "wrap", "edges", "positions", "columns"});
  const std::vector<std::int64_t> size = read_sizes(grid.at("size"));
  if (size.size() != 1) grid.at("size").expected("the number of cells, such as [81]");
  if (const auto allow = root.find("allow")) {
    for (const auto& member : allow->members()) graph.labels.push_back(member.first);
  }
  if (const auto node = grid.find("edges")) read_edges(*node, size[0], graph);
  if (const auto node = grid.find("positions")) read_positions(*node, size[0], graph);
  if (const auto node = grid.find("columns")) graph.columns = node->integer(1);
}

}  // namespace

void read_grid(const JsonNode& root, const Folder& folder, Draft& draft) {
  const std::optional<JsonNode> grid = root.find("grid");
  if (!grid) return;
  const JsonNode::Words words{"square",    "hexagon", "staggered", "triangle",
                              "irregular", "sphere",  "mesh",      "graph"};
  constexpr std::array types{GridType::square,   GridType::hexagon, GridType::staggered,
                             GridType::triangle, GridType::mesh,    GridType::mesh,
                             GridType::mesh,     GridType::graph};
  const auto named = grid->find("type");
  const std::size_t index = named ? named->one_of(words, "grid type") : 0;
  draft.content.grid.type = types[index];

  const std::string& type = words[index];
  if (type == "square" || type == "triangle") grid->expect_keys({"type", "size", "wrap"});
  if (type == "hexagon") read_hexagons(*grid, draft);
  if (type == "staggered") read_diamonds(*grid, draft);
  if (type == "irregular") read_irregular(*grid, draft);
  if (type == "sphere") read_sphere(*grid, draft);
  if (type == "mesh") read_mesh(*grid, folder, draft);
  if (type == "graph") read_graph(root, *grid, draft.content.grid);
  if (const auto node = grid->find("size")) draft.stated.size = read_sizes(*node);
  if (const auto node = grid->find("wrap")) draft.wrap = read_wrap(*node, draft.stated.size.size());
}

}  // namespace tilewright
