// The sure links are kept as a forest. A position whose links would close a loop waits outside it,
// and is a conflict for as long as that is so.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/components.hpp"
#include "constraints/constraints.hpp"
#include "constraints/maker.hpp"

namespace tilewright::constraints {
namespace {

class Forest final : public Ranked<Rank::no_loops> {
 public:
  Forest(const Web& web, const Wave& /*wave*/) : web_(web), survey_(web), trees_(web) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (const Position at : survey_.update(wave, changed)) {
      trees_.keep(at, survey_.sure().sides(at));
      waiting_.set(at, trees_.graph().sides(at) != survey_.sure().sides(at));
    }
    std::optional<Cell> conflict;
    while (!waiting_.empty() && !conflict) {
      checkpoint(4);
      const Position at = waiting_.members().back();
      if (closes_loop(at, survey_.sure().sides(at))) {
        conflict = web_.layout().cell(at);
      } else {
        trees_.open(at, survey_.sure().sides(at));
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
    for_each_neighbour(web_.layout().stencils(), at, [&](Position to, std::uint32_t relation) {
      const Sides ends = web_.side(relation) | web_.side(relation ^ 1);
      to_itself = to_itself || (to == at && (sides & ends) == ends);
    });
    joined_.clear();
    if (graph.contains(at)) joined_.push_back(trees_.label(at));
    graph.for_each_link(at, sides & ~graph.sides(at),
                        [&](Position to, Sides) { joined_.push_back(trees_.label(to)); });
    std::ranges::sort(joined_);
    return to_itself || std::ranges::adjacent_find(joined_) != joined_.end();
  }

  const Web& web_;
  Survey survey_;
  Components trees_;
  IndexSet waiting_;
  std::vector<Components::Label> joined_;
};

}  // namespace

ConstraintMaker no_loops(SharedOutput output, const Network& network) {
  return maker_of<Forest>(Web(std::move(output), network));
}

}  // namespace tilewright::constraints
