// Sockets found from the pixels along the edges of tiles' art.
#pragma once

#include "content/content.hpp"

namespace tilewright {

/// Gives each tile a socket on each side of its one picture. Two edges share a socket if they are
/// within the tolerance of each other, or of edges between them.
///
/// The tolerance is a share of the range of a colour's channel, and bounds the root of the mean
/// square of the pixels' differences. Unless it is 0, a pixel is compared with the likest within a
/// twelfth of the edge, so that a slanting line may go on from one tile to the next.
void derive_edge_sockets(std::span<TileEntry> tiles, std::optional<double> tolerance,
                         std::string_view place);

/// Fails if there are too many tiles to compare each edge with every other.
void check_pictured_tiles(std::size_t count, std::string_view place);

/// The square of the largest difference in any channel. Colours count as much as they are opaque.
std::int64_t squared_difference(Colour one, Colour other);

/// The most that the squared differences of so many pixels may sum to.
std::int64_t tolerated_difference(double tolerance, std::size_t pixels, std::string_view place);

}  // namespace tilewright
