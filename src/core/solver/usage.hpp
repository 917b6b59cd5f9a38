// Which parts of an exemplar a search has lately copied more often than is their due, and which
// less. Without it the plain background would win every choice, since it always matches. After the
// histogram term of Kopf and others (2007).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/density.hpp"
#include "solver/exemplar.hpp"
#include "solver/problem.hpp"

namespace tilewright {

class Usage {
 public:
  /// For the cells of a zone, whose weights may ask for more or less of some tiles.
  Usage(const Problem& problem, const Zone& zone);

  void add(Origin origin) {
    const Tile tile = exemplar_.tile(origin);
    ++uses_[tile];
    ++cells_;
    ++unreckoned_;
    wear_[slot(origin)] += wear_per_use_[tile];
    all_wear_ += wear_per_use_[tile];
  }

  void remove(Origin origin) {
    const Tile tile = exemplar_.tile(origin);
    // The use may have been half forgotten.
    cells_ -= std::min(uses_[tile], 1U);
    uses_[tile] -= std::min(uses_[tile], 1U);
    const std::uint32_t wear = std::min<std::uint32_t>(wear_[slot(origin)], wear_per_use_[tile]);
    wear_[slot(origin)] -= wear;
    all_wear_ -= wear;
  }

  /// Brings the two measures below up to date, or nearly.
  void refresh();

  /// How much more than the average this place has been copied. One copy is `one_copy`.
  [[nodiscard]] int wear(Origin origin) const {
    return static_cast<int>(wear_[slot(origin)]) - mean_wear_;
  }
  /// The logarithm of a tile's uses over its due.
  [[nodiscard]] int excess(Tile tile) const { return excess_[tile]; }

  /// The same, by how far weights have moved its due from its share of the samples. Copying pulls
  /// it back there, so it takes a firmer hand. It is 0 for most tiles.
  [[nodiscard]] int unwanted(Tile tile) const { return excess_[tile] * change_[tile] / 256; }
  /// The same as `excess`, for all the content of a neighbourhood.
  [[nodiscard]] int excess(const Density::Tally& near) const;

  static constexpr int one_copy = 16;

 private:
  [[nodiscard]] std::size_t slot(Origin origin) const {
    return exemplar_.source(origin) & (wear_.size() - 1);
  }
  void forget_half();

  const Exemplar& exemplar_;
  // For each tile.
  std::vector<std::uint32_t> due_;  ///< in `whole_share`ths
  std::vector<std::uint16_t> wear_per_use_;
  std::vector<int> change_;  ///< the logarithm of how far weights have moved its due, either way
  std::vector<std::uint32_t> uses_;
  std::vector<int> excess_;
  /// For each cell of the samples. Those of a very large one share.
  std::vector<std::uint32_t> wear_;

  std::uint64_t all_wear_ = 0;
  int mean_wear_ = 0;
  std::uint32_t cells_ = 0;
  std::uint32_t unreckoned_ = 0;
  std::uint32_t halvings_ = 0;
};

}  // namespace tilewright
