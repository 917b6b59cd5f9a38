#include "constraints/propagator.hpp"

namespace tilewright::constraints {

static Makers makers_for(const Reach& /*constraint*/, const Resolver& /*resolver*/) {
  return {};  // PLACEHOLDER
}
template Makers compile(const Reach&, const Resolver&);

}  // namespace tilewright::constraints
