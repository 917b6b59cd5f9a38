#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "content/window.hpp"
#include "verify/checks.hpp"
#include "verify/window_set.hpp"

namespace tilewright::verify {
namespace {

bool holds_blank(const Trial& trial, const Point& origin, const Shape& window) {
  if (trial.value(trial.shape().index(origin)) == trial.blank()) return true;
  bool found = false;
  for_each_point(window, [&](Point at) {
    for (int axis = 0; axis < window.dims; ++axis) {
      at[axis] = (origin[axis] + at[axis]) % trial.shape().size[axis];
    }
    found = found || trial.value(trial.shape().index(at)) == trial.blank();
  });
  return found;
}

/// Judges the windows that start from `begin` up to `end` along the band axis, and counts them.
std::size_t check_band(const WindowSet& known, const Shape& window, int begin, int end,
                       Trial& trial) {
  const Numbers numbers = known.find(trial, begin, end);
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < numbers.cells.size(); ++index) {
    if (numbers.cells[index] != WindowSet::stranger) continue;
    Point origin = numbers.shape.point(index);
    origin[WindowSet::band_axis(window)] += begin;
    if (holds_blank(trial, origin, window)) {
      ++skipped;
      continue;
    }
    trial.violation([&] {
      return fmt::format("the {} window at {} occurs in no sample", window.text(),
                         trial.shape().text(origin));
    });
  }
  trial.count_checked(numbers.cells.size() - skipped);
  return numbers.cells.size();
}

// A band at a time, so that a large result needs little memory, and that stays in the cache.
void check_windows(const WindowSet& known, const Shape& window, Trial& trial) {
  constexpr std::size_t band_cells = 1 << 16;
  const int axis = WindowSet::band_axis(window);
  const int depth =
      std::max(static_cast<int>(band_cells / trial.shape().stride(axis)), 8 * window.size[axis]);
  std::size_t windows = 0;
  for (int begin = 0; begin < trial.shape().size[axis]; begin += depth) {
    windows += check_band(known, window, begin, begin + depth, trial);
  }
  // A part of a world may be of any size.
  if (windows > 0 || trial.context().origin) return;
  trial.violation([&] {
    return fmt::format("the result is {}, so no {} window fits in it", trial.shape().text(),
                       window.text());
  });
}

}  // namespace

Check window_check(const Content& content, const Catalogue& catalogue,
                   std::span<const Numbers> samples) {
  const Learning& learning = content.learning;
  const Shape window = window_shape(learning.n, content.grid.shape.dims);
  WindowSet known(window, content.place);
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    const auto learn = [&](const Numbers& image, int way) {
      if (!known.learn(catalogue.laid(image, way)).cells.empty()) return;
      fail(content.samples[sample].place,
           "the sample is {} and does not wrap, so no {} pattern fits in it",
           samples[sample].shape.text(), window.text());
    };
    for_each_image(known.with_margin(samples[sample], learning.wrap_input), learning.symmetry,
                   learning.isometric, learn);
  }
  return [known = std::move(known), window](Trial& trial) { check_windows(known, window, trial); };
}

}  // namespace tilewright::verify
