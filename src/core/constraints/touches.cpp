// An outlet is a position of the network that may hold a target, or be open toward one. A component
// of the possible network that has no outlet must stay empty.
#include "constraints/graph/components.hpp"
#include "constraints/propagator.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledTouches {
  Network network;
  ValueSet targets;
  ValueSet inner_targets;  ///< those that are in the network too
};

class TouchesPropagator final : public Propagator<Rank::network> {
 public:
  TouchesPropagator(const CompiledTouches& compiled, const Wave& /*wave*/)
      : compiled_(compiled),
        output_(compiled.network.output()),
        connectivity_(compiled.network),
        may_be_target_(output_.positions()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    connectivity_.update(wave, changed);
    output_.for_each_position(changed, [&](Position at) {
      const bool target = compiled_.targets.holds(wave, at) != Holds::never;
      if (target != may_be_target_[at]) {
        may_be_target_[at] = target;
        for_each_neighbour(output_.stencils(), at, [&](Position to, auto) { stale_.insert(to); });
      }
      stale_.insert(at);
    });
    for (const Position at : stale_.members()) {
      if (bounds_.possible().contains(at)) components_.mark(at, is_outlet(wave, at));
    }
    stale_.clear();
    wave.add_work(changed.size());
    return empty_those_without_outlet(wave, random);
  }

  std::optional<Lead> lead(const Wave& /*wave*/, Cell /*next*/, Random& /*random*/) override {
    connectivity_.commit();
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_outlet(const Wave& wave, Position at) const {
    bool outlet = may_be_target_[at] && compiled_.inner_targets.holds(wave, at) != Holds::never;
    for_each_neighbour(output_.stencils(), at, [&](Position to, std::uint32_t relation) {
      const bool open = (bounds_.possible().sides(at) & compiled_.network.side(relation)) != 0;
      outlet = outlet || (open && to != at && may_be_target_[to]);
    });
    return outlet;
  }

  std::optional<Cell> empty_those_without_outlet(Wave& wave, Random& random) {
    const auto sure = [&](Position at) { return bounds_.sure().contains(at); };
    for (const Components::Label label : components_.unmarked().members()) {
      const std::span<const Position> members = components_.positions(label);
      if (std::ranges::any_of(members, sure)) return output_.cell(components_.blame(label, random));
      for (const Position at : members) compiled_.network.members().forbid(wave, at);
    }
    return std::nullopt;
  }

  const CompiledTouches& compiled_;
  const Output& output_;
  Connectivity connectivity_;
  const NetworkBounds& bounds_ = connectivity_.bounds();
  Components& components_ = connectivity_.possible();  ///< with the outlets marked
  std::vector<bool> may_be_target_;
  IndexSet stale_;
};

}  // namespace

static Makers makers_for(const Touches& constraint, const Resolver& resolver) {
  Bitset targets = resolver.select(constraint.targets);
  Network network = resolver.network(constraint.ways);
  const ValueSet anywhere(resolver.output, targets);
  const ValueSet inside(resolver.output, targets &= network.members().values());
  return {maker_of<TouchesPropagator>(CompiledTouches{std::move(network), anywhere, inside})};
}
template Makers compile(const Touches&, const Resolver&);

}  // namespace tilewright::constraints
