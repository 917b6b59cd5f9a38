// Which of the places that are offered for a cell is the best to copy.
#pragma once

#include <climits>

#include "base/random.hpp"
#include "solver/constraint.hpp"
#include "solver/likeness/surroundings.hpp"

namespace tilewright {

/// What a cell's position in the whole map says about the places that it should copy.
class MapPosition {
 public:
  /// Of the cell that is `at` in a problem.
  MapPosition(const Likeness& likeness, const Point& at);

  /// Whether positions favour some places over others at all.
  [[nodiscard]] static bool matters(const Likeness& likeness);

  /// The cost of a place that lies at another height, or out of step with the period.
  [[nodiscard]] int misplacement(Origin origin) const;
  /// A random place without that cost, or no_origin.
  [[nodiscard]] Origin draw_place(Random& random) const;
  /// The sides on which the map reaches clearly further than the place's sample does.
  [[nodiscard]] BoxSides far_sides(Origin origin) const;

  /// If the samples are made of rooms, where the cell lies in its own.
  [[nodiscard]] Point in_room() const;

 private:
  [[nodiscard]] int wanted(const Frame& frame, int axis) const;

  const Likeness* likeness_;
  Point at_{};
};

struct ChoiceRequest {
  Cell cell = 0;
  /// The cell's tiles, as the constraints steer them.
  std::span<const Candidate> candidates;
  bool may_patch = false;
  /// How many repairs have held the cell. Each makes the choice more random.
  int failures = 0;
};

/// All costs are in the units of Surroundings::mismatch, where a wrong neighbour costs about 20.
class Scorer : GuidePart {
 public:
  /// What is being decided.
  struct Question {
    ChoiceRequest request;
    Point at{};
    const Usage* usage = nullptr;
    /// Usage::excess of its district.
    int crowding = 0;
    /// The cell continues a structure, where a good join matters more than variety.
    bool continues = false;
    /// It lies in a room that is begun, or in a gap that is being refined, where little else
    /// matters.
    bool only_joins = false;
  };

  Scorer(Wave& wave, OriginMap& map, const Surroundings& surroundings, const Runs& runs);

  /// Forgets the last cell. The surroundings are those of the new one.
  void begin(const Question& question);
  /// Anything may be offered. A place `jumps` unless it continues the copying of a neighbour.
  void offer(Origin origin, bool jumps, Random& random);

  /// no_origin if the cell can hold none of them.
  [[nodiscard]] Origin best() const { return best_; }
  [[nodiscard]] int best_mismatch() const { return best_mismatch_; }
  /// Of the cell.
  [[nodiscard]] const MapPosition& position() const { return *position_; }

 private:
  void note_steering();
  [[nodiscard]] int overuse(Origin origin) const;
  [[nodiscard]] int pasting(Origin origin) const;
  [[nodiscard]] int straying(Origin origin) const;
  [[nodiscard]] int blind_doors(Origin origin) const;

  const Surroundings& surroundings_;
  const Runs& runs_;
  bool position_matters_;
  int least_noise_;
  /// A run of so many cells of content has the plain cost of pasting.
  std::int64_t run_limit_;
  std::array<bool, 256> is_rare_{};  ///< for each mark

  Question question_;
  std::optional<MapPosition> position_;
  std::vector<int> steering_;  ///< for each tile that the cell holds, or empty without constraints
  int noise_ = 0;
  Origin best_ = no_origin;
  int best_cost_ = INT_MAX;
  int best_mismatch_ = 0;
};

}  // namespace tilewright
