#include "constraints/play/play.hpp"

namespace tilewright::constraints {
namespace {

/// A large map may have so many sets of keys, and a small one as many as fit in so many states.
constexpr std::size_t layers_of_any_map = 32;
constexpr std::size_t states_of_small_maps = 1 << 21;

std::vector<Play::Number> flood(const Groups& moves, std::vector<Play::Number> found,
                                std::vector<bool>& marks) {
  std::erase_if(found, [&](Play::Number state) { return marks[state]; });
  for (const Play::Number state : found) marks[state] = true;
  for (std::size_t head = 0; head < found.size(); ++head) {
    checkpoint_at_turn(head);
    for (const Play::Number next : moves[found[head]]) {
      if (!marks[next]) found.push_back(next);
      marks[next] = true;
    }
  }
  return found;
}

}  // namespace

Play::Play(const Level& level, std::span<const Position> starts, Terms terms)
    : first_(level.positions(), none), visits_(level.positions() / 4) {
  const auto with_keys_at = [&](Position at, Keys held) {
    return static_cast<Keys>(held | (level.role(at).keys & ~terms.never));
  };
  for (const Position start : starts) enter({start, with_keys_at(start, terms.held)});
  std::vector<Number> froms;
  std::vector<Number> tos;
  for (Number head = 0; head < states_.size() && !overflowed_; ++head) {
    checkpoint_at_turn(head);
    const State from = states_[head];
    if (from.steps == terms.horizon) break;
    const auto admits = [&](Position at) { return (level.role(at).doors & ~from.held) == 0; };
    for_each_move(level.game(), level, from.at, admits, [&](Position at) {
      ++visits_;
      const Number to = enter({at, with_keys_at(at, from.held), from.steps + 1, head});
      if (!terms.keeps_moves || to == none) return;
      froms.push_back(head);
      tos.push_back(to);
    });
  }
  if (!terms.keeps_moves) return;
  after_ = {tos, states_.size(), [&](std::size_t move) { return froms[move]; }};
  before_ = {froms, states_.size(), [&](std::size_t move) { return tos[move]; }};
}

Play::Number Play::enter(const State& state) {
  if (last_layer_.second == nullptr || last_layer_.first != state.held) {
    const bool is_full =
        layers_.size() >= std::max(layers_of_any_map, states_of_small_maps / first_.size());
    if (is_full && !layers_.contains(state.held)) {
      overflowed_ = true;
      return none;
    }
    last_layer_ = {state.held, &layers_.try_emplace(state.held, first_.size(), none).first->second};
  }
  Number& number = (*last_layer_.second)[state.at];
  if (number != none) return number;
  number = static_cast<Number>(states_.size());
  states_.push_back(state);
  first_[state.at] = std::min(first_[state.at], number);
  return number;
}

Play::Number Play::nearest(std::span<const Position> positions) const {
  Number first = none;
  for (const Position at : positions) first = std::min(first, first_[at]);
  return first;
}

std::vector<Position> Play::way_to(Number state) const {
  std::vector<Position> way;
  for (; state != none; state = states_[state].before) way.push_back(states_[state].at);
  std::ranges::reverse(way);
  return way;
}

std::vector<Play::Number> Play::flood_back(std::vector<Number> ends,
                                           std::vector<bool>& marks) const {
  return flood(before_, std::move(ends), marks);
}

std::vector<Play::Number> Play::flood_on(Number from, std::vector<bool>& marks) const {
  return flood(after_, {from}, marks);
}

Keys keys_in_reach(const Level& level, Position start, Keys never) {
  Keys held = 0;
  std::vector<bool> seen(level.positions());
  std::vector<Position> waiting{start};
  std::vector<Position> shut;
  for (std::size_t turn = 0; !waiting.empty(); checkpoint_at_turn(turn++)) {
    const Position at = waiting.back();
    waiting.pop_back();
    const Game::Role& role = level.role(at);
    if (turn > 0 && (role.doors & ~held) != 0) {
      shut.push_back(at);
      continue;
    }
    if (const Keys fresh = role.keys & ~never & ~held; fresh != 0) {
      held |= fresh;
      waiting.insert(waiting.end(), shut.begin(), shut.end());
      shut.clear();
    }
    for_each_move(
        level.game(), level, at, [&](Position to) { return !seen[to]; },
        [&](Position to) {
          seen[to] = true;
          waiting.push_back(to);
        });
  }
  return held;
}

}  // namespace tilewright::constraints
