#include "constraints/propagator.hpp"

namespace tilewright::constraints {

static Makers makers_for(const NoChokepoints& /*constraint*/, const Resolver& /*resolver*/) {
  return {};  // PLACEHOLDER
}
template Makers compile(const NoChokepoints&, const Resolver&);

}  // namespace tilewright::constraints
