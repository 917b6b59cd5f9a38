#include "search/portfolio.hpp"

namespace tilewright {

std::vector<Tactic> tactics_for(Tactic wanted, const Topology& topology) {
  const bool any_policy = wanted.on_conflict == OnConflict::automatic;
  const OnConflict policy = any_policy ? OnConflict::repair : wanted.on_conflict;
  const bool any_order = wanted.order == Order::automatic;
  std::vector<Tactic> tactics{{any_order ? Order::entropy : wanted.order, wanted.scan, policy}};
  if (any_order && policy != OnConflict::stop) {
    const Lattice* lattice = topology.lattice();
    // Where the map wraps, a fixed order has to close a seam, and is no surer than a fresh start.
    const bool wraps = lattice != nullptr && (lattice->wrap[0] || lattice->wrap[1]);
    const auto add = [&](Order order, Scan scan) {
      if (wraps) tactics.push_back({Order::entropy, {}, policy});
      tactics.push_back({order, scan, policy});
    };
    add(Order::ring, {});
    if (lattice != nullptr) {
      for (const bool backwards : {false, true}) {
        for (int axis = 0; axis < std::min(lattice->shape.dims, 2); ++axis) {
          add(Order::scanline, {axis, backwards});
        }
      }
    }
  }
  // Repair can prove nothing, so a complete search gets a turn in every round.
  if (any_policy) {
    tactics.push_back(
        {any_order ? Order::fewest : wanted.order, wanted.scan, OnConflict::backtrack});
  }
  return tactics;
}

std::vector<Tactic> block_tactics(Order order, Scan scan, const Lattice& lattice) {
  if (order != Order::automatic) return {{order, scan, OnConflict::repair}};
  std::vector<Tactic> tactics{{Order::entropy, {}, OnConflict::repair}};
  for (int axis = 0; axis < std::min(lattice.shape.dims, 2); ++axis) {
    tactics.push_back({Order::scanline, {axis, false}, OnConflict::repair});
  }
  return tactics;
}

}  // namespace tilewright
