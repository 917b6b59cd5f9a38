#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "tilewright/result.hpp"

namespace tilewright {

class SeededWorld;

struct WorldOptions {
  /// Cells along x and along y of a chunk. It never changes the cells of the world.
  int chunk_size = 64;
  /// The most that is kept of finished work, so that neighbouring chunks share it.
  std::size_t cache_bytes = std::size_t{64} << 20;
};

/// A map without end along x and y, and in 3D of a fixed height. Its parts agree with each other,
/// in whatever order and process they are asked for. Copies share a cache, and any thread may use
/// one.
class World {
 public:
  /// The cells from x,y onward. It is solved unless it is cancelled, runs out of time, or has cells
  /// where nothing could be made to fit.
  [[nodiscard]] Result region(std::int64_t x, std::int64_t y, int width, int height,
                              const Progress& progress = {}) const;

  /// The square region that starts at column * chunk_size(), row * chunk_size().
  [[nodiscard]] Result chunk(std::int64_t column, std::int64_t row,
                             const Progress& progress = {}) const;
  [[nodiscard]] int chunk_size() const { return chunk_size_; }
  /// The column that holds this x, or the row that holds this y.
  [[nodiscard]] std::int64_t chunk_of(std::int64_t position) const;

  [[nodiscard]] std::size_t cached_bytes() const;

 private:
  friend class Generator;
  World(std::shared_ptr<const SeededWorld> world, int chunk_size);

  std::shared_ptr<const SeededWorld> world_;
  int chunk_size_;
};

}  // namespace tilewright
