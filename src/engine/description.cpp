#include "engine/description.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/fail.hpp"
#include "content/window.hpp"
#include "engine/internals.hpp"
#include "engine/source.hpp"
#include "model/pattern_map.hpp"
#include "render/contact_sheet.hpp"

namespace tilewright {
namespace {

using Tree = nlohmann::ordered_json;

/// Those by which cells of this grid meet, as CellShape numbers them.
std::vector<int> sides_in_use(const Model& model) {
  std::set<int> sides;
  for (const Joint joint : model.joints) sides.insert(joint.side);
  // Each side of a mesh's face is as good as any other, even if this mesh has no edge there.
  for (int side = 0; side < model.cell.corners && model.joints.size() > 2; ++side) {
    sides.insert(side);
  }
  return {sides.begin(), sides.end()};
}

Tree describe_tile(const std::string& name, const TileEntry& entry) {
  return {{"name", name},
          {"base", entry.name},
          {"weight", entry.weight.value_or(1)},
          {"tags", entry.tags}};
}

Tree describe_variant(const Variant& variant, const TileEntry& entry, const Model& model) {
  Tree tile = describe_tile(variant.name, entry);
  for (const ModulePart& part : entry.parts) {
    if (part.at != variant.part) continue;
    for (const std::string& tag : part.tags) tile["tags"].push_back(tag);
  }
  for (std::size_t side = 0; side < variant.sockets.size(); ++side) {
    const Socket& socket = variant.sockets[side];
    if (!socket.empty()) tile["sockets"][model.cell.sides[side]] = socket;
  }
  return tile;
}

Tree describe_tiles(const Content& content, const Model& model) {
  Tree tiles = Tree::array();
  for (const Variant& variant : model.variants) {
    tiles.push_back(describe_variant(variant, content.tiles[variant.entry], model));
  }
  if (!tiles.empty()) return tiles;
  std::map<std::int32_t, const TileEntry*> entries;
  for (const TileEntry& entry : content.tiles) {
    entries.emplace(model.names.meaning(entry.name, entry.place).front(), &entry);
  }
  for (std::int32_t value = 0; value < std::ssize(model.values); ++value) {
    const std::string& name = model.values[value];
    const TileEntry bare{.name = name};
    tiles.push_back(describe_tile(name, entries.contains(value) ? *entries[value] : bare));
  }
  return tiles;
}

void describe_choices(const Content& content, Tree& tree) {
  const Steering& steering = content.steering;
  const int algorithm = steering.algorithm.value_or(newest_algorithm);
  const bool has_likeness = content.copies_samples();
  const bool matches = (!content.samples.empty() && !content.is_plain()) ||
                       steering.frequencies == Frequencies::match;
  tree["frequencies"] = matches ? "match" : "weighted";
  tree["likeness"] = has_likeness ? Tree(steering.likeness.value_or(default_likeness)) : Tree();
  tree["algorithm"] = algorithm;
}

}  // namespace

std::string description_json(const Generator& generator) {
  const Source& source = *Internals::source_of(generator);
  const Learning& learning = source.content().learning;
  Tree tree;
  tree["model"] = {{"type", source.type() == ModelType::tiled ? "tiled" : "overlapping"},
                   {"n", learning.n.sides.front()},
                   {"window", window_shape(learning.n, source.grid().shape.dims).sizes()},
                   {"symmetry", learning.symmetry},
                   {"wrap_input", learning.wrap_input},
                   {"ground", learning.ground}};
  tree["learnt"] = !source.content().samples.empty();
  describe_choices(source.content(), tree);
  tree["grid"] = {
      {"type", generator.grid().type}, {"size", generator.size()}, {"wrap", Tree::array()}};
  for (int axis = 0; axis < source.grid().shape.dims; ++axis) {
    if (source.grid().wrap[axis]) tree["grid"]["wrap"].push_back(axis_names.substr(axis, 1));
  }
  tree["sides"] = Tree::array();
  for (const int side : sides_in_use(source.model())) {
    tree["sides"].push_back(source.model().cell.sides[side]);
  }
  tree["tiles"] = describe_tiles(source.content(), source.model());
  return tree.dump(-1, ' ', false, Tree::error_handler_t::replace);
}

std::vector<std::int32_t> neighbours_of(const Source& source, std::size_t tile, std::size_t side) {
  const Model& model = source.model();
  const std::vector<int> sides = sides_in_use(model);
  check_index(tile, model.values.size(), "tile");
  check_index(side, sides.size(), "side");
  // On a mesh a side meets any side, and the neighbour is shown as it would lie on a lattice.
  const Joint upright{sides[side], model.cell.facing(sides[side])};
  const bool has_upright = std::ranges::count(model.joints, upright) > 0;

  std::set<std::int32_t> values;
  for (std::size_t relation = 0; relation < model.joints.size(); ++relation) {
    const Joint joint = model.joints[relation];
    if (has_upright ? joint != upright : joint.side != upright.side) continue;
    for (Tile here = 0; here < model.rules->tiles(); ++here) {
      if (std::cmp_not_equal(model.pattern(here).front(), tile)) continue;
      for (const Tile next : model.rules->relations[relation].partners(here)) {
        values.insert(model.pattern(next).front());
      }
    }
  }
  return {values.begin(), values.end()};
}

Image pattern_picture(const Source& source, std::size_t pattern, int scale) {
  check_index(pattern, source.model().rules->tiles(), "pattern");
  const Grid lattice = lattice_like(source.grid());
  Style style = source.style(scale);
  style.grid = &lattice;
  return draw_map(pattern_map(source.grid(), source.model(), static_cast<Tile>(pattern)), style);
}

}  // namespace tilewright
