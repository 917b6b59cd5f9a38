// The stages of continuous model synthesis in their order, and the plain data between them.
#pragma once

#include <set>

#include "base/bitset.hpp"
#include "base/random.hpp"
#include "content/polygons.hpp"
#include "continuous/incidences.hpp"
#include "continuous/star.hpp"
#include "solver/rules.hpp"
#include "tilewright/search.hpp"

namespace tilewright::continuous {

struct Triangle {
  std::array<Index, 3> points{};
  Index finish = 0;
};

/// A side of a triangle, or part of one, or in 2D a line of a path.
struct Side {
  Index from = 0;
  Index to = 0;
  Index owner = 0;  ///< the triangle or the path
};

struct PathFill {
  Index finish = 0;
  bool even_odd = false;
};

/// An example as its file gave it, but welded, and scaled so that its diagonal is 1. In 2D y is
/// turned to run upward, so that the last axis is always the one that does.
struct Surface {
  std::string name;
  int dims = 3;
  double unit = 1;       ///< in the file's units
  double tolerance = 0;  ///< what rounding may have moved a point by
  std::vector<Vec> points;
  std::vector<Triangle> triangles;
  std::vector<PathFill> paths;
  std::vector<Side> sides;  ///< in the order of their owners
  std::vector<std::shared_ptr<const Finish>> finishes;
};

/// Fails, naming an edge, unless the mesh is closed and wound one way.
Surface surface_of(const Figure& figure, std::string_view name);
Surface surface_of(const Drawing& drawing, std::string_view name);

/// What lies in one plane.
struct Cover {
  Bounds reach;
  double area = 0;
  std::vector<Index> triangles;
};

/// A surface whose planes have been found, and whose points lie on them exactly.
struct Example {
  Surface surface;
  Frame frame;
  std::vector<Cover> covers;  ///< for each plane
  std::vector<Incidences::Sheaf> sheaves;
  Index sheet = nowhere;   ///< the plane of a drawing
  Index ground = nowhere;  ///< the plane that it stands on, if that is wanted

  /// Whether the density is a share of the ground, and not of the whole box.
  [[nodiscard]] bool covers_ground() const {
    return ground != nowhere && !covers[ground].triangles.empty();
  }
  /// Whether the output has parallel copies of a plane.
  [[nodiscard]] bool repeats(Index plane) const { return plane != ground && plane != sheet; }
};

/// Fails if the surface is past a limit.
Example example_of(Surface surface, bool ground);

inline constexpr Tile air_tile = 0;

/// In the order of how many planes it takes.
enum class Feature : std::uint8_t { space, face, edge, corner };

struct Neighbourhood {
  Labels labels;
  Feature feature = Feature::space;
  std::vector<Index> creases;  ///< the rays along which edges leave it
  /// For each place where the example has it, the planes that make it there.
  std::set<std::vector<Index>> supports;
  /// How much of it the example has: a volume, an area, a length or a number.
  double amount = 0;
};

/// A corner of a shape, in the example or in the output.
struct Corner {
  Vec at;
  Tile tile = air_tile;
  std::vector<Index> ends;  ///< for each of the tile's creases, the corner at its other end
};

/// The neighbourhoods that an example has. They are the solver's tiles.
struct Catalogue {
  Star star;
  std::vector<Neighbourhood> tiles;
  std::vector<Corner> corners;
  std::vector<std::vector<Index>> planes_at;  ///< for each corner
  Index busiest = 0;                          ///< the corner with the most planes
  double mean_side = 0;                       ///< of the box round the corners
};

/// Fails if the example encloses nothing.
Catalogue catalogue_of(const Example& example);

/// The example, fitted to planes that repeat. Most of its faces move a little, on to evenly spaced
/// planes. One that cannot, as the side of a thin chimney cannot, gets a series of planes of its
/// own.
struct FittedExample {
  /// Its lowest corner is at 0.
  Frame frame;
  std::vector<Corner> corners;
  Vec size{0};
  double spacing = 0;
  /// For each family, or empty if the example's corners cannot be made to repeat.
  std::vector<double> periods;
  /// For each plane, the first of its series, or `nowhere` if no corner is on it.
  std::vector<Index> series;
};

FittedExample fit_example(const Example& example, const Catalogue& catalogue, double spacing);

struct Cut {
  double offset = 0;
  Index series = 0;  ///< as in FittedExample
  Index number = 0;  ///< through all the families in turn
};

/// Where a copy of the example might stand.
struct Site {
  Vec origin{0};
  double scale = 1;
};

/// The planes that cut the output's box.
struct Cuts {
  Vec size{0};  ///< of the box, which starts at 0
  std::vector<Vec> normals;
  std::vector<std::vector<Cut>> of_family;  ///< ascending
  /// Only where the example does not repeat: the cuts are then the planes of these copies.
  std::vector<Site> sites;
};

/// About how many times three planes cross in the box. There are no more vertices than that.
double crossings(const Example& example, const FittedExample& fitted, Vec size);

Cuts cuts_of(const Example& example, const FittedExample& fitted, Vec size, Random& random);

/// From 0 up to 1.
inline double random_share(Random& random) {
  constexpr std::uint32_t steps = 1 << 30;
  return random.below(steps) / double{steps};
}

struct Link {
  Index to;
  Index ray;
};

/// The graph that the cuts make. Its vertices are the solver's cells, and its edges their ports.
struct Arrangement {
  std::vector<Vec> points;
  /// The tiles that each vertex may hold are `allowed[kinds[vertex]]`: those whose planes pass
  /// through it, and that send nothing out of the box.
  std::vector<Index> kinds;
  std::vector<Bitset> allowed;
  std::vector<std::size_t> first_link;  ///< for each vertex, and one more
  std::vector<Link> all_links;

  [[nodiscard]] std::span<const Link> links(Index vertex) const {
    return std::span(all_links).subspan(first_link[vertex],
                                        first_link[vertex + 1] - first_link[vertex]);
  }
  /// The next vertex along a ray, or `nowhere`.
  [[nodiscard]] Index next(Index vertex, Index ray) const {
    const auto link = std::ranges::find(links(vertex), ray, &Link::ray);
    return link == links(vertex).end() ? nowhere : link->to;
  }
};

/// `tell` hears now and then how many vertices there are so far.
Arrangement arrange(const Catalogue& catalogue, const FittedExample& fitted, const Cuts& cuts,
                    const std::function<void(std::size_t)>& tell);

/// All that growing works from.
struct Plan {
  const Example& example;
  const Catalogue& catalogue;
  const FittedExample& fitted;
  const Cuts& cuts;
  const Arrangement& arrangement;
  double density;
};

struct Growth {
  std::vector<Corner> corners;
  Counts counts;
};

/// `tell` hears the share of the work that is done.
Growth grow(const Plan& plan, Random& random, const std::function<void(double share)>& tell);

/// A face runs as far as its plane and its finish do. Its loops index `corners`. It has no
/// triangles yet.
std::vector<Polygon> faces_of(const Catalogue& catalogue, std::span<const Vec> normals,
                              std::span<const Corner> corners);

}  // namespace tilewright::continuous
