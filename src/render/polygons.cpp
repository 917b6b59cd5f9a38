#include "render/picture.hpp"

#include <cmath>
#include <utility>

#include "base/checkpoint.hpp"
#include "mesh/figures.hpp"
#include "render/scene.hpp"

namespace tilewright {
namespace {

constexpr double page_side = 1024;
constexpr Colour ground_colour{150, 178, 116, 255};

/// Between each two places where a row of pixels crosses the face's loops.
void fill_face(const Polygons& shapes, const Polygon& face, double zoom, Image& page) {
  const auto pixel = [](double at, int size) {
    return std::clamp(static_cast<int>(std::lround(at)), 0, size);
  };
  std::vector<std::pair<int, int>> crossings;
  for (const std::vector<std::uint32_t>& loop : face.loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      Position top = shapes.vertices[loop[i]];
      Position bottom = shapes.vertices[loop[(i + 1) % loop.size()]];
      if (top[1] > bottom[1]) std::swap(top, bottom);
      for (int y = pixel(top[1] * zoom, page.height); y < pixel(bottom[1] * zoom, page.height);
           ++y) {
        const double share = ((y + 0.5) / zoom - top[1]) / (bottom[1] - top[1]);
        crossings.emplace_back(y, pixel(std::lerp(top[0], bottom[0], share) * zoom, page.width));
      }
    }
  }
  std::ranges::sort(crossings);
  for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
    const auto [y, from] = crossings[i];
    for (int x = from; x < crossings[i + 1].second; ++x) {
      page.at(x, y) = shapes.finishes[face.finish]->colour;
    }
  }
}

Image draw_page(const Polygons& shapes, int scale) {
  const double zoom = page_side * scale / std::max(shapes.size[0], shapes.size[1]);
  const auto side = [&](int axis) { return std::max(std::llround(shapes.size[axis] * zoom), 1LL); };
  Image page = blank_image(Extent{side(0), side(1)} * 2);
  for (const Polygon& face : shapes.faces) {
    checkpoint();
    fill_face(shapes, face, 2 * zoom, page);
  }
  return halved(page);
}

Image draw_solids(const Polygons& shapes, bool ground, int scale) {
  std::vector<Piece> pieces = pieces_of(shapes);
  Hull box{Vec3(0), Vec3(shapes.size[0], shapes.size[1], 0)};
  for (const Position& at : shapes.vertices) box.add(Vec3(at[0], at[1], at[2]));
  if (ground) {
    const float margin = 0.02F * std::max(box.high.x, box.high.y);
    box = {box.low - Vec3(margin, margin, 0), box.high + Vec3(margin, margin, 0)};
    const auto& [low, high] = box;
    pieces.push_back({std::make_shared<Finish>(Finish{.colour = ground_colour})});
    add_polygon(pieces.back(), std::array{low, Vec3(high.x, low.y, 0), Vec3(high.x, high.y, 0),
                                          Vec3(low.x, high.y, 0)});
  }
  const Viewpoint view = Viewpoint::over_ground(box, std::numeric_limits<float>::max(), scale);
  return render_scene(view, [&](const FacetSink& sink) {
    for (const Piece& piece : pieces) add_facets(piece, sink);
  });
}

}  // namespace

Image draw_polygons(const Polygons& shapes, bool ground, int scale) {
  return shapes.dims == 2 ? draw_page(shapes, scale) : draw_solids(shapes, ground, scale);
}

}  // namespace tilewright
