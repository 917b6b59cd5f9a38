// The decided cells of a partial map.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/zones.hpp"

namespace tilewright {

/// The reverse of read_out: for each cell of the problem the tile that these values spell, or
/// no_tile if they spell none. A window on hexagons or diamonds never does.
std::vector<Tile> read_in(const Grid& grid, const Model& model,
                          std::span<const std::int32_t> values);

class KeptCells {
 public:
  /// The recipe has been through fit_steering. It and the model must outlive this.
  KeptCells(const Content& content, const Model& model);

  [[nodiscard]] const Stretches& positions() const { return positions_; }
  /// Keeps the cells at some of the positions.
  void keep(const Stretches& chosen, ZoneBuilder& zones) const;

 private:
  /// Settles each cell whose whole window is known, and says which those are.
  std::vector<bool> fix_windows(const Stretches& chosen, ZoneBuilder& zones) const;

  const Content& content_;
  const Model& model_;
  Stretches positions_;
  /// For each of the partial map's names.
  std::vector<std::optional<Bitset>> meanings_;
  /// The same, where that is a single value, and otherwise -1.
  std::vector<std::int32_t> only_values_;
};

}  // namespace tilewright
