// The checks of tiles that have `rotations`.
#include "content/cell_shape.hpp"
#include "content/rotations.hpp"
#include "settle/draft.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

/// Sockets that can lie on any face: each place of a ring has the material of the nearest corner.
Sockets rings_of_corners(const TileEntry& tile, const CellShape& cell) {
  const auto lower = std::span(tile.corners).first(4);
  const auto upper = std::span(tile.corners).last(4);
  Sockets sockets;
  for (int side = 0; side < 4; ++side) {
    const int next = (side + 1) % 4;
    sockets[cell.sides[side]] = {upper[side], upper[side], lower[side], lower[side],
                                 lower[next], lower[next], upper[next], upper[next]};
    if (tile.corners.size() == 4) continue;
    sockets["-z"].insert(sockets["-z"].end(), {lower[side], lower[next]});
    sockets["+z"].insert(sockets["+z"].end(), {upper[side], upper[next]});
  }
  for (auto& [side, socket] : sockets) socket = shortest_form(std::move(socket));
  return sockets;
}

void check_tipping_tile(const TileEntry& tile, const Grid& grid) {
  const std::string place = tile.place + ".rotations";
  if (grid.shape.dims != 3) {
    fail(tile.place, "'{}' tips over, so the grid needs three sizes, not {}", tile.name,
         grid.shape.text());
  }
  if (tile.is_module()) fail(place, "a tile of several cells can turn only about z");
  if (!tile.art.empty()) fail(place, "an 'image' lies on top, so its tile can turn only about z");
  if (tile.corners.size() == 4) {
    fail(tile.place + ".corners", "a tile that tips over needs a lower and an upper ring");
  }
  for (const auto& [side, socket] : tile.sockets) {
    if (socket.size() == 1 || socket.size() == face_places) continue;
    fail(fmt::format("{}.sockets.{}", tile.place, side),
         "a face of a tile that tips over has one label, or a ring of {}; not {}", face_places,
         socket.size());
  }
}

}  // namespace

void check_rotations(const std::vector<std::string>& words, const Grid& grid,
                     const std::string& place) {
  if (!words.empty() && grid.type != GridType::square) {
    fail(place, "this needs a square grid; use 'turns' and 'mirror'");
  }
  for (const std::string& word : words) {
    if (word == "cube" || way_of_word(word)) continue;
    fail(place, R"(expected "cube", or a word of the letters x, y, z and m, not '{}')", word);
  }
}

void settle_tipping(Content& content) {
  if (!any_tips_over(content.tiles)) return;
  for (TileEntry& tile : content.tiles) {
    if (!tile.between_corners.empty() && !tile.corners.empty()) {
      fail(tile.place, "where tiles tip over, give 'sockets' or 'corners', not both");
    }
    if (!tile.corners.empty()) tile.sockets = rings_of_corners(tile, cell_shape(content.grid));
    for (auto& [side, socket] : tile.sockets) {
      if (socket.size() == face_places) socket = shortest_form(std::move(socket));
    }
    if (tips_over(tile)) check_tipping_tile(tile, content.grid);
  }
}

}  // namespace tilewright
