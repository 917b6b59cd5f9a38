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

struct Verdict {
  /// Neighbouring pairs, or for the overlapping model windows.
  std::uint64_t pairs_checked = 0;
  std::uint64_t violations = 0;
  /// The first few, each with its position and in the user's names.
  std::vector<std::string> messages;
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

}  // namespace tilewright
