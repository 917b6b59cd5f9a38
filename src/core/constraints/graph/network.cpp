#include "constraints/graph/network.hpp"

#include "base/fail.hpp"

namespace tilewright::constraints {

Network::Network(const std::shared_ptr<const Output>& output, const Bitset& values,
                 const std::vector<Bitset>& open)
    : output_(output.get()), sets_{ValueSet(output, values)} {
  constexpr std::size_t most_bits = std::numeric_limits<Sides>::digits;
  for (Bitset side : open) {
    side &= values;
    const std::size_t bit = std::ranges::find(sets_, side, &ValueSet::values) - sets_.begin();
    if (bit == most_bits) {
      fail("", "a network's tiles may be open in at most {} different ways", most_bits - 1);
    }
    if (bit == sets_.size()) sets_.emplace_back(output, side);
    side_of_.push_back(Sides{1} << bit);
  }
  for (const Port& port : output->stencils().ports) {
    if (port.relation == Topology::Stencils::end || (port.relation | 1) < side_of_.size()) continue;
    side_of_.resize((port.relation | 1) + 1, in_network);
  }
}

Sides Network::sides_of(Tile tile, std::size_t offset) const {
  Sides sides = 0;
  for (std::size_t bit = 0; bit < sets_.size(); ++bit) {
    if (has(sets_[bit].at_offset(offset), tile)) sides |= Sides{1} << bit;
  }
  return sides;
}

std::span<const Position> NetworkBounds::update(Wave& wave, std::span<const Cell> cells) {
  changed_.clear();
  network().output().for_each_position(cells, [&](Position at) {
    Sides possible = 0;
    Sides sure = 0;
    for (Sides bit = 1; const ValueSet& set : network().sets()) {
      const Holds holds = set.holds(wave, at);
      if (holds != Holds::never) possible |= bit;
      if (holds == Holds::surely) sure |= bit;
      bit <<= 1;
    }
    if (possible == possible_.sides(at) && sure == sure_.sides(at)) return;
    possible_count_ += int{possible != 0} - int{possible_.contains(at)};
    sure_count_ += int{sure != 0} - int{sure_.contains(at)};
    possible_.set(at, possible);
    sure_.set(at, sure);
    changed_.push_back(at);
  });
  wave.add_work(cells.size() / visits_per_work);
  return changed_;
}

}  // namespace tilewright::constraints
