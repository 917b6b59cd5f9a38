#include "solver/likeness/refiner.hpp"

#include <cstring>
#include <iterator>

namespace tilewright {
namespace {

/// Where more of the cells than this percentage are flaws, the samples are too varied for the word.
constexpr int most_flaws_percent = 15;
constexpr int most_tries = 4;
/// Larger windows lose more of the rare things than they put right.
constexpr std::uint32_t largest_radius = 3;
/// All tries together reopen no more than so many times the cells.
constexpr int most_passes = 2;

}  // namespace

void Refiner::reset() {
  tiles_.clear();
  suspects_.clear();
  trying_ = false;
}

std::span<const Cell> Refiner::go_on(Random& random) {
  if (!begun()) begin();
  if (std::exchange(trying_, false)) {
    if (flaws_at_hand() > flaws_before_) return put_back();
    keep();
  }
  return open_next(random);
}

std::span<const Cell> Refiner::give_up(Cell conflict) {
  trying_ = false;
  window_.push_back(conflict);
  return put_back();
}

void Refiner::begin() {
  for (Cell cell = 0; cell < wave_.cells(); ++cell) {
    checkpoint_at_turn(cell);
    tiles_.push_back(wave_.tile(cell));
    if (is_suspect(cell)) suspects_.push_back(cell);
  }
  tries_.assign(wave_.cells(), 0);
  const auto cells = static_cast<std::int64_t>(wave_.cells());
  cells_left_ = 100 * std::ssize(suspects_) > most_flaws_percent * cells ? 0 : cells * most_passes;
}

std::span<const Cell> Refiner::open_next(Random& random) {
  Cell flaw = 0;
  do {
    if (suspects_.empty() || cells_left_ <= 0) return {};
    // In no order, so that no part of the map is left out when the effort is spent.
    std::swap(suspects_[random.below(suspects_.size())], suspects_.back());
    flaw = suspects_.back();
    suspects_.pop_back();
  } while (tries_[flaw] >= most_tries || !is_flaw(flaw));

  const int radius = 1 + static_cast<int>(random.below(largest_radius));
  window_.clear();
  affected_.clear();
  for (int offset = 0;
       const Neighbourhood::Offset& to : neighbourhood_.within((radius + 1) * (radius + 2) + 1)) {
    const std::optional<Cell> cell =
        map_.cell_at(map_.spot(flaw) + map_.frame().to_offset[offset++]);
    if (!cell) continue;
    affected_.push_back(*cell);
    if (to.distance_squared <= radius * (radius + 1)) window_.push_back(*cell);
    if (to.distance_squared <= 2) ++tries_[*cell];
  }
  suspects_.push_back(flaw);
  flaws_before_ = flaws_at_hand();
  cells_left_ -= std::ssize(window_);
  trying_ = true;
  wave_.reopen(window_);
  return window_;
}

void Refiner::keep() {
  for (const Cell cell : window_) tiles_[cell] = wave_.tile(cell);
  std::ranges::copy_if(affected_, std::back_inserter(suspects_),
                       [&](Cell cell) { return is_suspect(cell); });
}

std::span<const Cell> Refiner::put_back() {
  wave_.reopen(window_);
  for (const Cell cell : window_) wave_.assign(cell, tiles_[cell]);
  return window_;
}

bool Refiner::is_flaw(Cell cell) const {
  const Frame& frame = map_.frame();
  const Mark* here = map_.marks(map_.spot(cell));
  const int row = frame.stride[1];
  for (const int step : {-row, 0, row}) {
    if (std::memchr(here + step - 1, no_mark, 3) != nullptr) return false;
  }
  const auto is_alike = [&](Origin place) {
    const Mark* there = exemplar_.marks(place);
    const int their_row = exemplar_.frame(place).stride[1];
    return std::ranges::all_of(std::array{-1, 0, 1}, [&](int y) {
      return std::memcmp(here + y * row - 1, there + y * their_row - 1, 3) == 0;
    });
  };
  const Origin own = map_.origin(map_.spot(cell));
  if (own != no_origin && is_alike(own)) return false;
  const std::uint32_t parity = exemplar_.parity(frame.shape.point(cell));
  return std::ranges::none_of(exemplar_.resembling(here, row, parity), is_alike);
}

/// What the weights of a zone ask for may well be unlike the samples.
bool Refiner::is_suspect(Cell cell) const {
  return wave_.problem().zone(cell).weights.empty() && is_flaw(cell);
}

int Refiner::flaws_at_hand() const {
  return static_cast<int>(
      std::ranges::count_if(affected_, [&](Cell cell) { return is_flaw(cell); }));
}

}  // namespace tilewright
