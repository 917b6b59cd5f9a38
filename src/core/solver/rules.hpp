// Which tile may stand beside which. To the solver a pattern of the overlapping model is a tile.
#pragma once

#include "base/bit_matrix.hpp"

namespace tilewright {

using Tile = std::uint16_t;
inline constexpr Tile no_tile = 0xffff;

/// What may stand at the far end of one kind of port. Tiles that allow the same neighbours there
/// share a socket.
struct Relation {
  std::vector<std::uint32_t> socket;    ///< for each tile
  std::vector<std::vector<Tile>> fits;  ///< for each socket, ascending

  [[nodiscard]] const std::vector<Tile>& partners(Tile tile) const { return fits[socket[tile]]; }
  /// How many pairs of tiles it allows.
  [[nodiscard]] std::uint64_t pairs() const {
    std::uint64_t total = 0;
    for (const std::uint32_t own : socket) total += fits[own].size();
    return total;
  }
  /// For each socket, the tiles that have it. There is at least one.
  [[nodiscard]] std::vector<std::vector<Tile>> holders() const;
};

struct Rules {
  /// For each tile, as integer_weights gives them.
  std::vector<std::uint32_t> weights;
  /// In pairs: relation `r ^ 1` is relation `r` seen from its other end.
  std::vector<Relation> relations;

  [[nodiscard]] std::size_t tiles() const { return weights.size(); }

  /// Adds the next two relations, such as -x and +x. Row a of `after` holds the tiles that may
  /// stand on the positive side of tile a.
  void add_pairs(const BitMatrix& after);
  /// The same, where b may stand on the positive side of a just if `positive[a] == negative[b]`.
  void add_sockets(std::span<const std::uint32_t> negative,
                   std::span<const std::uint32_t> positive);
};

/// Whole numbers in the same ratios, whose sum is below 2^31. Only 0 becomes 0.
std::vector<std::uint32_t> integer_weights(std::span<const double> weights);

}  // namespace tilewright
