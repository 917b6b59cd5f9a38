#include "inspect/idle_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>
#include <variant>

#include "base/names.hpp"
#include "content/constraint_text.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {
namespace {

struct IdleList {
  std::vector<std::string> warnings;

  void add(bool idle, std::string_view place, std::string_view what, std::string_view why) {
    if (!idle) return;
    warnings.push_back(
        fmt::format("{}{}{} has no effect: {}", place, place.empty() ? "" : ": ", what, why));
  }
};

void note_missing_axes(const Content& content, const CellShape& cell, IdleList& list) {
  const int sides = cell.corners + 2 * std::max(content.grid.shape.dims - 2, 0);
  const auto is_missing = [&](const std::string& name) {
    const int side = cell.side_named(name).value_or(0);
    const bool in_a_row = content.grid.type == GridType::square && content.grid.shape.dims == 1;
    return side >= sides || (in_a_row && cell.sides[side].ends_with('y'));
  };
  const std::string why = fmt::format("the {} output has no such side", content.grid.shape.text());
  for (const auto& [key, pairs] :
       {std::pair{"allow", &content.allow}, {"forbid", &content.forbid}}) {
    const auto pair = std::ranges::find_if(*pairs, is_missing, &Pair::label);
    if (pair == pairs->end()) continue;
    list.add(true, content.place, fmt::format("'{}.{}'", key, pair->label), why);
  }
  // A turn may bring any other side into use.
  for (const TileEntry& tile : content.tiles) {
    for (const auto& [side, socket] : tile.sockets) {
      if (tile.figure || cell.side_named(side) < sides) continue;
      return list.add(true, tile.place, fmt::format("'{}' in 'sockets'", side), why);
    }
  }
}

void note_graph(const Content& content, IdleList& list) {
  const Grid& graph = content.grid;
  std::vector<bool> used(graph.labels.size());
  for (const GridEdge& edge : graph.edges) used[edge.side / 2] = true;
  for (std::size_t label = 0; label < used.size(); ++label) {
    list.add(!used[label], content.place, fmt::format("'allow.{}'", graph.labels[label]),
             "no edge has that label");
  }
  list.add(graph.columns && !graph.positions.empty(), content.place, "'columns'",
           "'positions' says where the cells are drawn");
  list.add(content.turn_pairs, content.place, "'turn_pairs'", "the cells of a graph do not turn");
}

void note_looks(const Content& content, IdleList& list) {
  std::set<std::string_view> shown;
  for (const TileEntry& tile : content.tiles) {
    if (tile.art.empty() && !tile.colour) shown.insert(tile.corners.begin(), tile.corners.end());
    if (tile.name != content.empty) continue;
    list.add(!tile.art.empty(), tile.place, "'image'", "this value is empty space");
    list.add(tile.colour && tile.colour->a > 0, tile.place, "'colour'",
             "this value is empty space");
  }
  for (const auto& [name, colour] : content.materials) {
    list.add(!shown.contains(name), content.place, fmt::format("'materials.{}'", name),
             "every tile with that corner has an 'image' or a 'colour'");
  }
}

void note_choices(const Content& content, IdleList& list) {
  const Steering& steering = content.steering;
  list.add(steering.likeness && !content.copies_samples(), content.place, "'likeness'",
           "a mesh has no rows to copy from a sample");
  list.add(steering.cluster_like_samples && content.copies_samples(), content.place, "'clustering'",
           R"(results have the samples' clusters already, unless "frequencies" is "weighted")");
}

void note_weights(const Region& region, const Model& model, IdleList& list) {
  for (const Factor& factor : region.weights) {
    Bitset tiles = model.names.select(factor.tiles);
    if (region.tiles) tiles &= model.names.select(*region.tiles);
    if (factor.times == 0) continue;
    const bool shut_out = count(tiles) == 0;
    list.add(count(tiles -= model.weightless) == 0, factor.tiles.place, "this weight",
             shut_out ? "the region's 'tiles' leave it out" : "it multiplies a weight of 0");
  }
}

void note_coarse_map(const Source& source, IdleList& list) {
  const CoarseMap& coarse = *source.content().steering.coarse;
  list.add(coarse.between && coarse.margin == 0, source.content().place, "'coarse.between'",
           "'margin' is 0");
  if (!source.coarse()) return;
  const Content& inner = source.coarse()->content();
  list.add(inner.search.has_value(), inner.place, "'search'",
           "a coarse map follows from the seed of the outer recipe alone");
  for (const auto& more : {inner.warnings, idle_keys(*source.coarse()), idle_in_map(inner, {})}) {
    list.warnings.insert(list.warnings.end(), more.begin(), more.end());
  }
}

/// The last level of a measure that runs from 0 across the output, if it is one that does.
std::optional<std::int64_t> last_level(const Band& band, const Grid& grid) {
  const Shape& shape = grid.shape;
  if (const auto* along = std::get_if<Along>(&band.measure)) return shape.size[along->axis] - 1;
  if (!std::holds_alternative<Height>(band.measure)) return std::nullopt;
  if (shape.dims > 2) return shape.size[2] - 1;
  return grid.mesh ? std::nullopt : std::optional(shape.size[shape.dims - 1] - 1);
}

bool holds_no_cell(const Scope& scope, const Grid& grid) {
  const auto misses = [&](const Band& band) {
    const std::optional<std::int64_t> last = last_level(band, grid);
    return last && (band.max < 0 || band.min > *last);
  };
  const auto spans = [&](const Band& band) {
    const std::optional<std::int64_t> last = last_level(band, grid);
    return last && band.holds(0) && band.holds(*last);
  };
  return scope.outside ? !scope.mask && std::ranges::all_of(scope.bands, spans)
                       : std::ranges::any_of(scope.bands, misses);
}

void note_scan(const SearchOptions& options, IdleList& list) {
  list.add(options.scan != Scan{} && options.order != Order::scanline, "", "'scan'",
           fmt::format("the order is {}", name_of(options.order)));
}

}  // namespace

std::vector<std::string> idle_keys(const Source& source) {
  const Content& content = source.content();
  IdleList list;
  if (content.grid.type == GridType::graph) {
    note_graph(content, list);
  } else {
    note_missing_axes(content, source.model().cell, list);
    list.add(content.turn_pairs && content.allow.empty() && content.forbid.empty(), content.place,
             "'turn_pairs'", "'allow' and 'forbid' list no pairs");
  }
  note_looks(content, list);
  note_choices(content, list);
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const auto* border = std::get_if<Border>(&entry.rule);
    list.add(border != nullptr && border_positions(content.grid, *border, entry.place).empty(),
             entry.place, "this border", "the output wraps or is closed, so it has no edge");
  }
  for (const Region& region : content.steering.regions) note_weights(region, source.model(), list);
  if (content.steering.coarse) note_coarse_map(source, list);
  return std::move(list.warnings);
}

std::vector<std::string> idle_in_map(const Content& content, const SearchOptions& options) {
  IdleList list;
  for (const Region& region : content.steering.regions) {
    list.add(holds_no_cell(region.scope, content.grid), region.place, "this region",
             fmt::format("it holds no cell of the {} output", content.grid.shape.text()));
  }
  note_scan(options, list);

  const OnConflict policy = options.on_conflict;
  const bool in_blocks = policy == OnConflict::blocks || policy == OnConflict::nested;
  const auto& constraints = content.steering.constraints;
  std::string why;
  if (!content.grid.is_lattice()) {
    why = "a mesh or a graph is not solved in blocks";
  } else if (const auto whole = std::ranges::find_if(constraints, binds_whole_map);
             whole != constraints.end()) {
    why = fmt::format("a map with a '{}' constraint is not solved in blocks",
                      constraint_type(*whole));
  } else if (!in_blocks && policy != OnConflict::automatic) {
    why = fmt::format("the policy '{}' does not solve in blocks", name_of(policy));
  } else {
    return std::move(list.warnings);
  }
  list.add(in_blocks, "", fmt::format("'on_conflict' of '{}'", name_of(policy)), why);
  list.add(!options.block.empty(), "", "'block'", why);
  list.add(options.overlap.has_value(), "", "'overlap'", why);
  list.add(content.background.has_value(), "", "'background'", why);
  return std::move(list.warnings);
}

std::vector<std::string> idle_in_world(const SearchOptions& options) {
  IdleList list;
  note_scan(options, list);
  list.add(options.max_choices.has_value(), "", "'max_choices'", "a world is made whole");
  const std::vector<int>& block = options.block;
  list.add(block.size() > 1 && block[0] != block[1], "", "the shorter side of 'block'",
           "a world's blocks are square");
  return std::move(list.warnings);
}

}  // namespace tilewright
