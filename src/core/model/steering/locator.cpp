#include "model/steering/locator.hpp"

#include <limits>
#include <ranges>

#include "base/fail.hpp"

namespace tilewright {
namespace {

/// Which of `parts` equal parts of a length holds the middle of step `at`.
int part_under(std::int64_t at, std::int64_t length, int parts) {
  return static_cast<int>((2 * at + 1) * parts / (2 * length));
}

/// Positions in a world wrap round at the ends of 64 bits.
std::int64_t in_world(std::int64_t origin, int by) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(origin) + by);
}

}  // namespace

Locator::Locator(const Grid& grid, const RunContext& context)
    : shape_(grid.shape), seed_(context.seed), mesh_(face_centres(grid)) {
  if (on_mesh()) {
    space_ = {.unit = FaceCentres::unit, .flat = mesh_.is_flat()};
  } else if (context.origin) {
    std::ranges::copy(*context.origin, origin_.begin());
  } else {
    for (int axis = 0; axis < 2; ++axis)
      space_.period[axis] = grid.wrap[axis] ? shape_.size[axis] : 0;
  }
}

NoiseField::Coordinates Locator::coordinates(const Point& at) const {
  if (on_mesh()) return mesh_.centres[shape_.index({at[0], at[1]})];
  return {in_world(origin_[0], at[0]), in_world(origin_[1], at[1])};
}

std::int64_t Locator::height(const Point& at) const {
  if (shape_.dims > 2) return at[2];
  if (!on_mesh()) return shape_.size[shape_.dims - 1] - 1 - at[shape_.dims - 1];
  const NoiseField::Coordinates centre = coordinates(at);
  return (space_.flat ? mesh_.extent[1] - 1 - centre[1] : centre[2]) / space_.unit;
}

const std::vector<std::uint16_t>& Locator::levels(const Noise& noise) {
  for (const auto& [known, levels] : fields_) {
    if (known == noise) return levels;
  }
  const NoiseField made = field(noise);
  std::vector<std::uint16_t> layer(shape_.stride(2));
  for (std::size_t at = 0; at < layer.size(); ++at) {
    checkpoint_at_turn(at);
    layer[at] = static_cast<std::uint16_t>(level(made, at));
  }
  return fields_.emplace_back(noise, std::move(layer)).second;
}

/// The positions that are in all its bands along an axis.
CellRuns Locator::box_of(const Scope& scope) const {
  Point corner{};
  Point end = shape_.size;
  for (const Band& band : scope.bands) {
    const auto* along = std::get_if<Along>(&band.measure);
    if (along == nullptr) continue;
    const int axis = along->axis;
    if (axis >= std::max(shape_.dims, 2)) {
      fail(scope.place, "the {} output has no axis {}", shape_.text(), axis_names[axis]);
    }
    const auto steps = std::views::iota(0, shape_.size[axis]);
    const auto steps_while = [&](auto holds) {
      const auto past = std::ranges::partition_point(
          steps, holds, [&](int step) { return in_world(origin_[axis], step); });
      return static_cast<int>(past - steps.begin());
    };
    corner[axis] = std::max(corner[axis], steps_while([&](auto at) { return at < band.min; }));
    end[axis] = std::min(end[axis], steps_while([&](auto at) { return at <= band.max; }));
  }
  Shape box = shape_;
  for (int axis = 0; axis < max_dims; ++axis) box.size[axis] = end[axis] - corner[axis];
  if (std::ranges::min(box.size) <= 0) return {};
  const std::size_t length = box.size[0];
  CellRuns runs;
  for_each_row(box, [&](Point at) { runs.push_back({shape_.index(shifted(corner, at)), length}); });
  return merged(std::move(runs));
}

CellRuns Locator::positions(const Scope& scope) {
  CellRuns inside = box_of(scope);
  if (scope.mask) {
    const std::vector<std::uint32_t> over = overlay(scope.mask->shape, scope.mask->place);
    inside = positions_where(inside, [&](std::size_t at) { return scope.mask->inside[over[at]]; });
  }
  for (const Band& band : scope.bands) {
    if (const auto* noise = std::get_if<Noise>(&band.measure)) {
      const std::vector<std::uint16_t>& layer = levels(*noise);
      inside = positions_where(inside, [&](std::size_t at) {
        return band.holds(layer[at < layer.size() ? at : at % layer.size()]);
      });
    } else if (std::holds_alternative<Height>(band.measure)) {
      inside = positions_where(
          inside, [&](std::size_t at) { return band.holds(height(shape_.point(at))); });
    }
  }
  return scope.outside ? without(CellRuns{{0, shape_.cells()}}, inside) : inside;
}

std::vector<std::uint32_t> Locator::overlay(const Shape& map, const std::string& place) const {
  // A map that has a cell for each face is taken as it is. Any other is seen from above.
  const bool from_above = on_mesh() && map.stride(2) != mesh_.centres.size();
  if (map.stride(std::max(shape_.dims, on_mesh() ? 2 : 1)) != map.cells()) {
    fail(place, "a map of {} cannot be stretched over an output of {}", map.text(), shape_.text());
  }
  std::vector<std::uint32_t> over;
  over.reserve(shape_.cells());
  std::array<std::vector<int>, max_dims> parts;
  for (int axis = 0; axis < max_dims; ++axis) {
    for (int at = 0; at < shape_.size[axis]; ++at) {
      parts[axis].push_back(part_under(at, shape_.size[axis], map.size[axis]));
    }
  }
  for_each_point(shape_, [&](const Point& at) {
    Point cell{parts[0][at[0]], parts[1][at[1]], parts[2][at[2]], parts[3][at[3]]};
    if (from_above) {
      for (int axis = 0; axis < 2; ++axis) {
        cell[axis] = part_under(coordinates(at)[axis], mesh_.extent[axis], map.size[axis]);
      }
    } else if (on_mesh()) {
      cell[0] = static_cast<int>(shape_.index({at[0], at[1]}));
      cell[1] = 0;
    }
    over.push_back(static_cast<std::uint32_t>(map.index(cell)));
  });
  return over;
}

int Locator::margin(const CoarseMap& coarse, const Shape& map) const {
  std::int64_t narrowest = std::numeric_limits<int>::max();
  for (int axis = 0; axis < max_dims; ++axis) {
    const bool of_mesh = on_mesh() && axis < 2;
    const std::int64_t cells = of_mesh ? mesh_.extent[axis] / space_.unit : shape_.size[axis];
    if (map.size[axis] > 1) narrowest = std::min(narrowest, cells / map.size[axis]);
  }
  return coarse.margin.value_or(std::max(static_cast<int>((narrowest + 1) / 3), 1));
}

}  // namespace tilewright
