// A tile for each vertex of an arrangement. They always fit: all start as air, and change
// only by a part that has been solved against its rim.
#pragma once

#include "continuous/stages.hpp"
#include "solver/problem.hpp"
#include "solver/tables.hpp"

namespace tilewright::continuous {

/// Some vertices to be solved again.
struct Part {
  std::vector<Index> vertices;
  /// For each, a tile that it must hold, or no_tile. May be empty.
  std::vector<Tile> fixed;
  bool new_corners = true;  ///< whether any other may become a corner
  std::vector<std::uint32_t> weights;
};

/// For each of a part's vertices.
struct Solution {
  std::vector<Tile> tiles;
  std::vector<bool> chosen;
};

class Assignment {
 public:
  /// `grain` is the size of the smallest boxes that will be asked for.
  Assignment(const Plan& plan, Vec grain);

  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] std::vector<Index> within(const Bounds& bounds) const;
  /// The least length of the edge along one of a corner's creases.
  [[nodiscard]] double shortest(Tile corner, std::size_t crease) const {
    return shortest_[corner][crease];
  }

  /// Nothing if the solver does not soon find a way.
  std::optional<Solution> solve(const Part& part, std::uint64_t seed);
  void lay(const Part& part, const Solution& solution);
  /// Empties each shape that has none of these vertices.
  void keep_shapes_at(std::vector<Index> vertices);

  [[nodiscard]] Counts counts() const;
  /// With their positions in the arrangement.
  [[nodiscard]] std::vector<Corner> corners() const;

 private:
  class EdgeLengths;

  [[nodiscard]] Point bucket_at(Vec at) const;
  Problem problem_of(const Part& part);

  const Catalogue& catalogue_;
  const Arrangement& arrangement_;
  std::shared_ptr<const Rules> rules_;
  Tables tables_;
  Bitset not_corners_;
  std::vector<std::vector<double>> shortest_;

  Vec grain_;
  Shape buckets_{.dims = 3};
  std::vector<std::vector<Index>> in_bucket_;

  std::vector<Tile> tiles_;
  std::vector<bool> chosen_;
  Counts counts_;

  /// The vertices of the problem under way, and for each vertex its cell there, or `nowhere`.
  std::vector<Index> vertex_of_;
  std::vector<Cell> cell_of_;
};

}  // namespace tilewright::continuous
