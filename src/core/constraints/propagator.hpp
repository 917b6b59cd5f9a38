// What the source file of each constraint builds on. Such a file has four parts:
//
// 1. A struct, CompiledKind, with what is worked out once and shared by every search.
// 2. A Propagator, which is made from that for each start of a search.
// 3. `makers_for(const Kind&, const Resolver&)`, which fills in the struct and calls `maker_of`.
// 4. The line `template Makers compile(const Kind&, const Resolver&);`.
#pragma once

#include <mutex>

#include "constraints/compile.hpp"
#include "constraints/shared/count_bounds.hpp"
#include "solver/mender.hpp"

namespace tilewright::constraints {

template <typename Kind>
Makers compile(const Kind& constraint, const Resolver& resolver) {
  return makers_for(constraint, resolver);
}

/// Cheap checks run first, and a route is laid before anything else is led.
enum class Rank : std::uint8_t { local, no_loops, route, count, small_network, network, soft };

template <Rank of_kind>
class Propagator : public Constraint {
 public:
  [[nodiscard]] int rank() const override { return static_cast<int>(of_kind); }
};

/// Whether a heuristic that helps only some tile sets is used in this start of the search. The
/// first start uses it if it is `promising`, and each later start does the opposite of the last.
inline bool is_its_turn(const Wave& wave, bool promising) {
  const bool like_the_first = wave.starts() % 2 == 1;
  return like_the_first == promising;
}

/// What ConstraintMaker::make holds, so that constraints can plan round each other.
struct Maker {
  std::function<std::unique_ptr<Constraint>(const Wave&)> make;
  std::function<CountBound()> count_bound;  ///< may be empty
  const Mirror* mirror = nullptr;           ///< of a symmetry

  std::unique_ptr<Constraint> operator()(const Wave& wave) const { return make(wave); }
};

/// Makes a `Made(compiled, wave)` for each start of a search. If `compiled` has a `count_bound()`
/// or a `mirror`, the other constraints can see it. If it has a `mender(tiles)`, it can be mended.
template <typename Made, typename Compiled>
ConstraintMaker maker_of(Compiled compiled) {
  const auto shared = std::make_shared<const Compiled>(std::move(compiled));
  Maker maker{[shared](const Wave& wave) { return std::make_unique<Made>(*shared, wave); }};
  if constexpr (requires { shared->count_bound(); }) {
    // A bound can take a pass over the map, so it is found only when asked for, and only once.
    maker.count_bound = [shared, mutex = std::make_shared<std::mutex>(),
                         bound = std::make_shared<std::optional<CountBound>>()] {
      const std::scoped_lock lock(*mutex);
      if (!*bound) *bound = shared->count_bound();
      return **bound;
    };
  }
  if constexpr (requires { shared->mirror; }) maker.mirror = &shared->mirror;
  ConstraintMaker made{std::move(maker), std::derived_from<Made, Propagator<Rank::soft>>};
  if constexpr (requires { shared->mender({}); }) {
    made.mender = [shared](std::span<const Tile> tiles) { return shared->mender(tiles); };
  }
  if constexpr (requires { shared->habit(); }) {
    made.habit = [shared](const Wave&) { return shared->habit(); };
  }
  return made;
}

inline std::vector<const Maker*> makers_of(const Problem& problem) {
  std::vector<const Maker*> makers;
  for (const ConstraintMaker& constraint : problem.constraints) {
    if (const auto* maker = constraint.make.target<Maker>()) makers.push_back(maker);
  }
  return makers;
}

}  // namespace tilewright::constraints
