// An endless world, any part of which can be asked for in any order.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "search/search.hpp"
#include "solver/terrain.hpp"

namespace tilewright {

/// A part of a world, at its full height.
struct Area {
  std::int64_t x = 0;
  std::int64_t y = 0;
  int width = 0;
  int height = 0;
};

struct Patch {
  /// x fastest. A cell is no_tile only where the zones forbid the background and no block that
  /// covers it could be solved.
  std::vector<Tile> tiles;
  /// Where each was copied from. Empty without an exemplar.
  std::vector<Origin> origins;
  /// The effort that this call took. What the cache held costs nothing.
  Counts counts;
};

/// Any thread may use it.
class EndlessWorld {
 public:
  /// Of the options, the seed, order, block, threads and instructions count. Without a background
  /// it looks for one.
  EndlessWorld(Terrain terrain, const SearchOptions& options, std::optional<Background> background,
               std::size_t cache_bytes);
  EndlessWorld(EndlessWorld&&) noexcept;
  EndlessWorld& operator=(EndlessWorld&&) noexcept;
  ~EndlessWorld();

  /// Without one, there is no world, and `patch` must not be called.
  [[nodiscard]] bool has_background() const;
  /// The tile that fills all of it, if the terrain wants variety and a finite map would have some.
  [[nodiscard]] std::optional<Tile> blank() const;
  [[nodiscard]] Patch patch(const Area& area) const;
  [[nodiscard]] std::size_t cached_bytes() const;

 private:
  struct State;

  [[nodiscard]] std::optional<Tile> blank_near_origin() const;

  std::unique_ptr<State> state_;
};

}  // namespace tilewright
