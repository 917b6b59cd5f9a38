#include "constraints/joiner.hpp"

#include <algorithm>

#include <utility>

namespace tilewright::constraints {

void Joiner::join_all() {
  const Components& pieces = reach_.pieces();
  for (const auto label : pieces.unmarked().members()) strays_.push_back(pieces[label].cut);
  budget_ = SIZE_MAX;
}

void Joiner::hear_of_repair(std::span<const Cell> window) {
  reach_.survey().may().web().layout().for_each_position(
      window, [&](Position at) { reopened_.push_back(at); });
}

void Joiner::hear(Wave& wave, std::span<const Position> changed, Random& random) {
  if (!way_ || way_->path().empty()) return;
  way_->hear(changed);
  if (way_->mend(wave, random, budget_)) way_->set({});
  wave.add_work(way_->finder().take_work());
}

std::optional<Lead> Joiner::lead(Random& random) {
  if (!reopened_.empty()) gather_strays();
  while (way_ || !strays_.empty()) {
    if (!way_) way_.emplace(reach_.survey());
    if (const auto lead = way_->lead()) return lead;
    way_->set({});
    if (strays_.empty()) break;
    plan(strays_.back(), random);
    strays_.pop_back();
  }
  return std::nullopt;
}

/// The smallest piece comes last, and so goes first.
void Joiner::gather_strays() {
  const Components& pieces = reach_.pieces();
  const Survey& survey = reach_.survey();
  if (strays_.empty()) budget_ = 4 * reopened_.size();
  const auto known = static_cast<std::ptrdiff_t>(strays_.size());
  for (const Position at : reopened_) {
    survey.may().for_each_link(at, [&](Position to) {
      if (pieces.graph().contains(to) && survey.may().sides(at) != survey.sure().sides(at)) {
        strays_.push_back(to);
      }
    });
  }
  reopened_.clear();
  const auto label = [&](Position at) { return pieces.label(at); };
  const auto order = [&](Position at) { return std::pair(~pieces[label(at)].size, label(at)); };
  std::ranges::stable_sort(strays_.begin() + known, strays_.end(), {}, order);
  const auto twice = std::ranges::unique(strays_.begin() + known, strays_.end(), {}, label);
  strays_.erase(twice.begin(), twice.end());
}

void Joiner::plan(Position from, Random& random) {
  const Components& pieces = reach_.pieces();
  if (!pieces.graph().contains(from) || pieces.unmarked().size() < 2) return;
  const auto apart = [&](Position at) {
    return pieces.graph().contains(at) && pieces.label(at) != pieces.label(from);
  };
  way_->set(way_->finder().find(from, apart, random, budget_));
  way_->refresh();
}

}  // namespace tilewright::constraints
