// From a kit's figures to tiles, with defaults that give a pleasing map without any recipe.
#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "base/fail.hpp"
#include "content/rotations.hpp"
#include "formats/modules/modules.hpp"
#include "mesh/figures.hpp"

namespace tilewright {
namespace {

constexpr double usual_tolerance = 0.01;
constexpr std::int64_t usual_side = 16;
constexpr std::int64_t usual_layers = 5;
constexpr std::int64_t usual_cube_side = 8;

/// Whether the modules are made to stand on one another: some top is partly solid, and is what some
/// other module's bottom is.
bool stacks(const std::vector<FigureSockets>& kit) {
  for (const FigureSockets& lower : kit) {
    // A top that is nearly all solid is ground, and fits any bottom by chance.
    if (lower.solid_top < 0.01F || lower.solid_top > 0.8F) continue;
    const Socket& top = lower.sockets.at("+z");
    for (const FigureSockets& upper : kit) {
      const bool fits = std::ranges::is_permutation(top, upper.sockets.at("-z"));
      if (fits && &upper != &lower) return true;
    }
  }
  return false;
}

/// Says whether the map has layers. Where no size is given, it has if the kit is made for them.
bool settle_layers(const ModuleKit& kit, Draft& draft, const InputOptions& options, float tolerance,
                   bool tipping) {
  std::vector<std::int64_t>& stated = draft.size;
  const std::vector<std::int64_t>& size = options.size.empty() ? stated : options.size;
  if (size.size() > 3) fail(draft.content.place, "modules need a grid of two or three sizes");
  if (!size.empty()) return size.size() == 3;
  if (tipping) {
    stated = {usual_cube_side, usual_cube_side, usual_cube_side};
  } else if (stacks(sockets_of_figures(kit.figures, draft.content.grid, true, tolerance))) {
    stated = {usual_side, usual_side, usual_layers};
  }
  return !stated.empty();
}

/// Space that no module fills has to be a tile too.
void add_space(std::vector<Figure>& figures) {
  const auto serves = [](const Figure& figure) {
    return figure.pieces.empty() || figure.name == "empty";
  };
  if (std::ranges::any_of(figures, serves)) return;
  const Figure& like = figures.front();
  const std::size_t count = like.voxels.colours.size();
  figures.push_back(
      {.name = "empty",
       .voxels = {like.voxels.shape, std::vector<Colour>(count), std::vector<std::uint16_t>(count)},
       .cell_origin = like.cell_origin,
       .cell_size = like.cell_size});
}

/// Modules that no chain of sockets joins to the largest family could only fill a map on their own.
std::vector<bool> find_strays(const std::vector<TileEntry>& tiles) {
  std::vector<std::size_t> family(tiles.size());
  std::iota(family.begin(), family.end(), 0);
  std::map<Socket, std::size_t> first_with;
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    for (const auto& [side, socket] : tiles[tile].sockets) {
      const Socket either = std::min(socket, Socket(socket.rbegin(), socket.rend()));
      const std::size_t theirs = family[first_with.emplace(either, tile).first->second];
      std::ranges::replace(family, std::size_t{family[tile]}, theirs);
    }
  }
  const std::size_t largest = std::ranges::max(
      family, {}, [&](std::size_t one) { return std::ranges::count(family, one); });
  std::vector<bool> strays;
  for (const std::size_t one : family) strays.push_back(one != largest);
  return strays;
}

/// Unless the recipe gives them a weight, or has rules of its own that may join them to the rest.
void leave_out_strays(Content& content) {
  const auto has_wildcard = [](const TileEntry& tile) {
    return std::ranges::any_of(tile.sockets, [](const auto& side) {
      return std::ranges::count(side.second, any_label) > 0;
    });
  };
  if (!content.allow.empty() || !content.fits.empty() || !content.finds_sockets ||
      std::ranges::any_of(content.tiles, has_wildcard)) {
    return;
  }
  const std::vector<bool> strays = find_strays(content.tiles);
  std::vector<std::string> names;
  for (std::size_t tile = 0; tile < strays.size(); ++tile) {
    if (!strays[tile] || content.tiles[tile].weight || !content.tiles[tile].figure) continue;
    content.tiles[tile].weight = 0;
    names.push_back(content.tiles[tile].name);
  }
  if (names.empty()) return;
  content.warnings.push_back(
      fmt::format("'{}' left out, since no side fits the rest of the kit; a recipe can give "
                  "'sockets' or 'allow' pairs, or raise the tolerance",
                  fmt::join(names, "', '")));
}

/// A building should end in a roof, and not be cut off by the top of the map. A kit of solid blocks
/// has no roof, and only empty space would be left.
void close_the_top(Content& content) {
  Selector roofs{{}, content.place};
  bool has_roof = false;
  for (const TileEntry& tile : content.tiles) {
    if (tile.sockets.at("+z") != Socket{open_label}) continue;
    roofs.words.push_back(tile.name);
    has_roof = has_roof || !tile.figure->pieces.empty();
  }
  if (!has_roof) return;
  content.steering.constraints.emplace_back(
      Border{{Side::plus_z}, roofs},
      content.place + " has no recipe, so its top layer holds only modules that are open above");
}

/// A listed tile that is no module must at least have something that it fits.
void check_listed(const Content& content, const TileEntry& tile,
                  const std::vector<Figure>& figures) {
  if (!tile.sockets.empty()) return;
  const auto names_it = [&](const Pair& pair) {
    return std::ranges::count(pair.first.words, tile.name) +
               std::ranges::count(pair.second.words, tile.name) >
           0;
  };
  if (std::ranges::any_of(content.allow, names_it)) return;
  std::vector<std::string> names;
  for (const Figure& figure : figures) names.push_back(figure.name);
  fail(tile.place, "there is no module named '{}'{}", tile.name, did_you_mean(tile.name, names));
}

/// The tile that is listed under a module's name, taken out of the list, or else a new one.
TileEntry take_listed(std::vector<TileEntry>& listed, const Figure& figure) {
  const auto found = std::ranges::find(listed, figure.name, &TileEntry::name);
  if (found == listed.end()) return {.name = figure.name, .place = figure.file.string()};
  TileEntry tile = std::move(*found);
  listed.erase(found);
  if (tile.is_module()) fail(tile.place, "a 3D module fills one cell, so it has no 'size'");
  return tile;
}

/// What a module does with whatever runs through its sides, such as a road or a wall.
enum class Role : std::uint8_t { space, plain, straight, bend, fork, crossing, end, ledge };

/// By role. The modules of one role share its weight.
using RoleWeights = std::array<double, 8>;

// These were tuned on kits of roads and of walls. A road on hexagons has fewer
// chances to begin, and in layers solid blocks spread so fast that they would leave no space.
constexpr RoleWeights on_squares{1, 24, 3, 0.6, 0.35, 0.15, 0.2, 0.001};
constexpr RoleWeights on_hexagons{1, 12, 5, 3, 1, 0.25, 0.3, 0.001};
constexpr RoleWeights in_layers{7, 3, 8, 3, 2, 1, 1, 2};

Role role_by_features(const std::vector<bool>& features) {
  const std::size_t sides = features.size();
  const std::size_t first = std::ranges::find(features, true) - features.begin();
  switch (std::ranges::count(features, true)) {
    case 0:
      return Role::plain;
    case 1:
      return Role::end;
    case 2:
      return sides % 2 == 0 && features[(first + sides / 2) % sides] ? Role::straight : Role::bend;
    case 3:
      return Role::fork;
    default:
      return Role::crossing;
  }
}

/// A ledge has level ground at a height where no plain module has, as the top of a ramp may. Only
/// more ledges can follow it, and they would take over the map.
std::vector<Role> roles_of(std::span<const TileEntry> tiles, std::span<const FigureSockets> kit,
                           bool layers) {
  std::vector<Role> roles;
  std::set<Socket> grounds;
  for (const FigureSockets& module : kit) {
    const bool is_space = tiles[roles.size()].figure->pieces.empty();
    roles.push_back(is_space ? Role::space : role_by_features(module.features));
    if (roles.back() <= Role::plain && module.levels.size() == 1)
      grounds.insert(*module.levels.begin());
  }
  for (std::size_t i = 0; i < kit.size() && !layers && !grounds.empty(); ++i) {
    if (!std::ranges::includes(grounds, kit[i].levels)) roles[i] = Role::ledge;
  }
  return roles;
}

/// Weighs the modules, which are the first of the tiles, unless they have a weight already. With
/// equal weights, a kit that is mostly roads would give nothing but roads.
void weigh_modules(std::span<TileEntry> tiles, std::span<const FigureSockets> kit, bool layers) {
  const RoleWeights& flat = kit.front().features.size() == 6 ? on_hexagons : on_squares;
  const RoleWeights& weights = layers ? in_layers : flat;
  const std::vector<Role> roles = roles_of(tiles, kit, layers);
  std::map<Role, int> players;
  for (std::size_t i = 0; i < kit.size(); ++i) {
    if (tiles[i].weight != 0) ++players[roles[i]];
  }
  for (std::size_t i = 0; i < kit.size(); ++i) {
    const Role role = roles[i];
    if (!tiles[i].weight) tiles[i].weight = weights[static_cast<std::size_t>(role)] / players[role];
  }
}

}  // namespace

void settle_modules(const ModuleKit& kit, Draft& draft, const InputOptions& options) {
  Content& content = draft.content;
  content.voxel_palette = kit.palette;
  const auto tolerance = static_cast<float>(
      options.tolerance.value_or(kit.tolerance.value_or(kit.is_voxels() ? 0 : usual_tolerance)));
  if (std::isnan(tolerance) || tolerance < 0 || tolerance > 1) {
    fail(content.place, "the tolerance must be from 0 to 1, not {}", tolerance);
  }
  const bool tipping = tips_over({.rotations = kit.rotations}) || any_tips_over(content.tiles);
  if (tipping) require_cube(kit.figures.front(), content.place);
  const bool layers = settle_layers(kit, draft, options, tolerance, tipping);
  std::vector<Figure> figures = kit.figures;
  if (layers) add_space(figures);
  std::vector<FigureSockets> derived = sockets_of_figures(figures, content.grid, layers, tolerance);
  if (tipping) {
    std::vector<Sockets> rings = rings_of_figures(figures, tolerance);
    for (std::size_t i = 0; i < figures.size(); ++i) derived[i].sockets = std::move(rings[i]);
  }

  std::vector<TileEntry> listed = std::exchange(content.tiles, {});
  for (std::size_t i = 0; i < figures.size(); ++i) {
    TileEntry& tile = content.tiles.emplace_back(take_listed(listed, figures[i]));
    if (content.finds_sockets) tile.sockets.merge(derived[i].sockets);
    if (!kit.own_turns.contains(tile.name)) {
      tile.turns = kit.turns;
      tile.rotations = kit.rotations;
    }
    if (!kit.own_mirror.contains(tile.name)) tile.mirror = kit.mirror;
    tile.looks_like = symmetry_of(figures[i], content.grid, tips_over(tile));
    if (!tile.colour) tile.colour = mean_colour_of(figures[i]);
    tile.figure = std::make_shared<Figure>(figures[i]);
  }
  for (TileEntry& tile : listed) {
    check_listed(content, tile, figures);
    content.tiles.push_back(std::move(tile));
  }
  if (!layers) leave_out_strays(content);
  weigh_modules(content.tiles, derived, layers);
  if (layers && kit.bare && !tipping) close_the_top(content);
}

}  // namespace tilewright
