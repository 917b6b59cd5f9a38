// Each member that lies in no square of members is a fault. It is taken away, or its square filled.
#include "constraints/mending/menders.hpp"
#include "constraints/mending/squares.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

class WidthMender final : public VisitingMender {
 public:
  WidthMender(const ValueSet& members, int width, Tiles tiles)
      : members_(members), width_(width), tiles_(tiles), spots_(output_.positions()) {}

  [[nodiscard]] int weight() const override { return width_weight; }

  void hear(std::span<const Cell> changed) override {
    output_.for_each_position(changed, [&](Position at) {
      const bool is_member = members_.holds(tiles_, at);
      if (is_member == std::exchange(spots_[at].is_member, is_member)) return;
      const int change = is_member ? 1 : -1;
      balance_.count(change);
      review(at);
      in_square(at, -1, [&](Position corner) {
        const bool was_full = spots_[corner].filled == width_ * width_;
        spots_[corner].filled += change;
        if (!was_full && spots_[corner].filled < width_ * width_) return;
        in_square(corner, 1, [&](Position covered) {
          spots_[covered].covers += change;
          review(covered);
        });
      });
    });
  }

  std::uint64_t faults() override { return narrow_.size(); }

  void mend(Editor& editor) override {
    const Position at = draw_from(narrow_.members(), editor.random());
    std::vector<Wish> filling;
    std::uint64_t price_of_filling = UINT64_MAX;
    std::uint64_t price_of_erasing = editor.price(members_.lead_away(at));
    if (const std::optional<Position> corner = cheap_square(editor, members_, at, width_)) {
      price_of_filling = fill_square(editor, members_, *corner, width_, filling);
      in_square(*corner, 1, [&](Position other) {
        if (other != at && narrow_.contains(other))
          price_of_erasing += editor.price(members_.lead_away(other));
      });
    }
    filled_ = price_of_filling <= balance_.worth_adding(price_of_erasing, editor.random());
    filled_ ? editor.edit(filling) : editor.edit(members_.lead_away(at));
  }

  void judged(bool helped) override { balance_.learn(filled_, helped); }

 private:
  struct Spot {
    bool is_member = false;
    std::int16_t filled = 0;  ///< members in the square that begins here
    std::int16_t covers = 0;  ///< full squares that hold it
  };

  void in_square(Position from, int toward, const auto& visit) {
    checkpoint(width_ * width_);
    visits_ += width_ * width_;
    for_each_in_square(output_, from, width_, toward, visit);
  }

  void review(Position at) { narrow_.set(at, spots_[at].is_member && spots_[at].covers == 0); }

  const ValueSet& members_;
  const Output& output_ = members_.output();
  int width_;
  Tiles tiles_;
  std::vector<Spot> spots_;
  IndexSet narrow_;
  Balance balance_;
  bool filled_ = false;  ///< in the last edit
};

}  // namespace

std::unique_ptr<Mender> width_mender(const ValueSet& members, int width, Tiles tiles) {
  return std::make_unique<WidthMender>(members, width, tiles);
}

}  // namespace tilewright::constraints
