// Parts of the output: by rectangle, height, mask or noise.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "tilewright/map.hpp"

namespace tilewright {

/// A box of cells. Along an axis that is left out, it takes the whole map.
struct Rectangle {
  std::vector<std::int64_t> at;  ///< its least corner
  std::vector<std::int64_t> size;
};

/// It is stretched over the output. A flat one applies to every layer.
struct Mask {
  Shape shape;
  std::vector<bool> inside;
  std::string place;
};

/// A smooth field over x and y, which spends about as much of the map at each of its levels.
struct Noise {
  static constexpr std::int64_t levels = 1 << 16;

  /// Fields that differ in name are unrelated.
  std::string name;
  /// Cells from one hill to the next valley, roughly.
  int scale = 16;
  /// Each further one adds detail of half the size.
  int octaves = 2;
  /// In place of the run's seed.
  std::optional<std::uint64_t> seed;

  bool operator==(const Noise&) const = default;
};

/// A cell's position along an axis.
struct Along {
  int axis = 0;

  bool operator==(const Along&) const = default;
};

/// A cell's distance from the bottom: against y in a picture, and along z in a solid.
struct Height {
  bool operator==(const Height&) const = default;
};

/// The cells whose measure is from `min` to `max`.
struct Band {
  std::variant<Along, Height, Noise> measure;
  std::int64_t min = std::numeric_limits<std::int64_t>::min();
  std::int64_t max = std::numeric_limits<std::int64_t>::max();

  [[nodiscard]] bool holds(std::int64_t level) const { return min <= level && level <= max; }
};

/// The cells that are in the mask and in every band. A rectangle is a band along each axis.
struct Scope {
  std::vector<Band> bands;
  std::optional<Mask> mask;
  /// All the other cells instead.
  bool outside = false;
  std::string place;
};

// These throw an InputError, which starts with `place`, if the band would hold nothing.
/// A band along each of its axes.
std::vector<Band> bands_of(const Rectangle& rectangle, const std::string& place = {});
/// Where the noise is from `min` up to `max`, on a scale from 0 to 1.
Band noise_band(Noise noise, double min, double max, const std::string& place = {});

}  // namespace tilewright
