#include "render/viewer.hpp"

#include <utility>

#include "render/raster.hpp"

namespace tilewright {
namespace {

/// Five points of the viridis scale (van der Walt and Smith, 2015), from its bright end.
constexpr std::array<Colour, 5> heat_stops{{{253, 231, 37, 255},
                                            {94, 201, 98, 255},
                                            {33, 145, 140, 255},
                                            {59, 82, 139, 255},
                                            {68, 1, 84, 255}}};
constexpr int levels_between_stops = 8;
constexpr int heat_levels = levels_between_stops * (heat_stops.size() - 1) + 1;

Colour heat_colour(int level) {
  const int past = level % levels_between_stops;
  ColourMean mean;
  mean.add(heat_stops[level / levels_between_stops], levels_between_stops - past);
  if (past > 0) mean.add(heat_stops[level / levels_between_stops + 1], past);
  return mean.mean();
}

/// The pixels of a viewport that show one column, or one row, of square cells.
struct Strip {
  int cell = 0;
  int first = 0;
  /// For each of the pixels, its place in the tile's image.
  std::vector<int> within;
};

/// The cells are `side` pixels wide in the whole picture, and their art is `art_shrink` times less.
std::vector<Strip> strips_of(std::int64_t start, int pixels, int shrink, int cells,
                             std::int64_t side, int art_shrink) {
  std::vector<Strip> strips;
  for (int pixel = 0; pixel < pixels; ++pixel) {
    const std::int64_t at = start + std::int64_t{pixel} * shrink + shrink / 2;
    if (at < 0 || at >= cells * side) continue;
    const auto cell = static_cast<int>(at / side);
    if (strips.empty() || strips.back().cell != cell) strips.push_back({cell, pixel});
    strips.back().within.push_back(static_cast<int>(at % side / art_shrink));
  }
  return strips;
}

/// The viewport's part of a picture that is a table of cells. `art_at(cell)` may be null.
template <typename ArtAt>
Image view_of_table(const Viewport& viewport, Extent whole, const Point& size, int art_shrink,
                    ArtAt art_at) {
  Image picture = blank_image({viewport.width, viewport.height});
  const std::vector<Strip> columns = strips_of(viewport.x, viewport.width, viewport.shrink, size[0],
                                               whole.width / size[0], art_shrink);
  const std::vector<Strip> rows = strips_of(viewport.y, viewport.height, viewport.shrink, size[1],
                                            whole.height / size[1], art_shrink);
  for (const Strip& row : rows) {
    for (const Strip& column : columns) {
      const Image* art = art_at(Point{column.cell, row.cell});
      if (art == nullptr) continue;
      int y = row.first;
      for (const int from_y : row.within) {
        Colour* to = &picture.at(column.first, y++);
        for (const int from_x : column.within) *to++ = art->at(from_x, from_y);
      }
    }
  }
  return picture;
}

}  // namespace

double entropy_of(std::span<const Share> shares) {
  double total = 0;
  double sum = 0;
  for (const Share& share : shares) {
    const auto weight = static_cast<double>(share.weight);
    total += weight;
    if (weight > 0) sum += weight * std::log(weight);
  }
  return total > 0 ? std::log(total) - sum / total : 0;
}

Viewer::Viewer(std::shared_ptr<const CellGeometry> geometry, const Style& style)
    : geometry_(std::move(geometry)),
      looks_(style.looks.begin(), style.looks.end()),
      style_(style) {
  for (int level = 0; level < heat_levels; ++level) {
    looks_.push_back({.colour = heat_colour(level)});
  }
  style_.looks = looks_;
  style_.grid = &geometry_->grid();
}

Image Viewer::draw(const Map& map, const Mix& mix, const Viewport& viewport) {
  if (!geometry_->floor()) {
    const Image whole = draw_map(map, style_, mix);
    return view_of_table(viewport, extent_of(whole), {1, 1}, 1,
                         [&](const Point&) { return &whole; });
  }
  if (geometry_->grid().type != GridType::square) return draw_polygons(map, mix, viewport);
  TileImages& images = images_for(viewport.shrink);
  const auto art_at = [&](const Point& at) {
    return images.of(map.cells[map.shape.index(at)], at, mix);
  };
  return view_of_table(viewport, geometry_->extent(), map.shape.size, viewport.shrink, art_at);
}

Image Viewer::draw_entropy(const Map& map, const Mix& mix, double most, const Viewport& viewport) {
  if (!mix) return draw(map, mix, viewport);
  const auto coldest = static_cast<std::int32_t>(looks_.size()) - heat_levels;
  std::vector<Share> last;
  Share heat{coldest, 1};
  const Mix heat_mix = [&](const Point& at) {
    const std::span<const Share> shares = mix(at);
    if (shares.empty()) return shares;
    if (!std::ranges::equal(shares, last)) {
      last.assign(shares.begin(), shares.end());
      const double share = most > 0 ? std::clamp(entropy_of(shares) / most, 0.0, 1.0) : 0;
      heat.tile = coldest + static_cast<std::int32_t>(std::lround(share * (heat_levels - 1)));
    }
    return std::span<const Share>(&heat, 1);
  };
  return draw(map, heat_mix, viewport);
}

TileImages& Viewer::images_for(int shrink) {
  if (std::exchange(images_shrink_, shrink) != shrink || !images_) {
    const Vec2 size = glm::ceil(glm::round(geometry_->cell_size()) / static_cast<float>(shrink));
    const glm::ivec2 sides = glm::max(size, 1.0F);
    images_.emplace(looks_, geometry_->floor()->outline(), Extent{sides.x, sides.y},
                    geometry_->grid().type != GridType::square);
  }
  return *images_;
}

Image Viewer::draw_polygons(const Map& map, const Mix& mix, const Viewport& viewport) {
  Image picture = blank_image({viewport.width, viewport.height});
  TileImages& images = images_for(viewport.shrink);
  const auto shrink = static_cast<float>(viewport.shrink);
  const Outline& outline = geometry_->floor()->outline();
  const Tessellation tessellation(outline, geometry_->cell_size().x / shrink);
  std::vector<std::array<float, Outline::most_corners>> shares;
  for (const Vec2 point : tessellation.points) shares.push_back(outline.shares(point));

  const Vec2 origin(viewport.x, viewport.y);
  const Vec2 size(viewport.width, viewport.height);
  std::vector<Vec2> corners;
  std::vector<Vec2> pixels(shares.size());
  for (const std::uint32_t cell : geometry_->cells_near(origin, origin + size * shrink)) {
    geometry_->outline(cell, corners);
    Hull hull;
    for (Vec2& corner : corners) hull.add({corner = (corner - origin) / shrink, 0});
    if (hull.high.x < 0 || hull.high.y < 0 || hull.low.x > size.x || hull.low.y > size.y) continue;
    const Image* art = images.of(map.cells[cell], map.shape.point(cell), mix);
    if (art == nullptr) continue;
    std::ranges::transform(shares, pixels.begin(), [&](const auto& of_corners) {
      Vec2 pixel(0);
      for (std::size_t i = 0; i < corners.size(); ++i) pixel += of_corners[i] * corners[i];
      return pixel;
    });
    tessellation.fill(picture, pixels, [&](Vec2 point) { return pixel_at(*art, point); });
  }
  return picture;
}

}  // namespace tilewright
