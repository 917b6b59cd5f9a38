#include "content/survey.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/shape.hpp"

namespace tilewright {
namespace {

using Coordinates = NoiseField::Coordinates;

/// The mesh's vertices in whole numbers, so that all that follows is the same on every platform.
std::vector<Coordinates> whole_vertices(const Mesh& mesh) {
  constexpr double steps = 1 << 24;
  Vertex least = mesh.vertices.front();
  for (const Vertex& vertex : mesh.vertices) {
    for (int axis = 0; axis < 3; ++axis) least[axis] = std::min(least[axis], vertex[axis]);
  }
  double widest = std::numeric_limits<double>::min();
  for (const Vertex& vertex : mesh.vertices) {
    for (int axis = 0; axis < 3; ++axis)
      widest = std::max(widest, double{vertex[axis]} - least[axis]);
  }
  std::vector<Coordinates> whole;
  for (const Vertex& vertex : mesh.vertices) {
    Coordinates& at = whole.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      at[axis] = std::llround((double{vertex[axis]} - least[axis]) / widest * steps);
    }
  }
  return whole;
}

std::int64_t length_between(const Coordinates& a, const Coordinates& b) {
  std::int64_t square = 0;
  for (int axis = 0; axis < 3; ++axis) square += (a[axis] - b[axis]) * (a[axis] - b[axis]);
  return std::llround(std::sqrt(static_cast<double>(square)));
}

/// Which of `parts` equal parts of a length holds the middle of step `at`.
int part_under(std::int64_t at, std::int64_t length, int parts) {
  return static_cast<int>((2 * at + 1) * parts / (2 * length));
}

/// Positions in a world wrap round at the ends of 64 bits.
std::int64_t shifted(std::int64_t origin, int by) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(origin) + by);
}

template <typename Test>
Stretches those_of(const Stretches& positions, Test test) {
  Stretches passed;
  for_each_position(positions, [&](std::size_t at) {
    if (test(at)) append_position(passed, at);
  });
  return passed;
}

}  // namespace

Survey::Survey(const Grid& grid, const Shape& shape, const RunContext& context)
    : shape_(shape), seed_(context.seed) {
  if (grid.type == GridType::mesh) {
    measure_mesh(*grid.mesh);
  } else if (context.origin) {
    std::ranges::copy(*context.origin, origin_.begin());
  } else {
    for (int axis = 0; axis < 2; ++axis)
      space_.period[axis] = grid.wrap[axis] ? shape.size[axis] : 0;
  }
}

void Survey::measure_mesh(const Mesh& mesh) {
  constexpr std::int64_t unit = 256;
  const std::vector<Coordinates> vertices = whole_vertices(mesh);
  std::int64_t edges = 0;
  for (const Face& face : mesh.faces) {
    edges += length_between(vertices[face.corners[0]], vertices[face.corners[1]]);
  }
  const std::int64_t edge = std::max<std::int64_t>(edges / std::ssize(mesh.faces), 1);
  for (const Face& face : mesh.faces) {
    Coordinates& centre = centres_.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      for (std::uint32_t i = 0; i < face.sides; ++i) {
        const std::int64_t corner = vertices[face.corners[i]][axis] * unit / edge;
        centre[axis] += corner;
        extent_[axis] = std::max(extent_[axis], corner + 1);
      }
      centre[axis] /= face.sides;
    }
  }
  space_ = {.unit = unit, .flat = extent_[2] == 1};
}

Coordinates Survey::coordinates(const Point& at) const {
  if (!centres_.empty()) return centres_[shape_.index({at[0], at[1]})];
  return {shifted(origin_[0], at[0]), shifted(origin_[1], at[1])};
}

std::int64_t Survey::height(const Point& at) const {
  if (shape_.dims > 2) return at[2];
  if (centres_.empty()) return shape_.size[shape_.dims - 1] - 1 - at[shape_.dims - 1];
  const Coordinates centre = coordinates(at);
  return (space_.flat ? extent_[1] - 1 - centre[1] : centre[2]) / space_.unit;
}

const std::vector<std::uint16_t>& Survey::levels(const Noise& noise) {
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
Stretches Survey::box_of(const Scope& scope) const {
  std::array<std::vector<const Band*>, max_dims> bands;
  for (const Band& band : scope.bands) {
    const auto* along = std::get_if<Along>(&band.measure);
    if (along == nullptr) continue;
    if (along->axis >= std::max(shape_.dims, 2)) {
      fail(scope.place, "the {} output has no axis {}", shape_.text(), axis_names[along->axis]);
    }
    bands[along->axis].push_back(&band);
  }
  Point corner{};
  Shape rows = shape_;
  for (int axis = 0; axis < max_dims; ++axis) {
    int end = shape_.size[axis];
    for (const Band* band : bands[axis]) {
      const auto steps = std::views::iota(0, shape_.size[axis]);
      const auto steps_while = [&](auto holds) {
        const auto past = std::ranges::partition_point(
            steps, holds, [&](int step) { return shifted(origin_[axis], step); });
        return static_cast<int>(past - steps.begin());
      };
      corner[axis] = std::max(corner[axis], steps_while([&](auto at) { return at < band->min; }));
      end = std::min(end, steps_while([&](auto at) { return at <= band->max; }));
    }
    if (end <= corner[axis]) return {};
    rows.size[axis] = end - corner[axis];
  }
  const std::size_t length = std::exchange(rows.size[0], 1);
  Stretches runs;
  for_each_point(rows, [&](const Point& at) {
    runs.push_back({shape_.index(corner) + shape_.index(at), length});
  });
  return merged(std::move(runs));
}

Stretches Survey::within(const Band& band, const Stretches& positions) {
  if (std::holds_alternative<Along>(band.measure)) return positions;
  if (const auto* noise = std::get_if<Noise>(&band.measure)) {
    const std::vector<std::uint16_t>& layer = levels(*noise);
    return those_of(positions, [&](std::size_t at) {
      return band.holds(layer[at < layer.size() ? at : at % layer.size()]);
    });
  }
  return those_of(positions, [&](std::size_t at) { return band.holds(height(shape_.point(at))); });
}

Stretches Survey::positions(const Scope& scope) {
  Stretches inside = box_of(scope);
  if (scope.mask) {
    const std::vector<std::uint32_t> over = overlay(scope.mask->shape, scope.mask->place);
    inside = those_of(inside, [&](std::size_t at) { return scope.mask->inside[over[at]]; });
  }
  for (const Band& band : scope.bands) inside = within(band, inside);
  return scope.outside ? without(Stretches{{0, shape_.cells()}}, inside) : inside;
}

std::vector<std::uint32_t> Survey::overlay(const Shape& map, const std::string& place) const {
  // A map that has a cell for each face is taken as it is. Any other is seen from above.
  const bool from_above = !centres_.empty() && map.stride(2) != centres_.size();
  if (map.stride(std::max(shape_.dims, centres_.empty() ? 1 : 2)) != map.cells()) {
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
        cell[axis] = part_under(coordinates(at)[axis], extent_[axis], map.size[axis]);
      }
    } else if (!centres_.empty()) {
      cell[0] = static_cast<int>(shape_.index({at[0], at[1]}));
      cell[1] = 0;
    }
    over.push_back(static_cast<std::uint32_t>(map.index(cell)));
  });
  return over;
}

int Survey::margin(const CoarseMap& coarse, const Shape& map) const {
  std::int64_t narrowest = std::numeric_limits<int>::max();
  for (int axis = 0; axis < max_dims; ++axis) {
    const bool of_mesh = !centres_.empty() && axis < 2;
    const std::int64_t cells = of_mesh ? extent_[axis] / space_.unit : shape_.size[axis];
    if (map.size[axis] > 1) narrowest = std::min(narrowest, cells / map.size[axis]);
  }
  return coarse.margin.value_or(std::max(static_cast<int>((narrowest + 1) / 3), 1));
}

}  // namespace tilewright
