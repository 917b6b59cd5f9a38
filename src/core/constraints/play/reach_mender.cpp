// Each turn plays the level, and goes for the most basic fault: no way to a goal, a lock that does
// not matter, too short a way, or a trap. What it lays is protected, so that it is not lost again.
#include "constraints/mending/menders.hpp"
#include "constraints/play/jump_planner.hpp"
#include "constraints/play/spine.hpp"
#include "constraints/play/survey.hpp"

namespace tilewright::constraints {
namespace {

/// Ways are laid for so many turns, before other remedies are tried too.
constexpr int plain_turns = 2;
constexpr std::uint32_t longest_lag = 48;
/// A spine is dropped for another after so many turns in a row that do not help.
constexpr int idle_turns_of_a_spine = 6;
/// The ends are moved apart in at most so many turns for each spine.
constexpr int most_moves = 3;
/// The way out of a trap takes at most about so many edits.
constexpr std::uint64_t dearest_escape = 48 * edit_price;
constexpr int loose_ways_in_a_turn = 16;
constexpr int obstacles_in_a_turn = 16;

class ReachMender final : public VisitingMender {
 public:
  ReachMender(const Game& game, Tiles tiles) : game_(game), level_(game, tiles) {}

  [[nodiscard]] int weight() const override { return surveys; }
  void hear(std::span<const Cell> /*changed*/) override { survey_.reset(); }

  std::uint64_t faults() override {
    if (!survey_) visits_ += survey_.emplace(level_).visits;
    return (std::uint64_t{static_cast<std::uint8_t>(survey_->fault)} << 40) + survey_->extent;
  }

  void mend(Editor& editor) override {
    if (!planner_) {
      planner_ =
          game_.is_side_view() ? jump_planner(game_) : std::make_unique<Planner>(game_.network);
    }
    const Builder builder{level_, editor, *planner_};
    switch (survey_->fault) {
      case Survey::Fault::ends:
        builder.supply(game_.from);
        builder.supply(game_.to);
        break;
      case Survey::Fault::lost:
        is_locked_out(builder) ? shape(builder) : connect(builder);
        break;
      case Survey::Fault::stuck:
        free_the_stuck(builder);
        break;
      default:
        shape(builder);
    }
  }

 private:
  [[nodiscard]] bool is_locked_out(const Builder& builder) const {
    return !game_.locks.empty() &&
           goals_missed(game_, builder.play(survey_->starts), survey_->goals) == 0;
  }

  /// Lays the cheapest ways to all goals, with the doors open. If that does not soon succeed, it
  /// takes turns with two other remedies.
  void connect(const Builder& builder) {
    const int remedy = ++ways_ <= plain_turns ? 0 : ways_ % 3;
    release_ends(builder.editor);
    if (remedy == 1 && move_lost_goals(builder)) return;
    builder.editor.release(&ways_);
    for (const Game::End* end : {&game_.from, &game_.to}) {
      for (const Position at : end->is_side ? std::vector<Position>() : level_.ends(*end)) {
        if (level_.holds(end->fit, at)) builder.editor.protect(end->fit.lead_to(at), end);
      }
    }
    std::vector<Planner::Node> ends = plan_ways(builder, ways_ <= 4 * plain_turns);
    if (ends.empty()) ends = plan_ways(builder, false);
    if (ends.empty()) drop_spine(builder.editor);
    if (remedy == 2) lay_loosely(builder, std::exchange(ends, {}));
    for (const Planner::Node end : ends) {
      const auto way = builder.lay_way(end, all_keys, &ways_);
      if (way && end == ends.front()) builder.editor.edit(game_.from.fit.lead_to(way->front()));
    }
    release_ends(builder.editor);
  }

  /// With `hastens`, a plan for one goal drops what lags far behind its best. Otherwise each
  /// obstacle in a long level would make it search all that lies before it again.
  std::vector<Planner::Node> plan_ways(const Builder& builder, bool hastens) {
    IndexSet missing;
    for (const Position goal : game_.to.is_side ? game_.to.positions : survey_->goals)
      missing.insert(goal);
    std::vector<std::uint32_t> away;
    std::uint32_t nearest = UINT32_MAX - longest_lag;
    Planner::Toll toll;
    if (hastens && game_.is_side_view() && (game_.to.is_side || missing.size() == 1)) {
      away = distances_from<std::uint32_t>(game_.output().stencils(),
                                           [&](Position at) { return missing.contains(at); });
      toll = [&](Position at) { return away[at] > nearest + longest_lag ? unaffordable : 0; };
    }
    const auto is_goal = [&](Position at) {
      if (toll) nearest = std::min(nearest, away[at]);
      return missing.contains(at);
    };
    planner_->begin(builder.editor, game_.from.is_side ? game_.from.positions : survey_->starts,
                    toll, game_.from.is_side);
    std::vector<Planner::Node> ends;
    while (!missing.empty() && (ends.empty() || !game_.to.is_side)) {
      const auto end = planner_->find(is_goal, UINT64_MAX, game_.to.is_side);
      if (!end) break;
      missing.erase(planner_->position(ends.emplace_back(*end)));
    }
    return ends;
  }

  /// Stiff rules may grant a need only by overrunning others, as when a ledge must be three cells
  /// wide. So this protects nothing, and takes back the edits of a way if they lose a goal.
  void lay_loosely(const Builder& builder, std::span<const Planner::Node> ends) {
    const auto reached = [&] {
      const std::vector<Position> goals = level_.ends(game_.to);
      const std::size_t all = game_.to.is_side ? 1 : goals.size();
      return all - goals_missed(game_, builder.play(level_.ends(game_.from)), goals);
    };
    std::size_t before = reached();
    int tries = loose_ways_in_a_turn;
    for (const Planner::Node end : ends) {
      std::vector<Wish> needs = planner_->way_to(end).needs;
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

  bool move_lost_goals(const Builder& builder) {
    const Play& play = *survey_->play;
    std::vector<Position> lost = survey_->goals;
    std::erase_if(lost, [&](Position at) { return play.reaches(at); });
    std::vector<Position> spots;
    for (const Play::State& state : play.states()) {
      if (state.steps > 0 && state.steps >= game_.min_steps && level_.stands(state.at))
        spots.push_back(state.at);
    }
    shuffle(spots, builder.editor.random());
    return builder.move(game_.to, lost, spots);
  }

  /// Sees to the locks and to the length, round a spine.
  void shape(const Builder& builder) {
    Editor& editor = builder.editor;
    editor.release(&ways_);
    editor.release(&escapes_);
    release_ends(editor);
    const bool is_too_near = survey_->fault == Survey::Fault::too_near;
    idle_turns_ = faults() < fewest_ ? 0 : idle_turns_ + 1;
    fewest_ = std::min(fewest_, faults());
    if (is_too_near && (has_spine() || game_.locks.empty()) && game_.is_side_view()) {
      return move_ends_apart(builder) ? void() : obstruct(builder);
    }
    if (idle_turns_ > idle_turns_of_a_spine) drop_spine(editor);
    if (!has_spine()) {
      if (!move_ends_apart(builder)) build(builder, is_too_near && game_.locks.empty());
    } else if (survey_->fault == Survey::Fault::lost) {
      if (!supply_keys(builder, spine_)) drop_spine(editor);
    } else if (!is_too_near) {
      seal_gates(builder, spine_);
    } else if (builder.move_apart(game_.to, game_.from, game_.min_steps, true, 0)) {
      return;
    } else if (spine_.is_long) {
      close_shortcuts(builder, spine_);
    } else {
      ++shorts_;
      drop_spine(editor);
    }
  }

  /// Before a spine is laid. Locks want room too, so for them one goal goes far.
  bool move_ends_apart(const Builder& builder) {
    if (moves_ >= most_moves) return false;
    ++moves_;
    const bool all = game_.min_steps > 0;
    const std::uint32_t steps = game_.locks.empty() ? game_.min_steps : UINT32_MAX;
    bool moved = builder.gather_starts();
    if (!game_.locks.empty())
      moved |= builder.move_apart(game_.to, game_.from, steps, false, all_keys);
    if (all) moved |= builder.move_apart(game_.to, game_.from, game_.min_steps, true, all_keys);
    if (level_.ends(game_.to).size() == 1 || !game_.to.tiles) {
      // A start that is not at the far end has branches round it, for the keys.
      const bool keeps_near = game_.to.tiles && spine_.dropped < 2 && shorts_ == 0;
      moved |= builder.move_apart(game_.from, game_.to,
                                  keeps_near ? game_.min_steps * 2 / 3 : steps, true, all_keys);
    }
    return moved;
  }

  void build(const Builder& builder, bool is_long) {
    const auto room_for_locks = static_cast<std::uint32_t>(3 * game_.locks.size());
    const bool winds =
        !game_.is_side_view() && (is_long || (shorts_ > 1 && spine_.dropped % 3 != 0));
    if (lay_spine(builder, winds ? std::max(game_.min_steps, room_for_locks) : 0, spine_)) {
      shorts_ += spine_.last() < room_for_locks ? 1 : 0;
      if (place_gates(builder, spine_) && supply_keys(builder, spine_))
        return seal_gates(builder, spine_);
    }
    drop_spine(builder.editor);
  }

  void release_ends(Editor& editor) const {
    editor.release(&game_.from);
    editor.release(&game_.to);
  }

  [[nodiscard]] bool has_spine() const { return !spine_.positions.empty(); }

  void drop_spine(Editor& editor) {
    editor.release(&spine_);
    spine_ = {.dropped = spine_.dropped + 1};
    moves_ = most_moves - 1;
    idle_turns_ = 0;
    fewest_ = UINT64_MAX;
  }

  /// Jumps make a detour hard to plan. So it blocks the shortest way here and there, for as long as
  /// that leaves a way which is no shorter.
  void obstruct(const Builder& builder) {
    const auto shortest = [&] {
      const Play play = builder.play(level_.ends(game_.from), 0);
      const std::vector<Position> goals = level_.ends(game_.to);
      const bool is_whole = !goals.empty() && goals_missed(game_, play, goals) == 0;
      return is_whole ? play.way_to(play.nearest(goals)) : std::vector<Position>();
    };
    std::vector<Position> way = shortest();
    for (int turn = 0; turn < obstacles_in_a_turn && way.size() <= game_.min_steps && !way.empty();
         ++turn) {
      builder.editor.commit();
      Random& random = builder.editor.random();
      const Position at = draw_from(way, random);
      const Position below = game_.below(at);
      const bool digs = below != nowhere && level_.stands(at) && random.below(2) == 0;
      if (!builder.editor.edit(digs ? game_.ladderless.lead_to(below)
                                    : game_.network.members().lead_away(at)))
        continue;
      std::vector<Position> after = shortest();
      after.size() >= way.size() ? way.swap(after) : builder.editor.undo();
    }
  }

  /// The furthest comes first, and its way out serves all that lead to it. A trap that has
  /// withstood some turns is by turns filled in, and drawn afresh.
  void free_the_stuck(const Builder& builder) {
    const Play& play = *survey_->play;
    std::vector<bool> served = survey_->alive;
    const int remedy = ++escapes_ <= plain_turns ? 0 : escapes_ % 3;
    if (remedy == 2) {
      builder.editor.release(&ways_);
      builder.editor.release(&escapes_);
    }
    for (std::size_t index = survey_->stuck.size(); index-- > 0;) {
      const Play::Number number = survey_->stuck[index];
      const Play::State state = play.states()[number];
      if (served[number] || level_.sides(state.at) == 0) continue;
      const auto is_alive = [&](Position at) {
        bool alive = false;
        play.for_each_at(at, [&](Play::Number other) {
          alive =
              alive || (survey_->alive[other] && (play.states()[other].held & ~state.held) == 0);
        });
        return alive;
      };
      const auto toll = [&](Position at) { return builder.door_toll(at, state.held); };
      planner_->begin(builder.editor, {&state.at, 1}, toll);
      const auto end = planner_->find(is_alive, state.steps == 0 ? UINT64_MAX : dearest_escape);
      const auto way = end ? builder.lay_way(*end, state.held, &escapes_) : std::nullopt;
      if (!way && remedy == 2) {
        builder.editor.redraw(game_.output().cell(state.at));
      } else if (!way && (remedy == 1 || !end)) {
        builder.editor.edit(game_.network.members().lead_away(state.at));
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

  const Game& game_;
  Level level_;
  std::optional<Survey> survey_;
  std::unique_ptr<Planner> planner_;

  // The turns at each job. Their addresses own what those protect.
  int ways_ = 0;
  int escapes_ = 0;

  Spine spine_;
  int shorts_ = 0;  ///< spines that took the direct way, and were too short
  int moves_ = 0;
  int idle_turns_ = 0;
  std::uint64_t fewest_ = UINT64_MAX;  ///< faults, with this spine
};

}  // namespace

std::unique_ptr<Mender> Game::mender(std::span<const Tile> tiles) const {
  return std::make_unique<ReachMender>(*this, tiles);
}

}  // namespace tilewright::constraints
