#include "model/views.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "model/patterns.hpp"
#include "model/staggered_patterns.hpp"

namespace tilewright {
namespace {

/// Up to so many places, a sample is shown whole in each of its ways.
constexpr std::size_t most_places = 1 << 17;
constexpr int narrowest_band = 64;

/// In the tiled model a value is a tile.
std::vector<Tile> tiles_of(const NumberedSample& sample, int way) {
  std::vector<Tile> tiles;
  tiles.reserve(sample.cells.size());
  for (const std::int32_t value : sample.cells) {
    tiles.push_back(value < 0 ? no_tile : static_cast<Tile>(sample.laid(value, way)));
  }
  return tiles;
}

/// A part of a sample.
struct Band {
  Point corner{};
  Shape shape;
};

/// Lays out the samples in each of the ways in which they are learnt.
class Viewer {
 public:
  Viewer(const Content& content, const Model& model)
      : content_(content), learning_(content.learning), model_(model) {}

  std::vector<View> views(std::span<const NumberedSample> samples) && {
    const bool windows = learning_.type == ModelType::overlapping;
    Rules unused;
    std::vector<std::vector<Tile>> staggered;
    std::optional<PatternFinder> finder;
    if (windows && content_.grid.is_staggered()) {
      staggered = learn_staggered(content_, samples, unused).found;
    } else if (windows) {
      finder.emplace(model_.window, learning_, model_.patterns);
    }
    auto next_found = staggered.begin();
    for (const NumberedSample& sample : samples) {
      PatternFinder::Found found =
          finder ? finder->scan(sample) : PatternFinder::Found{sample.shape, tiles_of(sample, 0)};
      for (int way = 0; way < ways(); ++way) {
        if (!windows && !sample.turned.empty()) found.patterns = tiles_of(sample, way);
        if (content_.grid.type == GridType::square) {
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
    return content_.grid.shape.dims == 1 ? std::min(learning_.symmetry, 2) : learning_.symmetry;
  }

  View& add(const Shape& shape, bool wraps, int way) {
    return views_.emplace_back(View{shape, wraps, way == 0, std::vector(shape.cells(), no_tile),
                                    std::vector<std::uint32_t>(shape.cells())});
  }

  /// Neighbouring bands overlap, so that every window is in one.
  [[nodiscard]] Band band_of(const Shape& sample, int index) const {
    const int axis = sample.size[0] >= sample.size[1] ? 0 : 1;
    const int bands = std::min(ways(), sample.size[axis] / narrowest_band);
    const bool keeps_heights = learning_.ground && axis == 1;
    Band band{.shape = sample};
    if (sample.cells() * ways() <= most_places || bands < 2 || keeps_heights) return band;
    const int starts = sample.size[axis] - (model_.window.size[axis] - 1);
    band.corner[axis] = index % bands * starts / bands;
    band.shape.size[axis] += (index % bands + 1) * starts / bands - band.corner[axis] - starts;
    return band;
  }

  void add_box(const Shape& sample, const PatternFinder::Found& found, int index,
               const PatternFinder* finder) {
    const Orientation way = Orientation::of_symmetry(learning_.way(index));
    const Band band = band_of(sample, index);
    Shape shape = band.shape;
    if (way.turns % 2 != 0) std::swap(shape.size[0], shape.size[1]);
    View& view = add(shape, learning_.wrap_input && band.shape == sample, index);
    // A turned window starts at another of its corners.
    Shape starts = band.shape;
    for (int axis = 0; axis < max_dims; ++axis) starts.size[axis] -= model_.window.size[axis] - 1;
    for_each_point(band.shape, [&](const Point& at) {
      const Point there = shifted(at, band.corner);
      view.sources[shape.index(way.move_point(at, band.shape.size))] =
          first_source_ + static_cast<std::uint32_t>(sample.index(there));
      if (!view.wraps && !starts.contains(at)) return;
      Point start = way.move_point(at, starts.size);
      for (const int axis : {0, 1}) {
        while (start[axis] < 0) start[axis] += shape.size[axis];
      }
      const Tile tile = found.patterns[found.origins.index(there)];
      view.tiles[shape.index(start)] =
          finder != nullptr && tile != no_tile ? finder->images(tile)[index] : tile;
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
      View& view = add(shape, learning_.wrap_input && index == 0 && start == 0, index);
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
  const Learning& learning_;
  const Model& model_;
  std::vector<View> views_;
  std::uint32_t first_source_ = 0;
};

}  // namespace

std::vector<View> views_of(const Content& content, const Model& model,
                           std::span<const NumberedSample> samples) {
  return Viewer(content, model).views(samples);
}

}  // namespace tilewright
