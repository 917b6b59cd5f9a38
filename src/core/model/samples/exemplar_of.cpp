#include "model/samples/exemplar_of.hpp"

#include <cmath>
#include <cstdlib>

namespace tilewright {
namespace {

/// Up to so many places, a sample is shown whole in each of its ways. Of a larger one each way
/// shows only one strip, so that the views take no longer to make than the sample takes to read.
constexpr std::size_t most_places = 1 << 17;
constexpr int narrowest_strip = 64;

/// A part of a sample.
struct Strip {
  Point corner{};
  Shape shape;
};

/// Lays out the samples in the solver's tiles, in each of the ways in which they are learnt. The
/// views' sources number the cells of each sample, once for each way.
class ViewMaker {
 public:
  ViewMaker(const Content& content, const Model& model) : content_(content), model_(model) {}

  std::vector<View> views() && {
    for (const NumberedSample& sample : samples_.list) {
      const std::size_t first = views_.size();
      for (int way = 0; way < samples_.ways; ++way) {
        if (content_.grid.type == GridType::square) {
          add_box(sample, way);
        } else {
          add_staggered(sample, way);
        }
        first_source_ += sample.cells.size();
      }
      for (View& view : std::span(views_).subspan(first)) view.weight = sample.weight;
    }
    return std::move(views_);
  }

 private:
  View& add(const Shape& shape, bool wraps, int way) {
    return views_.emplace_back(View{shape, wraps, way == 0, std::vector(shape.cells(), no_tile),
                                    std::vector<std::uint32_t>(shape.cells())});
  }

  /// Neighbouring strips overlap, so that every window is in one.
  [[nodiscard]] Strip strip_of(const Shape& sample, int index) const {
    const int axis = sample.size[0] >= sample.size[1] ? 0 : 1;
    const int strips = std::min(samples_.ways, sample.size[axis] / narrowest_strip);
    const bool keeps_heights = learning_.ground && axis == 1;
    Strip strip{.shape = sample};
    if (sample.cells() * samples_.ways <= most_places || strips < 2 || keeps_heights) return strip;
    const int starts = sample.size[axis] - (model_.window.size[axis] - 1);
    strip.corner[axis] = index % strips * starts / strips;
    strip.shape.size[axis] += (index % strips + 1) * starts / strips - strip.corner[axis] - starts;
    return strip;
  }

  void add_box(const NumberedSample& sample, int index) {
    const Orientation way = Orientation::of_sample(learning_, index);
    const Strip strip = strip_of(sample.shape, index);
    Shape shape = strip.shape;
    if (way.turns % 2 != 0) std::swap(shape.size[0], shape.size[1]);
    View& view = add(shape, learning_.wrap_input && strip.shape == sample.shape, index);
    // A turned window starts at another of its corners.
    Shape starts = strip.shape;
    for (int axis = 0; axis < max_dims; ++axis) starts.size[axis] -= model_.window.size[axis] - 1;
    for_each_point(strip.shape, [&](const Point& at) {
      const Point there = shifted(at, strip.corner);
      view.sources[shape.index(way.move_point(at, strip.shape.size))] =
          first_source_ + static_cast<std::uint32_t>(sample.shape.index(there));
      if (!view.wraps && !starts.contains(at)) return;
      Point start = way.move_point(at, starts.size);
      for (const int axis : {0, 1}) {
        while (start[axis] < 0) start[axis] += shape.size[axis];
      }
      view.tiles[shape.index(start)] = samples_.tile_at(sample, sample.origins.index(there), index);
    });
  }

  /// A cell copies only from its own kind of row, so a sample is laid on both kinds.
  void add_staggered(const NumberedSample& sample, int index) {
    for (const int start : {0, 1}) {
      const std::vector<Point> moved = walk(sample.shape, Orientation::of_symmetry(index), start);
      Shape shape = sample.shape;
      for (const int axis : {0, 1}) {
        shape.size[axis] = 1 + std::ranges::max(moved, {}, [&](auto at) { return at[axis]; })[axis];
      }
      View& view = add(shape, learning_.wrap_input && index == 0 && start == 0, index);
      for (std::uint32_t cell = 0; cell < sample.cells.size(); ++cell) {
        const std::size_t there =
            shape.index(moved[cell % moved.size()]) + cell / moved.size() * shape.stride(2);
        view.tiles[there] = samples_.tile_at(sample, cell, index);
        view.sources[there] = first_source_ + cell;
      }
    }
  }

  /// Where each cell of a sample's first layer lies once it is turned, and moved by `start` cells
  /// along x and y. It is found by taking the turned step for each step in the sample.
  [[nodiscard]] std::vector<Point> walk(const Shape& sample, Orientation way, int start) const {
    const Lattice lattice =
        lattice_of(sample_grid(content_.grid, {2, {sample.size[0], sample.size[1], 1, 1}}, false));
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

  const Content& content_;
  const Model& model_;
  const Learning& learning_ = content_.learning;
  const LearntSamples& samples_ = model_.samples;
  std::vector<View> views_;
  std::uint32_t first_source_ = 0;
};

/// Whether the samples and the output are strips of about one breadth along this axis, as the
/// levels of a platform game are: three times as long as broad, and alike in breadth within a
/// quarter.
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
  const std::vector<View> views = ViewMaker(content, model).views();
  return std::make_shared<const Exemplar>(views, traits_of(content, model, views));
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
