#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "content/cell_shape.hpp"
#include "content/grid_lines.hpp"
#include "verify/steering_checks.hpp"

namespace tilewright::verify {
namespace {

/// Where a tile has no mirrored variant, any of its variants with mirrored sockets will do.
class Reflection {
 public:
  Reflection(const MirrorSymmetry& rule, const Charge& charge)
      : pieces_(charge.catalogue.pieces()),
        cell_(charge.catalogue.cell()),
        axis_(static_cast<int>(rule.axis)),
        learnt_(!charge.content.samples.empty()) {
    for (const auto& [left, right] : rule.swaps) {
      swaps_.emplace_back(charge.members(left), charge.members(right));
    }
  }

  [[nodiscard]] bool allows(Value a, Value b) const {
    if (is_swapped(a) || is_swapped(b)) {
      return std::ranges::any_of(swaps_, [&](const auto& swap) {
        return (swap.first[a] && swap.second[b]) || (swap.first[b] && swap.second[a]);
      });
    }
    if (learnt_) return a == b;
    if (const std::optional<Value> image = mirrored_variant(a); image && !is_swapped(*image)) {
      return b == *image;
    }
    return pieces_[a].entry == pieces_[b].entry && sockets_mirror(a, b);
  }

 private:
  [[nodiscard]] bool is_swapped(Value value) const {
    return std::ranges::any_of(
        swaps_, [&](const auto& swap) { return swap.first[value] || swap.second[value]; });
  }

  /// A triangle that points down is half turned already.
  [[nodiscard]] int turns() const {
    return axis_ == 1 && cell_.corners != 3 ? cell_.corners / 2 : 0;
  }

  [[nodiscard]] std::optional<Value> mirrored_variant(Value value) const {
    if (axis_ >= 2) return std::nullopt;
    std::optional<Value> image = value;
    for (int turn = 0; turn < turns() && image; ++turn) image = pieces_[*image].turned;
    return image ? pieces_[*image].mirrored : std::nullopt;
  }

  [[nodiscard]] bool sockets_mirror(Value a, Value b) const {
    const auto& from = pieces_[a].sockets;
    const auto& to = pieces_[b].sockets;
    for (int side = 0; side < std::ssize(from); ++side) {
      bool same = false;
      if (axis_ >= 2) {
        const bool across = side == cell_.cap(axis_, false) || side == cell_.cap(axis_, true);
        same = from[side] == to[across ? cell_.facing(side) : side];
      } else if (side >= cell_.corners) {
        same = std::ranges::is_permutation(from[side], to[side]);
      } else {
        const int image = floor_mod(turns() - side - (cell_.pointed ? 1 : 0), cell_.corners);
        same = Socket(from[side].rbegin(), from[side].rend()) == to[image];
      }
      if (!same) return false;
    }
    return true;
  }

  const std::vector<Piece>& pieces_;
  const CellShape& cell_;
  int axis_;
  bool learnt_;
  std::vector<std::pair<Members, Members>> swaps_;
};

}  // namespace

Check check_of(const MirrorSymmetry& rule, const Charge& charge) {
  return [&rule, charge, reflection = Reflection(rule, charge)](Trial& trial) {
    const std::vector<std::uint32_t> partners =
        mirror_cells(charge.grid, trial.shape(), static_cast<int>(rule.axis), charge.entry.place);
    for (std::size_t cell = 0; cell < partners.size(); ++cell) {
      checkpoint_at_turn(cell);
      const std::size_t partner = partners[cell];
      if (partner == no_mirror_cell || partner < cell || !trial.present(cell) ||
          !trial.present(partner))
        continue;
      if (reflection.allows(trial.value(cell), trial.value(partner))) continue;
      charge.report(trial, [&] {
        return fmt::format("{} is not the image of {}", trial.describe(partner),
                           trial.describe(cell));
      });
    }
  };
}

}  // namespace tilewright::verify
