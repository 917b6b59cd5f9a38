#include "formats/tiled/wang.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/suggest.hpp"
#include "content/cell_shape.hpp"
#include "formats/tiled/flips.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// The top edge, the top right corner, and so on clockwise. Colours count from 1, and 0 is none.
using WangId = std::array<int, 8>;

struct WangSet {
  const UsedTileSet* owner = nullptr;
  std::string name;
  std::vector<const TiledElement*> colours;
  /// Its "wangtile" elements, or the tiles that have the older "terrain".
  std::vector<const TiledElement*> tiles;
  /// Whether its type has edges, and corners. Tiled keeps the others' colours, but ignores them.
  std::array<bool, 2> has{true, true};
};

std::vector<WangSet> wang_sets(const TiledMap& map) {
  std::vector<WangSet> sets;
  for (const UsedTileSet& owner : map.sets) {
    const TiledElement& element = owner.tiles->element();
    for (const TiledElement& set : element.child("wangsets").children) {
      const std::size_t type = set.one_of("type", {"mixed", "edge", "corner"});
      sets.push_back({&owner,
                      set.text("name"),
                      set.all("wangcolor"),
                      set.all("wangtile"),
                      {type != 2, type != 1}});
    }
    WangSet older{&owner, "Terrains", element.child("terraintypes").all("terrain"),
                  element.all("tile")};
    std::erase_if(older.tiles, [](const TiledElement* tile) { return !tile->has("terrain"); });
    sets.push_back(std::move(older));
  }
  std::erase_if(sets, [](const WangSet& set) { return set.tiles.empty(); });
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
    if (set.has[places[index] % 2]) id[places[index]] = number + (older ? 1 : 0);
  }
  return id;
}

/// Flips are the screen's, on which a diamond has its top left corner on top.
WangId after_flips(WangId id, Gid flips, bool diamond) {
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
  for (int number = 0; number < (has_regular_cells(layout) ? 8 : 4); ++number) {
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

/// Distinct, since two colours may have one name or none.
std::vector<std::string> colour_labels(const WangSet& set) {
  std::vector<std::string> labels{"none"};
  for (const TiledElement* colour : set.colours) {
    std::string label = colour->text("name", "colour");
    while (std::ranges::count(labels, label) > 0) label += std::to_string(labels.size());
    labels.push_back(std::move(label));
  }
  return labels;
}

double probability_of(const TiledElement& element) {
  if (element.number("probability", 1) < 0) element.expected("probability", "at least 0");
  return element.number("probability", 1);
}

class WangReader {
 public:
  WangReader(const TiledSource& source, const WangSet& set)
      : set_(set),
        layout_(source.map.layout),
        names_(source),
        labels_(colour_labels(set)),
        sides_(cell_shape({.type = source.map.layout.grid_type()}).sides) {
    WangSet unmasked = set;
    unmasked.has = {true, true};
    for (const TiledElement* tile : set.tiles) {
      const int id = tile->integer(tile->kind == "tile" ? "id" : "tileid", 0, 0);
      if (source.map.set_of(set.owner->first + id) != set.owner) {
        fail(tile->place, "the tile set has no tile {}", id);
      }
      const WangId colours = wang_id_of(*tile, set);
      // A tile whose only colours are ignored is no part of the set.
      if (colours == WangId{} && wang_id_of(*tile, unmasked) != colours) continue;
      tiles_[id] = {colours, tile->place};
      drawn_.insert(colours);
      for (int at = 0; at < 8; ++at) is_coloured_[at % 2] |= colours[at] != 0;
    }
  }

  [[nodiscard]] std::vector<TileEntry> read() const {
    const TiledElement& allowed = set_.owner->tiles->element().child("transformations");
    const bool prefers_drawn = allowed.flag("preferuntransformed", false);
    const bool diamond = layout_.view != TiledLayout::View::orthogonal;
    std::vector<TileEntry> entries;
    for (const auto& [id, tile] : tiles_) {
      std::vector<Gid> ways = allowed_flips(allowed, layout_);
      std::erase_if(ways, [&, colours = tile.first](Gid flips) {
        return flips != 0 && prefers_drawn && drawn_.contains(after_flips(colours, flips, diamond));
      });
      for (const Gid flips : ways) {
        TileEntry& entry = entries.emplace_back(
            entry_of(id, after_flips(tile.first, flips, diamond), ways.size()));
        entry.name = names_.tile_name((set_.owner->first + id) | flips);
        entry.place = tile.second;
      }
    }
    return entries;
  }

 private:
  /// As in Tiled, a tile is as likely as its own probability times that of each of its colours.
  [[nodiscard]] TileEntry entry_of(int id, const WangId& colours, std::size_t ways) const {
    TileEntry entry;
    double weight = probability_of(set_.owner->tiles->tile(id)) / static_cast<double>(ways);
    std::set<int> distinct;
    for (int at = 0; at < 8; ++at) {
      if (colours[at] != 0) weight *= probability_of(*set_.colours[colours[at] - 1]);
      if (is_coloured_[at % 2]) distinct.insert(colours[at]);
    }
    entry.weight = weight;
    if (distinct.size() == 1) entry.tags = {labels_[*distinct.begin()]};
    for (int side = 0; side < 4; ++side) {
      for (int at = 2 * side + 7; at <= 2 * side + 9; ++at) {
        if (is_coloured_[at % 2]) entry.sockets[sides_[side]].push_back(labels_[colours[at % 8]]);
      }
    }
    return entry;
  }

  const WangSet& set_;
  const TiledLayout& layout_;
  StackNames names_;
  std::vector<std::string> labels_;
  std::vector<std::string> sides_;
  std::map<int, std::pair<WangId, std::string>> tiles_;  ///< by id, with its place
  std::set<WangId> drawn_;
  std::array<bool, 2> is_coloured_{};  ///< edges, and corners
};

}  // namespace

std::vector<TileEntry> wang_tiles(const TiledSource& source, const std::optional<std::string>& name,
                                  std::vector<std::string>& warnings) {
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
  std::vector<TileEntry> tiles = WangReader(source, *chosen).read();
  if (tiles.empty())
    fail(place, "no tile of the Wang set '{}' has a colour where its type looks for one",
         chosen->name);
  return tiles;
}

}  // namespace tilewright
