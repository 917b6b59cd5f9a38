// The regions of a network in a finished map, kept up to date as it is edited.
#pragma once

#include "constraints/graph/components.hpp"
#include "constraints/mending/menders.hpp"

namespace tilewright::constraints {

class RegionMap {
 public:
  RegionMap(const Network& network, Tiles tiles) : tiles_(tiles), components_(network) {}

  [[nodiscard]] const Subgraph& graph() const { return components_.graph(); }
  [[nodiscard]] Components& components() { return components_; }
  [[nodiscard]] std::span<const Components::Label> labels() const {
    return components_.unmarked().members();
  }

  /// Calls `count(positions, -1)` before it changes and `count(positions, 1)` after, with those
  /// whose links may change. Every region that changes has one of them.
  void hear(std::span<const Cell> changed, const auto& count) {
    const Network& network = graph().network();
    moved_.clear();
    touched_.clear();
    network.output().for_each_position(changed, [&](Position at) {
      if (network.sides_in(tiles_, at) == graph().sides(at)) return;
      moved_.push_back(at);
      touched_.insert(at);
      for_each_neighbour(network.output().stencils(), at,
                         [&](Position to, auto) { touched_.insert(to); });
    });
    count(touched_.members(), -1);
    // Closing sides last spares splits that would only be merged again.
    for (std::size_t turn = 0; const Position at : moved_) {
      checkpoint_at_turn(turn++);
      components_.open(at, network.sides_in(tiles_, at));
    }
    for (const Position at : moved_) components_.keep(at, network.sides_in(tiles_, at));
    count(touched_.members(), 1);
    visits_ += changed.size() + touched_.size();
  }

  std::uint64_t take_visits() {
    return std::exchange(visits_, 0) + components_.take_work() * visits_per_work;
  }

 private:
  Tiles tiles_;
  Components components_;
  std::vector<Position> moved_;
  IndexSet touched_;
  std::uint64_t visits_ = 0;
};

}  // namespace tilewright::constraints
