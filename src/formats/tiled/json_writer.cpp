// The tree, to TMJ.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/json_form.hpp"
#include "formats/tiled/layer_data.hpp"
#include "json/json_text.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr auto flag_keys = std::to_array<std::string_view>(
    {"infinite", "visible", "locked", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate",
     "preferuntransformed", "wrap", "bold", "italic", "underline", "strikeout", "kerning"});

/// Those that stay text even if they spell a number.
constexpr auto text_keys =
    std::to_array<std::string_view>({"name", "type", "class", "propertytype", "version",
                                     "tiledversion", "source", "template", "fontfamily"});

JsonText json_of(const TiledElement& element);

JsonText number_or_text(std::string_view text) {
  const std::optional<double> number = parse_number(trimmed(text));
  return number ? JsonText(*number) : text;
}

JsonText json_of_attribute(const TiledElement& element, const std::string& key) {
  const std::string text = element.text(key);
  if (std::ranges::count(flag_keys, key) > 0) return element.flag(key, false);
  if (std::ranges::count(text_keys, key) > 0) return text;
  if (!tiled_json::is_number_list(key)) return number_or_text(text);
  JsonText list = JsonText::list();
  for (const std::string_view part : split_at(text, ',')) {
    list.add(number_or_text(part.empty() ? "-1" : part));
  }
  return list;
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
    list.add(
        JsonText::object().set("x", number_or_text(both[0])).set("y", number_or_text(both[1])));
  }
  return list;
}

void add_image(const TiledElement& image, JsonText& json) {
  if (image.child("data").exists()) {
    fail(image.place, "Tiled's JSON cannot hold an embedded picture; write a .tmx");
  }
  for (const auto& [key, attribute] : tiled_json::image_keys) {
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
  JsonText chunks = JsonText::list();
  for (const TiledElement& chunk : data.children) {
    chunks.add(json_of(chunk).set("data", tiles(chunk, chunk)));
  }
  for (const std::string axis : {"x", "y"}) {
    json.set("start" + axis, data.child("chunk").integer(axis, 0));
  }
  json.set("chunks", std::move(chunks));
}

/// XML leaves out what has its default, but readers of JSON expect it.
void add_defaults(const TiledElement& element, JsonText& json) {
  const auto add = [&](std::string_view key, std::string_view value) {
    if (!json.has(key)) json.set(key, JsonText::raw(std::string(value)));
  };
  const std::string& kind = element.kind;
  if (element.is_layer() || kind == "map") {
    json.set("type", kind == "layer" ? "tilelayer" : kind);
  }
  // An instance of a template takes from it whatever it leaves out.
  if (element.is_layer() || (kind == "object" && !element.has("template"))) {
    add("name", R"("")");
    add("visible", "true");
    for (const char* key : {"x", "y"}) add(key, "0");
    if (kind == "object") {
      for (const char* key : {"width", "height", "rotation"}) add(key, "0");
    } else {
      add("opacity", "1");
    }
  }
  if (kind == "tileset" && !element.has("source")) {
    for (const char* key : {"margin", "spacing"}) add(key, "0");
  }
  if (kind == "map") add("infinite", "false");
  if (kind == "map") add("tilesets", "[]");
  if (kind == "map" || kind == "group") add("layers", "[]");
  if (kind == "objectgroup") add("objects", "[]");
  if (kind == "imagelayer") add("image", R"("")");
  if (kind == "wangcolor") add("probability", "1");
  if (kind == "property" || kind == "item") add("type", R"("string")");
}

void add_children(const TiledElement& element, JsonText& json) {
  using namespace tiled_json;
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
    } else if (std::ranges::none_of(lists, in_list)) {
      json.set(child.kind, json_of(child));
    }
  }
  for (const ListForm& form : lists) {
    JsonText list = JsonText::list();
    const TiledElement& parent = form.wrapper.empty() ? element : element.child(form.wrapper);
    for (const TiledElement* item : parent.all(form.item)) list.add(json_of(*item));
    if (!list.empty()) json.set(form.key, std::move(list));
  }
  json.set_if_any("layers", std::move(layers));
}

JsonText json_of(const TiledElement& element) {
  JsonText json = JsonText::object();
  for (const auto& attribute : element.attributes) {
    json.set(attribute.first, json_of_attribute(element, attribute.first));
  }
  if (element.kind == "property" || element.kind == "item") {
    json.set("value", json_of_value(element));
  } else {
    add_children(element, json);
  }
  if (element.kind == "text") json.set("text", element.content);
  add_defaults(element, json);
  return json;
}

}  // namespace

void write_tiled_json(const TiledElement& map, const Sink& sink) {
  sink(json_of(map).page());
}

}  // namespace tilewright
