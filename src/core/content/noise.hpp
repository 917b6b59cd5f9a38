// Gradient noise (Perlin, 1985) in whole numbers, so that it is the same on every platform.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/steering.hpp"

namespace tilewright {

class NoiseField {
 public:
  using Coordinates = std::array<std::int64_t, 3>;

  /// Coordinates count `unit` to a cell. The field repeats along each axis whose period is not 0.
  /// A flat one does not depend on z.
  struct Space {
    std::int64_t unit = 1;
    Coordinates period{};
    bool flat = true;
  };

  NoiseField(const Noise& noise, std::uint64_t run_seed, const Space& space);

  /// From 0 to Noise::levels - 1.
  [[nodiscard]] std::int64_t level(const Coordinates& at) const;

 private:
  /// Along one axis, `knots` of an octave's lattice take up `length` coordinates.
  struct Spacing {
    std::int64_t length = 1;
    std::int64_t knots = 1;
    bool repeats = false;
    std::int64_t shift = 0;
  };

  struct Octave {
    std::uint64_t seed = 0;
    std::array<Spacing, 3> axes;
  };

  [[nodiscard]] std::int64_t height(const Octave& octave, const Coordinates& at) const;

  int dims_;
  std::vector<Octave> octaves_;
};

}  // namespace tilewright
