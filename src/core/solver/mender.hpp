// A constraint as it applies to a finished map: it counts the faults, and edits them away.
#pragma once

#include "solver/editor.hpp"

namespace tilewright {

/// It is made from the tiles of a map, and goes on reading them where they lie.
class Mender {
 public:
  Mender() = default;
  Mender(const Mender&) = delete;
  Mender& operator=(const Mender&) = delete;
  virtual ~Mender() = default;

  /// For a mender that looks at the whole map to count its faults.
  static constexpr int surveys = 0;
  /// Any other counts them at the cost of the cells that have changed, so each edit can be weighed.
  /// This is what one of its faults weighs at first.
  [[nodiscard]] virtual int weight() const = 0;

  /// What Editor::preserve should be given, if the constraint is about a rare thing.
  [[nodiscard]] virtual std::optional<Lead> thing() const { return std::nullopt; }

  /// Hears which cells have changed: every cell, the first time.
  virtual void hear(std::span<const Cell> changed) = 0;
  /// None just if the constraint holds.
  virtual std::uint64_t faults() = 0;
  /// Between two maps whose faults weigh the same, the one with less of this is nearer to none.
  [[nodiscard]] virtual std::int64_t strain() const { return 0; }
  /// Is called after `faults` has found some. One that surveys makes as many edits as it likes. Any
  /// other goes for one fault, and its edits are undone if they do more harm than good.
  virtual void mend(Editor& editor) = 0;
  /// Hears whether those did good.
  virtual void judged(bool /*helped*/) {}

  /// The work done since the last call, in the units of Counts::work.
  virtual std::uint64_t take_work() = 0;
};

}  // namespace tilewright
