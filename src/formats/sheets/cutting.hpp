// Where a picture is cut into tiles of one size, and how that is found from its pixels.
#pragma once

#include <algorithm>

#include "base/shape.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

/// In pixels, along x and y.
struct Cut {
  std::array<int, 2> tile{};
  std::array<int, 2> start{};
  int spacing = 0;

  /// How many whole tiles there are in so many pixels.
  [[nodiscard]] int count(int axis, int pixels) const {
    return std::max(0, pixels - start[axis] + spacing) / (tile[axis] + spacing);
  }
  /// The first pixel of the tile with that index.
  [[nodiscard]] int first(int axis, int index) const {
    return start[axis] + index * (tile[axis] + spacing);
  }
  /// How many whole tiles the picture holds. Fails if none.
  [[nodiscard]] Shape tiles_in(const Image& picture, std::string_view place) const;
  [[nodiscard]] Image tile_at(const Image& picture, const Point& at) const;
};

/// What the user has said of a picture. A gap that is not given is looked for.
struct StatedCut {
  std::array<int, 2> tile{};
  std::optional<int> margin;
  std::optional<int> spacing;

  /// With no gap but those that are given.
  [[nodiscard]] Cut tightest() const {
    return {tile, {margin.value_or(0), margin.value_or(0)}, spacing.value_or(0)};
  }
};

/// The cut with gutters, if the picture leaves no doubt that it has them.
std::optional<Cut> evident_cut(const Image& picture, const StatedCut& stated);

/// For a picture that is known to be a sheet. Fails if no one cut accounts for all its pixels,
/// unless both gaps are given.
Cut cut_of_sheet(const Image& sheet, const StatedCut& stated, std::string_view place);

/// Where the first whole tile starts in a screenshot, which may have scrolled: the place from which
/// the picture repeats most. It is 0,0 unless another is clearly better.
std::array<int, 2> likeliest_start(const Image& picture, const std::array<int, 2>& tile);

}  // namespace tilewright
