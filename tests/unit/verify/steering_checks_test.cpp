#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "refusal.hpp"
#include "steered_recipes.hpp"
#include "verify/verifier.hpp"

namespace tilewright::steered {
namespace {

using testing::HasSubstr;

/// The first thing that is wrong, or "".
std::string complaint(const Content& recipe, const Map& map, const RunContext& context = {}) {
  const Verdict verdict = Verifier(recipe).check(map, context);
  return verdict.violations == 0 ? "" : verdict.messages.at(0);
}

/// The grid takes its size and outline from the rows.
std::string judge(Rule rule, const Rows& rows, const Axes& wrap = {}) {
  const Map map = map_of(rows);
  Content recipe = free_tiles(".#~", map.shape.size[0], map.shape.size[1]);
  recipe.grid.wrap = wrap;
  for (const std::int32_t cell : map.cells) recipe.grid.absent.push_back(cell == Map::absent);
  recipe.steering.constraints = {{std::move(rule)}};
  return complaint(recipe, map);
}

std::string judge_roads(Rule rule, int width, const std::vector<std::string>& names) {
  Content recipe = road_tiles(width, static_cast<int>(names.size()) / width);
  recipe.steering.constraints = {{std::move(rule)}};
  TileNames numbers;
  Map map{recipe.grid.shape};
  for (const std::string& name : names) map.cells.push_back(numbers.number(name));
  map.tiles = numbers.names();
  return complaint(recipe, map);
}

const Selector walls = any_of("#");
constexpr Axes round_x{true};

TEST(SteeringChecks, Pin) {
  EXPECT_EQ(judge(Pin{{1, 0}, walls}, {".#"}), "");
  EXPECT_EQ(judge(Pin{{1, 0}, walls}, {"#."}),
            "the pin of '#' at 1,0 is broken: there is '.' at 1,0");
  EXPECT_THAT(judge(Pin{{2, 0}, walls}, {"##"}), HasSubstr("outside"));
}

TEST(SteeringChecks, ABorderFollowsTheOutline) {
  EXPECT_EQ(judge(Border{{Side::minus_x}, walls}, {"#..", " #."}), "");
  EXPECT_THAT(judge(Border{{Side::minus_x}, walls}, {"#..", " .."}), HasSubstr("'.' at 1,1"));
  EXPECT_EQ(judge(Border{{}, walls}, {"##", "..", "##"}, round_x), "");
  EXPECT_THAT(judge(Border{{}, walls}, {"##", "..", "##"}), HasSubstr("'.' at 0,1"));
}

TEST(SteeringChecks, Count) {
  const Count two_or_three{walls, 2, 3};
  EXPECT_THAT(judge(two_or_three, {"#..."}), HasSubstr("there are 1"));
  EXPECT_EQ(judge(two_or_three, {"##.."}), "");
  EXPECT_EQ(judge(two_or_three, {"###."}), "");
  EXPECT_THAT(judge(two_or_three, {"####"}), HasSubstr("there are 4"));
  const Count half{.tiles = walls, .min_share = 0.5, .max_share = 0.5};
  EXPECT_EQ(judge(half, {"#.  "}), "");
  EXPECT_THAT(judge(half, {"#.. "}), HasSubstr("cover 1 of 3"));
  EXPECT_THAT(judge(half, {"##. "}), HasSubstr("cover 2 of 3"));
}

TEST(SteeringChecks, SeparationCountsStepsOverAnything) {
  for (const int distance : {3, 4}) {
    const Rows rows{"#...", distance == 3 ? "..#." : "...#"};
    EXPECT_EQ(judge(Separation{walls, distance}, rows), "");
    EXPECT_THAT(judge(Separation{walls, distance + 1}, rows), HasSubstr("of '#' at 0,0"));
  }
  EXPECT_NE(judge(Separation{walls, 3}, {"# #"}), "");
  EXPECT_NE(judge(Separation{walls, 2}, {"#..#"}, round_x), "");
  EXPECT_EQ(judge(Separation{walls, 9}, {"#.."}, round_x), "");
}

TEST(SteeringChecks, SeparationFromOtherTiles) {
  const Separation dry{walls, 3, any_of("~")};
  EXPECT_EQ(judge(dry, {"##..~~"}), "");
  EXPECT_THAT(judge(dry, {"##.~~"}), HasSubstr("'#' at 1,0 is within 2 of '~' at 3,0"));
  EXPECT_NE(judge(dry, {"#..~"}, round_x), "");

  // A cell that is in both sets is not too close to itself.
  const Selector both{{"#", "~"}};
  for (const Separation& rule : {Separation{walls, 3, both}, Separation{both, 3, walls}}) {
    EXPECT_EQ(judge(rule, {"#..#..~~"}), "");
    EXPECT_NE(judge(rule, {"#.#"}), "");
    EXPECT_NE(judge(rule, {"#.~"}), "");
  }
}

TEST(SteeringChecks, MaxRun) {
  EXPECT_EQ(judge(MaxRun{walls, "x", 2}, {"##.##", "#....", "#...."}), "");
  EXPECT_THAT(judge(MaxRun{walls, "y", 2}, {"##.##", "#....", "#...."}), HasSubstr("a line of 3"));
  EXPECT_THAT(judge(MaxRun{walls, "x", 3}, {"##.##"}, round_x),
              HasSubstr("of 4 starts with '#' at 3,0"));
  EXPECT_THAT(judge(MaxRun{walls, "x", 3}, {"##"}, round_x), HasSubstr("a ring"));
  EXPECT_NE(judge(MaxRun{walls, "x", 0}, {".#."}), "");
}

TEST(SteeringChecks, Connected) {
  EXPECT_EQ(judge(Connected{{walls}}, {"...", "..."}), "");
  EXPECT_EQ(judge(Connected{{walls}}, {"#.#", "###"}), "");
  EXPECT_THAT(judge(Connected{{walls}}, {"#.", ".#"}),
              HasSubstr("'#' at 1,1 is cut off from '#' at 0,0"));
  EXPECT_EQ(judge(Connected{{walls}}, {"#.#"}, round_x), "");
  EXPECT_NE(judge(Connected{{walls}}, {"# #"}), "");
}

TEST(SteeringChecks, RoadsJoinOnlyAtTheirEnds) {
  const std::vector<std::string> side_by_side{"e 2", "e 2", "e 0", "e 0"};
  const std::vector<std::string> ring{"b 3", "b 2", "b 0", "b 1"};
  const Ways roads{.through = {"road"}};
  EXPECT_EQ(judge_roads(Connected{{any_of("e")}}, 2, side_by_side), "");
  EXPECT_THAT(judge_roads(Connected{roads}, 2, side_by_side), HasSubstr("cut off"));
  EXPECT_EQ(judge_roads(NoLoops{roads}, 2, side_by_side), "");
  EXPECT_EQ(judge_roads(Connected{roads}, 2, ring), "");
  EXPECT_THAT(judge_roads(NoLoops{roads}, 2, ring), HasSubstr("no loops"));
}

TEST(SteeringChecks, RouteMeasuresTheShortestWay) {
  const auto route = [](int steps) { return Route{{walls}, {0, 0}, {2, 0}, steps}; };
  EXPECT_EQ(judge(route(4), {"#.#", "###"}), "");
  EXPECT_THAT(judge(route(4), {"###", "###"}), HasSubstr("the shortest way takes 2"));
  EXPECT_THAT(judge(route(0), {"#.#", "#.#"}), HasSubstr("no way"));
  EXPECT_THAT(judge(Route{{walls}, {0, 0}, {0, 0}}, {".#"}), HasSubstr("no way"));
}

TEST(SteeringChecks, NoLoops) {
  EXPECT_EQ(judge(NoLoops{{walls}}, {"###", "#.#"}), "");
  EXPECT_NE(judge(NoLoops{{walls}}, {"#.##", "..##"}), "");
  EXPECT_NE(judge(NoLoops{{walls}}, {"###"}, round_x), "");
  EXPECT_NE(judge(NoLoops{{walls}}, {"#"}, round_x), "");
}

TEST(SteeringChecks, Touches) {
  const Touches rule{{walls}, any_of("~")};
  EXPECT_EQ(judge(rule, {"##~#"}), "");
  EXPECT_THAT(judge(rule, {"#~.", "..#"}), HasSubstr("the region of '#' at 2,1 does not"));
}

TEST(SteeringChecks, Symmetry) {
  EXPECT_EQ(judge(MirrorSymmetry{Axis::x}, {"#.#", "~~ "}), "");
  EXPECT_THAT(judge(MirrorSymmetry{Axis::y}, {"#.#", "#~#"}),
              HasSubstr("'~' at 1,1 is not the image"));
  const MirrorSymmetry swapping{Axis::x, {{walls, any_of("~")}}};
  EXPECT_EQ(judge(swapping, {"#.~", "~.#"}), "");
  EXPECT_NE(judge(swapping, {"#.#"}), "");
  EXPECT_EQ(judge_roads(MirrorSymmetry{Axis::x}, 2, {"b 0", "b 1"}), "");
  EXPECT_THAT(judge_roads(MirrorSymmetry{Axis::x}, 2, {"b 0", "b 2"}), HasSubstr("not the image"));
  EXPECT_EQ(judge_roads(MirrorSymmetry{Axis::y}, 1, {"b 3", "b 0"}), "");
  EXPECT_THAT(judge_roads(MirrorSymmetry{Axis::y}, 1, {"b 3", "b 1"}), HasSubstr("not the image"));
}

TEST(SteeringChecks, KeptCellsStayAndMayBeWeightless) {
  Content recipe = free_tiles(".#", 3, 1);
  recipe.tiles[1].weight = 0;
  recipe.steering.partial = Painting{map_of({"#??"})};
  EXPECT_EQ(complaint(recipe, map_of({"#.."})), "");
  EXPECT_THAT(complaint(recipe, map_of({"..."})), HasSubstr("replaces '#'"));
  EXPECT_THAT(complaint(recipe, map_of({"#.#"})), HasSubstr("'#' at 2,0 has weight 0"));
}

TEST(SteeringChecks, Regions) {
  Content recipe = free_tiles(".#~", 3, 1);
  recipe.steering.regions = {{{{{Along{0}, 0, 0}}}, walls},
                             {{{{Along{0}, 2, 2}}}, {}, {{walls, 0}}}};
  EXPECT_EQ(complaint(recipe, map_of({"##~"})), "");
  EXPECT_THAT(complaint(recipe, map_of({".#~"})),
              HasSubstr("'.' at 0,0 stands in a region of '#'"));
  EXPECT_THAT(complaint(recipe, map_of({"###"})), HasSubstr("'#' at 2,0 has weight 0"));
  EXPECT_EQ(complaint(recipe, map_of({".#~"}), {.origin = {{-1, 0}}}), "");
}

TEST(SteeringChecks, NoiseIsRefusedWithoutItsSeed) {
  Content recipe = free_tiles(".#", 40, 1);
  recipe.steering.regions = {{{{{Noise{.scale = 2}, 0, Noise::levels / 2}}}, walls}};
  const Map bare = map_of({std::string(40, '.')});
  EXPECT_THAT([&] { complaint(recipe, bare); }, is_refused("--seed"));
  EXPECT_THAT(complaint(recipe, bare, {.seed = 1}), HasSubstr("region"));
}

TEST(SteeringChecks, GroupsMixOnlyWithinTheMargin) {
  Content recipe = free_tiles(".#~", 6, 1);
  recipe.steering.groups = {{"l", any_of(".")}, {"s", any_of("~")}};
  recipe.steering.coarse = CoarseMap{.painting = {map_of({"ls"})}, .margin = 1};
  EXPECT_EQ(complaint(recipe, map_of({"..~#~~"})), "");
  EXPECT_THAT(complaint(recipe, map_of({".#.~~~"})), HasSubstr("'#' at 1,0 stands where"));
  EXPECT_THAT(complaint(recipe, map_of({"...~.~"})), HasSubstr("the coarse map has 's'"));
}

TEST(GroundCheck, TheGroundIsAlongTheBottomAndNowhereElse) {
  Content recipe{
      .samples = {{map_of({"...", "...", ".|.", "###"})}},
      .learning = {.type = ModelType::overlapping, .n = 2, .wrap_input = true, .ground = true},
      .grid = {.shape = {.size = {3, 5, 1, 1}}}};
  for (const bool wrap : {false, true}) {
    recipe.grid.wrap = {wrap, wrap};
    EXPECT_EQ(complaint(recipe, map_of({"...", "...", "...", "|..", "###"})), "");
    EXPECT_THAT(complaint(recipe, map_of({"...", "...", "...", "...", "..."})),
                HasSubstr("ground is missing"));
    EXPECT_THAT(complaint(recipe, map_of({"...", "###", "...", "...", "###"})),
                HasSubstr("ground is out of place"));
  }
}

}  // namespace
}  // namespace tilewright::steered
