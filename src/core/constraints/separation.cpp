// Each position that surely holds some values casts a shadow, in which no other may hold the same,
// or those of a second set. Its steps may pass over anything, absent positions too.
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
  ValueSet casting;
  ValueSet shaded;
  std::size_t reach;  ///< of a shadow

  [[nodiscard]] CountBound count_bound() const {
    Bitset both = casting.values();
    both &= shaded.values();
    return {.values = both,
            .max = none(both) ? 0 : patches(casting.output(), reach),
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
    sure_.clear();
    suspects_.clear();
    output_.for_each_position(changed, [&](Position at) {
      const Holds casting = compiled_.casting.holds(wave, at);
      const Holds shaded = one_set_ ? casting : compiled_.shaded.holds(wave, at);
      if (shaded != Holds::never) suspects_.push_back(at);
      if (casting == Holds::surely) {
        sure_.push_back(at);
      } else if (casts_[at]) {
        cast(wave, at, false);
      }
    });
    for (const Position at : sure_) {
      // One that is about to be emptied casts no shadow.
      const bool doomed = shadows_[at] > 0 && compiled_.shaded.holds(wave, at) == Holds::surely;
      if (!casts_[at] && !doomed) cast(wave, at, true);
    }
    for (const Position at : suspects_) {
      if (shadows_[at] > 0 && output_.present(at)) compiled_.shaded.forbid(wave, at);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Bitset> waking_tiles() const override {
    Bitset tiles(compiled_.casting.at_offset(0));
    for (std::size_t offset = 1; offset < output_.window; ++offset) {
      tiles |= compiled_.casting.at_offset(offset);
    }
    return tiles;
  }

 private:
  void cast(Wave& wave, Position centre, bool casts) {
    casts_[centre] = casts;
    const std::span<const Position> shadow = near_.around(centre, compiled_.reach).subspan(1);
    for (const Position at : shadow) {
      shadows_[at] += casts ? 1 : -1;
      if (casts && shadows_[at] == 1) suspects_.push_back(at);
    }
    wave.add_work(shadow.size() / visits_per_work);
    checkpoint(shadow.size());
  }

  const CompiledSeparation& compiled_;
  const Output& output_ = compiled_.casting.output();
  const bool one_set_ = compiled_.casting.values() == compiled_.shaded.values();
  std::vector<bool> casts_;
  std::vector<std::int32_t> shadows_;  ///< for each position, how many fall on it
  Vicinity near_;
  std::vector<Position> sure_;      ///< of those that have changed, the ones that should cast
  std::vector<Position> suspects_;  ///< those that have changed, or have just come into a shadow
};

struct CompiledSowing {
  std::array<ValueSet, 2> sets;
  std::size_t reach;
};

/// A map grows from its decided cells, so a common set's shadow would run ahead of it and leave the
/// other set no place at all. So both are first sown, as thinly as their weights would have them.
class Sowing final : public Propagator<Rank::count> {
 public:
  Sowing(const CompiledSowing& compiled, const Wave& wave) : sets_(compiled.sets) {
    // The seeds leave most of the map in the light, and are too far apart to hinder each other.
    constexpr std::size_t shadows_per_seed = 4;
    constexpr std::size_t least_room = 128;
    if (compiled.reach == 0 || !is_its_turn(wave, true)) return;
    Vicinity vicinity(output_.stencils());
    shadow_ = vicinity.around(middle_cell(output_.topology), compiled.reach).size();
    room_ = std::min(std::max(shadows_per_seed * shadow_, least_room), output_.positions());
    tries_ = sets_.size() * (output_.positions() / room_);
  }

  std::optional<Cell> propagate(Wave& /*wave*/, std::span<const Cell> /*changed*/,
                                Random& /*random*/) override {
    return std::nullopt;
  }

  std::optional<Lead> lead(const Wave& wave, Cell /*next*/, Random& random) override {
    while (tries_ > 0) {
      const std::size_t turn = --tries_ % 2;
      const std::optional<Position> at = open_position(wave, sets_[turn], random);
      // A seed stands for what its room would hold, if the other set's shadow is likely to fall.
      if (at && turns_up(wave, sets_[turn], *at, room_, random) &&
          turns_up(wave, sets_[1 - turn], *at, shadow_, random)) {
        return sets_[turn].lead_to(*at);
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Position> open_position(const Wave& wave, const ValueSet& set,
                                        Random& random) const {
    constexpr int looks = 4;
    for (int look = 0; look < looks; ++look) {
      const Position at = random.below(static_cast<std::uint32_t>(output_.positions()));
      if (output_.present(at) && set.holds(wave, at) == Holds::maybe) return at;
    }
    return std::nullopt;
  }

  /// Draws whether any of so many positions like this one would hold the set, by the weights.
  bool turns_up(const Wave& wave, const ValueSet& set, Position at, std::size_t positions,
                Random& random) const {
    const auto [cell, offset] = output_.site(at);
    const Zone& zone = wave.problem().zone(cell);
    const std::vector<std::uint32_t>& weights = wave.problem().weights_in(zone);
    checkpoint(weights.size());
    const Bits tiles = set.at_offset(offset);
    std::uint64_t inside = 0;
    std::uint64_t all = 1;
    for_each_member(zone.allowed, [&](std::size_t tile) {
      all += weights[tile];
      if (has(tiles, tile)) inside += weights[tile];
    });
    return random.next() % all / positions < inside;
  }

  const std::array<ValueSet, 2>& sets_;
  const Output& output_ = sets_[0].output();
  std::size_t shadow_ = 0;  ///< the positions in one
  std::size_t room_ = 0;    ///< the positions for each seed
  std::size_t tries_ = 0;
};

}  // namespace

static Makers makers_for(const Separation& constraint, const Resolver& resolver) {
  const std::size_t reach = std::max(constraint.distance, 1) - 1;
  const auto apart = [&](const Bitset& casting, const Bitset& shaded) {
    return maker_of<SeparationPropagator>(
        CompiledSeparation{{resolver.output, casting}, {resolver.output, shaded}, reach});
  };
  const Bitset once = resolver.select_once(constraint.tiles);
  if (constraint.from.words.empty()) return {apart(once, once)};

  Bitset tiles = resolver.select(constraint.tiles);
  Bitset from = resolver.select(constraint.from);
  // A module that is in both sets counts once, or its own parts would be too close.
  Bitset further_parts = tiles;
  further_parts &= from;
  further_parts -= once;
  tiles -= further_parts;
  from -= further_parts;
  if (tiles == from) return {apart(tiles, from)};
  const CompiledSowing sowing{{ValueSet(resolver.output, tiles), ValueSet(resolver.output, from)},
                              reach};
  return {apart(tiles, from), apart(from, tiles), maker_of<Sowing>(sowing)};
}
template Makers compile(const Separation&, const Resolver&);

}  // namespace tilewright::constraints
