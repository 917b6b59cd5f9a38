// Two sets of small numbers, for searches that must not cost more than they visit.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"

namespace tilewright::constraints {

/// Inserts, erases and draws a member at random in constant time.
class IndexSet {
 public:
  [[nodiscard]] bool empty() const { return members_.empty(); }
  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] std::span<const std::uint32_t> members() const { return members_; }
  [[nodiscard]] bool contains(std::uint32_t member) const {
    return member < places_.size() && places_[member] != 0;
  }
  std::uint32_t draw(Random& random) const {
    return members_[random.below(static_cast<std::uint32_t>(size()))];
  }

  void insert(std::uint32_t member) {
    if (contains(member)) return;
    if (member >= places_.size()) {
      places_.resize(std::max<std::size_t>(member + 1, 2 * places_.size()));
    }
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

/// Is emptied in constant time.
class Visited {
 public:
  explicit Visited(std::size_t size) : stamps_(size) {}

  void clear() {
    if (++now_ != 0) return;
    std::ranges::fill(stamps_, 0);
    now_ = 1;
  }

  /// Whether it is new.
  bool insert(std::uint32_t member) {
    if (stamps_[member] == now_) return false;
    stamps_[member] = now_;
    return true;
  }

 private:
  std::vector<std::uint32_t> stamps_;
  std::uint32_t now_ = 1;
};

}  // namespace tilewright::constraints
