#include "formats/tiled/stacks.hpp"

#include <unordered_map>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "content/tile_names.hpp"
#include "formats/tiled/layer_data.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr std::string_view flip_letters = "hvdr";
constexpr std::array flip_bits{gid_bits::horizontal, gid_bits::vertical, gid_bits::diagonal,
                               gid_bits::third_turn};

/// Takes out what belongs to the places of the sample: its objects, and what refers to them.
void clear_for_new_cells(TiledMap& map) {
  map.root.set("infinite", "0");
  map.layout.origin = {};
  for_each_element(map.root, [](TiledElement& element) {
    if (element.kind != "map" && element.kind != "group") return;
    // The settings name the file that the sample is exported to.
    std::erase_if(element.children,
                  [](const auto& child) { return child.kind == "editorsettings"; });
    for (TiledElement& layer : element.children) {
      std::erase_if(layer.children, [](const auto& child) { return child.kind == "object"; });
    }
  });
  for (TiledElement& part : map.root.children) {
    if (part.kind == "tileset") continue;
    for_each_element(part, [](TiledElement& property) {
      if (property.text("type") == "object") property.set("value", 0);
    });
  }
}

}  // namespace

StackNames::StackNames(const TiledSource& source) : source_(source) {
  for (const UsedTileSet& set : source.map.sets) {
    for (const TiledElement* tile : set.tiles->element().all("tile")) {
      for (const TiledElement& property : tile->child("properties").children) {
        if (property.text("name") != name_property || !property.has("value")) continue;
        const Gid number = set.first + tile->integer("id", 0);
        if (source.map.set_of(number) != &set) continue;
        given_gids_.try_emplace(composed(property.text("value")), number);
        given_names_.try_emplace(number, composed(property.text("value")));
      }
    }
  }
}

std::string StackNames::tile_name(Gid gid) const {
  if (gid == 0) return std::string(empty_stack);
  const UsedTileSet& set = *source_.map.set_of(gid);
  const auto given = given_names_.find(gid & gid_bits::number);
  std::string name =
      given != given_names_.end() ? given->second : fmt::format("{}:{}", set.label, set.id_of(gid));
  if (gid > gid_bits::number) name += ':';
  for (std::size_t flip = 0; flip < flip_bits.size(); ++flip) {
    if ((gid & flip_bits[flip]) != 0) name += flip_letters[flip];
  }
  return name;
}

std::string StackNames::name(std::span<const Gid> stack) const {
  while (stack.size() > 1 && stack.back() == 0) stack = stack.first(stack.size() - 1);
  std::string name = tile_name(stack.front());
  for (const Gid gid : stack.subspan(1)) name += '+' + tile_name(gid);
  return name;
}

std::optional<Gid> StackNames::unflipped(std::string_view name) const {
  if (const auto given = given_gids_.find(name); given != given_gids_.end()) return given->second;
  const std::vector<std::string_view> parts = split_at(name, ':');
  const std::vector<UsedTileSet>& sets = source_.map.sets;
  const auto set = std::ranges::find(sets, parts.front(), &UsedTileSet::label);
  const int id = parse_integer<int>(parts.back()).value_or(-1);
  if (parts.size() != 2 || set == sets.end() || !set->tiles->has(id)) return std::nullopt;
  const Gid number = set->first + id;
  return source_.map.set_of(number) == &*set ? std::optional(number) : std::nullopt;
}

std::optional<Gid> StackNames::gid(std::string_view name) const {
  if (const std::optional<Gid> plain = unflipped(name)) return plain;
  if (name == empty_stack) return 0;
  const std::size_t colon = name.rfind(':');
  std::optional<Gid> gid = unflipped(name.substr(0, colon));
  if (!gid) return std::nullopt;
  for (const char letter : name.substr(colon + 1)) {
    const std::size_t flip = flip_letters.find(letter);
    if (flip == std::string_view::npos) return std::nullopt;
    *gid |= flip_bits[flip];
  }
  return gid;
}

bool StackNames::knows(std::string_view name) const {
  return gid(name) || std::ranges::all_of(split_at(name, '+'), [&](std::string_view part) {
           return gid(part).has_value();
         });
}

Stack StackNames::stack(std::string_view name, std::string_view place) const {
  Stack stack;
  for (const std::string_view part : gid(name) ? std::vector{name} : split_at(name, '+')) {
    const std::optional<Gid> found = gid(part);
    if (!found) {
      fail(place, "the tile '{}' is in none of the tile sets of {}", part, source_.map.root.place);
    }
    stack.push_back(*found);
  }
  if (stack.size() > source_.layers.size()) {
    fail(place, "'{}' needs {} layers of tiles, and {} has {}", name, stack.size(),
         source_.map.root.place, source_.layers.size());
  }
  stack.resize(source_.layers.size());
  return stack;
}

void merge_namesakes(Map& map) {
  TileNames distinct;
  std::vector<std::int32_t> numbers;
  for (const std::string& name : map.tiles) numbers.push_back(distinct.number(name));
  for (std::int32_t& cell : map.cells) cell = cell < 0 ? cell : numbers[cell];
  map.tiles = distinct.names();
}

Map read_stacks(const TiledSource& source) {
  const Shape& shape = source.map.layout.shape;
  const std::vector<const TiledElement*> layers = tile_layers(source.map.root);
  Map map{.shape = shape, .cells = std::vector<std::int32_t>(shape.cells())};
  // Layer by layer, a cell's number comes to stand for its number so far and its next tile.
  std::vector<std::size_t> first_cells;
  for (const std::size_t layer : source.layers) {
    const std::vector<Gid>& gids = layers[layer]->child("data").gids;
    std::unordered_map<std::uint64_t, std::int32_t> numbers;
    first_cells.clear();
    for (std::size_t cell = 0; cell < gids.size(); ++cell) {
      const std::uint64_t key = static_cast<std::uint64_t>(map.cells[cell]) << 32 | gids[cell];
      const auto [entry, is_new] = numbers.try_emplace(key, first_cells.size());
      if (is_new) first_cells.push_back(cell);
      map.cells[cell] = entry->second;
    }
  }

  const StackNames names(source);
  for (const std::size_t cell : first_cells) {
    Stack stack;
    for (const std::size_t layer : source.layers) {
      stack.push_back(layers[layer]->child("data").gids[cell]);
    }
    map.tiles.push_back(names.name(stack));
  }
  // Two tiles may have been given one name.
  merge_namesakes(map);
  return map;
}

TiledMap write_stacks(const TiledSource& source, const Map& cells, std::string_view place) {
  const StackNames names(source);
  std::vector<Stack> stacks;
  for (const std::string& name : cells.tiles) stacks.push_back(names.stack(name, place));

  TiledMap map = source.map;
  if (!source.is_partial) clear_for_new_cells(map);
  map.layout.shape = {.size = cells.shape.size};
  const std::vector<TiledElement*> layers = tile_layers(map.root);
  for (TiledElement* layer : layers) {
    // The layers that hold no stacks are cropped or padded at their far sides.
    std::vector<Gid>& gids = layer->make("data").gids;
    const std::vector<Gid> before = std::exchange(gids, std::vector<Gid>(cells.shape.cells()));
    copy_cells(before, {{}, source.map.layout.shape}, gids, {{}, map.layout.shape});
  }
  for (std::size_t level = 0; level < source.layers.size(); ++level) {
    std::ranges::transform(cells.cells, layers[source.layers[level]]->make("data").gids.begin(),
                           [&](std::int32_t cell) { return cell < 0 ? 0 : stacks[cell][level]; });
  }
  return map;
}

}  // namespace tilewright
