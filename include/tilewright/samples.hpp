// Samples that a program has in memory.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tilewright/image.hpp"
#include "tilewright/map.hpp"
#include "tilewright/result.hpp"

namespace tilewright {

/// A box of one to four dimensions, with a label in each cell.
struct Labels {
  std::vector<int> size;            ///< the width first
  std::vector<std::int32_t> cells;  ///< x fastest
  /// The names that the labels index. With none, labels may be any numbers, and name themselves.
  std::vector<std::string> names;
};

/// The tiles of a picture are its colours, named "#rrggbb", or "#rrggbbaa" if not opaque.
using SampleData = std::variant<Labels, Picture>;

// These throw an InputError, which starts with `place`, unless the size and the contents agree. The
// first three look at the size before they read the contents.
SampleData sample_of(std::span<const int> size, std::span<const std::int32_t> cells,
                     std::vector<std::string> names = {}, std::string_view place = {});
SampleData sample_of(int width, int height, std::span<const std::uint8_t> rgba,
                     std::string_view place = {});
Picture picture_of(int width, int height, std::span<const std::uint8_t> rgba,
                   std::string_view place = {});
/// For a Sample or a Painting.
Map map_of(const SampleData& data, std::string_view place = {});
/// For a tile's art.
Image image_of(const Picture& picture, std::string_view place = {});
Picture picture_of(const Image& image);

}  // namespace tilewright
