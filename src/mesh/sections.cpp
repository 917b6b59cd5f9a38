#include "mesh/sections.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

#include "mesh/probe.hpp"

namespace tilewright {
namespace {

constexpr int soundings_in_a_half = 32;
/// What rounding may do, in widths of a cell.
constexpr float least_tolerance = 0.001F;

bool same_paint(Colour a, Colour b) {
  // Kits shade one material with a gradient.
  constexpr int most = 40;
  return a.a == b.a &&
         std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= most;
}

bool same_heights(const Sounding& a, const Sounding& b, float tolerance) {
  return std::ranges::equal(a.heights, b.heights, [&](float x, float y) {
    return std::abs(x - y) <= std::max(tolerance, least_tolerance);
  });
}

bool agree(const Sounding& a, const Sounding& b, float tolerance) {
  return same_heights(a, b, tolerance) && same_paint(a.paint, b.paint);
}

class Surveyor {
 public:
  Surveyor(const Figure& figure, const Outline& outline, float tolerance)
      : probe_(figure),
        outline_(outline),
        height_(figure.cell_size[2] / figure.cell_size[0] * outline.box().x),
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

/// A side from end to end.
Section whole_side(const FigureSections& figure, std::size_t side) {
  Section whole(figure.sides[2 * side].rbegin(), figure.sides[2 * side].rend());
  whole.insert(whole.end(), figure.sides[2 * side + 1].begin(), figure.sides[2 * side + 1].end());
  return whole;
}

/// Level or evenly sloped, with no kerb, wall or gap.
bool is_smooth(const Section& side, float tolerance) {
  for (std::size_t i = 1; i + 1 < side.size(); ++i) {
    Sounding between = side[i - 1];
    if (between.heights.size() != side[i + 1].heights.size()) return false;
    for (std::size_t k = 0; k < between.heights.size(); ++k) {
      between.heights[k] = (between.heights[k] + side[i + 1].heights[k]) / 2;
    }
    if (!same_heights(between, side[i], tolerance / 2)) return false;
  }
  return true;
}

/// A fleck, such as a flower at the rim, is no stripe.
bool is_striped(const Section& side) {
  const auto is_ground = [&](const Sounding& some) {
    const auto like = [&](const Sounding& other) { return same_paint(some.paint, other.paint); };
    return 10 * std::ranges::count_if(side, like) > 9 * std::ssize(side);
  };
  return std::ranges::none_of(side, is_ground);
}

template <typename Visit>
void for_each_side(std::vector<FigureSections>& kit, Visit visit) {
  for (FigureSections& figure : kit) {
    for (std::size_t side = 0; 2 * side < figure.sides.size(); ++side) {
      visit(whole_side(figure, side), std::span(figure.sides).subspan(2 * side, 2));
    }
  }
}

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

// A side with a shape of its own needs no paint, and may have a stop line that its partner lacks. A
// smooth one may have a road painted across it. Two plain colours may meet, as lawn and pavement
// do, unless the kit has a side that leads from one to another, as a shore does.
void drop_idle_paint(std::vector<FigureSections>& kit, float tolerance) {
  std::vector<Colour> terrains;
  for_each_side(kit, [&](const Section& side, std::span<Section>) {
    if (!is_smooth(side, tolerance) || !is_striped(side)) return;
    if (same_paint(side.front().paint, side.back().paint)) return;
    terrains.insert(terrains.end(), {side.front().paint, side.back().paint});
  });
  const auto is_terrain = [&](const Sounding& sounding) {
    return std::ranges::any_of(terrains, [&](Colour c) { return same_paint(c, sounding.paint); });
  };
  for_each_side(kit, [&](const Section& side, std::span<Section> halves) {
    const bool tells = is_smooth(side, tolerance) &&
                       (is_striped(side) || is_terrain(side.front()) || is_terrain(side.back()));
    for (Section& half : halves) {
      for (Sounding& sounding : half) sounding.paint = tells ? sounding.paint : Colour{};
    }
  });
}

float difference(const Section& a, const Section& b, float tolerance) {
  int differing = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differing += agree(a[i], b[i], tolerance) ? 0 : 1;
  return static_cast<float>(differing) / static_cast<float>(a.size());
}

bool is_plain(const Section& section, float tolerance) {
  return std::ranges::all_of(
      section, [&](const Sounding& sounding) { return agree(sounding, section[0], tolerance); });
}

}  // namespace tilewright
