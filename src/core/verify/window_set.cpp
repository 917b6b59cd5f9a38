#include "verify/window_set.hpp"

#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright::verify {
namespace {

/// Reads a box with `value(cell)`, and goes on round each axis that wraps as far as a window
/// reaches. Of the band axis, it reads only what the windows need that start within `band`.
template <typename ValueOf>
Numbers padded(const Shape& shape, const Axes& wrap, const Shape& window, std::array<int, 2> band,
               ValueOf value) {
  Numbers numbers{shape, {}};
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (wrap[axis]) numbers.shape.size[axis] += window.size[axis] - 1;
  }
  const int band_axis = WindowSet::band_axis(shape);
  int& depth = numbers.shape.size[band_axis];
  const int margin = window.size[band_axis] - 1;
  depth = std::min(depth - margin, band[1]) + margin - band[0];
  numbers.cells.resize(numbers.shape.cells());
  const int width = shape.size[0];
  for_each_row(numbers.shape, [&](Point at) {
    std::uint32_t* row = &numbers.cells[numbers.shape.index(at)];
    at[band_axis] += band[0];
    for (int axis = 1; axis < shape.dims; ++axis) at[axis] %= shape.size[axis];
    const std::size_t first = shape.index(at);
    for (int x = 0; x < width; ++x) row[x] = value(first + x);
    for (int x = width; x < numbers.shape.size[0]; ++x) row[x] = row[x - width];
  });
  return numbers;
}

/// Replaces each number by `number_of` itself and two further along the axis. The box shrinks, so
/// what is written never overtakes what is still to be read.
template <typename NumberOf>
void grow(Numbers& numbers, int axis, const std::array<int, 2>& offsets, NumberOf number_of) {
  const Shape before = numbers.shape;
  numbers.shape.size[axis] = std::max(before.size[axis] - offsets[1], 0);
  const std::size_t second = offsets[0] * before.stride(axis);
  const std::size_t third = offsets[1] * before.stride(axis);
  const int width = numbers.shape.size[0];
  std::uint32_t* out = numbers.cells.data();
  for_each_row(numbers.shape, [&](const Point& at) {
    const std::uint32_t* in = numbers.cells.data() + before.index(at);
    for (int x = 0; x < width; ++x, ++in) {
      *out++ = number_of(TripleTable::key(in[0], in[second], in[third]));
    }
  });
  numbers.cells.resize(numbers.shape.cells());
}

}  // namespace

WindowSet::WindowSet(const Shape& window, std::string place)
    : window_(window), place_(std::move(place)) {
  for (int axis = 0; axis < window.dims; ++axis) {
    const int n = window.size[axis];
    for (int length = 1; length < n; length = std::min(3 * length, n)) {
      const int last = std::min(2 * length, n - length);
      stages_.push_back({axis, {std::min(length, last), last}});
    }
  }
}

Numbers WindowSet::with_margin(const Numbers& sample, bool wrap) const {
  return padded(sample.shape, {wrap, wrap, wrap, wrap}, window_, {0, INT_MAX},
                [&](std::size_t cell) { return sample.cells[cell]; });
}

Numbers WindowSet::learn(Numbers values) {
  const auto within_limit = [&](std::uint32_t number) {
    if (number < stranger / 2) return number;
    fail(place_, "the samples' different patterns are far past the limit of {}", limits::patterns);
  };
  std::ranges::for_each(values.cells, within_limit);
  for (Stage& stage : stages_) {
    grow(values, stage.axis, stage.offsets,
         [&](std::uint64_t key) { return within_limit(stage.table.add(key)); });
  }
  return values;
}

Numbers WindowSet::find(const CheckedMap& result, int begin, int end) const {
  Numbers numbers =
      padded(result.shape, result.grid.wrap, window_, {begin, end}, [&](std::size_t cell) {
        const Value value = result.value(cell);
        return value == result.blank() ? stranger : std::min(value, stranger);
      });
  for (const Stage& stage : stages_) {
    grow(numbers, stage.axis, stage.offsets,
         [&](std::uint64_t key) { return stage.table.find(key); });
  }
  return numbers;
}

}  // namespace tilewright::verify
