#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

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
  Status step(std::uint64_t work);
  /// Adds pins, also once it has ended. It goes on from the cells decided so far, and changes those
  /// that stand in the way. If it throws, the run is as it was.
  void pin(std::span<const PinnedCell> pins);
  /// Goes on to the end. A cancelled run has given up.
  Result finish(const Progress& progress = {});

  [[nodiscard]] Status status() const;
  [[nodiscard]] Counts counts() const;
  /// The share of the cells that are decided, from 0 to 1. It may fall.
  [[nodiscard]] double progress() const;
  /// As in Result, so far.
  [[nodiscard]] std::vector<std::int32_t> cells() const;
  [[nodiscard]] Picture picture(int scale = 1) const;

 private:
  friend struct Internals;
  explicit Run(std::shared_ptr<Attempt> attempt);

  std::shared_ptr<Attempt> attempt_;
};

}  // namespace tilewright
