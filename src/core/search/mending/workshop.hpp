// Faults that are cheap to count are mended first, by a local search in which a constraint weighs
// more each time that it fails to gain (the breakout method: Morris, 1993). Whenever they are all
// gone, the first mender that surveys the whole map and finds a fault has a turn.
#pragma once

#include "search/search.hpp"
#include "solver/mender.hpp"

namespace tilewright {

/// How one draft is made and mended.
struct Approach {
  /// Counts are best met by steering every choice, but they can stall a draft.
  bool steers_counts = false;
  bool keeps_habits = false;
  bool heeds_strain = false;
  /// After so many edits in a row that do not help, a mender's faults weigh half as much again.
  std::uint64_t misses_to_break_out = 24;

  [[nodiscard]] bool steers_by(const ConstraintMaker& maker) const {
    return steers_counts && maker.use == ConstraintMaker::Use::steers_drafts;
  }
  [[nodiscard]] bool keeps_habit_of(const ConstraintMaker& maker) const {
    return keeps_habits && maker.habit;
  }
};
/// The problem without what can be mended. Edits are not steered at all.
Problem relaxed(Problem problem, const Approach& approach, bool for_edits);

/// The mending of one draft.
class Workshop {
 public:
  /// The first two must outlive it. Its patience is doubled so many times.
  Workshop(const Prepared& prepared, const Wave& root, std::vector<Tile> draft,
           const Approach& approach, int doublings, std::uint64_t seed);

  [[nodiscard]] const Editor& editor() const { return editor_; }
  /// One edit, or one survey with its edits.
  Status step();

 private:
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

  [[nodiscard]] std::uint64_t patience() const;
  [[nodiscard]] std::int64_t strain_of(const Member& member) const;
  void tell(std::span<const Cell> changed);
  void try_edit(Member& member);
  Status survey();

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

}  // namespace tilewright
