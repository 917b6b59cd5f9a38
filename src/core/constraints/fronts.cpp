#include "constraints/fronts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace tilewright::constraints {

std::size_t Fronts::search(const Subgraph& graph, std::span<const Position> seeds,
                           std::size_t budget) {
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

void Fronts::start(std::span<const Position> seeds) {
  base_ += std::exchange(seeds_, static_cast<std::uint32_t>(seeds.size()));
  if (base_ > std::numeric_limits<std::uint32_t>::max() / 2) {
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

void Fronts::visit(std::uint32_t front, Position at) {
  if (!claim(front, owners_[at])) return;
  fronts_[front].reached.push_back(at);
  if (shortcuts_.empty() || shortcuts_[at] == no_label) return;
  if (shortcuts_[at] >= shortcut_owners_.size()) shortcut_owners_.resize(2 * shortcuts_[at] + 1);
  claim(front, shortcut_owners_[shortcuts_[at]]);
}

/// Whether the front is the first to come here.
bool Fronts::claim(std::uint32_t front, std::uint32_t& owner) {
  if (owner < base_) {
    owner = base_ + front;
    return true;
  }
  if (group(owner - base_) != group(front)) meet(group(owner - base_), group(front));
  return false;
}

/// Both are moving: a group that had stopped would have met the other already.
void Fronts::meet(std::uint32_t a, std::uint32_t b) {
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

}  // namespace tilewright::constraints
