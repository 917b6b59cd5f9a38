// Healing looks for the solution that keeps most of what a map held before. It finds one that is
// close (first_solution.cpp), and then improves on that (improvement.cpp).
#pragma once

#include "search/search.hpp"
#include "solver/constraint.hpp"

namespace tilewright {

/// That a cell holds one of a split's liked tiles. It stands for one position of the output.
struct Preference {
  Cell cell = 0;
  std::uint32_t split = 0;
};

struct Preferences {
  struct Split {
    Bitset liked;
    Bitset rest;
  };

  std::vector<Split> splits;
  /// In the order of their cells.
  std::vector<Preference> all;
  /// For each cell its first preference, and then their number.
  std::vector<std::uint32_t> first;
  /// For each cell the tile that it held, or no_tile if the map does not tell.
  std::vector<Tile> former;

  [[nodiscard]] std::span<const Preference> of(Cell cell) const {
    return std::span(all).subspan(first[cell], first[cell + 1] - first[cell]);
  }
  [[nodiscard]] Bits liked(Preference one) const { return splits[one.split].liked; }
  /// The choice that keeps it. Nothing if the wave has already kept or broken it.
  [[nodiscard]] std::optional<Lead> choice_for(Preference one, const Wave& wave) const {
    const auto& [keeping, breaking] = splits[one.split];
    const Bits domain = wave.domain(one.cell);
    if (!intersects(domain, keeping) || !intersects(domain, breaking)) return std::nullopt;
    return Lead{one.cell, keeping, breaking};
  }
  /// Whether the problem lets its cell, taken alone, keep it.
  [[nodiscard]] bool can_keep(Preference one, const Problem& problem) const {
    const Tile fixed = problem.fixed_tile(one.cell);
    return fixed != no_tile ? has(liked(one), fixed)
                            : intersects(liked(one), problem.zone(one.cell).allowed);
  }
};

/// Each gives up before long, so ordinary stages must follow. The preferences must outlive them.
std::vector<SearchStage> healing_stages(const Prepared& prepared, const Preferences& preferences,
                                        const SearchOptions& options);

/// Null if every broken preference is one that its own cell rules out. The first two arguments must
/// outlive the strategy, which always ends solved.
std::unique_ptr<Strategy> break_fewer_preferences(const Prepared& prepared,
                                                  const Preferences& preferences,
                                                  const Strategy& solved, std::uint64_t seed);

}  // namespace tilewright
