#include "formats/tiled/input_steps.hpp"

#include <cmath>
#include <regex>
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/layer_data.hpp"
#include "json/json_node.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

// Joining maps takes quadratic time, and std::regex needs stack for each character of a pattern.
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
  std::vector<WorldEntry> entries;
  for (const JsonNode& map : root.items("maps")) {
    std::string name = map.at("fileName").text();
    std::ranges::replace(name, '\\', '/');
    entries.push_back(
        {path.parent_path() / name, {number_in(map, "x", 0), number_in(map, "y", 0)}});
  }
  for (const JsonNode& pattern : root.items("patterns"))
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
int least_overlap(const CellBox& one, const CellBox& other) {
  const Point size = shared_box(one, other).shape.size;
  return std::min(size[0], size[1]);
}

struct WorldPart {
  const TiledMap* map = nullptr;
  ScreenPoint foot;  ///< of its first cell, in the world
  CellBox box;       ///< among the maps that it is joined to
};

/// Takes the first of the maps that are `left`, with all that can be reached from it.
std::vector<WorldPart> take_joined(std::vector<WorldPart>& left) {
  // A sample is a box, and one that is nearly all gaps would waste memory.
  constexpr std::size_t most_cells_for_each = 8;
  std::vector<WorldPart> joined{left.front()};
  left.erase(left.begin());
  const TiledLayout& layout = joined.front().map->layout;
  CellBox whole = joined.front().box;
  std::size_t cells = whole.shape.cells();
  for (std::size_t next = 0; next < joined.size(); ++next) {
    std::erase_if(left, [&](const WorldPart& part) {
      const std::optional<Point> at = cell_at(layout, part.foot - joined.front().foot);
      if (!at || part.map->layout.stagger.even != layout.stagger.even) return false;
      const CellBox box{*at, part.box.shape};
      const auto overlaps = [&](const WorldPart& other) {
        return least_overlap(other.box, box) > 0;
      };
      if (least_overlap(joined[next].box, box) != 0 || std::ranges::any_of(joined, overlaps))
        return false;
      const std::uint64_t room = most_cells_for_each * (cells + box.shape.cells());
      if (box_round(whole, box).shape.cells() > std::min(room, limits::sample_cells)) return false;
      whole = box_round(whole, box);
      cells += box.shape.cells();
      joined.push_back({part.map, part.foot, box});
      return true;
    });
  }
  return joined;
}

Map read_joined_stacks(std::span<const WorldPart> parts, const TiledSource& model) {
  CellBox whole = parts.front().box;
  for (const WorldPart& part : parts) whole = box_round(whole, part.box);
  const Stagger& stagger = parts.front().map->layout.stagger;
  if (stagger.even != model.map.layout.stagger.even) {
    // One more row or column before the first makes the other half of them the shifted ones.
    --whole.origin[stagger.axis];
    ++whole.shape.size[stagger.axis];
  }
  Map map{.shape = whole.shape, .cells = std::vector(whole.shape.cells(), Map::absent)};
  for (const WorldPart& part : parts) {
    Map own = read_stacks(source_like(model, *part.map));
    for (std::int32_t& cell : own.cells) cell += static_cast<std::int32_t>(map.tiles.size());
    copy_cells(own.cells, part.box, map.cells, whole);
    map.tiles.insert(map.tiles.end(), own.tiles.begin(), own.tiles.end());
  }
  merge_namesakes(map);
  return map;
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

std::vector<Sample> joined_samples(std::span<const PlacedMap> maps, const TiledSource& model,
                                   const fs::path& world) {
  std::vector<WorldPart> left;
  for (const PlacedMap& placed : maps) {
    left.push_back({&placed.map, first_foot(placed), {{}, placed.map.layout.shape}});
  }
  std::vector<Sample> samples;
  while (!left.empty()) {
    const std::vector<WorldPart> parts = take_joined(left);
    const fs::path& place = parts.size() == 1 ? parts.front().map->path : world;
    samples.push_back({read_joined_stacks(parts, model), place.string()});
  }
  return samples;
}

}  // namespace tilewright
