// From restrictions on the output's positions to the zones of the problem's cells.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "model/restrictions.hpp"

namespace tilewright {

/// Its cost is linear in the cells and in the positions restricted.
class ZoneBuilder {
 public:
  ZoneBuilder(const Grid& grid, const Model& model);

  void apply(const Restriction& restriction);
  void apply(const Reweighting& reweighting);
  /// Settles a cell of the problem outright, which is far cheaper than a restriction.
  void fix(Cell cell, Tile tile);

  Problem finish() &&;

 private:
  /// Keeps each distinct set of tiles once, and knows it by a number.
  class TileSets {
   public:
    std::uint32_t number(Bitset tiles);
    std::uint32_t intersection(std::uint32_t a, std::uint32_t b);
    const Bitset& operator[](std::uint32_t number) const { return *sets_[number]; }

   private:
    std::map<Bitset, std::uint32_t> numbers_;
    std::vector<const Bitset*> sets_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> intersections_;
  };

  template <typename Visit>
  void for_each_site_run(const Stretches& positions, Visit visit) const;
  std::uint32_t tiles_with(const Bitset& values, std::uint32_t offset);
  void narrow(Cell first, std::size_t length, std::uint32_t to);
  void check_fixed();

  const Grid& grid_;
  const Model& model_;
  Shape wave_;
  Stretches absent_;
  TileSets sets_;  ///< number 0 holds every tile
  std::map<std::uint32_t, std::map<Bitset, std::uint32_t>> with_values_;
  /// Each list has a factor for each value. Number 0 is empty, and changes nothing.
  std::vector<std::vector<double>> factors_{1};
  // These three are for each cell, once any cell needs them.
  std::vector<std::uint32_t> set_of_;
  std::vector<std::uint32_t> factors_of_;
  std::vector<Tile> fixed_;
};

}  // namespace tilewright
