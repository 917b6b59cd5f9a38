// What constraints imply about numbers of positions. Each alone may be possible while together they
// plainly are not, and a search would take for ever to show that.
#pragma once

#include "constraints/shared/output.hpp"

namespace tilewright::constraints {

/// Scales whole numbers, so that a seed gives the same cells on every platform.
struct Fraction {
  int numerator;
  int denominator;

  [[nodiscard]] auto of(auto whole) const { return whole * numerator / denominator; }
};

/// A connected network with less than this share of the positions cannot reach all over the map.
inline constexpr Fraction small_network_share{1, 4};

/// From `min` to `max` positions hold one of the values.
struct CountBound {
  /// What else holds of them.
  enum class Kind : std::uint8_t { plain, connected, spaced };

  Bitset values;
  std::size_t min = 0;
  std::size_t max = SIZE_MAX;
  Kind kind = Kind::plain;
};

/// Those of all the constraints in a problem.
class CountBounds {
 public:
  /// They are worked out once for a wave, and last as long.
  static const CountBounds& of(const Wave& wave, const Output& output);

  /// Bounds on how many positions hold one of the values.
  [[nodiscard]] std::size_t least(const Bitset& values) const;
  [[nodiscard]] std::size_t most(const Bitset& values) const;
  /// The values of each that must be connected.
  [[nodiscard]] const std::vector<Bitset>& networks() const { return networks_; }
  /// Whether they are connected, and so few that thinning them out would make one long corridor.
  [[nodiscard]] bool is_small_network(const Bitset& values) const;
  /// Whether so many of them must be kept apart that they have little room to spare.
  [[nodiscard]] bool is_crowded(const Bitset& values) const;
  /// If so, no map can meet them all.
  [[nodiscard]] bool clash() const { return clash_; }

 private:
  /// The bounds, the tightest first.
  struct Ranking {
    void index(std::size_t values);
    void for_each_try(const Bitset& values, const auto& visit) const;

    std::vector<CountBound> bounds;
    Bitset of_none;                ///< the ranks of those that have no values
    std::vector<Bitset> of_value;  ///< for each value, the ranks of those that have it
  };

  CountBounds(const Problem& problem, const Output& output);
  void compare();

  Ranking by_min_;
  Ranking by_max_;
  std::vector<Bitset> networks_;
  std::vector<Bitset> crowded_;
  bool clash_ = false;
};

}  // namespace tilewright::constraints
