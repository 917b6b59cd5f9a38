#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>

#include "run/source.hpp"
#include "search/world/world.hpp"
#include "tilewright/input.hpp"
#include "tilewright/patience.hpp"

namespace tilewright {

/// The endless world of a source and a seed. It is what a World holds.
class SeededWorld {
 public:
  SeededWorld(std::shared_ptr<const Source> source, SearchOptions options, std::size_t cache_bytes);

  [[nodiscard]] const Source& source() const { return *source_; }
  [[nodiscard]] const SearchOptions& options() const { return options_; }
  /// Made when first asked for. Throws an InputError if the source can have no world.
  [[nodiscard]] const EndlessWorld& endless() const;
  [[nodiscard]] std::size_t cached_bytes() const;

  /// Asks for an area, a band of rows at a time. `part` is its source_of_area.
  [[nodiscard]] Search search(const Source& part, const Area& area) const;
  /// Why such a search has given up, or is not yet done.
  [[nodiscard]] Failure explain(const Search& search, const Area& area,
                                const Patience& patience) const;

 private:
  [[nodiscard]] const EndlessWorld* made() const;

  std::shared_ptr<const Source> source_;
  SearchOptions options_;
  std::size_t cache_bytes_;
  mutable std::mutex mutex_;
  mutable std::optional<EndlessWorld> endless_;
};

/// Fails unless the rectangle is a region of this source's worlds.
Area area_of(const Source& source, const Rectangle& region);

/// The source with an area's grid in place of its own.
std::shared_ptr<const Source> source_of_area(const Source& source, const Area& area);
/// A pattern starts at every position of a world, as it does in a map that wraps.
Grid with_open_edges(Grid part);

}  // namespace tilewright
