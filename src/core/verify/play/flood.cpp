#include "verify/play/flood.hpp"

#include <bit>

#include "verify/play/states.hpp"

namespace tilewright::verify {

Flood::Flood(const Level& level)
    : level_(level), is_reached_(level.cells()), most_keys_(filled(level.cells(), Keys{0})) {}

void Flood::arrive(Cell cell, Keys keys) {
  if (is_reached_[cell] && has_all(most_keys_[cell], keys)) return;
  if (!is_reached_[cell]) {
    is_reached_[cell] = true;
    reached_.push_back(cell);
    most_keys_[cell] = keys;
  } else if (std::popcount(keys) > std::popcount(most_keys_[cell])) {
    most_keys_[cell] = keys;
  } else if (!others_.insert(std::uint64_t{cell} << 32 | keys).second) {
    return;
  }
  if (others_.size() > limits::play_states) throw TooManyStates{};
  queues_[std::popcount(keys)].players.push_back({cell, keys});
}

bool Flood::run(std::span<const Cell> starts, const Terms& terms) {
  for (const Cell cell : reached_) is_reached_[cell] = false;
  reached_.clear();
  others_ = std::unordered_set<std::uint64_t>();
  queues_.assign(level_.rule().locks.size() + 1, {});
  const auto enter = [&](Cell cell, Keys held) {
    arrive(cell, static_cast<Keys>(held | (level_.keys_at(cell) & ~terms.withheld)));
  };
  for (const Cell start : starts) enter(start, terms.given);
  const auto is_waiting = [](const Queue& queue) { return queue.next < queue.players.size(); };
  while (true) {
    const auto queue = std::find_if(queues_.rbegin(), queues_.rend(), is_waiting);
    if (queue == queues_.rend()) return false;
    const auto [cell, keys] = queue->players[queue->next++];
    if (terms.until != nullptr && (*terms.until)[cell]) return true;
    if (keys != most_keys_[cell] && has_all(most_keys_[cell], keys)) continue;
    level_.list_moves(cell, moves_);
    checkpoint(moves_.size() + 1);
    for (const Level::Move& move : moves_) {
      if (has_all(keys, move.needs)) enter(move.to, keys);
    }
  }
}

bool Flood::finishes(const Ends& goals) const {
  const auto met = std::ranges::count_if(reached_, [&](Cell cell) { return goals.has[cell]; });
  return goals.any ? met > 0 : met == std::ssize(goals.cells);
}

}  // namespace tilewright::verify
