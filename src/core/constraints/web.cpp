#include "constraints/web.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/fail.hpp"

namespace tilewright::constraints {

Web::Web(std::shared_ptr<const Output> output, const Network& network)
    : layout_(std::move(output)), values_(network.values) {
  constexpr std::size_t most_kinds = std::numeric_limits<Sides>::digits;
  std::vector<Bitset> kinds{network.values};
  for (Bitset open : network.open) {
    open &= network.values;
    const auto kind = std::ranges::find(kinds, open) - kinds.begin();
    if (std::cmp_equal(kind, most_kinds)) {
      fail("", "a network's tiles may be open in at most {} different ways", most_kinds - 1);
    }
    if (std::cmp_equal(kind, kinds.size())) kinds.push_back(open);
    side_of_.push_back(Sides{1} << kind);
  }
  for (const Bitset& values : kinds) holders_.emplace_back(layout_.output(), values);
  for (const Port& port : layout_.stencils().ports) {
    if (port.relation == Topology::Stencils::end || (port.relation | 1) < side_of_.size()) continue;
    side_of_.resize((port.relation | 1) + 1, in_network);
  }
}

Sides Web::sides_of(Tile tile, std::size_t offset) const {
  Sides sides = 0;
  for (std::size_t bit = 0; bit < holders_.size(); ++bit) {
    if (has(holders_[bit].at_offset(offset), tile)) sides |= Sides{1} << bit;
  }
  return sides;
}

std::span<const Position> Survey::update(Wave& wave, std::span<const Cell> cells) {
  const Web& web = may_.web();
  changed_.clear();
  web.layout().for_each_position(cells, [&](Position at) {
    Sides may = 0;
    Sides sure = 0;
    Sides bit = 1;
    for (const Holders& holders : web.holders()) {
      const Holds holds = holders.read(wave, at);
      if (holds != Holds::never) may |= bit;
      if (holds == Holds::surely) sure |= bit;
      bit <<= 1;
    }
    if (may == may_.sides(at) && sure == sure_.sides(at)) return;
    may_.set(at, may);
    sure_.set(at, sure);
    changed_.push_back(at);
  });
  wave.add_work(cells.size() / visits_per_work);
  return changed_;
}

}  // namespace tilewright::constraints
