#include "solver/likeness/usage.hpp"

#include <cstdlib>

#include "base/logarithm.hpp"

namespace tilewright {
namespace {

constexpr std::uint64_t whole_share = 1 << 24;
constexpr std::uint32_t most_slots = 1 << 16;
/// It forgets once it has seen the samples so many times over, and so many cells.
constexpr std::uint32_t copies_to_forget = 3;
constexpr std::uint32_t cells_to_forget = 8192;

/// The same proportions, in `whole_share`ths.
template <typename Count>
std::vector<std::uint32_t> as_shares(std::span<const Count> counts) {
  const std::uint64_t all = std::accumulate(counts.begin(), counts.end(), std::uint64_t{1});
  const int excess_bits = std::max(static_cast<int>(std::bit_width(all)) - 38, 0);
  std::vector<std::uint32_t> shares;
  for (const std::uint64_t count : counts) {
    shares.push_back((count >> excess_bits) * whole_share / (all >> excess_bits));
  }
  return shares;
}

}  // namespace

Usage::Usage(const Problem& problem, const Zone& zone)
    : exemplar_(*problem.likeness.exemplar),
      uses_(problem.rules->tiles()),
      excess_(uses_.size()),
      wear_(std::min(std::bit_ceil(exemplar_.sources()), most_slots)) {
  const std::vector<std::uint32_t>& shares = exemplar_.traits().shares;
  std::vector<std::uint64_t> wanted(shares.begin(), shares.end());
  for (std::size_t tile = 0; tile < zone.weights.size(); ++tile) {
    wanted[tile] = wanted[tile] * zone.weights[tile] / std::max(problem.rules->weights[tile], 1U);
  }
  due_ = as_shares<std::uint64_t>(wanted);
  // A tile that is wanted twice as often as the samples have it wears half as fast.
  const std::vector<std::uint32_t> present = as_shares(exemplar_.tile_counts());
  for (std::size_t tile = 0; tile < due_.size(); ++tile) {
    const std::uint32_t wear = (one_copy * present[tile] + due_[tile] / 2) / (due_[tile] + 1);
    wear_per_use_.push_back(std::clamp<std::uint32_t>(wear, 1, 16 * one_copy));
    const Log change = std::abs(log_of(due_[tile]) - log_of(present[tile]));
    change_.push_back(change < doubling / 8 ? 0 : static_cast<int>(std::min(change, 2 * doubling)));
  }
  if (!zone.weights.empty()) return;
  for (const Origin origin : problem.likeness.nearby) add(origin);
}

void Usage::refresh() {
  const std::uint32_t slots = std::min(exemplar_.sources(), most_slots);
  if (cells_ > std::max(copies_to_forget * slots, cells_to_forget)) forget_half();
  mean_wear_ = static_cast<int>(all_wear_ / slots);
  if (unreckoned_ < uses_.size() / 4) return;
  unreckoned_ = 0;
  // In 256ths of a cell. The first few uses of a tile say little.
  constexpr std::uint64_t head_start = 2 << 8;
  for (std::size_t tile = 0; tile < uses_.size(); ++tile) {
    const std::uint64_t due = std::uint64_t{cells_} * due_[tile] / (whole_share >> 8);
    excess_[tile] = static_cast<int>(log_of((std::uint64_t{uses_[tile]} << 8) + head_start) -
                                     log_of(due + head_start));
  }
}

int Usage::excess(const Density::Tally& near) const {
  // A few structures say little of a district.
  constexpr std::uint64_t head_start = 64;
  const std::uint64_t cells = std::max(near.cells, 0);
  const std::uint64_t due = cells - cells * due_[exemplar_.traits().plain] / whole_share;
  return static_cast<int>(log_of(std::max(near.content, 0) + head_start) -
                          log_of(due + head_start));
}

/// Old uses count for less, so that what is lacking in one part of a map is not piled up in
/// another.
void Usage::forget_half() {
  all_wear_ = cells_ = 0;
  ++halvings_;
  for (std::uint32_t& wear : wear_) all_wear_ += wear /= 2;
  for (std::uint32_t& uses : uses_) cells_ += uses = (uses + halvings_ % 2) / 2;
}

}  // namespace tilewright
