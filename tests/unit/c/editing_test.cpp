#include <fmt/format.h>

#include <filesystem>

#include "c/calls.hpp"
#include "formats/scratch_folder.hpp"

namespace tilewright::c {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

Owned<tw_generator> steered(const tw_generator* generator, const std::string& constraints) {
  return make<tw_generator>(tw_generator_steered, generator,
                            fmt::format(R"({{"constraints": [{}]}})", constraints).c_str());
}

std::string pin(int x, int y, const char* tile) {
  return fmt::format(R"({{"type": "pin", "at": [{}, {}], "tiles": "{}"}})", x, y, tile);
}

Owned<tw_run> heal(const tw_generator* generator, const Numbers& cells) {
  return make<tw_run>(tw_run_heal, generator, cells.data(), cells.size(), 1, nullptr);
}

Owned<tw_generator> from_file(const std::string& path, const char* options = nullptr) {
  const char* const name = path.c_str();
  return make<tw_generator>(tw_generator_load, &name, 1, options);
}

TEST(CWatching, MakesOneChoiceAtATimeToTheCellsOfOneGo) {
  const Owned generator = from_recipe(shore);
  const Owned run = make<tw_run>(tw_run_start, generator, 3, nullptr);
  for (int choices = 1; choices <= 3; ++choices) {
    EXPECT_EQ(ask<tw_status>(tw_run_choose, run, 1), TW_RUNNING);
    EXPECT_THAT(text(tw_run_report, run), HasSubstr(fmt::format(R"("choices":{},)", choices)));
  }
  EXPECT_EQ(ask<tw_status>(tw_run_choose, run, 1000), TW_SOLVED);
  EXPECT_EQ(cells_so_far(run), cells_of(generate(generator, 3)));
}

TEST(CWatching, GivesTheChancesThatAPinLeaves) {
  const Owned generator = steered(from_recipe(shore, R"({"size": [2, 1]})"), pin(0, 0, "sea"));
  const Owned run = make<tw_run>(tw_run_start, generator, 1, nullptr);
  call(tw_run_choose, run, 0, nullptr);
  EXPECT_EQ(text(tw_run_chances, run, 1),
            R"([{"tile":0,"probability":0.5},{"tile":1,"probability":0.5}])");
  EXPECT_THAT([&] { text(tw_run_chances, run, 2); }, is_bad_input("cell"));
}

TEST(CWatching, PlacesTheCausesOfAClash) {
  const Owned generator = steered(
      from_recipe(shore), pin(1, 2, "sea") + "," + pin(6, 0, "sea") + "," + pin(2, 2, "grass"));
  const Owned run = make<tw_run>(tw_run_start, generator, 1, nullptr);
  ASSERT_EQ(status_of(finish(run)), TW_IMPOSSIBLE);
  EXPECT_THAT(numbers_in(make<tw_buffer>(tw_run_clash, run)), ElementsAre(17, 0, 18, 1));
}

TEST(CLayout, FindsTheCellsUnderABrush) {
  const Owned layout = make<tw_layout>(tw_layout_new, from_recipe(shore));
  std::int32_t width = 0;
  const double side = ask<std::int32_t>(tw_layout_size, layout, &width) / 6.0;
  EXPECT_EQ(width, 8 * side);
  const auto under = [&](double x, double y, double radius) {
    return numbers_in(
        make<tw_buffer>(tw_layout_cells_at, layout, x * side, y * side, radius * side));
  };
  EXPECT_THAT(under(2.9, 1.1, 0), ElementsAre(10));
  EXPECT_THAT(under(2.5, 1.5, 1.1), UnorderedElementsAre(2, 9, 10, 11, 18));
  EXPECT_THAT(under(-3, 1, 0), ElementsAre());
}

TEST(CRules, NameTheNeighboursOfATile) {
  const Owned generator = from_recipe(shore);
  EXPECT_THAT(numbers_in(make<tw_buffer>(tw_generator_neighbours, generator, grass, 1)),
              ElementsAre(sand, grass));
  EXPECT_THAT([&] { text(tw_generator_neighbours, generator, grass, 4); }, is_bad_input("side"));
}

TEST(CRules, SayHowTilesAreChosen) {
  const auto described = [](const char* options) {
    return text(tw_generator_describe,
                from_recipe(R"({"samples": [{"rows": ["aab", "aba", "aaa"]}]})", options));
  };
  EXPECT_THAT(described("{}"), HasSubstr(R"("frequencies":"match","likeness":0.5,"algorithm":3)"));
  EXPECT_THAT(described(R"({"likeness": 0.25})"), HasSubstr(R"("likeness":0.25,)"));
  EXPECT_THAT(described(R"({"algorithm": 2})"),
              HasSubstr(R"("frequencies":"weighted","likeness":null,"algorithm":2)"));
  EXPECT_THAT([&] { described(R"({"likeness": 2})"); }, is_bad_input("from 0 to 1"));
}

TEST(CRules, GiveTheSizeOfAWindow) {
  for (const char* options : {R"({"n": [2, 3]})", R"({"n": "2x3"})"}) {
    const Owned generator =
        from_recipe(R"({"samples": [{"rows": ["aab", "aba", "aaa"]}]})", options);
    EXPECT_THAT(text(tw_generator_describe, generator), HasSubstr(R"("n":2,"window":[2,3],)"));
  }
}

TEST(CHealing, ChangesOnlyWhatAPinMust) {
  const Owned run = heal(steered(from_recipe(shore), pin(2, 1, "grass")), Numbers(48, sea));
  Numbers expected(48, sea);
  expected[10] = grass;
  expected[2] = expected[9] = expected[11] = expected[18] = sand;
  EXPECT_EQ(cells_of(finish(run)), expected);
  EXPECT_THAT(numbers_in(make<tw_buffer>(tw_run_changed, run)), ElementsAre(2, 9, 10, 11, 18));
}

TEST(CHealing, LeavesASoundMapAloneAndFillsItsHoles) {
  const Owned generator = from_recipe(shore);
  Numbers cells = cells_of(generate(generator, 5));
  EXPECT_EQ(cells_of(finish(heal(generator, cells))), cells);
  cells[20] = cells[21] = TW_UNDECIDED;
  const Owned run = heal(generator, cells);
  EXPECT_TRUE(keeps_rules(generator, cells_of(finish(run))));
  EXPECT_THAT(numbers_in(make<tw_buffer>(tw_run_changed, run)), ElementsAre());
  EXPECT_THAT([&] { heal(generator, Numbers(47)); }, is_bad_input("47"));
}

class CExport : public testing::TestWithParam<const char*> {};

TEST_P(CExport, GivesARecipeOfTheSameMap) {
  ScratchFolder folder;
  const std::string saved = (folder / "saved.json").string();
  const char* const search = R"({"order": "fewest"})";
  const Owned generator = from_file(fmt::format("{}/{}.json", TILEWRIGHT_SOURCE_DIR, GetParam()));
  const Owned expected = generate(generator, 4, search);
  ASSERT_EQ(status_of(expected), TW_SOLVED);
  call(tw_generator_save_recipe, generator, saved.c_str(), 4, search, nullptr, 0);
  const Owned again = generate(from_file(saved), 4);
  EXPECT_EQ(text(tw_result_tiles, again), text(tw_result_tiles, expected));
  EXPECT_EQ(cells_of(again), cells_of(expected));
}

INSTANTIATE_TEST_SUITE_P(
    Recipes, CExport,
    testing::Values("examples/coast", "examples/level", "examples/sudoku", "examples/farms",
                    "tests/golden/biomes", "tests/golden/colours", "tests/golden/diamonds",
                    "tests/golden/dungeon", "tests/golden/heights", "tests/golden/hexagons",
                    "tests/golden/honeycomb", "tests/golden/houses", "tests/golden/irregular",
                    "tests/golden/meadow", "tests/golden/petersen", "tests/golden/pillars",
                    "tests/golden/realm", "tests/golden/rivers", "tests/golden/rooms",
                    "tests/golden/sphere", "tests/golden/triangles"));

}  // namespace
}  // namespace tilewright::c
