// Each position that surely holds the values casts a shadow, in which no other may.
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/ball.hpp"
#include "constraints/constraints.hpp"
#include "constraints/layout.hpp"
#include "constraints/maker.hpp"

namespace tilewright::constraints {
namespace {

/// Covers the map with patches no more than `across` steps across, and counts them.
std::size_t patches(const Layout& layout, std::size_t across) {
  Ball ball(layout.stencils());
  const auto patch_round = [&](Position centre) {
    const std::array core{centre, std::ranges::max(ball.round(centre, across % 2))};
    return ball.round(core, across / 2);
  };
  std::vector<bool> bare = layout.output().absent;
  bare.resize(layout.positions());
  bare.flip();
  const auto gain = [&](Position centre) {
    return std::ranges::count_if(patch_round(centre), [&](Position at) { return bare[at]; });
  };

  constexpr std::size_t tries = 8;
  std::vector<Position> centres;
  std::size_t patches = 0;
  for (Position at = 0; at < bare.size(); ++at) {
    if (!bare[at]) continue;
    const std::span<const Position> near = ball.round(at, across / 2);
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

struct SeparationRule {
  Layout layout;
  Holders holders;
  Bitset values;
  std::size_t reach;  ///< of a shadow

  [[nodiscard]] Quota quota() const {
    return {.values = values, .max = patches(layout, reach), .kind = Quota::Kind::spaced};
  }
};

class Separator final : public Ranked<Rank::local> {
 public:
  Separator(const SeparationRule& rule, const Wave& /*wave*/)
      : rule_(rule),
        casts_(rule.layout.positions()),
        shadows_(rule.layout.positions()),
        ball_(rule.layout.stencils()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    heard_.clear();
    rule_.layout.for_each_position(changed, [&](Position at) {
      const Holds now = rule_.holders.read(wave, at);
      if (now != Holds::never) heard_.push_back(at);
      if (casts_[at] && now != Holds::surely) cast(wave, at, false);
    });
    suspects_ = heard_;
    for (const Position at : heard_) {
      // One that is in a shadow is about to be emptied, and so casts none.
      if (casts_[at] || shadows_[at] > 0) continue;
      if (rule_.holders.read(wave, at) == Holds::surely) cast(wave, at, true);
    }
    for (const Position at : suspects_) {
      if (shadows_[at] > 0 && rule_.layout.output().present(at)) rule_.holders.forbid(wave, at);
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Bitset> waking_tiles() const override {
    Bitset tiles(rule_.holders.at_offset(0));
    for (std::size_t offset = 1; offset < rule_.layout.output().window; ++offset) {
      tiles |= rule_.holders.at_offset(offset);
    }
    return tiles;
  }

 private:
  void cast(Wave& wave, Position centre, bool casts) {
    casts_[centre] = casts;
    const std::span<const Position> shadow = ball_.round(centre, rule_.reach).subspan(1);
    for (const Position at : shadow) shadows_[at] += casts ? 1 : -1;
    if (casts) suspects_.insert(suspects_.end(), shadow.begin(), shadow.end());
    wave.add_work(shadow.size() / visits_per_work);
    checkpoint(shadow.size());
  }

  const SeparationRule& rule_;
  std::vector<bool> casts_;
  std::vector<std::int32_t> shadows_;  ///< for each position, how many fall on it
  Ball ball_;
  std::vector<Position> heard_;
  std::vector<Position> suspects_;  ///< those, and all that have just come into a shadow
};

}  // namespace

ConstraintMaker separation(SharedOutput output, Bitset values, std::size_t distance) {
  const Holders holders(*output, values);
  const std::size_t reach = std::max<std::size_t>(distance, 1) - 1;
  return maker_of<Separator>(
      SeparationRule{Layout(std::move(output)), holders, std::move(values), reach});
}

}  // namespace tilewright::constraints
