#include "formats/tiled/input_steps.hpp"

#include <set>

#include "base/fail.hpp"
#include "content/cell_shape.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// The top edge, the top right corner, and so on clockwise. Colours count from 1, and 0 is none.
using WangId = std::array<int, 8>;

constexpr const char* no_colour = "none";

struct WangSet {
  const UsedTileSet* owner = nullptr;
  std::string name;
  std::vector<const TiledElement*> colours;
  /// Its "wangtile" elements, or the tiles that have the older "terrain".
  std::vector<const TiledElement*> tiles;
  /// Whether its type has edges, and corners. Tiled keeps the others' colours, but ignores them.
  std::array<bool, 2> has{true, true};
  /// For each colour, by its number.
  std::vector<std::string> labels;
};

/// Distinct, since two colours may have one name or none.
std::vector<std::string> colour_labels(const WangSet& set) {
  std::vector<std::string> labels{no_colour};
  for (const TiledElement* colour : set.colours) {
    std::string label = colour->text("name", "colour");
    while (std::ranges::count(labels, label) > 0) label += std::to_string(labels.size());
    labels.push_back(std::move(label));
  }
  return labels;
}

std::vector<WangSet> wang_sets(const TiledMap& map) {
  std::vector<WangSet> sets;
  for (const UsedTileSet& owner : map.sets) {
    const TiledElement& element = owner.tiles->element();
    for (const TiledElement& set : element.child("wangsets").children) {
      const std::size_t type = set.one_of("type", {"mixed", "edge", "corner"});
      const std::array has{type != 2, type != 1};
      sets.push_back({&owner, set.text("name"), set.all("wangcolor"), set.all("wangtile"), has});
    }
    WangSet older{&owner, "Terrains", element.child("terraintypes").all("terrain"),
                  element.all("tile")};
    std::erase_if(older.tiles, [](const TiledElement* tile) { return !tile->has("terrain"); });
    sets.push_back(std::move(older));
  }
  std::erase_if(sets, [](const WangSet& set) { return set.tiles.empty(); });
  for (WangSet& set : sets) set.labels = colour_labels(set);
  return sets;
}

WangId wang_id_of(const TiledElement& tile, const WangSet& set) {
  // The older form counts from 0, and has only the corners, row by row.
  const bool older = tile.kind == "tile";
  const char* key = older ? "terrain" : "wangid";
  const std::vector<int> places =
      older ? std::vector{7, 1, 5, 3} : std::vector{0, 1, 2, 3, 4, 5, 6, 7};
  if (!older && set.colours.empty()) {
    fail(tile.place,
         "this Wang set has no colours as Tiled has written them since version 1.5; "
         "save it again from there");
  }
  const std::string text = tile.text(key);
  const std::vector<std::string_view> parts = split_at(text, ',');
  if (parts.size() != places.size()) tile.expected(key, fmt::format("{} colours", places.size()));
  WangId id{};
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const std::string_view part = trimmed(parts[index]);
    if (part.empty()) continue;
    const int number = parse_integer<int>(part).value_or(-1);
    const int most = static_cast<int>(set.colours.size()) - (older ? 1 : 0);
    if (number < 0 || number > most) tile.expected(key, fmt::format("colours from 0 to {}", most));
    id[places[index]] = number + (older ? 1 : 0);
  }
  return id;
}

/// Flips are the screen's, on which a diamond has its top left corner on top.
WangId after_flips(WangId id, Gid flips, bool diamond) {
  // A flip takes the place `at` round the tile to `axis - at`.
  const auto reflect = [&](Gid bit, int axis) {
    const WangId before = id;
    for (int at = 0; at < 8 && (flips & bit) != 0; ++at)
      id[at] = before[floor_mod(axis - (diamond ? 2 : 0) - at, 8)];
  };
  reflect(gid_bits::diagonal, 6);
  reflect(gid_bits::horizontal, 0);
  reflect(gid_bits::vertical, 4);
  return id;
}

/// No flip comes first. A quarter turn would take a tile out of a cell that is not square.
std::vector<Gid> allowed_flips(const TiledElement& allowed, const TiledLayout& layout) {
  const bool across = allowed.flag("hflip", false);
  const bool down = allowed.flag("vflip", false);
  const bool turns = allowed.flag("rotate", false);
  std::vector<Gid> all;
  for (int number = 0; number < (layout.has_regular_cells() ? 8 : 4); ++number) {
    const bool h = (number & 1) != 0;
    const bool v = (number & 2) != 0;
    const bool d = (number & 4) != 0;
    const bool mirrored = (h != v) != d;
    if (turns ? !mirrored || across || down : !d && (!h || across) && (!v || down)) {
      all.push_back((h ? gid_bits::horizontal : 0) | (v ? gid_bits::vertical : 0) |
                    (d ? gid_bits::diagonal : 0));
    }
  }
  return all;
}

double probability_of(const TiledElement& element) {
  if (element.number("probability", 1) < 0) element.expected("probability", "at least 0");
  return element.number("probability", 1);
}

struct WangTile {
  WangId colours{};
  std::string place;
};

/// By their ids. A tile whose only colours are ignored is no part of the set.
std::map<int, WangTile> coloured_tiles(const TiledMap& map, const WangSet& set) {
  std::map<int, WangTile> tiles;
  for (const TiledElement* tile : set.tiles) {
    const int id = tile->integer(tile->kind == "tile" ? "id" : "tileid", 0, 0);
    if (map.set_of(set.owner->first + id) != set.owner)
      fail(tile->place, "the tile set has no tile {}", id);
    const WangId stated = wang_id_of(*tile, set);
    WangId colours{};
    for (int at = 0; at < 8; ++at) colours[at] = set.has[at % 2] ? stated[at] : 0;
    if (colours != WangId{} || colours == stated) tiles[id] = {colours, tile->place};
  }
  return tiles;
}

/// As in Tiled, a tile is as likely as its own probability times that of each of its colours.
/// `is_coloured` says whether any tile of the set has a colour on an edge, and on a corner.
TileEntry wang_entry(const WangSet& set, const WangId& colours, double probability,
                     std::array<bool, 2> is_coloured, const std::vector<std::string>& sides) {
  TileEntry entry{.weight = probability};
  std::set<int> distinct;
  for (int at = 0; at < 8; ++at) {
    if (colours[at] != 0) *entry.weight *= probability_of(*set.colours[colours[at] - 1]);
    if (is_coloured[at % 2]) distinct.insert(colours[at]);
  }
  if (distinct.size() == 1) entry.tags = {set.labels[*distinct.begin()]};
  for (int side = 0; side < 4; ++side) {
    // A side is its edge, between the corners before and after it.
    for (const int at : {(2 * side + 7) % 8, 2 * side, 2 * side + 1}) {
      if (is_coloured[at % 2]) entry.sockets[sides[side]].push_back(set.labels[colours[at]]);
    }
  }
  return entry;
}

std::vector<TileEntry> wang_entries(const TiledSource& source, const WangSet& set) {
  const std::map<int, WangTile> tiles = coloured_tiles(source.map, set);
  std::set<WangId> drawn;
  std::array<bool, 2> is_coloured{};
  for (const auto& [id, tile] : tiles) {
    drawn.insert(tile.colours);
    for (int at = 0; at < 8; ++at) is_coloured[at % 2] |= tile.colours[at] != 0;
  }
  const TiledLayout& layout = source.map.layout;
  const bool diamond = layout.view != TiledLayout::View::orthogonal;
  const std::vector<std::string> sides = cell_shape({.type = layout.grid_type()}).sides;
  const TiledElement& allowed = set.owner->tiles->element().child("transformations");
  const bool prefers_drawn = allowed.flag("preferuntransformed", false);
  const StackNames names(source);
  std::vector<TileEntry> entries;
  for (const auto& [id, tile] : tiles) {
    std::vector<Gid> ways = allowed_flips(allowed, layout);
    std::erase_if(ways, [&, colours = tile.colours](Gid flips) {
      return flips != 0 && prefers_drawn && drawn.contains(after_flips(colours, flips, diamond));
    });
    const double share =
        probability_of(set.owner->tiles->tile(id)) / static_cast<double>(ways.size());
    for (const Gid flips : ways) {
      const WangId colours = after_flips(tile.colours, flips, diamond);
      TileEntry& entry = entries.emplace_back(wang_entry(set, colours, share, is_coloured, sides));
      entry.name = names.tile_name((set.owner->first + id) | flips);
      entry.place = tile.place;
    }
  }
  return entries;
}

/// Tiled has no tile for "nothing": a side with no colour is where a terrain gives way to an empty
/// cell. That cell weighs as much as all the tiles, which gives islands and not a maze of cracks.
void add_empty_tile(std::vector<TileEntry>& tiles, const std::string& place) {
  const auto is_unset = [](const auto& side) {
    return std::ranges::count(side.second, no_colour) == std::ssize(side.second);
  };
  TileEntry empty{.name = std::string(empty_stack), .weight = 0, .place = place};
  for (const TileEntry& tile : tiles) {
    *empty.weight += tile.weight.value();
    if (std::ranges::all_of(tile.sockets, is_unset)) return;
    const auto open = std::ranges::find_if(tile.sockets, is_unset);
    if (open == tile.sockets.end()) continue;
    for (const auto& side : tile.sockets) empty.sockets[side.first] = open->second;
  }
  if (!empty.sockets.empty()) tiles.push_back(std::move(empty));
}

}  // namespace

std::vector<TileEntry> wang_tiles(const TiledSource& source, const InputOptions& options,
                                  std::vector<std::string>& warnings) {
  const std::optional<std::string>& name = options.subset;
  const std::vector<WangSet> sets = wang_sets(source.map);
  const std::string& place = source.map.root.place;
  if (sets.empty() && !name) return {};
  std::vector<std::string> names;
  for (const WangSet& set : sets) names.push_back(set.name);
  const auto chosen = name ? std::ranges::find(sets, *name, &WangSet::name) : sets.begin();
  if (chosen == sets.end()) {
    fail(place, "unknown Wang set '{}'{}", *name,
         sets.empty() ? "; there is none here" : did_you_mean(*name, names));
  }
  if (source.map.layout.grid_type() == GridType::hexagon) {
    fail(place, "a Wang set colours four sides, and the cells of this map have six");
  }
  if (!name && sets.size() > 1) {
    warnings.push_back(
        fmt::format("{}: the first of {} Wang sets is used, '{}'; --subset names "
                    "another, such as '{}'",
                    place, sets.size(), names[0], names[1]));
  }
  std::vector<TileEntry> tiles = wang_entries(source, *chosen);
  if (tiles.empty())
    fail(place, "no tile of the Wang set '{}' has a colour where its type looks for one",
         chosen->name);
  if (options.algorithm != oldest_algorithm) add_empty_tile(tiles, place);
  return tiles;
}

}  // namespace tilewright
