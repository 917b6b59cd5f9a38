// TMJ and TSJ, to the tree.
#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "formats/io/files.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/json_form.hpp"
#include "json/json_node.hpp"

namespace tilewright {
namespace {

std::string scalar_text(const JsonNode& node) {
  if (node.is<bool>()) return node.boolean() ? "1" : "0";
  return node.is<double>() ? fmt::format("{}", node.number()) : node.text();
}

/// A member of a class, whose type JSON leaves to be told from its value.
std::string type_of_value(const JsonNode& value) {
  if (value.is<bool>()) return "bool";
  if (value.is<double>()) return value.number() == std::trunc(value.number()) ? "int" : "float";
  if (value.is<Json::List>()) return "list";
  return value.is<Json::Object>() ? "class" : "string";
}

void read_value(const JsonNode& value, TiledElement& property);

void read_members(const JsonNode& object, TiledElement& owner) {
  for (const auto& [name, value] : object.members()) {
    TiledElement member{"property", {{"name", name}, {"type", type_of_value(value)}}};
    member.place = value.place();
    read_value(value, member);
    owner.make("properties").children.push_back(std::move(member));
  }
}

void read_value(const JsonNode& value, TiledElement& property) {
  if (value.is<Json::Object>()) {
    read_members(value, property);
  } else if (value.is<Json::List>()) {
    for (const JsonNode& item : value.items()) {
      property.children.push_back(tiled_element_of(item, "item"));
    }
  } else {
    property.set("value",
                 value.is<bool>() ? fmt::format("{}", value.boolean()) : scalar_text(value));
  }
}

void read_tiles_of(const JsonNode& node, TiledElement& part) {
  part.place = node.place();
  if (node.is<std::string>()) {
    part.content = node.text();
    return;
  }
  // A node for each of a million numbers would cost more than parsing them did.
  if (!node.is<Json::List>()) node.expected("a list of tiles' ids, or base64");
  for (const Json& item : std::get<Json::List>(node.json().value)) {
    const double* id = std::get_if<double>(&item.value);
    if (id == nullptr || *id < 0 || *id > std::numeric_limits<Gid>::max() ||
        *id != std::trunc(*id)) {
      node.items()[part.gids.size()].expected("a tile's id");
    }
    part.gids.push_back(static_cast<Gid>(*id));
  }
}

/// Whether the key is one that belongs to the "data" element of a layer.
bool read_data_key(const std::string& key, const JsonNode& value, TiledElement& layer) {
  if (key == "data") {
    read_tiles_of(value, layer.kind == "chunk" ? layer : layer.make("data"));
  } else if (key == "chunks") {
    for (const JsonNode& chunk : value.items()) {
      layer.make("data").children.push_back(tiled_element_of(chunk, "chunk"));
    }
  } else if (key == "encoding" || key == "compression") {
    if (!value.text().empty()) layer.make("data").set(key, value.text());
  } else {
    return key == "startx" || key == "starty";
  }
  return true;
}

std::string outline_text(const JsonNode& points) {
  std::string text;
  for (const JsonNode& point : points.items()) {
    text += fmt::format("{}{},{}", text.empty() ? "" : " ", point.at("x").number(),
                        point.at("y").number());
  }
  return text;
}

std::string number_list_text(const JsonNode& numbers) {
  std::string text;
  for (const JsonNode& item : numbers.items()) {
    text += item.integer(-1) < 0 ? "," : fmt::format(",{}", item.integer(0));
  }
  return text.erase(0, 1);
}

void read_key(const std::string& key, const JsonNode& value, TiledElement& element) {
  using namespace tiled_json;
  const auto* const image =
      std::ranges::find(image_keys, key, [](auto both) { return both.first; });
  if (image != image_keys.end()) {
    const std::string text = scalar_text(value);
    const std::size_t hash = key == "transparentcolor" && text.starts_with('#') ? 1 : 0;
    if (!text.empty()) element.make("image").set(image->second, text.substr(hash));
  } else if (key == "value") {
    read_value(value, element);
  } else if (key == "text" && element.kind == "text") {
    element.content = value.text();
  } else if (is_mark(key)) {
    if (value.boolean()) element.make(key);
  } else if (is_outline(key)) {
    element.make(key).set("points", outline_text(value));
  } else if (is_number_list(key)) {
    element.set(key, number_list_text(value));
  } else if (value.is<Json::Object>()) {
    element.children.push_back(tiled_element_of(value, key));
  } else if (!value.is<Json::List>()) {
    element.set(key, scalar_text(value));
  }
}

void read_list(const JsonNode& list, const tiled_json::ListForm& form, TiledElement& element) {
  // Before Tiled 1.2, properties were an object by name, and tiles an object by id.
  if (list.is<Json::Object>() && form.item == "property") return read_members(list, element);
  if (list.is<Json::Object>() && form.item == "tile") {
    for (const auto& [id, tile] : list.members()) {
      element.children.emplace_back(tiled_element_of(tile, "tile")).set("id", id);
    }
    return;
  }
  for (const JsonNode& item : list.items()) {
    TiledElement& parent = form.wrapper.empty() ? element : element.make(form.wrapper);
    parent.children.push_back(tiled_element_of(item, form.item));
  }
}

/// Before Tiled 1.2, the types of properties were an object beside theirs.
void read_old_types(const JsonNode& types, TiledElement& owner) {
  for (TiledElement& property : owner.make("properties").children) {
    if (const auto type = types.find(property.text("name"))) property.set("type", type->text());
  }
}

/// And the properties of tiles were their set's, by id.
void read_old_tile_properties(const JsonNode& by_id, const std::optional<JsonNode>& types,
                              TiledElement& set) {
  for (const auto& member : by_id.members()) {
    const std::string& id = member.first;
    auto tile = std::ranges::find_if(set.children, [&](const TiledElement& child) {
      return child.kind == "tile" && child.text("id") == id;
    });
    if (tile == set.children.end()) {
      tile = set.children.insert(
          tile, {.kind = "tile", .attributes = {{"id", id}}, .place = member.second.place()});
    }
    read_members(member.second, *tile);
    if (const auto own = types ? types->find(id) : std::nullopt) read_old_types(*own, *tile);
  }
}

}  // namespace

TiledElement tiled_element_of(const JsonNode& node, std::string_view kind) {
  TiledElement element{.kind = std::string(kind), .place = node.place()};
  const bool type_is_kind = element.is_layer() || kind == "map" || kind == "tileset";
  for (const auto& [key, value] : node.members()) {
    const bool is_list = std::ranges::count(tiled_json::lists, key, &tiled_json::ListForm::key) > 0;
    const bool is_old = key.ends_with("propertytypes") || key == "tileproperties";
    if (is_list || is_old || value.is<std::nullptr_t>() || (key == "type" && type_is_kind))
      continue;
    if ((kind == "layer" || kind == "chunk") && read_data_key(key, value, element)) continue;
    read_key(key, value, element);
  }
  for (const tiled_json::ListForm& form : tiled_json::lists) {
    if (const auto list = node.find(form.key)) read_list(*list, form, element);
  }
  if (const auto types = node.find("propertytypes")) read_old_types(*types, element);
  if (const auto by_id = node.find("tileproperties")) {
    read_old_tile_properties(*by_id, node.find("tilepropertytypes"), element);
  }
  if (const auto layers = node.find("layers")) {
    const JsonNode::Words types{"tilelayer", "objectgroup", "imagelayer", "group"};
    for (const JsonNode& layer : layers->items()) {
      const std::size_t type = layer.at("type").one_of(types, "type of layer");
      element.children.push_back(tiled_element_of(layer, type == 0 ? "layer" : types[type]));
    }
  }
  return element;
}

TiledElement read_tiled_json(const std::filesystem::path& path) {
  const std::string file = path.string();
  const Json json = parse_json(read_file(path), file);
  const JsonNode root(json, file);
  return tiled_element_of(root, root.find("layers") || root.find("tilesets") ? "map" : "tileset");
}

}  // namespace tilewright
