// What may be asked of the map as a whole. docs/reference/steering.md explains each constraint.
//
// `type` and `keys` give a constraint's form in a recipe. They are all that its reader, its writer
// and the check of its values need.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "tilewright/tiles.hpp"

namespace tilewright {

enum class Axis : std::uint8_t { x, y, z, w };
enum class Side : std::uint8_t {
  minus_x,
  plus_x,
  minus_y,
  plus_y,
  minus_z,
  plus_z,
  minus_w,
  plus_w
};

struct Pin {
  std::vector<int> at;
  Selector tiles;

  static constexpr std::string_view type = "pin";
  static void keys(auto& self, auto& key) {
    key.required("at", self.at);
    key.required("tiles", self.tiles);
  }
};

/// Where the output has an outline, a side runs along it.
struct Border {
  std::vector<Side> sides;  ///< with none, the whole rim
  Selector tiles;

  static constexpr std::string_view type = "border";
  static void keys(auto& self, auto& key) {
    key.optional("sides", self.sides);
    key.required("tiles", self.tiles);
  }
};

/// It needs at least one bound.
struct Count {
  Selector tiles;
  std::optional<std::uint64_t> min;
  std::optional<std::uint64_t> max;
  /// From 0 to 1, of the cells inside the outline.
  std::optional<double> min_share;
  std::optional<double> max_share;

  static constexpr std::string_view type = "count";
  static void keys(auto& self, auto& key) {
    key.required("tiles", self.tiles);
    key.optional("min", self.min);
    key.optional("max", self.max);
    key.optional("min_share", self.min_share);
    key.optional("max_share", self.max_share);
  }
};

struct Separation {
  Selector tiles;
  int distance = 0;

  static constexpr std::string_view type = "separation";
  static void keys(auto& self, auto& key) {
    key.required("tiles", self.tiles);
    key.required("distance", self.distance);
  }
};

struct MaxRun {
  Selector tiles;
  /// An axis, a side of a hexagon or a graph's label.
  std::string axis;
  int length = 0;

  static constexpr std::string_view type = "max_run";
  static void keys(auto& self, auto& key) {
    key.required("tiles", self.tiles);
    key.required("axis", self.axis);
    key.required("length", self.length);
  }
};

/// The output is its own mirror image when this axis is reversed.
struct MirrorSymmetry {
  Axis axis = Axis::x;
  /// Tiles that are each other's mirror images, where their variants do not say so.
  std::vector<std::pair<Selector, Selector>> swaps;

  static constexpr std::string_view type = "symmetry";
  static void keys(auto& self, auto& key) {
    key.required("axis", self.axis);
    key.optional("swap", self.swaps);
  }
};

/// Which cells join up into regions. It needs `tiles`, `through` or both.
struct Ways {
  /// With no words, every tile that has one of the sockets.
  Selector tiles;
  /// Neighbours join only where both sockets hold one of these labels. With none, on every side.
  std::vector<std::string> through;

  static void keys(auto& self, auto& key) {
    key.optional("tiles", self.tiles);
    key.optional("through", self.through);
  }
};

struct Connected {
  Ways ways;

  static constexpr std::string_view type = "connected";
  static void keys(auto& self, auto& key) { Ways::keys(self.ways, key); }
};

struct Route {
  Ways ways;
  std::vector<int> from;
  std::vector<int> to;
  int min_steps = 0;

  static constexpr std::string_view type = "route";
  static void keys(auto& self, auto& key) {
    key.required("from", self.from);
    key.required("to", self.to);
    Ways::keys(self.ways, key);
    key.optional("min_steps", self.min_steps);
  }
};

struct NoLoops {
  Ways ways;

  static constexpr std::string_view type = "no_loops";
  static void keys(auto& self, auto& key) { Ways::keys(self.ways, key); }
};

/// Every region holds one of the targets, or is open toward a neighbour that does.
struct Touches {
  Ways ways;
  Selector targets;

  static constexpr std::string_view type = "touches";
  static void keys(auto& self, auto& key) {
    Ways::keys(self.ways, key);
    key.required("targets", self.targets);
  }
};

/// Whether a cell holds one of some tiles, in a map that may not be finished.
enum class Holds : std::uint8_t { never, maybe, surely };

/// The map under way, as a CustomConstraint sees it, for the length of one call. Cells are numbered
/// as in a Result, and `set` indexes CustomConstraint::sets. One that is out of range throws an
/// InputError.
class MapView {
 public:
  MapView() = default;
  MapView(const MapView&) = delete;
  MapView& operator=(const MapView&) = delete;

  /// It has the number of cells, and turns a cell into a position and back.
  [[nodiscard]] virtual const Shape& shape() const = 0;
  /// A cell outside the outline is not present. It never holds anything, is nobody's neighbour, and
  /// is passed over by `forbid` and `require`.
  [[nodiscard]] virtual bool present(std::size_t cell) const = 0;
  /// On any grid, in ascending order. A cell that touches this one on two sides comes twice.
  [[nodiscard]] virtual std::vector<std::uint32_t> neighbours(std::size_t cell) const = 0;
  /// The cells that may have lost or regained tiles since the last call, and their neighbours. In
  /// the first call of a search, and in a finished map, it has every cell that is present.
  [[nodiscard]] virtual std::span<const std::uint32_t> changed() const = 0;

  [[nodiscard]] virtual Holds holds(std::size_t cell, std::size_t set) const = 0;
  /// Takes the set's tiles from the cell. Forbidding what it surely holds rejects the map.
  virtual void forbid(std::size_t cell, std::size_t set) = 0;
  /// Takes all other tiles from the cell. Requiring what it never holds rejects the map.
  virtual void require(std::size_t cell, std::size_t set) = 0;

 protected:
  ~MapView() = default;
};

/// A constraint that the program defines. It has no form in a recipe's JSON.
struct CustomConstraint {
  std::string name;  ///< for messages
  std::vector<Selector> sets;
  /// Is called whenever cells have changed, and by the verifier for each finished map. It must
  /// reject a finished map that breaks the constraint. It may take tiles away sooner, which speeds
  /// up the search, but only those that no sound map could have there.
  ///
  /// The search undoes choices, and several searches may run at once, so it must depend on the view
  /// alone. What it throws reaches the caller, and ends the run.
  std::function<void(MapView& map)> propagate;

  static constexpr std::string_view type = "custom";
};

/// Any one of the constraints.
struct ConstraintEntry {
  using Rule = std::variant<CustomConstraint, Pin, Border, Count, Separation, MaxRun,
                            MirrorSymmetry, Connected, Route, NoLoops, Touches>;

  template <typename Kind>
    requires std::is_constructible_v<Rule, Kind>
  ConstraintEntry(Kind kind, std::string where = {})
      : rule(std::move(kind)), place(std::move(where)) {}

  Rule rule;
  std::string place;
};

}  // namespace tilewright
