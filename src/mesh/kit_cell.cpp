#include <cmath>

#include "mesh/kit.hpp"

namespace tilewright {
namespace {

/// Modellers' lengths count as equal within this many parts of a figure's width.
constexpr float parts_of_a_width = 500;

/// Round the vertices up to a height, as seen from `cell_origin`.
Hull lined_up_hull(const Figure& figure, float top = std::numeric_limits<float>::max()) {
  Hull hull;
  for (const Piece& piece : figure.pieces) {
    for (const Vertex& vertex : piece.vertices) {
      const Vec3 at = vec(vertex) - vec(figure.cell_origin);
      if (at.z <= top) hull.add(at);
    }
  }
  return hull;
}

/// The box that all but the furthest-reaching third of the figures stay in, on each side.
Hull usual_hull(std::span<const Figure> kit) {
  std::vector<Hull> hulls;
  for (const Figure& figure : kit) {
    if (!figure.pieces.empty()) hulls.push_back(lined_up_hull(figure));
  }
  const std::size_t rank = hulls.size() / 3;
  Hull usual;
  for (int axis = 0; axis < 3; ++axis) {
    std::ranges::sort(hulls, {}, [&](const Hull& hull) { return hull.low[axis]; });
    usual.low[axis] = hulls[rank].low[axis];
    std::ranges::sort(hulls, {}, [&](const Hull& hull) { return -hull.high[axis]; });
    usual.high[axis] = hulls[rank].high[axis];
  }
  return usual;
}

/// Where a cell of that size starts, if the figures reach from `low` to `high`. Where they do not
/// fill it, the origin is likely to be at its middle or at one end.
float start_of_cell(float low, float high, float size, float middle) {
  const float slack = size / 50;
  if (std::abs(high - low - size) <= slack) return (low + high - size) / 2;
  for (const float start : {-size * middle, 0.0F, -size}) {
    if (low >= start - slack && high <= start + size + slack) return start;
  }
  return (low + high - size) / 2;
}

/// Most figures keep out of the corners of the box.
bool fills_outline(std::span<const Figure> kit, const Hull& box, const Outline& outline) {
  const auto is_inside = [&](const Figure& figure) {
    return std::ranges::all_of(figure.pieces, [&](const Piece& piece) {
      return std::ranges::all_of(piece.vertices, [&](const Vertex& at) {
        const Vec2 in_box(vec(at) - vec(figure.cell_origin) - box.low);
        return outline.depth(in_box / Vec2(box.size()), Vec2(1)) > -0.1F;
      });
    });
  };
  return 2 * std::ranges::count_if(kit, is_inside) > std::ssize(kit);
}

}  // namespace

void line_up(std::span<Figure> kit) {
  Hull floors;
  Hull sizes;
  float widest = 0;
  std::vector<std::pair<Figure*, Vec3>> middles;
  for (Figure& figure : kit) {
    if (figure.pieces.empty()) continue;
    const Hull whole = lined_up_hull(figure);
    const float width = std::max(whole.size().x, whole.size().y);
    const Hull base = lined_up_hull(figure, whole.low.z + width / parts_of_a_width);
    widest = std::max(widest, width);
    floors.add(base.low);
    sizes.add(base.size());
    middles.emplace_back(&figure, base.middle());
  }
  const float slack = widest / parts_of_a_width;
  // A base that is far smaller than its figure, such as a wall's, may be off centre on purpose.
  const bool alike = std::max(sizes.size().x, sizes.size().y) <= slack &&
                     std::min(sizes.low.x, sizes.low.y) > widest / 2;
  for (const auto& [figure, middle] : middles) {
    const Vec2 shift(middle - middles.front().second);
    const bool moves = alike && glm::length(shift) > slack;
    const float floor = floors.size().z <= slack ? figure->cell_origin[2] : 0;
    figure->cell_origin = vertex_of(Vec3(moves ? shift : Vec2(0), floor));
  }
}

Outline outline_of_kit(std::span<const Figure> kit) {
  const Hull box = usual_hull(kit);
  for (const Outline& hexagon : {Outline(6, true), Outline(6, false)}) {
    const Vec2 widths = Vec2(box.size()) / hexagon.box();
    if (std::abs(widths.x - widths.y) < widths.x / 30 && fills_outline(kit, box, hexagon)) {
      return hexagon;
    }
  }
  return {4, false};
}

void measure_cells(std::span<Figure> kit, const Outline& outline, CellSize given) {
  // What tips over has no base or floor to be lined up by.
  for (Figure& figure : kit) figure.cell_origin = given.tipping ? Vertex{} : figure.cell_origin;
  const Hull box = usual_hull(kit);
  const Vec2 widths = Vec2(box.size()) / outline.box();
  const float width =
      given.width.value_or(std::max({widths.x, widths.y, given.tipping ? box.size().z : 0}));
  // Flat ground gives no hint of a height, and what is nearly a cube is one.
  const bool cubic =
      given.tipping || box.size().z < width / 8 || std::abs(box.size().z - width) < width / 8;
  const Vec3 size(width * outline.box(), given.height.value_or(cubic ? width : box.size().z));
  Vec3 origin = box.low;
  for (int axis = 0; axis < 2; ++axis) {
    origin[axis] = start_of_cell(box.low[axis], box.high[axis], size[axis], outline.centre()[axis]);
  }
  if (given.tipping) origin.z = start_of_cell(box.low.z, box.high.z, size.z, 0.5F);
  for (Figure& figure : kit) {
    figure.cell_origin = vertex_of(vec(figure.cell_origin) + origin);
    figure.cell_size = vertex_of(size);
  }
}

}  // namespace tilewright
