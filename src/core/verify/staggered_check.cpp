// The overlapping model on hexagons and diamonds. Here a cell's place along its row is counted in
// half cells, which makes a window the same list of offsets from every cell.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "verify/checks.hpp"
#include "verify/triple_table.hpp"

namespace tilewright::verify {
namespace {

/// The way through a side, which is named after a point of the compass.
Point way_through(const Grid& grid, const std::string& compass) {
  Point way{};
  for (const char letter : compass) {
    way[letter == 'e' || letter == 'w' ? 0 : 1] = letter == 'e' || letter == 's' ? 1 : -1;
  }
  if (way[grid.stagger.axis] == 0) way[1 - grid.stagger.axis] *= 2;
  return way;
}

/// The offsets of the window whose own axes lead through those two sides.
std::vector<Point> window_along(const Grid& grid, const std::string& first,
                                const std::string& second, int n) {
  const Point u = way_through(grid, first);
  const Point v = way_through(grid, second);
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
      : grid_(grid), shape_(shape), blank_(blank), values_(window.size()) {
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
  const Values& read(const Point& at, ValueOf value_of) {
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
  Values values_;
};

/// A window is numbered two values at a time, each with the number of those before.
class KnownWindows {
 public:
  explicit KnownWindows(std::size_t length) : tables_(length / 2) {}

  void add(const Values& window, const std::string& place) {
    std::uint32_t number = window[0];
    for (std::size_t i = 0; i < tables_.size(); ++i)
      number = tables_[i].add(key(number, window, i));
    if (number == list_.size()) list_.push_back(window);
    if (list_.size() > limits::patterns) {
      fail(place, "its different patterns are past the limit of {}", limits::patterns);
    }
  }

  /// A blank in the window matches any value.
  [[nodiscard]] bool has(const Values& window, Value blank) const {
    std::uint32_t number = window[0];
    for (std::size_t i = 0; i < tables_.size(); ++i)
      number = tables_[i].find(key(number, window, i));
    if (number != TripleTable::stranger) return true;
    const auto matches = [&](const Values& known) {
      return std::ranges::equal(window, known,
                                [&](Value a, Value b) { return a == b || a == blank; });
    };
    return std::ranges::count(window, blank) > 0 && std::ranges::any_of(list_, matches);
  }

 private:
  static std::uint64_t key(std::uint32_t number, const Values& window, std::size_t table) {
    return TripleTable::key(number, window[2 * table + 1],
                            window[std::min(2 * table + 2, window.size() - 1)]);
  }

  std::vector<TripleTable> tables_;
  std::vector<Values> list_;
};

/// The window that reads a sample as if it were laid in that orientation.
std::vector<Point> window_for(const Content& content, const CellShape& cell, int index) {
  const auto source_of = [&](int side) {
    if (index % 2 == 1) side = (cell.pointed ? -1 : 0) - side;
    return cell.sides[floor_mod(side + index / 2, cell.corners)];
  };
  return window_along(content.grid, source_of(0), source_of(1), content.learning.n.sides.front());
}

}  // namespace

Check staggered_check(const Content& content, const Catalogue& catalogue,
                      std::span<const Numbers> samples) {
  const Value blank = catalogue.size();
  std::vector<Point> upright = window_for(content, catalogue.cell(), 0);
  KnownWindows known(upright.size());
  for (const Numbers& sample : samples) {
    const Grid grid = sample_grid(content.grid, sample.shape, content.learning.wrap_input);
    for (int index = 0; index < content.learning.symmetry; ++index) {
      WindowReader reader(grid, sample.shape, window_for(content, catalogue.cell(), index), blank);
      for_each_point(sample.shape, [&](const Point& at) {
        const Values& window = reader.read(
            at, [&](std::size_t cell) { return catalogue.laid(sample.cells[cell], index); });
        if (std::ranges::count(window, blank) == 0) known.add(window, content.place);
      });
    }
  }
  return [known = std::move(known), upright = std::move(upright), blank](Trial& trial) {
    WindowReader reader(trial.grid(), trial.shape(), upright, blank);
    const auto value_of = [&](std::size_t cell) { return trial.value(cell); };
    for_each_point(trial.shape(), [&](const Point& at) {
      if (trial.value(trial.shape().index(at)) == blank) return;
      trial.count_checked(1);
      if (known.has(reader.read(at, value_of), blank)) return;
      trial.violation([&] {
        return fmt::format("the window round {} occurs in no sample", trial.shape().text(at));
      });
    });
  };
}

}  // namespace tilewright::verify
