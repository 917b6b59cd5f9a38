#include "formats/tiled/document.hpp"

#include "base/fail.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/project.hpp"
#include "json/json_node.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

bool is_json(const fs::path& path) {
  return has_extension(path, {".tmj", ".tsj", ".tj", ".json"});
}

/// The attribute in which this element names another file, if any.
std::string_view path_key(const TiledElement& element) {
  if (element.kind == "tileset" || element.kind == "image") return "source";
  if (element.kind == "object") return "template";
  if (element.kind == "export") return "target";
  return element.is_property() && element.text("type") == "file" ? "value" : "";
}

template <typename Change>
void change_paths(TiledElement& root, Change change) {
  for_each_element(root, [&](TiledElement& element) {
    const std::string_view key = path_key(element);
    std::string name = element.text(key);
    if (name.empty() || name.find("://") != std::string::npos) return;
    std::ranges::replace(name, '\\', '/');
    element.set(key, change(fs::path(name)));
  });
}

}  // namespace

bool is_tiled_file(const fs::path& path) {
  if (has_extension(path, {".tmx", ".tmj", ".tsx", ".tsj", ".world"})) return true;
  if (!has_extension(path, {".json", ".xml"}) || !is_plain_file(path)) return false;
  const std::string bytes = read_file(path);
  if (bytes.find("tilewidth") == std::string::npos) return false;
  if (extension_of(path) == ".xml") return bytes.find("<tileset") != std::string::npos;
  const std::string file = path.string();
  const Json json = parse_json(bytes, file);
  return JsonNode(json, file).find("tilewidth").has_value();
}

bool is_tiled_world(const fs::path& path) {
  return extension_of(path) == ".world";
}

TiledElement read_tiled_file(const fs::path& path, std::uint64_t most_cells) {
  if (is_tiled_world(path)) {
    fail(path.string(), "a world serves only as a sample; name one of its maps or tile sets here");
  }
  TiledElement root = is_json(path) ? read_tiled_json(path) : read_tiled_xml(path);
  if (root.kind != "map" && root.kind != "tileset" && root.kind != "template") {
    fail(root.place, "expected a Tiled map or tile set, not '{}'", excerpt(root.kind));
  }
  if (is_json(path) && uses_classes(root)) TiledProject::of(path).declare_members(root);
  change_paths(root, [&](const fs::path& name) {
    return spelt_on_disk(path.parent_path() / name).string();
  });
  decode_layers(root, most_cells);
  return root;
}

void write_tiled_file(TiledElement map, const fs::path& path, const Sink& sink) {
  change_paths(map, [&](const fs::path& file) { return path_from(path, file); });
  is_json(path) ? write_tiled_json(map, sink) : write_tiled_xml(map, sink);
}

std::string path_from(const fs::path& from, const fs::path& file) {
  // Links among the folders are followed, as ".." would follow them. The file keeps its own name.
  const auto folder = [](const fs::path& path) {
    const fs::path parent = fs::absolute(path).parent_path();
    std::error_code error;
    const fs::path real = fs::weakly_canonical(parent, error);
    return error ? parent.lexically_normal() : real;
  };
  return (folder(file) / file.filename()).lexically_proximate(folder(from)).generic_string();
}

}  // namespace tilewright
