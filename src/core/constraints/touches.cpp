// An outlet is a position of the network that may hold a target, or be open toward one. A part of
// the possible network that has no outlet must stay empty.
#include <algorithm>
#include <utility>
#include <vector>

#include "constraints/constraints.hpp"
#include "constraints/maker.hpp"
#include "constraints/reach.hpp"

namespace tilewright::constraints {
namespace {

struct TouchRule {
  Web web;
  Holders targets;
  Holders inner_targets;  ///< those that are in the network too
};

class Toucher final : public Ranked<Rank::network> {
 public:
  Toucher(const TouchRule& rule, const Wave& /*wave*/)
      : rule_(rule),
        layout_(rule.web.layout()),
        reach_(rule.web),
        may_be_target_(layout_.positions()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    reach_.update(wave, changed);
    layout_.for_each_position(changed, [&](Position at) {
      const bool target = rule_.targets.read(wave, at) != Holds::never;
      if (target != may_be_target_[at]) {
        may_be_target_[at] = target;
        for_each_neighbour(layout_.stencils(), at, [&](Position to, auto) { stale_.insert(to); });
      }
      stale_.insert(at);
    });
    for (const Position at : stale_.members()) {
      if (survey_.may().contains(at)) parts_.mark(at, is_outlet(wave, at));
    }
    stale_.clear();
    wave.add_work(changed.size());
    return empty_stranded_parts(wave, random);
  }

  std::optional<Lead> lead(const Wave& /*wave*/, Cell /*next*/, Random& /*random*/) override {
    reach_.commit();
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_outlet(const Wave& wave, Position at) const {
    bool outlet = may_be_target_[at] && rule_.inner_targets.read(wave, at) != Holds::never;
    for_each_neighbour(layout_.stencils(), at, [&](Position to, std::uint32_t relation) {
      const bool open = (survey_.may().sides(at) & rule_.web.side(relation)) != 0;
      outlet = outlet || (open && to != at && may_be_target_[to]);
    });
    return outlet;
  }

  std::optional<Cell> empty_stranded_parts(Wave& wave, Random& random) {
    const auto sure = [&](Position at) { return survey_.sure().contains(at); };
    for (const Components::Label label : parts_.unmarked().members()) {
      const std::span<const Position> part = parts_.positions(label);
      if (std::ranges::any_of(part, sure)) return layout_.cell(parts_.blame(label, random));
      for (const Position at : part) rule_.web.members().forbid(wave, at);
    }
    return std::nullopt;
  }

  const TouchRule& rule_;
  const Layout& layout_;
  Reach reach_;
  const Survey& survey_ = reach_.survey();
  Components& parts_ = reach_.parts();  ///< with the outlets marked
  std::vector<bool> may_be_target_;
  IndexSet stale_;
};

}  // namespace

ConstraintMaker touches(SharedOutput output, const Network& network, Bitset targets) {
  const Holders anywhere(*output, targets);
  const Holders inside(*output, targets &= network.values);
  return maker_of<Toucher>(TouchRule{Web(std::move(output), network), anywhere, inside});
}

}  // namespace tilewright::constraints
