// What a recipe asks of the map as a whole, beyond which tiles fit together.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "content/map.hpp"
#include "content/scope.hpp"
#include "content/selector.hpp"
#include "tilewright/kinds.hpp"
#include "tilewright/version.hpp"

namespace tilewright {

struct Pin {
  std::vector<int> at;
  Selector tiles;
};

/// Where the output has an outline, a side runs along it.
struct Border {
  std::vector<int> sides;  ///< as side_of numbers them; with none, the whole rim
  Selector tiles;
};

struct Count {
  /// Shares are whole billionths, so that a tenth of 30 cells is exactly 3.
  static constexpr std::uint64_t whole = 1'000'000'000;

  Selector tiles;
  std::uint64_t min = 0;
  std::optional<std::uint64_t> max;
  /// Of the cells inside the outline.
  std::uint64_t min_share = 0;
  std::uint64_t max_share = whole;
};

struct Separation {
  Selector tiles;
  int distance = 0;
};

struct MaxRun {
  Selector tiles;
  /// An axis, a side of a hexagon or a graph's label.
  std::string axis;
  int length = 0;
};

/// The output is its own mirror image when this axis is reversed.
struct MirrorSymmetry {
  int axis = 0;
  /// Tiles that are each other's mirror images, where their variants do not say so.
  std::vector<std::pair<Selector, Selector>> swaps;
};

/// Which cells join up into regions.
struct Ways {
  /// With no words, every tile that has one of the sockets.
  Selector tiles;
  /// Neighbours join only where both sockets hold one of these labels. With none, on every side.
  std::vector<std::string> through;
};

struct Connected {
  Ways ways;
};

struct Route {
  Ways ways;
  std::vector<int> from;
  std::vector<int> to;
  int min_steps = 0;
};

struct NoLoops {
  Ways ways;
};

/// Every region holds one of the targets, or is open toward a neighbour that does.
struct Touches {
  Ways ways;
  Selector targets;
};

struct ConstraintEntry {
  std::variant<Pin, Border, Count, Separation, MaxRun, MirrorSymmetry, Connected, Route, NoLoops,
               Touches>
      rule;
  std::string place;
};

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

/// A part of the output with tiles or weights of its own. Kept cells are exempt.
struct Region {
  Scope scope;
  /// Only these stand here.
  std::optional<Selector> tiles;
  /// They multiply the weights. A tile whose weight becomes 0 stands here only if it is pinned.
  std::vector<Factor> weights;
  std::string place;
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

/// A map of groups, stretched over the output. Kept cells are exempt.
struct CoarseMap {
  /// If there is a recipe, this has no cells.
  Painting painting;
  /// Generates the map anew for each seed.
  std::shared_ptr<const Content> content;
  /// Within this many cells of another group, that group's tiles and `between` may stand too.
  std::optional<int> margin;
  /// Unless given, the tiles that belong to no group and that the map does not name.
  std::optional<Selector> between;
};

inline constexpr double default_likeness = 0.5;

struct Steering {
  std::vector<ConstraintEntry> constraints;
  /// A group comes after any that it names.
  std::vector<TileGroup> groups;
  std::vector<Region> regions;
  std::optional<CoarseMap> coarse;

  /// Its decided cells are kept. It lies in the output's least corner.
  std::optional<Painting> partial;
  /// Parts of `partial` that are not kept.
  std::vector<Scope> reroll;
  /// The output's outline.
  std::optional<Mask> outline;
  /// The output takes the size of `partial`, even though the recipe gives one.
  bool gives_size = false;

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
};

/// What one run adds to the steering. What depends on a part that is missing is left out.
struct RunContext {
  /// For noise that has no seed of its own.
  std::optional<std::uint64_t> seed;
  /// What CoarseMap::content gave.
  std::optional<Map> coarse;
  /// If the map is a part of an endless world, the x and y of its first cell.
  std::optional<std::array<std::int64_t, 2>> origin;
};

/// Every constraint does but a pin and a border, which only restrict some cells.
bool binds_whole_map(const ConstraintEntry& entry);

/// Whether the problem itself differs from one RunContext to the next.
bool depends_on_seed(const Steering& steering);

}  // namespace tilewright
