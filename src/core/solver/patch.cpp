#include "solver/patch.hpp"

namespace tilewright {
namespace {

/// About a fifteenth too much, of a tile whose weight is doubled or halved.
constexpr int most_unwanted = 24;

}  // namespace

PatchCutter::PatchCutter(const Wave& wave, OriginMap& map)
    : wave_(wave),
      map_(map),
      exemplar_(*wave.problem().likeness.exemplar),
      sight_(Sight::in(map.frame().shape.dims)) {}

std::span<const PatchCell> PatchCutter::cut(Cell cell, Origin origin,
                                            const Surroundings& surroundings,
                                            const PatchLimits& limits) {
  const OriginMap::Spot here = map_.spot(cell);
  patch_.assign(1, {cell, exemplar_.tile(origin)});
  map_.propose(here, origin);
  if (limits.radius == 0) return patch_;

  for (auto* rows : {&different_, &barred_, &taken_}) rows->assign(sight_.rows.size(), 0);
  surroundings.find_differences(origin, different_);
  for (int row = 0; row < std::ssize(different_); ++row) keep_clear_of(row, different_[row]);

  const std::span<const Sight::Offset> disc = sight_.within(limits.radius * (limits.radius + 1));
  const int* to_spot = map_.frame().to_offset.data();
  const int* to_place = exemplar_.frame(origin).to_offset.data();
  taken_[disc.front().row] = 1U << disc.front().column;
  for (std::size_t i = 1; i < disc.size(); ++i) {
    const Sight::Offset& offset = disc[i];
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
  for (const int near : sight_.rows[row].near) {
    barred_[near] |= columns << 1 | columns | columns >> 1;
  }
}

bool PatchCutter::touches_patch(const Sight::Offset& offset) const {
  std::uint32_t beside = taken_[offset.row] << 1 | taken_[offset.row] >> 1;
  for (const int row : sight_.rows[offset.row].inward) beside |= taken_[row];
  return ((beside & ~barred_[offset.row]) >> offset.column & 1) != 0;
}

}  // namespace tilewright
