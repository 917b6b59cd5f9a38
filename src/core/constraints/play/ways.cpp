#include "constraints/play/ways.hpp"

namespace tilewright::constraints {
namespace {

constexpr int plain_turns = 2;
constexpr std::uint32_t longest_lag = 48;
/// The way out of a trap takes at most about so many edits.
constexpr std::uint64_t dearest_escape = 48 * edit_price;
constexpr int loose_ways_in_a_turn = 16;
constexpr int obstacles_in_a_turn = 16;

/// 0 for a plain turn, and otherwise 1 or 2.
int remedy_in(int turn) {
  return turn <= plain_turns ? 0 : turn % 3;
}

/// With `hastens`, a plan for one goal drops what lags far behind its best. Otherwise each
/// obstacle in a long level would make it search all that lies before it again.
std::vector<Planner::Node> plan_ways(const Builder& builder, const Survey& survey, bool hastens) {
  const Game& game = builder.game;
  IndexSet missing;
  for (const Position goal : game.to.is_side ? game.to.positions : survey.goals)
    missing.insert(goal);
  std::vector<std::uint32_t> away;
  std::uint32_t nearest = UINT32_MAX - longest_lag;
  Planner::Toll toll;
  if (hastens && game.is_side_view() && (game.to.is_side || missing.size() == 1)) {
    away = distances_from<std::uint32_t>(game.output().stencils(),
                                         [&](Position at) { return missing.contains(at); });
    toll = [&](Position at) { return away[at] > nearest + longest_lag ? unaffordable : 0; };
  }
  const auto is_goal = [&](Position at) {
    if (toll) nearest = std::min(nearest, away[at]);
    return missing.contains(at);
  };
  builder.planner.begin(builder.editor, game.from.is_side ? game.from.positions : survey.starts,
                        toll, game.from.is_side);
  std::vector<Planner::Node> ends;
  while (!missing.empty() && (ends.empty() || !game.to.is_side)) {
    const auto end = builder.planner.find(is_goal, UINT64_MAX, game.to.is_side);
    if (!end) break;
    missing.erase(builder.planner.position(ends.emplace_back(*end)));
  }
  return ends;
}

/// Stiff rules may grant a need only by overrunning others, as when a ledge must be three cells
/// wide. So this protects nothing, and takes back the edits of a way if they lose a goal.
void lay_loosely(const Builder& builder, std::span<const Planner::Node> ends) {
  const Game& game = builder.game;
  const auto reached = [&] {
    const std::vector<Position> goals = builder.level.ends(game.to);
    const std::size_t all = game.to.is_side ? 1 : goals.size();
    return all - goals_missed(game, builder.play(builder.level.ends(game.from)), goals);
  };
  std::size_t before = reached();
  int tries = loose_ways_in_a_turn;
  for (const Planner::Node end : ends) {
    std::vector<Wish> needs = builder.planner.way_to(end).needs;
    std::erase_if(needs, [&](const Wish& need) { return builder.editor.holds(need); });
    if (needs.empty()) continue;
    builder.editor.commit();
    for (const Wish& need : needs) {
      if (!builder.editor.edit(need)) builder.editor.redraw(need.cell);
    }
    const std::size_t after = reached();
    if (after < before) builder.editor.undo();
    before = std::max(before, after);
    if (--tries == 0) return;
  }
}

bool move_lost_goals(const Builder& builder, const Survey& survey) {
  const Game& game = builder.game;
  const Play& play = *survey.play;
  std::vector<Position> lost = survey.goals;
  std::erase_if(lost, [&](Position at) { return play.reaches(at); });
  std::vector<Position> spots;
  for (const Play::State& state : play.states()) {
    if (state.steps > 0 && state.steps >= game.min_steps && builder.level.stands(state.at))
      spots.push_back(state.at);
  }
  shuffle(spots, builder.editor.random());
  return builder.move(game.to, lost, spots);
}

}  // namespace

bool WayMaker::connect(const Builder& builder, const Survey& survey) {
  const Game& game = builder.game;
  const int remedy = remedy_in(++ways_);
  builder.release_ends();
  if (remedy == 1 && move_lost_goals(builder, survey)) return true;
  builder.editor.release(&ways_);
  for (const Game::End* end : {&game.from, &game.to}) {
    for (const Position at : end->is_side ? std::vector<Position>() : builder.level.ends(*end)) {
      if (builder.level.holds(end->fit, at)) builder.editor.protect(end->fit.lead_to(at), end);
    }
  }
  std::vector<Planner::Node> ends = plan_ways(builder, survey, ways_ <= 4 * plain_turns);
  if (ends.empty()) ends = plan_ways(builder, survey, false);
  const bool has_a_way = !ends.empty();
  if (remedy == 2) lay_loosely(builder, std::exchange(ends, {}));
  for (const Planner::Node end : ends) {
    const auto way = builder.lay_way(end, all_keys, &ways_);
    if (way && end == ends.front()) builder.editor.edit(game.from.fit.lead_to(way->front()));
  }
  builder.release_ends();
  return has_a_way;
}

/// The furthest comes first, and its way out serves all that lead to it.
void WayMaker::free_the_stuck(const Builder& builder, const Survey& survey) {
  const Game& game = builder.game;
  const Play& play = *survey.play;
  std::vector<bool> served = survey.alive;
  const int remedy = remedy_in(++escapes_);
  if (remedy == 2) release(builder.editor);
  for (std::size_t index = survey.stuck.size(); index-- > 0;) {
    const Play::Number number = survey.stuck[index];
    const Play::State state = play.states()[number];
    if (served[number] || builder.level.sides(state.at) == 0) continue;
    const auto is_alive = [&](Position at) {
      bool alive = false;
      play.for_each_at(at, [&](Play::Number other) {
        alive = alive || (survey.alive[other] && (play.states()[other].held & ~state.held) == 0);
      });
      return alive;
    };
    const auto toll = [&](Position at) { return builder.door_toll(at, state.held); };
    builder.planner.begin(builder.editor, {&state.at, 1}, toll);
    const auto end = builder.planner.find(is_alive, state.steps == 0 ? UINT64_MAX : dearest_escape);
    const auto way = end ? builder.lay_way(*end, state.held, &escapes_) : std::nullopt;
    if (!way && remedy == 2) {
      builder.editor.redraw(game.output().cell(state.at));
    } else if (!way && (remedy == 1 || !end)) {
      builder.editor.edit(game.network.members().lead_away(state.at));
    }

    std::vector<Play::Number> on_way{number};
    for (const Position at : way.value_or(std::vector<Position>())) {
      play.for_each_at(at, [&](Play::Number other) {
        if (other != number && play.states()[other].held == state.held) on_way.push_back(other);
      });
    }
    if (way || remedy != 1) play.flood_back(std::move(on_way), served);
  }
}

void obstruct(const Builder& builder) {
  const Game& game = builder.game;
  const auto shortest = [&] {
    const Play play = builder.play(builder.level.ends(game.from), 0);
    const std::vector<Position> goals = builder.level.ends(game.to);
    const bool is_whole = !goals.empty() && goals_missed(game, play, goals) == 0;
    return is_whole ? play.way_to(play.nearest(goals)) : std::vector<Position>();
  };
  std::vector<Position> way = shortest();
  for (int turn = 0; turn < obstacles_in_a_turn && way.size() <= game.min_steps && !way.empty();
       ++turn) {
    builder.editor.commit();
    Random& random = builder.editor.random();
    const Position at = draw_from(way, random);
    const Position below = game.below(at);
    const bool digs = below != nowhere && builder.level.stands(at) && random.below(2) == 0;
    if (!builder.editor.edit(digs ? game.ladderless.lead_to(below)
                                  : game.network.members().lead_away(at)))
      continue;
    std::vector<Position> after = shortest();
    after.size() >= way.size() ? way.swap(after) : builder.editor.undo();
  }
}

}  // namespace tilewright::constraints
