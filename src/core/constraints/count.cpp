// Counting alone would spend the whole allowance on the first cells, or leave it all to the last.
// So choices are steered too, at the rate that ends within the range.
#include <array>

#include "constraints/mending/menders.hpp"
#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"
#include "constraints/soft/weights.hpp"
#include "content/steering.hpp"

namespace tilewright::constraints {
namespace {

/// Aiming inside the range leaves room for what the last cells force. The margin at each end is at
/// most this share of the range, so that the middle of it stays free of any push.
constexpr Fraction widest_margin{1, 4};
/// A small network must grow solid, so nothing holds it back until it has this share of its limit.
constexpr Fraction unchecked_share{7, 8};
/// Values that must take no more than this share of the map can be placed first without clashing.
constexpr Fraction rare_share{1, 32};
/// A search for the edge of a patch tries from 1 position up to 2 to the power of this.
constexpr std::uint32_t most_blame_doublings = 11;

struct CompiledCount {
  ValueSet set;
  std::int64_t min;
  std::int64_t max;

  [[nodiscard]] CountBound count_bound() const {
    return {set.values(), static_cast<std::size_t>(min), static_cast<std::size_t>(max)};
  }
  [[nodiscard]] auto mender(Tiles tiles) const { return count_mender(set, min, max, tiles); }
};

/// Whether a symmetry gives each position that holds the values a twin that does too.
bool come_in_pairs(const Bitset& values, const Output& output, const Mirror& mirror) {
  bool paired = true;
  for (Position at = 0; paired && at < output.positions(); ++at) {
    const Position twin = mirror.partners[at];
    paired =
        !output.present(at) || (twin != at && twin < output.positions() && output.present(twin));
  }
  for_each_member(values, [&](std::size_t value) {
    paired = paired && (mirror.images[value] < 0 || has(values, mirror.images[value]));
  });
  return paired;
}

/// Pushes choices toward one outcome, just hard enough that it happens so many times. The push is
/// what the weights say is needed, plus a debt that sums how far the real count fell short.
class RateController {
 public:
  /// `odds` are the outcome's by the weights alone.
  RateController(std::int64_t goal, std::int64_t positions, Log odds) : goal_(goal), odds_(odds) {
    // Chance alone strays by the square root, and answering that would make the map too regular.
    // So a debt of that size only doubles the odds a few times.
    constexpr std::int64_t doublings_per_spread = 4;
    const std::int64_t spread =
        root_of(std::max<std::int64_t>(std::min(goal, positions - goal), 0));
    debt_per_log_ = one_position / doubling * (1 + spread / doublings_per_spread);
  }

  /// Hears that `decided` of `open` positions were decided, and that this took the outcome's count
  /// from `before` up by `gained`. The rules and other constraints make the odds a mere guess.
  void record(std::int64_t before, std::int64_t open, std::int64_t decided, std::int64_t gained) {
    if (before >= goal_ || decided == 0) return;
    const std::int64_t due = std::min(goal_ - before, open) * one_position / open * decided;
    const std::int64_t behind = due - gained * one_position;
    if (behind < 0 && pressure(before, open) < least_pressure) return;
    debt_ = std::min(debt_ + behind, most_from_debt * debt_per_log_);
  }

  [[nodiscard]] Log push(std::int64_t count, std::int64_t open) const {
    return count >= goal_ ? 0 : std::max<Log>(pressure(count, open), 0);
  }

 private:
  /// Debt is in fixed point, fine enough for one position in the largest map.
  static constexpr std::int64_t one_position = std::int64_t{1} << 30;
  /// What debt may add to a push. A network's need to stay whole must count for more.
  static constexpr Log most_from_debt = 16 * doubling;
  /// Being ahead counts only down to this, since a lead without end would hide a later shortage.
  static constexpr Log least_pressure = -2 * doubling;

  [[nodiscard]] Log pressure(std::int64_t count, std::int64_t open) const {
    const std::int64_t missing = std::min(goal_ - count, open);
    return log_of(missing) - log_of(open - missing) - odds_ + debt_ / debt_per_log_;
  }

  std::int64_t goal_;
  Log odds_;
  std::int64_t debt_per_log_;
  std::int64_t debt_ = 0;
};

/// What is placed before all else, where steering alone has failed.
enum class Placing : std::uint8_t { none, at_random, in_order };

class CountPropagator final : public Propagator<Rank::count> {
 public:
  CountPropagator(const CompiledCount& compiled, const Wave& wave)
      : compiled_(compiled),
        holds_(output_.positions()),
        odds_(odds_of(compiled.set.values(), output_, *wave.problem().rules)) {
    for (Position at = 0; at < holds_.size(); ++at) {
      checkpoint_at_turn(at);
      if (output_.present(at)) note(at, compiled.set.holds(wave, at));
      if (holds_[at] == Holds::maybe) loose_.push_back(at);
    }
    heed_the_others(wave);
  }

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    hear(wave, changed);
    if (!possible_) return 0;
    if (sure_ > compiled_.max) return blame(Holds::surely, random);
    if (sure_ + open() < compiled_.min) return blame(Holds::never, random);
    if (open_.empty()) return std::nullopt;
    if (sure_ == compiled_.max) {
      for (const Position at : open_.settled().members()) compiled_.set.forbid(wave, at);
    } else if (sure_ + open() == compiled_.min) {
      for (const Position at : open_.settled().members()) compiled_.set.require(wave, at);
    }
    return std::nullopt;
  }

  void weigh(const Wave& wave, Cell /*cell*/, std::span<Candidate> candidates) override {
    if (open_.empty()) return;
    const Log push =
        more_.push(sure_, open()) - (sure_ < unchecked_ ? 0 : fewer_.push(never(), open()));
    if (push == 0) return;
    if (contributions_.empty()) {
      contributions_ = contributions(compiled_.set, *wave.problem().rules);
    }
    scale_weights(candidates,
                  [&](Tile tile) { return push * contributions_[tile] / full_contribution; });
  }

  std::optional<Lead> lead(const Wave& /*wave*/, Cell /*next*/, Random& random) override {
    if (placing_ == Placing::none || sure_ >= compiled_.min) return std::nullopt;
    if (placing_ == Placing::at_random)
      return compiled_.set.lead_to(draw_from(open_.settled().members(), random));
    while (holds_[first_open_] != Holds::maybe) ++first_open_;
    return compiled_.set.lead_to(first_open_);
  }

 private:
  [[nodiscard]] std::int64_t open() const { return static_cast<std::int64_t>(open_.size()); }
  [[nodiscard]] std::int64_t all() const { return static_cast<std::int64_t>(holds_.size()); }
  [[nodiscard]] std::int64_t never() const { return all() - sure_ - open(); }

  /// How far inside a bound of the range to aim.
  [[nodiscard]] std::int64_t margin(std::int64_t bound) const {
    const std::int64_t spare = std::min(bound, all() - bound);
    if (spare <= 0) return 0;
    return std::min(widest_margin.of(compiled_.max - compiled_.min), root_of(spare));
  }

  void heed_the_others(const Wave& wave) {
    const Bitset& values = compiled_.set.values();
    const CountBounds& bounds = CountBounds::of(wave, output_);
    possible_ = !bounds.clash();
    if (compiled_.min == compiled_.max && compiled_.min % 2 == 1) {
      for (const Maker* maker : makers_of(wave.problem())) {
        if (maker->mirror != nullptr && come_in_pairs(values, output_, *maker->mirror))
          possible_ = false;
      }
    }
    if (bounds.is_small_network(values)) unchecked_ = unchecked_share.of(compiled_.max);

    // Starts take turns at these. Each packs closer than the last, and shows more in the map.
    constexpr std::array rota{Placing::none, Placing::at_random, Placing::in_order};
    const Placing turn = rota[(wave.starts() - 1) % rota.size()];
    const bool is_rare = compiled_.min <= rare_share.of(all());
    if (bounds.is_crowded(values) || (turn == Placing::at_random && is_rare)) placing_ = turn;
  }

  void note(Position at, Holds now) {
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
    output_.for_each_position(changed, [&](Position at) {
      const Holds now = compiled_.set.holds(wave, at);
      if (now == holds_[at]) return;
      if (holds_[at] == Holds::maybe) ++(now == Holds::surely ? gained : lost);
      note(at, now);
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
    std::uint32_t patience = 1U << random.below(most_blame_doublings + 1);
    for (std::uint32_t step = 0; step < size && patience > 0; ++step, index = (index + 1) % size) {
      if (holds_[loose_[index]] != guilty) continue;
      found = loose_[index];
      --patience;
      for_each_neighbour(output_.stencils(), found, [&](Position beside, auto) {
        if (holds_[beside] != guilty) patience = 0;
      });
    }
    return output_.cell(found);
  }

  const CompiledCount& compiled_;
  const Output& output_ = compiled_.set.output();
  bool possible_ = true;
  Placing placing_ = Placing::none;
  std::int64_t unchecked_ = 0;      ///< up to this many, nothing pushes for fewer
  std::vector<Log> contributions_;  ///< made for the first push
  std::vector<Holds> holds_;
  LazyIndexSet open_;
  Position first_open_ = 0;  ///< or one before it
  std::int64_t sure_ = 0;
  std::vector<Position> loose_;  ///< those that were open at the start
  Log odds_;
  RateController more_{compiled_.min + margin(compiled_.min), all(), odds_};
  RateController fewer_{all() - compiled_.max + margin(compiled_.max), all(), -odds_};
};

}  // namespace

static Makers makers_for(const Count& constraint, const Resolver& resolver) {
  const std::uint64_t positions = resolver.output->positions();
  Makers makers;
  const auto add = [&](Bitset values, std::uint64_t min, std::uint64_t max) {
    makers.push_back(maker_of<CountPropagator>(
        CompiledCount{{resolver.output, std::move(values)},
                      static_cast<std::int64_t>(std::min(min, positions + 1)),
                      static_cast<std::int64_t>(std::min(max, positions))}));
    makers.back().use = ConstraintMaker::Use::steers_drafts;
  };
  // A number counts a module once, and a share counts each of its cells.
  if (constraint.min > 0U || constraint.max) {
    add(resolver.select_once(constraint.tiles), constraint.min.value_or(0),
        constraint.max.value_or(positions));
  }
  const std::uint64_t present = positions - std::ranges::count(resolver.output->absent, true);
  const std::uint64_t least = billionths(constraint.min_share.value_or(0));
  const std::uint64_t most = billionths(constraint.max_share.value_or(1));
  if (least > 0 || most < billion) {
    add(resolver.select(constraint.tiles), (least * present + billion - 1) / billion,
        most * present / billion);
  }
  return makers;
}
template Makers compile(const Count&, const Resolver&);

}  // namespace tilewright::constraints
