// Regions, coarse maps and kept cells. docs/reference/steering.md is the guide.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tilewright/constraints.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/scope.hpp"

namespace tilewright {

/// A name for some tiles, which will do wherever tiles are named.
struct TileGroup {
  std::string name;
  Selector members;
};

/// A number for each of some tiles.
struct Factor {
  Selector tiles;
  double times = 1;
};

/// A grey picture, which is stretched over the output as a mask is.
struct DensityMap {
  Shape shape;
  std::vector<std::uint8_t> greys;  ///< from 0 for black to 255 for white
};

/// A part of the output with tiles or weights of its own. Kept cells are exempt.
struct Region {
  Scope scope;
  /// Only these stand here.
  std::optional<Selector> tiles;
  /// They multiply the weights. A tile whose weight becomes 0 stands here only if it is pinned.
  std::vector<Factor> weights;
  std::string place;
  /// It scales `weights`, from nothing where it is black to the whole where it is white.
  std::optional<DensityMap> density;
};

/// A map that says what may stand in some cells: a name in it may be any word for tiles.
struct Painting {
  Map map;
  /// What names in the map stand for, if not for themselves. With no words, for anything.
  std::map<std::string, Selector> legend;
  /// The map's cells are pixels, which may be transparent, and may draw tiles' art.
  bool is_picture = false;
  std::string place;
};

struct Content;
struct Recipe;

/// A map of groups, stretched over the output. Kept cells are exempt.
struct CoarseMap {
  /// If there is a recipe, this has no cells.
  Painting painting;
  /// Generates the map anew for each seed.
  std::shared_ptr<const Recipe> recipe;
  /// Within this many cells of another group, that group's tiles and `between` may stand too.
  std::optional<int> margin;
  /// Unless given, the tiles that belong to no group and that the map does not name.
  std::optional<Selector> between;
  /// Tilewright fills this in, in place of `recipe`.
  std::shared_ptr<const Content> content;
};

/// What a recipe asks of the map, beyond which tiles fit together.
struct Steering {
  std::vector<ConstraintEntry> constraints;
  std::vector<TileGroup> groups;
  std::vector<Region> regions;
  std::optional<CoarseMap> coarse;

  /// Its decided cells are kept. It lies in the output's least corner.
  std::optional<Painting> partial;
  /// Parts of `partial` that are not kept.
  std::vector<Scope> reroll;
  /// The output's outline.
  std::optional<Mask> outline;

  /// Unless given, samples are matched, and listed tiles are drawn by their weights.
  std::optional<Frequencies> frequencies;
  /// From more new (0) to more faithful to the samples (1). It is set only if there are samples,
  /// and never beside `Frequencies::weighted` or the oldest algorithm.
  std::optional<double> likeness;
  /// A seed gives the cells that it gave under this number in a report.
  std::optional<int> algorithm;
  /// Values stand side by side as often as they do in the samples.
  bool cluster_like_samples = false;
  /// Each neighbour that is one of the tiles makes them so many times as likely.
  std::vector<Factor> clusters;

  /// Small maps whose decided cells occur together nowhere, in any way in which samples are learnt.
  std::vector<Painting> never;
};

}  // namespace tilewright
