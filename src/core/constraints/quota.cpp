#include "constraints/quota.hpp"

#include <algorithm>
#include <any>
#include <functional>
#include <map>
#include <span>
#include <utility>

#include "base/checkpoint.hpp"
#include "constraints/maker.hpp"

namespace tilewright::constraints {
namespace {

/// Both bounds are greedy, so each is tried again without the tightest few quotas.
constexpr std::size_t most_tries = 16;

/// By quotas within the values that share none.
std::size_t needed(Bitset values, std::span<const Quota* const> quotas) {
  std::size_t total = 0;
  for (const Quota* quota : quotas) {
    if (quota->min == 0 || !is_subset(quota->values, values)) continue;
    total += quota->min;
    values -= quota->values;
  }
  return total;
}

/// By quotas that cover the values.
std::size_t allowed(Bitset values, std::span<const Quota* const> quotas) {
  std::size_t total = 0;
  for (const Quota* quota : quotas) {
    if (!intersects(quota->values, values)) continue;
    total += quota->max;
    values -= quota->values;
  }
  return none(values) ? total : SIZE_MAX;
}

}  // namespace

Quotas::Ranking::Ranking(std::vector<Quota> sorted, std::size_t values)
    : quotas(std::move(sorted)), of_none(quotas.size()), of_value(values, of_none) {
  for (std::size_t rank = 0; rank < quotas.size(); ++rank) {
    checkpoint(values);
    if (none(quotas[rank].values)) of_none.insert(rank);
    for_each_member(quotas[rank].values, [&](std::size_t value) { of_value[value].insert(rank); });
  }
}

/// Calls `visit(quotas)` with those that bear on the values, and again without each of the first.
template <typename Visit>
void Quotas::Ranking::for_each_try(const Bitset& values, Visit visit) const {
  Bitset ranks = of_none;
  for_each_member(values, [&](std::size_t value) { ranks |= of_value[value]; });
  std::vector<const Quota*> bearing;
  for_each_member(ranks, [&](std::size_t rank) { bearing.push_back(&quotas[rank]); });
  const std::size_t tries = std::min(quotas.size(), most_tries);
  for (std::span rest(bearing);; rest = rest.subspan(1)) {
    checkpoint(rest.size() * Bits(values).size());
    visit(rest);
    if (rest.empty() || rest.front() >= &quotas[tries - 1]) return;
  }
}

const Quotas& Quotas::of(const Wave& wave, const Output& output) {
  std::any& kept = wave.common_ground();
  if (!kept.has_value()) kept = Quotas(wave.problem(), output);
  return std::any_cast<const Quotas&>(kept);
}

Quotas::Quotas(const Problem& problem, const Output& output) {
  const std::size_t present = output.positions() - std::ranges::count(output.absent, true);
  std::vector<Quota> all;
  for (const Maker* maker : makers_of(problem)) {
    if (!maker->quota) continue;
    checkpoint(present);
    Quota& quota = all.emplace_back(maker->quota());
    quota.max = std::min(quota.max, present);
  }
  all.push_back({Bitset::full(output.values), present, present});
  std::vector<Quota> copy = all;
  std::ranges::stable_sort(all, std::greater(), &Quota::min);
  std::ranges::stable_sort(copy, {}, &Quota::max);
  by_min_ = Ranking(std::move(all), output.values);
  by_max_ = Ranking(std::move(copy), output.values);
  compare();
}

void Quotas::compare() {
  std::map<Bitset, std::pair<std::size_t, std::size_t>> bounds;
  for (const Quota& quota : by_min_.quotas) {
    const auto [entry, is_new] = bounds.try_emplace(quota.values);
    if (is_new) entry->second = {least(quota.values), most(quota.values)};
    const auto [at_least, at_most] = entry->second;
    clash_ = clash_ || at_least > quota.max || at_most < quota.min;
    if (quota.kind == Quota::Kind::connected) networks_.push_back(quota.values);
    if (quota.kind == Quota::Kind::spaced && at_least > quota.max / 4) {
      crowded_.push_back(quota.values);
    }
  }
}

std::size_t Quotas::least(const Bitset& values) const {
  std::size_t best = 0;
  by_min_.for_each_try(values, [&](auto quotas) { best = std::max(best, needed(values, quotas)); });
  return best;
}

std::size_t Quotas::most(const Bitset& values) const {
  std::size_t best = SIZE_MAX;
  by_max_.for_each_try(values,
                       [&](auto quotas) { best = std::min(best, allowed(values, quotas)); });
  return best;
}

bool Quotas::is_small_piece(const Bitset& values) const {
  return std::ranges::count(networks_, values) > 0 && most(values) < by_max_.quotas.back().max / 4;
}

bool Quotas::is_crowded(const Bitset& values) const {
  return std::ranges::any_of(crowded_, [&](const Bitset& all) { return is_subset(values, all); });
}

}  // namespace tilewright::constraints
