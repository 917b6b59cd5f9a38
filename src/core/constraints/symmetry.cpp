// Each position keeps only the images of what its partner may hold.
#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledSymmetry {
  std::shared_ptr<const Output> output;
  Mirror mirror;                           ///< an image is negative unless it leads back
  std::vector<std::vector<Bitset>> tiles;  ///< that hold a value, by offset and value
};

class SymmetryPropagator final : public Propagator<Rank::local> {
 public:
  SymmetryPropagator(const CompiledSymmetry& compiled, const Wave& wave)
      : compiled_(compiled),
        output_(*compiled.output),
        near_(wave.stencils()),
        rest_(output_.tiles()),
        tiles_(output_.tiles()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    output_.for_each_position(changed, [&](Position at) {
      const Position partner = compiled_.mirror.partners[at];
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
    output_.for_each_position(window, [&](Position at) {
      const Position partner = compiled_.mirror.partners[at];
      if (partner < output_.positions()) partners.push_back(output_.cell(partner));
    });
    const std::span<const Cell> added = near_.around(partners, pattern_side() - 1);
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
      const Value image = compiled_.mirror.images[value];
      rest_ -= compiled_.tiles[source.offset][value];
      if (image >= 0 && (from != to || image == value))
        tiles_ |= compiled_.tiles[target.offset][image];
    }
    wave.keep(target.cell, tiles_);
  }

  const CompiledSymmetry& compiled_;
  const Output& output_;
  Vicinity near_;
  Bitset rest_;
  Bitset tiles_;
};

}  // namespace

static Makers makers_for(const MirrorSymmetry& constraint, const Resolver& resolver) {
  Mirror mirror = resolver.mirror(constraint);
  const std::vector<Value> given = mirror.images;
  for (Value value = 0; value < std::ssize(given); ++value) {
    if (given[value] >= 0 && given[given[value]] != value) mirror.images[value] = -1;
  }
  const Output& output = *resolver.output;
  std::vector tiles(output.window, std::vector(output.values, Bitset(output.tiles())));
  for (std::size_t tile = 0; tile < output.tiles(); ++tile) {
    for (std::size_t offset = 0; offset < output.window; ++offset) {
      tiles[offset][output.value(tile, offset)].insert(tile);
    }
  }
  return {maker_of<SymmetryPropagator>(
      CompiledSymmetry{resolver.output, std::move(mirror), std::move(tiles)})};
}
template Makers compile(const MirrorSymmetry&, const Resolver&);

}  // namespace tilewright::constraints
