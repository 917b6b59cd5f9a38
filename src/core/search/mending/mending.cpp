// Faults that are cheap to count are mended first, by a local search in which a constraint weighs
// more each time that it fails to gain (the breakout method: Morris, 1993). Whenever they are all
// gone, the first mender that surveys the whole map and finds a fault has a turn.
#include "search/mending/mending.hpp"

#include <numeric>

#include "search/portfolio.hpp"
#include "solver/likeness/exemplar.hpp"
#include "solver/mender.hpp"

namespace tilewright {
namespace {

constexpr int most_doublings = 20;
/// Local faults may take so many times as long as they may go without getting fewer.
constexpr std::uint64_t most_patience = 10;
/// Surveys that find no fewer faults than some earlier one, before a draft is dropped.
constexpr std::uint64_t idle_surveys = 24;
constexpr std::uint64_t costly_idle_surveys = 4;

/// The drafts take turns at these, and each round of them is twice as patient as the last.
struct Approach {
  /// Counts are best met by steering every choice, but they can stall a draft.
  bool steers_counts = false;
  bool keeps_habits = false;
  bool heeds_strain = false;
  /// After so many edits in a row that do not help, a mender's faults weigh half as much again.
  std::uint64_t misses_to_break_out = 24;
};
constexpr std::array<Approach, 4> approaches{{
    {.steers_counts = true, .heeds_strain = true},
    {.steers_counts = true, .keeps_habits = true, .heeds_strain = true},
    {.steers_counts = true, .misses_to_break_out = 4},
    {.heeds_strain = true},
}};

/// The problem without what can be mended. Edits are not steered at all.
Problem relaxed(Problem problem, const Approach& approach, bool for_edits) {
  for (const ConstraintMaker& maker : std::exchange(problem.constraints, {})) {
    const bool steers =
        maker.soft || (approach.steers_counts && maker.use == ConstraintMaker::Use::steers_drafts);
    if (steers ? !for_edits : !maker.mender)
      problem.constraints.push_back({maker.make, maker.soft});
    if (maker.habit && approach.keeps_habits) problem.constraints.push_back({maker.habit});
  }
  return problem;
}

/// The mending of one draft.
class Workshop {
 public:
  Workshop(const Prepared& prepared, const Wave& root, std::vector<Tile> draft,
           const Approach& approach, int doublings, std::uint64_t seed)
      : problem_(relaxed(prepared.problem, approach, true)),
        editor_(problem_, *prepared.tables, root, std::move(draft), seed),
        approach_(approach),
        doublings_(doublings) {
    std::vector<Lead> things;
    for (const ConstraintMaker& maker : prepared.problem.constraints) {
      if (!maker.mender) continue;
      std::unique_ptr<Mender> mender = maker.mender(editor_.tiles());
      if (const std::optional<Lead> thing = mender->thing()) things.push_back(*thing);
      const std::int64_t weight = mender->weight() * weight_unit;
      (weight == Mender::surveys ? surveyors_ : locals_).push_back({std::move(mender), weight});
    }
    editor_.preserve(std::move(things));
    std::vector<Cell> all(root.cells());
    std::iota(all.begin(), all.end(), 0);
    tell(all);
  }

  [[nodiscard]] const Editor& editor() const { return editor_; }

  /// One edit, or one survey with its edits.
  Status step() {
    checkpoint(locals_.size());
    faulty_.clear();
    Score total;
    for (Member& member : locals_) {
      member.faults = member.mender->faults();
      member.strain = strain_of(member);
      total.first += member.faults * member.mender->weight();
      total.second += member.strain;
      if (member.faults > 0) faulty_.push_back(&member);
    }
    editor_.add_work(1 + locals_.size() / 4);
    if (faulty_.empty()) return survey();
    if (total < fewest_) {
      fewest_ = total;
      work_at_fewest_ = local_work_;
    }
    if (local_work_ > std::min(patience() + work_at_fewest_ * 3 / 2, most_patience * patience()))
      return Status::gave_up;
    try_edit(*faulty_[editor_.random().below(faulty_.size())]);
    return Status::running;
  }

 private:
  /// Weights are in fixed point.
  static constexpr std::int64_t weight_unit = 4;
  static constexpr std::int64_t heaviest = 1 << 20;
  /// A costly edit that does not help counts as several.
  static constexpr std::uint64_t work_for_a_miss = 256;

  /// Local faults by their first weights, and then the strain.
  using Score = std::pair<std::uint64_t, std::int64_t>;
  static constexpr Score worst{UINT64_MAX, 0};

  struct Member {
    std::unique_ptr<Mender> mender;
    std::int64_t weight = 0;
    /// Before the edit at hand. For one that surveys, the fewest so far.
    std::uint64_t faults = UINT64_MAX;
    std::int64_t strain = 0;
    std::uint64_t misses = 0;
  };

  /// The work for which faults may go without getting fewer.
  [[nodiscard]] std::uint64_t patience() const {
    return (65'536 + 64 * std::uint64_t{editor_.tiles().size()}) << doublings_;
  }

  [[nodiscard]] std::int64_t strain_of(const Member& member) const {
    return approach_.heeds_strain ? member.mender->strain() : 0;
  }

  void tell(std::span<const Cell> changed) {
    for (auto* members : {&locals_, &surveyors_}) {
      for (const Member& member : *members) {
        if (!changed.empty()) member.mender->hear(changed);
        editor_.add_work(member.mender->take_work());
      }
    }
  }

  void try_edit(Member& member) {
    const std::uint64_t work = editor_.counts().work;
    editor_.commit();
    member.mender->mend(editor_);
    tell(editor_.take_changes());
    std::int64_t harm = 0;
    std::int64_t strain = 0;
    for (const Member& each : locals_) {
      harm += each.weight * static_cast<std::int64_t>(each.mender->faults() - each.faults);
      strain += strain_of(each) - each.strain;
    }
    const bool helped = harm < 0 || (harm == 0 && strain < 0);
    const std::uint64_t spent = editor_.counts().work - work;
    local_work_ += 1 + spent;
    member.misses += 1 + spent / work_for_a_miss;
    const bool is_stuck = !helped && member.misses >= approach_.misses_to_break_out;
    if (helped || is_stuck) member.misses = 0;
    const std::int64_t least = member.mender->weight() * weight_unit;
    member.mender->judged(helped);
    if (helped) {
      member.weight -= (member.weight - least + 15) / 16;
    } else if (is_stuck) {
      member.weight = std::min(member.weight + member.weight / 2, heaviest);
    }
    if (harm < 0 || (harm == 0 && (strain <= 0 || is_stuck))) return;
    editor_.undo();
    tell(editor_.take_changes());
  }

  Status survey() {
    fewest_ = worst;
    for (Member& member : surveyors_) {
      const std::uint64_t faults = member.mender->faults();
      editor_.add_work(member.mender->take_work());
      if (faults == 0) continue;
      idle_ = faults < member.faults ? 0 : idle_ + 1;
      member.faults = std::min(member.faults, faults);
      if (idle_ == 0) work_at_best_survey_ = editor_.counts().work;
      const bool is_costly = editor_.counts().work - work_at_best_survey_ > 4 * patience();
      if (idle_ > (is_costly ? costly_idle_surveys : idle_surveys) << doublings_)
        return Status::gave_up;
      member.mender->mend(editor_);
      tell(editor_.take_changes());
      return Status::running;
    }
    return Status::solved;
  }

  Problem problem_;
  Editor editor_;
  Approach approach_;
  int doublings_;
  std::vector<Member> locals_;
  std::vector<Member> surveyors_;
  std::vector<Member*> faulty_;
  Score fewest_ = worst;  ///< since the last survey
  std::uint64_t local_work_ = 0;
  std::uint64_t work_at_fewest_ = 0;
  std::uint64_t idle_ = 0;
  std::uint64_t work_at_best_survey_ = 0;
};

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
      } else if (const Status status = workshop_->step(); status == Status::gave_up) {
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

  void note_conflict(Cell cell) {
    remember_conflict(cell);
    tell_of_conflict(cell);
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
        eased.constraints.size() == relaxed(problem(), {}, false).constraints.size();
    const std::uint64_t for_a_cell = 256 + 16 * eased.constraints.size();
    draft_allowance_ =
        is_bare ? UINT64_MAX : (65'536 + for_a_cell * root_.wave().cells()) << doublings();
    relaxed_.emplace(std::move(eased), plan_.prepared->tables).background =
        plan_.prepared->background;
    plan_.options.seed = derive_seed(seed_, drafts_);
    draft_.emplace(*relaxed_, plan_.options, plan_.preferences);
    draft_->watch([this](Cell cell) { note_conflict(cell); });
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
    } else if (after >= draft_allowance_ ||
               (status == Status::impossible && approach().keeps_habits)) {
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
