// Which cells of a grid a scope holds, and which lie under each cell of a stretched map.
#pragma once

#include "content/grid.hpp"
#include "content/noise.hpp"
#include "model/steering/cell_runs.hpp"

namespace tilewright {

class Locator {
 public:
  Locator(const Grid& grid, const RunContext& context);

  /// False if the scope depends on a seed, and the context has none.
  [[nodiscard]] bool knows(const Scope& scope) const { return seed_ || !depends_on_seed(scope); }
  /// Throws an InputError if the scope speaks of an axis that the grid lacks.
  [[nodiscard]] CellRuns positions(const Scope& scope);

  /// For each position, the cell of a map that lies over it once the map is stretched to fit.
  [[nodiscard]] std::vector<std::uint32_t> overlay(const Shape& map,
                                                   const std::string& place) const;
  /// CoarseMap::margin, or else a third of a cell of the stretched map.
  [[nodiscard]] int margin(const CoarseMap& coarse, const Shape& map) const;

  [[nodiscard]] NoiseField field(const Noise& noise) const {
    return {noise, seed_.value_or(0), space_};
  }
  [[nodiscard]] std::int64_t level(const NoiseField& field, std::size_t position) const {
    return field.level(coordinates(shape_.point(position)));
  }

 private:
  [[nodiscard]] bool on_mesh() const { return !mesh_.centres.empty(); }
  [[nodiscard]] NoiseField::Coordinates coordinates(const Point& at) const;
  [[nodiscard]] std::int64_t height(const Point& at) const;
  [[nodiscard]] const std::vector<std::uint16_t>& levels(const Noise& noise);
  [[nodiscard]] CellRuns box_of(const Scope& scope) const;

  Shape shape_;
  std::optional<std::uint64_t> seed_;
  std::array<std::int64_t, max_dims> origin_{};
  NoiseField::Space space_;
  FaceCentres mesh_;
  /// Regions often share a field.
  std::vector<std::pair<Noise, std::vector<std::uint16_t>>> fields_;
};

}  // namespace tilewright
