#include "constraints/mending/checker.hpp"
#include "constraints/mending/menders.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledNoChokepoints {
  Network network;
  std::size_t alcove;

  [[nodiscard]] auto mender(Tiles tiles) const { return chokepoint_mender(network, alcove, tiles); }
};

}  // namespace

static Makers makers_for(const NoChokepoints& constraint, const Resolver& resolver) {
  return {checker_of(CompiledNoChokepoints{resolver.network(constraint.ways),
                                           static_cast<std::size_t>(constraint.alcove)})};
}
template Makers compile(const NoChokepoints&, const Resolver&);

}  // namespace tilewright::constraints
