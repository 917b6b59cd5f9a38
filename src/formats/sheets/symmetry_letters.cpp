#include "formats/sheets/symmetry_letters.hpp"

#include <fmt/core.h>

#include <array>
#include <bitset>

#include "base/names.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "formats/tiled/sprites.hpp"

namespace tilewright {
namespace {

constexpr int moves_of_a_square = 8;

/// The moves that leave something as it is.
using Symmetries = std::bitset<moves_of_a_square>;

Symmetries symmetries_of(Letter letter) {
  Symmetries found;
  for (int move = 0; move < moves_of_a_square; ++move)
    found[move] = variant_after(letter, move) == 0;
  return found;
}

Image quarter_turned(const Image& art) {
  return flipped(art, gid_bits::diagonal | gid_bits::vertical);
}

struct ArtSymmetries {
  Symmetries of_pixels;
  Symmetries of_edges;
};

ArtSymmetries symmetries_of(Image art) {
  std::array<TileEntry, moves_of_a_square> moved;
  for (int turns = 0; turns < 4; ++turns, art = quarter_turned(art)) {
    moved[turns].art = {art};
    moved[turns + 4].art = {flipped(art, gid_bits::horizontal)};
  }
  derive_edge_sockets(moved, std::nullopt, "");
  ArtSymmetries found;
  for (int move = 0; move < moves_of_a_square; ++move) {
    found.of_pixels[move] = moved[move].art == moved[0].art;
    found.of_edges[move] = moved[move].sockets == moved[0].sockets;
  }
  return found;
}

bool bears_out(Symmetries art, Letter letter) {
  return (symmetries_of(letter) & ~art).none();
}

/// The letters run from the most symmetric to the least, and anything bears out F.
Letter letter_of(Symmetries art) {
  int letter = 0;
  while (!bears_out(art, static_cast<Letter>(letter))) ++letter;
  return static_cast<Letter>(letter);
}

}  // namespace

int variant_after(Letter letter, int move) {
  const int turns = move % 4;
  const int mirrored = move / 4;
  switch (letter) {
    case Letter::x:
      return 0;
    case Letter::i:
      return turns % 2;
    case Letter::backslash:
      return (turns + mirrored) % 2;
    case Letter::l:
      return turns ^ mirrored;
    case Letter::t:
      return mirrored == 0 ? turns : (4 - turns) % 4;
    case Letter::f:
      break;
  }
  return move;
}

int count_variants(Letter letter) {
  return moves_of_a_square / static_cast<int>(symmetries_of(letter).count());
}

std::optional<std::string> letter_warning(const TileEntry& tile, int highest_named) {
  if (tile.art.empty() || tile.art.front().width != tile.art.front().height) return std::nullopt;
  const Letter stated = *tile.letter;
  const auto [of_pixels, of_edges] = symmetries_of(tile.art.front());
  const bool claims_too_much = !bears_out(of_edges, stated);
  const Letter found = letter_of(claims_too_much ? of_edges : of_pixels);
  const bool claims_too_little = found != stated && bears_out(symmetries_of(found), stated) &&
                                 highest_named < count_variants(found);
  if (!claims_too_much && !claims_too_little) return std::nullopt;

  std::string verdict = fmt::format("it has the symmetry {}", name_of(found));
  const Letter sideways = letter_of(symmetries_of(quarter_turned(tile.art.front())).of_edges);
  if (claims_too_much && found == Letter::f && sideways != Letter::f) {
    verdict += fmt::format(", or {} if the picture is turned a quarter", name_of(sideways));
  }
  return fmt::format("{}: '{}' is given the symmetry {}, but its art disagrees: {}", tile.place,
                     tile.name, name_of(stated), verdict);
}

}  // namespace tilewright
