#include "formats/tiled/project.hpp"

#include <algorithm>
#include <set>

#include "base/fail.hpp"
#include "formats/tiled/document.hpp"
#include "json/json_node.hpp"

namespace tilewright {
namespace {

bool is_project_file(const fs::path& path) {
  return extension_of(path) == ".tiled-project" && is_plain_file(path);
}

bool say_the_same(const TiledElement& one, const TiledElement& other) {
  return one.attributes == other.attributes &&
         std::ranges::equal(one.children, other.children, say_the_same);
}

TiledElement class_of_json(const JsonNode& type) {
  TiledElement element{.kind = "class", .place = type.place()};
  element.set("name", type.at("name").text());
  // Before Tiled 1.9, a class was only for properties.
  if (!type.find("useAs")) element.set("property", 1);
  for (const JsonNode& use : type.items("useAs")) element.set(use.text(), 1);
  for (const JsonNode& node : type.at("members").items()) {
    TiledElement member = tiled_element_of(node, "property");
    if (member.has("propertyType")) member.set("propertytype", member.text("propertyType"));
    element.make("properties").children.push_back(std::move(member));
  }
  return element;
}

/// A list of properties, and what their names start with.
struct Members {
  std::string prefix;
  const TiledElement* properties = nullptr;
};

}  // namespace

TiledProject TiledProject::of(const fs::path& document) {
  TiledProject project;
  for (fs::path folder = fs::absolute(document).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    const std::vector<fs::path> files = files_in(folder, is_project_file);
    for (const fs::path& file : files) project.read(file);
    if (!files.empty()) break;
  }
  return project;
}

void TiledProject::read(const fs::path& file) {
  const std::string place = file.string();
  const Json json = parse_json(read_file(file), place);
  const JsonNode root(json, place);
  for (const JsonNode& type : root.items("propertyTypes")) {
    if (type.find("members")) classes_.push_back(class_of_json(type));
  }
  if (const auto name = root.find("objectTypesFile")) {
    const fs::path types = file.parent_path() / name->text();
    if (is_plain_file(types)) read_object_types(types);
  }
}

/// Where Tiled kept the classes of tiles before version 1.9.
void TiledProject::read_object_types(const fs::path& file) {
  std::vector<TiledElement> types;
  if (extension_of(file) == ".json") {
    const std::string place = file.string();
    const Json json = parse_json(read_file(file), place);
    for (const JsonNode& type : JsonNode(json, place).items())
      types.push_back(tiled_element_of(type, "class"));
  } else {
    types = read_tiled_xml(file).children;
    for (TiledElement& type : types) {
      std::vector<TiledElement> properties = std::exchange(type.children, {});
      for (TiledElement& property : properties) property.set("value", property.text("default"));
      type.make("properties").children = std::move(properties);
    }
  }
  for (TiledElement& type : types) classes_.emplace_back(std::move(type)).set("tile", 1);
}

const TiledElement& TiledProject::members(const std::string& name, const char* use) const {
  static const TiledElement none;
  const TiledElement* found = &none;
  for (const TiledElement& type : classes_) {
    if (type.text("name") != name || !type.has(use)) continue;
    if (found->exists() && !say_the_same(found->child("properties"), type.child("properties"))) {
      fail(type.place, "the class '{}' has other members at {}; keep one project in this folder",
           name, found->place);
    }
    found = &type;
  }
  return found->child("properties");
}

void TiledProject::declare_members(TiledElement& document) const {
  for_each_element(document, [&](TiledElement& property) {
    if (property.text("type") != "class" || !property.child("properties").exists()) return;
    for (const TiledElement& declared :
         members(property.text("propertytype"), "property").children) {
      for (TiledElement& member : property.make("properties").children) {
        if (member.text("name") != declared.text("name")) continue;
        member.set("type", declared.text("type", "string"));
        if (declared.has("propertytype")) member.set("propertytype", declared.text("propertytype"));
      }
    }
  });
}

std::vector<std::string> TiledProject::true_properties(const TiledElement& tile) const {
  // Classes may hold each other, and would then be followed for ever.
  constexpr std::size_t most_lists = 4096;
  // The first to name a property decides it, so what is set goes before any class's defaults.
  std::vector<Members> lists{{"", &tile.child("properties")},
                             {"", &members(class_of_tile(tile), "tile")}};
  std::set<std::string> decided;
  std::vector<std::string> names;
  for (std::size_t next = 0; next < lists.size(); ++next) {
    if (next == most_lists)
      fail(tile.place, "the classes within this tile's are past the limit of {}", next);
    const Members list = lists[next];
    for (const TiledElement& property : list.properties->children) {
      const std::string name = list.prefix + property.text("name");
      const std::string type = property.text("type");
      if (type == "class") {
        lists.insert(lists.begin() + static_cast<std::ptrdiff_t>(next) + 1,
                     {name + '.', &property.child("properties")});
        lists.push_back({name + '.', &members(property.text("propertytype"), "property")});
      } else if (decided.insert(name).second && type == "bool" && property.flag("value", false)) {
        names.push_back(name);
      }
    }
  }
  return names;
}

std::string class_of_tile(const TiledElement& tile) {
  // Tiled 1.9 alone calls it "class".
  return tile.text("type", tile.text("class"));
}

bool uses_classes(const TiledElement& document) {
  bool found = false;
  for_each_element(document, [&](const TiledElement& element) {
    found = found || element.text("type") == "class" ||
            (element.kind == "tile" && !class_of_tile(element).empty());
  });
  return found;
}

}  // namespace tilewright
