#include "continuous/synthesis.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "mesh/figures.hpp"

namespace tilewright::continuous {
namespace {

/// The default spacing cuts the example into the first of these many parts that is affordable.
constexpr std::array default_parts{3.0, 2.0, 1.5, 1.0};
constexpr double affordable_crossings = 400'000;
constexpr std::size_t most_vertices = 1 << 22;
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

[[noreturn]] void fail_as_too_large(const ShapeOptions& options, double spacing) {
  fail("size",
       "at a spacing of {:.4g}, the planes cut {:g} into more than the limit of {} vertices, or "
       "{} spacings a side; lower the size, or raise the spacing",
       spacing, fmt::join(options.size, "x"), most_vertices, most_spacings);
}

FittedExample affordable_fit(const Example& example, const Catalogue& catalogue, Vec size) {
  FittedExample fitted;
  for (const double parts : default_parts) {
    fitted = fit_example(example, catalogue, catalogue.mean_side / parts);
    if (crossings(example, fitted, size) <= affordable_crossings) break;
  }
  return fitted;
}

/// In the file's units, and in 2D with y down again.
Polygons polygons_of(const Plan& plan, std::span<const Corner> corners, Vec size) {
  const Surface& surface = plan.example.surface;
  const auto position = [&](Vec at) {
    const auto scaled = [&](double part) {
      return tidy(part * surface.unit, largest_part(size) * surface.unit);
    };
    return Position{scaled(at.x), scaled(at.y), scaled(at.z)};
  };
  Polygons polygons{.dims = surface.dims,
                    .size = position(size),
                    .faces = faces_of(plan.catalogue, plan.fitted.frame.normals, corners),
                    .finishes = surface.finishes};
  for (const Corner& corner : corners) {
    const Vec at = corner.at;
    polygons.vertices.push_back(position(surface.dims == 2 ? Vec(at.x, size.y - at.y, 0) : at));
  }
  for (Polygon& face : polygons.faces) {
    checkpoint();
    if (surface.dims == 3) {
      face.triangles = triangulate(face, polygons.vertices);
    } else {
      for (std::vector<Index>& loop : face.loops) std::ranges::reverse(loop);
    }
  }
  return polygons;
}

double density_of(const Polygons& shapes, bool by_area) {
  const auto vector = [](const Position& parts) { return Vec(parts[0], parts[1], parts[2]); };
  const auto at = [&](Index vertex) { return vector(shapes.vertices[vertex]); };
  double filled = 0;
  for (const Polygon& face : shapes.faces) {
    const Vec normal = vector(face.normal);
    const double height = glm::dot(normal, at(face.loops[0][0]));
    double area = 0;
    for (const std::vector<Index>& loop : face.loops) {
      for (std::size_t i = 0; i < loop.size(); ++i) {
        area += determinant(normal, at(loop[i]), at(loop[(i + 1) % loop.size()])) / 2;
      }
    }
    const bool lies_low = std::abs(normal.z) > 1 - no_volume && height == 0;
    filled += by_area ? (lies_low ? area : 0) : area * height / 3 / shapes.size[2];
  }
  return filled / (shapes.size[0] * shapes.size[1]);
}

Synthesis fill(const Plan& plan, const ShapeOptions& options, Random& random, double& share) {
  const Growth growth = grow(plan, random, [&](double grown) {
    share = share_of_arranging + (1 - share_of_arranging) * grown;
  });
  const Surface& surface = plan.example.surface;
  Synthesis result;
  ShapeReport& report = result.report;
  report.seed = options.seed;
  report.patterns = plan.catalogue.tiles.size();
  report.directions = static_cast<int>(plan.example.frame.normals.size()) + surface.dims - 3;
  report.spacing = tidy(plan.fitted.spacing * surface.unit, surface.unit);
  report.tactic = {.order = Order::fewest, .on_conflict = OnConflict::blocks};
  report.cells = plan.arrangement.points.size();
  report.counts = growth.counts;
  report.forced = report.cells - report.counts.choices;
  report.status = growth.corners.empty() ? Status::gave_up : Status::solved;
  if (growth.corners.empty()) {
    const Vec size = plan.fitted.size * surface.unit;
    report.message = fmt::format(
        "no shape was found that fits in {:g}; at a spacing of {:.4g} the example takes {:.4g}, "
        "so raise the size or the density, or lower the spacing",
        fmt::join(options.size, "x"), report.spacing,
        fmt::join(std::span(&size.x, surface.dims), "x"));
    return result;
  }
  result.shapes = polygons_of(plan, growth.corners, plan.cuts.size);
  result.example = polygons_of(plan, plan.fitted.corners, plan.fitted.size);
  report.faces = result.shapes.faces.size();
  report.density = density_of(result.shapes, surface.dims == 2 || plan.example.covers_ground());
  return result;
}

}  // namespace

Synthesis synthesise(Surface surface, const ShapeOptions& options, double& share) {
  check_options(surface, options);
  const double unit = surface.unit;
  Vec size(0);
  for (int axis = 0; axis < surface.dims; ++axis) size[axis] = options.size[axis] / unit;

  const Example example = example_of(std::move(surface), options.ground);
  const Catalogue catalogue = catalogue_of(example);
  const FittedExample fitted = options.spacing
                                   ? fit_example(example, catalogue, *options.spacing / unit)
                                   : affordable_fit(example, catalogue, size);
  const double expected = crossings(example, fitted, size);
  if (!(expected <= most_crossings) || largest_part(size) > most_spacings * fitted.spacing) {
    fail_as_too_large(options, fitted.spacing * unit);
  }
  Random random(options.seed);
  const Cuts cuts = cuts_of(example, fitted, size, random);
  const Arrangement arrangement = arrange(catalogue, fitted, cuts, [&](std::size_t vertices) {
    if (vertices > most_vertices) fail_as_too_large(options, fitted.spacing * unit);
    share = share_of_arranging * std::min(static_cast<double>(vertices) / (1 + expected), 1.0);
  });
  return fill({example, catalogue, fitted, cuts, arrangement, options.density}, options, random,
              share);
}

}  // namespace tilewright::continuous
