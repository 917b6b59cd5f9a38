#include "formats/gltf/file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

#include "formats/gltf/checks.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/files.hpp"
#include "formats/tiled/packing.hpp"
#include "json/json_text.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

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

/// What tinygltf is given. It would refuse a file for a flaw in a camera or an animation, and pass
/// over an index that is written as 1.0.
std::string parts_to_load(const JsonNode& root) {
  JsonText parts = JsonText::object();
  for (const char* key : {"scene", "scenes", "nodes", "skins", "meshes", "accessors", "bufferViews",
                          "buffers", "textures", "samplers", "images"}) {
    if (const auto part = root.find(key)) parts.set(key, JsonText::of(part->json()));
  }
  parts.set("asset", JsonText::raw(R"({"version":"2.0"})"));
  return parts.line();
}

/// tinygltf's own takes a plus for a space.
std::string unescaped(std::string_view uri) {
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

/// Keeps the bytes of a data URI, and decodes no picture.
bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
                int size, void* /*user*/) {
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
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

}  // namespace

GltfFile::GltfFile(const std::filesystem::path& path)
    : folder_(path.parent_path()), place_(path.string()) {
  const std::string bytes = read_file(path);
  const auto [text, binary] = chunks_of(bytes, place_);
  json_ = parse_json(text, place_);
  const JsonNode root(json_, place_);
  check_gltf(root);
  if (const auto list = root.find("materials")) materials_ = list->items();
  if (const auto list = root.find("buffers")) buffers_ = list->items();
  load(parts_to_load(root), binary);
}

void GltfFile::load(const std::string& json, std::string_view binary) {
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_image, nullptr);
  // The only file that it asks for is that of the buffer which it has come to.
  const auto read_buffer = [](std::vector<unsigned char>* data, std::string* /*error*/,
                              const std::string& /*name*/, void* self) {
    const auto& file = *static_cast<const GltfFile*>(self);
    const std::string bytes = file.buffer(file.model_.buffers.size());
    data->assign(bytes.begin(), bytes.end());
    return true;
  };
  loader.SetFsCallbacks({.FileExists = [](const std::string&, void*) { return true; },
                         .ExpandFilePath = [](const std::string& name, void*) { return name; },
                         .ReadWholeFile = read_buffer,
                         .user_data = this});
  const std::string glb = bytes_of([&](const Sink& sink) { pack_glb(json, binary, sink); });
  std::string error;
  std::string warning;
  if (!loader.LoadBinaryFromMemory(&model_, &error, &warning,
                                   reinterpret_cast<const unsigned char*>(glb.data()),
                                   static_cast<unsigned>(glb.size()))) {
    // It quotes a data URI whole.
    std::string_view cause = std::string_view(error).substr(0, error.find(" : data:"));
    fail(place_, "this is not valid glTF: {}", take_line(cause));
  }
}

std::string GltfFile::place(std::string_view list, std::size_t index) const {
  return fmt::format("{}: {}[{}]", place_, list, index);
}

std::string GltfFile::fetch(std::string_view uri, std::string_view place) const {
  if (uri.starts_with("data:")) return decode_base64(uri.substr(uri.find(',') + 1), place);
  if (uri.find("://") != std::string_view::npos) {
    fail(place, "expected a file beside the model, not '{}'", excerpt(uri));
  }
  try {
    return read_file(folder_ / unescaped(uri));
  } catch (const InputError& error) {
    fail(place, "{}", error.what());
  }
}

std::string GltfFile::buffer(std::size_t index) const {
  const JsonNode uri = buffers_[index].at("uri");
  std::string bytes = fetch(uri.text(), uri.place());
  const std::size_t length = buffers_[index].at("byteLength").integer(1);
  if (bytes.size() < length) {
    fail(uri.place(), "{} is cut short at byte {} of {}", excerpt(uri.text()), bytes.size(),
         length);
  }
  bytes.resize(length);
  return bytes;
}

std::string_view GltfFile::view(int index) const {
  const tinygltf::BufferView& view = model_.bufferViews[index];
  const auto* data = reinterpret_cast<const char*>(model_.buffers[view.buffer].data.data());
  return {data + view.byteOffset, view.byteLength};
}

std::string GltfFile::image(int index) const {
  const tinygltf::Image& image = model_.images[index];
  if (image.bufferView >= 0) return std::string(view(image.bufferView));
  if (!image.image.empty()) return {image.image.begin(), image.image.end()};
  return fetch(image.uri, place("images", index) + ".uri");
}

std::vector<float> GltfFile::read(const Elements& elements, std::string_view place) const {
  const auto* const kind = std::ranges::find(component_types, elements.type, &ComponentType::code);
  if (kind == component_types.end()) fail(place, "{} is no type of component", elements.type);
  const std::string_view bytes = view(elements.view);
  const std::uint64_t size = elements.width * kind->bytes;
  const std::uint64_t stated = model_.bufferViews[elements.view].byteStride;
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
  const auto read_values = [&](int view, std::size_t start, std::size_t elements) {
    return read({view, start, stored.componentType, elements, width, stored.normalized}, at);
  };
  VertexValues values{width, stored.bufferView < 0
                                 ? std::vector<float>(count * width)
                                 : read_values(stored.bufferView, stored.byteOffset, count)};
  if (!stored.sparse.isSparse) return values;
  const auto& [changes, is_sparse, indices, changed] = stored.sparse;
  if (std::cmp_greater(changes, count)) fail(at, "it changes {} of {} elements", changes, count);
  const std::vector<float> numbers = read_values(changed.bufferView, changed.byteOffset, changes);
  const float* from = numbers.data();
  for (const float index : read({indices.bufferView, static_cast<std::size_t>(indices.byteOffset),
                                 indices.componentType, static_cast<std::size_t>(changes)},
                                at)) {
    if (index < 0 || index >= static_cast<float>(count)) fail(at, "there is no element {}", index);
    std::copy_n(from, width, &values.numbers[static_cast<std::size_t>(index) * width]);
    from += width;
  }
  return values;
}

}  // namespace tilewright
