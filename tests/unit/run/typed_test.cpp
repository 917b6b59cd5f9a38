// Recipes that a program builds give what their JSON gives, and are checked as well.
#include <gmock/gmock.h>
#include <functional>
#include <thread>

#include "refusal.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright {
namespace {

std::vector<std::int32_t> solved_cells(const Generator& generator,
                                       const SearchOptions& options = {.seed = 5}) {
  const Result result = generator.generate(options);
  EXPECT_TRUE(result.solved()) << result.report().message;
  return {result.cells().begin(), result.cells().end()};
}

Recipe roads() {
  return {.tiles = {{.name = "grass", .weight = 3, .ring = {{"g"}, {"g"}, {"g"}, {"g"}}},
                    {.name = "bend", .ring = {{"r"}, {"r"}, {"g"}, {"g"}}, .turns = true},
                    {.name = "end",
                     .sockets = {{"-y", {"r"}}, {"+x", {"g"}}, {"+y", {"g"}}, {"-x", {"g"}}},
                     .turns = true}},
          .grid = {.size = {12, 8}}};
}

constexpr const char* road_tiles = R"("tiles": [
    {"name": "grass", "weight": 3, "sockets": ["g", "g", "g", "g"]},
    {"name": "bend", "sockets": ["r", "r", "g", "g"], "turns": true},
    {"name": "end", "sockets": ["r", "g", "g", "g"], "turns": true}])";

Generator roads_with(const std::string& keys) {
  return Generator::from_recipe(std::string("{") + road_tiles + ", " + keys + "}");
}

TEST(Typed, TilesConstraintsAndRegionsGiveTheCellsOfTheirJson) {
  Recipe recipe = roads();
  recipe.steering = {
      .constraints = {Pin{{3, 3}, "bend"}, Border{{Side::minus_y}, "grass"},
                      Count{.tiles = "road", .min = 6, .max_share = 0.5}},
      .groups = {{"road", {"bend", "end"}}},
      .regions = {{.scope = {{noise_band({.scale = 4}, 0.7, 1)}}, .weights = {{"end", 4}}}}};
  EXPECT_EQ(solved_cells(Generator(recipe)), solved_cells(roads_with(R"("grid": {"size": [12, 8]},
      "constraints": [{"type": "pin", "at": [3, 3], "tiles": "bend"},
                      {"type": "border", "sides": "-y", "tiles": "grass"},
                      {"type": "count", "tiles": "road", "min": 6, "max_share": 0.5}],
      "groups": {"road": ["bend", "end"]},
      "regions": [{"noise": {"scale": 4, "min": 0.7}, "weights": {"end": 4}}])")));
}

TEST(Typed, MeshesAndGraphsGiveTheCellsOfTheirJson) {
  Recipe recipe = roads();
  recipe.grid = {.type = GridType::mesh, .sphere_divisions = 3};
  EXPECT_EQ(solved_cells(Generator(recipe)),
            solved_cells(roads_with(R"("grid": {"type": "sphere", "divisions": 3})")));
  recipe.grid = {.type = GridType::mesh, .size = {6, 6}, .irregular_seed = 2};
  EXPECT_EQ(
      solved_cells(Generator(recipe)),
      solved_cells(roads_with(R"("grid": {"type": "irregular", "size": [6, 6], "seed": 2})")));

  const Generator chain(
      {.tiles = {{.name = "a"}, {.name = "b"}},
       .allow = {{"next", "a", "b"}, {"next", "b", "b"}},
       .grid = {.type = GridType::graph, .size = {3}, .edges = {{0, 1, "next"}, {1, 2, "next"}}},
       .steering = {.constraints = {Pin{{0}, "a"}}}});
  EXPECT_EQ(solved_cells(chain), (std::vector{0, 1, 1}));
}

TEST(Typed, SamplesGiveTheCellsOfTheirJson) {
  const Generator typed({.samples = {{map_of_rows({"é...", ".##.", ".#..", "...."})}},
                         .model = {.n = 2},
                         .grid = {.size = {10, 10}}});
  EXPECT_EQ(solved_cells(typed), solved_cells(Generator::from_recipe(R"({"model": {"n": 2},
      "samples": [{"rows": ["é...", ".##.", ".#..", "...."]}], "grid": {"size": [10, 10]}})")));
}

TEST(Typed, WhatMakesNoSenseIsRefusedByItsPlace) {
  const std::vector<std::pair<std::function<void(Recipe&)>, const char*>> cases{
      {[](Recipe& r) { r.tiles.clear(); }, "needs 'tiles'"},
      {[](Recipe& r) { r.tiles[1].name = "grass"; }, "tiles[1]: the tile 'grass' is listed twice"},
      {[](Recipe& r) { r.tiles[0].ring.pop_back(); }, "tiles[0].sockets: a list needs 4"},
      {[](Recipe& r) { r.tiles[0].weight = -1; }, "tiles[0].weight"},
      {[](Recipe& r) { r.tiles[0].art = {{2, 2}}; }, "do not make a picture of 2x2"},
      {[](Recipe& r) { r.tiles[0].extent.size[0] = 0; }, "tiles[0].size"},
      {[](Recipe& r) { r.allow = {{"q", "end", "end"}}; }, "allow: unknown key 'q'"},
      {[](Recipe& r) { r.grid.layers = 2; }, "no 'layers'"},
      {[](Recipe& r) { r.grid.type = GridType::mesh; }, "needs one of"},
      {[](Recipe& r) { r.grid = {.type = GridType::mesh, .mesh = Mesh{.faces = {{}}}}; }, "face 1"},
      {[](Recipe& r) { r.samples = {{Map{.tiles = {"a"}, .cells = {1}}}}; },
       "samples[0]: the cell"},
      {[](Recipe& r) { r.steering.constraints = {Separation{"end", -1}}; },
       "constraints[0].distance"},
      {[](Recipe& r) { r.steering.constraints = {Count{.tiles = "end", .min_share = 2}}; },
       "min_share"},
      {[](Recipe& r) { r.steering.constraints = {Connected{}}; }, "'tiles' is missing"},
      {[](Recipe& r) { r.steering.regions = {{.scope = {.mask = Mask{}}, .tiles = "end"}}; },
       "needs 1 cells"},
      {[](Recipe& r) { r.steering.coarse.emplace(); }, "coarse: the size"},
  };
  for (const auto& [spoil, words] : cases) {
    Recipe recipe = roads();
    spoil(recipe);
    EXPECT_THAT([&] { return Generator(recipe); }, is_refused(words));
  }
}

TEST(Typed, HealingChangesOnlyWhatNewSteeringNeeds) {
  const Generator plain(roads());
  const std::vector<std::int32_t> before = solved_cells(plain);
  const char* other = before[0] == 0 ? "end" : "grass";
  tilewright::Run run = plain.steered({Pin{{0, 0}, other}}).heal(before, {.seed = 1});
  ASSERT_TRUE(run.finish().solved());
  EXPECT_THAT(run.changed(), ::testing::Contains(0));
  EXPECT_LT(run.changed().size(), 8);
  EXPECT_EQ(run.chances(0).at(0).tile, run.cells()[0]);
}

TEST(Typed, TheHostsThreadsGiveTheSameCells) {
  Recipe recipe = roads();
  recipe.grid.size = {160, 160};
  const Generator large(recipe);
  SearchOptions options{.seed = 3, .on_conflict = OnConflict::blocks, .threads = 2};
  const std::vector<std::int32_t> on_its_own = solved_cells(large, options);
  std::vector<std::jthread> pool;
  options.task_hook = [&](std::function<void()> task) { pool.emplace_back(std::move(task)); };
  EXPECT_EQ(solved_cells(large, options), on_its_own);
  EXPECT_FALSE(pool.empty());
}

}  // namespace

}  // namespace tilewright
