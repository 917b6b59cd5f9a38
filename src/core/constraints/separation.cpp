// Each position that surely holds the values casts a shadow, in which no other may. Its steps may
// pass over anything, absent positions too.
#include <array>

#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

/// Covers the map with patches no more than `across` steps across, and counts them.
std::size_t patches(const Output& output, std::size_t across) {
  Vicinity vicinity(output.stencils());
  const auto patch_round = [&](Position centre) {
    // A patch that is an odd number of steps across has two neighbours for its centre.
    const std::array core{centre, std::ranges::max(vicinity.around(centre, across % 2))};
    return vicinity.around(core, across / 2);
  };
  std::vector<bool> bare = output.absent;
  bare.resize(output.positions());
  bare.flip();
  const auto gain = [&](Position centre) {
    return std::ranges::count_if(patch_round(centre), [&](Position at) { return bare[at]; });
  };

  // A patch is centred on the best of a few places, since fewer patches give a tighter bound.
  constexpr std::size_t tries = 8;
  std::vector<Position> centres;
  std::size_t patches = 0;
  for (Position at = 0; at < bare.size(); ++at) {
    if (!bare[at]) continue;
    const std::span<const Position> near = vicinity.around(at, across / 2);
    checkpoint(tries * near.size());
    centres.clear();
    for (std::size_t i = 0; i < near.size(); i += 1 + near.size() / tries) {
      centres.push_back(near[near.size() - 1 - i]);
    }
    for (const Position inside : patch_round(std::ranges::max(centres, {}, gain))) {
      bare[inside] = false;
    }
    ++patches;
  }
  return patches;
}

struct CompiledSeparation {
  ValueSet set;
  std::size_t reach;  ///< of a shadow

  [[nodiscard]] CountBound count_bound() const {
    return {.values = set.values(),
            .max = patches(set.output(), reach),
            .kind = CountBound::Kind::spaced};
  }
};

class SeparationPropagator final : public Propagator<Rank::local> {
 public:
  SeparationPropagator(const CompiledSeparation& compiled, const Wave& /*wave*/)
      : compiled_(compiled),
        casts_(output_.positions()),
        shadows_(output_.positions()),
        near_(output_.stencils()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    heard_.clear();
    output_.for_each_position(changed, [&](Position at) {
      const Holds now = compiled_.set.holds(wave, at);
      if (now != Holds::never) heard_.push_back(at);
      if (casts_[at] && now != Holds::surely) cast(wave, at, false);
    });
    suspects_ = heard_;
    for (const Position at : heard_) {
      // One that is in a shadow is about to be emptied, and so casts none.
      if (casts_[at] || shadows_[at] > 0) continue;
      if (compiled_.set.holds(wave, at) == Holds::surely) cast(wave, at, true);
    }
    for (const Position at : suspects_) {
      if (shadows_[at] > 0 && output_.present(at)) compiled_.set.forbid(wave, at);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Bitset> waking_tiles() const override {
    Bitset tiles(compiled_.set.at_offset(0));
    for (std::size_t offset = 1; offset < output_.window; ++offset) {
      tiles |= compiled_.set.at_offset(offset);
    }
    return tiles;
  }

 private:
  void cast(Wave& wave, Position centre, bool casts) {
    casts_[centre] = casts;
    const std::span<const Position> shadow = near_.around(centre, compiled_.reach).subspan(1);
    for (const Position at : shadow) shadows_[at] += casts ? 1 : -1;
    if (casts) suspects_.insert(suspects_.end(), shadow.begin(), shadow.end());
    wave.add_work(shadow.size() / visits_per_work);
    checkpoint(shadow.size());
  }

  const CompiledSeparation& compiled_;
  const Output& output_ = compiled_.set.output();
  std::vector<bool> casts_;
  std::vector<std::int32_t> shadows_;  ///< for each position, how many fall on it
  Vicinity near_;
  std::vector<Position> heard_;
  std::vector<Position> suspects_;  ///< those, and all that have just come into a shadow
};

}  // namespace

static Makers makers_for(const Separation& constraint, const Resolver& resolver) {
  const ValueSet set(resolver.output, resolver.select_once(constraint.tiles));
  const std::size_t reach = std::max(constraint.distance, 1) - 1;
  return {maker_of<SeparationPropagator>(CompiledSeparation{set, reach})};
}
template Makers compile(const Separation&, const Resolver&);

}  // namespace tilewright::constraints
