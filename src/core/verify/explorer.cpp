#include "verify/explorer.hpp"

namespace tilewright::verify {
namespace {

/// The side of a tile, as it is listed, that lies at `side` in the orientation of that number.
int listed_side(const CellShape& cell, int number, int side) {
  for (int listed = 0; cell.is_square() && number >= 2 * cell.corners; ++listed) {
    if (side_of_laid_cube(listed, number) == side) return listed;
  }
  if (side >= cell.corners) return side;
  if (number >= cell.corners) side = (cell.pointed ? cell.corners - 1 : cell.corners) - side;
  return (side + number) % cell.corners;
}

}  // namespace

Openings::Openings(const Ways& ways, const CheckedConstraint& constraint)
    : members_(constraint.members(ways.tiles)), sides_(constraint.lexicon.cell().count()) {
  if (ways.through.empty() && ways.closed.empty()) return;
  shut_.assign(members_.size() * sides_, !ways.through.empty());
  keep_to_labels(ways, constraint);
  for (std::size_t index = 0; index < ways.closed.size(); ++index) {
    close(ways.closed[index], constraint.lexicon,
          fmt::format("{}.closed[{}].sides", constraint.entry.place, index));
  }
}

void Openings::keep_to_labels(const Ways& ways, const CheckedConstraint& constraint) {
  const std::vector<CheckedVariant>& variants = constraint.lexicon.variants();
  for (const std::string& label : ways.through) {
    bool known = false;
    for (Value value = 0; value < variants.size(); ++value) {
      for (std::size_t side = 0; side < sides_; ++side) {
        if (std::ranges::count(variants[value].sockets[side], label) == 0) continue;
        known = true;
        shut_[value * sides_ + side] = false;
        if (ways.tiles.words.empty()) admit(value);
      }
    }
    if (!known) fail(constraint.entry.place, "no socket has the label '{}'", label);
  }
}

void Openings::close(const ClosedSides& closed, const Lexicon& lexicon, const std::string& place) {
  const CellShape& cell = lexicon.cell();
  for (const std::string& name : closed.sides) {
    if (std::ranges::count(cell.sides, name) > 0) continue;
    fail(place, "there is no side '{}'; the sides are {}", name, fmt::join(cell.sides, ", "));
  }
  for (const Value value : lexicon.select(closed.tiles)) {
    const CheckedVariant& variant = lexicon.variants()[value];
    for (int side = 0; side < cell.count(); ++side) {
      const std::string& name = cell.sides[listed_side(cell, variant.number, side)];
      if (variant.is_joined(side) || std::ranges::count(closed.sides, name) == 0) continue;
      shut_[value * sides_ + side] = true;
    }
  }
}

}  // namespace tilewright::verify
