// The rules as an editor shows them, whatever the format that they came from.

#include <algorithm>
#include <map>
#include <set>

#include "base/fail.hpp"
#include "base/names.hpp"
#include "json/json_text.hpp"
#include "run/source.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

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

JsonText describe_tile(const std::string& name, const TileEntry& entry) {
  return JsonText::object({{"name", name},
                           {"base", entry.name},
                           {"weight", entry.weight.value_or(1)},
                           {"tags", JsonText::list(entry.tags)}});
}

JsonText describe_variant(const Variant& variant, const TileEntry& entry, const Model& model) {
  JsonText tags = JsonText::list(entry.tags);
  for (const ModulePart& part : entry.parts) {
    if (part.at != variant.part) continue;
    for (const std::string& tag : part.tags) tags.add(tag);
  }
  JsonText sockets = JsonText::object();
  for (std::size_t side = 0; side < variant.sockets.size(); ++side) {
    sockets.set_if_any(model.cell.sides[side], JsonText::list(variant.sockets[side]));
  }
  return describe_tile(variant.name, entry).set("tags", tags).set_if_any("sockets", sockets);
}

JsonText describe_tiles(const Content& content, const Model& model) {
  JsonText tiles = JsonText::list(model.variants, [&](const Variant& variant) {
    return describe_variant(variant, content.tiles[variant.entry], model);
  });
  if (!tiles.empty()) return tiles;

  std::map<std::int32_t, const TileEntry*> entries;
  for (const TileEntry& entry : content.tiles) {
    entries.emplace(model.names.meaning(entry.name, entry.place).front(), &entry);
  }
  for (std::int32_t value = 0; value < std::ssize(model.values); ++value) {
    const std::string& name = model.values[value];
    const TileEntry bare{.name = name};
    tiles.add(describe_tile(name, entries.contains(value) ? *entries[value] : bare));
  }
  return tiles;
}

JsonText describe_model(const Content& content) {
  const Learning& learning = content.learning;
  return JsonText::object(
      {{"type", name_of(content.model_type())},
       {"n", learning.n.sides.front()},
       {"window", JsonText::list(window_shape(learning.n, content.grid.shape.dims).sizes())},
       {"symmetry", learning.symmetry},
       {"wrap_input", learning.wrap_input},
       {"ground", learning.ground}});
}

JsonText describe_grid(const Grid& grid) {
  JsonText wrap = JsonText::list();
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    if (grid.wrap[axis]) wrap.add(axis_names.substr(axis, 1));
  }
  return JsonText::object(
      {{"type", name_of(grid.type)}, {"size", JsonText::list(grid.shape.sizes())}, {"wrap", wrap}});
}

}  // namespace

std::string Generator::description() const {
  const Content& content = source_->content();
  const Steering& steering = content.steering;
  const Model& model = source_->model();
  const bool matches = (!content.samples.empty() && !is_plain(steering)) ||
                       steering.frequencies == Frequencies::match;
  std::optional<double> likeness;
  if (content.copies_samples()) likeness = steering.likeness.value_or(default_likeness);
  const auto name_of_side = [&](int side) { return model.cell.sides[side]; };
  return JsonText::object({{"model", describe_model(content)},
                           {"learnt", !content.samples.empty()},
                           {"frequencies", matches ? "match" : "weighted"},
                           {"likeness", likeness},
                           {"algorithm", steering.algorithm.value_or(newest_algorithm)},
                           {"grid", describe_grid(content.grid)},
                           {"sides", JsonText::list(sides_in_use(model), name_of_side)},
                           {"tiles", describe_tiles(content, model)}})
      .line();
}

std::vector<std::int32_t> Generator::neighbours(std::size_t tile, std::size_t side) const {
  const Model& model = source_->model();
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

}  // namespace tilewright
