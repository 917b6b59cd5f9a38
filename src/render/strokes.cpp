#include "render/strokes.hpp"

#include "render/raster.hpp"

namespace tilewright {

void draw_stroke(Image& picture, const Stroke& stroke, Colour colour) {
  const float length = glm::distance(stroke.from, stroke.to);
  const Vec2 along = length > 0 ? (stroke.to - stroke.from) / length : Vec2(1, 0);
  const auto paint = [&](int x, int y, Vec3 /*shares*/) {
    const Vec2 point = Vec2(x, y) + 0.5F - stroke.from;
    const float off =
        glm::distance(point, along * std::clamp(glm::dot(point, along), 0.0F, length));
    Colour ink = colour;
    ink.a = static_cast<std::uint8_t>(static_cast<float>(colour.a) *
                                      std::clamp(stroke.radius + 0.5F - off, 0.0F, 1.0F));
    picture.at(x, y) = over(ink, picture.at(x, y));
  };
  const Vec2 ahead = along * (stroke.radius + 1);
  const Vec2 aside(-ahead.y, ahead.x);
  const Vec2 back = stroke.from - ahead;
  const Vec2 front = stroke.to + ahead;
  scan_triangle({back - aside, front - aside, front + aside}, extent_of(picture), paint);
  scan_triangle({back - aside, front + aside, back + aside}, extent_of(picture), paint);
}

}  // namespace tilewright
