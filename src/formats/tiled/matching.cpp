#include "formats/tiled/input_steps.hpp"

#include <set>

#include "base/fail.hpp"

namespace tilewright {
namespace {

using Matches = std::vector<std::optional<std::size_t>>;

/// For each of `some`, one of `others`, which no two share. Those that are the same go first, and
/// then those that are only alike.
template <typename Item, typename Same, typename Alike>
Matches paired_off(const std::vector<Item>& some, const std::vector<Item>& others, Same same,
                   Alike alike) {
  Matches matches(some.size());
  std::vector<bool> taken(others.size());
  const auto pair_by = [&](auto suits) {
    for (std::size_t one = 0; one < some.size(); ++one) {
      for (std::size_t other = 0; other < others.size() && !matches[one]; ++other) {
        if (taken[other] || !suits(some[one], others[other])) continue;
        matches[one] = other;
        taken[other] = true;
      }
    }
  };
  pair_by(same);
  pair_by(alike);
  return matches;
}

std::set<std::string> picture_names(const TiledTileSet& tiles) {
  std::set<std::string> names;
  for_each_element(tiles.element(), [&](const TiledElement& element) {
    if (element.kind != "image") return;
    names.insert(fs::path(element.text("source")).filename().string());
  });
  return names;
}

/// One may be the other embedded, or in another folder, or after it was added to.
bool are_copies(const UsedTileSet& first, const UsedTileSet& second) try {
  const TiledTileSet& one = *first.tiles;
  const TiledTileSet& other = *second.tiles;
  if (one.element().text("name") != other.element().text("name")) return false;
  bool share_a_tile = false;
  for (const int id : one.ids()) {
    if (!other.has(id)) continue;
    if (one.art(id) != other.art(id)) return false;
    share_a_tile = true;
  }
  return share_a_tile;
} catch (const InputError&) {
  return picture_names(*first.tiles) == picture_names(*second.tiles);
}

void label_sets_like(const TiledMap& model, TiledMap& map) {
  const Matches twins = paired_off(map.sets, model.sets, share_a_file, are_copies);
  std::vector<UsedTileSet> labelled = model.sets;
  for (std::size_t index = 0; index < twins.size(); ++index) {
    UsedTileSet& set = map.sets[index];
    const std::optional<std::size_t> twin = twins[index];
    const std::string label = twin ? model.sets[*twin].label : label_for(*set.tiles, labelled);
    if (std::exchange(set.label, label) != label) map.path.clear();
    if (twin) set.project = model.sets[*twin].project;
    labelled.push_back(set);
  }
}

/// A layer of tiles, after the groups that it is in.
using LayerPath = std::vector<const TiledElement*>;

std::vector<LayerPath> layer_paths(const TiledElement& parent) {
  std::vector<LayerPath> paths;
  for (const TiledElement& child : parent.children) {
    for (LayerPath path : child.kind == "layer" ? std::vector<LayerPath>(1) : layer_paths(child)) {
      path.insert(path.begin(), &child);
      paths.push_back(std::move(path));
    }
  }
  return paths;
}

bool have_one_name(const TiledElement* one, const TiledElement* other) {
  return one->text("name") == other->text("name");
}

/// Groups tell apart the layers that have one name, and failing that their order does.
Matches layers_in(const TiledMap& map, const std::vector<LayerPath>& wanted) {
  using Path = const LayerPath&;
  return paired_off(
      wanted, layer_paths(map.root),
      [](Path one, Path other) { return std::ranges::equal(one, other, have_one_name); },
      [](Path one, Path other) { return have_one_name(one.back(), other.back()); });
}

bool holds_tiles(const TiledElement* layer) {
  return std::ranges::any_of(layer->child("data").gids, [](Gid gid) { return gid != 0; });
}

/// Puts an empty copy of the layer, in its groups, above so many of the parent's layers of tiles.
void insert_layer(TiledMap& map, TiledElement& parent, std::span<const TiledElement* const> path,
                  std::ptrdiff_t below) {
  std::optional<std::vector<TiledElement>::iterator> place;
  for (auto child = parent.children.begin(); child != parent.children.end(); ++child) {
    if (path.size() > 1 && child->kind == "group" && have_one_name(&*child, path.front())) {
      insert_layer(map, *child, path.subspan(1), below);
      return;
    }
    const std::ptrdiff_t count = std::ssize(tile_layers(*child));
    if (count > 0 && below > 0) place = child + 1;
    if (count > 0 && !place) place = child;
    below -= count;
  }
  TiledElement copy{.kind = path.front()->kind,
                    .attributes = path.front()->attributes,
                    .place = path.front()->place};
  for (const TiledElement* properties : path.front()->all("properties"))
    copy.children.push_back(*properties);
  map.number_layer(copy);
  if (path.size() > 1) {
    insert_layer(map, copy, path.subspan(1), 0);
  } else {
    copy.make("data").attributes = path.front()->child("data").attributes;
    copy.make("data").gids.resize(map.layout.shape.cells());
  }
  parent.children.insert(place.value_or(parent.children.end()), std::move(copy));
}

/// Each goes just above the one that comes before it among `wanted`.
void add_missing_layers(TiledMap& map, const std::vector<LayerPath>& wanted) {
  Matches found = layers_in(map, wanted);
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    if (found[index]) continue;
    const std::size_t below = index == 0 ? 0 : found[index - 1].value_or(0) + 1;
    insert_layer(map, map.root, wanted[index], static_cast<std::ptrdiff_t>(below));
    found = layers_in(map, wanted);
    map.path.clear();
  }
}

std::vector<LayerPath> layers_of_stacks(const TiledSource& source) {
  const std::vector<LayerPath> all = layer_paths(source.map.root);
  std::vector<LayerPath> paths;
  for (const std::size_t layer : source.layers) paths.push_back(all[layer]);
  return paths;
}

/// The rules of a tile set come from no layer, and so suit any.
bool suits_any_layer(const TiledSource& model) {
  return model.layers.size() == 1 && !has_tiles(model.map);
}

}  // namespace

bool has_tiles(const TiledMap& map) {
  return std::ranges::any_of(tile_layers(map.root), holds_tiles);
}

TiledSource source_like(const TiledSource& model, TiledMap other) {
  label_sets_like(model.map, other);
  const std::vector<LayerPath> wanted = layers_of_stacks(model);
  if (!suits_any_layer(model) || tile_layers(other.root).empty()) add_missing_layers(other, wanted);
  const Matches found = layers_in(other, wanted);
  TiledSource source{std::move(other)};
  for (const std::optional<std::size_t>& layer : found) source.layers.push_back(layer.value_or(0));
  return source;
}

void widen_map(TiledMap& map, TiledMap other) {
  label_sets_like(map, other);
  map.take_tile_sets(other);
  const std::vector<LayerPath> all = layer_paths(other.root);
  const Matches found = layers_in(map, all);
  std::vector<LayerPath> wanted;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (found[index] || holds_tiles(all[index].back())) wanted.push_back(all[index]);
  }
  add_missing_layers(map, wanted);
}

std::optional<std::string> why_layers_differ(const TiledSource& model, const TiledMap& other) {
  const std::vector<LayerPath> wanted = layers_of_stacks(model);
  const auto is_found = [](const std::optional<std::size_t>& layer) { return layer.has_value(); };
  const std::vector<const TiledElement*> layers = tile_layers(other.root);
  const auto drawn = std::ranges::find_if(layers, holds_tiles);
  if (drawn == layers.end() || suits_any_layer(model) ||
      std::ranges::any_of(layers_in(other, wanted), is_found)) {
    return std::nullopt;
  }
  return fmt::format(
      "layers are matched by name, and this map has none in common with {}: it has '{}', and "
      "that has '{}'",
      model.map.root.place, (*drawn)->text("name"), wanted.front().back()->text("name"));
}

}  // namespace tilewright
