// Tarjan's search gives the groups of states that lead to each other, each after those that it
// leads to. A group that leads to a safe one is safe, so only the last groups need to be played
// out.
#include "verify/play/traps.hpp"

#include <deque>

#include "verify/play/states.hpp"

namespace tilewright::verify {
namespace {

/// Once there is a trap, others are sought until the floods have covered the level so many times.
constexpr std::size_t floods_for_show = 32;

class TrapSearch {
 public:
  /// With `sure_keys`, a player holds just those of each cell. That takes one state for each cell
  /// and misses no trap, but may find one that is none.
  TrapSearch(const Level& level, const Ends& goals, std::vector<Keys> sure_keys = {})
      : level_(level), goals_(goals), sure_keys_(std::move(sure_keys)) {}

  std::vector<Trap> run(const Cells& starts) && {
    for (const Cell start : starts) {
      const State first = entering(start, 0);
      if (states_[first] == unseen) enter(first);
      while (!path_.empty() && !has_enough()) advance();
      if (has_enough()) break;
    }
    return std::move(traps_);
  }

 private:
  using State = std::uint32_t;
  /// A state's note is one of these, or else 1 more than its index in `open_`.
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t safe = ~std::uint32_t{0};
  static constexpr std::uint32_t not_safe = safe - 1;

  struct Visit {
    std::uint32_t own = 0;
    /// The least note of an open state that it leads to.
    std::uint32_t least = 0;
    /// Where its own begin in `ahead_`.
    std::uint32_t first_ahead = 0;
    bool leads_to_safety = false;
  };

  [[nodiscard]] bool has_enough() const {
    if (traps_.empty()) return false;
    return !sure_keys_.empty() || flooded_ + states_.with_keys() > floods_for_show * level_.cells();
  }

  State entering(Cell cell, Keys keys) {
    return sure_keys_.empty() ? states_.number(cell, keys | level_.keys_at(cell)) : cell;
  }

  [[nodiscard]] Keys keys_of(State state) const {
    return sure_keys_.empty() ? states_.keys(state) : sure_keys_[state];
  }

  void enter(State state) {
    open_.push_back(state);
    const auto own = static_cast<std::uint32_t>(open_.size());
    states_[state] = own;
    path_.push_back({own, own, static_cast<std::uint32_t>(ahead_.size())});
    const Keys keys = keys_of(state);
    level_.list_moves(states_.place(state), moves_);
    checkpoint(moves_.size() + 1);
    for (const Level::Move& move : moves_) {
      if (!has_all(keys, move.needs)) continue;
      const State next = entering(move.to, keys);
      if (states_[next] == unseen) ahead_.push_back(next);
      take_note(states_[next]);
    }
  }

  void take_note(std::uint32_t note) {
    Visit& visit = path_.back();
    visit.leads_to_safety |= note == safe;
    if (note != unseen) visit.least = std::min(visit.least, note);
  }

  void advance() {
    if (ahead_.size() > path_.back().first_ahead) {
      const State next = ahead_.back();
      ahead_.pop_back();
      if (states_[next] == unseen) enter(next);
      return;
    }
    Visit done = path_.back();
    path_.pop_back();
    if (done.least == done.own) done.leads_to_safety = close_group(done);
    if (path_.empty()) return;
    take_note(done.least);
    path_.back().leads_to_safety |= done.leads_to_safety;
  }

  /// Says whether the group is known to be safe.
  bool close_group(const Visit& root) {
    const auto group = std::span(open_).subspan(root.own - 1);
    const bool is_safe = root.leads_to_safety || play_out(group);
    for (const State state : group) states_[state] = is_safe ? safe : not_safe;
    open_.resize(root.own - 1);
    return is_safe;
  }

  /// A fall is no trap, even if it ends in death.
  bool play_out(std::span<const State> group) {
    Trap trap{.keys = keys_of(group.front())};
    for (const State state : group) {
      if (level_.stands(states_.place(state))) trap.cells.push_back(states_.place(state));
    }
    if (trap.cells.empty()) return false;
    flood_.run(std::span(trap.cells).first(1), {.given = trap.keys});
    if (flood_.finishes(goals_)) return true;
    flooded_ += flood_.reached().size();
    traps_.push_back(std::move(trap));
    return false;
  }

  const Level& level_;
  const Ends& goals_;
  std::vector<Keys> sure_keys_;
  States<std::uint32_t> states_{level_.cells()};
  Flood flood_{level_};
  std::vector<Visit> path_;
  /// States whose group is not yet known.
  std::vector<State> open_;
  /// States that were unseen when a state on the path led to them.
  std::vector<State> ahead_;
  std::vector<Level::Move> moves_;
  std::vector<Trap> traps_;
  std::size_t flooded_ = 0;
};

/// For each cell, keys that a player holds there whichever way they came.
std::vector<Keys> sure_keys_of(const Level& level, const Flood& reachable, const Cells& starts) {
  std::vector<Keys> sure = filled(level.cells(), all_keys);
  std::vector<bool> seen(level.cells());
  std::deque<Cell> waiting;
  const auto arrive = [&](Cell cell, Keys keys) {
    keys |= level.keys_at(cell);
    if (!reachable.has(cell) || (seen[cell] && has_all(keys, sure[cell]))) return;
    seen[cell] = true;
    sure[cell] &= keys;
    waiting.push_back(cell);
  };
  for (const Cell start : starts) arrive(start, 0);
  for (std::vector<Level::Move> moves; !waiting.empty(); waiting.pop_front()) {
    const Cell cell = waiting.front();
    level.list_moves(cell, moves);
    checkpoint(moves.size() + 1);
    for (const Level::Move& move : moves) arrive(move.to, sure[cell] | move.needs);
  }
  return sure;
}

/// If so, the sets of keys that the player may hold need not be tried one by one.
bool is_safe_with_sure_keys(const Level& level, const Cells& starts, const Ends& goals) {
  Flood flood(level);
  flood.run(starts, {});
  return TrapSearch(level, goals, sure_keys_of(level, flood, starts)).run(flood.reached()).empty();
}

/// A walk can be retraced, so only a start can lead into a trap.
std::vector<Trap> starts_that_fail(const Level& level, const Cells& starts, const Ends& goals) {
  Flood flood(level);
  std::vector<bool> safe(level.cells());
  for (const Cell start : starts) {
    if (!flood.run({&start, 1}, {.until = &safe}) && !flood.finishes(goals)) {
      return {{flood.reached(), level.keys_at(start)}};
    }
    safe[start] = true;
  }
  return {};
}

}  // namespace

std::vector<Trap> find_traps(const Level& level, const Cells& starts, const Ends& goals) {
  // A player who starts in a shut door cannot step back into it.
  const auto is_shut = [&](Cell at) { return !has_all(level.keys_at(at), level.doors_at(at)); };
  if (!level.has_gravity() && std::ranges::none_of(starts, is_shut)) {
    return starts_that_fail(level, starts, goals);
  }
  if (!level.rule().locks.empty() && is_safe_with_sure_keys(level, starts, goals)) return {};
  return TrapSearch(level, goals).run(starts);
}

}  // namespace tilewright::verify
