// Judges a result against the recipe itself. It shares no code with the model or the solver, so
// that it catches their faults too.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

struct Verdict {
  /// Neighbouring pairs, or for the overlapping model windows.
  std::uint64_t pairs_checked = 0;
  std::uint64_t violations = 0;
  /// The first few, each with its position and in the user's names.
  std::vector<std::string> messages;
};

/// Built once for a recipe, which must outlive it, and then used from any thread.
class Verifier {
 public:
  explicit Verifier(const Content& content);
  /// For a recipe that differs from the other's only in its steering, groups apart. The other's
  /// recipe must outlive it too.
  Verifier(const Content& content, const Verifier& other);
  Verifier(Verifier&&) noexcept;
  Verifier& operator=(Verifier&&) noexcept;
  ~Verifier();

  /// On a lattice with no outline the map's own shape counts, with the recipe's wrapping. An
  /// undecided cell is a violation. Throws an InputError if a rule needs what the context lacks.
  [[nodiscard]] Verdict check(const Map& map, const RunContext& context = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tilewright
