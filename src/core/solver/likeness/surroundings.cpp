#include "solver/likeness/surroundings.hpp"

#include <cstring>

namespace tilewright {
namespace {

/// The squared distance within which domains are read.
constexpr int domain_reach = 10;
/// A tile that a cell has lost counts so many times as much as one that only differs.
constexpr int domain_weight = 3;
/// The squared distance within which cells count as ahead.
constexpr int ahead_reach = 42;
/// A difference of less weight is too far off to cut a patch short.
constexpr std::uint8_t least_weight_to_cut = 6;
/// About a fifteenth too much, of a tile whose weight is doubled or halved.
constexpr int most_unwanted = 24;

/// Past the edge of a sample nothing is known, so that counts as a part of a difference.
constexpr int unknown(int weight) {
  return weight * 3 / 8;
}

/// Every other cell along each axis, and past the nearest only half of those.
bool stands_for_others(const Neighbourhood::Offset& to) {
  return std::ranges::all_of(to.by, [](int by) { return by % 2 == 0; }) &&
         (to.distance_squared <= 4 || (to.by[0] + to.by[1] + to.by[2]) % 4 == 0);
}

/// All ones or all zeros. Loops of these have no branch, and compile to a few vector instructions.
constexpr std::uint8_t mask_if(bool holds) {
  return static_cast<std::uint8_t>(-static_cast<int>(holds));
}

ByteRow row_at(const Mark* first) {
  ByteRow row;
  std::memcpy(row.data(), first, row_length);
  return row;
}

bool has_any(const ByteRow& row) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(row);
  return (halves[0] | halves[1]) != 0;
}

int sum_of(const ByteRow& row) {
  constexpr std::uint64_t even_bytes = 0x00ff00ff00ff00ff;
  std::uint64_t pairs = 0;
  for (const std::uint64_t half : std::bit_cast<std::array<std::uint64_t, 2>>(row)) {
    pairs += (half & even_bytes) + (half >> 8 & even_bytes);
  }
  return static_cast<int>(pairs * 0x0001000100010001 >> 48);
}

}  // namespace

int reach_of(const Likeness& likeness) {
  int longest = 0;
  for (const Frame& frame : likeness.exemplar->frames()) {
    longest = std::max(longest, std::ranges::max(frame.shape.size));
  }
  const int for_size = likeness.exemplar->traits().wraps ? (longest - 7) * 2 / 3 : longest / 2;
  return std::clamp(std::min(for_size, 3 + likeness.percent * 4 / 50), 1, 8);
}

Surroundings::Surroundings(Wave& wave, OriginMap& map)
    : GuidePart(wave, map), weights_(neighbourhood_.rows.size()) {
  const int reach = reach_of(likeness_);
  reach_squared_ = 2 * reach * reach;
  for (const Neighbourhood::Offset& to : neighbourhood_.within(reach_squared_)) {
    weights_[to.row][to.column] = static_cast<std::uint8_t>(to.weight);
  }
  for (int offset = 0; const Neighbourhood::Offset& to :
                       neighbourhood_.within(std::min(ahead_reach, reach_squared_))) {
    if (stands_for_others(to)) spread_.push_back(offset);
    ++offset;
  }
}

void Surroundings::look(Cell cell) {
  const OriginMap::Spot here = map_.spot(cell);
  const Frame& frame = map_.frame();
  seen_.resize(neighbourhood_.rows.size());
  std::size_t rows = 0;
  for (int row = 0; row < std::ssize(neighbourhood_.rows); ++row) {
    SeenRow seen{row_at(map_.marks(here + frame.to_row[row])), weights_[row], row};
    for (int x = 0; x < row_length; ++x) seen.weights[x] &= mask_if(seen.marks[x] != no_mark);
    seen_[rows] = seen;
    rows += has_any(seen.weights) ? 1 : 0;
  }
  seen_.resize(rows);

  open_.clear();
  const std::span<const Neighbourhood::Offset> near =
      neighbourhood_.within(std::min(domain_reach, reach_squared_));
  for (int offset = 1; offset < std::ssize(near); ++offset) {
    const OriginMap::Spot spot = here + frame.to_offset[offset];
    if (!map_.is_open(spot)) continue;
    open_.push_back({wave_.domain(map_.cell(spot)).data(), offset, near[offset].weight});
  }
  ahead_.clear();
  for (const int offset : spread_) {
    if (map_.is_open(here + frame.to_offset[offset])) ahead_.push_back(offset);
  }
}

int Surroundings::mismatch(Origin origin) const {
  const int* to_row = exemplar_.frame(origin).to_row.data();
  const Mark* middle = exemplar_.marks(origin);
  ByteRow different{};
  ByteRow outside{};
  for (const SeenRow& seen : seen_) {
    const ByteRow marks = row_at(middle + to_row[seen.row]);
    for (int x = 0; x < row_length; ++x) {
      different[x] += seen.weights[x] & mask_if(marks[x] != seen.marks[x]);
      outside[x] += seen.weights[x] & mask_if(marks[x] == no_mark);
    }
  }
  const int unseen = sum_of(outside);
  return sum_of(different) - unseen + unknown(unseen);
}

int Surroundings::misfit(Origin origin) const {
  const int* to_offset = exemplar_.frame(origin).to_offset.data();
  int lost = 0;
  int unseen = 0;
  for (const OpenCell& open : open_) {
    const Tile tile = exemplar_.tile(origin + to_offset[open.offset]);
    if (tile == no_tile) {
      unseen += open.weight;
    } else {
      lost += static_cast<int>(~open.domain[tile / 64] >> (tile % 64) & 1) * open.weight;
    }
  }
  return domain_weight * (lost + unknown(unseen));
}

void Surroundings::find_differences(Origin origin, std::span<std::uint32_t> rows) const {
  const Frame& frame = exemplar_.frame(origin);
  for (const SeenRow& seen : seen_) {
    const ByteRow marks = row_at(exemplar_.marks(origin + frame.to_row[seen.row]));
    ByteRow differs;
    for (int x = 0; x < row_length; ++x) {
      differs[x] = mask_if(seen.weights[x] >= least_weight_to_cut) & mask_if(marks[x] != no_mark) &
                   mask_if(marks[x] != seen.marks[x]);
    }
    if (!has_any(differs)) continue;
    for (int x = 0; x < row_length; ++x) rows[seen.row] |= (differs[x] & 1U) << x;
  }
}

std::span<const PatchCell> PatchCutter::cut(Cell cell, Origin origin,
                                            const Surroundings& surroundings,
                                            const PatchLimits& limits) {
  const OriginMap::Spot here = map_.spot(cell);
  patch_.assign(1, {cell, exemplar_.tile(origin)});
  map_.propose(here, origin);
  if (limits.radius == 0) return patch_;

  for (auto* rows : {&different_, &barred_, &taken_}) rows->assign(neighbourhood_.rows.size(), 0);
  surroundings.find_differences(origin, different_);
  for (int row = 0; row < std::ssize(different_); ++row) keep_clear_of(row, different_[row]);

  const std::span<const Neighbourhood::Offset> disc =
      neighbourhood_.within(limits.radius * (limits.radius + 1));
  const int* to_spot = map_.frame().to_offset.data();
  const int* to_place = exemplar_.frame(origin).to_offset.data();
  taken_[disc.front().row] = 1U << disc.front().column;
  for (std::size_t i = 1; i < disc.size(); ++i) {
    const Neighbourhood::Offset& offset = disc[i];
    const OriginMap::Spot spot = here + to_spot[i];
    if (!map_.is_open(spot) || !touches_patch(offset)) continue;
    const Origin place = origin + to_place[i];
    const Tile tile = exemplar_.tile(place);
    if (tile == no_tile || !limits.spans(offset.by)) continue;
    if (!has(wave_.domain(map_.cell(spot)), tile) ||
        (exemplar_.traits().rays[tile] & limits.far_sides) != 0 ||
        limits.usage->unwanted(tile) > most_unwanted) {
      keep_clear_of(offset.row, 1U << offset.column);
      continue;
    }
    taken_[offset.row] |= 1U << offset.column;
    patch_.push_back({map_.cell(spot), tile});
    map_.propose(spot, exemplar_.home(place));
  }
  return patch_;
}

void PatchCutter::keep_clear_of(int row, std::uint32_t columns) {
  if (columns == 0) return;
  for (const int near : neighbourhood_.rows[row].near) {
    barred_[near] |= columns << 1 | columns | columns >> 1;
  }
}

bool PatchCutter::touches_patch(const Neighbourhood::Offset& offset) const {
  std::uint32_t beside = taken_[offset.row] << 1 | taken_[offset.row] >> 1;
  for (const int row : neighbourhood_.rows[offset.row].inward) beside |= taken_[row];
  return ((beside & ~barred_[offset.row]) >> offset.column & 1) != 0;
}

}  // namespace tilewright
