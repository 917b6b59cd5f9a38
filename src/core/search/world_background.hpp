// What an endless world starts from, unless it is given.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "search/background.hpp"
#include "solver/terrain.hpp"

namespace tilewright {

class WorldBackgrounds {
 public:
  /// The terrain must outlive it.
  WorldBackgrounds(const Terrain& terrain, std::shared_ptr<const Tables> tables, std::uint64_t seed)
      : terrain_(terrain), tables_(std::move(tables)), seed_(seed) {}

  /// One that looks like the samples, if they are flat and may need that. No block can move a line
  /// without end, or start a net of lines that has no outer edge.
  [[nodiscard]] std::optional<Background> like_samples() const;
  /// The small one that is easiest to build in.
  [[nodiscard]] FoundBackground simplest() const;
  /// One that has more than one tile, for rules that allow nothing to be built into a plain one.
  [[nodiscard]] std::optional<Background> lively() const;
  /// Whether a map of this width, which need not wrap, can have more than one tile.
  [[nodiscard]] bool finite_maps_vary(int width) const;

 private:
  [[nodiscard]] std::optional<Background> first_sample() const;
  [[nodiscard]] std::optional<Background> varied_map(const Point& size, bool wrap) const;

  const Terrain& terrain_;
  std::shared_ptr<const Tables> tables_;
  std::uint64_t seed_;
};

}  // namespace tilewright
