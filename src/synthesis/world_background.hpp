// What an endless world starts from, unless it is given.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "solver/terrain.hpp"
#include "synthesis/background.hpp"

namespace tilewright {

class WorldBackgrounds {
 public:
  /// The terrain must outlive it.
  WorldBackgrounds(const Terrain& terrain, std::shared_ptr<const Tables> tables, std::uint64_t seed)
      : terrain_(terrain), tables_(std::move(tables)), seed_(seed) {}

  /// No block can move a line without end. So if the samples are ruled with such lines, this is a
  /// map that has them as the samples do.
  [[nodiscard]] std::optional<Background> ruled() const;
  /// The small one that is easiest to build in.
  [[nodiscard]] FoundBackground simplest() const;
  /// One that has more than one tile, for rules that allow nothing to be built into a plain one.
  [[nodiscard]] std::optional<Background> lively() const;
  /// Whether a map of this width, which need not wrap, can have more than one tile.
  [[nodiscard]] bool finite_maps_vary(int width) const;

 private:
  [[nodiscard]] std::optional<Background> varied_map(const Point& size, bool wrap) const;

  const Terrain& terrain_;
  std::shared_ptr<const Tables> tables_;
  std::uint64_t seed_;
};

}  // namespace tilewright
