// The overlapping model: every window of a result occurs in a sample.
#include <cstdlib>

#include "verify/window_set.hpp"

namespace tilewright::verify {
namespace {

bool holds_blank(const CheckedMap& result, const Point& origin, const Shape& window) {
  if (result.value(result.shape.index(origin)) == result.blank()) return true;
  bool found = false;
  for_each_point(window, [&](Point at) {
    for (int axis = 0; axis < window.dims; ++axis) {
      at[axis] = (origin[axis] + at[axis]) % result.shape.size[axis];
    }
    found = found || result.value(result.shape.index(at)) == result.blank();
  });
  return found;
}

/// Judges the windows that start from `begin` up to `end` along the band axis, and counts them.
std::size_t check_band(const WindowSet& known, const Shape& window, int begin, int end,
                       CheckedMap& result) {
  const Numbers numbers = known.find(result, begin, end);
  const std::string size = window.text();
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < numbers.cells.size(); ++index) {
    if (numbers.cells[index] != WindowSet::stranger) continue;
    Point origin = numbers.shape.point(index);
    origin[WindowSet::band_axis(window)] += begin;
    if (holds_blank(result, origin, window)) {
      ++skipped;
      continue;
    }
    result.violation("the {} window at {} occurs in no sample", size,
                     result.position(result.shape.index(origin)));
  }
  result.verdict.pairs_checked += numbers.cells.size() - skipped;
  return numbers.cells.size();
}

// A band at a time, so that a large result needs little memory, and that stays in the cache.
void check_windows(const WindowSet& known, const Shape& window, CheckedMap& result) {
  constexpr std::size_t band_cells = 1 << 16;
  const int axis = WindowSet::band_axis(window);
  const int depth =
      std::max(static_cast<int>(band_cells / result.shape.stride(axis)), 8 * window.size[axis]);
  std::size_t windows = 0;
  for (int begin = 0; begin < result.shape.size[axis]; begin += depth) {
    windows += check_band(known, window, begin, begin + depth, result);
  }
  // A part of a world may be of any size.
  if (windows > 0 || result.context.origin) return;
  result.violation("the result is {}, so no {} window fits in it", result.shape.text(),
                   window.text());
}

// On hexagons and diamonds, a cell's place along its row is counted in half cells, which makes a
// window the same list of offsets from every cell.

/// A window's values. It is a string so that it can be hashed.
using Window = std::u32string;

/// The way through a side, which is named after a point of the compass.
Point way_through(const Grid& grid, const std::string& compass) {
  Point way{};
  for (const char letter : compass) {
    way[letter == 'e' || letter == 'w' ? 0 : 1] = letter == 'e' || letter == 's' ? 1 : -1;
  }
  if (way[grid.stagger.axis] == 0) way[1 - grid.stagger.axis] *= 2;
  return way;
}

/// The offsets of the window that reads a sample as if it were laid in that way of its symmetry.
std::vector<Point> window_for(const Content& content, const CellShape& cell, int way) {
  const Grid& grid = content.grid;
  const auto axis_through = [&](int side) {
    if (way % 2 == 1) side = (cell.pointed ? -1 : 0) - side;
    return way_through(grid, cell.sides[floor_mod(side + way / 2, cell.corners)]);
  };
  const Point u = axis_through(0);
  const Point v = axis_through(1);
  const int n = content.learning.n.sides.front();
  const int low = -(n - 1) / 2;
  const int high = n / 2;
  const bool solid = grid.shape.dims > 2;
  std::vector<Point> offsets;
  for (int z = solid ? low : 0; z <= (solid ? high : 0); ++z) {
    for (int a = low; a <= high; ++a) {
      for (int b = low; b <= high; ++b) {
        if (grid.type == GridType::hexagon && (a + b < low || a + b > 2 * high + low)) continue;
        offsets.push_back({a * u[0] + b * v[0], a * u[1] + b * v[1], z});
      }
    }
  }
  return offsets;
}

/// Reads the windows of one map. What lies outside it reads as `blank`.
class WindowReader {
 public:
  WindowReader(const Grid& grid, const Shape& shape, const std::vector<Point>& window, Value blank)
      : grid_(grid), shape_(shape), blank_(blank), values_(window.size(), 0) {
    const int along = 1 - grid.stagger.axis;
    for (const int odd : {0, 1}) {
      const int shift = grid.stagger.shifted({odd, odd}) ? 1 : 0;
      for (Point offset : window) {
        const int other_shift = offset[grid.stagger.axis] % 2 == 0 ? shift : 1 - shift;
        offset[along] = (shift + offset[along] - other_shift) / 2;
        offsets_[odd].push_back(offset);
        // An offset back wraps round in unsigned arithmetic, as it should.
        deltas_[odd].push_back(shape.index(offset));
        for (int axis = 0; axis < shape.dims; ++axis) {
          reach_[axis] = std::max(reach_[axis], std::abs(offset[axis]));
        }
      }
    }
  }

  template <typename ValueOf>
  const Window& read(const Point& at, ValueOf value_of) {
    const int odd = at[grid_.stagger.axis] % 2;
    bool inside = true;
    for (int axis = 0; axis < shape_.dims; ++axis) {
      inside &= at[axis] >= reach_[axis] && at[axis] + reach_[axis] < shape_.size[axis];
    }
    const std::size_t cell = shape_.index(at);
    for (std::size_t i = 0; inside && i < values_.size(); ++i) {
      values_[i] = value_of(cell + deltas_[odd][i]);
    }
    for (std::size_t i = 0; !inside && i < values_.size(); ++i) {
      Point there = at;
      for (int axis = 0; axis < shape_.dims; ++axis) {
        there[axis] += offsets_[odd][i][axis];
        if (grid_.wrap[axis]) there[axis] = floor_mod(there[axis], shape_.size[axis]);
      }
      values_[i] = shape_.contains(there) ? value_of(shape_.index(there)) : blank_;
    }
    return values_;
  }

 private:
  const Grid& grid_;
  Shape shape_;
  Value blank_;
  /// For an even row, and for an odd one.
  std::array<std::vector<Point>, 2> offsets_;
  std::array<std::vector<std::size_t>, 2> deltas_;
  Point reach_{};
  Window values_;
};

/// A blank in the window matches any value.
bool occurs(const Window& window, const std::unordered_set<Window>& known, Value blank) {
  if (known.contains(window)) return true;
  const auto matches = [&](const Window& other) {
    return std::ranges::equal(window, other,
                              [&](Value a, Value b) { return a == b || a == blank; });
  };
  return window.find(blank) != Window::npos && std::ranges::any_of(known, matches);
}

}  // namespace

Check window_check(const Content& content, const Lexicon& lexicon,
                   std::span<const Numbers> samples) {
  const Learning& learning = content.learning;
  const Shape window = window_shape(learning.n, content.grid.shape.dims);
  WindowSet known(window, content.place);
  const auto learn = [&](const Numbers& image, int way) { known.learn(lexicon.laid(image, way)); };
  for (const Numbers& sample : samples) {
    for_each_image(known.with_margin(sample, learning.wrap_input), learning.symmetry,
                   learning.isometric, learn);
  }
  return [known = std::move(known), window](CheckedMap& result) {
    check_windows(known, window, result);
  };
}

Check staggered_check(const Content& content, const Lexicon& lexicon,
                      std::span<const Numbers> samples) {
  const Value blank = lexicon.size();
  std::vector<Point> upright = window_for(content, lexicon.cell(), 0);
  std::unordered_set<Window> known;
  for (const Numbers& sample : samples) {
    const Grid grid = sample_grid(content.grid, sample.shape, content.learning.wrap_input);
    for (int index = 0; index < content.learning.symmetry; ++index) {
      WindowReader reader(grid, sample.shape, window_for(content, lexicon.cell(), index), blank);
      for_each_point(sample.shape, [&](const Point& at) {
        const Window& window = reader.read(
            at, [&](std::size_t cell) { return lexicon.laid(sample.cells[cell], index); });
        if (window.find(blank) == Window::npos) known.insert(window);
      });
    }
  }
  return [known = std::move(known), upright = std::move(upright), blank](CheckedMap& result) {
    WindowReader reader(result.grid, result.shape, upright, blank);
    const auto value_of = [&](std::size_t cell) { return result.value(cell); };
    for_each_point(result.shape, [&](const Point& at, std::size_t cell) {
      if (result.value(cell) == blank) return;
      ++result.verdict.pairs_checked;
      if (occurs(reader.read(at, value_of), known, blank)) return;
      result.violation("the window round {} occurs in no sample", result.position(cell));
    });
  };
}

}  // namespace tilewright::verify
