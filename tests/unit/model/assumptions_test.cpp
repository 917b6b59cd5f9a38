#include "model/steering/assumptions.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "model/steering/paintings.hpp"
#include "model/steering/positions.hpp"
#include "model/steering/terrain_of.hpp"
#include "steered_recipes.hpp"
#include "tilewright/error.hpp"

namespace tilewright::steered {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct Compiled {
  explicit Compiled(Content asked) : recipe(std::move(asked)), model(build_model(recipe)) {
    resolve_steering(recipe, model);
  }

  /// For each cell, the first values of the tiles that it may hold.
  [[nodiscard]] Rows choices(const Problem& problem) const {
    Rows all;
    for (Cell cell = 0; cell < problem.topology.cells(); ++cell) {
      std::string& letters = all.emplace_back();
      for (Tile tile = 0; tile < model.rules->tiles(); ++tile) {
        const Tile fixed = problem.fixed_tile(cell);
        if (fixed == no_tile ? has(problem.zone(cell).allowed, tile) : tile == fixed) {
          letters += model.values[model.pattern(tile).front()];
        }
      }
      std::ranges::sort(letters);
      letters.erase(std::ranges::unique(letters).begin(), letters.end());
    }
    return all;
  }

  [[nodiscard]] Problem problem() const { return Assumptions(recipe, model).problem(); }
  [[nodiscard]] Rows choices() const { return choices(problem()); }

  Content recipe;
  Model model;
};

Scope column(int x) {
  return {{{Along{0}, x, x}}};
}

TEST(Assumptions, AreDescribedAndOnlyLoosenWhenLeftOut) {
  Content recipe = free_tiles("abz", 4, 1);
  recipe.tiles[2].weight = 0;
  recipe.steering.constraints = {{Pin{{0, 0}, any_of("z")}}};
  recipe.steering.partial = Painting{map_of({"?a?z"})};
  const Compiled compiled(recipe);
  const Assumptions assumptions(compiled.recipe, compiled.model);

  Rows texts;
  for (std::size_t i = 0; i < assumptions.size(); ++i)
    texts.push_back(assumptions.describe(i).text);
  EXPECT_THAT(texts, ElementsAre("the pin of 'z' at 0,0", "the weight of 0 of 'z'",
                                 "the kept 'a' at 1,0", "the kept 'z' at 3,0"));
  EXPECT_THAT(compiled.choices(), ElementsAre("z", "a", "ab", "z"));
  EXPECT_THAT(compiled.choices(assumptions.problem(std::vector<std::size_t>{1, 3})),
              ElementsAre("abz", "abz", "ab", "z"));
}

TEST(Assumptions, AKeptCellThatClashesWithAPinIsLeftEmpty) {
  Content recipe = free_tiles("ab", 2, 1);
  recipe.steering.constraints = {{Pin{{0, 0}, any_of("b")}}};
  recipe.steering.partial = Painting{map_of({"aa"})};
  EXPECT_THAT(Compiled(recipe).choices(), ElementsAre("", "a"));
}

TEST(Assumptions, WholeWindowsThatAreKeptNeedNoZones) {
  Content recipe{.samples = {{map_of({"ab", "ba"})}},
                 .learning = {.type = ModelType::overlapping, .n = 2, .wrap_input = true},
                 .grid = {.shape = {.size = {3, 2, 1, 1}}}};
  recipe.steering.partial = Painting{map_of({"bab", "aba"})};
  const Compiled compiled(recipe);
  EXPECT_THAT(compiled.choices(), ElementsAre("b", "a"));
  EXPECT_TRUE(compiled.problem().zone_of.empty());
}

TEST(Assumptions, RegionsMultiplyWeightsAndSpareKeptCells) {
  Content recipe = free_tiles("ab", 4, 1);
  recipe.steering.regions = {{{}, {}, {{any_of("a"), 2}}},
                             {column(0), {}, {{any_of("a"), 4}}},
                             {column(1), {}, {{any_of("a"), 0}}},
                             {{{{Along{0}, 2, 3}}}, any_of("a")}};
  recipe.steering.partial = Painting{map_of({"???b"})};
  const Compiled compiled(recipe);
  EXPECT_THAT(compiled.choices(), ElementsAre("ab", "b", "a", "b"));
  const std::vector<std::uint32_t> weights = compiled.problem().zone(0).weights;
  EXPECT_NEAR(1.0 * weights.at(0) / weights.at(1), 8, 1e-6);
}

TEST(Assumptions, ACoarseMapLeavesRoomWhereGroupsMeet) {
  Content recipe = free_tiles("abctx", 9, 1);
  recipe.steering.groups = {
      {"inner", any_of("b")}, {"L", {{"a", "inner"}}}, {"unused", any_of("x")}};
  recipe.steering.coarse = CoarseMap{.painting = {map_of({"Lc?"})}};
  EXPECT_THAT(Compiled(recipe).choices(),
              ElementsAre("ab", "ab", "abct", "abct", "c", "abctx", "abctx", "abctx", "abctx"));
}

TEST(Assumptions, TheGroundLiesAlongTheBottomAndNowhereElse) {
  const Content recipe{.samples = {{map_of({"...", "...", ".|.", "###"})}},
                       .learning = {.ground = true},
                       .grid = {.shape = {.size = {1, 4, 1, 1}}}};
  EXPECT_THAT(Compiled(recipe).choices(), ElementsAre(".", ".|", ".|", "#"));
}

TEST(ResolveSteering, APartialMapGivesTheSizeOrLiesInTheCorner) {
  Content recipe = free_tiles("ab", 2, 2);
  recipe.steering.partial = Painting{map_of({"b"})};
  EXPECT_THAT(Compiled(recipe).choices(), ElementsAre("b", "ab", "ab", "ab"));

  recipe.steering.partial = Painting{map_of({"ab "}), {}, false, "half.csv"};
  EXPECT_THAT([&] { return Compiled(recipe); },
              ThrowsMessage<InputError>(HasSubstr("3x1, which does not fit in the 2x2")));
  recipe.size_of_partial = true;
  recipe.steering.reroll = {column(1)};
  const Compiled compiled(recipe);
  EXPECT_EQ(compiled.recipe.grid.absent, (std::vector{false, false, true}));
  EXPECT_THAT(compiled.choices(), ElementsAre("a", "ab", testing::_));

  recipe.steering.partial->map = map_of({"aaa", "aqa"});
  recipe.steering.reroll.clear();
  EXPECT_THAT([&] { return Compiled(recipe); },
              ThrowsMessage<InputError>(HasSubstr("half.csv: at 1,1: unknown tile 'q'")));
}

TEST(MirrorImages, ATileThatOnlyTurnsIsMirroredByItsSockets) {
  const Model model = build_model(road_tiles(2, 2));
  const auto images = [&](int axis) {
    Rows names;
    for (const std::int32_t value : mirror_images({static_cast<Axis>(axis)}, model))
      names.push_back(model.values.at(value));
    return names;
  };
  EXPECT_THAT(images(0), ElementsAre(".", "e 0", "e 3", "e 2", "e 1", "b 1", "b 0", "b 3", "b 2"));
  EXPECT_THAT(images(1), ElementsAre(".", "e 2", "e 1", "e 0", "e 3", "b 3", "b 2", "b 1", "b 0"));
}

TEST(BuildTerrain, HasTheRegionsOfAnyPartOfTheWorld) {
  Content recipe = free_tiles("ab", 30, 20);
  const Band wet{Noise{.name = "rain", .scale = 5}, 0, Noise::levels / 2};
  recipe.steering.regions = {{{{wet, {Along{1}, -5, 5}}, {}, true}, any_of("a")}};
  const Terrain terrain = build_terrain(recipe, build_model(recipe), 9);

  std::vector<bool> bare;
  for_each_point(recipe.grid.shape, [&](const Point& at) {
    bare.push_back(!has(terrain.zones.at(terrain.zone_at(at[0] - 70, at[1] - 10, 0)).allowed, 1));
  });
  Locator locator(recipe.grid, {.seed = 9, .origin = {{-70, -10}}});
  const CellRuns expected = locator.positions(recipe.steering.regions[0].scope);
  EXPECT_GT(expected.size(), 10);
  EXPECT_EQ(positions_where({{0, bare.size()}}, [&](std::size_t at) { return bare[at]; }),
            expected);
}

TEST(BuildTerrain, RefusesWhatNeedsAnEnd) {
  for (const Rule& rule :
       {Rule(NoLoops{{any_of("a")}}), Rule(Border{{Side::minus_x}, any_of("a")})}) {
    Content recipe = free_tiles("ab", 4, 4);
    recipe.steering.constraints = {{rule}};
    EXPECT_THAT([&] { return build_terrain(recipe, build_model(recipe), 0); },
                ThrowsMessage<InputError>(HasSubstr("an endless world cannot keep the")));
  }
}

}  // namespace
}  // namespace tilewright::steered
