// Which strategies a search tries and in what order, as far as they fit in memory.
#pragma once

#include "search/search.hpp"

namespace tilewright {

/// At least one applies. Throws an InputError for options that do not suit the problem,
/// or if no strategy would fit in memory.
std::vector<SearchStage> stages_for(const Prepared& prepared, const SearchOptions& options,
                                    const Preferences* preferences);

/// What decides how many of a map's cells a search must hold at once.
struct Workload {
  std::uint64_t cells = 0;
  OnConflict policy = OnConflict::automatic;
  /// It is a graph, or has a constraint on the whole map.
  bool indivisible = false;
  bool healing = false;
  /// Those on the whole map, each of which keeps some bytes for every cell.
  std::uint64_t constraints = 0;
};

/// Throws an InputError if the map cannot be solved in blocks, and is too large for one wave. The
/// estimate needs nothing to be built for each cell.
void require_memory(const Rules& rules, const Workload& workload);

// A map of one tile is legal, and seldom what anyone asked for.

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
