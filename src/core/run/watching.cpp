// What an editor shows of a run, during it and after.
#include <algorithm>

#include "base/fail.hpp"
#include "run/run.hpp"
#include "tilewright/run.hpp"

namespace tilewright {
namespace {

std::vector<Share> shares_at(const RunState& run, std::size_t cell) {
  const Grid& grid = run.source().grid();
  check_index(cell, grid.shape.cells(), "cell");
  if (!grid.absent.empty() && grid.absent[cell]) return {};
  if (run.status() == Status::solved) return {{run.map().cells[cell], 1}};
  const Mix mix = run.mix();
  if (!mix) return {};
  const std::span<const Share> shares = mix(grid.shape.point(cell));
  return {shares.begin(), shares.end()};
}

}  // namespace

std::vector<Chance> Run::chances(std::size_t cell) const {
  std::vector<Share> shares = shares_at(*run_, cell);
  std::ranges::sort(shares, {}, &Share::tile);
  std::ranges::stable_sort(shares, std::greater(), &Share::weight);
  double total = 0;
  for (const Share& share : shares) total += static_cast<double>(share.weight);
  std::vector<Chance> chances;
  for (const auto& [tile, weight] : shares)
    chances.push_back({tile, static_cast<double>(weight) / total});
  return chances;
}

std::vector<Contradiction> Run::contradictions() const {
  const Grid& grid = run_->source().grid();
  const Shape wave = wave_shape(grid, run_->source().model());
  std::vector<Contradiction> found;
  for (const auto& [cell, count] : run_->contradictions()) {
    found.push_back({static_cast<std::uint32_t>(grid.shape.index(wave.point(cell))), count});
  }
  std::ranges::sort(found, {}, &Contradiction::cell);
  return found;
}

std::vector<ClashingCell> Run::clash() const {
  std::vector<ClashingCell> found;
  for (std::uint32_t cause = 0; cause < run_->clashing().size(); ++cause) {
    for_each_position(run_->clashing()[cause], [&](std::size_t cell) {
      found.push_back({static_cast<std::uint32_t>(cell), cause});
    });
  }
  return found;
}

std::vector<std::uint32_t> Run::changed() const {
  const std::vector<std::int32_t>& before = run_->plan().former_cells;
  const std::vector<std::int32_t> now = cells();
  std::vector<std::uint32_t> found;
  for (std::uint32_t cell = 0; cell < before.size(); ++cell) {
    if (before[cell] >= 0 && now[cell] >= 0 && before[cell] != now[cell]) found.push_back(cell);
  }
  return found;
}

}  // namespace tilewright
