// The model and the verifier read a recipe's steering apart. On maps small enough to try them all,
// the solver must find just those that the verifier accepts.
#include <gtest/gtest.h>

#include <set>

#include "base/random.hpp"
#include "content/cell_shape.hpp"
#include "content/steering.hpp"
#include "model/steering/assumptions.hpp"
#include "model/steering/paintings.hpp"
#include "search/search.hpp"
#include "steered_recipes.hpp"
#include "verify/verifier.hpp"

namespace tilewright::steered {
namespace {

using Maps = std::set<std::vector<std::int32_t>>;

/// No two cells of the first set touch.
void keep_apart(MapView& map) {
  for (const std::uint32_t cell : map.changed()) {
    if (map.holds(cell, 0) != Holds::surely) continue;
    for (const std::uint32_t beside : map.neighbours(cell)) map.forbid(beside, 0);
  }
}

class Inventor {
 public:
  Inventor(Content recipe, std::uint64_t seed) : recipe_(std::move(recipe)), random_(seed) {}

  /// With a constraint of that kind, and perhaps more of anything.
  Content steer(std::size_t kind) && {
    Grid& grid = recipe_.grid;
    for (int axis = 0; axis < 2; ++axis) {
      grid.wrap[axis] = chance(4) && (!grid.alternates(axis) || grid.shape.size[axis] % 2 == 0);
    }
    Steering& steering = recipe_.steering;
    if (recipe_.samples.empty() && chance(3)) {
      grid.absent.resize(grid.shape.cells());
      grid.absent[grid.shape.cells() - 1] = true;
    }
    steering.constraints = {{rule(kind)}};
    if (chance(2)) steering.constraints.emplace_back(rule(below(kinds)));
    if (chance(6)) steering.regions = {{{{{Along{below(2)}, 1, 1}}}, tiles()}};
    if (chance(6)) steering.regions.push_back({{{{Height{}, 0, 0}}}, {}, {{tiles(), 0}}});
    if (chance(6)) steering.coarse = CoarseMap{{map_of({"?x"}), {{"x", tiles()}}}, {}, below(2)};
    if (chance(6)) steering.partial = Painting{map_of({"?x"}), {{"x", tiles()}}};
    return std::move(recipe_);
  }

  static constexpr int kinds = std::variant_size_v<Rule>;

 private:
  int below(int bound) { return static_cast<int>(random_.below(bound)); }
  bool chance(int one_in) { return below(one_in) == 0; }
  Selector tiles() { return {{recipe_.tiles[below(static_cast<int>(recipe_.tiles.size()))].name}}; }
  Ways ways() {
    return recipe_.tiles[0].sockets.empty() || chance(3) ? Ways{tiles()}
                                                         : Ways{.through = {"road"}};
  }

  /// Any but the last, which may be absent.
  std::vector<int> position() {
    const Shape& shape = recipe_.grid.shape;
    const Point at = shape.point(below(static_cast<int>(shape.cells()) - 1));
    return {at[0], at[1]};
  }

  /// The last tile is the floor. Of four tiles, the second is a key or a ladder, and the third a
  /// door.
  Reach reach() {
    const std::vector<TileEntry>& all = recipe_.tiles;
    const auto end = [&]() -> Endpoint {
      if (chance(3)) return static_cast<Side>(below(3));
      return chance(3) ? Endpoint(any_of(all.back().name)) : position();
    };
    Reach reach{{any_of(all.back().name)}, end(), end(), below(3)};
    reach.no_traps = chance(2);
    if (recipe_.grid.type == GridType::square && chance(2)) {
      reach.jumps = {{{{0, -1}, {1, -1}}, {{2, 0}}}};
      if (all.size() > 2 && chance(2)) reach.climb = any_of(all[1].name);
    } else if (all.back().turns && chance(2)) {
      reach.ways.through = {"road"};
    }
    if (all.size() > 2 && reach.climb.words.empty()) {
      reach.ways.tiles.words.push_back(all[1].name);
      reach.locks = {{any_of(all[1].name), any_of(all[2].name)}};
    }
    return reach;
  }

  Rule rule(std::size_t kind) {
    const GridType type = recipe_.grid.type;
    const std::vector<std::string> sides = cell_shape(recipe_.grid).sides;
    const auto least = static_cast<std::uint64_t>(below(3));
    const std::vector<Rule> rules{
        Pin{position(), tiles()},
        Border{std::vector<Side>(below(2), static_cast<Side>(below(4))), tiles()},
        Count{tiles(), least, least + 2, static_cast<double>(least) / 5},
        Separation{tiles(), 1 + below(3)},
        type == GridType::triangle ? Rule(NoLoops{ways()})
                                   : MaxRun{tiles(), sides[below(4)], below(4)},
        MirrorSymmetry{static_cast<Axis>(below(2))},
        Connected{ways()},
        Route{ways(), position(), position(), below(4)},
        NoLoops{ways()},
        Touches{ways(), tiles()},
        Regions{ways(), below(3), 1 + below(3), below(3), 2 + below(4),
                type == GridType::square ? std::optional(1 + below(2)) : std::nullopt},
        NoChokepoints{ways(), below(2)},
        reach(),
        CustomConstraint{"apart", {tiles()}, keep_apart}};
    return rules.at(kind);
  }

  Content recipe_;
  Random random_;
};

Maps solutions_of(const Content& recipe, const Model& model) {
  Maps maps;
  const auto keep = [&](std::span<const Tile> tiles) {
    maps.insert(read_out(recipe.grid, model, tiles).cells);
    return true;
  };
  const Prepared prepared(Assumptions(recipe, model).problem(), Instructions::portable);
  EXPECT_TRUE(for_each_solution(prepared, keep, [](std::uint64_t) { return true; }));
  return maps;
}

/// Of the maps that the rules allow with no steering at all.
Maps accepted_by_verifier(const Content& recipe, const Model& model) {
  Content bare = recipe;
  bare.steering = {};
  Maps maps = solutions_of(bare, model);
  const Verifier verifier(recipe);
  std::erase_if(maps, [&](const std::vector<std::int32_t>& cells) {
    return verifier.check({recipe.grid.shape, model.values, cells}).violations > 0;
  });
  return maps;
}

void expect_agreement(const Content& plain) {
  int possible = 0;
  constexpr int rounds = 6 * Inventor::kinds;
  for (int seed = 0; seed < rounds; ++seed) {
    Content recipe = Inventor(plain, seed).steer(seed % Inventor::kinds);
    const Model model = build_model(recipe);
    resolve_steering(recipe, model);
    const Maps found = solutions_of(recipe, model);
    EXPECT_EQ(found, accepted_by_verifier(recipe, model))
        << "seed " << seed << ": " << constraint_text(recipe.steering.constraints.front())
        << " and " << constraint_text(recipe.steering.constraints.back());
    possible += found.empty() ? 0 : 1;
  }
  EXPECT_GT(possible, rounds / 3);
}

/// Grass, and a road that leaves by the first and the last side.
Content bends_on(GridType type, int width, int height) {
  Content recipe{.tiles = {{.name = "."}, {.name = "b", .turns = true}},
                 .grid = {.shape = {.size = {width, height, 1, 1}}, .type = type}};
  const CellShape cell = cell_shape(recipe.grid);
  for (int side = 0; side < cell.corners; ++side) {
    recipe.tiles[0].sockets[cell.sides[side]] = {"g"};
    recipe.tiles[1].sockets[cell.sides[side]] = {side % (cell.corners - 1) == 0 ? "road" : "g"};
  }
  return recipe;
}

TEST(Steering, AgreesWithTheVerifierOnFreeTiles) {
  expect_agreement(free_tiles("ab", 4, 2));
}

TEST(Steering, AgreesWithTheVerifierOnLocksAndLadders) {
  int possible = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Content recipe = Inventor(free_tiles("#kD.", 3, 2), seed).steer(Inventor::kinds - 2);
    const Model model = build_model(recipe);
    resolve_steering(recipe, model);
    const Maps found = solutions_of(recipe, model);
    EXPECT_EQ(found, accepted_by_verifier(recipe, model)) << "seed " << seed;
    possible += found.empty() ? 0 : 1;
  }
  EXPECT_GT(possible, 4);
}

TEST(Steering, AgreesWithTheVerifierOnPatterns) {
  expect_agreement(
      {.tiles = {{.name = "a"}, {.name = "b"}},
       .samples = {{map_of({"aaab", "abbb", "abba", "aaaa"})}},
       .learning = {.type = ModelType::overlapping, .n = 2, .symmetry = 8, .wrap_input = true},
       .grid = {.shape = {.size = {3, 3, 1, 1}}}});
}

TEST(Steering, AgreesWithTheVerifierOnEachLattice) {
  for (const GridType type :
       {GridType::square, GridType::hexagon, GridType::staggered, GridType::triangle}) {
    SCOPED_TRACE(static_cast<int>(type));
    const bool loose = type == GridType::hexagon || type == GridType::staggered;
    expect_agreement(bends_on(type, loose ? 2 : 3, 2));
  }
}

TEST(Steering, AgreesWithTheVerifierOnClosedSides) {
  std::vector<Content> recipes{
      {.tiles = {{.name = "."}, {.name = "b"}},
       .samples = {{map_of({"...b", ".bbb", ".bb.", "...."})}},
       .learning = {.type = ModelType::overlapping, .n = 2, .symmetry = 8, .wrap_input = true},
       .grid = {.shape = {.size = {3, 3, 1, 1}}}}};
  for (const GridType type :
       {GridType::square, GridType::hexagon, GridType::staggered, GridType::triangle}) {
    Content& recipe = recipes.emplace_back(bends_on(type, 2, 2));
    // With a second kind of road, a bend differs from its mirror image.
    recipe.tiles[1].sockets[cell_shape(recipe.grid).sides[0]] = {"lane"};
    recipe.tiles[1].mirror = true;
  }
  for (Content& recipe : recipes) {
    const CellShape cell = cell_shape(recipe.grid);
    const Model model = build_model(recipe);
    const std::size_t all = solutions_of(recipe, model).size();
    for (int side = 0; side < cell.corners; ++side) {
      const ClosedSides closed{any_of("b"), {cell.sides[side], cell.sides[0]}};
      recipe.steering.constraints = {{Connected{{.tiles = any_of("b"), .closed = {closed}}}}};
      const Maps found = solutions_of(recipe, model);
      EXPECT_EQ(found, accepted_by_verifier(recipe, model)) << cell.sides[side];
      EXPECT_LT(found.size(), all);
    }
  }
}

}  // namespace
}  // namespace tilewright::steered
