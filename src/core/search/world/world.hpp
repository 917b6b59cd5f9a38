// An endless world, any part of which can be asked for in any order.
#pragma once

#include "search/search.hpp"
#include "search/world/page_cache.hpp"

namespace tilewright {

/// A part of a world, at its full height.
struct Area {
  std::int64_t x = 0;
  std::int64_t y = 0;
  int width = 0;
  int height = 0;
};

/// The cells of an area, x fastest. A cell is no_tile only where the zones forbid the background
/// and no block that covers it could be solved.
struct Patch : Assignment {
  /// The effort that this call took. What the cache held costs nothing.
  Counts counts;
};

/// Any thread may use it.
class EndlessWorld {
 public:
  /// Of the options, the seed, order, block, threads and instructions count. Without a background
  /// it looks for one. Throws an InputError if one is given that breaks the promises.
  EndlessWorld(Terrain terrain, const SearchOptions& options, std::optional<Background> background,
               std::size_t cache_bytes);

  /// Without one, there is no world, and `patch` must not be called.
  [[nodiscard]] bool has_background() const { return background_.has_value(); }
  /// The tile that fills all of it, if the terrain wants variety and a finite map would have some.
  [[nodiscard]] std::optional<Tile> blank() const { return blank_; }
  [[nodiscard]] Patch patch(const Area& area) const;
  [[nodiscard]] std::size_t cached_bytes() const { return cache_->bytes(); }

 private:
  using Pages = std::map<PageKey, Page>;

  [[nodiscard]] const Shape& shape() const { return terrain_.lattice.shape; }
  void check_background() const;
  void choose_background();
  [[nodiscard]] std::optional<Background> typical_map() const;
  [[nodiscard]] std::optional<Background> varied_map(Period size, bool wrap) const;
  [[nodiscard]] std::optional<Background> varied_map(Period size, bool wrap, std::uint64_t seed,
                                                     std::uint64_t budget) const;
  [[nodiscard]] std::optional<Tile> blank_near_origin() const;
  void fill(Pages& pages, Counts& counts) const;
  Page solve(const PageKey& key, const Pages& lower, Counts& counts) const;
  [[nodiscard]] Problem problem_of(const PageKey& key, int margin) const;
  [[nodiscard]] Assignment ground(const PageKey& key) const;
  [[nodiscard]] Assignment joined(const PageKey& key, const Pages& lower) const;

  Terrain terrain_;  ///< with the shape of a page
  SearchOptions options_;
  std::shared_ptr<const Tables> tables_;
  int side_;  ///< of a page
  /// Where a zone forbids it, pages start apart, and later layers bridge them.
  std::optional<Background> background_;
  std::optional<Tile> blank_;
  std::unique_ptr<PageCache> cache_;
};

}  // namespace tilewright
