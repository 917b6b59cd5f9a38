#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tilewright/editing.hpp"
#include "tilewright/input.hpp"
#include "tilewright/result.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// A search for one seed, which can be watched, paused and resumed. One thread uses it at a time.
class Run {
 public:
  Run(Run&&) noexcept = default;
  Run& operator=(Run&&) noexcept = default;
  ~Run() = default;

  /// Goes on for about this much more work (see Counts::work). How a run is cut into steps never
  /// changes its cells, and time between steps does not count.
  Status step(std::uint64_t work, const Progress& progress = {});
  /// Makes so many choices, each with all that follows from it.
  Status choose(std::uint64_t choices, const Progress& progress = {});
  /// Adds pins, also once it has ended. It goes on from the cells decided so far, and changes those
  /// that stand in the way. If it throws, the run is as it was.
  void pin(std::span<const PinnedCell> pins);
  /// Goes on to the end.
  Result finish(const Progress& progress = {});

  [[nodiscard]] Status status() const;
  [[nodiscard]] Counts counts() const;
  /// The share of the cells that are decided, from 0 to 1. It may fall.
  [[nodiscard]] double progress() const;
  /// As in Result, so far.
  [[nodiscard]] std::vector<std::int32_t> cells() const;
  [[nodiscard]] Picture picture(int scale = 1) const;

  // For editors.
  /// So far. Counting the forced cells takes a look at them all.
  [[nodiscard]] Report report() const;
  /// The likeliest first. There are none for an absent cell.
  [[nodiscard]] std::vector<Chance> chances(std::size_t cell) const;
  [[nodiscard]] std::vector<Contradiction> contradictions() const;
  /// Once it is impossible.
  [[nodiscard]] std::vector<ClashingCell> clash() const;
  /// The cells that were decided before `pin` or Generator::heal, and now hold another tile.
  [[nodiscard]] std::vector<std::uint32_t> changed() const;
  /// It takes a time that depends on the viewport, and not on the map.
  [[nodiscard]] Picture view(const Viewport& viewport, Shading shading = Shading::blend) const;

 private:
  friend struct Internals;
  explicit Run(std::shared_ptr<RunState> run);

  std::shared_ptr<RunState> run_;
  /// Made for the first view.
  mutable std::shared_ptr<class Viewer> viewer_;
};

}  // namespace tilewright
