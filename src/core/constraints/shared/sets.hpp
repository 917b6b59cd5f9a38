// Sets of small numbers, for searches that must not cost more than they visit.
#pragma once

#include <bit>
#include <iterator>

#include "base/random.hpp"
#include "topology/topology.hpp"

namespace tilewright::constraints {

inline std::uint32_t draw_from(std::span<const std::uint32_t> members, Random& random) {
  return members[random.below(static_cast<std::uint32_t>(members.size()))];
}

/// The same on every platform, which std::shuffle is not.
template <typename T>
void shuffle(std::vector<T>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left) {
    std::swap(items[left - 1], items[random.below(left)]);
  }
}

/// Inserts, erases and draws a member at random in constant time.
class IndexSet {
 public:
  [[nodiscard]] bool empty() const { return members_.empty(); }
  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] std::span<const std::uint32_t> members() const { return members_; }
  [[nodiscard]] bool contains(std::uint32_t member) const {
    return member < places_.size() && places_[member] != 0;
  }

  /// Draws members until one is `wanted`, and erases those that are not.
  std::optional<std::uint32_t> draw(Random& random, const auto& wanted) {
    while (!empty()) {
      const std::uint32_t member = draw_from(members_, random);
      if (wanted(member)) return member;
      erase(member);
    }
    return std::nullopt;
  }

  void insert(std::uint32_t member) {
    if (contains(member)) return;
    if (member >= places_.size()) places_.resize(std::bit_ceil(std::size_t{member} + 1));
    members_.push_back(member);
    places_[member] = static_cast<std::uint32_t>(size());
  }

  void erase(std::uint32_t member) {
    if (!contains(member)) return;
    const std::uint32_t last = members_.back();
    members_[places_[member] - 1] = last;
    places_[last] = places_[member];
    places_[member] = 0;
    members_.pop_back();
  }

  void clear() {
    for (const std::uint32_t member : members_) places_[member] = 0;
    members_.clear();
  }

  void set(std::uint32_t member, bool inside) { inside ? insert(member) : erase(member); }

 private:
  std::vector<std::uint32_t> members_;
  std::vector<std::uint32_t> places_;  ///< counted from 1
};

/// An IndexSet whose size is wanted often and its members seldom. Changes wait in a list, which
/// takes one line of the cache where making them would take three.
class LazyIndexSet {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Inserts one that it lacks, or erases one that it has.
  void toggle(std::uint32_t member, bool inserted) {
    size_ = inserted ? size_ + 1 : size_ - 1;
    most_ = std::max(most_, size_);
    waiting_.push_back(member);
    // The list has room for the most members that there have been to come and go once.
    if (waiting_.size() > 2 * most_) settled();
  }

  const IndexSet& settled() {
    for (const std::uint32_t member : waiting_) set_.set(member, !set_.contains(member));
    waiting_.clear();
    return set_;
  }

 private:
  IndexSet set_;
  std::vector<std::uint32_t> waiting_;
  std::size_t size_ = 0;
  std::size_t most_ = 0;
};

/// A set that is emptied in constant time.
class Visited {
 public:
  explicit Visited(std::size_t size) : stamps_(size) {}

  void clear() {
    if (++now_ != 0) return;
    std::ranges::fill(stamps_, 0);
    now_ = 1;
  }

  /// Whether it is new.
  [[gnu::always_inline]] bool insert(std::uint32_t member) {
    if (stamps_[member] == now_) return false;
    stamps_[member] = now_;
    return true;
  }

 private:
  std::vector<std::uint32_t> stamps_;
  std::uint32_t now_ = 1;
};

/// Finds the cells near some others.
class Vicinity {
 public:
  explicit Vicinity(const Topology::Stencils& stencils)
      : stencils_(stencils), seen_(stencils.first.size()) {}

  /// Those within `radius` steps of a centre, nearest first. Valid until the next call.
  std::span<const Cell> around(std::span<const Cell> centres, std::size_t radius) {
    seen_.clear();
    cells_.clear();
    const auto is_new = [&](Cell cell) { return seen_.insert(cell); };
    std::ranges::copy_if(centres, std::back_inserter(cells_), is_new);
    spread(stencils_, cells_, radius, is_new);
    return cells_;
  }

  std::span<const Cell> around(Cell centre, std::size_t radius) {
    return around({&centre, 1}, radius);
  }

 private:
  const Topology::Stencils& stencils_;
  Visited seen_;
  std::vector<Cell> cells_;
};

}  // namespace tilewright::constraints
