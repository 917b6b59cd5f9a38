// The constraints that only steer choices, and never fail. `value_of` has for each of the solver's
// tiles the first value of its pattern.
#pragma once

#include <map>
#include <tuple>

#include "constraints/shared/output.hpp"

namespace tilewright::constraints {

/// Steers how often each tile is used toward its weight.
ConstraintMaker match_frequencies();

/// How often a relation leads from one value to another. Each pair counts from its other end too.
using PairCounts = std::map<std::tuple<std::uint32_t, Value, Value>, std::uint64_t>;

/// Makes values stand side by side as often as they do in a sample.
ConstraintMaker cluster_like(std::span<const Value> value_of, std::size_t values,
                             const PairCounts& pairs);

/// Each settled neighbour that holds one of the values makes them `strength` times as likely, and
/// each that does not, that much less likely, while their share of the map stays about the same. A
/// strength below 1 scatters them.
ConstraintMaker cluster(std::span<const Value> value_of, const Bitset& values, double strength);

}  // namespace tilewright::constraints
