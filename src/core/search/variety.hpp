// A map of one tile is legal, and seldom what anyone asked for.
#pragma once

#include "search/search.hpp"

namespace tilewright {

/// The tile that fills a solved map, if one does.
std::optional<Tile> only_tile(const Topology& topology, std::span<const Tile> tiles);
/// The same, unless the size and the weights make that likely. If the problem wants content, also
/// the plain tile of a map that has only a trace of anything else.
std::optional<Tile> unexpected_blank(const Problem& problem, std::span<const Tile> tiles);

/// Looks for a solution that holds more than the `blank` with which `solved` filled the map. If the
/// problem turns out to allow no other, it ends with that map. `prepared` must outlive it.
std::unique_ptr<Strategy> seek_variety(const Prepared& prepared, const SearchOptions& options,
                                       const Strategy& solved, Tile blank);

}  // namespace tilewright
