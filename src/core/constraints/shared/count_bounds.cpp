#include "constraints/shared/count_bounds.hpp"

#include <map>

#include "constraints/propagator.hpp"

namespace tilewright::constraints {
namespace {

/// `needed` and `allowed` are greedy, so each is tried again without the tightest few bounds.
constexpr std::size_t most_tries = 16;
/// Values that are kept apart seldom land at random on more than this share of their room.
constexpr Fraction crowded_share{1, 4};

/// The sum of the minima of bounds that lie within the values and do not overlap.
std::size_t needed(Bitset values, std::span<const CountBound* const> bounds) {
  std::size_t total = 0;
  for (const CountBound* bound : bounds) {
    if (bound->min == 0 || !is_subset(bound->values, values)) continue;
    total += bound->min;
    values -= bound->values;
  }
  return total;
}

/// The sum of the maxima of bounds that together cover the values.
std::size_t allowed(Bitset values, std::span<const CountBound* const> bounds) {
  std::size_t total = 0;
  for (const CountBound* bound : bounds) {
    if (!intersects(bound->values, values)) continue;
    total += bound->max;
    values -= bound->values;
  }
  return none(values) ? total : SIZE_MAX;
}

}  // namespace

void CountBounds::Ranking::index(std::size_t values) {
  of_none = Bitset(bounds.size());
  of_value.assign(values, of_none);
  for (std::size_t rank = 0; rank < bounds.size(); ++rank) {
    checkpoint(values);
    if (none(bounds[rank].values)) of_none.insert(rank);
    for_each_member(bounds[rank].values, [&](std::size_t value) { of_value[value].insert(rank); });
  }
}

/// Calls `visit(bounds)` with those that bear on the values, and again without each of the first.
void CountBounds::Ranking::for_each_try(const Bitset& values, const auto& visit) const {
  Bitset ranks = of_none;
  for_each_member(values, [&](std::size_t value) { ranks |= of_value[value]; });
  std::vector<const CountBound*> bearing;
  for_each_member(ranks, [&](std::size_t rank) { bearing.push_back(&bounds[rank]); });
  const std::size_t tries = std::min(bounds.size(), most_tries);
  for (std::span rest(bearing);; rest = rest.subspan(1)) {
    checkpoint(rest.size() * Bits(values).size());
    visit(rest);
    if (rest.empty() || rest.front() >= &bounds[tries - 1]) return;
  }
}

const CountBounds& CountBounds::of(const Wave& wave, const Output& output) {
  std::any& kept = wave.shared_state();
  if (!kept.has_value()) kept = CountBounds(wave.problem(), output);
  return std::any_cast<const CountBounds&>(kept);
}

CountBounds::CountBounds(const Problem& problem, const Output& output) {
  const std::size_t present = output.positions() - std::ranges::count(output.absent, true);
  std::vector<CountBound>& all = by_min_.bounds;
  for (const Maker* maker : makers_of(problem)) {
    if (!maker->count_bound) continue;
    checkpoint(present);
    CountBound& bound = all.emplace_back(maker->count_bound());
    bound.max = std::min(bound.max, present);
  }
  all.push_back({Bitset::full(output.values), present, present});
  by_max_.bounds = all;
  std::ranges::stable_sort(by_min_.bounds, std::greater(), &CountBound::min);
  std::ranges::stable_sort(by_max_.bounds, {}, &CountBound::max);
  by_min_.index(output.values);
  by_max_.index(output.values);
  compare();
}

void CountBounds::compare() {
  std::map<Bitset, std::pair<std::size_t, std::size_t>> ranges;
  for (const CountBound& bound : by_min_.bounds) {
    const auto [entry, is_new] = ranges.try_emplace(bound.values);
    if (is_new) entry->second = {least(bound.values), most(bound.values)};
    const auto [at_least, at_most] = entry->second;
    clash_ = clash_ || at_least > bound.max || at_most < bound.min;
    if (bound.kind == CountBound::Kind::connected) networks_.push_back(bound.values);
    if (bound.kind == CountBound::Kind::spaced && at_least > crowded_share.of(bound.max)) {
      crowded_.push_back(bound.values);
    }
  }
}

std::size_t CountBounds::least(const Bitset& values) const {
  std::size_t best = 0;
  by_min_.for_each_try(values, [&](auto bounds) { best = std::max(best, needed(values, bounds)); });
  return best;
}

std::size_t CountBounds::most(const Bitset& values) const {
  std::size_t best = SIZE_MAX;
  by_max_.for_each_try(values,
                       [&](auto bounds) { best = std::min(best, allowed(values, bounds)); });
  return best;
}

bool CountBounds::is_small_network(const Bitset& values) const {
  return std::ranges::count(networks_, values) > 0 &&
         most(values) < small_network_share.of(by_max_.bounds.back().max);
}

bool CountBounds::is_crowded(const Bitset& values) const {
  return std::ranges::any_of(crowded_, [&](const Bitset& all) { return is_subset(values, all); });
}

}  // namespace tilewright::constraints
