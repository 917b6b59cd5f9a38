// From a recipe's constraint to the solver's. Each kind has a source file of its name in this
// folder. shared/ and graph/ hold what they are built from, and soft/ what only steers choices.
#pragma once

#include "constraints/graph/network.hpp"
#include "tilewright/constraints.hpp"

namespace tilewright::constraints {

/// Where a position holds the value v, its partner holds `images[v]`.
struct Mirror {
  /// Each position is its partner's partner. One past the last position stands for none.
  std::vector<Position> partners;
  /// A value whose image is negative appears only where there is no partner.
  std::vector<Value> images;
};

/// Says what a recipe's words mean on one output. Each function throws an InputError for words that
/// make no sense there, and can be called only during `compile`.
struct Resolver {
  std::shared_ptr<const Output> output;
  std::string place;  ///< of the constraint, for messages
  std::function<Bitset(const Selector&)> select;
  /// Has only one part of each module, so that counting cells counts modules.
  std::function<Bitset(const Selector&)> select_once;
  std::function<Position(const std::vector<int>&)> position;
  /// Lines along the axis of this number follow the relations `2 * axis` and `2 * axis + 1`.
  std::function<int(const std::string&)> axis;
  /// The positions along a side, in ascending order. The string is the place for a message.
  std::function<std::vector<Position>(Side, const std::string&)> side;
  /// These values are in the network too.
  std::function<Network(const Ways&, const Bitset&)> network_with;
  std::function<Mirror(const MirrorSymmetry&)> mirror;
  int square_dims = 0;  ///< of a grid of squares or cubes, and 0 for any other

  [[nodiscard]] Network network(const Ways& ways) const {
    return network_with(ways, Bitset(output->values));
  }
};

using Makers = std::vector<ConstraintMaker>;

/// Gives what goes in Problem::constraints. The source file of each kind instantiates it.
template <typename Kind>
Makers compile(const Kind& constraint, const Resolver& resolver);

}  // namespace tilewright::constraints
