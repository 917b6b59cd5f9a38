#include "solver/likeness/exemplar.hpp"

#include "base/random.hpp"

namespace tilewright {

Exemplar::Exemplar(std::span<const View> views, Traits traits)
    : dims_(views.front().shape.dims),
      traits_(std::move(traits)),
      has_rays_(std::ranges::max(traits_.rays) != 0),
      parities_(traits_.staggered == Axes{} ? 1 : 4),
      tile_counts_(traits_.marks.size()) {
  for (const View& view : views) lay(view);
  index();
}

void Exemplar::lay(const View& view) {
  const Point margin = neighbourhood_radii(dims_);
  const Shape padded = with_margin(view.shape);
  const auto corner = static_cast<Origin>(tiles_.size() + row_length);
  const Frame frame(view.shape, corner);
  frame_of_.resize((corner + padded.cells() + row_length) / frame_alignment + 1, frames_.size());
  frames_.push_back(frame);
  upright_.push_back(view.upright);
  const std::size_t end = frame_of_.size() * frame_alignment;
  tiles_.resize(end, no_tile);
  marks_.resize(end, no_mark);
  sources_.resize(end);
  homes_.resize(end, no_origin);

  const Point skipped = view.wraps ? Point{} : margin;
  Shape rows = view.wraps ? padded : view.shape;
  const int length = std::exchange(rows.size[0], 1);
  for_each_point(rows, [&](Point at) {
    Origin place = corner + frame.step(skipped) + frame.step(at);
    for (int axis = 0; axis < dims_; ++axis) {
      at[axis] = floor_mod(at[axis] + skipped[axis] - margin[axis], view.shape.size[axis]);
    }
    int x = std::exchange(at[0], 0);
    const std::size_t row = view.shape.index(at);
    const Origin home = frame.start + frame.step(at);
    for (int i = 0; i < length; ++i, ++place, x = x + 1 == view.shape.size[0] ? 0 : x + 1) {
      const Tile tile = tiles_[place] = view.tiles[row + x];
      sources_[place] = view.sources[row + x];
      if (tile == no_tile) continue;
      marks_[place] =
          traits_.fine_marks.empty() ? traits_.marks[tile] : traits_.fine_marks[sources_[place]];
      homes_[place] = home + x;
    }
  });
  source_count_ = std::max(source_count_, std::ranges::max(view.sources) + 1);
}

void Exemplar::index() {
  std::size_t cells = 0;
  for (const Frame& frame : frames_) cells += frame.shape.cells();
  key_bits_ = std::min(static_cast<int>(std::bit_width(cells)) + 1, 16);

  std::vector<Origin> places;
  std::vector<std::uint32_t> tile_keys;
  std::vector<std::uint32_t> mark_keys;
  for (auto* list : {&places, &tile_keys, &mark_keys}) list->reserve(cells);
  for (const Frame& frame : frames_) {
    for_each_point(frame.shape, [&](const Point& at) {
      const Origin place = frame.start + frame.step(at);
      if (tiles_[place] == no_tile) return;
      ++tile_counts_[tiles_[place]];
      places.push_back(place);
      tile_keys.push_back(tiles_[place] * parities_ + parity(at));
      mark_keys.push_back(key_of(&marks_[place], frame.stride[1], parity(at)));
    });
  }
  places_ = static_cast<std::uint32_t>(places.size());
  by_tile_ = {places, tile_counts_.size() * parities_, [&](std::size_t i) { return tile_keys[i]; }};
  by_marks_ = {places, std::size_t{1} << key_bits_, [&](std::size_t i) { return mark_keys[i]; }};
}

std::uint32_t Exemplar::key_of(const Mark* marks, int row, std::uint32_t parity) const {
  const auto three = [](const Mark* middle) {
    return static_cast<std::uint64_t>(middle[-1] | middle[0] << 8 | middle[1] << 16);
  };
  std::uint64_t key = three(marks) << 2 | parity;
  if (dims_ > 1) key = key * golden_gamma + (three(marks - row) << 24 | three(marks + row));
  return static_cast<std::uint32_t>(key * golden_gamma >> (64 - key_bits_));
}

std::span<const Origin> Exemplar::resembling(const Mark* marks, int row,
                                             std::uint32_t parity) const {
  return by_marks_[key_of(marks, row, parity)];
}

}  // namespace tilewright
