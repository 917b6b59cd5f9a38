#include "constraints/play/survey.hpp"

namespace tilewright::constraints {
namespace {

std::size_t misplaced(const Level& level, const Game::End& end, std::span<const Position> found) {
  if (found.empty()) return end.is_side ? 0 : 1;
  return std::ranges::count_if(found, [&](Position at) { return !level.holds(end.fit, at); });
}

/// Whether a play may begin with all the keys that it could fetch, where only its reach matters.
bool is_order_free(const Level& level, std::span<const Position> starts) {
  const Game& game = level.game();
  return !game.locks.empty() && !game.is_side_view() && starts.size() == 1 &&
         level.role(starts.front()).doors == 0;
}

/// Whether some start leads to every goal with the lock shut.
bool is_needless(const Level& level, Keys lock, Survey& survey) {
  const auto finishes = [&](std::span<const Position> starts) {
    const Keys held = is_order_free(level, starts) ? keys_in_reach(level, starts.front(), lock) : 0;
    const Play play(level, starts, {.held = held, .never = lock});
    survey.visits += play.visits();
    return goals_missed(level.game(), play, survey.goals) == 0;
  };
  if (!finishes(survey.starts)) return false;
  const Game& game = level.game();
  const bool is_one_task =
      survey.starts.size() == 1 || survey.goals.size() == 1 || game.from.is_side || game.to.is_side;
  return is_one_task ||
         std::ranges::any_of(survey.starts, [&](const Position& at) { return finishes({&at, 1}); });
}

/// Finds the states that must lead to a goal at one of the positions and do not. Returns the states
/// at that goal.
std::vector<Play::Number> find_stuck(const Level& level, std::span<const Position> goal,
                                     Survey& survey) {
  const Play& play = *survey.play;
  const Game& game = level.game();
  std::vector<Play::Number> ends;
  for (const Position at : goal) play.for_each_at(at, [&](auto state) { ends.push_back(state); });
  survey.alive.assign(play.states().size(), false);
  play.flood_back(ends, survey.alive);
  for (Play::Number number = 0; const Play::State& state : play.states()) {
    const bool is_start = state.steps == 0 && !game.from.is_side;
    if (!survey.alive[number] && (is_start || (game.no_traps && level.stands(state.at)))) {
      survey.stuck.push_back(number);
    }
    ++number;
  }
  survey.visits += play.visits();
  return ends;
}

/// The goal nearest the start comes first, as it is the hardest to return to. Once a goal has
/// passed, so have all that can be reached from each of its states.
void find_stuck(const Level& level, Survey& survey) {
  if (level.game().to.is_side) {
    find_stuck(level, survey.goals, survey);
    return;
  }
  const Play& play = *survey.play;
  std::vector<Position> goals = survey.goals;
  std::ranges::sort(goals, std::greater(), [&](Position at) { return play.first_at(at); });
  while (!goals.empty()) {
    const std::vector<Play::Number> ends = find_stuck(level, {&goals.back(), 1}, survey);
    goals.pop_back();
    if (!survey.stuck.empty() || goals.empty()) return;
    std::vector<Position> doubtful;
    for (const Play::Number end : ends) {
      std::vector<bool> reached(play.states().size());
      survey.visits += usual_links * play.flood_on(end, reached).size() + goals.size();
      std::erase_if(goals, [&](Position at) {
        bool is_reached = false;
        play.for_each_at(at,
                         [&](Play::Number state) { is_reached = is_reached || reached[state]; });
        if (!is_reached) doubtful.push_back(at);
        return !is_reached;
      });
    }
    goals = std::move(doubtful);
    std::ranges::sort(goals, std::greater(), [&](Position at) { return play.first_at(at); });
  }
}

}  // namespace

std::size_t goals_missed(const Game& game, const Play& play, std::span<const Position> goals) {
  if (game.to.is_side) return play.nearest(goals) == Play::none ? 1 : 0;
  return std::ranges::count_if(goals, [&](Position at) { return !play.reaches(at); });
}

Survey::Survey(const Level& level)
    : visits(level.positions()),
      starts(level.ends(level.game().from)),
      goals(level.ends(level.game().to)) {
  const Game& game = level.game();
  const auto finds = [&](Fault kind, std::uint64_t found) {
    extent = found;
    if (found > 0) fault = kind;
    return found > 0;
  };
  if (finds(Fault::ends, misplaced(level, game.from, starts) + misplaced(level, game.to, goals))) {
    return;
  }
  const bool order_free = is_order_free(level, starts);
  const bool may_stick =
      !order_free && (game.no_traps || (starts.size() > 1 && !game.from.is_side));
  const Keys held = order_free ? keys_in_reach(level, starts.front(), 0) : 0;
  play.emplace(level, starts, Play::Terms{.held = held, .keeps_moves = may_stick});
  visits += play->visits();
  if (finds(Fault::lost, play->overflowed() ? goals.size() + 1 : goals_missed(game, *play, goals)))
    return;

  std::uint64_t needless = 0;
  for (std::size_t lock = 0; lock < game.locks.size(); ++lock) {
    needless += is_needless(level, bit_of(lock), *this) ? 1 : 0;
  }
  if (finds(Fault::needless_lock, needless)) return;
  std::uint32_t steps = play->states()[play->nearest(goals)].steps;
  if (order_free && steps < game.min_steps) {
    const Play exact(level, starts, {.horizon = game.min_steps});
    visits += exact.visits();
    const Play::Number end = exact.nearest(goals);
    if (!exact.overflowed()) steps = end == Play::none ? game.min_steps : exact.states()[end].steps;
  }
  if (finds(Fault::too_near, game.min_steps - std::min(steps, game.min_steps))) return;
  if (may_stick) find_stuck(level, *this);
  finds(Fault::stuck, stuck.size());
}

}  // namespace tilewright::constraints
