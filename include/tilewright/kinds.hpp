// The choices that a recipe and the options both speak of.
#pragma once

#include <cstdint>

namespace tilewright {

enum class ModelType : std::uint8_t { tiled, overlapping };

enum class Frequencies : std::uint8_t {
  weighted,  ///< each choice is drawn by the weights
  match,     ///< choices are steered so that the totals follow the weights
};

/// What an evolution measures of some tiles.
enum class Metric : std::uint8_t {
  longest_route,  ///< the steps of the longest shortest way over the tiles
  regions,        ///< the number of separate regions that they form
  share,          ///< of the cells that hold them, from 0 to 1
  variety,        ///< the number of different surroundings, two steps deep, that they have
};

}  // namespace tilewright
