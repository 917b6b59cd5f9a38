// What a map held before, as wishes for the cells of a problem. Healing breaks as few as it can.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/rules.hpp"
#include "topology/topology.hpp"

namespace tilewright {

struct Preferences {
  struct Split {
    Bitset liked;
    Bitset rest;
  };

  /// That a cell holds one of a split's liked tiles. It stands for one position of the output.
  struct Wish {
    Cell cell = 0;
    std::uint32_t split = 0;
  };

  std::vector<Split> splits;
  /// In the order of their cells.
  std::vector<Wish> wishes;
  /// For each cell its first wish, and then their number.
  std::vector<std::uint32_t> first;
  /// For each cell the tile that it held, or no_tile if the map does not tell.
  std::vector<Tile> former;

  [[nodiscard]] std::span<const Wish> of(Cell cell) const {
    return std::span(wishes).subspan(first[cell], first[cell + 1] - first[cell]);
  }
  [[nodiscard]] Bits liked(const Wish& wish) const { return splits[wish.split].liked; }
  [[nodiscard]] Bits rest(const Wish& wish) const { return splits[wish.split].rest; }
  /// Whether a cell with this domain may still either keep the wish or break it.
  [[nodiscard]] bool is_open(const Wish& wish, Bits domain) const {
    return intersects(domain, liked(wish)) && intersects(domain, rest(wish));
  }
};

}  // namespace tilewright
