// The menders of the constraints on counts and regions. Each reads `tiles` where they lie, and what
// it is given must outlive it. play/ has the mender of `reach` and `route`.
#pragma once

#include "constraints/graph/network.hpp"
#include "solver/mender.hpp"

namespace tilewright::constraints {

/// Bounds on the regions of a network.
struct RegionBounds {
  std::size_t min = 0;
  std::size_t max = SIZE_MAX;
  std::size_t min_size = 0;
  std::size_t max_size = SIZE_MAX;
  /// Regions grow by squares of this width. The mender of widths sees to the rest.
  int brush = 1;
};

using Tiles = std::span<const Tile>;

std::unique_ptr<Mender> count_mender(const ValueSet& set, std::int64_t min, std::int64_t max,
                                     Tiles tiles);
std::unique_ptr<Mender> region_mender(const Network& network, const RegionBounds& bounds,
                                      Tiles tiles);
std::unique_ptr<Mender> loop_mender(const Network& network, Tiles tiles);
/// On a grid of squares.
std::unique_ptr<Mender> width_mender(const ValueSet& members, int width, Tiles tiles);
std::unique_ptr<Mender> chokepoint_mender(const Network& network, std::size_t alcove, Tiles tiles);

/// A habit: no tile shows a position of the network that has fewer than two links.
std::unique_ptr<Constraint> no_tips(const Network& network);

/// What the first faults of each kind weigh. Those that are easier to mend weigh less.
inline constexpr int count_weight = 1;
inline constexpr int width_weight = 2;
inline constexpr int region_weight = 6;

/// A mender that counts its work in visits to positions.
class VisitingMender : public Mender {
 public:
  std::uint64_t take_work() override {
    return std::exchange(visits_, visits_ % visits_per_work) / visits_per_work;
  }

 protected:
  std::uint64_t visits_ = 0;
};

/// Many faults can be mended by adding to a set of tiles or by taking from it. This tips the choice
/// so that the set keeps the share of the map that it has in the draft, unless one of the two keeps
/// failing.
class Balance {
 public:
  void count(std::int64_t members) { members_ += members; }

  /// The most that is worth paying to add, when taking away would cost so much.
  std::uint64_t worth_adding(std::uint64_t price_of_taking, Random& random) {
    if (!drafted_) drafted_ = members_;
    const std::uint64_t worth = price_of_taking * (1 + random.below(4));
    const int doublings = (members_ < *drafted_ ? 0 : -2) + lean_ / 2;
    return doublings < 0 ? worth >> -doublings : worth << doublings;
  }

  void learn(bool added, bool helped) {
    if (helped) {
      lean_ -= std::clamp(lean_, -2, 2);
    } else {
      lean_ = std::clamp(lean_ + (added ? -1 : 1), -most_lean, most_lean);
    }
  }

 private:
  static constexpr int most_lean = 24;

  std::int64_t members_ = 0;
  std::optional<std::int64_t> drafted_;
  int lean_ = 0;  ///< toward adding, in halves of a doubling
};

}  // namespace tilewright::constraints
