// Each position keeps only the images of what its partner may hold.
#include <utility>
#include <vector>

#include "constraints/ball.hpp"
#include "constraints/constraints.hpp"
#include "constraints/layout.hpp"
#include "constraints/maker.hpp"

namespace tilewright::constraints {
namespace {

struct SymmetryRule {
  Layout layout;
  std::vector<Position> partners;
  std::vector<Value> image;                  ///< negative unless it leads back
  std::vector<std::vector<Bitset>> holders;  ///< by offset and value
};

class Mirror final : public Ranked<Rank::local> {
 public:
  Mirror(const SymmetryRule& rule, const Wave& wave)
      : rule_(rule),
        output_(rule.layout.output()),
        ball_(wave.stencils()),
        rest_(output_.tiles()),
        tiles_(output_.tiles()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    rule_.layout.for_each_position(changed, [&](Position at) {
      const Position partner = rule_.partners[at];
      if (partner >= output_.positions() || !output_.present(partner)) return;
      reflect(wave, at, partner);
      reflect(wave, partner, at);
    });
    wave.add_work(changed.size());
    return std::nullopt;
  }

  /// A pattern's mirror image starts at its other end, so the partners' neighbours come too.
  void widen(std::vector<Cell>& window) override {
    std::vector<Cell> partners;
    rule_.layout.for_each_position(window, [&](Position at) {
      const Position partner = rule_.partners[at];
      if (partner < output_.positions()) partners.push_back(rule_.layout.cell(partner));
    });
    const std::span<const Cell> added = ball_.round(partners, pattern_side() - 1);
    window.insert(window.end(), added.begin(), added.end());
  }

 private:
  [[nodiscard]] int pattern_side() const {
    const Lattice* lattice = output_.topology.lattice();
    if (lattice == nullptr) return 1;
    for (int side = 1;; ++side) {
      std::size_t volume = 1;
      for (int axis = 0; axis < lattice->shape.dims; ++axis) volume *= side;
      if (volume >= output_.window) return side;
    }
  }

  void reflect(Wave& wave, Position from, Position to) {
    const Output::Site source = output_.site(from);
    const Output::Site target = output_.site(to);
    tiles_.clear();
    rest_.clear();
    rest_ |= wave.domain(source.cell);
    while (!none(rest_)) {
      const Value value = output_.value(first(rest_), source.offset);
      const Value image = rule_.image[value];
      rest_ -= rule_.holders[source.offset][value];
      if (image >= 0 && (from != to || image == value))
        tiles_ |= rule_.holders[target.offset][image];
    }
    wave.keep(target.cell, tiles_);
  }

  const SymmetryRule& rule_;
  const Output& output_;
  Ball ball_;
  Bitset rest_;
  Bitset tiles_;
};

}  // namespace

ConstraintMaker symmetry(SharedOutput output, std::vector<Position> partners,
                         std::vector<Value> image) {
  std::vector<Value> mutual = image;
  for (std::size_t value = 0; value < image.size(); ++value) {
    if (image[value] >= 0 && std::cmp_not_equal(image[image[value]], value)) mutual[value] = -1;
  }
  std::vector holders(output->window, std::vector(output->values, Bitset(output->tiles())));
  for (std::size_t tile = 0; tile < output->tiles(); ++tile) {
    for (std::size_t offset = 0; offset < output->window; ++offset) {
      holders[offset][output->value(tile, offset)].insert(tile);
    }
  }
  return maker_of<Mirror>(SymmetryRule{Layout(std::move(output)), std::move(partners),
                                       std::move(mutual), std::move(holders)});
}

}  // namespace tilewright::constraints
