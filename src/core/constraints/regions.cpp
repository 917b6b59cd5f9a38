#include "constraints/propagator.hpp"

namespace tilewright::constraints {

static Makers makers_for(const Regions& /*constraint*/, const Resolver& /*resolver*/) {
  return {};  // PLACEHOLDER
}
template Makers compile(const Regions&, const Resolver&);

}  // namespace tilewright::constraints
