// Each position too many or too few is a fault. One at random is changed.
#include "constraints/mending/menders.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

/// The most positions that are drawn for one edit.
constexpr int most_draws = 64;

constexpr std::int64_t cells_per_rare_thing = 64;

class CountMender final : public VisitingMender {
 public:
  CountMender(const ValueSet& set, std::int64_t min, std::int64_t max, Tiles tiles)
      : set_(set), min_(min), max_(max), tiles_(tiles) {}

  [[nodiscard]] int weight() const override { return count_weight; }

  /// In the tiled model it is cheap to draw again, and things such as the ends of roads must move.
  [[nodiscard]] std::optional<Lead> thing() const override {
    const bool is_rare = max_ <= std::ssize(tiles_) / cells_per_rare_thing && output_.window > 1;
    return is_rare ? std::optional(set_.lead_to(0)) : std::nullopt;
  }

  void hear(std::span<const Cell> changed) override {
    output_.for_each_position(changed,
                              [&](Position at) { members_.set(at, set_.holds(tiles_, at)); });
    visits_ += changed.size();
  }

  std::uint64_t faults() override {
    return std::max<std::int64_t>({min_ - count(), count() - max_, 0});
  }

  void mend(Editor& editor) override {
    // The edge of a patch is the likeliest to give way, but rare things should not huddle.
    const bool missed = std::exchange(last_count_, count()) == count();
    const bool adds = count() < min_;
    Random& random = editor.random();
    std::optional<Wish> best;
    for (int draws = 0, found = 0; draws < most_draws && found < 2; ++draws, ++visits_) {
      const bool at_edge =
          missed && draws < most_draws / 2 && !members_.empty() && random.below(4) != 0;
      const std::optional<Position> at = draw(adds, at_edge, random);
      if (!at || !output_.present(*at) || members_.contains(*at) == adds) continue;
      const Wish wish = adds ? set_.lead_to(*at) : set_.lead_away(*at);
      if (!editor.may_hold(wish)) continue;
      ++found;
      if (!best || editor.price(wish) < editor.price(*best)) best = wish;
    }
    if (best) editor.edit(*best);
  }

 private:
  [[nodiscard]] std::int64_t count() const { return static_cast<std::int64_t>(members_.size()); }

  std::optional<Position> draw(bool adds, bool at_edge, Random& random) const {
    if (adds && !at_edge) return random.below(output_.positions());
    const Position member = draw_from(members_.members(), random);
    if (!at_edge) return member;
    std::optional<Position> outside;
    std::uint32_t found = 0;
    for_each_neighbour(output_.stencils(), member, [&](Position to, auto) {
      if (!members_.contains(to) && random.below(++found) == 0) outside = adds ? to : member;
    });
    return outside;
  }

  const ValueSet& set_;
  const Output& output_ = set_.output();
  std::int64_t min_;
  std::int64_t max_;
  Tiles tiles_;
  IndexSet members_;
  std::int64_t last_count_ = -1;
};

}  // namespace

std::unique_ptr<Mender> count_mender(const ValueSet& set, std::int64_t min, std::int64_t max,
                                     Tiles tiles) {
  return std::make_unique<CountMender>(set, min, max, tiles);
}

}  // namespace tilewright::constraints
