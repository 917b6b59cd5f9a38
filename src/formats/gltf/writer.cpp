#include "base/checkpoint.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/provenance.hpp"
#include "formats/pictures/png.hpp"
#include "mesh/figure_colours.hpp"

namespace tilewright {
namespace {

constexpr const char* webp_extension = "EXT_texture_webp";
/// Clamped, and magnified by the nearest pixel so that pixel art stays crisp.
constexpr const char* art_sampler =
    R"({"magFilter":9728,"minFilter":9987,"wrapS":33071,"wrapT":33071})";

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

/// Chunks and buffer views start at multiples of four bytes.
std::int64_t glb_padded(std::int64_t size) {
  return (size + 3) / 4 * 4;
}

/// The header of a .glb, and its two chunks. `binary` may be empty.
void pack_glb(std::string_view json, std::string_view binary, const Sink& sink) {
  const auto add_chunk = [&](std::string_view kind, std::string_view bytes, char filler) {
    sink(int32s({glb_padded(bytes.size())}).append(kind));
    sink(bytes);
    sink(std::string(glb_padded(bytes.size()) - bytes.size(), filler));
  };
  // The file's header has 12 bytes, and each chunk's has 8.
  const std::int64_t length =
      12 + 8 + glb_padded(json.size()) + (binary.empty() ? 0 : 8 + binary.size());
  if (length > std::numeric_limits<std::uint32_t>::max()) {
    fail("", "a .glb holds 4 GiB at most, and this one needs {} bytes; lower the size", length);
  }
  sink("glTF" + int32s({2, length}));
  add_chunk("JSON", json, ' ');
  if (!binary.empty()) add_chunk({"BIN\0", 4}, binary, '\0');
}

class GlbBuilder {
 public:
  /// Appends to one of the file's lists, and returns the item's index.
  std::size_t add(const std::string& list, const JsonText& item) {
    return add_text(list, item.line());
  }

  std::size_t add_text(const std::string& list, std::string_view json) {
    auto& [text, count] = lists_[list];
    text.append(count == 0 ? "[" : ",").append(json);
    return count++;
  }

  std::size_t add_mesh(std::string_view name, std::span<const Piece> pieces) {
    const JsonText primitives =
        JsonText::list(pieces, std::bind_front(&GlbBuilder::primitive, this));
    return add("meshes", JsonText::object({{"name", name}, {"primitives", primitives}}));
  }

  /// A node with a mesh of its own, of the same name.
  JsonText node(std::string_view name, std::span<const Piece> pieces) {
    return JsonText::object({{"name", name}, {"mesh", add_mesh(name, pieces)}});
  }

  /// With that node at the top of its one scene.
  void write(const JsonText& root, const Sink& sink) {
    add("scenes", JsonText::object({{"nodes", JsonText::list().add(add("nodes", root))}}));
    if (!binary_.empty()) add("buffers", JsonText::object({{"byteLength", binary_.size()}}));
    for (const std::string& name : extensions_) add("extensionsUsed", name);
    if (extensions_.contains(webp_extension)) add("extensionsRequired", webp_extension);
    const std::string asset = fmt::format(R"({{"version":"2.0",{}}})", glb_generator);
    JsonText json = JsonText::object({{"asset", JsonText::raw(asset)}, {"scene", 0}});
    for (auto& [name, list] : lists_) json.set(name, JsonText::raw(std::move(list.text) + ']'));
    pack_glb(json.line(), binary_, sink);
  }

 private:
  /// As `add`, unless the list has that item already.
  std::size_t add_once(const std::string& list, const JsonText& item) {
    const auto [known, added] = indices_.try_emplace({list, item.line()});
    if (added) known->second = add(list, item);
    return known->second;
  }

  /// Appends to the binary chunk, and returns a buffer view of those bytes.
  JsonText store(std::string_view bytes) {
    const std::size_t start = binary_.size();
    binary_.append(bytes).resize(glb_padded(start + bytes.size()));
    return JsonText::object({{"buffer", 0}, {"byteOffset", start}, {"byteLength", bytes.size()}});
  }

  /// The values are triangles or are made of floats. Each element has `width` of their numbers.
  template <typename Value>
  JsonText accessor(const std::vector<Value>& values, std::size_t width) {
    constexpr bool indices = std::is_same_v<Value, Paintwork::Triangle>;
    const std::size_t size = values.size() * sizeof(Value);
    JsonText view = store({reinterpret_cast<const char*>(values.data()), size});
    view.set("target",
             indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
    const int type = indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    return JsonText::object({{"bufferView", add("bufferViews", view)},
                             {"componentType", type},
                             {"count", size / sizeof(float) / width},
                             {"type", width == 1 ? "SCALAR" : fmt::format("VEC{}", width)}});
  }

  JsonText primitive(Piece piece) {
    swap_y_and_z.move(piece);
    Hull hull;
    for (const Vertex& vertex : piece.vertices) hull.add(vec(vertex));
    JsonText positions = accessor(piece.vertices, 3);
    positions.set("min", JsonText::list(vertex_of(hull.low)));
    positions.set("max", JsonText::list(vertex_of(hull.high)));
    JsonText attributes = JsonText::object({{"POSITION", add("accessors", positions)}});
    attributes.set("NORMAL", add("accessors", accessor(piece.normals, 3)));
    if (!piece.tangents.empty())
      attributes.set("TANGENT", add("accessors", accessor(piece.tangents, 4)));
    for (const auto& [name, values] : piece.attributes) {
      attributes.set(name, add("accessors", accessor(values.numbers, values.width)));
    }
    return JsonText::object({{"attributes", attributes},
                             {"indices", add("accessors", accessor(piece.triangles, 1))},
                             {"material", material(*piece.finish)}});
  }

  std::size_t texture(const std::string& bytes, const std::string& sampler) {
    const auto [image, added] = images_.try_emplace(bytes, images_.size());
    const std::string format(texture_format(bytes));
    if (added) {
      add("images", JsonText::object({{"bufferView", add("bufferViews", store(bytes))},
                                      {"mimeType", "image/" + format}}));
    }
    JsonText json = JsonText::object({{"source", image->second}});
    if (format == "webp") {
      extensions_.insert(webp_extension);
      json = JsonText::object({{"extensions", JsonText::object({{webp_extension, json}})}});
    }
    return add_once("textures", json.set("sampler", add_once("samplers", JsonText::raw(sampler))));
  }

  JsonText new_material(const Finish& finish) {
    JsonText base = JsonText::object(
        {{"metallicFactor", finish.metallic}, {"roughnessFactor", finish.roughness}});
    base.set("baseColorFactor", JsonText::list(light_of_colour(finish.colour)));
    if (const auto& image = finish.texture.image) {
      const std::string png = bytes_of([&](const Sink& sink) { encode_png(*image, sink); });
      base.set("baseColorTexture", JsonText::object({{"index", texture(png, art_sampler)}}));
    }
    const Light glow = light_of_colour(finish.glow);
    return JsonText::object({{"name", finish.name},
                             {"pbrMetallicRoughness", base},
                             {"emissiveFactor", JsonText::list(std::span(glow).first(3))},
                             {"alphaMode", alpha_mode_of(finish)}});
  }

  std::size_t material(const Finish& finish) {
    if (materials_.contains(&finish)) return materials_[&finish];
    const auto number = [&](const TextureFile& file) { return texture(*file.bytes, file.sampler); };
    const JsonText json =
        finish.gltf.empty() ? new_material(finish) : kept_material(finish, number, extensions_);
    return materials_[&finish] = add_once("materials", json);
  }

  /// The items are kept as text, which takes far less memory than trees.
  struct OpenList {
    std::string text;  ///< without the closing bracket
    std::size_t count = 0;
  };

  std::map<std::string, OpenList> lists_;
  std::string binary_;
  std::map<std::pair<std::string, std::string>, std::size_t> indices_;
  std::map<std::string, std::size_t> images_;
  std::map<const Finish*, std::size_t> materials_;
  std::set<std::string> extensions_;
};

std::string gltf_position(Vec3 at) {
  return fmt::format("{},{},{}", at.x, at.z, at.y);
}

/// Adds a node for each cell, and returns their indices. A large map has millions, so they are
/// formatted as text, and what the cells of one tile have in common is formatted once.
JsonText add_instances(const Stage& stage, GlbBuilder& glb) {
  const Map& map = *stage.map;
  std::map<const Figure*, std::size_t> meshes;
  // By the tile, and by whether its cell is a triangle that points down.
  std::map<std::pair<std::int32_t, bool>, std::string> middles;
  JsonText nodes = JsonText::list();
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    checkpoint(64);
    const Pose* pose = stage.pose_at(cell);
    if (pose == nullptr) continue;
    const Figure& figure = *pose->figure;
    const std::string& tile = map.tiles[map.cells[cell]];
    if (!meshes.contains(&figure)) {
      meshes[&figure] = glb.add_mesh(figure.name.empty() ? tile : figure.name, figure.pieces);
    }
    const auto [axes, origin] = stage.placement(cell);
    std::string& middle = middles[{map.cells[cell], stage.floor->is_upended(cell)}];
    if (middle.empty()) {
      middle = fmt::format(R"("mesh":{},"matrix":[{},0,{},0,{},0)", meshes[&figure],
                           gltf_position(axes[0]), gltf_position(axes[2]), gltf_position(axes[1]));
    }
    const std::string name = json_string(tile + " at " + map.shape.text(map.shape.point(cell)));
    const std::string node =
        fmt::format(R"({{"name":{},{},{},1]}})", name, middle, gltf_position(origin));
    nodes.add(glb.add_text("nodes", node));
  }
  return nodes;
}

}  // namespace

void encode_glb(const Stage& stage, const Sink& sink) {
  GlbBuilder glb;
  JsonText children = JsonText::list();
  if (stage.floor->is_lattice()) {
    children = add_instances(stage, glb);
  } else if (const std::vector<Piece> pieces = stage.joined(); !pieces.empty()) {
    children.add(glb.add("nodes", glb.node("cells", pieces)));
  }
  glb.write(JsonText::object({{"name", "map"}}).set_if_any("children", std::move(children)), sink);
}

void encode_glb(std::span<const Piece> pieces, const Sink& sink) {
  GlbBuilder glb;
  glb.write(glb.node("shapes", pieces), sink);
}

}  // namespace tilewright
