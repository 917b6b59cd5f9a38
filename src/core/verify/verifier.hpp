// Judges a result against the recipe itself. It shares no logic with the model or the solver, so
// that it catches their faults too. From content/ it takes only what defines the input: the data,
// the names of sides and colours, a sample's lattice, a mesh's centres, and the noise.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "content/content.hpp"

namespace tilewright {

namespace verify {
class CheckedMap;
/// One rule of a recipe, made ready to judge any number of results.
using Check = std::function<void(CheckedMap&)>;
}  // namespace verify

/// What came of playing a `reach` or a `route`. Each list holds cells.
struct Play {
  /// Indexes the recipe's constraints.
  std::size_t constraint = 0;
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> goals;
  std::vector<std::uint32_t> all_keys;
  std::vector<std::uint32_t> doors;
  std::vector<std::uint32_t> ladders;
  /// For each cell, whether it can be entered, at least with every key.
  std::vector<bool> open;
  /// For each cell. If a start fails, it is for that start alone.
  std::vector<bool> reached;

  /// If every goal can be reached: a start, and the end of each move to the nearest goal.
  std::vector<std::uint32_t> way;
  /// The same with the cells that jumps pass through, or else the way to the first of `stuck`.
  std::vector<std::uint32_t> trail;
  /// Where the way picks up a key.
  std::vector<std::uint32_t> keys;
  bool shortest = true;

  /// Its messages in the verdict.
  std::vector<std::string> faults;
  /// Goals that are out of reach.
  std::vector<std::uint32_t> missed;
  std::vector<std::uint32_t> stuck;
  /// What is in the way, and doors that are not.
  std::vector<std::uint32_t> blockers;
  std::vector<std::uint32_t> traps;
};

struct Verdict {
  /// Neighbouring pairs, or for the overlapping model windows.
  std::uint64_t pairs_checked = 0;
  std::uint64_t violations = 0;
  /// The first few, each with its position and in the user's names.
  std::vector<std::string> messages;
  std::vector<Play> plays;
};

/// Built once for a recipe, which must outlive it, and then used from any thread. The recipe is one
/// that build_model and resolve_steering have accepted, so their refusals are not repeated here.
class Verifier {
 public:
  /// It saves work by sharing with an `other` whose recipe differs only in its steering, groups
  /// apart. That recipe must outlive it too.
  explicit Verifier(const Content& content, const Verifier* other = nullptr);

  /// On a lattice with no outline the map's own shape counts, with the recipe's wrapping. An
  /// undecided cell is a violation. Throws an InputError if a rule needs what the context lacks.
  [[nodiscard]] Verdict check(const Map& map, const RunContext& context = {}) const;

 private:
  /// What does not depend on the steering.
  struct Shared;

  const Grid& grid_;
  std::shared_ptr<const Shared> shared_;
  std::vector<verify::Check> steering_checks_;
};

/// Judges a level that was drawn freely, in which any tile may stand beside any other.
Verdict check_constraints(const Content& content, const Map& map, const RunContext& context);

}  // namespace tilewright
