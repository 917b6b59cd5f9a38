// TMJ and TSJ, to the tree and back. The tables say where Tiled's JSON has another shape than its
// XML, and both directions go by them.
#include <cmath>

#include "base/fail.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/layer_data.hpp"
#include "json/json_node.hpp"
#include "json/json_text.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// A list under `key` stands for `item` elements, inside a `wrapper` element if one is named.
struct ListForm {
  std::string_view key;
  std::string_view wrapper;
  std::string_view item;
};

/// In the order that XML needs. The layers come after them all.
constexpr std::array<ListForm, 9> list_forms{{
    {"properties", "properties", "property"},
    {"tilesets", "", "tileset"},
    {"terrains", "terraintypes", "terrain"},
    {"tiles", "", "tile"},
    {"animation", "animation", "frame"},
    {"wangsets", "wangsets", "wangset"},
    {"colors", "", "wangcolor"},
    {"wangtiles", "", "wangtile"},
    {"objects", "", "object"},
}};

/// The keys of a tile set, a tile or an image layer, and the attributes of its "image" element.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> image_keys{{
    {"image", "source"},
    {"imagewidth", "width"},
    {"imageheight", "height"},
    {"transparentcolor", "trans"},
}};

/// A key that is true in JSON, and an empty element in XML.
constexpr bool is_mark(std::string_view name) {
  return name == "ellipse" || name == "point" || name == "capsule";
}

/// A list of points in JSON, and an element with the attribute "points" in XML.
constexpr bool is_outline(std::string_view name) {
  return name == "polygon" || name == "polyline";
}

/// A list of numbers in JSON, and an attribute with commas in XML, where -1 is left blank.
constexpr bool is_number_list(std::string_view name) {
  return name == "wangid" || name == "terrain";
}

/// Those that are true or false in JSON, and 1 or 0 in XML.
constexpr auto flag_keys = std::to_array<std::string_view>(
    {"infinite", "visible", "locked", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate",
     "preferuntransformed", "wrap", "bold", "italic", "underline", "strikeout", "kerning"});

/// Those that stay text even if they spell a number.
constexpr auto text_keys =
    std::to_array<std::string_view>({"name", "type", "class", "propertytype", "version",
                                     "tiledversion", "source", "template", "fontfamily"});

// Reading.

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

std::string point_text(const JsonNode& point) {
  return fmt::format("{},{}", point.at("x").number(), point.at("y").number());
}

std::string number_or_blank(const JsonNode& number) {
  return number.integer(-1) < 0 ? "" : std::to_string(number.integer(0));
}

std::string joined_items(const JsonNode& list, char separator,
                         std::string (*text_of)(const JsonNode&)) {
  std::string text;
  for (const JsonNode& item : list.items()) text += separator + text_of(item);
  return text.erase(0, 1);
}

void read_key(const std::string& key, const JsonNode& value, TiledElement& element) {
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
    element.make(key).set("points", joined_items(value, ' ', point_text));
  } else if (is_number_list(key)) {
    element.set(key, joined_items(value, ',', number_or_blank));
  } else if (value.is<Json::Object>()) {
    element.children.push_back(tiled_element_of(value, key));
  } else if (!value.is<Json::List>()) {
    element.set(key, scalar_text(value));
  }
}

void read_list(const JsonNode& list, const ListForm& form, TiledElement& element) {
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
void read_old_tile_properties(const JsonNode& node, TiledElement& set) {
  const std::optional<JsonNode> types = node.find("tilepropertytypes");
  for (const auto& member : node.members("tileproperties")) {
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

// Writing.

JsonText json_of(const TiledElement& element);

JsonText number_or_text(std::string_view text) {
  const std::optional<double> number = parse_number(trimmed(text));
  return number ? JsonText(*number) : text;
}

JsonText json_of_attribute(const TiledElement& element, const std::string& key) {
  const std::string text = element.text(key);
  if (std::ranges::count(flag_keys, key) > 0) return element.flag(key, false);
  if (std::ranges::count(text_keys, key) > 0) return text;
  if (!is_number_list(key)) return number_or_text(text);
  return JsonText::list(split_at(text, ','), [](std::string_view part) {
    return number_or_text(part.empty() ? "-1" : part);
  });
}

JsonText json_of_value(const TiledElement& property) {
  const std::string type = property.text("type");
  if (type == "bool") return property.flag("value", false);
  if (type == "int" || type == "float" || type == "object") {
    return number_or_text(property.text("value", "0"));
  }
  if (type != "class" && type != "list") return property.text("value");
  JsonText value = type == "list" ? JsonText::list() : JsonText::object();
  for (const TiledElement* item : property.all("item")) value.add(json_of(*item));
  for (const TiledElement& member : property.child("properties").children) {
    value.set(member.text("name"), json_of_value(member));
  }
  return value;
}

JsonText json_of_outline(const TiledElement& outline) {
  JsonText list = JsonText::list();
  const std::string points = outline.text("points");
  for (std::string_view rest = points; !trimmed(rest).empty();) {
    const std::vector<std::string_view> both = split_at(take_word(rest), ',');
    if (both.size() != 2) outline.expected("points", "pairs such as 0,0 16,8");
    list.add(JsonText::object({{"x", number_or_text(both[0])}, {"y", number_or_text(both[1])}}));
  }
  return list;
}

void add_image(const TiledElement& image, JsonText& json) {
  if (image.child("data").exists()) {
    fail(image.place, "Tiled's JSON cannot hold an embedded picture; write a .tmx");
  }
  for (const auto& [key, attribute] : image_keys) {
    if (!image.has(attribute)) continue;
    const std::string text = image.text(attribute);
    json.set(key, attribute == "trans" && text[0] != '#'
                      ? '#' + text
                      : json_of_attribute(image, std::string(attribute)));
  }
}

void add_data(const TiledElement& layer, JsonText& json) {
  const TiledElement& data = layer.child("data");
  const auto tiles = [&](const TiledElement& part, const TiledElement& box) {
    const std::string text = encode_gids(data, part, box.size("width"));
    return JsonText::raw(is_base64(data) ? '"' + text + '"' : "[\n" + text + "]");
  };
  for (const auto& [key, value] : data.attributes) json.set(key, value);
  if (!data.gids.empty()) {
    json.set("data", tiles(data, layer));
    return;
  }
  json.set("startx", data.child("chunk").integer("x", 0));
  json.set("starty", data.child("chunk").integer("y", 0));
  json.set("chunks", JsonText::list(data.children, [&](const TiledElement& chunk) {
             return json_of(chunk).set("data", tiles(chunk, chunk));
           }));
}

/// XML leaves out what has its default, but readers of JSON expect it.
void add_defaults(const TiledElement& element, JsonText& json) {
  const auto add = [&](JsonText::Members defaults) {
    for (const auto& [key, value] : defaults) {
      if (!json.has(key)) json.set(key, value);
    }
  };
  const std::string& kind = element.kind;
  const JsonText none = JsonText::list();
  if (element.is_layer() || kind == "map") json.set("type", kind == "layer" ? "tilelayer" : kind);
  // An instance of a template takes from it whatever it leaves out.
  const bool is_object = kind == "object" && !element.has("template");
  if (element.is_layer() || is_object) add({{"name", ""}, {"visible", true}, {"x", 0}, {"y", 0}});
  if (is_object) add({{"width", 0}, {"height", 0}, {"rotation", 0}});
  if (element.is_layer()) add({{"opacity", 1}});
  if (kind == "tileset" && !element.has("source")) add({{"margin", 0}, {"spacing", 0}});
  if (kind == "map") add({{"infinite", false}, {"tilesets", none}, {"layers", none}});
  if (kind == "group") add({{"layers", none}});
  if (kind == "objectgroup") add({{"objects", none}});
  if (kind == "imagelayer") add({{"image", ""}});
  if (kind == "wangcolor") add({{"probability", 1}});
  if (element.is_property()) add({{"type", "string"}});
}

void add_children(const TiledElement& element, JsonText& json) {
  JsonText layers = JsonText::list();
  for (const TiledElement& child : element.children) {
    const auto in_list = [&](const ListForm& form) {
      return child.kind == form.wrapper || child.kind == form.item;
    };
    if (child.is_layer() && element.kind != "tile") {
      layers.add(json_of(child));
    } else if (child.kind == "data") {
      add_data(element, json);
    } else if (child.kind == "image") {
      add_image(child, json);
    } else if (is_mark(child.kind)) {
      json.set(child.kind, true);
    } else if (is_outline(child.kind)) {
      json.set(child.kind, json_of_outline(child));
    } else if (std::ranges::none_of(list_forms, in_list)) {
      json.set(child.kind, json_of(child));
    }
  }
  for (const ListForm& form : list_forms) {
    JsonText list = JsonText::list();
    const TiledElement& parent = form.wrapper.empty() ? element : element.child(form.wrapper);
    for (const TiledElement* item : parent.all(form.item)) list.add(json_of(*item));
    json.set_if_any(form.key, std::move(list));
  }
  json.set_if_any("layers", std::move(layers));
}

JsonText json_of(const TiledElement& element) {
  JsonText json = JsonText::object();
  for (const auto& [key, text] : element.attributes) json.set(key, json_of_attribute(element, key));
  if (element.is_property()) {
    json.set("value", json_of_value(element));
  } else {
    add_children(element, json);
  }
  if (element.kind == "text") json.set("text", element.content);
  add_defaults(element, json);
  return json;
}

}  // namespace

TiledElement tiled_element_of(const JsonNode& node, std::string_view kind) {
  TiledElement element{.kind = std::string(kind), .place = node.place()};
  const bool type_is_kind = element.is_layer() || kind == "map" || kind == "tileset";
  for (const auto& [key, value] : node.members()) {
    const bool is_list = std::ranges::count(list_forms, key, &ListForm::key) > 0;
    const bool is_old = key.ends_with("propertytypes") || key == "tileproperties";
    if (is_list || is_old || value.is<std::nullptr_t>() || (key == "type" && type_is_kind))
      continue;
    if ((kind == "layer" || kind == "chunk") && read_data_key(key, value, element)) continue;
    read_key(key, value, element);
  }
  for (const ListForm& form : list_forms) {
    if (const auto list = node.find(form.key)) read_list(*list, form, element);
  }
  if (const auto types = node.find("propertytypes")) read_old_types(*types, element);
  read_old_tile_properties(node, element);
  for (const JsonNode& layer : node.items("layers")) {
    const JsonNode::Words types{"tilelayer", "objectgroup", "imagelayer", "group"};
    const std::size_t type = layer.at("type").one_of(types, "type of layer");
    element.children.push_back(tiled_element_of(layer, type == 0 ? "layer" : types[type]));
  }
  return element;
}

TiledElement read_tiled_json(const fs::path& path) {
  const std::string file = path.string();
  const Json json = parse_json(read_file(path), file);
  const JsonNode root(json, file);
  return tiled_element_of(root, root.find("layers") || root.find("tilesets") ? "map" : "tileset");
}

void write_tiled_json(const TiledElement& map, const Sink& sink) {
  sink(json_of(map).page());
}

}  // namespace tilewright
