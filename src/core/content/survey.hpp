// Which cells of a grid a scope holds, and which lie under each cell of a stretched map.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/grid.hpp"
#include "content/noise.hpp"
#include "content/steering.hpp"
#include "content/stretch.hpp"

namespace tilewright {

class Survey {
 public:
  /// A lattice may have another `shape` than the grid's own.
  Survey(const Grid& grid, const Shape& shape, const RunContext& context);

  /// False if the scope depends on a seed, and the context has none.
  [[nodiscard]] bool knows(const Scope& scope) const { return seed_ || !depends_on_seed(scope); }
  /// Throws an InputError if the scope speaks of an axis that the grid lacks.
  [[nodiscard]] Stretches positions(const Scope& scope);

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
  using Coordinates = NoiseField::Coordinates;

  void measure_mesh(const Mesh& mesh);
  [[nodiscard]] Coordinates coordinates(const Point& at) const;
  [[nodiscard]] std::int64_t height(const Point& at) const;
  [[nodiscard]] const std::vector<std::uint16_t>& levels(const Noise& noise);
  [[nodiscard]] Stretches box_of(const Scope& scope) const;
  [[nodiscard]] Stretches within(const Band& band, const Stretches& positions);

  Shape shape_;
  std::optional<std::uint64_t> seed_;
  std::array<std::int64_t, max_dims> origin_{};
  NoiseField::Space space_;
  /// Of a mesh's faces, from the least corner of the box round them.
  std::vector<Coordinates> centres_;
  Coordinates extent_{};
  /// Regions often share a field.
  std::vector<std::pair<Noise, std::vector<std::uint16_t>>> fields_;
};

}  // namespace tilewright
