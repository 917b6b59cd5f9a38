// What may be asked of the map as a whole. docs/reference/steering.md explains each constraint.
//
// `type` and `keys` give a constraint's form in a recipe. They are all that its reader, its writer
// and the check of its values need.
#pragma once

#include <cstdint>
#include <optional>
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

/// Any one of the constraints.
struct ConstraintEntry {
  using Rule = std::variant<Pin, Border, Count, Separation, MaxRun, MirrorSymmetry, Connected,
                            Route, NoLoops, Touches>;

  template <typename Kind>
    requires std::is_constructible_v<Rule, Kind>
  ConstraintEntry(Kind kind, std::string where = {})
      : rule(std::move(kind)), place(std::move(where)) {}

  Rule rule;
  std::string place;
};

}  // namespace tilewright
