// Judges `reach` and `route` by playing the level.
#include <ranges>

#include "verify/play/obstacle.hpp"
#include "verify/play/shortest.hpp"
#include "verify/play/states.hpp"
#include "verify/play/traps.hpp"

namespace tilewright::verify {
namespace {

/// Of the goals that are out of reach, and of the traps. A picture shows the rest.
constexpr std::size_t most_told = 3;

Members tiles_of(const Endpoint& endpoint, const CheckedConstraint& constraint) {
  const auto* tiles = std::get_if<Selector>(&endpoint);
  return tiles != nullptr ? constraint.members(*tiles) : Members();
}

/// One play of one level.
class Trial {
 public:
  Trial(const CheckedConstraint& constraint, CheckedMap& result, const Level& level, Ends starts,
        Ends goals)
      : constraint_(constraint),
        result_(result),
        level_(level),
        starts_(std::move(starts)),
        goals_(std::move(goals)) {}

  Play run() && {
    note_cells();
    if (has_starts() && has_goals() && all_starts_finish()) {
      check_length();
      if (rule_.no_traps) check_traps();
      for (std::size_t lock = 0; lock < rule_.locks.size(); ++lock) check_lock(lock);
    }
    play_.starts = std::move(starts_.cells);
    return std::move(play_);
  }

 private:
  void note_cells() {
    play_.goals = goals_.cells;
    play_.open.resize(level_.cells());
    play_.reached.resize(level_.cells());
    for (Cell cell = 0; cell < level_.cells(); ++cell) {
      checkpoint_at_turn(cell);
      play_.open[cell] = level_.is_enterable(cell);
      if (level_.keys_at(cell) != 0) play_.all_keys.push_back(cell);
      if (level_.doors_at(cell) != 0) play_.doors.push_back(cell);
      if (level_.is_ladder(cell)) play_.ladders.push_back(cell);
    }
  }

  /// There are few of these, and they are never crowded out by other messages.
  template <typename... Args>
  void report(fmt::format_string<Args...> how, Args&&... args) {
    result_.count_violation();
    play_.faults.push_back(constraint_text(constraint_.entry) +
                           " is broken: " + fmt::format(how, std::forward<Args>(args)...));
    result_.verdict.messages.push_back(play_.faults.back());
  }

  void report_missing(std::string_view what, const Endpoint& endpoint) {
    if (const auto* tiles = std::get_if<Selector>(&endpoint)) {
      report("there is no {}, since no cell holds {}", what, selector_text(*tiles));
    } else if (const auto* side = std::get_if<Side>(&endpoint)) {
      report("there is no {}, since the player can stand nowhere on the side {}", what,
             side_name(static_cast<int>(*side)));
    } else {
      report("it ends outside the {} result", result_.shape.text());
    }
  }

  bool has_starts() {
    const auto is_off_floor = [&](Cell cell) { return !level_.is_floor(cell); };
    if (starts_.any) std::erase_if(starts_.cells, is_off_floor);
    if (starts_.cells.empty()) {
      report_missing("start", rule_.from);
      return false;
    }
    const auto stray = std::ranges::find_if(starts_.cells, is_off_floor);
    if (stray == starts_.cells.end()) return true;
    play_.blockers.push_back(*stray);
    report("there is no way, since the start, {}, is not among the 'tiles'",
           result_.describe(*stray));
    return false;
  }

  bool has_goals() {
    if (!goals_.cells.empty()) return true;
    report_missing("goal", rule_.to);
    flood_.run(starts_.cells, {});
    keep_reached();
    return false;
  }

  void keep_reached() {
    for (const Cell cell : flood_.reached()) play_.reached[cell] = true;
  }

  /// The starts that count together with this one.
  [[nodiscard]] Cells origin_of(Cell start) const {
    return starts_.any ? starts_.cells : Cells{start};
  }

  /// A start that leads to one that finishes does so too. So those that come last in a flood are
  /// tried next, and each flood ends at the first such start that it meets.
  bool all_starts_finish() {
    std::vector<bool> finishing(level_.cells());
    Cells waiting(starts_.cells.rbegin(), starts_.cells.rend());
    while (!waiting.empty()) {
      const Cells origin = origin_of(waiting.back());
      waiting.pop_back();
      if (finishing[origin.front()]) continue;
      const bool led_on = flood_.run(origin, {.until = &finishing});
      if (!led_on && !flood_.finishes(goals_)) {
        report_unreached(origin);
        return false;
      }
      keep_reached();
      if (starts_.any) break;
      finishing[origin.front()] = true;
      finishing_.push_back(origin.front());
      if (led_on) continue;
      std::ranges::copy_if(flood_.reached(), std::back_inserter(waiting),
                           [&](Cell cell) { return starts_.has[cell]; });
    }
    if (starts_.any) finishing_ = {starts_.cells.front()};
    return true;
  }

  [[nodiscard]] std::string end_text(const Endpoint& endpoint, Cell cell) const {
    const auto* side = std::get_if<Side>(&endpoint);
    if (side != nullptr) return "the side " + side_name(static_cast<int>(*side));
    return fmt::format("{}", result_.describe(cell));
  }

  [[nodiscard]] Ends goal_at(Cell cell) const { return goals_.any ? goals_ : end_at(level_, cell); }

  /// Tiles may stand for several cells. The constraint's own words tell any other end.
  [[nodiscard]] std::string which(const char* word, const Endpoint& endpoint, Cell cell) const {
    if (!std::holds_alternative<Selector>(endpoint)) return "";
    return fmt::format(" {} {}", word, result_.describe(cell));
  }

  void report_unreached(const Cells& origin) {
    play_.reached.assign(level_.cells(), false);
    keep_reached();
    std::ranges::copy_if(goals_.cells, std::back_inserter(play_.missed),
                         [&](Cell cell) { return !flood_.has(cell); });
    const std::size_t missed = goals_.any ? 1 : play_.missed.size();
    for (const Cell goal : std::views::take(play_.missed, std::min(missed, most_told))) {
      const Obstacle obstacle = obstacle_before(level_, origin, flood_, goal_at(goal));
      if (obstacle.stuck != no_cell) play_.stuck.push_back(obstacle.stuck);
      if (obstacle.blocker != no_cell) play_.blockers.push_back(obstacle.blocker);
      if (play_.trail.empty()) play_.trail = obstacle.trail;
      report("there is no way{}{}: {}", which("from", rule_.from, origin.front()),
             which("to", rule_.to, goal), obstacle.text);
    }
    if (missed > most_told) {
      report("{} of the {} goals are out of reach", missed, goals_.cells.size());
    }
  }

  void check_length() {
    Way way = shortest_way(level_, starts_.cells, goals_, rule_.min_steps);
    const std::size_t moves = way.cells.size() - 1;
    if (std::cmp_less(moves, rule_.min_steps)) {
      report("the shortest way takes {} move{}, from {} to {}", moves, moves == 1 ? "" : "s",
             result_.position(way.cells.front()), result_.position(way.cells.back()));
    }
    Keys held = 0;
    for (const Cell cell : way.cells) {
      if (!has_all(held, level_.keys_at(cell))) play_.keys.push_back(cell);
      held |= level_.keys_at(cell);
    }
    play_.way = std::move(way.cells);
    play_.trail = std::move(way.trail);
    play_.shortest = way.shortest;
  }

  void check_traps() {
    std::vector<bool> trapped(level_.cells());
    std::vector<bool> told(level_.cells());
    std::size_t messages = 0;
    const std::vector<Trap> traps = find_traps(level_, starts_.cells, goals_);
    for (const Trap& trap : std::views::reverse(traps)) {
      for (const Cell cell : trap.cells) {
        if (!trapped[cell]) play_.traps.push_back(cell);
        trapped[cell] = true;
      }
      if (messages == most_told || told[trap.cells.front()]) continue;
      ++messages;
      report_trap(trap);
      for (const Cell cell : flood_.reached()) told[cell] = true;
    }
  }

  void report_trap(const Trap& trap) {
    const Cell at = trap.cells.front();
    flood_.run({&at, 1}, {.given = trap.keys});
    const Cell goal =
        *std::ranges::find_if(goals_.cells, [&](Cell cell) { return !flood_.has(cell); });
    const bool for_want_of_keys =
        !rule_.locks.empty() && !way_with_all_keys(level_, {at}, goal_at(goal)).cells.empty();
    report("there is a trap at {}: a player who gets there{} can no longer reach {}",
           result_.position(at), for_want_of_keys ? " without every key" : "",
           end_text(rule_.to, goal));
  }

  /// If the lock holds a player back, it also holds back one from any start that they reach.
  void check_lock(std::size_t lock) {
    const auto bit = static_cast<Keys>(1U << lock);
    std::vector<bool> held_back(level_.cells());
    for (const Cell start : std::views::reverse(finishing_)) {
      if (held_back[start]) continue;
      flood_.run(origin_of(start), {.withheld = bit});
      if (flood_.finishes(goals_)) return report_needless(lock, start);
      for (const Cell cell : flood_.reached()) held_back[cell] = true;
    }
  }

  void report_needless(std::size_t lock, Cell start) {
    for (Cell cell = 0; cell < level_.cells(); ++cell) {
      if ((level_.doors_at(cell) >> lock & 1) == 0) continue;
      play_.blockers.push_back(cell);
      return report("the door {} can be walked round: from {} the level can be finished without {}",
                    result_.describe(cell), end_text(rule_.from, start),
                    selector_text(rule_.locks[lock].key));
    }
    report("the lock is not needed, since no cell holds {}", selector_text(rule_.locks[lock].door));
  }

  const CheckedConstraint& constraint_;
  CheckedMap& result_;
  const Level& level_;
  const Reach& rule_ = level_.rule();
  Ends starts_;
  Ends goals_;
  Flood flood_{level_};
  /// One start for each origin, in the order in which they were found to finish.
  Cells finishing_;
  Play play_{.constraint = static_cast<std::size_t>(
                 &constraint_.entry - constraint_.content.steering.constraints.data())};
};

}  // namespace

Check check_of(const Reach& rule, const CheckedConstraint& constraint) {
  return [constraint, roles = Roles(rule, constraint), from = tiles_of(rule.from, constraint),
          to = tiles_of(rule.to, constraint)](CheckedMap& result) {
    if (!result.filled) return;
    const Level level(roles, result);
    try {
      result.verdict.plays.push_back(Trial(constraint, result, level,
                                           ends_of(level, roles.rule.from, from),
                                           ends_of(level, roles.rule.to, to))
                                         .run());
    } catch (const TooManyStates&) {
      fail(constraint.entry.place + ".locks",
           "the keys can be fetched in so many orders that playing the level is past the limit of "
           "{} states; use fewer locks, or put more keys behind doors",
           limits::play_states);
    }
  };
}

Check check_of(const Route& rule, const CheckedConstraint& constraint) {
  return check_of(
      Reach{.ways = rule.ways, .from = rule.from, .to = rule.to, .min_steps = rule.min_steps},
      constraint);
}

}  // namespace tilewright::verify
