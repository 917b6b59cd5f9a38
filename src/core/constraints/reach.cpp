// play/ has all that it takes.
#include "constraints/mending/checker.hpp"
#include "constraints/play/game.hpp"

namespace tilewright::constraints {

static Makers makers_for(const Reach& constraint, const Resolver& resolver) {
  return {checker_of(Game::of(constraint, resolver))};
}
template Makers compile(const Reach&, const Resolver&);

}  // namespace tilewright::constraints
