#include "solver/constraint_set.hpp"

#include <numeric>

namespace tilewright {
namespace {

constexpr std::uint64_t work_of_a_call = 4;
/// With fewer, calling them all is quicker than finding out whom to call.
constexpr std::size_t least_to_sleep = 4;

}  // namespace

void ConstraintSet::reset(const Wave& wave) {
  members_.clear();
  for (const ConstraintMaker& maker : wave.problem().constraints) {
    checkpoint(wave.cells());
    members_.push_back({maker.make(wave)});
  }
  news_.resize(empty() ? 0 : wave.cells());
  std::iota(news_.begin(), news_.end(), 0);
  std::ranges::stable_sort(members_, {},
                           [](const Member& member) { return member.constraint->rank(); });
  woken_by_.clear();
  if (members_.size() >= least_to_sleep) list_sleepers(wave.problem().rules->tiles());
}

void ConstraintSet::list_sleepers(std::size_t tiles) {
  for (std::uint32_t index = 0; index < members_.size(); ++index) {
    const std::optional<Bitset> waking = members_[index].constraint->waking_tiles();
    if (!waking) continue;
    members_[index].sleeps = true;
    woken_by_.resize(tiles);
    for_each_member(*waking, [&](std::size_t tile) { woken_by_[tile].push_back(index); });
  }
}

void ConstraintSet::wake(const Wave& wave, std::span<const Cell> changed) {
  if (std::exchange(setbacks_, wave.setbacks()) != wave.setbacks()) {
    for (Member& member : members_) member.awake = true;
    return;
  }
  // If a cell has only a member's tiles, then its first is one of them.
  for (const Cell cell : changed) {
    for (const std::uint32_t index : woken_by_[first(wave.domain(cell))]) {
      members_[index].awake = true;
    }
  }
}

std::optional<Cell> ConstraintSet::propagate(Wave& wave, std::span<const Cell> changed,
                                             Random& random) {
  if (empty()) return std::nullopt;
  news_.insert(news_.end(), changed.begin(), changed.end());
  if (!woken_by_.empty()) wake(wave, changed);
  for (Member& member : members_) {
    const auto unheard = std::span(news_).subspan(std::exchange(member.heard, news_.size()));
    std::optional<Cell> conflict;
    if (std::exchange(member.awake, !member.sleeps)) {
      checkpoint(unheard.size() + 1);
      conflict = member.constraint->propagate(wave, unheard, random);
    }
    wave.add_work(work_of_a_call);
    if (&member == &members_.back()) {
      news_.clear();
      for (Member& each : members_) each.heard = 0;
    }
    if (conflict || !wave.propagated()) return conflict;
  }
  return std::nullopt;
}

void ConstraintSet::weigh(const Wave& wave, Cell cell, std::span<Candidate> candidates) {
  checkpoint(members_.size() * candidates.size());
  for (Member& member : members_) member.constraint->weigh(wave, cell, candidates);
}

Lead ConstraintSet::lead(const Wave& wave, Cell next, Random& random) {
  for (Member& member : members_) {
    if (const auto lead = member.constraint->lead(wave, next, random)) return *lead;
  }
  return {.cell = next};
}

std::span<const Cell> ConstraintSet::widen(std::span<const Cell> window) {
  if (empty()) return window;
  window_.assign(window.begin(), window.end());
  for (Member& member : members_) member.constraint->widen(window_);
  return window_;
}

}  // namespace tilewright
