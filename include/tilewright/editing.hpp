// What an editor shows of a run, and how it finds the cell under a pointer.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tilewright {

/// A tile that a cell may still hold.
struct Chance {
  std::int32_t tile = 0;
  double probability = 0;
};

/// On one line.
std::string to_json(std::span<const Chance> chances);

/// A cell that has run out of tiles, and how often.
struct Contradiction {
  std::uint32_t cell = 0;
  std::uint32_t count = 0;
};

/// A cell that a cause in Explanation::clash speaks of.
struct ClashingCell {
  std::uint32_t cell = 0;
  std::uint32_t cause = 0;
};

/// How a view shows an undecided cell.
enum class Shading : std::uint8_t {
  blend,    ///< as a blend of the tiles that it may still hold
  entropy,  ///< from yellow where little is left open, to dark violet
};

/// A part of a map's picture. Each of its pixels stands for a square of `shrink` pixels of that.
struct Viewport {
  std::int64_t x = 0;
  std::int64_t y = 0;
  int width = 0;
  int height = 0;
  int shrink = 1;
};

class Source;

/// Where each cell lies in a map's picture at scale 1. Copies are cheap, and any thread may use
/// one.
class Layout {
 public:
  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  /// Of each cell's outline. 0 in a solid, where cells hide each other.
  [[nodiscard]] int corners() const;
  /// An x and a y for each corner of each cell, clockwise.
  [[nodiscard]] std::vector<float> outlines() const;
  /// The cell that holds the point, if one does, and then those with middles within the radius.
  [[nodiscard]] std::vector<std::uint32_t> cells_at(double x, double y, double radius = 0) const;

 private:
  friend class Generator;
  explicit Layout(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

  std::shared_ptr<const Source> source_;
};

}  // namespace tilewright
