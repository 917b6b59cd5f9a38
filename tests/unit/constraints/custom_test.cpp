// A program's own constraints, through the public interface alone.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "formats/scratch_folder.hpp"
#include "refusal.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using Cells = std::vector<std::int32_t>;

constexpr int width = 12;

/// Three tiles, of which any may stand beside any other.
Recipe free_tiles(GridOptions grid = {.size = {width, width}}, std::size_t sides = 4) {
  const std::vector<Socket> ring(sides, {"any"});
  return {.tiles = {{.name = "a", .ring = ring},
                    {.name = "b", .ring = ring},
                    {.name = "c", .ring = ring}},
          .grid = std::move(grid)};
}

Recipe learnt_windows() {
  return {.samples = {{map_of_rows({"cccccc", "cabcac", "cccccc", "cbccbc", "caccac", "cccccc"})}},
          .model = {.n = 2, .symmetry = 8},
          .grid = {.size = {width, width}}};
}

/// No 'a' has a 'b' beside it.
CustomConstraint apart() {
  const auto propagate = [](MapView& map) {
    for (const auto cell : map.changed()) {
      if (map.holds(cell, 0) != Holds::surely) continue;
      for (const auto beside : map.neighbours(cell)) map.forbid(beside, 1);
    }
  };
  return {"apart", {"a", "b"}, propagate};
}

Generator with(Recipe recipe, std::vector<ConstraintEntry> constraints) {
  recipe.steering.constraints = std::move(constraints);
  return Generator(std::move(recipe));
}

std::string letters(const Result& result) {
  EXPECT_TRUE(result.solved()) << result.report().message;
  std::string text;
  for (const std::int32_t cell : result.cells()) text += cell < 0 ? " " : result.tiles()[cell];
  return text;
}

bool has_a_beside_b(const std::string& map) {
  const auto meet = [&](std::size_t one, std::size_t other) {
    return map[one] + map[other] == 'a' + 'b';
  };
  for (std::size_t cell = 0; cell < map.size(); ++cell) {
    if (cell % width > 0 && meet(cell, cell - 1)) return true;
    if (cell >= width && meet(cell, cell - width)) return true;
  }
  return false;
}

TEST(Custom, IsKeptInBothModelsOnManySeeds) {
  for (const Recipe& recipe : {free_tiles(), learnt_windows()}) {
    ASSERT_TRUE(has_a_beside_b(letters(Generator(recipe).generate({.seed = 1}))));
    const Generator generator = with(recipe, {apart(), Count{"a", 3}, Count{"b", 3}});
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const OnConflict policy = seed % 3 == 0 ? OnConflict::backtrack : OnConflict::automatic;
      EXPECT_FALSE(
          has_a_beside_b(letters(generator.generate({.seed = seed, .on_conflict = policy}))))
          << seed;
    }
  }
}

TEST(Custom, SeesTheSameNeighboursAsTheVerifierOnEveryGrid) {
  const std::vector<Recipe> recipes{
      free_tiles({.size = {5, 2}, .wrap = {true, true}}),
      free_tiles({.type = GridType::hexagon, .size = {7, 7}, .hexagonal_outline = true}, 6),
      free_tiles({.type = GridType::triangle, .size = {6, 4}}, 3),
      free_tiles({.type = GridType::mesh, .sphere_divisions = 2}),
      {.tiles = {{.name = "a"}, {.name = "b"}},
       .allow = {{"next", {"a", "b"}, {"a", "b"}}},
       .grid = {.type = GridType::graph, .size = {3}, .edges = {{0, 1, "next"}, {2, 1, "next"}}}}};
  for (const Recipe& recipe : recipes) {
    std::vector<std::vector<std::vector<std::uint32_t>>> calls;
    const auto look = [&](MapView& map) {
      auto& lists = calls.emplace_back();
      for (std::size_t cell = 0; cell < map.shape().cells(); ++cell) {
        lists.push_back(map.neighbours(cell));
        if (!map.present(cell)) map.require(cell, 0);
      }
    };
    letters(with(recipe, {apart(), CustomConstraint{"look", {"a"}, look}}).generate({.seed = 1}));
    EXPECT_EQ(calls.front(), calls.back());
  }
}

TEST(Custom, MayRequireTilesAndNeedJudgeOnlyFinishedMaps) {
  const auto corners_agree = [](MapView& map) {
    if (map.changed().size() < map.shape().cells()) return;
    if (map.holds(0, 0) == Holds::surely) map.require(map.shape().index({width - 1, width - 1}), 0);
  };
  const Generator generator =
      with(free_tiles(), {CustomConstraint{"corners", {"a"}, corners_agree}});
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::string map = letters(generator.generate({.seed = seed}));
    EXPECT_TRUE(map.front() != 'a' || map.back() == 'a') << seed;
  }
}

TEST(Custom, IsNamedInAClash) {
  const Result result =
      with(free_tiles(), {Pin{{2, 2}, "a"}, Count{"c", 1}, apart(), Pin{{3, 2}, "b"}}).generate({});
  ASSERT_EQ(result.report().status, Status::impossible);
  std::vector<std::string> texts;
  for (const auto& cause : result.report().explanation.clash) texts.push_back(cause.text);
  EXPECT_THAT(texts, ElementsAre("the pin of 'a' at 2,2", "the custom constraint 'apart'",
                                 "the pin of 'b' at 3,2"));
}

TEST(Custom, IsJudgedByTheVerifierAndMendedByHealing) {
  const Generator generator = with(free_tiles(), {apart()});
  Cells cells(width * width, 2);
  cells[0] = cells[2] = 0;
  EXPECT_EQ(generator.check(cells).violations, 0U);
  cells[1] = 1;
  EXPECT_THAT(generator.check(cells).messages,
              ElementsAre("the custom constraint 'apart' is broken: it rules out 'b' at 1,0"));
  EXPECT_FALSE(has_a_beside_b(letters(generator.heal(cells, {}).finish())));
}

TEST(Custom, MisuseIsRefused) {
  const auto expect_refused = [](const CustomConstraint& custom, const std::string& words) {
    const Cells cells(width * width);
    EXPECT_THAT([&] { return with(free_tiles(), {custom}).generate({}); }, is_refused(words));
    EXPECT_THAT([&] { return with(free_tiles(), {custom}).check(cells); }, is_refused(words));
  };
  expect_refused({"idle", {"a"}},
                 "constraints[0]: the custom constraint 'idle' has no 'propagate'");
  expect_refused({"", {"a"}, apart().propagate}, "constraints[0].name");
  expect_refused({"typo", {"a", "bb"}, apart().propagate}, "unknown tile 'bb'");
  expect_refused({"far", {"a"}, [](MapView& map) { map.forbid(width * width, 0); }},
                 "constraints[0]: there is no cell 144");
  expect_refused({"far", {}, [](MapView& map) { std::ignore = map.neighbours(999); }},
                 "there is no cell 999");
  expect_refused({"second", {"a"}, [](MapView& map) { map.require(0, 1); }},
                 "constraints[0]: there is no set 1");
}

TEST(Custom, AnExceptionEndsTheRunAndSparesTheGenerator) {
  int calls = 0;
  const auto fail_once = [&](MapView&) {
    if (++calls == 5) throw std::range_error("mine");
  };
  const Generator generator = with(free_tiles(), {CustomConstraint{"once", {}, fail_once}});
  tilewright::Run run = generator.start({.time_limit = 100});
  EXPECT_THROW(run.finish(), std::range_error);
  EXPECT_EQ(run.finish().report().status, Status::cancelled);
  EXPECT_TRUE(generator.generate({}).solved());
}

TEST(Custom, HasNoFormInJsonAndNoPlaceInAWorld) {
  const Generator generator = with(free_tiles(), {apart()});
  const ScratchFolder folder;
  const std::filesystem::path path = folder / "saved.json";
  EXPECT_THAT([&] { generator.save_recipe(path, {}); }, is_refused("'apart' is a function"));
  EXPECT_FALSE(std::filesystem::exists(path));
  EXPECT_THAT([&] { return generator.steered_by(R"({"constraints": [{"type": "custom"}]})"); },
              is_refused("'custom'"));
  EXPECT_THAT([&] { return generator.world({}); }, is_refused("cannot keep the custom constraint"));
}

}  // namespace
}  // namespace tilewright
