// Sockets from the shapes of a kit's figures.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "content/content.hpp"
#include "content/figure.hpp"

namespace tilewright {

/// The label of a face where there is nothing.
inline constexpr const char* open_label = "empty";

struct FigureSockets {
  Sockets sockets;
  /// For each side, whether there is more to it than level ground of one colour.
  std::vector<bool> features;
  /// The sockets of the sides that have no more to them.
  std::set<Socket> levels;
  /// The share of its top that is solid.
  float solid_top = 0;
};

/// For each figure. Tops and bottoms get sockets only with `layers`. `tolerance` is how far two
/// surfaces may be apart and still meet, in widths of a cell.
std::vector<FigureSockets> sockets_of_figures(std::span<const Figure> kit, const Grid& grid,
                                              bool layers, float tolerance);

/// As TileEntry::looks_like.
std::vector<int> symmetry_of(const Figure& figure, const Grid& grid);

}  // namespace tilewright
