#include "formats/sheets/cutting.hpp"

#include <bit>
#include <cstdint>
#include <unordered_set>

#include "base/fail.hpp"
#include "base/random.hpp"
#include "formats/pictures/picture_files.hpp"
#include "image/operations.hpp"

namespace tilewright {
namespace {

/// How many different runs of pixels there are along an axis, if it is cut from `start` on.
std::size_t distinct_runs(const Image& picture, int axis, int start, int length, int runs) {
  constexpr int enough_lines = 256;
  const int lines = axis == 0 ? picture.height : picture.width;
  std::unordered_set<std::uint64_t> hashes;
  for (int line = 0; line < lines; line += 1 + lines / enough_lines) {
    for (int first = start; first < start + runs * length; first += length) {
      std::uint64_t hash = 0;
      for (int at = first; at < first + length; ++at) {
        const Colour pixel = axis == 0 ? picture.at(at, line) : picture.at(line, at);
        hash = scramble(hash + std::bit_cast<std::uint32_t>(pixel) + 1);
      }
      hashes.insert(hash);
    }
  }
  return hashes.size();
}

}  // namespace

Shape tiles_in(const Image& picture, const Cut& cut, std::string_view place) {
  const std::array pixels{picture.width, picture.height};
  Shape shape;
  for (const int axis : {0, 1}) {
    shape.size[axis] =
        (pixels[axis] - cut.start[axis] + cut.spacing) / (cut.tile[axis] + cut.spacing);
    if (shape.size[axis] > 0) continue;
    fail(place, "the picture is {}x{}, so it holds no tile of {}x{}", picture.width, picture.height,
         cut.tile[0], cut.tile[1]);
  }
  return shape;
}

Image tile_at(const Image& picture, const Cut& cut, const Point& at) {
  const auto from = [&](int axis) {
    return cut.start[axis] + at[axis] * (cut.tile[axis] + cut.spacing);
  };
  return cropped(picture, from(0), from(1), cut.tile[0], cut.tile[1]);
}

std::string cut_tile_name(std::size_t number) {
  return fmt::format("tile{}", number);
}

std::array<int, 2> likeliest_start(const Image& picture, const std::array<int, 2>& tile) {
  std::array<int, 2> best{};
  for (const int axis : {0, 1}) {
    const int runs = (axis == 0 ? picture.width : picture.height) / tile[axis] - 1;
    if (runs < 2) continue;
    std::size_t fewest = distinct_runs(picture, axis, 0, tile[axis], runs) * 3 / 4;
    for (int start = 1; start < tile[axis]; ++start) {
      const std::size_t count = distinct_runs(picture, axis, start, tile[axis], runs);
      if (count >= fewest) continue;
      fewest = count;
      best[axis] = start;
    }
  }
  return best;
}

}  // namespace tilewright
