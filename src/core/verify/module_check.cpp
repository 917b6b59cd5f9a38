#include <optional>

#include "base/checkpoint.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {
namespace {

void check_part(const Catalogue& catalogue, std::size_t cell, Trial& trial) {
  const CellShape& shape = catalogue.cell();
  const Piece& piece = catalogue.pieces()[trial.value(cell)];
  for (int side = 0; side < shape.count(); ++side) {
    if (!piece.is_joined(side)) continue;
    // A part of a world may cut what the world does not.
    bool whole = trial.context().origin && side < shape.corners;
    trial.adjacency().for_each_contact(cell, [&](const Contact& contact) {
      if (contact.side != side) return;
      const Value found = trial.value(contact.cell);
      whole = found == trial.blank() ||
              found == catalogue.turned(*piece.joined[side], shape.facing(side), contact.back);
    });
    if (whole) continue;
    trial.violation([&] {
      return fmt::format("{} is cut off from the rest of its module at {}", trial.describe(cell),
                         shape.sides[side]);
    });
  }
}

}  // namespace

Check module_check(const Catalogue& catalogue) {
  return [&catalogue](Trial& trial) {
    for (std::size_t cell = 0; cell < trial.shape().cells(); ++cell) {
      checkpoint_at_turn(cell);
      const Value value = trial.value(cell);
      if (value == trial.blank() || catalogue.pieces()[value].joined.empty()) continue;
      check_part(catalogue, cell, trial);
    }
  };
}

}  // namespace tilewright::verify
