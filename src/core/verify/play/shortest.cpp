// Dijkstra's search over stops and the keys held there. Stops are where keys and doors are, so that
// the plain cells between them are not searched again for each set of keys. Where keys and doors
// are too many for that to pay, every cell is a stop.
#include "verify/play/shortest.hpp"

#include <bit>
#include <limits>
#include <map>

#include "verify/play/states.hpp"

namespace tilewright::verify {
namespace {

/// Each stop costs a search of the cells round it, and a leg to each other stop.
constexpr std::size_t most_stops = 128;
/// Once `min_steps` is met, the shortest way is worth only about a second. This is enough for 16
/// keys in any order.
constexpr std::size_t states_for_show = limits::play_states / 4;

/// A breadth-first search that costs as much as it reaches.
class Spread {
 public:
  explicit Spread(const Level& level) : level_(level), before_(filled(level.cells(), no_cell)) {}

  enum class Next : std::uint8_t { pass, skip, end };

  /// Asks `judge(move, moves so far)` about each move to a cell that is not yet passed.
  template <typename Judge>
  void run(std::span<const Cell> starts, Judge judge) {
    for (const Cell cell : queue_) before_[cell] = no_cell;
    queue_.assign(starts.begin(), starts.end());
    for (const Cell start : starts) before_[start] = start;
    std::size_t next = 0;
    for (std::uint32_t made = 1; next < queue_.size(); ++made) {
      for (const std::size_t end = queue_.size(); next < end; ++next) {
        level_.list_moves(queue_[next], moves_);
        checkpoint(moves_.size() + 1);
        for (const Level::Move& move : moves_) {
          const Next then = before_[move.to] == no_cell ? judge(move, made) : Next::skip;
          if (then == Next::skip) continue;
          before_[move.to] = queue_[next];
          queue_.push_back(move.to);
          if (then == Next::end) return;
        }
      }
    }
  }

  /// Adds the shortest way with just these keys to a cell that `is_end`, if there is one.
  template <typename IsEnd>
  void extend(Way& way, std::span<const Cell> starts, Keys keys, IsEnd is_end) {
    Cells back;
    if (const auto there = std::ranges::find_if(starts, is_end); there != starts.end()) {
      back.push_back(*there);
    } else {
      run(starts, [&](const Level::Move& move, std::uint32_t /*made*/) {
        if (!has_all(keys, move.needs)) return Next::skip;
        return is_end(move.to) ? Next::end : Next::pass;
      });
      if (queue_.empty() || !is_end(queue_.back())) return;
      back.push_back(queue_.back());
      while (before_[back.back()] != back.back()) back.push_back(before_[back.back()]);
    }
    if (way.cells.empty()) way.cells = way.trail = {back.back()};
    for (std::size_t index = back.size() - 1; index > 0; --index) add(way, back[index - 1], keys);
  }

 private:
  void add(Way& way, Cell to, Keys keys) {
    level_.list_moves(way.cells.back(), moves_);
    const auto made = std::ranges::find_if(moves_, [&](const Level::Move& move) {
      return move.to == to && has_all(keys, move.needs);
    });
    level_.append_passed(way.cells.back(), *made, way.trail);
    way.cells.push_back(to);
  }

  const Level& level_;
  Cells before_;
  Cells queue_;
  std::vector<Level::Move> moves_;
};

bool has_few_stops(const Level& level) {
  std::size_t stops = 0;
  for (Cell cell = 0; cell < level.cells(); ++cell) {
    checkpoint_at_turn(cell);
    if (level.keys_at(cell) != 0 || level.doors_at(cell) != 0) ++stops;
  }
  return stops <= std::min(most_stops, std::size_t{1} << level.rule().locks.size());
}

/// The stops and the legs between them, found as they are asked for. Stop 0 stands for all the
/// starts that hold no key.
class Stops {
 public:
  struct Leg {
    std::uint32_t to = 0;
    std::uint32_t moves = 0;
    Keys needs = 0;
  };

  Stops(const Level& level, const Cells& starts, const Ends& goals, Spread& spread)
      : level_(level), goals_(goals), spread_(spread), few_(has_few_stops(level)) {
    std::ranges::copy_if(starts, std::back_inserter(keyless_starts_),
                         [&](Cell start) { return level.keys_at(start) == 0; });
  }

  [[nodiscard]] std::size_t most() const { return level_.cells() + 1; }
  [[nodiscard]] Cell cell(std::uint32_t stop) const { return few_ ? cells_[stop - 1] : stop - 1; }
  [[nodiscard]] const Cells& keyless_starts() const { return keyless_starts_; }

  std::uint32_t at(Cell cell) {
    if (!few_) return cell + 1;
    const auto [found, is_new] = numbers_.try_emplace(cell, cells_.size() + 1);
    if (is_new) cells_.push_back(cell);
    return found->second;
  }

  const std::vector<Leg>& legs_from(std::uint32_t stop) {
    const auto [found, is_new] = legs_.try_emplace(few_ ? stop : 0);
    std::vector<Leg>& legs = found->second;
    if (few_ && !is_new) return legs;
    legs.clear();
    const Cell from = stop == 0 ? no_cell : cell(stop);
    const auto judge = [&](const Level::Move& move, std::uint32_t made) {
      const bool is_goal = goals_.has[move.to];
      if (few_ && !is_goal && move.needs == 0 && level_.keys_at(move.to) == 0) {
        return Spread::Next::pass;
      }
      const Leg leg{at(move.to), made, move.needs};
      const auto is_as_good = [&](const Leg& other) {
        return other.to == leg.to && has_all(leg.needs, other.needs);
      };
      if (!few_ || std::ranges::none_of(legs, is_as_good)) legs.push_back(leg);
      return is_goal && move.needs == 0 ? Spread::Next::end : Spread::Next::skip;
    };
    spread_.run(stop == 0 ? std::span<const Cell>(keyless_starts_) : std::span(&from, 1), judge);
    return legs;
  }

 private:
  const Level& level_;
  const Ends& goals_;
  Spread& spread_;
  bool few_;
  Cells keyless_starts_;
  Cells cells_;
  std::unordered_map<Cell, std::uint32_t> numbers_;
  std::unordered_map<std::uint32_t, std::vector<Leg>> legs_;
};

class WaySearch {
 public:
  /// One that is `hasty` always goes on with the most keys, and so finds a way that may be longer.
  WaySearch(const Level& level, const Cells& starts, const Ends& goals, bool hasty)
      : level_(level), goals_(goals), hasty_(hasty), stops_(level, starts, goals, spread_) {
    offer(0, 0, {0, none});
    for (const Cell start : starts) {
      if (level.keys_at(start) != 0) offer(stops_.at(start), level.keys_at(start), {0, none});
    }
  }

  /// Gives nothing if it would cost too much, and no way is shorter than `min_steps`.
  std::optional<Way> run(int min_steps) {
    while (!waiting_.empty()) {
      const auto soonest = waiting_.extract(waiting_.begin());
      const std::uint32_t moves = soonest.key().second;
      const bool is_enough = std::cmp_greater_equal(moves, min_steps);
      for (const State state : soonest.mapped()) {
        if (!hasty_ && is_enough && states_.with_keys() > states_for_show) return std::nullopt;
        if (states_[state].moves != moves) continue;
        const std::uint32_t stop = states_.place(state);
        if (stop != 0 && goals_.has[stops_.cell(stop)]) return way_to(state);
        leave(state, moves);
      }
    }
    return Way{};
  }

 private:
  using State = std::uint32_t;
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  struct Arrival {
    std::uint32_t moves = none;
    State before = none;
  };

  [[nodiscard]] bool is_outdone(std::uint32_t stop, Keys keys) const {
    return left_[stop] && has_all(left_with_[stop], keys);
  }

  void offer(std::uint32_t stop, Keys keys, Arrival arrival) {
    if (is_outdone(stop, keys)) return;
    const State state = states_.number(stop, keys);
    if (states_[state].moves <= arrival.moves) return;
    states_[state] = arrival;
    waiting_[{hasty_ ? -std::popcount(keys) : 0, arrival.moves}].push_back(state);
  }

  void leave(State state, std::uint32_t moves) {
    const std::uint32_t stop = states_.place(state);
    const Keys keys = states_.keys(state);
    if (is_outdone(stop, keys)) return;
    left_[stop] = true;
    if (std::popcount(keys) > std::popcount(left_with_[stop])) left_with_[stop] = keys;
    const std::vector<Stops::Leg>& legs = stops_.legs_from(stop);
    checkpoint(legs.size() + 1);
    for (const Stops::Leg& leg : legs) {
      if (!has_all(keys, leg.needs)) continue;
      offer(leg.to, keys | level_.keys_at(stops_.cell(leg.to)), {moves + leg.moves, state});
    }
  }

  Way way_to(State last) {
    std::vector<State> back{last};
    while (states_[back.back()].before != none) back.push_back(states_[back.back()].before);
    Way way{.shortest = !hasty_};
    if (const std::uint32_t first = states_.place(back.back()); first != 0) {
      way.cells = way.trail = {stops_.cell(first)};
    }
    for (std::size_t index = back.size() - 1; index > 0; --index) {
      const Cell to = stops_.cell(states_.place(back[index - 1]));
      const Cells from = way.cells.empty() ? stops_.keyless_starts() : Cells{way.cells.back()};
      spread_.extend(way, from, states_.keys(back[index]), [&](Cell cell) { return cell == to; });
    }
    return way;
  }

  const Level& level_;
  const Ends& goals_;
  bool hasty_;
  Spread spread_{level_};
  Stops stops_;
  States<Arrival> states_{stops_.most()};
  /// Whether a player has left each stop, and the most keys with which one has.
  std::vector<bool> left_ = std::vector<bool>(stops_.most());
  std::vector<Keys> left_with_ = std::vector<Keys>(stops_.most());
  std::map<std::pair<int, std::uint32_t>, std::vector<State>> waiting_;
};

}  // namespace

Way way_with_all_keys(const Level& level, const Cells& starts, const Ends& goals) {
  Way way;
  Spread(level).extend(way, starts, all_keys, [&](Cell cell) { return goals.has[cell]; });
  return way;
}

Way shortest_way(const Level& level, const Cells& starts, const Ends& goals, int min_steps) {
  const bool starts_at_goal = std::ranges::any_of(starts, [&](Cell at) { return goals.has[at]; });
  if (level.rule().locks.empty() || starts_at_goal) return way_with_all_keys(level, starts, goals);
  if (std::optional<Way> way = WaySearch(level, starts, goals, false).run(min_steps)) return *way;
  return *WaySearch(level, starts, goals, true).run(min_steps);
}

}  // namespace tilewright::verify
