#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tilewright {

/// What came of playing a map under one `reach` or `route`.
struct PlayThrough {
  using Positions = std::vector<std::vector<int>>;

  /// The constraint's type, its description, and where it was written.
  std::string type;
  std::string text;
  std::string place;
  /// How many cells the player can get to.
  std::uint64_t reached = 0;
  /// A whole side counts as one.
  std::uint64_t goals = 0;

  /// If every goal can be reached from every start: a start, and where each move ends on the
  /// shortest way to any goal.
  Positions way;
  /// Where that way picks up a key.
  Positions keys;
  /// If not, there were too many orders in which to fetch the keys, and it takes the nearest next.
  bool shortest = true;

  /// How the constraint is broken. These are also among a Check's messages.
  std::vector<std::string> faults;
  // Each of these lists at most 100 cells.
  Positions missed;    ///< goals that are out of reach
  Positions stuck;     ///< where the player comes nearest to the first few of those
  Positions blockers;  ///< what is in the way there, and doors that can be walked round
  Positions traps;

  [[nodiscard]] std::optional<std::uint64_t> moves() const {
    return way.empty() ? std::nullopt : std::optional<std::uint64_t>(way.size() - 1);
  }
};

/// One line for people, without its end: the way and its length, or that there is none.
std::string to_text(const PlayThrough& play);

}  // namespace tilewright
