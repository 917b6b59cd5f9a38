// Counting alone would spend the whole allowance on the first cells, or leave it all to the last.
// So choices are steered too, at the pace that ends within the range.
#include <algorithm>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/constraints.hpp"
#include "constraints/layout.hpp"
#include "constraints/maker.hpp"
#include "constraints/pace.hpp"
#include "constraints/sets.hpp"
#include "constraints/tilt.hpp"

namespace tilewright::constraints {
namespace {

struct CountRule {
  Layout layout;
  Holders holders;
  Bitset values;
  std::int64_t min;
  std::int64_t max;

  [[nodiscard]] Quota quota() const {
    return {values, static_cast<std::size_t>(min), static_cast<std::size_t>(max)};
  }
};

/// Whether a symmetry gives each position that holds the values a twin that does too.
bool come_in_pairs(const Bitset& values, const Output& output, const Maker& maker) {
  bool paired = !maker.partners.empty();
  for (Position at = 0; paired && at < output.positions(); ++at) {
    const Position twin = maker.partners[at];
    paired =
        !output.present(at) || (twin != at && twin < output.positions() && output.present(twin));
  }
  for_each_member(values, [&](std::size_t value) {
    paired = paired && (maker.image[value] < 0 || has(values, maker.image[value]));
  });
  return paired;
}

/// What is placed before all else, where the pace alone has failed.
enum class Placing : std::uint8_t { none, at_random, in_order };

class Counter final : public Ranked<Rank::count> {
 public:
  Counter(const CountRule& rule, const Wave& wave) : rule_(rule), holds_(rule.layout.positions()) {
    for (Position at = 0; at < holds_.size(); ++at) {
      checkpoint_at_turn(at);
      if (rule.layout.output().present(at)) set(at, rule.holders.read(wave, at));
      if (holds_[at] == Holds::maybe) loose_.push_back(at);
    }
    set_paces(wave.problem().rules->weights);
    heed_the_others(wave);
  }

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    hear(wave, changed);
    if (!possible_) return 0;
    if (sure_ > rule_.max) return blame(Holds::surely, random);
    if (sure_ + open() < rule_.min) return blame(Holds::never, random);
    if (open_.empty()) return std::nullopt;
    if (sure_ == rule_.max) {
      for (const Position at : open_.settled().members()) rule_.holders.forbid(wave, at);
    } else if (sure_ + open() == rule_.min) {
      for (const Position at : open_.settled().members()) rule_.holders.require(wave, at);
    }
    return std::nullopt;
  }

  void weigh(const Wave& wave, Cell /*cell*/, std::span<Candidate> candidates) override {
    if (open_.empty()) return;
    const Log push =
        more_.push(sure_, open()) - (sure_ < unchecked_ ? 0 : fewer_.push(never(), open()));
    if (push == 0) return;
    if (leanings_.empty()) {
      leanings_ = leanings(rule_.holders, rule_.layout.output().window, *wave.problem().rules);
    }
    tilt(candidates, [&](Tile tile) { return push * leanings_[tile] / full_leaning; });
  }

  std::optional<Lead> lead(const Wave& /*wave*/, Cell /*next*/, Random& random) override {
    if (placing_ == Placing::none || sure_ >= rule_.min) return std::nullopt;
    if (placing_ == Placing::at_random) return rule_.holders.lead_to(open_.settled().draw(random));
    while (holds_[first_open_] != Holds::maybe) ++first_open_;
    return rule_.holders.lead_to(first_open_);
  }

 private:
  [[nodiscard]] std::int64_t open() const { return static_cast<std::int64_t>(open_.size()); }
  [[nodiscard]] std::int64_t all() const { return static_cast<std::int64_t>(holds_.size()); }
  [[nodiscard]] std::int64_t never() const { return all() - sure_ - open(); }

  void set_paces(std::span<const std::uint32_t> weights) {
    const Log odds = rule_.holders.odds(weights);
    // Aiming a little inside the range leaves room for what the last cells force.
    const auto margin = [&](std::int64_t bound) {
      const std::int64_t spare = std::min(bound, all() - bound);
      return spare <= 0 ? 0 : std::min((rule_.max - rule_.min) / 4, root_of(spare));
    };
    more_ = Pace(rule_.min + margin(rule_.min), all(), odds);
    fewer_ = Pace(all() - rule_.max + margin(rule_.max), all(), -odds);
  }

  void heed_the_others(const Wave& wave) {
    const Output& output = rule_.layout.output();
    const Quotas& quotas = Quotas::of(wave, output);
    possible_ = !quotas.clash();
    if (rule_.min == rule_.max && rule_.min % 2 == 1) {
      for (const Maker* maker : makers_of(wave.problem())) {
        possible_ = possible_ && !come_in_pairs(rule_.values, output, *maker);
      }
    }
    if (quotas.is_small_piece(rule_.values)) unchecked_ = rule_.max * 7 / 8;

    // Placing in order packs closest, but shows in the map.
    const bool crowded = quotas.is_crowded(rule_.values);
    if (wave.starts() % 3 == 2 && (crowded || rule_.min <= all() / 32))
      placing_ = Placing::at_random;
    if (wave.starts() % 3 == 0 && crowded) placing_ = Placing::in_order;
  }

  void set(Position at, Holds now) {
    sure_ += (now == Holds::surely ? 1 : 0) - (holds_[at] == Holds::surely ? 1 : 0);
    if ((now == Holds::maybe) != (holds_[at] == Holds::maybe))
      open_.toggle(at, now == Holds::maybe);
    if (now == Holds::maybe) first_open_ = std::min(first_open_, at);
    holds_[at] = now;
  }

  void hear(Wave& wave, std::span<const Cell> changed) {
    const std::int64_t was_sure = sure_;
    const std::int64_t was_never = never();
    const std::int64_t was_open = open();
    std::int64_t gained = 0;
    std::int64_t lost = 0;
    rule_.layout.for_each_position(changed, [&](Position at) {
      const Holds now = rule_.holders.read(wave, at);
      if (now == holds_[at]) return;
      if (holds_[at] == Holds::maybe) ++(now == Holds::surely ? gained : lost);
      set(at, now);
    });
    more_.record(was_sure, was_open, gained + lost, gained);
    fewer_.record(was_never, was_open, gained + lost, lost);
    wave.add_work(changed.size() / visits_per_work);
  }

  /// A position that is decided as `guilty` but need not be. One at the edge of its patch is the
  /// likeliest to be able to change.
  Cell blame(Holds guilty, Random& random) const {
    if (loose_.empty()) return 0;
    const auto size = static_cast<std::uint32_t>(loose_.size());
    std::uint32_t index = random.below(size);
    Position found = loose_[index];
    // How long it looks for an edge varies, so that any position may be picked.
    std::uint32_t patience = 1U << random.below(12);
    for (std::uint32_t step = 0; step < size && patience > 0; ++step, index = (index + 1) % size) {
      if (holds_[loose_[index]] != guilty) continue;
      found = loose_[index];
      --patience;
      for_each_neighbour(rule_.layout.stencils(), found, [&](Position beside, auto) {
        if (holds_[beside] != guilty) patience = 0;
      });
    }
    return rule_.layout.cell(found);
  }

  const CountRule& rule_;
  bool possible_ = true;
  Placing placing_ = Placing::none;
  std::int64_t unchecked_ = 0;  ///< up to this many, nothing pushes for fewer
  std::vector<Log> leanings_;   ///< made for the first push
  std::vector<Holds> holds_;
  LazyIndexSet open_;
  Position first_open_ = 0;  ///< or one before it
  std::int64_t sure_ = 0;
  std::vector<Position> loose_;  ///< those that were open at the start
  Pace more_;
  Pace fewer_;
};

}  // namespace

ConstraintMaker count(SharedOutput output, Bitset values, std::size_t min, std::size_t max) {
  const Holders holders(*output, values);
  const auto least = static_cast<std::int64_t>(std::min(min, output->positions() + 1));
  const auto most = static_cast<std::int64_t>(std::min(max, output->positions()));
  return maker_of<Counter>(
      CountRule{Layout(std::move(output)), holders, std::move(values), least, most});
}

}  // namespace tilewright::constraints
