// The recipe's keys that give the rules: "tiles", or "samples" and "model".
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "content/colour_names.hpp"
#include "content/tile_names.hpp"
#include "recipe/reader.hpp"
#include "settle/values.hpp"
#include "text/text.hpp"

#include <array>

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

/// Reads a sample that is written out as rows, as layers of those, or as frames of those.
class SampleReader {
 public:
  Map read(const JsonNode& node, int dims) {
    map_.shape.dims = dims;
    std::fill_n(map_.shape.size.begin(), dims, 0);
    read_along(node, dims - 1);
    map_.tiles = names_.names();
    return std::move(map_);
  }

 private:
  void read_along(const JsonNode& node, int axis) {
    if (axis == 0 && node.is<std::string>()) {
      const std::string row = composed(node.text());
      const std::vector<std::string_view> values = glyphs(row);
      measure(node, axis, values.size());
      for (const std::string_view value : values) map_.cells.push_back(names_.number(value));
      return;
    }
    const std::vector<JsonNode> parts = node.items();
    measure(node, axis, parts.size());
    for (const JsonNode& part : parts) {
      if (axis == 0) {
        map_.cells.push_back(names_.number(part.label()));
      } else {
        read_along(part, axis - 1);
      }
    }
  }

  /// The first part along each axis sets the size, and the others must agree.
  void measure(const JsonNode& node, int axis, std::size_t length) {
    if (length == 0) fail(node.place(), "this is empty");
    if (map_.cells.size() + length > limits::sample_cells) {
      fail(node.place(), "the sample is past the limit of {} cells", limits::sample_cells);
    }
    int& size = map_.shape.size[axis];
    if (size == 0) size = static_cast<int>(length);
    if (size != static_cast<int>(length)) {
      constexpr std::array parts{"cell", "row", "layer", "frame", "sample"};
      fail(node.place(), "this {} has {} {}s, but the first has {}", parts[axis + 1], length,
           parts[axis], size);
    }
  }

  Map map_;
  TileNames names_;
};

/// One file may hold several.
void add_samples(const JsonNode& sample, const Folder& folder, Content& content) {
  const std::array forms{sample.find("file"), sample.find("rows"), sample.find("layers"),
                         sample.find("frames")};
  const auto is_given = [](const auto& form) { return form.has_value(); };
  if (std::ranges::count_if(forms, is_given) != 1) {
    fail(sample.place(), "give one of 'file', 'rows', 'layers' and 'frames'");
  }
  const auto form = std::ranges::find_if(forms, is_given);
  if (form == forms.begin()) {
    load_named_file(**form, folder, [&](const FileReader& reader, const auto& path) {
      reader.add_sample(path, content);
    });
  } else {
    const int dims = static_cast<int>(form - forms.begin()) + 1;
    content.samples.push_back({read_rows(**form, dims), sample.place()});
  }
}

/// Makes the cells of that name absent, and says whether the map had the name.
bool erase_tile(Map& map, const std::string& name) {
  const auto found = std::ranges::find(map.tiles, name);
  if (found == map.tiles.end()) return false;
  const auto erased = static_cast<std::int32_t>(found - map.tiles.begin());
  for (std::int32_t& cell : map.cells) {
    if (cell >= erased) cell = cell == erased ? Map::absent : cell - 1;
  }
  map.tiles.erase(found);
  return true;
}

/// `blank` names the values that are not drawn, or is true for those that leave a cell empty.
void erase_blanks(const JsonNode& blank, const Content& content, std::span<Sample> samples) {
  const auto erase = [&](const std::string& name) {
    bool found = false;
    for (Sample& sample : samples) found |= erase_tile(sample.map, name);
    return found;
  };
  if (blank.is<bool>()) {
    for (const char* name : {"#00000000", " ", "?"}) erase(name);
    if (content.tiled) erase("-");
  } else {
    for (const std::string& name : blank.labels()) {
      const std::optional<Colour> colour = named_colour(name);
      if (erase(composed(name)) || (colour && erase(colour_name(*colour)))) continue;
      fail(blank.place(), "the sample has no '{}'{}", name,
           did_you_mean(name, samples.front().map.tiles));
    }
  }
  for (const Sample& sample : samples) {
    if (sample.map.tiles.empty()) fail(blank.place(), "this leaves nothing of the sample");
  }
}

WindowSize read_window(const JsonNode& node) {
  if (node.is<double>()) return node.integer(2, limits::pattern_side);
  if (!node.is<Json::List>()) node.expected("a number, or a size such as [3, 14]");
  std::vector<int> sides;
  for (const JsonNode& side : node.items()) sides.push_back(side.integer(1, limits::pattern_side));
  WindowSize window(std::move(sides));
  check_window_sides(window, node.place());
  return window;
}

}  // namespace

TileEntry read_tile(const JsonNode& entry, const Folder& folder) {
  entry.expect_keys({"name", "weight", "tags", "sockets", "corners", "turns", "mirror", "size",
                     "parts", "rotations", "symmetry", "image", "colour", "color"});
  TileEntry tile{.name = entry.at("name").label(),
                 .colour = read_either_colour(entry),
                 .place = entry.place()};
  if (const auto node = entry.find("weight")) tile.weight = node->number();
  if (const auto node = entry.find("tags")) tile.tags = node->labels();
  read_sockets(entry, tile);
  if (const auto node = entry.find("corners")) read_corners(*node, tile);
  if (const auto node = entry.find("turns")) tile.turns = node->boolean();
  if (const auto node = entry.find("mirror")) tile.mirror = node->boolean();
  if (const auto node = entry.find("rotations")) tile.rotations = node->labels();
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

Map read_rows(const JsonNode& node, int dims) {
  return SampleReader().read(node, dims);
}

void read_samples(const JsonNode& list, const Folder& folder, Draft& draft) {
  std::vector<Sample>& samples = draft.content.samples;
  for (const JsonNode& sample : list.items()) {
    sample.expect_keys({"file", "rows", "layers", "frames", "weight", "blank"});
    const std::size_t first = samples.size();
    add_samples(sample, folder, draft.content);
    const std::span added = std::span(samples).subspan(first);
    if (const auto node = sample.find("weight")) {
      check_sample_weight(node->number(), node->place());
      for (Sample& one : added) one.weight = node->number();
    }
    const std::optional<JsonNode> blank = sample.find("blank");
    if (!blank || (blank->is<bool>() && !blank->boolean())) continue;
    erase_blanks(*blank, draft.content, added);
    // The edges of a canvas with scraps on it are not made to meet.
    draft.model.wrap_input = draft.model.wrap_input.value_or(false);
  }
}

ModelOptions read_model(const JsonNode& model) {
  model.expect_keys({"type", "n", "symmetry", "wrap_input", "ground", "keep_ends", "equal_weights",
                     "mirror", "never_turned", "never_mirrored"});
  ModelOptions options;
  if (const auto node = model.find("type")) options.type = read_name<ModelType>(*node, "model");
  if (const auto node = model.find("n")) options.n = read_window(*node);
  if (const auto node = model.find("symmetry")) options.symmetry = node->integer(1);
  if (const auto node = model.find("wrap_input")) options.wrap_input = node->boolean();
  if (const auto node = model.find("ground")) options.ground = node->boolean();
  if (const auto node = model.find("keep_ends")) options.keep_ends = node->boolean();
  if (const auto node = model.find("equal_weights")) options.equal_weights = node->boolean();
  if (const auto node = model.find("mirror")) options.mirror = node->boolean();
  if (const auto node = model.find("never_turned")) options.never_turned = node->labels();
  if (const auto node = model.find("never_mirrored")) options.never_mirrored = node->labels();
  return options;
}

}  // namespace tilewright
