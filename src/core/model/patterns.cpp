#include "model/patterns.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {
namespace {

/// All patterns together may hold this many values, which only large windows in 3D or 4D can pass.
constexpr std::uint64_t most_pattern_values = limits::memory_bytes / 64;

Shape origins_in(const NumberedSample& sample, const Shape& window, bool wrap) {
  Shape origins = sample.shape;
  for (int axis = 0; axis < window.dims && !wrap; ++axis) {
    origins.size[axis] -= window.size[axis] - 1;
    if (origins.size[axis] < 1) refuse_small_sample(sample, window.text());
  }
  return origins;
}

/// The sample, repeated as far as it takes to fill a shape.
std::vector<std::int32_t> repeated(const NumberedSample& sample, const Shape& shape) {
  std::vector<std::int32_t> cells;
  cells.reserve(shape.cells());
  for_each_point(shape, [&](Point at) {
    for (int axis = 0; axis < shape.dims; ++axis) {
      while (at[axis] >= sample.shape.size[axis]) at[axis] -= sample.shape.size[axis];
    }
    cells.push_back(sample.cells[sample.shape.index(at)]);
  });
  return cells;
}

/// The numbers in `whole` of the cells of a box at its corner.
std::vector<std::size_t> offsets_of(const Shape& part, const Shape& whole) {
  std::vector<std::size_t> offsets;
  for_each_point(part, [&](const Point& at) { offsets.push_back(whole.index(at)); });
  return offsets;
}

void gather(const std::int32_t* corner, std::span<const std::size_t> offsets,
            std::span<std::int32_t> out) {
  for (std::size_t i = 0; i < offsets.size(); ++i) out[i] = corner[offsets[i]];
}

}  // namespace

PatternFinder::PatternFinder(const Shape& window, const Learning& learning,
                             std::span<const std::int32_t> known)
    : window_(window), wrap_(learning.wrap_input), table_(window.cells()), turned_(window.cells()) {
  // A line cannot be turned by a quarter, and half a turn is its mirror image.
  const int ways = window.dims == 1 ? std::min(learning.symmetry, 2) : learning.symmetry;
  for (int index = 0; index < ways; ++index) {
    const Orientation way = Orientation::of_symmetry(learning.way(index));
    auto& move = moves_.emplace_back();
    for_each_point(window, [&](const Point& at) {
      move.push_back(static_cast<std::uint32_t>(window.index(way.move_point(at, window.size))));
    });
  }
  for (; !known.empty(); known = known.subspan(window.cells())) {
    number(known.first(window.cells()), {});
  }
}

Tile PatternFinder::number(WindowTable::Window window, const std::string& place) {
  const std::uint32_t pattern = table_.number(window);
  if (pattern * moves_.size() == images_.size()) {
    check_pattern_count(pattern + 1, window.size(), place);
    images_.resize(images_.size() + moves_.size(), no_tile);
  }
  return static_cast<Tile>(pattern);
}

void PatternFinder::add_images(Tile pattern, WindowTable::Window window,
                               const NumberedSample& sample) {
  for (std::size_t way = 0; way < moves_.size(); ++way) {
    for (std::size_t cell = 0; cell < window.size(); ++cell) {
      turned_[moves_[way][cell]] = sample.laid(window[cell], way);
    }
    const Tile image = number(turned_, sample.place);
    images_[pattern * moves_.size() + way] = image;
  }
}

PatternFinder::Found PatternFinder::scan(const NumberedSample& sample) {
  Found found{.origins = origins_in(sample, window_, wrap_)};
  Shape padded = found.origins;
  for (int axis = 0; axis < window_.dims; ++axis) padded.size[axis] += window_.size[axis] - 1;
  if (padded.cells() > limits::cells) {
    fail(sample.place, "wrapped for {} patterns, the sample is past the limit of {} cells",
         window_.text(), limits::cells);
  }
  const std::vector<std::int32_t> cells = repeated(sample, padded);
  const std::vector<std::size_t> offsets = offsets_of(window_, padded);

  std::vector<std::int32_t> window(offsets.size());
  const bool gaps = std::ranges::count(sample.cells, Map::absent) > 0;
  found.patterns.reserve(found.origins.cells());
  for_each_point(found.origins, [&](const Point& at) {
    gather(&cells[padded.index(at)], offsets, window);
    if (gaps && std::ranges::count(window, Map::absent) > 0) {
      found.patterns.push_back(no_tile);
      return;
    }
    const Tile pattern = number(window, sample.place);
    if (images(pattern).front() == no_tile) add_images(pattern, window, sample);
    found.patterns.push_back(pattern);
  });
  return found;
}

void check_pattern_count(std::size_t patterns, std::size_t length, const std::string& place) {
  const std::uint64_t most = std::min(limits::patterns, most_pattern_values / length);
  if (patterns <= most) return;
  fail(place, "its different patterns are past the limit of {}; {}", most, too_varied_advice);
}

void refuse_small_sample(const NumberedSample& sample, const std::string& window) {
  const bool gaps = std::ranges::count(sample.cells, Map::absent) > 0;
  fail(sample.place, "the sample is {} and {}, so no {} pattern fits in it", sample.shape.text(),
       gaps ? "has gaps" : "does not wrap", window);
}

// The part of a pattern that a neighbour shares is its socket on that side.
void add_overlap(const Overlap& overlap, std::span<const std::int32_t> patterns, std::size_t length,
                 Rules& rules) {
  WindowTable sockets(overlap.negative.size());
  std::vector<std::int32_t> part(overlap.negative.size());
  const auto socket_of = [&](std::size_t start, std::span<const std::size_t> offsets) {
    gather(&patterns[start], offsets, part);
    return sockets.number(part);
  };

  std::vector<std::uint32_t> negative;
  std::vector<std::uint32_t> positive;
  for (std::size_t start = 0; start < patterns.size(); start += length) {
    negative.push_back(socket_of(start, overlap.negative));
    positive.push_back(socket_of(start, overlap.positive));
  }
  rules.add_sockets(negative, positive);
}

void add_overlaps(const Shape& window, std::span<const std::int32_t> patterns, Rules& rules) {
  for (int axis = 0; axis < window.dims; ++axis) {
    Shape shared = window;
    --shared.size[axis];
    Overlap overlap{offsets_of(shared, window), offsets_of(shared, window)};
    for (std::size_t& offset : overlap.positive) offset += window.stride(axis);
    add_overlap(overlap, patterns, window.cells(), rules);
  }
}

}  // namespace tilewright
