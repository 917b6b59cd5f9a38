// What the constraints have in common: how they are made, and in what order they run.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "constraints/quota.hpp"
#include "solver/constraint.hpp"
#include "solver/problem.hpp"

namespace tilewright::constraints {

/// Cheap checks run first, and a route is laid before anything else is led.
enum class Rank : std::uint8_t { local, no_loops, route, count, small_network, network, soft };

template <Rank of_kind>
class Ranked : public Constraint {
 public:
  [[nodiscard]] int rank() const final { return static_cast<int>(of_kind); }
};

/// What ConstraintMaker::make holds, so that constraints can plan round each other.
struct Maker {
  std::function<std::unique_ptr<Constraint>(const Wave&)> make;
  std::function<Quota()> quota;  ///< may be empty
  /// Of a symmetry.
  std::span<const Position> partners;
  std::span<const Value> image;

  std::unique_ptr<Constraint> operator()(const Wave& wave) const { return make(wave); }
};

/// Makes a `Kind(rule, wave)` for each start of a search. All of them share the rule, which holds
/// what needs working out only once, and may have `quota()` or `partners`.
template <typename Kind, typename Rule>
ConstraintMaker maker_of(Rule rule, bool soft = false) {
  struct Shared {
    explicit Shared(Rule&& from) : rule(std::move(from)) {}
    const Rule rule;
    std::mutex mutex;
    std::optional<Quota> quota;
  };
  const auto shared = std::make_shared<Shared>(std::move(rule));
  Maker maker{[shared](const Wave& wave) { return std::make_unique<Kind>(shared->rule, wave); }};
  if constexpr (requires { rule.quota(); }) {
    maker.quota = [shared] {
      const std::scoped_lock lock(shared->mutex);
      if (!shared->quota) shared->quota = shared->rule.quota();
      return *shared->quota;
    };
  }
  if constexpr (requires { rule.partners; }) {
    maker.partners = shared->rule.partners;
    maker.image = shared->rule.image;
  }
  return {std::move(maker), soft};
}

inline std::vector<const Maker*> makers_of(const Problem& problem) {
  std::vector<const Maker*> makers;
  for (const ConstraintMaker& constraint : problem.constraints) {
    if (const auto* maker = constraint.make.target<Maker>()) makers.push_back(maker);
  }
  return makers;
}

}  // namespace tilewright::constraints
