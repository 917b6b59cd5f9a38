// The gates divide the spine into stages. The key of each gate lies deep in a basin of the stage
// before it, so the player has to leave the direct way.
#pragma once

#include "constraints/play/spine.hpp"

namespace tilewright::constraints {

/// A stretch of the spine between two gates.
struct Stage {
  Place first = 0;
  Place end = 0;  ///< the next gate
  Keys held = 0;

  [[nodiscard]] bool has(Place place) const { return first <= place && place < end; }
};

/// The one that holds a place, or that ends at it.
Stage stage_at(const Spine& spine, Place place);
/// One that no edit may move.
std::optional<Position> fixed_key(const Builder& builder, const ValueSet& key);

// The first two of these return false if they fail.

/// Finds or places a door of each lock on the spine, where few other ways lead past.
bool place_gates(const Builder& builder, Spine& spine);
/// Finds or places a key of each lock before its gate, and lays branches to them and to the starts.
bool supply_keys(const Builder& builder, Spine& spine);
/// Closes every link that leads past a gate.
void seal_gates(const Builder& builder, const Spine& spine);

}  // namespace tilewright::constraints
