#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/gltf.hpp"
#include "geometry/figures.hpp"

namespace tilewright {
namespace {

constexpr int triangle_list = 4;
constexpr int triangle_strip = 5;
constexpr int triangle_fan = 6;

/// A mirror image, so it also makes triangles clockwise.
const Placement z_up{{Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(0, 1, 0)}};

Placement placement_of(const JsonNode& node) {
  if (node.find("matrix")) {
    const auto m = gltf_numbers(node, "matrix", std::vector<float>(16));
    const auto column = [&](int first) { return Vec3(m[first], m[first + 1], m[first + 2]); };
    return {{column(0), column(4), column(8)}, column(12)};
  }
  const auto shift = gltf_numbers(node, "translation", {0, 0, 0});
  const auto turn = gltf_numbers(node, "rotation", {0, 0, 0, 1});
  const auto scale = gltf_numbers(node, "scale", {1, 1, 1});
  const Vec3 about(turn[0], turn[1], turn[2]);
  Placement placement{.origin = {shift[0], shift[1], shift[2]}};
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 way(0);
    way[axis] = scale[axis];
    placement.axes[axis] = way + 2.0F * glm::cross(about, glm::cross(about, way) + turn[3] * way);
  }
  return placement;
}

Placement within(const Placement& outer, const Placement& inner) {
  return {{outer.along(inner.axes[0]), outer.along(inner.axes[1]), outer.along(inner.axes[2])},
          outer.origin + outer.along(inner.origin)};
}

template <typename Value>
std::vector<Value> gathered(const std::vector<Value>& values, const Piece& piece) {
  std::vector<Value> result;
  for (const auto& triangle : piece.triangles) {
    for (std::size_t i = 0; i < 3 && !values.empty(); ++i) result.push_back(values[triangle[i]]);
  }
  return result;
}

/// Where a primitive has no normals, each triangle is flat and needs vertices of its own.
Piece faceted(const Piece& piece) {
  Piece flat{.finish = piece.finish,
             .points = {gathered(piece.points[0], piece), gathered(piece.points[1], piece)},
             .colours = gathered(piece.colours, piece)};
  for (const auto& [a, b, c] : piece.triangles) {
    add_polygon(flat,
                std::array{vec(piece.vertices[a]), vec(piece.vertices[b]), vec(piece.vertices[c])});
  }
  return flat;
}

/// From the counts that the file states, since a small file may use one mesh many times.
void check_size(GltfFile& file) {
  const auto count_of = [&](const std::optional<JsonNode>& index, int otherwise) {
    return index ? file.item("accessors", *index).at("count").integer(1) : otherwise;
  };
  std::uint64_t values = 0;
  for (const JsonNode& node : file.list("nodes")) {
    const auto mesh = node.find("mesh");
    if (!mesh) continue;
    for (const JsonNode& primitive : file.item("meshes", *mesh).at("primitives").items()) {
      const int vertices = count_of(primitive.at("attributes").find("POSITION"), 1);
      values += vertices;
      values += count_of(primitive.find("indices"), vertices);
      if (values <= GltfFile::most_values) continue;
      fail(primitive.place(), "the model is past the limit of {} vertices and indices",
           GltfFile::most_values);
    }
  }
}

class GltfScene {
 public:
  GltfScene(const std::filesystem::path& path, FinishShelf& shelf) : file_(path), shelf_(shelf) {
    check_size(file_);
  }

  /// The indexes of the nodes at the top of the scene.
  std::vector<JsonNode> roots() {
    if (file_.list("scenes").empty()) fail(file_.root().place(), "this file has no scene");
    const auto chosen = file_.root().find("scene");
    const auto nodes =
        (chosen ? file_.item("scenes", *chosen) : file_.list("scenes")[0]).find("nodes");
    return nodes ? nodes->items() : std::vector<JsonNode>{};
  }

  const JsonNode& node(const JsonNode& index) {
    const JsonNode& found = file_.item("nodes", index);
    if (!seen_.insert(&found).second) fail(index.place(), "this node is in the scene twice");
    return found;
  }

  /// Adds a node and those under it. `placement` includes the node's own.
  void add(const JsonNode& parent, const Placement& placement, Figure& figure, int depth = 0) {
    if (depth > limits::nesting) {
      fail(parent.place(), "nodes nest past the limit of {}", limits::nesting);
    }
    if (const auto mesh = parent.find("mesh")) {
      for (const JsonNode& primitive : file_.item("meshes", *mesh).at("primitives").items()) {
        Piece piece = read_piece(primitive);
        placement.move(piece);
        if (piece.triangles.empty()) continue;
        figure.pieces.push_back(std::move(piece));
      }
    }
    if (!parent.find("children")) return;
    for (const JsonNode& index : parent.at("children").items()) {
      const JsonNode& child = node(index);
      add(child, within(placement, placement_of(child)), figure, depth + 1);
    }
  }

 private:
  /// Empty if there is no such attribute. What an element lacks is 1, as a colour's opacity is.
  template <std::size_t Width>
  std::vector<std::array<float, Width>> attribute(const JsonNode& attributes, const char* name,
                                                  std::size_t count) {
    const auto index = attributes.find(name);
    if (!index) return {};
    const GltfFile::Values values = file_.accessor(*index, std::min<std::size_t>(Width, 3));
    if (count != 0 && values.count() != count) {
      fail(index->place(), "there are {} of these for {} positions", values.count(), count);
    }
    std::vector<std::array<float, Width>> result(values.count());
    for (std::size_t i = 0; i < result.size() * Width; ++i) {
      const std::size_t part = i % Width;
      result[i / Width][part] =
          part < values.width ? static_cast<float>(values.numbers[i / Width * values.width + part])
                              : 1;
    }
    return result;
  }

  std::vector<std::uint32_t> indices_of(const JsonNode& primitive, std::size_t vertices) {
    const auto index = primitive.find("indices");
    std::vector<std::uint32_t> indices(index ? 0 : vertices);
    std::iota(indices.begin(), indices.end(), 0);
    if (!index) return indices;
    for (const double number : file_.accessor(*index, 1).numbers) {
      if (number < 0 || number >= static_cast<double>(vertices)) {
        fail(index->place(), "it names vertex {}, and there are {}", number, vertices);
      }
      indices.push_back(static_cast<std::uint32_t>(number));
    }
    return indices;
  }

  /// Points and lines give no triangles.
  Piece read_piece(const JsonNode& primitive) {
    const JsonNode attributes = primitive.at("attributes");
    Piece piece{.finish = shelf_.finish(file_, primitive.find("material")),
                .vertices = attribute<3>(attributes, "POSITION", 0)};
    const std::size_t count = piece.vertices.size();
    const int mode = primitive.find("mode") ? primitive.at("mode").integer(0, 6) : triangle_list;
    if (count == 0 || mode < triangle_list) return {};
    piece.normals = attribute<3>(attributes, "NORMAL", count);
    piece.points = {attribute<2>(attributes, "TEXCOORD_0", count),
                    attribute<2>(attributes, "TEXCOORD_1", count)};
    for (const auto& light : attribute<4>(attributes, "COLOR_0", count)) {
      piece.colours.push_back(colour_of_light({light[0], light[1], light[2], 1}));
    }
    const std::vector<std::uint32_t> at = indices_of(primitive, count);
    for (std::size_t i = 0; i + 2 < at.size(); i += mode == triangle_list ? 3 : 1) {
      auto& triangle = piece.triangles.emplace_back();
      triangle = {at[mode == triangle_fan ? 0 : i], at[i + 1], at[i + 2]};
      if (mode == triangle_strip && i % 2 == 1) std::swap(triangle[1], triangle[2]);
    }
    return piece.normals.empty() ? faceted(piece) : piece;
  }

  GltfFile file_;
  FinishShelf& shelf_;
  std::set<const JsonNode*> seen_;
};

/// The objects of a kit lie side by side in its file, so each loses its own position. Its
/// `cell_origin` keeps the height of the file's floor. A group that holds them all is looked into.
void split_objects(GltfScene& scene, const std::vector<JsonNode>& indexes, const Placement& outer,
                   std::vector<Figure>& figures, int depth = 0) {
  for (const JsonNode& index : indexes) {
    const JsonNode& node = scene.node(index);
    const Placement in_file = within(outer, placement_of(node));
    const Placement placement{in_file.axes};
    if (indexes.size() == 1 && !node.find("mesh") && node.find("children") &&
        depth < limits::nesting) {
      return split_objects(scene, node.at("children").items(), placement, figures, depth + 1);
    }
    const auto name = node.find("name");
    Figure figure{.name = name && !name->text().empty() ? name->text() : "node" + index.label()};
    figure.cell_origin[2] = -in_file.origin.z;
    scene.add(node, placement, figure);
    if (!figure.pieces.empty()) figures.push_back(std::move(figure));
  }
}

}  // namespace

std::vector<Figure> load_gltf(const std::filesystem::path& path, bool split, FinishShelf& shelf) {
  GltfScene scene(path, shelf);
  std::vector<Figure> figures;
  if (split) {
    split_objects(scene, scene.roots(), z_up, figures);
  } else {
    figures.push_back({.name = path.stem().string()});
    for (const JsonNode& index : scene.roots()) {
      const JsonNode& node = scene.node(index);
      scene.add(node, within(z_up, placement_of(node)), figures.back());
    }
  }
  for (const Figure& figure : figures) {
    const Vec3 size = hull_of(figure).size();
    if (figure.pieces.empty() || glm::length(size) < 1e9F) continue;
    fail(path.string(), "'{}' is more than a billion units wide", figure.name);
  }
  return figures;
}

}  // namespace tilewright
