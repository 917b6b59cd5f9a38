// Recipes that a program builds give what their JSON gives, and are checked as well.
#include <gmock/gmock.h>
#include <functional>

#include "formats/scratch_folder.hpp"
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
      {[](Recipe& r) { r.tiles[0].letter = static_cast<Letter>(9); }, "tiles[0].symmetry"},
      {[](Recipe& r) { r.grid.type = static_cast<GridType>(9); }, "grid.type"},
      {[](Recipe& r) { r.model.type = static_cast<ModelType>(9); }, "model.type"},
      {[](Recipe& r) { r.steering.constraints = {MirrorSymmetry{static_cast<Axis>(9)}}; },
       "constraints[0].axis"},
      {[](Recipe& r) { r.grid = {.type = GridType::mesh, .irregular_seed = -1}; },
       "irregular_seed"},
  };
  for (const auto& [spoil, words] : cases) {
    Recipe recipe = roads();
    spoil(recipe);
    EXPECT_THAT([&] { return Generator(recipe); }, is_refused(words));
  }
}

TEST(Typed, ARecipeThatIsItsOwnCoarseMapIsRefused) {
  const auto recipe = std::make_shared<Recipe>(roads());
  recipe->steering.coarse = CoarseMap{.recipe = recipe};
  EXPECT_THAT([&] { return Generator(*recipe); }, is_refused("nested past the limit"));
  recipe->steering.coarse.reset();
}

TEST(Typed, OddRecipesWorkOrAreRefused) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  const auto learn = [](Recipe& r, Map map) {
    r = {.samples = {{std::move(map)}}, .grid = {.size = {6, 6}}};
  };
  const auto limit = [](Recipe& r, Band band) {
    r.steering.regions = {{.scope = {{std::move(band)}}, .tiles = "grass"}};
  };
  const Shape square{.size = {3, 3, 1, 1}};
  const std::vector<std::function<void(Recipe&)>> cases{
      [&](Recipe& r) { learn(r, {square, {}, std::vector(9, Map::absent)}); },
      [&](Recipe& r) {
        learn(r, {square, {"a"}, std::vector(9, Map::absent)}), r.model.type = ModelType::tiled;
      },
      [&](Recipe& r) { learn(r, {square, {"", "unused"}, std::vector(9, 0)}); },
      [&](Recipe& r) {
        learn(r, map_of_rows({"ab", "ba"})), r.model.n = WindowSize(std::vector<int>());
      },
      [&](Recipe& r) {
        learn(r, map_of_rows({"ab", "ba"})), r.model = {.type = ModelType::tiled, .symmetry = -1};
      },
      [&](Recipe& r) { limit(r, {Along{3}, 1}); },
      [&](Recipe& r) { limit(r, {Along{0}}); },
      [&](Recipe& r) { limit(r, {Height{}, -most, -5}); },
      [&](Recipe& r) { limit(r, {Noise{.scale = INT32_MAX, .octaves = 8}}); },
      [](Recipe& r) { r.tiles[0].art = {{1, 2, {{}, {}}}}, r.tiles[1].art = {{1, 1, {{}}}}; },
      [](Recipe& r) { r.tiles[0].extent = {.dims = 1, .size = {2, 1, 1, 1}}; },
      [](Recipe& r) { r.tiles[0].weight = r.tiles[1].weight = r.tiles[2].weight = 0; },
      [](Recipe& r) { r.steering.constraints = {Pin{{}, "end"}}; },
      [](Recipe& r) { r.steering.constraints = {Route{{"grass"}}}; },
      [](Recipe& r) { r.steering.constraints = {Count{.tiles = "end", .min = UINT64_MAX}}; },
      [](Recipe& r) { r.steering.constraints = {Count{.tiles = "end", .max = UINT64_MAX}}; },
      [](Recipe& r) { r.steering.constraints = {Border{{Side::plus_w}, "end"}}; },
      [](Recipe& r) { r.steering.constraints = {MirrorSymmetry{Axis::w}}; },
      [](Recipe& r) { r.steering.partial = Painting{{.cells = {Map::absent}}}; },
      [](Recipe& r) { r.steering.coarse = CoarseMap{{{.cells = {Map::undecided}}}}; },
      [](Recipe& r) { r.background = Painting{{.cells = {Map::undecided}}}; },
      [](Recipe& r) { r.background = Painting{{.cells = {Map::absent}}}; },
      [](Recipe& r) {
        r.steering.outline = Mask{{.dims = 4, .size = {1, 1, 1, 2}}, {true, false}};
      },
      [](Recipe& r) { r.search = SearchOptions{.scan = {-1}, .block = {-1}, .overlap = -1}; },
      [](Recipe& r) {
        r.grid = {.type = GridType::mesh, .mesh = Mesh{{{}, {}, {}, {}}, {{{0, 1, 2, 3}}}}};
      },
      [](Recipe& r) { r.grid = {.type = GridType::mesh, .sphere_divisions = 1, .layers = 0}; },
  };
  for (const auto& change : cases) {
    SCOPED_TRACE(&change - cases.data());
    Recipe recipe = roads();
    change(recipe);
    try {
      const Generator generator(recipe);
      static_cast<void>(generator.inspect());
      static_cast<void>(generator.generate(generator.search()).picture());
    } catch (const InputError& error) {
      EXPECT_STRNE(error.what(), "");
    }
  }
}

TEST(Typed, ScopesThatJsonSpellsOtherwiseAreSavedAsTheyAre) {
  const std::vector<std::vector<Band>> scopes{
      {{Along{1}, 4}},
      {{Along{1}, 1, 5}, {Along{0}, 2, 9}, {Along{1}, 3, 7}},
      {{Height{}, -3, 5}, {Height{}, 2}},
      {{Noise{.scale = 3, .seed = UINT64_MAX / 3}, 30000}}};
  const ScratchFolder folder;
  for (const std::vector<Band>& bands : scopes) {
    Recipe recipe = roads();
    recipe.steering.regions = {{.scope = {bands}, .tiles = "grass"}};
    const Generator typed(recipe);
    EXPECT_EQ(solved_cells(Generator::load(typed.save_recipe(folder / "saved.json", {}))),
              solved_cells(typed));
  }
}

TEST(Typed, HealingChangesOnlyWhatNewSteeringNeeds) {
  const Generator plain(roads());
  const std::vector<std::int32_t> before = solved_cells(plain);
  const std::string other = before[0] == 0 ? "end" : "grass";
  tilewright::Run run = plain.steered({Pin{{0, 0}, other}}).heal(before, {.seed = 1});
  ASSERT_TRUE(run.finish().solved());
  EXPECT_THAT(run.changed(), ::testing::Contains(0));
  EXPECT_LT(run.changed().size(), 8);
  EXPECT_EQ(run.chances(0).at(0).tile, run.cells()[0]);
}

}  // namespace

}  // namespace tilewright
