#include "verify/faces.hpp"

#include <algorithm>
#include <span>

namespace tilewright::verify {
namespace {

/// A ring holds as many things for each of the cell's sides, clockwise. Any other list stays.
template <typename T>
void turn_ring(std::span<T> ring, const CellShape& cell) {
  if (ring.size() % cell.corners != 0) return;
  std::ranges::rotate(ring, ring.begin() + ring.size() / cell.corners);
}

template <typename T>
void mirror_ring(std::span<T> ring, const CellShape& cell) {
  if (ring.size() % cell.corners != 0) return;
  const std::size_t on_top = cell.pointed ? 0 : ring.size() / cell.corners;
  std::ranges::reverse(ring.first(on_top));
  std::ranges::reverse(ring.subspan(on_top));
}

TileFace turned(TileFace face, const CellShape& cell) {
  const std::span sides(face.sides);
  turn_ring(sides.first(cell.corners), cell);
  for (TileFace::Side& cap : sides.subspan(cell.corners)) turn_ring(std::span(cap.socket), cell);
  face.art = verify::turned(face.art);
  return face;
}

TileFace mirrored(TileFace face, const CellShape& cell) {
  const std::span sides(face.sides);
  mirror_ring(sides.first(cell.corners), cell);
  for (TileFace::Side& side : sides.first(cell.corners)) std::ranges::reverse(side.socket);
  for (TileFace::Side& cap : sides.subspan(cell.corners)) mirror_ring(std::span(cap.socket), cell);
  face.art = verify::mirrored(face.art);
  return face;
}

TileFace upright_face(const CellShape& cell, const TileEntry& entry, const Point& part) {
  TileFace face{.sides = std::vector<TileFace::Side>(cell.count()), .art = {{.size = {}}, {}}};
  const auto take = [&](const Sockets& sockets) {
    for (const auto& [name, socket] : sockets) {
      if (const auto side = cell.side_named(name)) face.sides[*side].socket = socket;
    }
  };
  take(entry.sockets);
  for (const ModulePart& described : entry.parts) {
    if (described.at == part) take(described.sockets);
  }
  for (int side = 0; side < 2 * entry.extent.dims; ++side) {
    Point next = part;
    next[side / 2] += side % 2 == 0 ? -1 : 1;
    if (!entry.extent.contains(next)) continue;
    face.sides[*cell.side_named(side_name(side))] = {.part = entry.extent.index(next)};
  }
  // A letter says by itself which variants are the same, so its art is not looked at.
  if (!entry.art.empty() && (entry.turns || entry.mirror) && !entry.is_module()) {
    const Image& art = entry.art.front();
    face.art = {{.size = {art.width, art.height, 1, 1}}, art.pixels};
  }
  return face;
}

int letter_variant(Letter letter, int number) {
  const int turns = number % 4;
  const bool in_mirror = number >= 4;
  switch (letter) {
    case Letter::x:
      return 0;
    case Letter::i:
      return turns % 2;
    case Letter::backslash:
      return (turns + (in_mirror ? 1 : 0)) % 2;
    case Letter::l:
      return in_mirror ? turns ^ 1 : turns;
    case Letter::t:
      return in_mirror ? (4 - turns) % 4 : turns;
    case Letter::f:
      break;
  }
  return number;
}

}  // namespace

std::vector<TileFace> faces_of(const CellShape& cell, const TileEntry& entry, const Point& part) {
  std::vector<TileFace> faces{upright_face(cell, entry, part)};
  if (!entry.letter && !entry.turns && !entry.mirror) return faces;
  for (int number = 1; number < 2 * cell.corners; ++number) {
    faces.push_back(number < cell.corners ? turned(faces[number - 1], cell)
                                          : mirrored(faces[number - cell.corners], cell));
  }
  return faces;
}

std::vector<std::optional<int>> lowest_numbers(const CellShape& cell, const TileEntry& entry,
                                               const std::vector<TileFace>& faces) {
  const auto alike = [&](int a, int b) {
    if (entry.is_module() || faces[a].sides != faces[b].sides) return false;
    if (!entry.looks_like.empty()) return entry.looks_like[a] == entry.looks_like[b];
    return entry.art.empty() || (cell.is_square() && faces[a].art == faces[b].art);
  };
  std::vector<std::optional<int>> lowest(std::max(2 * cell.corners, 1));
  lowest[0] = 0;
  for (int number = 1; number < std::ssize(lowest); ++number) {
    if (entry.letter) {
      lowest[number] = letter_variant(*entry.letter, number);
    } else if (!entry.turns && !entry.mirror && !entry.is_module()) {
      lowest[number] = 0;
    } else if ((entry.turns || number == cell.corners) && (entry.mirror || number < cell.corners)) {
      int twin = 0;
      while (twin < number && !(lowest[twin] && alike(twin, number))) ++twin;
      lowest[number] = twin;
    }
  }
  return lowest;
}

}  // namespace tilewright::verify
