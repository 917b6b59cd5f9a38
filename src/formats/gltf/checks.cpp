#include "formats/gltf/checks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// Besides these, those that only change how a material looks are passed on to the output.
constexpr std::array known_extensions{"EXT_mesh_gpu_instancing", "EXT_texture_webp",
                                      "KHR_lights_punctual",     "KHR_mesh_quantization",
                                      "KHR_node_visibility",     "KHR_texture_transform"};

/// Where indices stand, and the lists that they number.
constexpr auto index_paths = std::to_array<std::pair<const char*, const char*>>({
    {"scene", "scenes"},
    {"scenes [] nodes []", "nodes"},
    {"nodes [] children []", "nodes"},
    {"nodes [] mesh", "meshes"},
    {"nodes [] skin", "skins"},
    {"nodes [] extensions EXT_mesh_gpu_instancing attributes *", "accessors"},
    {"skins [] joints []", "nodes"},
    {"skins [] inverseBindMatrices", "accessors"},
    {"meshes [] primitives [] attributes *", "accessors"},
    {"meshes [] primitives [] targets [] *", "accessors"},
    {"meshes [] primitives [] indices", "accessors"},
    {"meshes [] primitives [] material", "materials"},
    {"accessors [] bufferView", "bufferViews"},
    {"accessors [] sparse indices bufferView", "bufferViews"},
    {"accessors [] sparse values bufferView", "bufferViews"},
    {"bufferViews [] buffer", "buffers"},
    {"images [] bufferView", "bufferViews"},
    {"textures [] sampler", "samplers"},
    {"textures [] source", "images"},
    {"textures [] extensions EXT_texture_webp source", "images"},
});

/// Where whole numbers stand, and the least of each.
constexpr auto count_paths = std::to_array<std::pair<const char*, int>>({
    {"accessors [] count", 1},
    {"accessors [] byteOffset", 0},
    {"accessors [] sparse count", 1},
    {"accessors [] sparse indices byteOffset", 0},
    {"accessors [] sparse values byteOffset", 0},
    {"bufferViews [] byteStride", 0},
    {"buffers [] byteLength", 1},
    {"samplers [] magFilter", 0},
    {"samplers [] minFilter", 0},
    {"samplers [] wrapS", 0},
    {"samplers [] wrapT", 0},
});

constexpr auto vector_paths = std::to_array<std::pair<const char*, std::size_t>>({
    {"nodes [] matrix", 16},
    {"nodes [] translation", 3},
    {"nodes [] rotation", 4},
    {"nodes [] scale", 3},
});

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

std::vector<JsonNode> items_under(const JsonNode& root, std::string_view key) {
  const auto list = root.find(key);
  return list ? list->items() : std::vector<JsonNode>{};
}

void check_extension(const JsonNode& required) {
  const std::string& name = required.text();
  if (name.starts_with("KHR_materials_") || std::ranges::count(known_extensions, name) > 0) return;
  fail(required.place(), "{} is not supported; export the model without it", excerpt(name));
}

void check_views(const JsonNode& root) {
  const std::vector<JsonNode> buffers = items_under(root, "buffers");
  std::uint64_t bytes = 0;
  for (const JsonNode& buffer : buffers) bytes += buffer.at("byteLength").integer(1);
  if (bytes > limits::file_bytes) {
    fail(root.place(), "its buffers are past the limit of {} MiB", limits::file_bytes >> 20);
  }
  for (const JsonNode& view : items_under(root, "bufferViews")) {
    const auto start = view.find("byteOffset");
    const std::int64_t end =
        std::int64_t{start ? start->integer(0) : 0} + view.at("byteLength").integer(1);
    const int size = buffers[view.at("buffer").integer(0)].at("byteLength").integer(1);
    if (end <= size) continue;
    fail(view.place(), "it ends at byte {}, but its buffer is cut short at {}", end, size);
  }
}

}  // namespace

void check_gltf(const JsonNode& root) {
  const JsonNode version = root.at("asset").at("version");
  if (!version.text().starts_with("2.")) version.expected("glTF 2.0");
  visit_path(root, "extensionsRequired []", check_extension);
  for (const auto& rule : index_paths) {
    const std::size_t count = items_under(root, rule.second).size();
    visit_path(root, rule.first,
               [&](const JsonNode& node) { gltf_index(node, count, rule.second); });
  }
  for (const auto& rule : count_paths) {
    visit_path(root, rule.first, [&](const JsonNode& node) { return node.integer(rule.second); });
  }
  for (const auto& rule : vector_paths) {
    visit_path(root, rule.first, [&](const JsonNode& node) { gltf_numbers(node, rule.second); });
  }
  visit_path(root, "nodes [] weights []", gltf_number);
  visit_path(root, "meshes [] weights []", gltf_number);
  visit_path(root, "nodes [] name", &JsonNode::text);
  visit_path(root, "buffers [] uri", &JsonNode::text);
  visit_path(root, "accessors [] normalized", &JsonNode::boolean);
  visit_path(root, "nodes [] extensions KHR_node_visibility visible", &JsonNode::boolean);
  visit_path(root, "meshes [] primitives [] mode",
             [](const JsonNode& mode) { return mode.integer(0, 6); });
  visit_path(root, "meshes [] primitives []",
             [](const JsonNode& primitive) { return primitive.at("attributes"); });
  check_views(root);
}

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

}  // namespace tilewright
