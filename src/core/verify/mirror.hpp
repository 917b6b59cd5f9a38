// What a mirror does to the cells of a result, and to their values.
#pragma once

#include <limits>

#include "base/fail.hpp"
#include "content/rotations.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {

/// Calls `visit(cell, image)` for each cell whose image lies in the result when the axis is
/// reversed.
template <typename Visit>
void for_each_mirrored_cell(const CheckedMap& result, int axis, const std::string& place,
                            Visit visit) {
  const Grid& grid = result.grid;
  const Shape& shape = result.shape;
  if (!grid.is_lattice() && axis < 2) fail(place, "a mesh or a graph has no mirror image");
  if (axis >= shape.dims)
    fail(place, "the {} output has no axis {}", shape.text(), axis_names[axis]);

  // In half cells, a cell and its image add up to what the two ends of the map do.
  const bool along_rows = grid.is_staggered() && axis != grid.stagger.axis && axis < 2;
  const auto halves = [&](const Point& at) {
    return 2 * at[axis] + (along_rows && grid.stagger.shifted(at) ? 1 : 0);
  };
  int sum = 2 * (shape.size[axis] - 1);
  if (grid.type != GridType::square && axis < 2) {
    int low = std::numeric_limits<int>::max();
    int high = 0;
    for_each_point(shape, [&](const Point& at) {
      if (!result.present(shape.index(at))) return;
      low = std::min(low, halves(at));
      high = std::max(high, halves(at));
    });
    // The mirror moves back until it takes each cell to one of the right kind: to the same row, to
    // a row that is shifted alike, or to a triangle that points the other way only if y is
    // reversed.
    const int phase = grid.type == GridType::triangle && axis == 1 ? 2 : 0;
    sum = low + high - floor_mod(low + high - phase, along_rows ? 2 : 4);
  }
  for_each_point(shape, [&](const Point& at) {
    Point image = at;
    image[axis] += sum / 2 - halves(at);
    if (grid.wrap[axis]) image[axis] = floor_mod(image[axis], shape.size[axis]);
    if (shape.contains(image)) visit(shape.index(at), shape.index(image));
  });
}

/// Where a tile has no mirrored variant, any of its variants with mirrored sockets will do.
class Reflection {
 public:
  Reflection(const MirrorSymmetry& rule, const CheckedConstraint& constraint)
      : variants_(constraint.lexicon.variants()),
        cell_(constraint.lexicon.cell()),
        axis_(static_cast<int>(rule.axis)),
        learnt_(!constraint.content.samples.empty()) {
    for (const auto& [left, right] : rule.swaps) {
      swaps_.emplace_back(constraint.members(left), constraint.members(right));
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
    return variants_[a].entry == variants_[b].entry && sockets_mirror(a, b);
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
    if (const CheckedVariant& variant = variants_[value];
        !variant.images.empty() && axis_ < (variant.tips ? 3 : 2)) {
      return variant.images[way_of_word(std::array{"m", "mzz", "myy"}[axis_]).value_or(0)];
    }
    if (axis_ >= 2) return std::nullopt;
    std::optional<Value> image = value;
    for (int turn = 0; turn < turns() && image; ++turn) image = variants_[*image].turned;
    return image ? variants_[*image].mirrored : std::nullopt;
  }

  [[nodiscard]] bool sockets_mirror(Value a, Value b) const {
    const auto& from = variants_[a].sockets;
    const auto& to = variants_[b].sockets;
    for (int side = 0; side < std::ssize(from); ++side) {
      bool same = false;
      if (axis_ >= 2) {
        const bool across = side == cell_.cap(axis_, false) || side == cell_.cap(axis_, true);
        Socket image = from[side];
        if (variants_[a].tips && side < cell_.corners) {
          std::ranges::reverse(image);
          std::ranges::rotate(image, image.begin() + std::ssize(image) / 2);
        }
        same = image == to[across ? cell_.facing(side) : side];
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

  const std::vector<CheckedVariant>& variants_;
  const CellShape& cell_;
  int axis_;
  bool learnt_;
  std::vector<std::pair<Members, Members>> swaps_;
};

}  // namespace tilewright::verify
