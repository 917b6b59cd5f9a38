#include <iterator>
#include <numbers>
#include <utility>

#include "render/painters.hpp"
#include "render/raster.hpp"
#include "render/text.hpp"
#include "render/tile_images.hpp"

namespace tilewright {
namespace {

constexpr std::int64_t plain_side = 48;          ///< of a cell, which has room for a short name
constexpr std::int64_t comfortable_side = 2048;  ///< of the picture; cells shrink to fit it
constexpr std::size_t most_in_a_ring = 40;

constexpr Colour ink{38, 42, 54, 255};
constexpr Colour light_ink{255, 255, 255, 255};
constexpr Colour line_ink{132, 138, 152, 255};

/// The sorted neighbours of each cell.
std::vector<std::vector<std::uint32_t>> adjacency_of(const Grid& grid, std::size_t cells) {
  std::vector<std::vector<std::uint32_t>> adjacency(cells);
  for (const GridEdge& edge : grid.edges) {
    adjacency[edge.from].push_back(edge.to);
    adjacency[edge.to].push_back(edge.from);
  }
  for (auto& neighbours : adjacency) {
    std::ranges::sort(neighbours);
    neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
  }
  return adjacency;
}

/// Calls `visit(cell, next, axis)` for each two cells that stand side by side in a table.
template <typename Visit>
void for_each_border(std::size_t cells, std::size_t columns, Visit visit) {
  for (std::size_t cell = 0; cell < cells; ++cell) {
    if ((cell + 1) % columns != 0 && cell + 1 < cells) visit(cell, cell + 1, 0);
    if (cell + columns < cells) visit(cell, cell + columns, 1);
  }
}

/// A table where none is asked for: the graph is too large for a ring, or fills a square in which
/// each cell is joined to those beside it.
std::int64_t natural_columns(const Grid& grid, std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(cells))));
  if (cells > most_in_a_ring) return static_cast<std::int64_t>(side);
  const auto adjacency = adjacency_of(grid, cells);
  bool joined = side * side == cells;
  for_each_border(cells, side, [&](std::size_t cell, std::size_t next, int) {
    joined = joined && std::ranges::binary_search(adjacency[cell], next);
  });
  return joined ? static_cast<std::int64_t>(side) : 0;
}

std::vector<Vec2> given_or_ring(const Grid& grid, std::size_t cells) {
  std::vector<Vec2> places;
  for (const auto& [x, y] : grid.positions) places.emplace_back(x, y);
  while (places.size() < cells) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(places.size()) /
                        static_cast<float>(cells);
    places.emplace_back(std::sin(angle), -std::cos(angle));
  }
  return places;
}

/// The least distance between two places that differ, or 1 if none do.
float closest_distance(std::vector<Vec2> places, int longer_axis) {
  std::ranges::sort(places, {}, [&](Vec2 place) { return place[longer_axis]; });
  float least = INFINITY;
  for (auto a = places.begin(); a != places.end(); ++a) {
    for (auto b = a + 1; b != places.end() && (*b - *a)[longer_axis] < least; ++b) {
      if (*a == *b) break;
      least = std::min(least, glm::distance(*a, *b));
    }
  }
  return std::isinf(least) ? 1 : least;
}

void spread_out(GraphPlan& plan, std::vector<Vec2> places) {
  constexpr float spacing = 1.8F;  // between the closest two, in cells
  Hull hull;
  for (const Vec2 place : places) hull.add({place, 0});
  const Vec2 size = hull.size();
  const float closest = closest_distance(places, size.x > size.y ? 0 : 1);
  const float zoom = std::min(spacing * static_cast<float>(plan.side) / closest,
                              comfortable_side / std::max(size.x, size.y));
  plan.side = std::clamp<std::int64_t>(std::lround(closest * zoom / 1.2F), 8, plan.side);
  const auto margin = static_cast<float>(plan.side);
  for (Vec2& place : places) place = (place - Vec2(hull.low)) * zoom + margin;
  plan.middles = std::move(places);
  plan.extent = {std::lround(size.x * zoom + 2 * margin), std::lround(size.y * zoom + 2 * margin)};
}

void tabulate(GraphPlan& plan, std::int64_t cells) {
  const std::int64_t rows = (cells + plan.columns - 1) / plan.columns;
  plan.side =
      std::clamp<std::int64_t>(comfortable_side / std::max(rows, plan.columns), 1, plan.side);
  plan.border = plan.side / 24;
  plan.extent = {plan.columns * plan.side + 2 * plan.border, rows * plan.side + 2 * plan.border};
}

/// A cell's picture: its tile's art, or else its name on its colour. Empty if it has none.
Image card_of(const Map& map, std::size_t cell, const Style& style, const Mix& mix,
              TileImages& images) {
  const std::int32_t tile = map.cells[cell];
  const Image* art = images.of(tile, map.shape.point(cell), mix);
  if (art == nullptr) return {};
  Image card = *art;
  if (tile >= 0 && tile < std::ssize(map.tiles) && style.looks[tile].art.empty()) {
    write_across(card, map.tiles[tile], is_dark(style.looks[tile].colour) ? light_ink : ink);
  }
  return card;
}

/// Draws heavy lines between cells that have fewer neighbours in common than most do, which are the
/// walls of a Sudoku's boxes.
void draw_walls(Image& picture, const Grid& grid, std::size_t cells, const GraphPlan& plan) {
  const auto adjacency = adjacency_of(grid, cells);
  std::vector<std::size_t> shared;
  std::vector<std::uint32_t> common;
  for_each_border(cells, plan.columns, [&](std::size_t cell, std::size_t next, int) {
    common.clear();
    std::ranges::set_intersection(adjacency[cell], adjacency[next], std::back_inserter(common));
    shared.push_back(common.size());
  });
  if (shared.empty()) return;
  const auto [least, most] = std::ranges::minmax(shared);
  const std::int64_t length = plan.side + 2 * plan.border;
  const std::array walls{blank_image({2 * plan.border, length}, ink),
                         blank_image({length, 2 * plan.border}, ink)};
  auto count = shared.begin();
  for_each_border(
      cells, plan.columns, [&, middle = least + most](auto, std::size_t next, int axis) {
        if (2 * *count++ >= middle) return;
        lay_over(picture, walls[axis], static_cast<int>(next % plan.columns * plan.side),
                 static_cast<int>(next / plan.columns * plan.side));
      });
}

Image draw_table(const Map& map, const Style& style, const Mix& mix, const GraphPlan& plan) {
  Image picture = blank_image(plan.extent, ink);
  const Image hole = blank_image({plan.side, plan.side});
  TileImages images(style.looks, Outline(4, false), {plan.side, plan.side}, true);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    checkpoint(64);
    const Image card = card_of(map, cell, style, mix, images);
    paste(picture, card.empty() ? hole : card,
          static_cast<int>(cell % plan.columns * plan.side + plan.border),
          static_cast<int>(cell / plan.columns * plan.side + plan.border));
  }
  if (plan.border > 0) draw_walls(picture, *style.grid, map.cells.size(), plan);
  return picture;
}

/// From the rim of one disc to the rim of the other.
void draw_line(Image& picture, Vec2 from, Vec2 to, float radius) {
  const float length = glm::distance(from, to);
  if (length <= 2 * radius) return;
  const Vec2 along = (to - from) / length;
  const float half = std::max(radius / 20, 0.5F);
  const Vec2 aside = Vec2(-along.y, along.x) * (half + 1);
  from += along * radius;
  to -= along * radius;
  const auto stroke = [&](int x, int y, Vec3) {
    const float off = std::abs(wedge(along, Vec2(x, y) + 0.5F - from));
    const auto cover = static_cast<std::uint8_t>(255 * std::clamp(half + 0.5F - off, 0.0F, 1.0F));
    picture.at(x, y) = {line_ink.r, line_ink.g, line_ink.b, std::max(cover, picture.at(x, y).a)};
  };
  scan_triangle({from - aside, to - aside, to + aside}, extent_of(picture), stroke);
  scan_triangle({from - aside, to + aside, from + aside}, extent_of(picture), stroke);
}

void cut_disc(Image& card) {
  const float radius = static_cast<float>(card.width) / 2;
  for (int y = 0; y < card.height; ++y) {
    for (int x = 0; x < card.width; ++x) {
      const float inside = radius - glm::distance(Vec2(x, y) + 0.5F, Vec2(radius));
      Colour& pixel = card.at(x, y);
      pixel.a = static_cast<std::uint8_t>(static_cast<float>(pixel.a) *
                                          std::clamp(inside + 0.5F, 0.0F, 1.0F));
    }
  }
}

Image draw_discs(const Map& map, const Style& style, const Mix& mix, const GraphPlan& plan) {
  Image picture = blank_image(plan.extent);
  const float radius = static_cast<float>(plan.side) / 2;
  for (const GridEdge& edge : style.grid->edges) {
    checkpoint();
    draw_line(picture, plan.middles[edge.from], plan.middles[edge.to], radius);
  }
  TileImages images(style.looks, Outline(4, false), {plan.side, plan.side}, false);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    checkpoint(64);
    Image card = card_of(map, cell, style, mix, images);
    cut_disc(card);
    const glm::ivec2 corner = plan.middles[cell] - radius + 0.5F;
    lay_over(picture, card, corner.x, corner.y);
  }
  return picture;
}

}  // namespace

GraphPlan plan_graph(const Shape& shape, const Style& style) {
  const Grid& grid = *style.grid;
  GraphPlan plan{.side = plain_side};
  for (const Look& look : style.looks)
    plan.side = std::max<std::int64_t>(plan.side, look.art.width);
  if (grid.positions.empty()) {
    plan.columns = grid.columns ? *grid.columns : natural_columns(grid, shape.cells());
  }
  if (plan.columns > 0) {
    tabulate(plan, static_cast<std::int64_t>(shape.cells()));
  } else {
    spread_out(plan, given_or_ring(grid, shape.cells()));
  }
  for (Vec2& middle : plan.middles) middle *= static_cast<float>(style.scale);
  plan.side *= style.scale;
  plan.border *= style.scale;
  plan.extent = plan.extent * style.scale;
  return plan;
}

Extent graph_extent(const Shape& shape, const Style& style) {
  return plan_graph(shape, style).extent;
}

Image draw_graph(const Map& map, const Style& style, const Mix& mix) {
  const GraphPlan plan = plan_graph(map.shape, style);
  return plan.columns > 0 ? draw_table(map, style, mix, plan) : draw_discs(map, style, mix, plan);
}

}  // namespace tilewright
