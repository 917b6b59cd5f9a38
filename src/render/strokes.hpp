// Lines with round ends and soft edges.
#pragma once

#include "image/operations.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

/// In pixels. With both ends at one point, it is a dot.
struct Stroke {
  Vec2 from;
  Vec2 to;
  float radius = 0;
};

void draw_stroke(Image& picture, const Stroke& stroke, Colour colour);

}  // namespace tilewright
