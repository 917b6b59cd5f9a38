// Whether some positions are still joined, by searching from all of them in turns (Even and
// Shiloach, 1981). That costs the shortest way round if they are, and the smaller part if not.
#pragma once

#include "constraints/graph/network.hpp"

namespace tilewright::constraints {

inline constexpr std::uint32_t no_label = UINT32_MAX;

class InterleavedSearch {
 public:
  explicit InterleavedSearch(std::size_t positions) : owners_(positions) {}

  /// Positions with the same label are known to be joined. Labels are small numbers or `no_label`,
  /// and are read at each search.
  void use_shortcuts(std::span<const std::uint32_t> labels) { shortcuts_ = labels; }

  /// Searches until at most one group of seeds can go on, or for about `budget` visits. Returns the
  /// number of visits. A seed may be given twice.
  std::size_t search(const Subgraph& graph, std::span<const Position> seeds, std::size_t budget) {
    start(seeds);

    std::size_t visits = 0;
    for (std::size_t turn = 0; moving_groups_ > 1 && visits < budget; ++turn) {
      if (turn >= turns_.size()) turn = 0;
      const std::uint32_t index = turns_[turn];
      Front& front = fronts_[index];
      if (front.head < front.reached.size()) {
        ++visits;
        graph.for_each_link(front.reached[front.head++], [&](Position at) { visit(index, at); });
      }
      if (front.head == front.reached.size()) {
        if (--fronts_[front.group].moving == 0) --moving_groups_;
        turns_[turn] = turns_.back();
        turns_.pop_back();
      }
    }
    return visits;
  }

  // Of the last search, by the seed's index.

  /// Seeds that met have the same group, which is the index of one of them.
  [[nodiscard]] std::uint32_t group(std::uint32_t seed) const { return fronts_[seed].group; }
  /// Whether its group has visited all that it can reach.
  [[nodiscard]] bool closed(std::uint32_t seed) const { return fronts_[group(seed)].moving == 0; }
  [[nodiscard]] std::span<const Position> reached(std::uint32_t seed) const {
    return fronts_[seed].reached;
  }
  [[nodiscard]] std::size_t groups() const { return groups_; }

 private:
  /// The breadth-first search from one seed.
  struct Front {
    std::vector<Position> reached;
    std::size_t head = 0;
    std::uint32_t group = 0;
    std::uint32_t next = 0;    ///< the fronts of a group form a ring
    std::uint32_t size = 0;    ///< of a group: its fronts
    std::uint32_t moving = 0;  ///< of a group: its fronts that can go on
  };

  void start(std::span<const Position> seeds) {
    base_ += std::exchange(seeds_, static_cast<std::uint32_t>(seeds.size()));
    // Half of the range is left for the seeds of this search.
    constexpr std::uint32_t last_base = UINT32_MAX / 2;
    if (base_ > last_base) {
      std::ranges::fill(owners_, 0);
      shortcut_owners_.clear();
      base_ = 1;
    }
    if (fronts_.size() < seeds_) fronts_.resize(seeds_);
    groups_ = moving_groups_ = seeds_;
    turns_.clear();
    for (std::uint32_t index = 0; index < seeds_; ++index) {
      Front& front = fronts_[index];
      front.reached.clear();
      front.head = 0;
      front.group = front.next = index;
      front.size = front.moving = 1;
      turns_.push_back(index);
      visit(index, seeds[index]);
    }
  }

  void visit(std::uint32_t front, Position at) {
    if (!claim(front, owners_[at])) return;
    fronts_[front].reached.push_back(at);
    if (shortcuts_.empty() || shortcuts_[at] == no_label) return;
    if (shortcuts_[at] >= shortcut_owners_.size())
      shortcut_owners_.resize(std::bit_ceil(shortcuts_[at] + 1));
    claim(front, shortcut_owners_[shortcuts_[at]]);
  }

  /// Whether the front is the first to come here.
  bool claim(std::uint32_t front, std::uint32_t& owner) {
    if (owner < base_) {
      owner = base_ + front;
      return true;
    }
    if (group(owner - base_) != group(front)) meet(group(owner - base_), group(front));
    return false;
  }

  /// Both are moving: a group that had stopped would have met the other already.
  void meet(std::uint32_t a, std::uint32_t b) {
    if (fronts_[a].size < fronts_[b].size) std::swap(a, b);
    for (std::uint32_t index = b; group(index) == b; index = fronts_[index].next) {
      fronts_[index].group = a;
    }
    std::swap(fronts_[a].next, fronts_[b].next);
    fronts_[a].size += fronts_[b].size;
    fronts_[a].moving += fronts_[b].moving;
    --groups_;
    --moving_groups_;
  }

  /// For each position, `base_` plus the front that reached it. Less if none has.
  std::vector<std::uint32_t> owners_;
  std::span<const std::uint32_t> shortcuts_;
  std::vector<std::uint32_t> shortcut_owners_;
  std::uint32_t base_ = 1;
  std::uint32_t seeds_ = 0;
  std::vector<Front> fronts_;
  std::vector<std::uint32_t> turns_;
  std::size_t groups_ = 0;
  std::size_t moving_groups_ = 0;
};

}  // namespace tilewright::constraints
