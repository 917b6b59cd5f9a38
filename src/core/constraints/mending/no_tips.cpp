// Where the rules have no junctions, two regions join only tip to tip, and tips seldom meet. But a
// draft without any is made of loops, and two loops can be joined wherever they run side by side.
#include <map>

#include "constraints/mending/menders.hpp"
#include "constraints/propagator.hpp"

namespace tilewright::constraints {
namespace {

class NoTips final : public Propagator<Rank::local> {
 public:
  explicit NoTips(const Network& network) : network_(network) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (std::size_t turn = 0; const Cell cell : changed) {
      checkpoint_at_turn(turn++);
      if (wave.problem().topology.absent(cell)) continue;
      const auto [entry, is_new] = tipless_.try_emplace(wave.stencils().first[cell]);
      if (is_new) entry->second = tipless_tiles(positions_of(wave, cell));
      wave.keep(cell, entry->second);
    }
    wave.add_work(changed.size() / visits_per_work);
    return std::nullopt;
  }

 private:
  /// For each offset in the cell's pattern.
  [[nodiscard]] std::vector<Position> positions_of(const Wave& wave, Cell cell) const {
    if (output_.window == 1) return {cell};
    const Point corner = wave.problem().topology.lattice()->shape.point(cell);
    std::vector<Position> positions;
    for_each_point(output_.window_shape, [&](const Point& offset) {
      const std::optional<Point> at = output_.topology.lattice()->locate(shifted(corner, offset));
      positions.push_back(static_cast<Position>(output_.shape.index(at.value_or(corner))));
    });
    return positions;
  }

  /// A side that leads out of the pattern may be a link.
  [[nodiscard]] Bitset tipless_tiles(std::span<const Position> positions) const {
    const auto is_tip = [&](Tile tile, std::size_t offset) {
      const Sides sides = network_.sides_of(tile, offset);
      int links = 0;
      for_each_neighbour(output_.stencils(), positions[offset], [&](Position to, auto relation) {
        const std::size_t there = std::ranges::find(positions, to) - positions.begin();
        const Sides back = there < positions.size() ? network_.sides_of(tile, there) : ~Sides{0};
        links += network_.joins(sides, relation, back) ? 1 : 0;
      });
      return sides != 0 && links < 2;
    };
    return Bitset::where(output_.tiles(), [&](std::size_t tile) {
      checkpoint(usual_links * positions.size());
      std::size_t offset = 0;
      while (offset < positions.size() && !is_tip(tile, offset)) ++offset;
      return offset == positions.size();
    });
  }

  const Network& network_;
  const Output& output_ = network_.output();
  std::map<std::uint32_t, Bitset> tipless_;  ///< by stencil, which tells the edges of the map apart
};

}  // namespace

std::unique_ptr<Constraint> no_tips(const Network& network) {
  return std::make_unique<NoTips>(network);
}

}  // namespace tilewright::constraints
