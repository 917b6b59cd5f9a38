#include "continuous/synthesis.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "continuous/faces.hpp"
#include "continuous/growth.hpp"
#include "mesh/triangulate.hpp"

namespace tilewright::continuous {
namespace {

/// The default spacing cuts the example into the first of these many parts that is affordable.
constexpr std::array default_parts{3.0, 2.0, 1.5, 1.0};
constexpr double affordable_crossings = 400'000;
/// Past this, the vertices are not even counted.
constexpr double most_crossings = 8.0 * most_vertices;
constexpr double most_spacings = 10'000;  ///< along a side of the box
constexpr double share_of_arranging = 0.1;

void check_options(const Surface& surface, const ShapeOptions& options) {
  if (std::ssize(options.size) != surface.dims) {
    fail("size", "{} is in {}D, so give {}, in its own units", surface.name, surface.dims,
         surface.dims == 2 ? "two sizes, WxH" : "three sizes, WxHxD with D upward");
  }
  const auto check_positive = [](std::string_view name, double value) {
    if (!(value > 0 && value < 1e30)) fail(name, "{} is not a number above 0", value);
  };
  for (const double side : options.size) check_positive("size", side);
  check_positive("spacing", options.spacing.value_or(1));
  if (!(options.density > 0 && options.density <= 1)) {
    fail("density", "{} is not a share above 0 and up to 1", options.density);
  }
}

/// Rounding errors would otherwise show as 2.9999999999999996.
double tidy(double value, double size) {
  double step = 1;
  while (step * size > 1e12) step /= 10;
  while (step * size < 1e11) step *= 10;
  return std::round(value * step) / step + 0.0;
}

class Synthesiser {
 public:
  Synthesiser(Surface surface, const ShapeOptions& options, double& share)
      : options_(options),
        share_(share),
        example_(example_of(std::move(surface), options.ground)),
        catalogue_(catalogue_of(example_)) {
    for (int axis = 0; axis < surface_.dims; ++axis)
      size_[axis] = options.size[axis] / surface_.unit;
    choose_pattern();
  }

  Synthesis run() && {
    report_.seed = options_.seed;
    report_.patterns = catalogue_.tiles.size();
    report_.directions = static_cast<int>(example_.frame.normals.size()) + surface_.dims - 3;
    report_.spacing = tidy(pattern_.spacing * surface_.unit, surface_.unit);
    report_.tactic = {.order = Order::fewest, .on_conflict = OnConflict::blocks};
    report_.status = Status::gave_up;

    Random random(options_.seed);
    const Cuts cuts = cuts_of(example_, pattern_, size_, random);
    const double expected = std::max(crossings(example_, pattern_, size_), 1.0);
    const Arrangement arrangement = arrange(catalogue_, pattern_, cuts, [&](std::size_t vertices) {
      if (vertices > most_vertices) fail_as_too_large();
      share_ = share_of_arranging * std::min(static_cast<double>(vertices) / expected, 1.0);
    });
    fill({example_, catalogue_, pattern_, cuts, arrangement, options_.density}, random);
    return std::move(result_);
  }

 private:
  [[noreturn]] void fail_as_too_large() const {
    fail("size",
         "at a spacing of {:.4g}, the planes cut {:g} into more than the limit of {} vertices, or "
         "{} spacings a side; lower the size, or raise the spacing",
         pattern_.spacing * surface_.unit, fmt::join(options_.size, "x"), most_vertices,
         most_spacings);
  }

  void choose_pattern() {
    const double side = mean_side(example_, catalogue_);
    for (const double parts : default_parts) {
      pattern_ = pattern_of(example_, catalogue_,
                            options_.spacing ? *options_.spacing / surface_.unit : side / parts);
      if (options_.spacing || crossings(example_, pattern_, size_) <= affordable_crossings) break;
    }
    if (!(crossings(example_, pattern_, size_) <= most_crossings) ||
        largest(size_) > most_spacings * pattern_.spacing) {
      fail_as_too_large();
    }
  }

  void fill(const Plan& plan, Random& random) {
    report_.cells = plan.arrangement.points.size();
    const Growth growth = grow(plan, random, [&](double share) {
      share_ = share_of_arranging + (1 - share_of_arranging) * share;
    });
    report_.counts = growth.counts;
    report_.forced = report_.cells - report_.counts.choices;
    if (growth.corners.empty()) {
      const Vec size = pattern_.size * surface_.unit;
      report_.message = fmt::format(
          "no shape was found that fits in {:g}; at a spacing of {:.4g} the example takes {:.4g}, "
          "so raise the size or the density, or lower the spacing",
          fmt::join(options_.size, "x"), report_.spacing,
          fmt::join(std::span(&size.x, surface_.dims), "x"));
      return;
    }
    report_.status = Status::solved;
    result_.shapes = polygons_of(growth.corners, size_);
    result_.example = polygons_of(pattern_.corners, pattern_.size);
    report_.faces = result_.shapes.faces.size();
    report_.density = density_of(result_.shapes);
  }

  /// In the file's units, and in 2D with y down again.
  [[nodiscard]] Polygons polygons_of(std::span<const Corner> corners, Vec size) const {
    const auto position = [&](Vec at) {
      const auto scaled = [&](double part) {
        return tidy(part * surface_.unit, largest(size) * surface_.unit);
      };
      return Position{scaled(at.x), scaled(at.y), scaled(at.z)};
    };
    Polygons polygons{.dims = surface_.dims,
                      .size = position(size),
                      .faces = faces_of(catalogue_, pattern_.frame.normals, corners),
                      .finishes = surface_.finishes};
    for (const Corner& corner : corners) {
      const Vec at = corner.at;
      polygons.vertices.push_back(position(surface_.dims == 2 ? Vec(at.x, size.y - at.y, 0) : at));
    }
    for (Polygon& face : polygons.faces) {
      checkpoint();
      if (surface_.dims == 3) {
        face.triangles = triangulate(face, polygons.vertices);
      } else {
        for (std::vector<Index>& loop : face.loops) std::ranges::reverse(loop);
      }
    }
    return polygons;
  }

  [[nodiscard]] double density_of(const Polygons& shapes) const {
    const auto vector = [](const Position& at) { return Vec(at[0], at[1], at[2]); };
    const bool by_area = shapes.dims == 2 || covers_ground(example_);
    double filled = 0;
    for (const Polygon& face : shapes.faces) {
      const Vec normal = vector(face.normal);
      const double height = glm::dot(normal, vector(shapes.vertices[face.loops[0][0]]));
      double area = 0;
      for (const std::vector<Index>& loop : face.loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
          area += determinant(normal, vector(shapes.vertices[loop[i]]),
                              vector(shapes.vertices[loop[(i + 1) % loop.size()]])) /
                  2;
        }
      }
      const bool lies_low = std::abs(normal.z) > 1 - no_volume && height == 0;
      filled += by_area ? (lies_low ? area : 0) : area * height / 3 / shapes.size[2];
    }
    return filled / (shapes.size[0] * shapes.size[1]);
  }

  const ShapeOptions& options_;
  double& share_;
  Example example_;
  const Surface& surface_ = example_.surface;
  Catalogue catalogue_;
  Vec size_{0};
  Pattern pattern_;
  Synthesis result_;
  ShapeReport& report_ = result_.report;
};

Synthesis synthesise(Surface surface, const ShapeOptions& options, double& share) {
  check_options(surface, options);
  return Synthesiser(std::move(surface), options, share).run();
}

}  // namespace

Synthesis synthesise(const Figure& example, std::string_view name, const ShapeOptions& options,
                     double& share) {
  return synthesise(surface_of(example, name), options, share);
}

Synthesis synthesise(const Drawing& example, std::string_view name, const ShapeOptions& options,
                     double& share) {
  return synthesise(surface_of(example, name), options, share);
}

}  // namespace tilewright::continuous
