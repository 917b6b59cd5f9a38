// What a plumb line meets in a figure.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/figure.hpp"
#include "mesh/figure_colours.hpp"
#include "mesh/vectors.hpp"

namespace tilewright {

/// A stretch of the line that is inside the figure. Heights are in cells, from the cell's floor.
struct SolidRun {
  float bottom = 0;
  float top = 0;
  Colour colour;  ///< of the top
};

class Probe {
 public:
  /// The figure must outlive the probe.
  explicit Probe(const Figure& figure);

  /// At a point of the cell's box, from the lowest up. Models are seldom watertight: solids may
  /// overlap, and a top with no bottom reaches down to whatever is below it.
  [[nodiscard]] std::vector<SolidRun> runs_at(Vec2 point) const;

 private:
  static constexpr int bins = 16;

  struct Triangle {
    Paintwork paint;
    std::array<std::uint32_t, 3> vertices;
    std::array<Vec3, 3> at;
  };
  struct Crossing {
    float height;
    bool leaves;  ///< the surface faces up
    Colour colour;
  };

  [[nodiscard]] std::vector<Crossing> crossings_at(Vec2 point) const;
  static glm::ivec2 bin_of(Vec2 point);

  std::vector<Triangle> triangles_;
  std::vector<std::vector<std::uint32_t>> bins_;
};

}  // namespace tilewright
