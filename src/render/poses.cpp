#include "render/poses.hpp"

#include <utility>

#include "mesh/figures.hpp"
#include "render/tile_images.hpp"

namespace tilewright {
namespace {

/// Where nothing says how high a layer is. Prisms as high as they are wide look like towers.
constexpr float usual_height = 0.75F;

std::vector<Vec3> ring_at(std::span<const Vec2> round, float height, const Figure& figure) {
  std::vector<Vec3> ring;
  for (const Vec2 point : round) ring.push_back(Vec3(point, height) * vec(figure.cell_size));
  return ring;
}

/// The walls and the underside of a prism. Heights are shares of the cell's.
void add_walls(Figure& figure, std::span<const Vec2> round, float bottom, float top,
               Colour colour) {
  const std::vector<Vec3> lower = ring_at(round, bottom, figure);
  const std::vector<Vec3> upper = ring_at(round, top, figure);
  Piece& piece = piece_of_colour(figure, colour);
  for (std::size_t i = 0; i < round.size(); ++i) {
    const std::size_t next = (i + 1) % round.size();
    add_polygon(piece, std::array{lower[i], lower[next], upper[next], upper[i]});
  }
  add_polygon(piece, std::vector(lower.rbegin(), lower.rend()));
}

/// Each corner's material fills the part of the cell that is nearest to it.
void add_corners(Figure& figure, const Look& look, const Outline& outline) {
  const int corners = outline.corners();
  for (int part = 0; part < 2 * corners; ++part) {
    const bool upper = part >= corners;
    const Colour colour = corner_colour(look, outline, part % corners, upper);
    if (colour.a == 0) continue;
    const Vec2 at = outline.corner(part);
    const std::array round{at, (at + outline.corner(part + 1)) / 2.0F, outline.centre(),
                           (at + outline.corner(part + corners - 1)) / 2.0F};
    const float top = upper ? 1 : 0.5F;
    add_walls(figure, round, top - 0.5F, top, colour);
    add_polygon(piece_of_colour(figure, colour), ring_at(round, top, figure));
  }
}

/// An empty picture leaves it the look's colour.
void add_prism(Figure& figure, const Look& look, const Outline& outline, bool layers,
               Image picture) {
  std::vector<Vec2> round;
  for (int i = 0; i < outline.corners(); ++i) round.push_back(outline.corner(i));
  if (layers) add_walls(figure, round, 0, 1, look.colour);
  const std::vector<Vec3> top = ring_at(round, layers ? 1 : 0, figure);
  if (picture.empty()) return add_polygon(piece_of_colour(figure, look.colour), top);

  // The finish's own colour says how opaque the whole is. Only art that lies flat keeps its holes.
  if (layers || look.art.empty()) {
    back_with(picture, {look.colour.r, look.colour.g, look.colour.b, 255});
  }
  const Finish art{
      "art", {255, 255, 255, look.colour.a}, {std::make_shared<Image>(std::move(picture))}};
  Piece& piece = figure.pieces.emplace_back(Piece{std::make_shared<Finish>(art)});
  add_polygon(piece, top);
  VertexValues& points = piece.attributes[art.texture.points] = {2};
  // Just inside, since a texture repeats.
  for (const Vec2 point : round) {
    const Vec2 inside = glm::clamp(point, 0.002F, 0.998F);
    points.numbers.insert(points.numbers.end(), {inside.x, inside.y});
  }
}

/// A whole multiple of the art's size, so that its pixels are all as large.
Extent even_extent(const Style& style, int least_side) {
  const auto has_art = [](const Look& look) { return !look.art.empty(); };
  if (std::ranges::none_of(style.looks, has_art)) return {least_side, least_side};
  const Extent art = cell_extent(style, 1);
  const auto multiple = [&](std::int64_t side) { return (least_side + side - 1) / side * side; };
  return {multiple(art.width), multiple(art.height)};
}

}  // namespace

const Figure* first_figure(const Style& style) {
  for (const Look& look : style.looks) {
    if (look.figure) return look.figure.get();
  }
  return nullptr;
}

float layer_height(const Style& style) {
  if (const Figure* figure = first_figure(style))
    return layer_height(*figure, Outline(*style.grid));
  return style.grid->type == GridType::square ? 1 : usual_height;
}

float stage_scale(const Style& style, const Floor& floor) {
  if (style.grid->mesh && !style.grid->mesh->rough) return floor.unit();
  const Figure* figure = first_figure(style);
  return figure != nullptr ? figure->cell_size[0] / floor.outline().box().x : 1;
}

std::vector<Pose> poses_of(const Style& style, bool layers, int art_side, bool rims) {
  const Outline outline(*style.grid);
  const Vec3 size(outline.box(), layer_height(style));
  TileImages images(style.looks, outline,
                    rims ? Extent{art_side, art_side} : even_extent(style, art_side), rims);
  std::vector<Pose> poses;
  for (const Look& look : style.looks) {
    if (look.figure) {
      poses.push_back({look.figure, look.turns, look.mirrored, look.tilt});
      continue;
    }
    Figure figure{.cell_size = vertex_of(size)};
    if (layers && look.art.empty() && !look.corners.empty()) {
      add_corners(figure, look, outline);
    } else if (look.colour.a != 0) {
      const bool plain = !rims && look.art.empty() && look.corners.empty();
      add_prism(figure, look, outline, layers,
                plain ? Image{} : images.of(static_cast<std::int32_t>(poses.size())));
    }
    poses.push_back({std::make_shared<Figure>(std::move(figure))});
  }
  return poses;
}

}  // namespace tilewright
