#include "formats/gltf/file.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/limits.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/files.hpp"
#include "formats/tiled/packing.hpp"
#include "json/json_text.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// Besides these, those that only change how a material looks are passed on to the output.
constexpr std::array known_extensions{"EXT_mesh_gpu_instancing", "EXT_texture_webp",
                                      "KHR_lights_punctual",     "KHR_mesh_quantization",
                                      "KHR_node_visibility",     "KHR_texture_transform"};

/// A step of the path is a key, "[]" for every item or "*" for every member.
void visit_path(const JsonNode& node, std::string_view path,
                const std::function<void(const JsonNode&)>& visit) {
  const std::string_view step = take_word(path);
  if (step.empty()) {
    visit(node);
  } else if (step == "[]") {
    for (const JsonNode& item : node.items()) visit_path(item, path, visit);
  } else if (step == "*") {
    for (const auto& [key, member] : node.members()) visit_path(member, path, visit);
  } else if (const auto member = node.find(step)) {
    visit_path(*member, path, visit);
  }
}

void check_extension(const JsonNode& required) {
  const std::string& name = required.text();
  if (name.starts_with("KHR_materials_") || std::ranges::count(known_extensions, name) > 0) return;
  fail(required.place(), "{} is not supported; export the model without it", excerpt(name));
}

void check_views(const JsonNode& root) {
  const std::vector<JsonNode> buffers = root.items("buffers");
  std::uint64_t bytes = 0;
  for (const JsonNode& buffer : buffers) bytes += buffer.at("byteLength").integer(1);
  if (bytes > limits::file_bytes) {
    fail(root.place(), "its buffers are past the limit of {} MiB", limits::file_bytes >> 20);
  }
  for (const JsonNode& view : root.items("bufferViews")) {
    const auto start = view.find("byteOffset");
    const std::int64_t end =
        std::int64_t{start ? start->integer(0) : 0} + view.at("byteLength").integer(1);
    const int size = buffers[view.at("buffer").integer(0)].at("byteLength").integer(1);
    if (end <= size) continue;
    fail(view.place(), "it ends at byte {}, but its buffer is cut short at {}", end, size);
  }
}

void check_indices(const JsonNode& root) {
  const auto check = [&](std::string_view path, std::string_view list) {
    const std::size_t count = root.items(list).size();
    visit_path(root, path, [&](const JsonNode& index) { gltf_index(index, count, list); });
  };
  check("scene", "scenes");
  check("scenes [] nodes []", "nodes");
  check("nodes [] children []", "nodes");
  check("nodes [] mesh", "meshes");
  check("nodes [] skin", "skins");
  check("nodes [] extensions EXT_mesh_gpu_instancing attributes *", "accessors");
  check("skins [] joints []", "nodes");
  check("skins [] inverseBindMatrices", "accessors");
  check("meshes [] primitives [] attributes *", "accessors");
  check("meshes [] primitives [] targets [] *", "accessors");
  check("meshes [] primitives [] indices", "accessors");
  check("meshes [] primitives [] material", "materials");
  check("accessors [] bufferView", "bufferViews");
  check("accessors [] sparse indices bufferView", "bufferViews");
  check("accessors [] sparse values bufferView", "bufferViews");
  check("bufferViews [] buffer", "buffers");
  check("images [] bufferView", "bufferViews");
  check("textures [] sampler", "samplers");
  check("textures [] source", "images");
  check("textures [] extensions EXT_texture_webp source", "images");
}

void check_types(const JsonNode& root) {
  const auto check = [&](std::string_view path, auto read, auto... bounds) {
    visit_path(root, path, [&](const JsonNode& node) { (void)std::invoke(read, node, bounds...); });
  };
  const auto at_least = [](const JsonNode& node, int least) { return node.integer(least); };
  check("accessors [] count", at_least, 1);
  check("accessors [] byteOffset", at_least, 0);
  check("accessors [] sparse count", at_least, 1);
  check("accessors [] sparse indices byteOffset", at_least, 0);
  check("accessors [] sparse values byteOffset", at_least, 0);
  check("bufferViews [] byteStride", at_least, 0);
  for (const std::string key : {"magFilter", "minFilter", "wrapS", "wrapT"}) {
    check("samplers [] " + key, at_least, 0);
  }
  check("nodes [] matrix", gltf_numbers, 16);
  check("nodes [] translation", gltf_numbers, 3);
  check("nodes [] rotation", gltf_numbers, 4);
  check("nodes [] scale", gltf_numbers, 3);
  check("nodes [] weights []", gltf_number);
  check("meshes [] weights []", gltf_number);
  check("nodes [] name", &JsonNode::text);
  check("accessors [] normalized", &JsonNode::boolean);
  check("nodes [] extensions KHR_node_visibility visible", &JsonNode::boolean);
  check("meshes [] primitives [] mode", &JsonNode::integer, 0, TINYGLTF_MODE_TRIANGLE_FAN);
  check("meshes [] primitives []", [](const JsonNode& node) { return node.at("attributes"); });
}

/// The JSON and the binary chunk.
std::pair<std::string_view, std::string_view> chunks_of(std::string_view bytes,
                                                        std::string_view place) {
  if (!bytes.starts_with("glTF")) return {bytes, {}};
  BinaryReader file(bytes, place);
  const auto [magic, version, length] = file.next<std::array<std::uint32_t, 3>>();
  if (version != 2) fail(place, "this is glTF {}, and only glTF 2 is read", version);
  const auto take_chunk = [&] { return file.take(file.next<std::array<std::uint32_t, 2>>()[0]); };
  const std::string_view json = take_chunk();
  return {json, file.done() ? "" : take_chunk()};
}

/// tinygltf is given only these parts. It would refuse a file for a flaw in a camera or an
/// animation, and pass over an index that is written as 1.0.
tinygltf::Model parse_gltf_model(const JsonNode& root) {
  JsonText parts = JsonText::object({{"asset", JsonText::object({{"version", "2.0"}})}});
  for (const char* key : {"scene", "scenes", "nodes", "skins", "meshes", "accessors", "bufferViews",
                          "textures", "samplers"}) {
    if (const auto part = root.find(key)) parts.set(key, JsonText::of(part->json()));
  }
  const std::string json = parts.line();
  tinygltf::Model model;
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &error, &warning, json.data(), json.size(),
                                                "")) {
    fail(root.place(), "this is not valid glTF: {}", error.substr(0, error.find('\n')));
  }
  return model;
}

/// Decodes escapes such as %20. A plus is no space, and exporters on Windows write backslashes.
std::string path_of_uri(std::string_view uri) {
  std::string text;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = uri.data() + i + 1;
    const bool escape = uri[i] == '%' && i + 2 < uri.size() &&
                        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    text += escape ? static_cast<char>(byte) : uri[i];
    if (escape) i += 2;
  }
  std::ranges::replace(text, '\\', '/');
  return text;
}

std::string read_uri(const JsonNode& node, const std::filesystem::path& folder) {
  const std::string_view uri = node.text();
  if (uri.starts_with("data:")) return decode_base64(uri.substr(uri.find(',') + 1), node.place());
  if (uri.find("://") != std::string_view::npos) {
    fail(node.place(), "expected a file beside the model, not '{}'", excerpt(uri));
  }
  try {
    return read_file(folder / path_of_uri(uri));
  } catch (const InputError& error) {
    fail(node.place(), "{}", error.what());
  }
}

/// A buffer with no URI is the binary chunk of a .glb.
std::string read_buffer(const JsonNode& buffer, std::string_view chunk,
                        const std::filesystem::path& folder) {
  const auto uri = buffer.find("uri");
  const bool in_chunk = !chunk.empty() && (!uri || uri->text().empty());
  const std::string outside = in_chunk ? "" : read_uri(buffer.at("uri"), folder);
  const std::string_view bytes = in_chunk ? chunk : outside;
  const std::size_t length = buffer.at("byteLength").integer(1);
  if (bytes.size() < length) {
    fail(buffer.place(), "{} is cut short at byte {} of {}",
         in_chunk ? "the binary chunk" : excerpt(uri->text()), bytes.size(), length);
  }
  return std::string(bytes.substr(0, length));
}

struct ComponentType {
  int code;
  std::size_t bytes;
  double (*read)(BinaryReader&);
  double largest;
};

template <typename Value>
constexpr ComponentType component(int code, double largest = std::numeric_limits<Value>::max()) {
  return {code, sizeof(Value), [](BinaryReader& in) -> double { return in.next<Value>(); },
          largest};
}

constexpr std::array component_types{
    component<std::int8_t>(TINYGLTF_COMPONENT_TYPE_BYTE),
    component<std::uint8_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE),
    component<std::int16_t>(TINYGLTF_COMPONENT_TYPE_SHORT),
    component<std::uint16_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT),
    component<std::uint32_t>(TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT),
    component<float>(TINYGLTF_COMPONENT_TYPE_FLOAT, 1)};

/// Where the elements of an accessor, or of a part of a sparse one, are stored.
struct StoredElements {
  int view = 0;
  std::size_t start = 0;
  int type = 0;
  std::size_t count = 0;
  std::size_t width = 1;
  bool normalised = false;
};

std::vector<float> read_elements(const GltfFile& file, const StoredElements& elements,
                                 std::string_view place) {
  const auto* const kind = std::ranges::find(component_types, elements.type, &ComponentType::code);
  if (kind == component_types.end()) fail(place, "{} is no type of component", elements.type);
  const std::string_view bytes = file.view(elements.view);
  const std::uint64_t size = elements.width * kind->bytes;
  const std::uint64_t stated = file.model().bufferViews[elements.view].byteStride;
  const std::uint64_t stride = stated == 0 ? size : stated;
  if (elements.start + (elements.count - 1) * stride + size > bytes.size()) {
    fail(place, "its {} elements run past the end of its buffer view", elements.count);
  }
  std::vector<float> numbers;
  numbers.reserve(elements.count * elements.width);
  for (std::size_t i = 0; i < elements.count; ++i) {
    BinaryReader element(bytes.substr(elements.start + i * stride), place);
    for (std::size_t k = 0; k < elements.width; ++k) {
      const double number = kind->read(element);
      if (!(std::abs(number) < largest_gltf_number)) fail(place, "element {} is {}", i, number);
      numbers.push_back(static_cast<float>(
          elements.normalised ? std::max(number / kind->largest, -1.0) : number));
    }
  }
  return numbers;
}

}  // namespace

std::size_t gltf_index(const JsonNode& index, std::size_t count, std::string_view list) {
  const std::size_t number = index.integer(0);
  if (number >= count) {
    fail(index.place(), "there are {} {}, so none is number {}", count, list, number);
  }
  return number;
}

float gltf_number(const JsonNode& node) {
  if (std::abs(node.number()) >= largest_gltf_number) node.expected("a number below a billion");
  return static_cast<float>(node.number());
}

std::vector<float> gltf_numbers(const JsonNode& list, std::size_t count) {
  const std::vector<JsonNode> items = list.items();
  if (items.size() != count) list.expected(fmt::format("{} numbers", count));
  std::vector<float> numbers(count);
  std::ranges::transform(items, numbers.begin(), gltf_number);
  return numbers;
}

GltfFile::GltfFile(const std::filesystem::path& path)
    : folder_(path.parent_path()), place_(path.string()) {
  const std::string bytes = read_file(path);
  const auto [text, binary] = chunks_of(bytes, place_);
  json_ = parse_json(text, place_);
  const JsonNode root(json_, place_);
  const JsonNode version = root.at("asset").at("version");
  if (!version.text().starts_with("2.")) version.expected("glTF 2.0");
  for (const JsonNode& name : root.items("extensionsRequired")) check_extension(name);
  // tinygltf follows no index, and takes a value of the wrong type as one that was left out.
  check_indices(root);
  check_types(root);
  check_views(root);
  materials_ = root.items("materials");
  images_ = root.items("images");
  for (const JsonNode& buffer : root.items("buffers")) {
    buffers_.push_back(read_buffer(buffer, binary, folder_));
  }
  model_ = parse_gltf_model(root);
}

std::string GltfFile::place(std::string_view list, std::size_t index) const {
  return fmt::format("{}: {}[{}]", place_, list, index);
}

std::string_view GltfFile::view(int index) const {
  const tinygltf::BufferView& view = model_.bufferViews[index];
  return std::string_view(buffers_[view.buffer]).substr(view.byteOffset, view.byteLength);
}

std::string GltfFile::image(int index) const {
  const auto stored = images_[index].find("bufferView");
  return stored ? std::string(view(stored->integer(0)))
                : read_uri(images_[index].at("uri"), folder_);
}

VertexValues GltfFile::values(int accessor, std::size_t count, std::size_t least,
                              std::size_t most) const {
  const tinygltf::Accessor& stored = model_.accessors[accessor];
  const std::string at = place("accessors", accessor);
  const std::size_t width = tinygltf::GetNumComponentsInType(stored.type);
  if (stored.count != count)
    fail(at, "it has {} elements where {} are needed", stored.count, count);
  if (width < least || width > most) {
    fail(at, "its elements have {} numbers where {} are needed", width,
         std::clamp(width, least, most));
  }
  const auto read = [&](int in_view, std::size_t start, std::size_t elements) {
    return read_elements(
        *this, {in_view, start, stored.componentType, elements, width, stored.normalized}, at);
  };
  VertexValues values{width, stored.bufferView < 0
                                 ? std::vector<float>(count * width)
                                 : read(stored.bufferView, stored.byteOffset, count)};
  if (!stored.sparse.isSparse) return values;

  const auto& [changes, is_sparse, indices, changed] = stored.sparse;
  if (std::cmp_greater(changes, count)) fail(at, "it changes {} of {} elements", changes, count);
  const std::vector<float> numbers = read(changed.bufferView, changed.byteOffset, changes);
  const StoredElements places{indices.bufferView, static_cast<std::size_t>(indices.byteOffset),
                              indices.componentType, static_cast<std::size_t>(changes)};
  for (const float* from = numbers.data(); const float index : read_elements(*this, places, at)) {
    if (index < 0 || index >= static_cast<float>(count)) fail(at, "there is no element {}", index);
    std::copy_n(from, width, &values.numbers[static_cast<std::size_t>(index) * width]);
    from += width;
  }
  return values;
}

}  // namespace tilewright
