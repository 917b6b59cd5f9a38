#include "render/graph.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <vector>

#include "base/checkpoint.hpp"
#include "render/graph_plan.hpp"
#include "render/scan.hpp"
#include "render/stamps.hpp"
#include "render/text.hpp"

namespace tilewright {
namespace {

constexpr Colour ink{38, 42, 54, 255};
constexpr Colour light_ink{255, 255, 255, 255};
constexpr Colour line_ink{132, 138, 152, 255};

/// The picture of each cell: its tile's art, or else its name on its colour.
class Cards {
 public:
  Cards(const Map& map, const Style& style, const Mix& mix, std::int64_t side, bool rims)
      : map_(map),
        looks_(style.looks),
        mix_(mix),
        stamps_(looks_, {4, false}, {side, side}, rims) {}

  /// Empty if there is nothing to draw.
  Image of(std::size_t cell) {
    const std::int32_t tile = map_.cells[cell];
    const Image* stamp = stamps_.of(tile, map_.shape.point(cell), mix_);
    if (stamp == nullptr) return {};
    Image card = *stamp;
    if (tile >= 0 && tile < std::ssize(map_.tiles) && looks_[tile].art.empty()) {
      write_across(card, map_.tiles[tile], is_dark(looks_[tile].colour) ? light_ink : ink);
    }
    return card;
  }

 private:
  const Map& map_;
  std::span<const Look> looks_;
  const Mix& mix_;
  Stamps stamps_;
};

/// Draws heavy lines between cells that have fewer neighbours in common than most do, which are the
/// walls of a Sudoku's boxes.
void draw_walls(Image& picture, const Grid& grid, std::size_t cells, const GraphPlan& plan) {
  const Adjacency adjacency = adjacency_of(grid, cells);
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
  Cards cards(map, style, mix, plan.side, true);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    checkpoint(64);
    const Image card = cards.of(cell);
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
  const Extent extent{picture.width, picture.height};
  scan_triangle({from - aside, to - aside, to + aside}, extent, stroke);
  scan_triangle({from - aside, to + aside, from + aside}, extent, stroke);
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
  Cards cards(map, style, mix, plan.side, false);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    checkpoint(64);
    Image card = cards.of(cell);
    cut_disc(card);
    const glm::ivec2 corner = plan.middles[cell] - radius + 0.5F;
    lay_over(picture, card, corner.x, corner.y);
  }
  return picture;
}

}  // namespace

Extent graph_extent(const Shape& shape, const Style& style) {
  return plan_graph(shape, style).extent;
}

Image draw_graph(const Map& map, const Style& style, const Mix& mix) {
  const GraphPlan plan = plan_graph(map.shape, style);
  return plan.columns > 0 ? draw_table(map, style, mix, plan) : draw_discs(map, style, mix, plan);
}

}  // namespace tilewright
