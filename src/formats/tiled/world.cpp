#include "formats/tiled/world.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <regex>
#include <set>
#include <string>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/shape.hpp"
#include "content/tile_names.hpp"
#include "formats/io/files.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/matching.hpp"
#include "json/json_node.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_maps = 4096;
constexpr std::size_t longest_pattern = 256;

struct WorldEntry {
  fs::path file;
  ScreenPoint at;
};

double number_in(const JsonNode& object, const char* key, double otherwise) {
  const auto node = object.find(key);
  return node ? node->number() : otherwise;
}

void add_pattern(const JsonNode& pattern, const fs::path& folder,
                 std::vector<WorldEntry>& entries) {
  const JsonNode text = pattern.at("regexp");
  if (text.text().size() > longest_pattern) {
    fail(text.place(), "the pattern is past the limit of {} characters", longest_pattern);
  }
#ifdef __GLIBCXX__
  // The other libraries give up on a search that takes too long. This one must be told to avoid it.
  constexpr auto syntax = std::regex::ECMAScript | std::regex_constants::__polynomial;
#else
  constexpr auto syntax = std::regex::ECMAScript;
#endif
  try {
    const std::regex regexp(text.text(), syntax);
    if (regexp.mark_count() != 2) text.expected("a pattern with two groups, for x and y");
    for (const fs::path& file : files_in(folder, is_plain_file)) {
      const std::string name = file.filename().string();
      std::smatch found;
      if (!std::regex_search(name, found, regexp) || !is_tiled_file(file) || is_tiled_world(file))
        continue;
      const auto along = [&](int group, const char* multiplier, const char* offset) {
        return parse_integer<int>(found.str(group)).value_or(0) *
                   number_in(pattern, multiplier, 1) +
               number_in(pattern, offset, 0);
      };
      entries.push_back(
          {file, {along(1, "multiplierX", "offsetX"), along(2, "multiplierY", "offsetY")}});
    }
  } catch (const std::regex_error&) {
    text.expected("a regular expression as JavaScript has them");
  }
}

std::vector<WorldEntry> world_entries(const fs::path& path) {
  const std::string place = path.string();
  const Json json = parse_json(read_file(path), place);
  const JsonNode root(json, place);
  const auto list = [&](const char* key) {
    const auto node = root.find(key);
    return node ? node->items() : std::vector<JsonNode>();
  };
  std::vector<WorldEntry> entries;
  for (const JsonNode& map : list("maps")) {
    std::string name = map.at("fileName").text();
    std::ranges::replace(name, '\\', '/');
    entries.push_back(
        {path.parent_path() / name, {number_in(map, "x", 0), number_in(map, "y", 0)}});
  }
  for (const JsonNode& pattern : list("patterns"))
    add_pattern(pattern, path.parent_path(), entries);
  std::set<fs::path> seen;
  std::erase_if(entries, [&](const WorldEntry& entry) {
    return !seen.insert(entry.file.lexically_normal()).second;
  });
  if (entries.empty()) fail(place, "this world lists no map, and no map beside it fits a pattern");
  if (entries.size() > most_maps) fail(place, "the world is past the limit of {} maps", most_maps);
  return entries;
}

/// Where in the world the first cell that is held of a map stands.
ScreenPoint first_foot(const PlacedMap& placed) {
  TiledLayout whole = TiledLayout::of(placed.map.root);
  whole.shape.size[1] = placed.map.root.integer("height", 0);
  return placed.at + whole.foot(placed.map.layout.origin);
}

/// The cell of a layout that lies so far from its first, if one does and is on the same kind of
/// row.
std::optional<Point> cell_at(const TiledLayout& layout, ScreenPoint away) {
  const auto from_first = [&](const Point& at) { return layout.foot(at) - layout.foot({}); };
  const ScreenPoint right = from_first({2, 0});
  const ScreenPoint down = from_first({0, 2});
  const double area = (right.x * down.y - right.y * down.x) / 2;
  const double x = std::round((away.x * down.y - away.y * down.x) / area);
  const double y = std::round((away.y * right.x - away.x * right.y) / area);
  if (!std::isfinite(x + y) || std::abs(x) + std::abs(y) > limits::cells) return std::nullopt;
  const Point at{static_cast<int>(x), static_cast<int>(y)};
  const ScreenPoint off = from_first(at) - away;
  const bool in_step = layout.grid_type() == GridType::square || at[layout.stagger.axis] % 2 == 0;
  return in_step && std::hypot(off.x, off.y) < 1 ? std::optional(at) : std::nullopt;
}

/// How many cells two boxes share along the axis on which they share fewest: 0 if they only touch.
int least_overlap(const GidBox& one, const GidBox& other) {
  const auto along = [&](int axis) {
    return std::min(one.origin[axis] + one.shape.size[axis],
                    other.origin[axis] + other.shape.size[axis]) -
           std::max(one.origin[axis], other.origin[axis]);
  };
  return std::min(along(0), along(1));
}

GidBox box_round(const GidBox& one, const GidBox& other) {
  GidBox both = one;
  for (const int axis : {0, 1}) {
    both.origin[axis] = std::min(one.origin[axis], other.origin[axis]);
    both.shape.size[axis] = std::max(one.origin[axis] + one.shape.size[axis],
                                     other.origin[axis] + other.shape.size[axis]) -
                            both.origin[axis];
  }
  return both;
}

/// The first of the maps that are `left`, with all that can be reached from it.
JoinedMaps take_joined(std::span<const PlacedMap> maps, std::span<const ScreenPoint> feet,
                       std::vector<std::size_t>& left) {
  // A sample is a box, and one that is nearly all gaps would waste memory.
  constexpr std::size_t most_cells_for_each = 8;
  const std::size_t first = left.front();
  const TiledLayout& layout = maps[first].map.layout;
  left.erase(left.begin());
  GidBox whole{{}, layout.shape};
  JoinedMaps joined{.parts = {{first, whole}}};
  std::size_t cells = layout.shape.cells();
  for (std::size_t next = 0; next < joined.parts.size(); ++next) {
    std::erase_if(left, [&](std::size_t index) {
      const TiledLayout& own = maps[index].map.layout;
      const std::optional<Point> at = cell_at(layout, feet[index] - feet[first]);
      if (!at || own.stagger.even != layout.stagger.even) return false;
      const GidBox box{*at, own.shape};
      const auto overlaps = [&](const auto& part) { return least_overlap(part.second, box) > 0; };
      const GidBox grown = box_round(whole, box);
      if (least_overlap(joined.parts[next].second, box) != 0 ||
          std::ranges::any_of(joined.parts, overlaps) ||
          grown.shape.cells() >
              std::min<std::uint64_t>(limits::sample_cells,
                                      most_cells_for_each * (cells + box.shape.cells()))) {
        return false;
      }
      whole = grown;
      cells += box.shape.cells();
      joined.parts.emplace_back(index, box);
      return true;
    });
  }
  for (auto& [index, box] : joined.parts)
    box.origin = {box.origin[0] - whole.origin[0], box.origin[1] - whole.origin[1]};
  joined.shape = whole.shape;
  return joined;
}

}  // namespace

std::vector<PlacedMap> load_tiled_world(const fs::path& path) {
  std::vector<PlacedMap> maps;
  std::vector<UsedTileSet> known;
  std::uint64_t cells = 0;
  for (const auto& [file, at] : world_entries(path)) {
    TiledMap map = load_tiled_map(file, limits::sample_cells, known);
    for (const UsedTileSet& set : map.sets) {
      if (!set.file.empty() && std::ranges::count(known, set.tiles, &UsedTileSet::tiles) == 0)
        known.push_back(set);
    }
    cells += map.layout.shape.cells();
    if (cells > limits::sample_cells) {
      fail(path.string(), "the maps together are past the limit of {} cells", limits::sample_cells);
    }
    maps.push_back({std::move(map), at});
  }
  return maps;
}

std::vector<JoinedMaps> joined_maps(std::span<const PlacedMap> maps) {
  std::vector<ScreenPoint> feet;
  std::vector<std::size_t> left;
  for (const PlacedMap& placed : maps) {
    left.push_back(feet.size());
    feet.push_back(first_foot(placed));
  }
  std::vector<JoinedMaps> all;
  while (!left.empty()) all.push_back(take_joined(maps, feet, left));
  return all;
}

Map read_joined_stacks(const TiledSource& model, std::span<const PlacedMap> maps,
                       const JoinedMaps& joined) {
  Map whole{.shape = joined.shape, .cells = std::vector(joined.shape.cells(), Map::absent)};
  TileNames names;
  for (const auto& entry : joined.parts) {
    const Map part = read_stacks(source_like(model, maps[entry.first].map));
    std::vector<std::int32_t> numbers;
    for (const std::string& name : part.tiles) numbers.push_back(names.number(name));
    const std::size_t first = whole.shape.index(entry.second.origin);
    for_each_point(part.shape, [&](const Point& at) {
      whole.cells[first + whole.shape.index(at)] = numbers[part.cells[part.shape.index(at)]];
    });
  }
  whole.tiles = names.names();
  return whole;
}

}  // namespace tilewright
