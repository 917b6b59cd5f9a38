#include "search/mending/mending.hpp"

#include "search/mending/workshop.hpp"
#include "search/portfolio.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

constexpr int most_doublings = 20;
/// Mending must keep one part in so many of what a draft has besides its plain tile.
constexpr int most_loss = 3;

/// The drafts take turns at these, and each round of them is twice as patient as the last.
constexpr std::array<Approach, 4> approaches{{
    {.steers_counts = true, .heeds_strain = true},
    {.steers_counts = true, .keeps_habits = true, .heeds_strain = true},
    {.steers_counts = true, .misses_to_break_out = 4},
    {.heeds_strain = true},
}};

class Mending final : public Strategy {
 public:
  Mending(MendingPlan plan, std::uint64_t seed)
      : plan_(std::move(plan)),
        seed_(seed),
        root_(problem(), *plan_.prepared->tables, complete_search, seed) {
    root_.watch([this](const Wave&, Cell cell) { note_conflict(cell); });
  }

  Status run(std::uint64_t work, std::uint64_t choices) override {
    while (status_ == Status::running && counts().work < work) {
      if (!draft_) {
        if (!settle_root(work)) break;
      } else if (!workshop_) {
        if (!go_on_drafting(work, choices > 0)) break;
      } else if (choices == 0) {
        break;
      } else if (const Status status = workshop_->step();
                 status == Status::gave_up ||
                 (status == Status::solved && has_gutted_the_draft())) {
        if (const auto cell = workshop_->editor().last_cell()) remember_conflict(*cell);
        begin_draft();
      } else {
        status_ = status;
      }
    }
    return status_;
  }

  [[nodiscard]] Counts counts() const override {
    Counts counts = draft_ ? draft_->counts() : Counts{};
    add_effort(counts, root_.counts());
    add_effort(counts, earlier_);
    if (workshop_) add_effort(counts, workshop_->editor().counts());
    return counts;
  }
  [[nodiscard]] Tactic tactic() const override {
    return draft_ ? draft_->tactic() : root_.tactic();
  }
  [[nodiscard]] double progress() const override {
    if (status_ == Status::solved) return 1;
    return draft_ ? 0.99 * draft_->progress() : 0;
  }
  [[nodiscard]] std::vector<Tile> tiles() const override {
    if (!workshop_) return draft_ ? draft_->tiles() : root_.tiles();
    return {workshop_->editor().tiles().begin(), workshop_->editor().tiles().end()};
  }
  /// A cell that has been edited comes from any place that has its tile.
  [[nodiscard]] std::vector<Origin> origins() const override {
    std::vector<Origin> origins = draft_ ? draft_->origins() : root_.origins();
    for (Cell cell = 0; workshop_ && cell < origins.size(); ++cell) {
      const Exemplar& exemplar = *problem().likeness.exemplar;
      const Tile tile = workshop_->editor().tiles()[cell];
      if (origins[cell] == no_origin || exemplar.tile(origins[cell]) == tile) continue;
      const Point at = problem().topology.lattice()->shape.point(cell);
      const std::span<const Origin> places = exemplar.holding(tile, exemplar.parity(at));
      origins[cell] = places.empty() ? no_origin : places[scramble(cell) % places.size()];
    }
    return origins;
  }
  [[nodiscard]] Bitset options(Cell cell) const override {
    if (workshop_) return problem().only(workshop_->editor().tiles()[cell]);
    Bitset options(root_.wave().domain(cell));
    if (!draft_) return options;
    const Bits drafted = draft_->options(cell);
    return intersects(options, drafted) ? options &= drafted : Bitset(drafted);
  }

 private:
  [[nodiscard]] const Problem& problem() const { return plan_.prepared->problem; }
  [[nodiscard]] int doublings() const {
    return std::min<int>((drafts_ - 1) / approaches.size(), most_doublings);
  }
  [[nodiscard]] const Approach& approach() const {
    return approaches[(drafts_ - 1) % approaches.size()];
  }

  /// Returns false if it has paused.
  bool settle_root(std::uint64_t work) {
    status_ = root_.run(work, 0);
    if (status_ != Status::running || root_.wave().work() >= work) return false;
    begin_draft();
    return true;
  }

  void begin_draft() {
    if (draft_) add_effort(earlier_, draft_->counts());
    if (workshop_) add_effort(earlier_, workshop_->editor().counts());
    earlier_.restarts += draft_ ? 1 : 0;
    earlier_.blocks = earlier_.background_blocks = 0;
    workshop_.reset();
    draft_.reset();
    ++drafts_;
    Problem eased = relaxed(problem(), approach(), false);
    const bool is_bare =
        std::ranges::none_of(problem().constraints, [&](const ConstraintMaker& maker) {
          return approach().steers_by(maker) || approach().keeps_habit_of(maker);
        });
    const std::uint64_t for_a_cell = 256 + 16 * eased.constraints.size();
    draft_allowance_ =
        is_bare ? UINT64_MAX : (65'536 + for_a_cell * root_.wave().cells()) << doublings();
    relaxed_.emplace(std::move(eased), plan_.prepared->tables).background =
        plan_.prepared->background;
    plan_.options.seed = derive_seed(seed_, drafts_);
    draft_.emplace(*relaxed_, plan_.options, plan_.preferences);
    draft_->watch([this](Cell cell) { note_conflict(cell); });
  }

  /// Erasing all that is not connected may leave a mere trace of what the samples show. Only
  /// constraints that must be mended, such as a limit on regions, can be asking for that.
  [[nodiscard]] bool has_gutted_the_draft() const {
    const Exemplar* exemplar = problem().likeness.exemplar.get();
    if (problem().variety != Variety::content || exemplar == nullptr || needs_mending(problem()))
      return false;
    const auto content = [&](const std::vector<Tile>& map) {
      return std::ssize(map) - std::ranges::count(map, exemplar->traits().plain);
    };
    return most_loss * content(tiles()) < content(draft_->tiles());
  }

  /// Whether a draft may have ended so only for what its approach added.
  [[nodiscard]] bool blames_approach(Status status) const {
    if (status == Status::impossible) return approach().keeps_habits;
    return status == Status::gave_up && draft_allowance_ != UINT64_MAX &&
           plan_.options.on_conflict != OnConflict::stop;
  }

  /// Returns false if it waits to choose.
  bool go_on_drafting(std::uint64_t work, bool may_choose) {
    const std::uint64_t before = draft_->counts().work;
    const std::uint64_t more = std::min(work - counts().work, draft_allowance_ - before);
    const Status status = may_choose ? draft_->step(more) : draft_->settle(more);
    const std::uint64_t after = draft_->counts().work;
    if (status == Status::solved) {
      workshop_.emplace(*plan_.prepared, root_.wave(), draft_->tiles(), approach(), doublings(),
                        derive_seed(seed_, drafts_, 1));
    } else if (after >= draft_allowance_ || blames_approach(status)) {
      begin_draft();
    } else {
      status_ = status;
    }
    return may_choose || after > before;
  }

  MendingPlan plan_;
  std::uint64_t seed_;
  Solver root_;  ///< of the whole problem, and never makes a choice
  Status status_ = Status::running;
  Counts earlier_;  ///< of the drafts that were dropped

  int drafts_ = 0;
  std::optional<Prepared> relaxed_;
  std::optional<Search> draft_;
  std::uint64_t draft_allowance_ = 0;
  std::optional<Workshop> workshop_;
};

}  // namespace

bool needs_mending(const Problem& problem) {
  return std::ranges::count(problem.constraints, ConstraintMaker::Use::only_checks,
                            &ConstraintMaker::use) > 0;
}

bool may_mend(const Problem& problem) {
  return std::ranges::any_of(problem.constraints,
                             [](const ConstraintMaker& maker) { return maker.mender != nullptr; });
}

std::unique_ptr<Strategy> begin_mending(const MendingPlan& plan, std::uint64_t seed) {
  return std::make_unique<Mending>(plan, seed);
}

}  // namespace tilewright
