// What an editor shows of a run, during it and after.
#include <algorithm>
#include <utility>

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

Mix RunState::mix() const {
  if (!search_ || !prepared_) return {};
  // Neighbouring cells often have the same options, so the last answer is kept.
  struct Answer {
    std::vector<Word> options;
    std::uint32_t offset = 0;
    const Zone* zone = nullptr;
    std::vector<Share> shares;
  };
  std::vector<std::uint64_t> totals(source().model().values.size());
  return [this, totals, last = Answer()](const Point& at) mutable -> std::span<const Share> {
    const Model& model = source().model();
    const Site site = site_of(source().grid(), model, at);
    const Bits options = search_->options(site.cell);
    const Zone& zone = prepared_->problem.zone(site.cell);
    if (site.offset == last.offset && &zone == last.zone &&
        std::ranges::equal(options, last.options)) {
      return last.shares;
    }
    last.options.assign(options.begin(), options.end());
    last.offset = site.offset;
    last.zone = &zone;
    last.shares.clear();
    const auto& weights = prepared_->problem.weights_in(zone);
    for_each_member(options, [&](std::size_t tile) {
      const std::int32_t value = model.pattern(static_cast<Tile>(tile))[site.offset];
      if (totals[value] == 0) last.shares.push_back({.tile = value});
      // A tile of weight 0 is an option only where a pin asks for it, and should show there.
      totals[value] += std::max<std::uint32_t>(weights[tile], 1);
    });
    for (Share& share : last.shares) share.weight = std::exchange(totals[share.tile], 0);
    return last.shares;
  };
}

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
