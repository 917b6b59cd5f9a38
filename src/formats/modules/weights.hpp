// Weights for modules whose recipe gives none. With equal ones, a kit that is mostly roads would
// give nothing but roads.
#pragma once

#include <span>

#include "content/content.hpp"
#include "mesh/figure_sockets.hpp"

namespace tilewright {

/// The modules are the first of the tiles. Those that have a weight keep it.
void weigh_modules(std::span<TileEntry> tiles, std::span<const FigureSockets> kit, bool layers);

}  // namespace tilewright
