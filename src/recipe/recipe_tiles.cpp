// The recipe's "tiles".
#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "content/colour_names.hpp"
#include "content/corners.hpp"
#include "recipe/recipe_json.hpp"
#include "recipe/recipe_rules.hpp"

namespace tilewright {
namespace {

double read_weight(const JsonNode& node) {
  if (node.number() < 0) node.expected("a weight of at least 0");
  return node.number();
}

Socket read_socket(const JsonNode& node, int side, const CellShape& cell) {
  Socket socket = node.labels();
  if (socket.empty()) node.expected("at least one label");
  if (side < cell.corners) return socket;
  if (socket.size() > 1 && socket.size() % cell.corners != 0) {
    fail(node.place(), "a top or bottom has one label, or as many for each of its {} sides; not {}",
         cell.corners, socket.size());
  }
  return shortest_form(std::move(socket));
}

Sockets read_sockets(const JsonNode& node, const CellShape& cell) {
  Sockets sockets;
  if (node.is<Json::List>()) {
    const std::vector<JsonNode> ring = node.items();
    if (std::ssize(ring) != cell.corners) {
      fail(node.place(), "a list needs {} sockets, clockwise from {}, not {}", cell.corners,
           cell.sides.front(), ring.size());
    }
    for (int side = 0; side < cell.corners; ++side) {
      sockets[cell.sides[side]] = read_socket(ring[side], side, cell);
    }
    return sockets;
  }
  node.expect_keys(cell.sides);
  for (const auto& [name, socket] : node.members()) {
    sockets[name] = read_socket(socket, *cell.side_named(name), cell);
  }
  return sockets;
}

/// One ring of materials, or a lower and an upper one.
std::vector<std::string> read_corners(const JsonNode& node, const CellShape& cell) {
  const std::vector<JsonNode> items = node.items();
  const bool solid = items.size() == 2 && items[0].is<Json::List>();
  std::vector<std::string> corners;
  for (const JsonNode& ring : solid ? items : std::vector{node}) {
    const JsonNode::Words materials = ring.labels();
    if (std::ssize(materials) != cell.corners) {
      fail(ring.place(), "this grid's cells have {} corners, not {}", cell.corners,
           materials.size());
    }
    corners.insert(corners.end(), materials.begin(), materials.end());
  }
  return corners;
}

ModulePart read_part(const JsonNode& node, const Shape& extent, const CellShape& cell) {
  node.expect_keys({"at", "tags", "sockets"});
  ModulePart part;
  const std::vector<JsonNode> at = node.at("at").items();
  if (std::ssize(at) != extent.dims) {
    fail(node.at("at").place(), "a part of a {} module needs {} numbers", extent.text(),
         extent.dims);
  }
  for (int axis = 0; axis < extent.dims; ++axis) {
    part.at[axis] = at[axis].integer(0, extent.size[axis] - 1);
  }
  if (const auto tags = node.find("tags")) part.tags = tags->labels();
  if (const auto sockets = node.find("sockets")) part.sockets = read_sockets(*sockets, cell);
  for (int side = 0; side < 2 * extent.dims; ++side) {
    const int end = side % 2 == 0 ? 0 : extent.size[side / 2] - 1;
    if (part.at[side / 2] == end || !part.sockets.contains(side_name(side))) continue;
    fail(node.place(), "the side {} of the part at {} is inside the module", side_name(side),
         extent.text(part.at));
  }
  return part;
}

void read_module(const JsonNode& entry, const CellShape& cell, TileEntry& tile) {
  const JsonNode size = entry.at("size");
  tile.extent = Shape::of(read_sizes(size), size.place());
  if (!cell.is_square()) fail(size.place(), "a tile of several cells needs squares or quads");
  if (tile.extent.dims > cell.count() / 2) size.expected("no more sizes than the grid has axes");
  if (!tile.corners.empty()) fail(entry.place(), "give 'size' or 'corners', not both");
  const std::optional<JsonNode> parts = entry.find("parts");
  if (!parts) return;
  if (!tile.is_module()) fail(parts->place(), "a tile of one cell has no parts");
  for (const JsonNode& node : parts->items()) {
    ModulePart part = read_part(node, tile.extent, cell);
    if (std::ranges::count(tile.parts, part.at, &ModulePart::at) > 0) {
      fail(node.place(), "the part at {} is listed twice", tile.extent.text(part.at));
    }
    tile.parts.push_back(std::move(part));
  }
}

std::optional<Colour> read_either_colour(const JsonNode& tile) {
  const std::optional<JsonNode> british = tile.find("colour");
  const std::optional<JsonNode> american = tile.find("color");
  if (british && american) fail(tile.place(), "give 'colour' or 'color', not both");
  if (!british && !american) return std::nullopt;
  return read_colour(british ? *british : *american);
}

/// The keys that need a cell with sides.
void read_geometry(const JsonNode& entry, const CellShape& cell, TileEntry& tile) {
  for (const char* key : {"sockets", "corners", "turns", "mirror", "size", "parts"}) {
    if (cell.corners != 0 || !entry.find(key)) continue;
    fail(entry.at(key).place(), "the cells of a graph have no shape; list their pairs in 'allow'");
  }
  if (const auto node = entry.find("sockets")) tile.sockets = read_sockets(*node, cell);
  if (const auto node = entry.find("corners")) {
    tile.corners = read_corners(*node, cell);
    tile.between_corners = tile.sockets;
    tile.sockets = sockets_of_corners(cell, tile.corners, tile.sockets);
  }
  if (const auto node = entry.find("turns")) tile.turns = node->boolean();
  if (const auto node = entry.find("mirror")) tile.mirror = node->boolean();
  if (entry.find("size") || entry.find("parts")) read_module(entry, cell, tile);
}

Letter read_letter(const JsonNode& entry, const CellShape& cell) {
  const JsonNode node = entry.at("symmetry");
  if (!cell.is_square()) fail(node.place(), "a letter of symmetry needs a grid of squares");
  for (const char* key : {"sockets", "corners", "turns", "mirror", "size"}) {
    if (entry.find(key)) fail(entry.place(), "give 'symmetry' or '{}', not both", key);
  }
  return static_cast<Letter>(node.one_of({letter_names.begin(), letter_names.end()}, "letter"));
}

void check_pictures(const JsonNode& list, const TileEntry& tile) {
  constexpr std::array<std::size_t, 6> variants_of_letter{1, 2, 2, 4, 4, 8};
  const std::size_t variants = variants_of_letter[static_cast<std::size_t>(*tile.letter)];
  if (tile.art.empty() || tile.art.size() > variants) {
    list.expected(fmt::format("one picture, or one for each of the {} variants", variants));
  }
}

TileEntry read_tile(const JsonNode& entry, const Folder& folder, const CellShape& cell) {
  entry.expect_keys({"name", "weight", "tags", "sockets", "corners", "turns", "mirror", "size",
                     "parts", "symmetry", "image", "colour", "color"});
  TileEntry tile{.name = entry.at("name").label(),
                 .colour = read_either_colour(entry),
                 .place = entry.place()};
  if (const auto node = entry.find("weight")) tile.weight = read_weight(*node);
  if (const auto node = entry.find("tags")) tile.tags = node->labels();
  read_geometry(entry, cell, tile);
  if (entry.find("symmetry")) tile.letter = read_letter(entry, cell);
  if (const auto node = entry.find("image")) {
    for (const JsonNode& file : tile.letter ? node->one_or_more() : std::vector{*node}) {
      tile.art.push_back(load_named_file(file, folder, &FileReader::art));
    }
    if (tile.letter) check_pictures(*node, tile);
  }
  return tile;
}

}  // namespace

Colour read_colour(const JsonNode& node) {
  const std::optional<Colour> colour = named_colour(node.text());
  if (!colour) node.expected("a colour as #rrggbb or #rrggbbaa");
  return *colour;
}

std::vector<TileEntry> read_tiles(const JsonNode& list, const Folder& folder,
                                  const CellShape& cell) {
  std::vector<TileEntry> tiles;
  std::set<std::string> names;
  for (const JsonNode& entry : list.items()) {
    const TileEntry& tile = tiles.emplace_back(read_tile(entry, folder, cell));
    if (!names.insert(tile.name).second) {
      fail(tile.place, "the tile '{}' is listed twice", tile.name);
    }
  }
  return tiles;
}

}  // namespace tilewright
