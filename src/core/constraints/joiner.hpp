// Leads paths between the sure pieces of a network. A path that is laid first has the most freedom,
// whereas one that is left to the last possible moment often has none.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "constraints/reach.hpp"
#include "constraints/way.hpp"

namespace tilewright::constraints {

class Joiner {
 public:
  /// The reach must outlive this.
  explicit Joiner(Reach& reach) : reach_(reach) {}

  /// Will join each piece that there is now to the nearest.
  void join_all();
  /// Will do so for the pieces round the window, where another is close.
  void hear_of_repair(std::span<const Cell> window);
  void hear(Wave& wave, std::span<const Position> changed, Random& random);
  std::optional<Lead> lead(Random& random);

 private:
  void gather_strays();
  void plan(Position from, Random& random);

  Reach& reach_;
  std::optional<Way> way_;
  std::vector<Position> reopened_;
  std::vector<Position> strays_;  ///< a position of each piece that is still to be joined
  std::size_t budget_ = 0;        ///< of each search
};

}  // namespace tilewright::constraints
