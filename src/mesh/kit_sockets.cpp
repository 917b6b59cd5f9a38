// Sockets from the shapes of a kit's figures: sections that agree get one label.
#include <fmt/core.h>

#include <bit>
#include <cmath>

#include "content/cell_shape.hpp"
#include "content/rotations.hpp"
#include "mesh/figures.hpp"
#include "mesh/kit.hpp"
#include "mesh/sections.hpp"
#include "mesh/stage.hpp"

namespace tilewright {
namespace {

/// The most of a section that a lamp post or an awning may take up.
constexpr float largest_ornament = 0.25F;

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

/// The share of their soundings in which two sections differ.
float difference(const Section& a, const Section& b, float tolerance) {
  int differing = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differing += agree(a[i], b[i], tolerance) ? 0 : 1;
  return static_cast<float>(differing) / static_cast<float>(a.size());
}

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

/// Leaves paint only where it tells apart sides that shape cannot.
///
/// A side with a shape of its own needs no paint, and may have a stop line that its partner lacks.
/// A smooth one may have a road painted across it. Two plain colours may meet, as lawn and pavement
/// do, unless the kit has a side that leads from one to another, as a shore does.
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

float solid_share(const Section& section) {
  const auto is_solid = [](const Sounding& sounding) { return !sounding.heights.empty(); };
  return static_cast<float>(std::ranges::count_if(section, is_solid)) /
         static_cast<float>(section.size());
}

/// Sorts sections into kinds that fit one another.
class SectionKinds {
 public:
  SectionKinds(std::string prefix, float tolerance)
      : prefix_(std::move(prefix)), tolerance_(tolerance) {}

  /// The section must outlive the kinds.
  void add(const Section& section, std::size_t figure) {
    const std::size_t kind = kind_of(section);
    if (kind == kinds_.size()) kinds_.push_back({&section, figure, false, kind});
    kinds_[kind].shared = kinds_[kind].shared || kinds_[kind].figure != figure;
  }

  /// A kind that only one figure has, and that is nearly one which several have, is that one with
  /// an ornament on it. Whatever is meant to go on into the next cell is on more figures than one.
  void merge_ornaments() {
    for (Kind& kind : kinds_) {
      float least = largest_ornament;
      for (const Kind& other : kinds_) {
        if (kind.shared || !other.shared || solid_share(*kind.section) == 0) continue;
        const float apart = difference(*kind.section, *other.section, tolerance_);
        if (apart > least) continue;
        least = apart;
        kind.stands_for = other.stands_for;
      }
    }
  }

  [[nodiscard]] const Section& model_of(const Section& section) const {
    return *kinds_[kinds_[kind_of(section)].stands_for].section;
  }

  [[nodiscard]] std::string label(const Section& section) const {
    if (solid_share(model_of(section)) == 0) return open_label;
    return fmt::format("{}{}", prefix_, kinds_[kind_of(section)].stands_for + 1);
  }

 private:
  struct Kind {
    const Section* section;
    std::size_t figure;  ///< the first that has it
    bool shared;
    std::size_t stands_for;
  };

  /// An edge that is out by the tolerance spoils the soundings on either side of it, so a share of
  /// them may differ that grows with the tolerance, up to a fifth.
  [[nodiscard]] std::size_t kind_of(const Section& section) const {
    const auto fits = [&](const Kind& kind) {
      return difference(*kind.section, section, tolerance_) <= std::min(7 * tolerance_, 0.2F);
    };
    return std::ranges::find_if(kinds_, fits) - kinds_.begin();
  }

  std::string prefix_;
  float tolerance_;
  std::vector<Kind> kinds_;
};

Socket socket_of(std::span<const Section> sections, const SectionKinds& kinds) {
  Socket socket;
  for (const Section& section : sections) socket.push_back(kinds.label(section));
  if (std::ranges::count(socket, socket[0]) == std::ssize(socket)) socket.resize(1);
  return socket;
}

/// A figure's vertices or voxels in some orientation, rounded and sorted, each with its colour or
/// its index.
using Cloud = std::vector<std::pair<std::array<long, 3>, std::uint32_t>>;

Cloud cloud_of(const Figure& figure, const Outline& outline, int number) {
  Cloud cloud;
  const int tilt = number / (2 * outline.corners());
  const Placement tip = tilt == 0 ? Placement{} : tipping(figure, tilt);
  number %= 2 * outline.corners();
  const auto add = [&](const Vertex& vertex, std::uint32_t paint) {
    // Artists favour round numbers, and none lies half way between two of these steps.
    constexpr float steps = 509;
    const Vec3 at = in_cell(figure, vertex_of(tip.origin + tip.axes * vec(vertex)));
    const Vec2 point =
        outline.moved_point(at, number % outline.corners(), number >= outline.corners());
    const auto rounded = [](float value) { return std::lround(value * steps + 0.2137F); };
    cloud.push_back({{rounded(point.x), rounded(point.y), rounded(at.z)}, paint});
  };
  const Voxels& voxels = figure.voxels;
  for (std::size_t i = 0; i < voxels.colours.size(); ++i) {
    const Point at = voxels.shape.point(i);
    if (voxels.colours[i].a != 0)
      add(vertex_of(Vec3(at[0], at[1], at[2]) + 0.5F), voxels.indices[i]);
  }
  for (const Piece& piece : figure.pieces) {
    const Paintwork paint(piece);
    for (std::uint32_t i = 0; i < piece.vertices.size() && voxels.colours.empty(); ++i) {
      add(piece.vertices[i], std::bit_cast<std::uint32_t>(paint.unmixed({i, i, i}, {1, 0, 0})));
    }
  }
  std::ranges::sort(cloud);
  cloud.erase(std::ranges::unique(cloud).begin(), cloud.end());
  return cloud;
}

}  // namespace

std::vector<FigureSockets> sockets_of_figures(std::span<const Figure> kit, const Grid& grid,
                                              bool layers, float tolerance) {
  const CellShape cell = cell_shape(grid);
  std::vector<FigureSections> sections;
  for (const Figure& figure : kit) {
    sections.push_back(sections_of(figure, Outline(grid), layers, tolerance));
  }
  drop_idle_paint(sections, tolerance);

  SectionKinds sides("side", tolerance);
  SectionKinds caps("level", tolerance);
  for (std::size_t figure = 0; figure < kit.size(); ++figure) {
    for (const Section& section : sections[figure].sides) sides.add(section, figure);
    for (const Section& section : sections[figure].bottom) caps.add(section, figure);
    for (const Section& section : sections[figure].top) caps.add(section, figure);
  }
  if (tolerance > 0) {
    sides.merge_ornaments();
    caps.merge_ornaments();
  }

  std::vector<FigureSockets> result;
  for (const FigureSections& figure : sections) {
    FigureSockets& found = result.emplace_back();
    for (std::size_t side = 0; std::cmp_less(side, cell.corners); ++side) {
      const Socket socket = socket_of(std::span(figure.sides).subspan(2 * side, 2), sides);
      found.sockets[cell.sides[side]] = socket;
      const Section& model = sides.model_of(figure.sides[2 * side]);
      const auto is_like_first = [&](const Sounding& one) {
        return agree(one, model[0], tolerance);
      };
      found.features.push_back(socket.size() > 1 || !std::ranges::all_of(model, is_like_first));
      if (!found.features.back()) found.levels.insert(socket);
    }
    if (!layers) continue;
    found.sockets["-z"] = socket_of(figure.bottom, caps);
    found.sockets["+z"] = socket_of(figure.top, caps);
    for (const Section& section : figure.top) {
      found.solid_top +=
          solid_share(caps.model_of(section)) / static_cast<float>(figure.top.size());
    }
  }
  return result;
}

// Each face is read as a top, with the figure tipped so that it is one.
std::vector<Sockets> rings_of_figures(std::span<const Figure> kit, float tolerance) {
  std::vector<std::vector<Section>> tops;
  for (const Figure& figure : kit) {
    for (int tilt = 0; tilt < tilts; ++tilt) {
      Figure tipped = figure;
      for (Piece& piece : tipped.pieces) tipping(figure, tilt).move(piece);
      tops.push_back(sections_of(tipped, Outline(4, false), true, tolerance).top);
    }
  }
  // A thin pipe covers little of its face, and must still differ from nothing at all.
  SectionKinds faces("face", tolerance / 4);
  for (std::size_t top = 0; top < tops.size(); ++top) {
    for (const Section& section : tops[top]) faces.add(section, top / tilts);
  }
  const CellShape cell = cell_shape({});
  std::vector<Sockets> result(kit.size());
  for (int top = 0; top < std::ssize(tops); ++top) {
    for (int place = 0; place < face_places; ++place) {
      const FacePlace from =
          laid_place({cell.cap(2, true), place}, inverse_way(top % tilts * square_ways));
      Socket& ring = result[top / tilts][cell.sides[from.side]];
      ring.resize(face_places);
      ring[from.place] = faces.label(tops[top][place]);
    }
  }
  return result;
}

std::vector<int> symmetry_of(const Figure& figure, const Grid& grid, bool tips) {
  const Outline outline(grid);
  std::vector<Cloud> clouds;
  std::vector<int> lowest;
  for (int number = 0; number < (tips ? cube_ways : 2 * outline.corners()); ++number) {
    clouds.push_back(cloud_of(figure, outline, number));
    lowest.push_back(static_cast<int>(std::ranges::find(clouds, clouds.back()) - clouds.begin()));
  }
  return lowest;
}

}  // namespace tilewright
