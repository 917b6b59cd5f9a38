// The recipe's "tiles".

#include "recipe/reader.hpp"

namespace tilewright {
namespace {

/// Of a tile or one of its parts: by side, or as a ring.
void read_sockets(const JsonNode& entry, auto& owner) {
  const std::optional<JsonNode> node = entry.find("sockets");
  if (!node) return;
  if (!node->is<Json::List>()) {
    for (const auto& [side, socket] : node->members()) owner.sockets[side] = socket.labels();
    return;
  }
  for (const JsonNode& socket : node->items()) owner.ring.push_back(socket.labels());
  if (owner.ring.empty()) node->expected("a socket for each side");
}

/// One ring of materials, or a lower and an upper one.
void read_corners(const JsonNode& node, TileEntry& tile) {
  const std::vector<JsonNode> rings = node.items();
  const bool solid = rings.size() == 2 && rings[0].is<Json::List>();
  tile.corners = (solid ? rings[0] : node).labels();
  if (solid) tile.upper_corners = rings[1].labels();
  if (tile.corners.empty() || (solid && tile.upper_corners.empty()))
    node.expected("a material for each corner");
}

ModulePart read_part(const JsonNode& node, const Shape& extent) {
  node.expect_keys({"at", "tags", "sockets"});
  ModulePart part;
  const std::vector<JsonNode> at = node.at("at").items();
  if (std::ssize(at) != extent.dims) {
    fail(node.at("at").place(), "a part of a {} module needs {} numbers", extent.text(),
         extent.dims);
  }
  for (int axis = 0; axis < extent.dims; ++axis) part.at[axis] = at[axis].integer(0);
  if (const auto tags = node.find("tags")) part.tags = tags->labels();
  read_sockets(node, part);
  return part;
}

std::optional<Colour> read_either_colour(const JsonNode& tile) {
  const std::optional<JsonNode> british = tile.find("colour");
  const std::optional<JsonNode> american = tile.find("color");
  if (british && american) fail(tile.place(), "give 'colour' or 'color', not both");
  if (!british && !american) return std::nullopt;
  return read_colour(british ? *british : *american);
}

}  // namespace

TileEntry read_tile(const JsonNode& entry, const Folder& folder) {
  entry.expect_keys({"name", "weight", "tags", "sockets", "corners", "turns", "mirror", "size",
                     "parts", "symmetry", "image", "colour", "color"});
  TileEntry tile{.name = entry.at("name").label(),
                 .colour = read_either_colour(entry),
                 .place = entry.place()};
  if (const auto node = entry.find("weight")) tile.weight = node->number();
  if (const auto node = entry.find("tags")) tile.tags = node->labels();
  read_sockets(entry, tile);
  if (const auto node = entry.find("corners")) read_corners(*node, tile);
  if (const auto node = entry.find("turns")) tile.turns = node->boolean();
  if (const auto node = entry.find("mirror")) tile.mirror = node->boolean();
  if (entry.find("size") || entry.find("parts"))
    tile.extent = Shape::of(read_sizes(entry.at("size")), tile.place);
  for (const JsonNode& part : entry.items("parts"))
    tile.parts.push_back(read_part(part, tile.extent));
  if (const auto node = entry.find("symmetry")) tile.letter = read_name<Letter>(*node, "letter");
  if (const auto node = entry.find("image")) {
    for (const JsonNode& file : tile.letter ? node->one_or_more() : std::vector{*node}) {
      const auto load = [](const FileReader& reader, const auto& path) { return reader.art(path); };
      tile.art.push_back(load_named_file(file, folder, load));
    }
    if (tile.art.empty()) node->expected("one picture, or one for each variant");
  }
  return tile;
}

}  // namespace tilewright
