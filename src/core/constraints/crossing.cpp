// The first choices lay one crossing, so that the network has to grow toward it.
#include "constraints/crossing.hpp"

#include "constraints/propagator.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledCrossing {
  Network network;
  std::vector<Edge> links;  ///< across the end of the axis
};

class CrossingPropagator final : public Propagator<Rank::route> {
 public:
  CrossingPropagator(const CompiledCrossing& compiled, const Wave& /*wave*/)
      : network_(compiled.network), links_(compiled.links) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> /*changed*/,
                                Random& random) override {
    if (chosen_ && is_possible(wave, *chosen_)) return std::nullopt;
    if (links_.empty()) return Cell{0};
    wave.add_work(links_.size() / visits_per_work);
    const std::size_t start = random.below(static_cast<std::uint32_t>(links_.size()));
    for (std::size_t i = 0; i < links_.size(); ++i) {
      chosen_ = links_[(start + i) % links_.size()];
      if (is_possible(wave, *chosen_)) return std::nullopt;
    }
    return network_.output().cell(links_[start].from);
  }

  std::optional<Lead> lead(const Wave& wave, Cell /*next*/, Random& /*random*/) override {
    if (!chosen_) return std::nullopt;
    const auto [from, to, relation] = *chosen_;
    if (network_.open_toward(relation).holds(wave, from) == Holds::maybe)
      return network_.open_toward(relation).lead_to(from);
    if (network_.open_toward(relation ^ 1).holds(wave, to) == Holds::maybe)
      return network_.open_toward(relation ^ 1).lead_to(to);
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_possible(const Wave& wave, const Edge& link) const {
    return network_.open_toward(link.relation).holds(wave, link.from) != Holds::never &&
           network_.open_toward(link.relation ^ 1).holds(wave, link.to) != Holds::never;
  }

  const Network& network_;
  const std::vector<Edge>& links_;
  std::optional<Edge> chosen_;
};

}  // namespace

ConstraintMaker crossing_of(const Network& network, int axis) {
  const Lattice& lattice = *network.output().topology.lattice();
  std::vector<Edge> links;
  for_each_point(lattice.shape, [&](const Point& at, Position from) {
    for (const Step& step : lattice.steps_from(at)) {
      Point there = shifted(at, step.offset);
      const bool crosses = std::exchange(there[axis], 0) == lattice.shape.size[axis];
      if (!crosses || !lattice.shape.contains(there)) continue;
      links.push_back({from, static_cast<Position>(lattice.shape.index(there)), step.relation});
    }
  });
  return maker_of<CrossingPropagator>(CompiledCrossing{network, std::move(links)});
}

}  // namespace tilewright::constraints
