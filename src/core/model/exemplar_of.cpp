#include "model/exemplar_of.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "model/period.hpp"
#include "model/rays.hpp"
#include "model/samples.hpp"
#include "model/shading.hpp"
#include "model/views.hpp"

namespace tilewright {
namespace {

/// A tile's mark stands for the value in the middle of its window.
std::vector<Mark> marks_of(const Model& model) {
  Point middle{};
  for (int axis = 0; axis < max_dims && model.footprint.empty(); ++axis) {
    middle[axis] = (model.window.size[axis] - 1) / 2;
  }
  std::vector<Mark> marks;
  for (std::size_t tile = 0; tile < model.weights.size(); ++tile) {
    const std::int32_t value = model.pattern(static_cast<Tile>(tile))[model.window.index(middle)];
    marks.push_back(1 + value % std::numeric_limits<Mark>::max());
  }
  return marks;
}

std::vector<double> occurrences(std::span<const View> views, std::size_t tiles) {
  std::vector<std::uint32_t> counts(tiles);
  for (const View& view : views) {
    for (const Tile tile : view.tiles) {
      if (tile != no_tile) ++counts[tile];
    }
  }
  return {counts.begin(), counts.end()};
}

/// A pattern puts its first value in the output, so that value's weight scales it.
std::vector<std::uint32_t> shares_of(const Content& content, const Model& model,
                                     std::vector<double> counts) {
  std::vector<double> factors(model.values.size(), 1);
  for (const TileEntry& entry : content.tiles) {
    factors[model.names.meaning(entry.name, entry.place).front()] = entry.weight.value_or(1);
  }
  const double largest = std::max(1.0, std::ranges::max(factors));
  for (std::size_t tile = 0; tile < counts.size(); ++tile) {
    counts[tile] *= factors[model.pattern(static_cast<Tile>(tile)).front()] / largest;
  }
  return integer_weights(counts);
}

bool is_loose(const Content& content, const Model& model) {
  // With more, a sample has a tile for each corner and edge, and its pairs keep shapes.
  constexpr std::size_t most_tiles = 64;
  // What weights ask for may well be unlike the samples.
  const bool has_weights = std::ranges::any_of(
      content.tiles, [](const TileEntry& entry) { return entry.weight.value_or(0) > 0; });
  return content.learning.type == ModelType::tiled && content.grid.shape.dims == 2 &&
         model.values.size() <= most_tiles && !has_weights;
}

bool is_ruled(const std::shared_ptr<const Rules>& rules, Tile plain,
              std::span<const double> counts) {
  double on_lines = 0;
  for_each_member(on_endless_lines(*rules, plain),
                  [&](std::size_t tile) { on_lines += counts[tile]; });
  return 20 * on_lines >= std::accumulate(counts.begin(), counts.end(), 0.0);
}

/// Whether the samples and the output are strips of about one breadth along this axis, as the
/// levels of a platform game are.
bool are_like_strips(const Content& content, int axis) {
  const int breadth = content.grid.shape.size[axis];
  return content.learning.symmetry <= 2 && !content.grid.wrap[axis] &&
         std::ranges::all_of(content.samples, [&](const Sample& sample) {
           const Point& size = sample.map.shape.size;
           return 3 * size[axis] <= size[1 - axis] && 4 * std::abs(breadth - size[axis]) <= breadth;
         });
}

}  // namespace

std::shared_ptr<const Exemplar> exemplar_of(const Content& content, const Model& model) {
  const std::vector<NumberedSample> samples = number_samples(content).list;
  const std::vector<View> views = views_of(content, model, samples);
  const Lattice lattice = lattice_of(content.grid);
  const std::vector<double> counts = occurrences(views, model.weights.size());
  Traits traits{.marks = marks_of(model),
                .shares = shares_of(content, model, counts),
                .plain = static_cast<Tile>(std::ranges::max_element(counts) - counts.begin()),
                .wraps = content.learning.wrap_input,
                .pairs = content.learning.type == ModelType::tiled,
                .loose = is_loose(content, model),
                .staggered = lattice.staggered};
  if (!model.class_of.empty()) traits.fine_marks = tone_marks(content, model);
  traits.rays = content.learning.wrap_input ? std::vector<Sides>(counts.size())
                                            : rays_of(*model.rules, lattice, traits.plain);
  if (lattice.shape.dims == 2 && content.grid.type != GridType::triangle)
    traits.is_ruled = std::bind_front(is_ruled, model.rules, traits.plain, counts);
  // A turned sample is in step with no other.
  if (content.learning.symmetry == 1 && content.grid.type == GridType::square) {
    for (const int axis : {0, 1}) traits.period[axis] = period_of(samples, axis);
  }
  // A texture that repeats has no walls along which its squares could be cut apart.
  traits.rooms = traits.period[0] > 1 && traits.period[1] > 1 && model.class_of.empty();
  return std::make_shared<const Exemplar>(views, std::move(traits));
}

Likeness likeness_of(const Content& content, std::shared_ptr<const Exemplar> exemplar) {
  const double dial = content.steering.likeness.value_or(default_likeness);
  const Shape& shape = content.grid.shape;
  Likeness likeness{.exemplar = std::move(exemplar),
                    .percent = static_cast<int>(std::lround(100 * dial)),
                    .extent = shape.size,
                    .wraps = content.grid.wrap};
  for (const int axis : {0, 1}) {
    likeness.aligned[axis] = shape.dims == 2 && are_like_strips(content, axis);
  }
  if (content.learning.ground || content.learning.keep_ends) {
    likeness.aligned[std::min(shape.dims, 3) - 1] = true;
  }
  return likeness;
}

}  // namespace tilewright
