#include "model/inspection.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

using Relations = std::set<std::uint32_t>;
using SideSet = std::set<int>;

/// How the cells of one grid meet.
struct Meetings {
  /// For each side at which some cell has a neighbour, the relations that hold there.
  std::map<int, Relations> sides;
  /// For each kind of cell, the sides at which it has neighbours.
  std::set<SideSet> cells;
};

Meetings meetings_of(Grid grid, const Model& model) {
  // A lattice a few cells larger than a pattern has every kind of cell that a large one has.
  for (int axis = 0; grid.is_lattice() && grid.absent.empty() && axis < grid.shape.dims; ++axis) {
    grid.shape.size[axis] = std::min(grid.shape.size[axis], 2 * model.window.size[axis] + 2);
  }
  const Topology topology = wave_topology(grid, model);
  const Topology::Stencils stencils = topology.stencils();
  Meetings meetings;
  std::set<std::uint32_t> seen;
  for (Cell cell = 0; cell < topology.cells(); ++cell) {
    checkpoint_at_turn(cell);
    if (topology.absent(cell) || !seen.insert(stencils.first[cell]).second) continue;
    SideSet sides;
    for_each_neighbour(stencils, cell, [&](Cell, std::uint32_t relation) {
      sides.insert(model.joints[relation].side);
      meetings.sides[model.joints[relation].side].insert(relation);
    });
    meetings.cells.insert(std::move(sides));
  }
  return meetings;
}

/// Takes tiles away, and counts the partners that the others have left.
class Survivors {
 public:
  explicit Survivors(const Rules& rules) : rules_(rules), alive_(Bitset::full(rules.tiles())) {
    for (const Relation& relation : rules.relations) {
      auto& counts = partners_.emplace_back();
      for (const auto& fits : relation.fits) counts.push_back(fits.size());
    }
  }

  [[nodiscard]] bool alive(Tile tile) const { return has(alive_, tile); }

  [[nodiscard]] bool lacks(Tile tile, const Relations& side) const {
    return std::ranges::all_of(side, [&](std::uint32_t relation) {
      return partners_[relation][rules_.relations[relation].socket[tile]] == 0;
    });
  }

  /// Removes each tile for which `doomed(tile)` holds, until it holds for none. The tiles that are
  /// doomed from the start go first, so that `doomed` sees causes before their effects.
  template <typename Doomed>
  void prune(Doomed doomed) {
    std::vector<Tile> suspects(rules_.tiles());
    std::iota(suspects.begin(), suspects.end(), 0);
    while (!suspects.empty()) {
      std::vector<Tile> removed;
      for (const Tile tile : suspects) {
        if (!alive(tile) || !doomed(tile)) continue;
        alive_.erase(tile);
        removed.push_back(tile);
      }
      suspects.clear();
      for (const Tile tile : removed) withdraw(tile, suspects);
    }
  }

 private:
  /// Tells a removed tile's partners, and lists those that it was the last partner of.
  void withdraw(Tile tile, std::vector<Tile>& bereft) {
    for (std::size_t relation = 0; relation < partners_.size(); ++relation) {
      const Relation& back = rules_.relations[relation ^ 1];
      const std::vector<Tile>& partners = rules_.relations[relation].partners(tile);
      checkpoint(partners.size() + 1);
      std::set<std::uint32_t> sockets;
      for (const Tile partner : partners) {
        const std::uint32_t socket = back.socket[partner];
        if (sockets.insert(socket).second) --partners_[relation ^ 1][socket];
        if (partners_[relation ^ 1][socket] == 0) bereft.push_back(partner);
      }
    }
  }

  const Rules& rules_;
  Bitset alive_;
  std::vector<std::vector<std::size_t>> partners_;  ///< for each relation and socket
};

std::string lack_of_partners(const Model& model, const Meetings& meetings, Tile tile,
                             const SideSet& sides) {
  std::vector<std::string> names;
  bool has_some = false;
  for (const int side : sides) {
    names.push_back(model.cell.sides[side]);
    for (const std::uint32_t relation : meetings.sides.at(side)) {
      has_some = has_some || !model.rules->relations[relation].partners(tile).empty();
    }
  }
  return fmt::format("has no partner at {}{}", fmt::join(names, " or "),
                     has_some ? " that has partners enough itself" : "");
}

void add_weightless(const Model& model, const Survivors& survivors,
                    std::vector<TileFault>& faults) {
  for (Tile tile = 0; tile < model.rules->tiles(); ++tile) {
    const auto pattern = model.pattern(tile);
    const auto value = std::ranges::find_if(
        pattern, [&](std::int32_t held) { return has(model.weightless, held); });
    if (value == pattern.end() || !survivors.alive(tile)) continue;
    faults.push_back({tile, TileFault::Kind::only_where_pinned,
                      pattern.size() == 1
                          ? "has weight 0"
                          : fmt::format("holds '{}', which has weight 0", model.values[*value])});
  }
}

std::vector<TileFault> faults_of(const Grid& grid, const Model& model, const Meetings& meetings) {
  using Kind = TileFault::Kind;
  std::vector<TileFault> faults;
  Survivors survivors(*model.rules);
  // Ground and roofs are meant to end the stack, and a graph has no edge to speak of.
  const auto is_meant = [&](int side) {
    return grid.type == GridType::graph ||
           (side >= model.cell.corners && side <= model.cell.cap(2, true) && !grid.wrap[2]);
  };
  for (const Kind kind : {Kind::never, Kind::only_at_edge}) {
    survivors.prune([&](Tile tile) {
      SideSet lacking;
      for (const auto& [side, relations] : meetings.sides) {
        if (survivors.lacks(tile, relations) && (kind == Kind::never || !is_meant(side))) {
          lacking.insert(side);
        }
      }
      const auto bars = [&](const SideSet& cell) {
        return std::ranges::any_of(lacking, [&](int side) { return cell.contains(side); });
      };
      if (lacking.empty() || (kind == Kind::never && !std::ranges::all_of(meetings.cells, bars))) {
        return false;
      }
      faults.push_back({tile, kind, lack_of_partners(model, meetings, tile, lacking)});
      return true;
    });
  }
  add_weightless(model, survivors, faults);
  std::ranges::sort(faults, {},
                    [](const auto& fault) { return std::pair(fault.kind, fault.tile); });
  return faults;
}

std::vector<LoneSocket> lone_sockets_of(const Model& model, const Meetings& meetings) {
  std::map<std::string, LoneSocket> lone;
  for (const auto& [side, relations] : meetings.sides) {
    std::set<Socket> offered;
    std::set<Socket> loose;
    for (const std::uint32_t relation : relations) {
      for (Tile tile = 0; tile < model.variants.size(); ++tile) {
        const Socket& socket = model.variants[tile].sockets[model.joints[relation].back];
        if (offered.insert(socket).second && model.fits.is_loose(socket)) loose.insert(socket);
      }
    }
    for (Tile tile = 0; tile < model.variants.size(); ++tile) {
      const Socket own = fitting_socket(model.cell, side, model.variants[tile].sockets[side]);
      const auto fits = [&](const Socket& other) { return model.fits.fit(own, other); };
      const bool is_loose = model.fits.is_loose(own);
      if (own.empty() || (!is_loose && offered.contains(own))) continue;
      checkpoint((is_loose ? offered : loose).size());
      if (std::ranges::any_of(is_loose ? offered : loose, fits)) continue;
      const std::string wanted = fitting_socket_text(model, tile, *relations.begin());
      const std::string socket = socket_text(model, tile, *relations.begin());
      lone.try_emplace(socket, LoneSocket{socket, wanted})
          .first->second.owners.push_back(
              fmt::format("{} of {}", model.cell.sides[side], tile_name(model, tile)));
    }
  }
  std::vector<LoneSocket> list;
  for (auto& entry : lone) list.push_back(std::move(entry.second));
  return list;
}

/// Two neighbours through these ports of a cell that leave it no tile, or "".
std::string gap_between(const Model& model, std::uint32_t side, std::uint32_t other_side) {
  const Relation& inward = model.rules->relations[side ^ 1];
  const Relation& other_inward = model.rules->relations[other_side ^ 1];
  // One tile stands for all that have its socket.
  const std::vector<std::vector<Tile>> others = other_inward.holders();
  for (const std::vector<Tile>& neighbours : inward.holders()) {
    checkpoint(model.rules->tiles());
    const Bitset fitting = Bitset::of(model.rules->tiles(), inward.partners(neighbours[0]));
    const auto fits = [&](Tile tile) { return has(fitting, tile); };
    for (const std::vector<Tile>& other : others) {
      if (std::ranges::any_of(other_inward.partners(other[0]), fits)) continue;
      return fmt::format("nothing fits a cell with {} at {} and {} at {}",
                         tile_name(model, neighbours[0]), side_name(model, side),
                         tile_name(model, other[0]), side_name(model, other_side));
    }
  }
  return "";
}

std::string first_gap(const Model& model, const Meetings& meetings) {
  Relations open;
  for (const auto& entry : meetings.sides) open.insert(entry.second.begin(), entry.second.end());
  for (auto one = open.begin(); one != open.end(); ++one) {
    for (auto other = std::next(one); other != open.end(); ++other) {
      if (model.joints[*one].side == model.joints[*other].side) continue;
      if (std::string gap = gap_between(model, *one, *other); !gap.empty()) return gap;
    }
  }
  return "";
}

bool is_rigid(const Rules& rules) {
  const auto decides = [](const Relation& relation) {
    return std::ranges::all_of(relation.fits, [](const auto& fits) { return fits.size() <= 1; });
  };
  return rules.tiles() > 1 && std::ranges::all_of(rules.relations, decides);
}

/// "x", "ne" or a graph's label. The faces of a mesh meet at any two sides, so there it names both.
std::string direction_name(const Grid& grid, const Model& model, std::uint32_t relation) {
  const std::string& side = side_name(model, relation);
  if (grid.type == GridType::mesh && model.joints[relation].side < model.cell.corners) {
    return fmt::format("{} to {}", side, side_name(model, relation ^ 1));
  }
  return side.starts_with('+') ? side.substr(1) : side;
}

std::string quoted_labels(const Socket& socket) {
  if (socket.empty()) return {};
  std::string labels;
  for (const std::string& label : socket) {
    labels += labels.empty() ? "\"" : ", \"";
    for (const unsigned char byte : label) {
      if (byte == '"' || byte == '\\') labels += '\\';
      labels +=
          byte < ' ' ? fmt::format("\\u{:04x}", byte) : std::string(1, static_cast<char>(byte));
    }
    labels += '"';
  }
  return socket.size() == 1 ? labels : "[" + labels + "]";
}

}  // namespace

Inspection inspect_model(const Grid& grid, const Model& model) {
  const Rules& rules = *model.rules;
  const Meetings meetings = meetings_of(grid, model);
  Inspection inspection{.faults = faults_of(grid, model, meetings),
                        .lone_sockets = lone_sockets_of(model, meetings),
                        .rigid = is_rigid(rules),
                        .gap = first_gap(model, meetings)};
  for (std::uint32_t forward = 1; forward < rules.relations.size(); forward += 2) {
    const std::uint64_t pairs = rules.relations[forward].pairs();
    inspection.pairs.emplace_back(direction_name(grid, model, forward), pairs);
  }
  return inspection;
}

std::string tile_name(const Model& model, Tile tile) {
  const auto pattern = model.pattern(tile);
  return pattern.size() == 1 ? fmt::format("'{}'", model.values[pattern.front()])
                             : fmt::format("pattern {}", tile);
}

std::string socket_text(const Model& model, Tile tile, std::uint32_t relation) {
  if (model.variants.empty()) return {};
  return quoted_labels(model.variants[tile].sockets[model.joints[relation].side]);
}

std::string fitting_socket_text(const Model& model, Tile tile, std::uint32_t relation) {
  if (model.variants.empty()) return {};
  const int side = model.joints[relation].side;
  return quoted_labels(
      model.fits.partner(fitting_socket(model.cell, side, model.variants[tile].sockets[side])));
}

}  // namespace tilewright
