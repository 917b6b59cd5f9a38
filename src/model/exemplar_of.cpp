#include "model/exemplar_of.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

#include "model/patterns.hpp"
#include "model/period.hpp"
#include "model/rays.hpp"
#include "model/samples.hpp"
#include "model/shading.hpp"
#include "model/staggered_patterns.hpp"

namespace tilewright {
namespace {

/// In the tiled model a value is a tile.
std::vector<Tile> tiles_of(const NumberedSample& sample) {
  std::vector<Tile> tiles;
  tiles.reserve(sample.cells.size());
  for (const std::int32_t value : sample.cells) {
    tiles.push_back(value < 0 ? no_tile : static_cast<Tile>(value));
  }
  return tiles;
}

/// Calls `visit(number, moved)` for each cell of `part`, with its number in `shape` once it is
/// turned as a cell of a box of `size` is.
template <typename Visit>
void for_each_moved(const Shape& part, const Point& size, Orientation way, const Shape& shape,
                    Visit visit) {
  std::uint32_t number = 0;
  for_each_point(part, [&](const Point& at) {
    Point moved = way.move_point(at, size);
    for (const int axis : {0, 1}) {
      while (moved[axis] < 0) moved[axis] += shape.size[axis];
    }
    visit(number++, shape.index(moved));
  });
}

/// Lays out the samples in each of the ways in which they are learnt.
class Viewer {
 public:
  Viewer(const Recipe& recipe, const Model& model)
      : recipe_(recipe), learning_(recipe.learning), model_(model) {}

  std::vector<View> views(std::span<const NumberedSample> samples) && {
    const bool windows = learning_.type == ModelType::overlapping;
    Rules unused;
    std::vector<std::vector<Tile>> staggered;
    std::optional<PatternFinder> finder;
    if (windows && recipe_.grid.is_staggered()) {
      staggered = learn_staggered(recipe_, samples, unused).found;
    } else if (windows) {
      finder.emplace(model_.window, learning_, model_.patterns);
    }
    auto next_found = staggered.begin();
    for (const NumberedSample& sample : samples) {
      const PatternFinder::Found found =
          finder ? finder->scan(sample) : PatternFinder::Found{sample.shape, tiles_of(sample)};
      for (int way = 0; way < ways(); ++way) {
        if (recipe_.grid.type == GridType::square) {
          add_box(sample.shape, found, way, finder ? &*finder : nullptr);
        } else {
          add_staggered(sample.shape, windows ? *next_found++ : found.patterns, way);
        }
        first_source_ += sample.cells.size();
      }
    }
    return std::move(views_);
  }

 private:
  [[nodiscard]] int ways() const {
    return recipe_.grid.shape.dims == 1 ? std::min(learning_.symmetry, 2) : learning_.symmetry;
  }

  View& add(const Shape& shape, bool wraps) {
    return views_.emplace_back(View{shape, wraps, std::vector(shape.cells(), no_tile),
                                    std::vector<std::uint32_t>(shape.cells())});
  }

  void add_box(const Shape& sample, const PatternFinder::Found& found, int index,
               const PatternFinder* finder) {
    const Orientation way = Orientation::of_symmetry(index);
    Shape shape = sample;
    if (way.turns % 2 != 0) std::swap(shape.size[0], shape.size[1]);
    View& view = add(shape, learning_.wrap_input);
    for_each_moved(sample, sample.size, way, shape, [&](std::uint32_t cell, std::size_t moved) {
      view.sources[moved] = first_source_ + cell;
    });
    // A turned window starts at another of its corners.
    Point starts = sample.size;
    for (int axis = 0; axis < max_dims; ++axis) starts[axis] -= model_.window.size[axis] - 1;
    for_each_moved(found.origins, starts, way, shape, [&](std::uint32_t cell, std::size_t moved) {
      const Tile tile = found.patterns[cell];
      view.tiles[moved] = finder != nullptr && tile != no_tile ? finder->images(tile)[index] : tile;
    });
  }

  /// A cell copies only from its own kind of row, so a sample is laid on both kinds.
  void add_staggered(const Shape& sample, std::span<const Tile> tiles, int index) {
    for (const int start : {0, 1}) {
      const std::vector<Point> moved = walk(sample, Orientation::of_symmetry(index), start);
      Shape shape = sample;
      for (const int axis : {0, 1}) {
        shape.size[axis] = 1 + std::ranges::max(moved, {}, [&](auto at) { return at[axis]; })[axis];
      }
      View& view = add(shape, learning_.wrap_input && index == 0 && start == 0);
      for (std::uint32_t cell = 0; cell < tiles.size(); ++cell) {
        const std::size_t there =
            shape.index(moved[cell % moved.size()]) + cell / moved.size() * shape.stride(2);
        view.tiles[there] = tiles[cell];
        view.sources[there] = first_source_ + cell;
      }
    }
  }

  /// Where each cell of a sample's first layer lies once it is turned, and moved by `start` cells
  /// along x and y. It is found by taking the turned step for each step in the sample.
  [[nodiscard]] std::vector<Point> walk(const Shape& sample, Orientation way, int start) const {
    const Lattice lattice =
        lattice_of(sample_grid(recipe_.grid, {2, {sample.size[0], sample.size[1], 1, 1}}, false));
    const Orientations ways(model_.cell);
    const auto side = [&](const Step& step) { return model_.joints[step.relation].side; };
    // Far enough from 0,0 to stay clear of it, and even.
    const int room = 2 * (sample.size[0] + sample.size[1]);
    std::vector<Point> moved(lattice.shape.cells());
    moved[0] = {room + start, room + start};
    Point low = moved[0];
    std::vector<Point> queue{Point{}};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const Point from = moved[lattice.shape.index(queue[head])];
      for (const Step& step : lattice.steps_from(queue[head])) {
        const Point next = shifted(queue[head], step.offset);
        if (!lattice.shape.contains(next) || moved[lattice.shape.index(next)] != Point{}) continue;
        const Step& turned =
            *std::ranges::find(lattice.steps_from(from), ways.move_side(side(step), way), side);
        const Point to = moved[lattice.shape.index(next)] = shifted(from, turned.offset);
        low = {std::min(low[0], to[0]), std::min(low[1], to[1])};
        queue.push_back(next);
      }
    }
    // A sample one cell wide may be in pieces. All but the first are left on one spot.
    for (Point& at : moved) {
      at = {std::max(at[0] - low[0] / 2 * 2, 0), std::max(at[1] - low[1] / 2 * 2, 0)};
    }
    return moved;
  }

  const Recipe& recipe_;
  const Learning& learning_;
  const Model& model_;
  std::vector<View> views_;
  std::uint32_t first_source_ = 0;
};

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

bool is_ruled(const Rules& rules, Tile plain, std::span<const double> counts) {
  double on_lines = 0;
  for_each_member(on_endless_lines(rules, plain),
                  [&](std::size_t tile) { on_lines += counts[tile]; });
  return 20 * on_lines >= std::accumulate(counts.begin(), counts.end(), 0.0);
}

/// Whether the samples and the output are strips of about one breadth along this axis, as the
/// levels of a platform game are.
bool are_like_strips(const Recipe& recipe, int axis) {
  const int breadth = recipe.grid.shape.size[axis];
  return recipe.learning.symmetry <= 2 && !recipe.grid.wrap[axis] &&
         std::ranges::all_of(recipe.samples, [&](const Sample& sample) {
           const Point& size = sample.map.shape.size;
           return 3 * size[axis] <= size[1 - axis] && 4 * std::abs(breadth - size[axis]) <= breadth;
         });
}

}  // namespace

std::shared_ptr<const Exemplar> exemplar_of(const Recipe& recipe, const Model& model) {
  const std::vector<NumberedSample> samples = number_samples(recipe).list;
  const std::vector<View> views = Viewer(recipe, model).views(samples);
  const Lattice lattice = lattice_of(recipe.grid);
  std::vector<double> counts = occurrences(views, model.weights.size());
  Traits traits{.marks = marks_of(model),
                .shares = model.rules->weights,
                .plain = static_cast<Tile>(std::ranges::max_element(counts) - counts.begin()),
                .wraps = recipe.learning.wrap_input,
                .staggered = lattice.staggered};
  if (!model.class_of.empty()) traits.fine_marks = tone_marks(recipe, model);
  traits.rays = recipe.learning.wrap_input ? std::vector<Sides>(counts.size())
                                           : rays_of(*model.rules, lattice, traits.plain);
  traits.ruled = lattice.shape.dims == 2 && recipe.grid.type != GridType::triangle &&
                 is_ruled(*model.rules, traits.plain, counts);
  if (recipe.learning.equal_weights) {
    std::ranges::transform(counts, model.weights, counts.begin(), std::multiplies());
    traits.shares = integer_weights(counts);
  }
  // A turned sample is in step with no other.
  if (recipe.learning.symmetry == 1 && recipe.grid.type == GridType::square) {
    for (const int axis : {0, 1}) traits.period[axis] = period_of(samples, axis);
  }
  // A texture that repeats has no walls along which its squares could be cut apart.
  traits.rooms = traits.period[0] > 1 && traits.period[1] > 1 && model.class_of.empty();
  return std::make_shared<const Exemplar>(views, std::move(traits));
}

Likeness likeness_of(const Recipe& recipe, std::shared_ptr<const Exemplar> exemplar) {
  const double dial = recipe.steering.likeness.value_or(default_likeness);
  const Shape& shape = recipe.grid.shape;
  Likeness likeness{.exemplar = std::move(exemplar),
                    .percent = static_cast<int>(std::lround(100 * dial)),
                    .extent = shape.size,
                    .wraps = recipe.grid.wrap};
  for (const int axis : {0, 1}) {
    likeness.aligned[axis] = shape.dims == 2 && are_like_strips(recipe, axis);
  }
  if (recipe.learning.ground || recipe.learning.keep_ends) {
    likeness.aligned[std::min(shape.dims, 3) - 1] = true;
  }
  return likeness;
}

}  // namespace tilewright
