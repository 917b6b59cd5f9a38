// Squares of positions, on a grid of squares.
#pragma once

#include "constraints/shared/output.hpp"
#include "solver/editor.hpp"

namespace tilewright::constraints {

/// Calls `visit(position)` for those of a square that are on the map. With `toward` 1 the square
/// has its first corner at `from`, and with -1 its last.
void for_each_in_square(const Output& output, Position from, int width, int toward,
                        const auto& visit) {
  const Lattice& lattice = *output.topology.lattice();
  const Point corner = lattice.shape.point(from);
  for (int dy = 0; dy < width; ++dy) {
    for (int dx = 0; dx < width; ++dx) {
      Point at = corner;
      at[0] += toward * dx;
      at[1] += toward * dy;
      if (const auto there = lattice.locate(at))
        visit(static_cast<Position>(lattice.shape.index(*there)));
    }
  }
}

/// The price of making members of a whole square. `wishes` gets what that takes.
inline std::uint64_t fill_square(const Editor& editor, const ValueSet& members, Position corner,
                                 int width, std::vector<Wish>& wishes) {
  std::uint64_t price = 0;
  int missing = width * width;
  for_each_in_square(members.output(), corner, width, 1, [&](Position at) {
    if (!members.output().present(at)) return;
    --missing;
    price += editor.price(wishes.emplace_back(members.lead_to(at)));
  });
  return missing > 0 ? unaffordable : price;
}

/// The first corner of a square that holds the position and is cheap to fill, if any can be.
inline std::optional<Position> cheap_square(Editor& editor, const ValueSet& members, Position at,
                                            int width) {
  constexpr std::size_t most_tried = 16;
  std::vector<Position> corners;
  for_each_in_square(members.output(), at, width, -1,
                     [&](Position one) { corners.push_back(one); });
  std::optional<Position> best;
  std::uint64_t least = unaffordable;
  std::vector<Wish> wishes;
  for (std::size_t turn = 0; turn < std::min(corners.size(), most_tried); ++turn) {
    std::swap(corners[turn], corners[turn + editor.random().below(corners.size() - turn)]);
    wishes.clear();
    const std::uint64_t price = fill_square(editor, members, corners[turn], width, wishes);
    editor.add_work(wishes.size() / visits_per_work);
    if (price >= least) continue;
    least = price;
    best = corners[turn];
  }
  return best;
}

}  // namespace tilewright::constraints
