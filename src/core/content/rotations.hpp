// The 48 ways to lay a cube, their numbers, and the words for them.
//
// A number is 8 * tilt + 4 * mirrored + turns. The cube is first tipped over by its tilt, which for
// 1 to 5 is "x", "xx", "xxx", "y" or "yyy". It is then turned and mirrored as a square is, so the
// first 8 numbers are a square's.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string_view>

#include "tilewright/tiles.hpp"

namespace tilewright {

inline constexpr int square_ways = 8;
inline constexpr int cube_ways = 48;
inline constexpr int tilts = cube_ways / square_ways;
/// A face of a tile that tips over has one label, or a ring with one for each half of each edge.
inline constexpr int face_places = 8;

/// From the middle of a cube.
using CubeOffset = std::array<int, 3>;

CubeOffset laid_offset(CubeOffset at, int way);
/// The way that does one and then the other.
int compose_ways(int first, int then);
int inverse_way(int way);

/// Each of x, y and z is a quarter turn, anticlockwise as seen from that axis's positive end, and m
/// reverses x. The last letter is done first. Nothing if it has any other letter, or none.
std::optional<int> way_of_word(std::string_view word);

/// A place in the ring of one of the six sides, as CellShape numbers them. On a top or bottom the
/// ring goes clockwise from corner 0 as seen from above. On any other side it goes clockwise from
/// the middle of the upper edge as seen from outside, so that it fits its reverse.
struct FacePlace {
  int side = 0;
  int place = 0;
};

FacePlace laid_place(FacePlace from, int way);

/// The ways that a tile's `rotations`, `turns` and `mirror` combine into.
std::bitset<cube_ways> ways_of(const TileEntry& tile);
/// Whether any of them puts another side on top.
bool tips_over(const TileEntry& tile);
bool any_tips_over(std::span<const TileEntry> tiles);

}  // namespace tilewright
