// The recipe's "grid".

#include "recipe/reader.hpp"

namespace tilewright {
namespace {

constexpr int usual_sphere_divisions = 12;

/// `dims` is 0 where the recipe leaves the size open.
Axes read_wrap(const JsonNode& node, std::size_t dims) {
  Axes wrap{};
  if (node.is<bool>()) {
    wrap.fill(node.boolean());
    return wrap;
  }
  for (const JsonNode& name : node.one_or_more()) {
    if (!name.is<std::string>()) node.expected(R"(true, false or axes such as ["x"])");
    const auto axis = static_cast<std::size_t>(read_name<Axis>(name, "axis"));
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

void read_graph(const JsonNode& root, const JsonNode& node, GridOptions& graph) {
  node.expect_keys({"type", "size", "wrap", "edges", "positions", "columns"});
  graph.size = read_sizes(node.at("size"));
  for (const auto& member : root.members("allow")) graph.labels.push_back(member.first);
  for (const JsonNode& edge : node.items("edges")) {
    constexpr int any = std::numeric_limits<int>::min();
    const std::vector<JsonNode> parts = edge.one_or_more();
    if (parts.size() != 3) edge.expected(R"(an edge such as [0, 1, "label"])");
    graph.edges.push_back({parts[0].integer(any), parts[1].integer(any), parts[2].label()});
  }
  for (const JsonNode& position : node.items("positions")) {
    constexpr double most = std::numeric_limits<float>::max();
    const std::vector<JsonNode> both = position.items();
    if (both.size() != 2) position.expected("a position such as [2, 3.5]");
    graph.positions.push_back({static_cast<float>(std::clamp(both[0].number(), -most, most)),
                               static_cast<float>(std::clamp(both[1].number(), -most, most))});
  }
  if (const auto columns = node.find("columns")) graph.columns = columns->integer(1);
}

}  // namespace

GridOptions read_grid(const JsonNode& root, const Folder& folder) {
  if (!root.find("grid")) return {};
  const JsonNode node = root.at("grid");
  const JsonNode::Words words{"square", "hexagon", "staggered", "triangle",
                              "mesh",   "graph",   "irregular", "sphere"};
  const std::size_t index = node.find("type") ? node.at("type").one_of(words, "grid type") : 0;
  const std::string& type = words[index];
  GridOptions grid{.type = index < names_of(GridType{}).size() ? static_cast<GridType>(index)
                                                               : GridType::mesh};
  if (type == "hexagon") {
    node.expect_keys({"type", "size", "wrap", "orientation", "shift", "outline"});
    grid.stagger.axis = is_second(node, "orientation", "pointy", "flat") ? 0 : 1;
    grid.hexagonal_outline = is_second(node, "outline", "rectangle", "hexagon");
  } else if (type == "staggered") {
    node.expect_keys({"type", "size", "wrap", "stagger", "shift"});
    grid.stagger.axis = is_second(node, "stagger", "rows", "columns") ? 0 : 1;
  } else if (type == "irregular") {
    node.expect_keys({"type", "size", "wrap", "seed"});
    grid.irregular_seed = node.find("seed") ? node.at("seed").integer(0) : 0;
  } else if (type == "sphere") {
    node.expect_keys({"type", "divisions", "faces", "layers", "wrap"});
    grid.sphere_divisions =
        node.find("divisions") ? node.at("divisions").integer(1) : usual_sphere_divisions;
    grid.sphere_of_triangles = is_second(node, "faces", "quads", "triangles");
  } else if (type == "mesh") {
    node.expect_keys({"type", "file", "layers", "wrap"});
    load_named_file(node.at("file"), folder, [&](const FileReader& reader, const auto& path) {
      grid.mesh = reader.mesh(path);
      grid.mesh_file = path.string();
    });
  } else if (type == "graph") {
    read_graph(root, node, grid);
  } else {
    node.expect_keys({"type", "size", "wrap"});
  }
  grid.stagger.even = is_second(node, "shift", "odd", "even");
  if (const auto layers = node.find("layers")) grid.layers = layers->integer(1);
  if (const auto size = node.find("size")) grid.size = read_sizes(*size);
  if (const auto wrap = node.find("wrap")) grid.wrap = read_wrap(*wrap, grid.size.size());
  return grid;
}

}  // namespace tilewright
