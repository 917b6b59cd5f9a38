// The sure links are kept as a forest. A position whose links would close a loop waits outside it,
// and is a conflict for as long as that is so. On a wrapped axis of size 1 or 2, going round is a
// loop too.
#include "constraints/graph/components.hpp"
#include "constraints/mending/menders.hpp"
#include "constraints/propagator.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledNoLoops {
  Network network;

  [[nodiscard]] auto mender(Tiles tiles) const { return loop_mender(network, tiles); }
};

class NoLoopsPropagator final : public Propagator<Rank::no_loops> {
 public:
  NoLoopsPropagator(const CompiledNoLoops& compiled, const Wave& /*wave*/)
      : network_(compiled.network), bounds_(network_), trees_(network_) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (const Position at : bounds_.update(wave, changed)) {
      trees_.keep(at, bounds_.sure().sides(at));
      waiting_.set(at, trees_.graph().sides(at) != bounds_.sure().sides(at));
    }
    std::optional<Cell> conflict;
    while (!waiting_.empty() && !conflict) {
      checkpoint(usual_links);
      const Position at = waiting_.members().back();
      if (closes_loop(at, bounds_.sure().sides(at))) {
        conflict = network_.output().cell(at);
      } else {
        trees_.open(at, bounds_.sure().sides(at));
        waiting_.erase(at);
      }
    }
    wave.add_work(trees_.take_work());
    return conflict;
  }

 private:
  bool closes_loop(Position at, Sides sides) {
    const Subgraph& graph = trees_.graph();
    bool to_itself = false;
    for_each_neighbour(network_.output().stencils(), at, [&](Position to, std::uint32_t relation) {
      const Sides ends = network_.side(relation) | network_.side(relation ^ 1);
      to_itself = to_itself || (to == at && (sides & ends) == ends);
    });
    joined_.clear();
    if (graph.contains(at)) joined_.push_back(trees_.label(at));
    graph.for_each_link(at, sides & ~graph.sides(at),
                        [&](Position to, Sides) { joined_.push_back(trees_.label(to)); });
    std::ranges::sort(joined_);
    return to_itself || std::ranges::adjacent_find(joined_) != joined_.end();
  }

  const Network& network_;
  NetworkBounds bounds_;
  Components trees_;
  IndexSet waiting_;
  std::vector<Components::Label> joined_;
};

}  // namespace

static Makers makers_for(const NoLoops& constraint, const Resolver& resolver) {
  return {maker_of<NoLoopsPropagator>(CompiledNoLoops{resolver.network(constraint.ways)})};
}
template Makers compile(const NoLoops&, const Resolver&);

}  // namespace tilewright::constraints
