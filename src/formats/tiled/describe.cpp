// What a recipe from Tiled learns of its tiles from their tile sets, once every file is read.
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "content/cell_shape.hpp"
#include "formats/tiled/input.hpp"
#include "formats/tiled/input_steps.hpp"
#include "formats/tiled/picture.hpp"

namespace tilewright {
namespace {

/// The name of each tile in it, the tile's class, and its properties that are true.
void add_tags(const TiledSource& source, const StackNames& names, const Stack& stack,
              std::vector<std::string>& tags) {
  const auto add = [&](const std::string& tag) {
    if (!tag.empty() && std::ranges::count(tags, tag) == 0) tags.push_back(tag);
  };
  for (const Gid gid : stack) {
    if (gid == 0) continue;
    const UsedTileSet& set = *source.map.set_of(gid);
    const TiledElement& tile = set.tiles->tile(set.id_of(gid));
    add(names.tile_name(gid & gid_bits::number));
    add(class_of_tile(tile));
    for (const std::string& property : set.project.true_properties(tile)) add(property);
  }
}

std::set<std::string> listed_names(const Content& content) {
  std::set<std::string> names;
  for (const TileEntry& tile : content.tiles) names.insert(composed(tile.name));
  return names;
}

/// Gives each of the samples' values an entry, if the recipe lists none for it.
void list_values(Content& content) {
  std::set<std::string> listed = listed_names(content);
  for (const Sample& sample : content.samples) {
    for (const std::string& name : sample.map.tiles) {
      if (!listed.insert(composed(name)).second) continue;
      if (listed.size() > limits::patterns) {
        fail(sample.place, "the different stacks of tiles are past the limit of {}",
             limits::patterns);
      }
      content.tiles.push_back({.name = name, .place = sample.place});
    }
  }
}

/// A turned stack that the recipe does not list is weighed and tagged as the one that it came from.
void list_turned_values(Content& content) {
  std::set<std::string> listed = listed_names(content);
  for (const TileEntry& upright : std::vector(content.tiles)) {
    const auto turned = content.learning.turned_tiles.find(upright.name);
    if (turned == content.learning.turned_tiles.end()) continue;
    for (const std::string& name : turned->second) {
      if (!name.empty() && listed.insert(composed(name)).second)
        content.tiles.emplace_back(upright).name = name;
    }
  }
}

/// To say which tiles are drawn turned is to ask for every way that the windows allow.
int usual_symmetry(const Draft& draft, const InputOptions& options) {
  if (draft.content.drawn.empty()) return 1;
  const bool upright = options.ground.value_or(draft.model.ground.value_or(false)) ||
                       !can_turn(options.n.value_or(draft.model.n.value_or(3)));
  return upright ? 2 : 2 * cell_shape(draft.content.grid).corners;
}

void turn_samples(Draft& draft, const InputOptions& options) {
  Content& content = draft.content;
  const int symmetry = options.symmetry.value_or(draft.model.symmetry.value_or(1));
  // One that is out of range is refused when the draft is settled.
  if (content.samples.empty() || symmetry < 2 || symmetry > 2 * cell_shape(content.grid).corners)
    return;
  const StackNames names(*content.tiled);
  std::map<std::string, std::vector<std::string>> tags;
  for (const TileEntry& tile : content.tiles) tags[tile.name] = tile.tags;
  for (const Sample& sample : content.samples) {
    for (const std::string& name : sample.map.tiles) {
      add_tags(*content.tiled, names, names.stack(name, sample.place), tags[name]);
    }
  }
  turn_tiles(content, symmetry, tags);
  list_turned_values(content);
  if (!content.learning.isometric) return;
  const bool ground = options.ground.value_or(draft.model.ground.value_or(false));
  if (ground || !can_turn(options.n.value_or(draft.model.n.value_or(3)))) {
    fail(content.place,
         "a mirror swaps the x and y of an isometric map, so with {} symmetry must be 1",
         ground ? "ground" : "a pattern that is not square");
  }
}

/// A cell of the partial map may be drawn in only some layers. The others are left open if the
/// rules have no such stack, or if nothing at all is drawn in them. `known` are the recipe's tiles.
void open_gaps(const TiledSource& source, const StackNames& names, std::span<const Stack> known,
               Content& content) {
  Painting& partial = *content.steering.partial;
  std::vector<Stack> drawn;
  std::vector<bool> is_used(source.layers.size());
  for (const std::string& name : usual_names(content, partial.map.tiles)) {
    const Stack& stack = drawn.emplace_back(names.stack(name, partial.place));
    for (std::size_t level = 0; level < stack.size(); ++level) {
      if (stack[level] != 0) is_used[level] = true;
    }
  }
  const std::set<Stack> whole(known.begin(), known.end());
  const bool all_used = std::ranges::count(is_used, false) == 0;
  for (std::size_t index = 0; index < drawn.size(); ++index) {
    const Stack& stack = drawn[index];
    const bool is_whole = whole.contains(stack);
    if (is_whole && all_used && names.name(stack) == partial.map.tiles[index]) continue;
    Selector fitting{{}, partial.place};
    for (std::size_t tile = 0; tile < known.size(); ++tile) {
      bool fits = true;
      for (std::size_t level = 0; level < stack.size() && fits; ++level) {
        const bool is_open = stack[level] == 0 && !(is_whole && is_used[level]);
        fits = is_open || stack[level] == known[tile][level];
      }
      if (fits) fitting.words.push_back(content.tiles[tile].name);
    }
    if (!fitting.words.empty()) partial.legend.try_emplace(partial.map.tiles[index], fitting);
  }
}

}  // namespace

void describe_tiled_tiles(Draft& draft, const InputOptions& options) {
  Content& content = draft.content;
  const TiledSource& source = *content.tiled;
  note_undrawn_layers(source.map, content.warnings);
  if (!source.gave_rules) return;
  // A map's tiles are drawn one way up, and its edges are not made to meet.
  draft.model.symmetry = draft.model.symmetry.value_or(usual_symmetry(draft, options));
  draft.model.wrap_input = draft.model.wrap_input.value_or(false);

  list_values(content);
  turn_samples(draft, options);
  const StackNames names(source);
  std::vector<Stack> stacks;
  for (TileEntry& tile : content.tiles) {
    if (tile.has_variants() || tile.extent.cells() > 1) {
      fail(tile.place,
           "a tile from Tiled has one cell and no variants; list a flipped one as '{}:h'",
           tile.name);
    }
    stacks.push_back(names.stack(tile.name, tile.place));
    add_tags(source, names, stacks.back(), tile.tags);
  }
  if (source.is_partial && content.steering.partial) open_gaps(source, names, stacks, content);
  try {
    std::vector<Image> art = draw_stacks(source, stacks);
    for (std::size_t index = 0; index < art.size(); ++index) {
      content.tiles[index].art = {std::move(art[index])};
    }
  } catch (const InputError& error) {
    content.art_error = error.what();
    for (TileEntry& tile : content.tiles) tile.art.clear();
  }
}

}  // namespace tilewright
