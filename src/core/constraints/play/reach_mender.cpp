// Each turn plays the level, and goes for the most basic fault: no way to a goal, a lock that does
// not matter, too short a way, or a trap. What it lays is protected, so that it is not lost again.
#include "constraints/mending/menders.hpp"
#include "constraints/play/jump_planner.hpp"
#include "constraints/play/locks.hpp"
#include "constraints/play/ways.hpp"

namespace tilewright::constraints {
namespace {

/// A spine is dropped for another after so many turns in a row that do not help.
constexpr int idle_turns_of_a_spine = 6;
/// The ends are moved apart in at most so many turns for each spine.
constexpr int most_moves = 3;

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
        if (is_locked_out(builder)) return shape(builder);
        if (!ways_.connect(builder, *survey_)) drop_spine(editor);
        break;
      case Survey::Fault::stuck:
        ways_.free_the_stuck(builder, *survey_);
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

  /// Sees to the locks and to the length, round a spine.
  void shape(const Builder& builder) {
    Editor& editor = builder.editor;
    ways_.release(editor);
    builder.release_ends();
    const bool is_too_near = survey_->fault == Survey::Fault::too_near;
    idle_turns_ = faults() < fewest_ ? 0 : idle_turns_ + 1;
    fewest_ = std::min(fewest_, faults());
    if (is_too_near && (has_spine() || game_.locks.empty()) && game_.is_side_view()) {
      if (!move_ends_apart(builder)) obstruct(builder);
      return;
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

  [[nodiscard]] bool has_spine() const { return !spine_.positions.empty(); }

  void drop_spine(Editor& editor) {
    editor.release(&spine_);
    spine_ = {.dropped = spine_.dropped + 1};
    moves_ = most_moves - 1;
    idle_turns_ = 0;
    fewest_ = UINT64_MAX;
  }

  const Game& game_;
  Level level_;
  std::optional<Survey> survey_;
  std::unique_ptr<Planner> planner_;
  WayMaker ways_;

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
