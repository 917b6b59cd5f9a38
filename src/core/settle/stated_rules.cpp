// The checks of a recipe's tiles and pairs.
#include <algorithm>
#include <cmath>
#include <set>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "content/cell_shape.hpp"
#include "settle/draft.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

/// Gives the sockets of the ring their sides, and checks them all.
void check_sockets(Sockets& sockets, std::vector<Socket> ring, const CellShape& cell,
                   const std::string& place) {
  if (!ring.empty() && std::ssize(ring) != cell.corners) {
    fail(place, "a list needs {} sockets, clockwise from {}, not {}{}", cell.corners,
         cell.sides.front(), ring.size(),
         std::ssize(ring) > cell.corners ? "; for -z and +z, write an object that names each side"
                                         : "");
  }
  for (std::size_t side = 0; side < ring.size(); ++side) {
    if (sockets.emplace(cell.sides[side], std::move(ring[side])).second) continue;
    fail(place, "the side {} has a socket in the ring too", cell.sides[side]);
  }
  for (auto& [name, socket] : sockets) {
    const auto side = std::ranges::find(cell.sides, name) - cell.sides.begin();
    if (side == cell.count())
      fail(place, "unknown key '{}'{}", name, did_you_mean(name, cell.sides));
    const std::string here = fmt::format("{}.{}", place, name);
    if (socket.empty()) fail(here, "expected at least one label");
    check_names(socket, here);
    if (side < cell.corners) continue;
    if (socket.size() > 1 && socket.size() % cell.corners != 0) {
      fail(here, "a top or bottom has one label, or as many for each of its {} sides; not {}",
           cell.corners, socket.size());
    }
    socket = shortest_form(std::move(socket));
  }
}

void check_corners(TileEntry& tile, const CellShape& cell) {
  const std::string place = tile.place + ".corners";
  for (const auto* ring : {&tile.corners, &tile.upper_corners}) {
    if (std::ssize(*ring) == cell.corners || (ring != &tile.corners && ring->empty())) continue;
    fail(place, "this grid's cells have {} corners, not {}", cell.corners, ring->size());
  }
  std::ranges::move(std::exchange(tile.upper_corners, {}), std::back_inserter(tile.corners));
  if (tile.is_module()) fail(tile.place, "give 'size' or 'corners', not both");
  check_names(tile.corners, place);
  for (int lower = 0; lower + cell.corners < std::ssize(tile.corners); ++lower) {
    if ((tile.corners[lower] == any_label) == (tile.corners[lower + cell.corners] == any_label))
      continue;
    fail(place, "a solid has '{}' at both ends of an upright edge, or at neither", any_label);
  }
  tile.between_corners = tile.sockets;
  tile.sockets = sockets_of_corners(cell, tile.corners, tile.sockets);
}

void check_part(ModulePart& part, const Shape& extent, const CellShape& cell,
                const std::string& place) {
  if (!extent.contains(part.at))
    fail(place + ".at", "this is outside the {} module", extent.text());
  check_names(part.tags, place);
  check_sockets(part.sockets, std::exchange(part.ring, {}), cell, place + ".sockets");
  for (int side = 0; side < 2 * extent.dims; ++side) {
    const int end = side % 2 == 0 ? 0 : extent.size[side / 2] - 1;
    if (part.at[side / 2] == end || !part.sockets.contains(side_name(side))) continue;
    fail(place, "the side {} of the part at {} is inside the module", side_name(side),
         extent.text(part.at));
  }
}

void check_module(TileEntry& tile, const CellShape& cell) {
  const std::string size = tile.place + ".size";
  check_shape(tile.extent, size);
  if (!cell.is_square()) fail(size, "a tile of several cells needs squares or quads");
  if (tile.extent.dims > cell.count() / 2)
    fail(size, "expected no more sizes than the grid has axes");
  std::set<Point> listed;
  for (ModulePart& part : tile.parts) {
    if (!tile.is_module()) fail(tile.place + ".parts", "a tile of one cell has no parts");
    const std::string place = fmt::format("{}.parts[{}]", tile.place, listed.size());
    check_part(part, tile.extent, cell, place);
    if (!listed.insert(part.at).second) {
      fail(place, "the part at {} is listed twice", tile.extent.text(part.at));
    }
  }
}

/// The first of the keys that need a cell with sides, if the tile has any.
const char* key_of_shape(const TileEntry& tile) {
  if (!tile.sockets.empty() || !tile.ring.empty()) return "sockets";
  if (!tile.corners.empty()) return "corners";
  if (tile.turns) return "turns";
  if (tile.mirror) return "mirror";
  if (!tile.rotations.empty()) return "rotations";
  return tile.extent.size != Shape{}.size || !tile.parts.empty() ? "size" : nullptr;
}

void check_art(const TileEntry& tile) {
  constexpr std::array<std::size_t, 6> variants_of_letter{1, 2, 2, 4, 4, 8};
  const std::size_t most =
      variants_of_letter.at(static_cast<std::size_t>(tile.letter.value_or(Letter::x)));
  if (tile.art.size() > most) {
    fail(tile.place + ".image", "expected one picture{}",
         most > 1 ? fmt::format(", or one for each of the {} variants", most) : "");
  }
  for (const Image& art : tile.art) {
    if (art.width > 0 && art.height > 0 &&
        std::cmp_equal(art.pixels.size(), std::int64_t{art.width} * art.height))
      continue;
    fail(tile.place, "{} pixels do not make a picture of {}x{}", art.pixels.size(), art.width,
         art.height);
  }
}

void check_tile(TileEntry& tile, const CellShape& cell) {
  check_name(tile.name, tile.place);
  check_names(tile.tags, tile.place);
  if (const double weight = tile.weight.value_or(1); !std::isfinite(weight) || weight < 0) {
    fail(tile.place + ".weight", "expected a weight of at least 0, not {}", weight);
  }
  check_known(tile.letter.value_or(Letter::x), tile.place + ".symmetry");
  if (tile.letter && !cell.is_square()) {
    fail(tile.place + ".symmetry", "a letter of symmetry needs a grid of squares");
  }
  if (const char* key = key_of_shape(tile)) {
    if (tile.letter) fail(tile.place, "give 'symmetry' or '{}', not both", key);
    if (cell.corners == 0) {
      fail(tile.place + "." + key,
           "the cells of a graph have no shape; list their pairs in 'allow'");
    }
  }
  check_sockets(tile.sockets, std::exchange(tile.ring, {}), cell, tile.place + ".sockets");
  if (tile.extent != Shape{} || !tile.parts.empty()) check_module(tile, cell);
  if (!tile.corners.empty() || !tile.upper_corners.empty()) check_corners(tile, cell);
  check_art(tile);
  tile.looks_like.clear();
}

void check_pairs(std::vector<Pair>& pairs, const CellShape& cell, const std::string& place) {
  const std::vector<std::string> labels = cell.pair_labels();
  for (Pair& pair : pairs) {
    check_name(pair.label, place);
    if (std::ranges::find(labels, pair.label) == labels.end()) {
      fail(place, "unknown key '{}'{}", pair.label, did_you_mean(pair.label, labels));
    }
    check_selector(pair.first, place);
    check_selector(pair.second, place);
  }
}

void check_fits(Content& content) {
  const std::string place = content.place + ": fits";
  for (auto& [label, others] : std::exchange(content.fits, {})) {
    const std::string here = fmt::format("{}.{}", place, label);
    if (others.empty()) fail(here, "expected at least one label");
    check_names(others, here);
    if (label == any_label || std::ranges::count(others, any_label) > 0)
      fail(here, "'{}' fits every label already; give it as a tile's socket", any_label);
    if (!content.fits.emplace(composed(label), std::move(others)).second)
      fail(place, "the label '{}' is given twice", label);
  }
}

void check_materials(Content& content) {
  std::set<std::string> used;
  for (const TileEntry& tile : content.tiles) used.insert(tile.corners.begin(), tile.corners.end());
  for (const auto& [name, colour] : std::exchange(content.materials, {})) {
    content.materials[composed(name)] = colour;
    if (used.contains(composed(name))) continue;
    fail(content.place + ": materials." + name, "no tile has '{}' among its corners{}", name,
         did_you_mean(name, std::vector(used.begin(), used.end())));
  }
}

void check_listed_rules(const Draft& draft) {
  const Content& content = draft.content;
  if (content.tiles.empty() && !draft.settle_modules) {
    fail(content.place, "a recipe needs 'tiles' or 'samples' or 'modules'");
  }
  const auto refuse = [&](bool is_given, const char* key) {
    if (!is_given) return;
    fail(content.place + ": model." + key,
         "this is about learning from 'samples', and the recipe has none");
  };
  const ModelOptions& model = draft.model;
  refuse(model.type == ModelType::overlapping, "type");
  refuse(model.n.has_value(), "n");
  refuse(model.symmetry.has_value(), "symmetry");
  refuse(model.wrap_input.has_value(), "wrap_input");
  refuse(model.ground.has_value(), "ground");
  refuse(model.keep_ends, "keep_ends");
  refuse(model.equal_weights, "equal_weights");
  refuse(!model.mirror, "mirror");
  refuse(!model.never_turned.empty(), "never_turned");
  refuse(!model.never_mirrored.empty(), "never_mirrored");
}

void check_learnt_rules(const Draft& draft) {
  const Content& content = draft.content;
  if (draft.model.n && draft.model.type == ModelType::tiled) {
    fail(content.place + ": model.n", "the tiled model has no 'n'");
  }
  if (!content.allow.empty()) {
    fail(content.place + ": allow", "a recipe with 'samples' learns its pairs from them");
  }
  if (!content.fits.empty()) fail(content.place + ": fits", "learnt tiles have no sockets");
  for (const Sample& sample : content.samples) {
    if (sample.weight == 1 || !draft.model.equal_weights) continue;
    fail(sample.place, "give a sample a 'weight' or the model 'equal_weights', not both");
  }
  for (const TileEntry& tile : content.tiles) {
    if (key_of_shape(tile) == nullptr) continue;
    if (!tile.rotations.empty()) fail(tile.place, "with 'samples', a tile has no 'rotations'");
    fail(tile.place,
         "with 'samples', a tile has no 'sockets', 'corners', 'size', 'turns' or 'mirror'");
  }
}

}  // namespace

void check_rules(Draft& draft) {
  Content& content = draft.content;
  const CellShape cell = cell_shape(content.grid);
  const bool is_listed = content.samples.empty() && !draft.settle_modules && !content.tiled;
  if (is_listed && content.tiles.empty() && content.allow.empty() && content.forbid.empty() &&
      !content.steering.constraints.empty()) {
    list_implied_tiles(draft);
  }
  const bool only_listed = is_listed && content.grid.type == GridType::square;
  std::set<std::string_view> names;
  for_each_placed(content.tiles, content.place + ": tiles", [&](TileEntry& tile) {
    check_tile(tile, cell);
    check_rotations(tile.rotations, content.grid, tile.place + ".rotations");
    if (!names.insert(tile.name).second)
      fail(tile.place, "the tile '{}' is listed twice", tile.name);
    if (tile.letter && !only_listed) {
      fail(tile.place, "'symmetry' needs a square grid, and no 'samples', 'modules' or 'tiled'");
    }
  });
  check_materials(content);
  check_fits(content);
  check_drawn_turns(content);
  check_pairs(content.allow, cell, content.place + ": allow");
  check_pairs(content.forbid, cell, content.place + ": forbid");
  // Rules are either listed or learnt, and a key of the other kind would be ignored.
  if (content.samples.empty()) {
    check_listed_rules(draft);
  } else {
    check_learnt_rules(draft);
  }
}

}  // namespace tilewright
