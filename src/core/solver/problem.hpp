// What every kind of input compiles to.
#pragma once

#include "solver/likeness/likeness.hpp"
#include "solver/rules.hpp"
#include "topology/topology.hpp"

namespace tilewright {

/// What holds in some of the cells before anything is chosen. Pins, borders and ground make zones.
struct Zone {
  /// The solver may place any of these, even one of weight 0.
  Bitset allowed;
  /// In place of the rules' weights, unless empty.
  std::vector<std::uint32_t> weights;
};

class Constraint;
class Mender;
class Wave;

struct ConstraintMaker {
  std::function<std::unique_ptr<Constraint>(const Wave&)> make;
  /// It only weighs choices, and knows no position, so each block of a lattice can have its own.
  /// Any other constraint needs the whole grid in one wave.
  bool soft = false;

  /// Empty if the constraint cannot be mended. It then holds in every draft and every edit.
  std::function<std::unique_ptr<Mender>(std::span<const Tile>)> mender;
  /// What `make` gives is good for this, if there is a mender.
  enum class Use : std::uint8_t { steers, steers_drafts, only_checks } use = Use::steers;
  /// May make a further constraint that nobody asked for, under which mending is sometimes easier.
  std::function<std::unique_ptr<Constraint>(const Wave&)> habit;
};

/// What a solution should hold, unless the problem leads one to expect less.
enum class Variety : std::uint8_t {
  any,
  two_tiles,
  /// And more than a trace of the exemplar's content.
  content,
};

struct Problem {
  std::shared_ptr<const Rules> rules;
  Topology topology;
  /// At least one.
  std::vector<Zone> zones;
  /// For each cell, or empty if all are in zone 0.
  std::vector<std::uint32_t> zone_of;
  /// For each cell a tile that it must hold whatever its zone, or no_tile. May be empty.
  std::vector<Tile> fixed;
  std::vector<ConstraintMaker> constraints;
  Likeness likeness;
  Variety variety = Variety::any;
  /// The least seconds of work for which the usual tactics go on alone, before mending joins in.
  /// Seeds that they solve in that time keep their cells from one release to the next.
  std::uint32_t head_start = 0;

  /// Every cell allows the same tiles.
  [[nodiscard]] bool is_uniform() const {
    return zone_of.empty() && fixed.empty() && !topology.has_absent();
  }
  [[nodiscard]] bool has_hard_constraints() const {
    return !std::ranges::all_of(constraints, &ConstraintMaker::soft);
  }
  [[nodiscard]] std::size_t zone_number(Cell cell) const {
    return zone_of.empty() ? 0 : zone_of[cell];
  }
  [[nodiscard]] const Zone& zone(Cell cell) const { return zones[zone_number(cell)]; }
  /// That of the cell's zone if it has weights of its own, and otherwise one past the last zone's.
  [[nodiscard]] std::size_t weights_number(Cell cell) const {
    return zone(cell).weights.empty() ? zones.size() : zone_number(cell);
  }
  [[nodiscard]] const std::vector<std::uint32_t>& weights_in(const Zone& zone) const {
    return zone.weights.empty() ? rules->weights : zone.weights;
  }
  /// An absent cell holds tile 0, which means nothing, so that it counts as decided.
  [[nodiscard]] Tile fixed_tile(Cell cell) const {
    if (topology.absent(cell)) return 0;
    return fixed.empty() ? no_tile : fixed[cell];
  }
  /// The domain of a cell that is decided.
  [[nodiscard]] Bitset only(Tile tile) const { return Bitset::of(rules->tiles(), {tile}); }
};

}  // namespace tilewright
