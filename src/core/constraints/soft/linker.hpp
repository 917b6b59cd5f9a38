// Leads paths between the sure components of a network. A path that is laid first has the most
// freedom, whereas one that is left to the last possible moment often has none.
#pragma once

#include "constraints/graph/components.hpp"
#include "constraints/graph/witness_path.hpp"

namespace tilewright::constraints {

class Linker {
 public:
  /// The connectivity must outlive this.
  explicit Linker(const Connectivity& connectivity)
      : bounds_(connectivity.bounds()), sure_(connectivity.sure()) {}

  /// Will link each component that there is now to the nearest.
  void link_all() {
    for (const auto label : sure_.unmarked().members()) unlinked_.push_back(sure_[label].cut);
    budget_ = SIZE_MAX;
  }

  /// Will do so for the components round the window, where another is close.
  void hear_of_repair(std::span<const Cell> window) {
    bounds_.network().output().for_each_position(window,
                                                 [&](Position at) { reopened_.push_back(at); });
  }

  void hear(Wave& wave, std::span<const Position> changed, Random& random) {
    if (!path_ || path_->path().empty()) return;
    path_->hear(changed);
    if (path_->mend(wave, random, budget_)) path_->set({});
    wave.add_work(path_->finder().take_work());
  }

  std::optional<Lead> lead(Random& random) {
    if (!reopened_.empty()) gather_unlinked();
    while (path_ || !unlinked_.empty()) {
      if (!path_) path_.emplace(bounds_);
      if (const auto lead = path_->lead()) return lead;
      path_->set({});
      if (unlinked_.empty()) break;
      plan(unlinked_.back(), random);
      unlinked_.pop_back();
    }
    return std::nullopt;
  }

 private:
  /// The smallest component comes last, and so goes first.
  void gather_unlinked() {
    // A search covers a square of twice the window's width, so that a repair stays local.
    constexpr std::size_t windows_to_search = 4;
    if (unlinked_.empty()) budget_ = windows_to_search * reopened_.size();
    const auto known = std::ssize(unlinked_);
    for (const Position at : reopened_) {
      bounds_.possible().for_each_link(at, [&](Position to) {
        if (sure_.graph().contains(to) && bounds_.undecided(at) != 0) unlinked_.push_back(to);
      });
    }
    reopened_.clear();
    const auto label = [&](Position at) { return sure_.label(at); };
    const auto order = [&](Position at) { return std::pair(~sure_[label(at)].size, label(at)); };
    std::ranges::stable_sort(unlinked_.begin() + known, unlinked_.end(), {}, order);
    const auto twice = std::ranges::unique(unlinked_.begin() + known, unlinked_.end(), {}, label);
    unlinked_.erase(twice.begin(), twice.end());
  }

  void plan(Position from, Random& random) {
    if (!sure_.graph().contains(from) || sure_.unmarked().size() <= 1) return;
    const auto apart = [&](Position at) {
      return sure_.graph().contains(at) && sure_.label(at) != sure_.label(from);
    };
    path_->set(path_->finder().find(from, apart, random, budget_));
    path_->refresh();
  }

  const NetworkBounds& bounds_;
  const Components& sure_;
  std::optional<WitnessPath> path_;
  std::vector<Position> reopened_;
  std::vector<Position> unlinked_;  ///< a position of each component that is still to be linked
  std::size_t budget_ = 0;          ///< of each search
};

}  // namespace tilewright::constraints
