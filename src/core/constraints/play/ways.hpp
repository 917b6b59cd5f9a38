// Makes ways through a level: to its goals, and out of its traps.
#pragma once

#include "constraints/play/builder.hpp"
#include "constraints/play/survey.hpp"

namespace tilewright::constraints {

/// Each call is a turn. Where a few turns have not helped, they take turns with two other remedies.
class WayMaker {
 public:
  /// Lays the cheapest ways to all goals, with the doors open. The other remedies are to move
  /// goals, and to edit with nothing protected. Returns false if what is protected leaves no way.
  bool connect(const Builder& builder, const Survey& survey);
  /// Lays ways out for those who are stuck. The other remedies are to fill a trap in, and to draw
  /// it afresh.
  void free_the_stuck(const Builder& builder, const Survey& survey);
  /// What it has laid may be edited again.
  void release(Editor& editor) const {
    editor.release(&ways_);
    editor.release(&escapes_);
  }

 private:
  // The turns at each job. Their addresses own what those protect.
  int ways_ = 0;
  int escapes_ = 0;
};

/// Jumps make a detour hard to plan. So this blocks the shortest way here and there, for as long as
/// that leaves a way which is no shorter.
void obstruct(const Builder& builder);

}  // namespace tilewright::constraints
