#include "formats/tiled/flips.hpp"
#include "base/shape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace tilewright {
namespace {

constexpr Gid both_flips = gid_bits::horizontal | gid_bits::vertical;

/// Half a turn is both flips, which leaves the other two bits only 0, 60 and 120 degrees to say.
Gid laid_hexagon(Gid gid, int turns, bool mirror) {
  using namespace gid_bits;
  int sixths = ((gid & diagonal) != 0 ? 1 : 0) + ((gid & third_turn) != 0 ? 2 : 0) - turns;
  if (mirror) {
    gid ^= horizontal;
    sixths = -sixths;
  }
  sixths = floor_mod(sixths, 6);
  if (sixths >= 3) gid ^= both_flips;
  return (gid & ~(diagonal | third_turn)) | std::array{Gid{0}, diagonal, third_turn}[sixths % 3];
}

Gid laid_square(Gid gid, int turns, bool mirror) {
  using namespace gid_bits;
  for (int turn = 0; turn < turns; ++turn) {
    const Gid flips =
        ((gid & vertical) != 0 ? horizontal : 0) | ((gid & horizontal) != 0 ? 0 : vertical);
    gid = ((gid & ~both_flips) ^ diagonal) | flips;
  }
  return mirror ? gid ^ horizontal : gid;
}

/// How much one picture's channels exceed another's, summed over some pixels.
struct Excess {
  std::array<int, 4> sums{};
  int pixels = 0;

  void add(Colour one, Colour other) {
    sums[0] += (one.r * one.a - other.r * other.a) / 255;
    sums[1] += (one.g * one.a - other.g * other.a) / 255;
    sums[2] += (one.b * one.a - other.b * other.a) / 255;
    sums[3] += one.a - other.a;
    ++pixels;
  }
};

bool are_within(std::span<const Excess> parts, int levels) {
  return std::ranges::all_of(parts, [&](const Excess& part) {
    return std::ranges::all_of(part.sums,
                               [&](int sum) { return std::abs(sum) / levels <= part.pixels; });
  });
}

}  // namespace

std::vector<Gid> all_flips(bool hexagonal) {
  using namespace gid_bits;
  std::vector<Gid> all{0};
  for (const Gid bit : {horizontal, vertical, diagonal, third_turn}) {
    if (bit == third_turn && !hexagonal) break;
    for (const Gid others : std::vector(all)) all.push_back(others | bit);
  }
  return all;
}

Gid laid_gid(Gid gid, int way, bool hexagonal) {
  return (hexagonal ? laid_hexagon : laid_square)(gid, way / 2, way % 2 == 1);
}

ScreenPoint laid_point(ScreenPoint point, int way, bool hexagonal) {
  const int turns = way / 2;
  const double angle = turns * std::numbers::pi / (hexagonal ? 3 : 2);
  const double x = point.x * std::cos(angle) + point.y * std::sin(angle);
  return {way % 2 == 1 ? -x : x, point.y * std::cos(angle) - point.x * std::sin(angle)};
}

bool allows_way(const TiledElement& transformations, int way) {
  const bool turns = transformations.flag("rotate", false);
  const bool mirrors =
      transformations.flag("hflip", false) || (turns && transformations.flag("vflip", false));
  return (way < 2 || turns) && (way % 2 == 0 || mirrors);
}

bool has_regular_cells(const TiledLayout& layout) {
  if (layout.view != TiledLayout::View::hexagonal) return layout.cell_width == layout.cell_height;
  // No hexagon of whole pixels is regular, and one that fills a square is commonly turned.
  constexpr double leeway = 0.16;
  const std::array size{layout.cell_width, layout.cell_height};
  const int axis = layout.stagger.axis;
  const double between_rows = (size[axis] + layout.side) / 2.0;
  return std::abs(between_rows / (size[1 - axis] * std::numbers::sqrt3 / 2) - 1) <= leeway;
}

// Grain evens out over a sixteenth of a tile, and along a row or a column. A shape or a line does
// not.
bool differ_only_in_grain(const Image& one, const Image& other, bool round) {
  constexpr int across = 4;
  constexpr int levels_in_a_block = 20;
  constexpr int levels_in_a_line = 48;
  const int width = std::min(one.width, other.width);
  const int height = std::min(one.height, other.height);
  std::vector<Excess> blocks(std::size_t{across} * across);
  std::vector<Excess> lines(width + height);
  const double radius = (std::min(width, height) - 3) / 2.0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (round && std::hypot(x - (width - 1) / 2.0, y - (height - 1) / 2.0) > radius) continue;
      const auto pixel = [&](const Image& image) {
        return image.at(x + (image.width - width) / 2, y + (image.height - height) / 2);
      };
      Excess& block = blocks[y * across / height * across + x * across / width];
      for (Excess* part : {&block, &lines[x], &lines[width + y]})
        part->add(pixel(one), pixel(other));
    }
  }
  return are_within(blocks, levels_in_a_block) && are_within(lines, levels_in_a_line);
}

}  // namespace tilewright
