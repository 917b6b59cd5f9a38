// Steers a search toward a network that is in one piece, reaches all over the map, and is about as
// dense as the weights and the counts would have it. None of this rules anything out.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "constraints/joiner.hpp"
#include "constraints/reach.hpp"
#include "constraints/sets.hpp"

namespace tilewright::constraints {

class Growth {
 public:
  /// The reach must outlive this.
  Growth(Reach& reach, const Wave& wave);

  /// Hears which positions have changed in the reach.
  void hear(Wave& wave, std::span<const Position> changed, Random& random);
  void hear_of_repair(std::span<const Cell> window) { joiner_.hear_of_repair(window); }
  [[nodiscard]] bool is_small() const { return target_ < positions_ / 4; }
  /// Whether the network is still too small to be allowed to end.
  [[nodiscard]] bool should_spread() const { return sure_ < 2 * target_; }

  std::optional<Lead> lead(Cell next, Random& random);
  /// Makes the tiles unlikely that might cut something off.
  void weigh(Cell cell, std::span<Candidate> candidates);

 private:
  enum class State : std::uint8_t { out, open, sure };

  [[nodiscard]] bool on_shore(Position at) const;
  [[nodiscard]] bool is_away(Cell cell) const;
  [[nodiscard]] std::size_t search_budget() const;
  std::optional<Lead> start(Random& random);
  void find_needs(Position at);

  Reach& reach_;
  const Survey& survey_;
  const Web& web_;
  /// Every other start keeps to the solver's order, which hard tile sets depend on.
  bool leads_ = false;
  /// It keeps out of a small network that grows first, where its pieces would be stranded.
  bool waits_ = false;
  Log opening_ = 0;
  std::vector<Log> leanings_;

  std::int64_t positions_ = 0;
  std::int64_t target_ = 0;
  std::int64_t spread_target_ = 0;  ///< what its density would come to over the whole map
  std::int64_t sure_ = 0;
  std::int64_t open_ = 0;
  std::vector<State> states_;
  IndexSet shore_;  ///< where a sure piece may go on, and some places where it once might

  Joiner joiner_;
  bool started_ = false;

  std::vector<Position> seeds_;
  std::vector<Sides> sides_;  ///< for each seed
  std::vector<Sides> needs_;
};

}  // namespace tilewright::constraints
