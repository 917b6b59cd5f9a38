#include "mesh/sections.hpp"

#include <cmath>

#include "mesh/figures.hpp"
#include "mesh/stage.hpp"

namespace tilewright {
namespace {

constexpr int soundings_in_a_half = 32;
/// Surfaces that are closer than this, in cells, touch.
constexpr float hair = 1e-4F;
constexpr float far_below = -1e6F;

/// A stretch of a plumb line that is inside the figure. Heights are in cells, from the cell's
/// floor.
struct SolidRun {
  float bottom = 0;
  float top = 0;
  Colour colour;  ///< of the top
};

/// Finds what a plumb line meets in a figure, which must outlive it.
class Probe {
 public:
  explicit Probe(const Figure& figure) {
    for (const Piece& piece : figure.pieces) {
      const Paintwork paint(piece);
      for (const auto& vertices : piece.triangles) {
        Triangle triangle{paint, vertices};
        Hull hull;
        for (int i = 0; i < 3; ++i) {
          triangle.at[i] = in_cell(figure, piece.vertices[vertices[i]]);
          hull.add(triangle.at[i]);
        }
        const auto& [a, b, c] = triangle.at;
        // A plumb line cannot cross an upright triangle.
        if (std::abs(wedge(b - a, c - a)) < 1e-9F) continue;
        const glm::ivec2 first = bin_of(hull.low);
        const glm::ivec2 last = bin_of(hull.high);
        for (int y = first.y; y <= last.y; ++y) {
          for (int x = first.x; x <= last.x; ++x) bins_[y * bins + x].push_back(triangles_.size());
        }
        triangles_.push_back(triangle);
      }
    }
  }

  /// At a point of the cell's box, from the lowest up. Models are seldom watertight: solids may
  /// overlap, and a top with no bottom reaches down to whatever is below it.
  [[nodiscard]] std::vector<SolidRun> runs_at(Vec2 point) const {
    std::vector<SolidRun> runs;
    int depth = 0;
    for (const Crossing& crossing : crossings_at(point)) {
      if (!crossing.leaves) {
        if (depth++ == 0) runs.push_back({crossing.height, crossing.height});
        continue;
      }
      if (runs.empty()) runs.push_back({far_below});
      runs.back().top = crossing.height;
      // Where a decal is cut away, what is under it shows.
      if (crossing.colour.a != 0) runs.back().colour = crossing.colour;
      depth = std::max(depth - 1, 0);
    }
    return runs;
  }

 private:
  /// The triangles are filed in so many bins along each side of the cell.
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

  static glm::ivec2 bin_of(Vec2 point) {
    return glm::clamp(point * float{bins}, Vec2(0), Vec2(bins - 1));
  }

  /// From the lowest up.
  [[nodiscard]] std::vector<Crossing> crossings_at(Vec2 point) const {
    std::vector<Crossing> crossings;
    const glm::ivec2 bin = bin_of(point);
    for (const std::uint32_t index : bins_[bin.y * bins + bin.x]) {
      const Triangle& triangle = triangles_[index];
      const auto& [a, b, c] = triangle.at;
      const float area = wedge(b - a, c - a);
      const Vec3 shares = Vec3(wedge(c - b, point - Vec2(b)), wedge(a - c, point - Vec2(c)),
                               wedge(b - a, point - Vec2(a))) /
                          area;
      if (std::min({shares.x, shares.y, shares.z}) < -1e-5F) continue;
      crossings.push_back({glm::dot(shares, Vec3(a.z, b.z, c.z)), area > 0,
                           triangle.paint.unmixed(triangle.vertices, shares)});
    }
    // Where one solid stands on another, the upper is entered before the lower is left.
    std::ranges::stable_sort(crossings, {}, [](const Crossing& crossing) {
      return crossing.leaves ? crossing.height + hair : crossing.height;
    });
    // A line along the edge between two triangles meets both.
    const auto twice = std::ranges::unique(crossings, [](const Crossing& a, const Crossing& b) {
      return a.leaves == b.leaves && std::abs(a.height - b.height) < hair / 10;
    });
    crossings.erase(twice.begin(), twice.end());
    return crossings;
  }

  std::vector<Triangle> triangles_;
  std::array<std::vector<std::uint32_t>, std::size_t{bins} * bins> bins_;
};

class Surveyor {
 public:
  Surveyor(const Figure& figure, const Outline& outline, float tolerance)
      : probe_(figure),
        outline_(outline),
        height_(layer_height(figure, outline)),
        inset_(std::max(tolerance, least_tolerance) / 2),
        // So many never fall between two voxels, and miss none.
        count_(figure.voxels.colours.empty() ? soundings_in_a_half : figure.voxels.shape.size[0]) {}

  [[nodiscard]] Section side(int half, bool layers) const {
    Section section;
    for (int i = 0; i < count_; ++i) {
      const auto runs = probe_.runs_at(point(half, 1 - inset_, step(i) * (1 - inset_)));
      Sounding& sounding = section.emplace_back();
      for (const SolidRun& run : runs) {
        const bool in_layer = run.top > inset_ && run.bottom < 1 - inset_;
        if (layers && !in_layer) continue;
        if (sounding.heights.empty())
          sounding.paint = {run.colour.r, run.colour.g, run.colour.b, 255};
        if (layers) sounding.heights.push_back(std::max(run.bottom, 0.0F) * height_);
        sounding.heights.push_back((layers ? std::min(run.top, 1.0F) : run.top) * height_);
        if (!layers) break;
      }
    }
    return section;
  }

  [[nodiscard]] Section cap(int half, bool top) const {
    const float level = top ? 1 - inset_ : inset_;
    Section section;
    for (int out = 0; out < count_; ++out) {
      for (int aside = 0; aside <= out; ++aside) {
        const bool solid = std::ranges::any_of(
            probe_.runs_at(point(half, step(out), step(aside))),
            [&](const SolidRun& run) { return run.bottom < level && level < run.top; });
        section.push_back({std::vector<float>(solid ? 1 : 0)});
      }
    }
    return section;
  }

 private:
  [[nodiscard]] float step(int i) const {
    return (static_cast<float>(i) + 0.5F) / static_cast<float>(count_);
  }

  /// So far from the centre toward the middle of a side, and then toward the half's corner.
  [[nodiscard]] Vec2 point(int half, float out, float aside) const {
    const Vec2 middle = (outline_.corner(half / 2) + outline_.corner(half / 2 + 1)) / 2.0F;
    const Vec2 corner = outline_.corner((half + 1) / 2);
    return outline_.centre() + out * (middle - outline_.centre()) + aside * (corner - middle);
  }

  Probe probe_;
  Outline outline_;
  float height_;
  float inset_;
  int count_;
};

}  // namespace

FigureSections sections_of(const Figure& figure, const Outline& outline, bool layers,
                           float tolerance) {
  const Surveyor surveyor(figure, outline, tolerance);
  FigureSections sections;
  for (int half = 0; half < 2 * outline.corners(); ++half) {
    sections.sides.push_back(surveyor.side(half, layers));
    if (!layers) continue;
    sections.bottom.push_back(surveyor.cap(half, false));
    sections.top.push_back(surveyor.cap(half, true));
  }
  return sections;
}

}  // namespace tilewright
