// What may be asked of the map as a whole. docs/reference/steering.md explains each constraint.
//
// `type` and `keys` give a constraint's form in a recipe. They are all that its reader, its writer
// and the check of its values need.
#pragma once

#include <array>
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

/// Where the output has an outline, a side runs along it. It needs one of its last three keys.
struct Border {
  std::vector<Side> sides;  ///< with none, the whole rim
  Selector tiles;
  /// Each side of a cell that faces out could have one of these beside it.
  Selector outside;
  /// Each side of a cell that faces out fits this.
  Socket socket;

  static constexpr std::string_view type = "border";
  static void keys(auto& self, auto& key) {
    key.optional("sides", self.sides);
    key.optional("tiles", self.tiles);
    key.optional("outside", self.outside);
    key.optional("socket", self.socket);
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
  /// If it has words, `tiles` keep their distance from these, and not from each other.
  Selector from;

  static constexpr std::string_view type = "separation";
  static void keys(auto& self, auto& key) {
    key.required("tiles", self.tiles);
    key.required("distance", self.distance);
    key.optional("from", self.from);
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

/// Sides that are no way through, although a neighbour fits there.
struct ClosedSides {
  Selector tiles;
  /// Named as for the tiles' sockets, and so they turn with a tile.
  std::vector<std::string> sides;

  static void keys(auto& self, auto& key) {
    key.required("tiles", self.tiles);
    key.required("sides", self.sides);
  }
};

/// Which cells join up into regions. It needs `tiles`, `through` or both.
struct Ways {
  /// With no words, every tile that has one of the sockets.
  Selector tiles;
  /// Neighbours join only where both sockets hold one of these labels. With none, on every side.
  std::vector<std::string> through;
  std::vector<ClosedSides> closed;

  static void keys(auto& self, auto& key) {
    key.optional("tiles", self.tiles);
    key.optional("through", self.through);
    key.optional("closed", self.closed);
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

/// Bounds on the regions, such as rooms, lakes or islands. It needs at least one.
struct Regions {
  Ways ways;
  /// On their number.
  std::optional<int> min;
  std::optional<int> max;
  /// On the cells of each.
  std::optional<int> min_size;
  std::optional<int> max_size;
  /// Each of their cells lies in a square of their tiles that is so wide. For square grids only.
  std::optional<int> min_width;

  static constexpr std::string_view type = "regions";
  static void keys(auto& self, auto& key) {
    Ways::keys(self.ways, key);
    key.optional("min", self.min);
    key.optional("max", self.max);
    key.optional("min_size", self.min_size);
    key.optional("max_size", self.max_size);
    key.optional("min_width", self.min_width);
  }
};

/// No region falls apart without one of its cells, so there are always two ways.
struct NoChokepoints {
  Ways ways;
  /// A cell may still cut off parts of up to so many cells each.
  int alcove = 0;

  static constexpr std::string_view type = "no_chokepoints";
  static void keys(auto& self, auto& key) {
    Ways::keys(self.ways, key);
    key.optional("alcove", self.alcove);
  }
};

/// Where a level starts or ends: in every cell that holds some tiles, at a position, or in any one
/// cell of a side where the player can stand.
using Endpoint = std::variant<Selector, std::vector<int>, Side>;

/// A door is entered only after one of its keys, and cannot be walked round.
struct Lock {
  Selector key;
  Selector door;

  static void keys(auto& self, auto& key) {
    key.required("key", self.key);
    key.required("door", self.door);
  }
};

/// The cells that a jump toward +x passes through, as x and y from where it takes off.
using Jump = std::vector<std::array<int, 2>>;

/// A player can get from every `from` to every `to`.
struct Reach {
  Ways ways;  ///< where the player may be, besides ladders and opened doors
  Endpoint from;
  Endpoint to;
  int min_steps = 0;
  std::vector<Lock> locks;
  /// With a list, even an empty one, the map is seen from the side and has gravity along +y.
  std::optional<std::vector<Jump>> jumps;
  Selector climb;  ///< ladders
  /// Every `to` can still be reached from wherever the player can come to stand.
  bool no_traps = false;

  static constexpr std::string_view type = "reach";
  static void keys(auto& self, auto& key) {
    key.required("from", self.from);
    key.required("to", self.to);
    Ways::keys(self.ways, key);
    key.optional("min_steps", self.min_steps);
    key.optional("locks", self.locks);
    key.optional("jumps", self.jumps);
    key.optional("climb", self.climb);
    key.optional("no_traps", self.no_traps);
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
  using Rule =
      std::variant<CustomConstraint, Pin, Border, Count, Separation, MaxRun, MirrorSymmetry,
                   Connected, Route, NoLoops, Touches, Regions, NoChokepoints, Reach>;

  template <typename Kind>
    requires std::is_constructible_v<Rule, Kind>
  ConstraintEntry(Kind kind, std::string where = {})
      : rule(std::move(kind)), place(std::move(where)) {}

  Rule rule;
  std::string place;
};

}  // namespace tilewright
