// Where a player can get to, fetching keys on the way.
#pragma once

#include <unordered_set>

#include "verify/play/level.hpp"

namespace tilewright::verify {

/// It follows the player who holds most keys first, and drops one who comes to the same cell with
/// only some of those. So it passes a cell about once for each lock, and not for each set of keys.
/// A run costs as much as it reaches, whatever the size of the level.
class Flood {
 public:
  explicit Flood(const Level& level);

  struct Terms {
    Keys given = 0;
    /// These are never picked up.
    Keys withheld = 0;
    /// The run ends as soon as it meets one of these cells.
    const std::vector<bool>* until = nullptr;
  };

  /// Says whether it met a cell of `until`. Throws TooManyStates.
  bool run(std::span<const Cell> starts, const Terms& terms);

  /// In the order in which the last run found them.
  [[nodiscard]] const Cells& reached() const { return reached_; }
  [[nodiscard]] bool has(Cell cell) const { return is_reached_[cell]; }
  /// The most keys with which a cell that was reached was.
  [[nodiscard]] Keys keys_at(Cell cell) const { return most_keys_[cell]; }
  /// Whether it reached all of the goals, or one where any will do.
  [[nodiscard]] bool finishes(const Ends& goals) const;

 private:
  struct Player {
    Cell cell = 0;
    Keys keys = 0;
  };
  struct Queue {
    std::vector<Player> players;
    std::size_t next = 0;
  };

  void arrive(Cell cell, Keys keys);

  const Level& level_;
  Cells reached_;
  std::vector<bool> is_reached_;
  std::vector<Keys> most_keys_;
  /// Those who came to a cell with keys that `most_keys_` lacks, but with no more of them.
  std::unordered_set<std::uint64_t> others_;
  /// By the number of keys held.
  std::vector<Queue> queues_;
  std::vector<Level::Move> moves_;
};

}  // namespace tilewright::verify
