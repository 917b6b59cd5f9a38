#include "search/mending/workshop.hpp"

#include <numeric>

namespace tilewright {
namespace {

/// Local faults may take so many times as long as they may go without getting fewer.
constexpr std::uint64_t most_patience = 10;
/// Surveys that find no fewer faults than some earlier one, before a draft is dropped.
constexpr std::uint64_t idle_surveys = 24;
constexpr std::uint64_t costly_idle_surveys = 4;
/// Weights are in fixed point.
constexpr std::int64_t weight_unit = 4;
constexpr std::int64_t heaviest = 1 << 20;
/// A costly edit that does not help counts as several.
constexpr std::uint64_t work_for_a_miss = 256;

}  // namespace

Problem relaxed(Problem problem, const Approach& approach, bool for_edits) {
  for (const ConstraintMaker& maker : std::exchange(problem.constraints, {})) {
    const bool steers = maker.soft || approach.steers_by(maker);
    if (steers ? !for_edits : !maker.mender)
      problem.constraints.push_back({maker.make, maker.soft});
    if (approach.keeps_habit_of(maker)) problem.constraints.push_back({maker.habit});
  }
  return problem;
}

Workshop::Workshop(const Prepared& prepared, const Wave& root, std::vector<Tile> draft,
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

Status Workshop::step() {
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

/// The work for which faults may go without getting fewer.
std::uint64_t Workshop::patience() const {
  return (65'536 + 64 * std::uint64_t{editor_.tiles().size()}) << doublings_;
}

std::int64_t Workshop::strain_of(const Member& member) const {
  return approach_.heeds_strain ? member.mender->strain() : 0;
}

void Workshop::tell(std::span<const Cell> changed) {
  for (auto* members : {&locals_, &surveyors_}) {
    for (const Member& member : *members) {
      if (!changed.empty()) member.mender->hear(changed);
      editor_.add_work(member.mender->take_work());
    }
  }
}

void Workshop::try_edit(Member& member) {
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

Status Workshop::survey() {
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

}  // namespace tilewright
