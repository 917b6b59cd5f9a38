// TMX and TSX, whose shape the tree already has.

#include <pugixml.hpp>
#include <sstream>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/io/xml.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/layer_data.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

std::string checked_utf8(std::string text, const TiledElement& element) {
  if (!is_utf8(text)) fail(element.place, "the text of <{}> is not UTF-8", element.kind);
  return text;
}

/// The oldest encoding has an element for each tile.
Gid gid_of_tile(const XmlElement& tile) {
  const std::optional<Gid> gid = parse_integer<Gid>(tile.text("gid").value_or("0"));
  if (!gid) tile.expected("gid", "a tile's id");
  return *gid;
}

/// Before Tiled 0.15, an image layer gave its offset as its position.
void take_position_as_offset(TiledElement& layer) {
  if (layer.has("offsetx") || layer.has("offsety")) return;
  for (auto& [key, value] : layer.attributes) {
    if (key == "x" || key == "y") key.insert(0, "offset");
  }
}

TiledElement tree_of(const XmlElement& xml, int depth) {
  TiledElement element{.kind = std::string(xml.name()), .place = xml.place()};
  if (depth > limits::nesting) {
    fail(element.place, "the nesting is past the limit of {} levels", limits::nesting);
  }
  for (const pugi::xml_attribute attribute : xml.node().attributes()) {
    element.attributes.emplace_back(checked_utf8(attribute.name(), element),
                                    checked_utf8(attribute.value(), element));
  }
  // A comment splits the text round it.
  for (const pugi::xml_node part : xml.node().children()) element.content += part.value();
  element.content = checked_utf8(std::move(element.content), element);
  if (element.kind == "property" && !element.content.empty()) {
    element.set("value", std::exchange(element.content, {}));
  }
  if (element.kind == "imagelayer") take_position_as_offset(element);
  const bool holds_tiles = element.kind == "data" || element.kind == "chunk";
  for (const XmlElement& child : xml.children()) {
    if (holds_tiles && child.name() == "tile") {
      element.gids.push_back(gid_of_tile(child));
    } else {
      element.children.push_back(tree_of(child, depth + 1));
    }
  }
  return element;
}

const char* fit_for_xml(const std::string& text, const TiledElement& element) {
  const auto is_control = [](unsigned char c) {
    return c < ' ' && c != '\t' && c != '\n' && c != '\r';
  };
  if (std::ranges::any_of(text, is_control)) {
    fail(element.place, "XML cannot hold the control character in '{}'; write a .tmj",
         excerpt(text));
  }
  return text.c_str();
}

pugi::xml_node append_bare(pugi::xml_node parent, const TiledElement& element) {
  pugi::xml_node node = parent.append_child(element.kind.c_str());
  for (const auto& [key, value] : element.attributes) {
    node.append_attribute(key.c_str()) = fit_for_xml(value, element);
  }
  return node;
}

void append_data(pugi::xml_node parent, const TiledElement& data, const TiledElement& layer) {
  const auto fill = [&](pugi::xml_node node, const TiledElement& part, const TiledElement& box) {
    node.text() = fmt::format("\n{}\n", encode_gids(data, part, box.size("width"))).c_str();
  };
  pugi::xml_node node = append_bare(parent, data);
  if (!node.attribute("encoding")) node.append_attribute("encoding") = "csv";
  if (!data.gids.empty()) fill(node, data, layer);
  for (const TiledElement& chunk : data.children) fill(append_bare(node, chunk), chunk, chunk);
}

void append_tree(pugi::xml_node parent, const TiledElement& element) {
  const pugi::xml_node node = append_bare(parent, element);
  if (!element.content.empty()) node.text() = fit_for_xml(element.content, element);
  for (const TiledElement& child : element.children) {
    if (element.kind == "layer" && child.kind == "data") {
      append_data(node, child, element);
    } else {
      append_tree(node, child);
    }
  }
}

}  // namespace

TiledElement read_tiled_xml(const fs::path& path) {
  const XmlFile file(path);
  return tree_of(file.root(), 1);
}

void write_tiled_xml(const TiledElement& map, const Sink& sink) {
  pugi::xml_document document;
  append_tree(document, map);
  std::ostringstream text;
  text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
  if (!text) throw std::bad_alloc();
  sink(text.view());
}

}  // namespace tilewright
