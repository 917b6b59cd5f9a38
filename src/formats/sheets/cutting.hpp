// Pictures cut into tiles of one size.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/shape.hpp"
#include "content/image.hpp"

namespace tilewright {

/// In pixels, along x and y.
struct Cut {
  std::array<int, 2> tile{};
  std::array<int, 2> start{};
  int spacing = 0;
};

/// How many whole tiles the picture holds. Fails if none.
Shape tiles_in(const Image& picture, const Cut& cut, std::string_view place);

Image tile_at(const Image& picture, const Cut& cut, const Point& at);

struct CutPicture {
  Image image;
  Cut cut;
  std::string place;

  template <typename Visit>
  void for_each_tile(const Visit& visit) const {
    for_each_point(tiles_in(image, cut, place),
                   [&](const Point& at) { visit(tile_at(image, cut, at)); });
  }
};

/// "tile0", "tile1" and so on.
std::string cut_tile_name(std::size_t number);

/// Where the first whole tile starts in a screenshot, which may have scrolled: the place from which
/// the picture repeats most. It is 0,0 unless another is clearly better.
std::array<int, 2> likeliest_start(const Image& picture, const std::array<int, 2>& tile);

}  // namespace tilewright
