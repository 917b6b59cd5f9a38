#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "base/checkpoint.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/own_results.hpp"
#include "formats/pictures/png.hpp"
#include "mesh/figure_colours.hpp"

namespace tilewright {
namespace {

constexpr int float_type = 5126;
constexpr int index_type = 5125;
constexpr int vertex_target = 34962;
constexpr int index_target = 34963;
constexpr const char* webp_extension = "EXT_texture_webp";
/// Clamped, and magnified by the nearest pixel so that pixel art stays crisp.
constexpr const char* art_sampler =
    R"({"magFilter":9728,"minFilter":9987,"wrapS":33071,"wrapT":33071})";

Vertex y_up(Vec3 at) {
  return {at.x, at.z, at.y};
}

VertexValues y_up(const std::vector<Vertex>& vertices) {
  VertexValues values{3};
  values.numbers.reserve(3 * vertices.size());
  for (const auto& [x, y, z] : vertices) values.numbers.insert(values.numbers.end(), {x, z, y});
  return values;
}

/// The axes are swapped, which is a mirror image.
VertexValues y_up_tangents(const Piece& piece) {
  VertexValues values{4};
  for (const auto& [x, y, z, sign] : piece.tangents) {
    values.numbers.insert(values.numbers.end(), {x, z, y, -sign});
  }
  return values;
}

/// A picture whose pixels are each clear or solid needs no sorting by depth.
const char* alpha_mode_of(const Finish& finish) {
  if (finish.colour.a != 255) return "BLEND";
  const char* mode = "OPAQUE";
  if (!finish.texture.image) return mode;
  for (const Colour pixel : finish.texture.image->pixels) {
    if (pixel.a != 0 && pixel.a != 255) return "BLEND";
    if (pixel.a == 0) mode = "MASK";
  }
  return mode;
}

class GlbBuilder {
 public:
  /// Appends to one of the file's lists, and returns the item's index.
  std::size_t add(const std::string& list, std::string_view json) {
    auto& [text, count] = lists_[list];
    text.append(count == 0 ? "" : ",").append(json);
    return count++;
  }

  std::size_t add_mesh(std::string_view name, std::span<const Piece> pieces) {
    std::vector<std::string> primitives;
    for (const Piece& piece : pieces) primitives.push_back(primitive(piece));
    return add("meshes", fmt::format(R"({{"name":{},"primitives":[{}]}})", json_string(name),
                                     fmt::join(primitives, ",")));
  }

  void write(const Sink& sink) {
    if (!binary_.empty()) add("buffers", fmt::format(R"({{"byteLength":{}}})", binary_.size()));
    for (const std::string& name : extensions_) add("extensionsUsed", json_string(name));
    if (extensions_.contains(webp_extension))
      add("extensionsRequired", json_string(webp_extension));
    std::string json = fmt::format(R"({{"asset":{{"version":"2.0",{}}},"scene":0)", glb_generator);
    for (const auto& [name, list] : lists_) json += fmt::format(R"(,"{}":[{}])", name, list.first);
    pack_glb(json + '}', binary_, sink);
  }

 private:
  /// Makes a view of what was appended from `start` on.
  std::size_t close_view(std::size_t start, std::string_view more) {
    const std::size_t length = binary_.size() - start;
    binary_.resize((binary_.size() + 3) / 4 * 4);
    return add("bufferViews", fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})",
                                          start, length, more));
  }

  template <typename Value>
  std::size_t add_view(const std::vector<Value>& values, int target) {
    const std::size_t start = binary_.size();
    for (const Value& value : values) append_binary(binary_, value);
    return close_view(start, fmt::format(R"(,"target":{})", target));
  }

  std::string attribute(std::string_view name, const VertexValues& values,
                        std::string_view more = {}) {
    const std::string accessor = fmt::format(
        R"({{"bufferView":{},"componentType":{},"count":{},"type":"{}"{}}})",
        add_view(values.numbers, vertex_target), float_type, values.numbers.size() / values.width,
        values.width == 1 ? "SCALAR" : fmt::format("VEC{}", values.width), more);
    return fmt::format("{}:{}", json_string(name), add("accessors", accessor));
  }

  std::string primitive(const Piece& piece) {
    Hull hull;
    for (const Vertex& vertex : piece.vertices) hull.add(vec(vertex));
    const std::string bounds =
        fmt::format(R"(,"min":[{}],"max":[{}])", fmt::join(y_up(hull.low), ","),
                    fmt::join(y_up(hull.high), ","));
    std::vector attributes{attribute("POSITION", y_up(piece.vertices), bounds),
                           attribute("NORMAL", y_up(piece.normals))};
    if (!piece.tangents.empty()) attributes.push_back(attribute("TANGENT", y_up_tangents(piece)));
    for (const auto& [name, values] : piece.attributes)
      attributes.push_back(attribute(name, values));

    auto triangles = piece.triangles;
    for (auto& triangle : triangles) std::swap(triangle[1], triangle[2]);
    const std::string indices =
        fmt::format(R"({{"bufferView":{},"componentType":{},"count":{},"type":"SCALAR"}})",
                    add_view(triangles, index_target), index_type, 3 * triangles.size());
    const std::size_t accessor = add("accessors", indices);
    return fmt::format(R"({{"attributes":{{{}}},"indices":{},"material":{}}})",
                       fmt::join(attributes, ","), accessor, material(*piece.finish));
  }

  /// As `add`, unless the list has that item already.
  std::size_t add_once(const std::string& list, const std::string& json) {
    const auto [known, added] = numbers_.try_emplace({list, json});
    if (added) known->second = add(list, json);
    return known->second;
  }

  std::size_t texture(const std::string& bytes, const std::string& sampler) {
    const auto [image, added] = images_.try_emplace(bytes, images_.size());
    const std::string_view format = texture_format(bytes);
    if (added) {
      const std::size_t start = binary_.size();
      binary_ += bytes;
      add("images", fmt::format(R"({{"bufferView":{},"mimeType":"image/{}"}})",
                                close_view(start, ""), format));
    }
    std::string source = fmt::format(R"("source":{})", image->second);
    if (format == "webp") {
      extensions_.insert(webp_extension);
      source = fmt::format(R"("extensions":{{"{}":{{{}}}}})", webp_extension, source);
    }
    return add_once("textures",
                    fmt::format(R"({{{},"sampler":{}}})", source, add_once("samplers", sampler)));
  }

  std::string new_material(const Finish& finish) {
    std::string base = fmt::format(
        R"("metallicFactor":{},"roughnessFactor":{},"baseColorFactor":[{}])", finish.metallic,
        finish.roughness, fmt::join(light_of_colour(finish.colour), ","));
    if (const auto& image = finish.texture.image) {
      const std::string png = bytes_of([&](const Sink& sink) { encode_png(*image, sink); });
      base += fmt::format(R"(,"baseColorTexture":{{"index":{}}})", texture(png, art_sampler));
    }
    const Light glow = light_of_colour(finish.glow);
    return fmt::format(
        R"({{"name":{},"pbrMetallicRoughness":{{{}}},"emissiveFactor":[{},{},{}],"alphaMode":"{}"}})",
        json_string(finish.name), base, glow[0], glow[1], glow[2], alpha_mode_of(finish));
  }

  std::string kept_material(const Finish& finish) {
    const Json json = parse_json(finish.gltf, finish.name);
    const auto renumber = [&](const JsonNode& use) {
      const TextureFile& file = finish.files[use.at("index").integer(0)];
      return texture(*file.bytes, file.sampler);
    };
    return renumbered_material({json, finish.name}, renumber, extensions_);
  }

  std::size_t material(const Finish& finish) {
    const auto [known, added] = materials_.try_emplace(&finish);
    if (added) {
      known->second =
          add_once("materials", finish.gltf.empty() ? new_material(finish) : kept_material(finish));
    }
    return known->second;
  }

  /// By name: the items with commas between them, and their number.
  std::map<std::string, std::pair<std::string, std::size_t>> lists_;
  std::string binary_;
  std::map<std::pair<std::string, std::string>, std::size_t> numbers_;
  std::map<std::string, std::size_t> images_;
  std::map<const Finish*, std::size_t> materials_;
  std::set<std::string> extensions_;
};

std::size_t add_instances(const Stage& stage, GlbBuilder& glb) {
  std::map<const Figure*, std::size_t> meshes;
  std::size_t nodes = 0;
  for (std::size_t cell = 0; cell < stage.map->cells.size(); ++cell) {
    checkpoint(64);
    const Pose* pose = stage.pose_at(cell);
    if (pose == nullptr) continue;
    const Figure& figure = *pose->figure;
    const std::string& tile = stage.map->tiles[stage.map->cells[cell]];
    if (!meshes.contains(&figure)) {
      meshes[&figure] = glb.add_mesh(figure.name.empty() ? tile : figure.name, figure.pieces);
    }
    const auto [axes, origin] = stage.placement(cell);
    const Shape& shape = stage.map->shape;
    glb.add("nodes",
            fmt::format(R"({{"name":{},"mesh":{},"matrix":[{},0,{},0,{},0,{},1]}})",
                        json_string(tile + " at " + shape.text(shape.point(cell))), meshes[&figure],
                        fmt::join(y_up(axes[0]), ","), fmt::join(y_up(axes[2]), ","),
                        fmt::join(y_up(axes[1]), ","), fmt::join(y_up(origin), ",")));
    ++nodes;
  }
  return nodes;
}

std::size_t add_joined(const Stage& stage, GlbBuilder& glb) {
  const std::vector<Piece> pieces = stage.joined();
  if (pieces.empty()) return 0;
  glb.add("nodes", fmt::format(R"({{"name":"cells","mesh":{}}})", glb.add_mesh("cells", pieces)));
  return 1;
}

}  // namespace

void pack_glb(std::string_view json, std::string_view binary, const Sink& sink) {
  const auto padded = [](std::string_view bytes) { return (bytes.size() + 3) / 4 * 4; };
  const auto number = [](std::uint64_t value) {
    std::string bytes;
    append_binary(bytes, static_cast<std::uint32_t>(value));
    return bytes;
  };
  const auto add_chunk = [&](std::string_view kind, std::string_view bytes, char filler) {
    sink(number(padded(bytes)).append(kind));
    sink(bytes);
    sink(std::string(padded(bytes) - bytes.size(), filler));
  };
  const std::uint64_t length =
      std::uint64_t{20} + padded(json) + (binary.empty() ? 0 : 8 + padded(binary));
  if (length > std::numeric_limits<std::uint32_t>::max()) {
    fail("", "a .glb holds 4 GiB at most, and this one needs {} bytes; lower the size", length);
  }
  sink("glTF" + number(2) + number(length));
  add_chunk("JSON", json, ' ');
  if (!binary.empty()) add_chunk({"BIN\0", 4}, binary, '\0');
}

void encode_glb(const Stage& stage, const Sink& sink) {
  GlbBuilder glb;
  std::vector<std::size_t> nodes(stage.floor->is_lattice() ? add_instances(stage, glb)
                                                           : add_joined(stage, glb));
  std::iota(nodes.begin(), nodes.end(), 0);
  const std::string children = fmt::format(R"(,"children":[{}])", fmt::join(nodes, ","));
  const std::size_t root =
      glb.add("nodes", fmt::format(R"({{"name":"map"{}}})", nodes.empty() ? "" : children));
  glb.add("scenes", fmt::format(R"({{"nodes":[{}]}})", root));
  glb.write(sink);
}

void encode_glb(std::span<const Piece> pieces, const Sink& sink) {
  GlbBuilder glb;
  glb.add("nodes", fmt::format(R"({{"name":"shapes","mesh":{}}})", glb.add_mesh("shapes", pieces)));
  glb.add("scenes", R"({"nodes":[0]})");
  glb.write(sink);
}

}  // namespace tilewright
