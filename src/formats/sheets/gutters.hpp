// The margin and the spacing of a sheet of tiles, found from its pixels.
#pragma once

#include <optional>
#include <string_view>

#include "content/image.hpp"
#include "formats/sheets/cutting.hpp"

namespace tilewright {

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

}  // namespace tilewright
