// Rules about a whole map, each ready for Problem::constraints. Sets of values have room for
// Output::values members.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "constraints/output.hpp"
#include "solver/problem.hpp"

namespace tilewright::constraints {

using SharedOutput = std::shared_ptr<const Output>;

/// From `min` to `max` positions hold one of the values.
ConstraintMaker count(SharedOutput output, Bitset values, std::size_t min, std::size_t max);

/// Any two positions that hold the values are at least `distance` steps apart. Steps may pass over
/// anything, absent positions too.
ConstraintMaker separation(SharedOutput output, Bitset values, std::size_t distance);

/// No unbroken line of the values is longer than `length`. A line follows the relations `2 * axis`
/// and `2 * axis + 1`. A closed ring is endless, except that on a square grid it counts twice
/// round.
ConstraintMaker max_run(SharedOutput output, Bitset values, int axis, std::size_t length);

/// Where a position holds value v, its partner holds `image[v]`. A value whose image is negative
/// appears only where the partner is absent, or past the last position. Each position is its
/// partner's partner.
ConstraintMaker symmetry(SharedOutput output, std::vector<Position> partners,
                         std::vector<Value> image);

/// The network has at most one region.
ConstraintMaker connected(SharedOutput output, const Network& network);

/// A way through the network joins the two positions, and the shortest has at least `min_steps`.
ConstraintMaker route(SharedOutput output, const Network& network, Position from, Position to,
                      std::size_t min_steps);

/// The network is a forest. On a wrapped axis of size 1 or 2, going round is a loop too.
ConstraintMaker no_loops(SharedOutput output, const Network& network);

/// Every region of the network holds one of the targets, or is open toward a neighbour that does.
ConstraintMaker touches(SharedOutput output, const Network& network, Bitset targets);

// The rest only steer choices, and never fail.

/// Steers how often each tile is used toward its weight.
ConstraintMaker match_frequencies();

/// Makes values stand side by side as often as they do in a sample.
struct PairCount {
  std::uint32_t relation = 0;  ///< the pair is also counted from its other end
  Value from = 0;
  Value to = 0;
  std::uint64_t count = 0;
};
ConstraintMaker cluster_like(const SharedOutput& output, std::span<const PairCount> pairs);

/// Each settled neighbour that holds one of the values makes them `strength` times as likely, and
/// each that does not, that much less likely, while their share of the map stays about the same. A
/// strength below 1 scatters them.
ConstraintMaker cluster(const SharedOutput& output, const Bitset& values, double strength);

}  // namespace tilewright::constraints
