#include "verify/verifier.hpp"

#include <gmock/gmock.h>

#include "recipe_text.hpp"
#include "verify/lexicon.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> complaints(const std::string& members, const Map& map,
                                    const RunContext& context = {}) {
  const Content recipe = recipe_from(members);
  return Verifier(recipe).check(map, context).messages;
}

const std::string two_tiles = R"("tiles": [{"name": "a", "sockets": {"+x": "s", "-x": "s"}},
    {"name": "b", "sockets": {"-x": "s"}}])";

TEST(Verifier, NamesTheTilesTheirPlacesAndTheSide) {
  EXPECT_THAT(complaints(two_tiles, map_from_rows({"aab"})), IsEmpty());
  EXPECT_THAT(complaints(two_tiles, map_from_rows({"aba"})),
              ElementsAre("'a' at 2,0 may not stand at +x of 'b' at 1,0"));
  EXPECT_THAT(complaints(two_tiles + R"(, "grid": {"wrap": ["x"]})", map_from_rows({"aab"})),
              ElementsAre("'a' at 0,0 may not stand at +x of 'b' at 2,0"));
}

TEST(Verifier, KeepsTheSkyClearOverTheGroundIfThereIsRoom) {
  const std::string poles = R"("samples": [{"rows": ["...", ".|.", ".|.", "###"]}],
      "model": {"type": "tiled", "ground": true})";
  EXPECT_THAT(complaints(poles, map_from_rows({"...", ".|.", ".|.", "###"})), IsEmpty());
  EXPECT_THAT(complaints(poles, map_from_rows({".|.", ".|.", "###"})), IsEmpty());
  EXPECT_THAT(complaints(poles, map_from_rows({".|.", ".|.", ".|.", "###"})),
              ElementsAre("'|' at 1,0 is on top, but is not sky"));
}

TEST(Verifier, ReportsABlankCellOnce) {
  Map map = map_from_rows({"aaaxa"});
  map.cells[1] = Map::undecided;
  map.cells[4] = Map::absent;
  EXPECT_THAT(complaints(two_tiles, map),
              ElementsAre("the cell at 1,0 is undecided", HasSubstr("unknown tile 'x' at 3,0"),
                          "the cell at 4,0 is missing"));
}

TEST(Verifier, KeepsToTheOutline) {
  const std::string recipe = R"("tiles": [{"name": "a", "sockets": ["s", "s", "s", "s", "s", "s"]}],
      "grid": {"type": "hexagon", "size": [3, 3], "outline": "hexagon"})";
  Map map = map_from_rows({"aaa", "aaa", "aaa"});
  map.cells[0] = Map::absent;
  EXPECT_THAT(complaints(recipe, map), ElementsAre("'a' at 0,2 is outside the outline"));
  map.cells[6] = Map::absent;
  EXPECT_THAT(complaints(recipe, map), IsEmpty());
  EXPECT_EQ(Verifier(recipe_from(recipe)).check(map).pairs_checked, 12U);
  EXPECT_THAT(complaints(recipe, map_from_rows({"aa"})), ElementsAre(HasSubstr("the grid is 3x3")));
}

TEST(Verifier, NamesAGraphsLabel) {
  const std::string recipe = R"("tiles": [{"name": "a"}, {"name": "b"}],
      "allow": {"before": [["a", "b"]]},
      "grid": {"type": "graph", "size": [2], "edges": [[1, 0, "before"]]})";
  const Shape shape{1, {2, 1, 1, 1}};
  EXPECT_THAT(complaints(recipe, map_from(shape, {"b", "a"})), IsEmpty());
  EXPECT_THAT(complaints(recipe, map_from(shape, {"a", "b"})),
              ElementsAre("'b' at 1 and 'a' at 0 are no pair of 'before'"));
  EXPECT_THAT(complaints(recipe, map_from({1, {1, 1, 1, 1}}, {"a"})),
              ElementsAre("the result is 1, but the grid is 2"));
}

TEST(Verifier, RefusesHexagonsThatCannotWrap) {
  EXPECT_THAT(complaints(R"("tiles": [{"name": "a"}], "grid": {"type": "hexagon", "wrap": true})",
                         map_from_rows({"aa"})),
              ElementsAre(HasSubstr("wraps along y only at an even size")));
}

TEST(Verifier, StaggersAPartOfAWorldByItsOrigin) {
  const std::string recipe = R"("samples": [{"rows": ["ab", "cd"]}], "model": {"type": "tiled"},
      "grid": {"type": "hexagon"})";
  const Map map = map_from_rows({"b", "c"});
  EXPECT_THAT(complaints(recipe, map, {.origin = {{5, -3}}}), IsEmpty());
  EXPECT_THAT(complaints(recipe, map, {.origin = {{5, -2}}}), ElementsAre(HasSubstr("at se of")));
}

TEST(Verifier, WantsModulesWholeButForAtTheEdgeOfAPartOfAWorld) {
  const std::string recipe = R"("tiles": [{"name": "m", "size": [2, 1], "mirror": true,
      "sockets": ["s", "s", "s", "s"]}])";
  const auto row = [](const std::vector<std::string>& names) {
    return map_from({.size = {static_cast<int>(names.size()), 1, 1, 1}}, names);
  };
  EXPECT_THAT(complaints(recipe, row({"m@0,0 0", "m@1,0 0", "m@1,0 4", "m@0,0 4"})), IsEmpty());
  EXPECT_THAT(complaints(recipe, row({"m@0,0 0", "m@0,0 4"})), testing::SizeIs(2));
  const Map cut = row({"m@0,0 0", "m@1,0 0", "m@0,0 0"});
  EXPECT_THAT(complaints(recipe, cut),
              ElementsAre("'m@0,0 0' at 2,0 is cut off from the rest of its module at +x"));
  EXPECT_THAT(complaints(recipe, cut, {.origin = {{0, 0}}}), IsEmpty());
}

TEST(Verifier, CountsOnePartOfEachModule) {
  const Content recipe = recipe_from(R"("tiles": [{"name": "m", "size": [2, 3], "turns": true},
      {"name": "m 1"}])");
  const verify::Lexicon lexicon(recipe);
  EXPECT_EQ(lexicon.select("m").size(), 24U);
  EXPECT_EQ(lexicon.select("m 2").size(), 6U);
  EXPECT_EQ(lexicon.select("m 1").size(), 1U);
  EXPECT_EQ(lexicon.select_once("m").size(), 4U);
  EXPECT_EQ(lexicon.select_once("m@1,1"), lexicon.select("m@1,1"));
}

// The map is tall enough to be judged in several bands.
TEST(Verifier, FindsAStrangeWindowInAnyRow) {
  for (const bool wrap : {false, true}) {
    const Content recipe = recipe_from(R"("samples": [{"rows": ["...", "...", "..."]},
        {"rows": ["###", "###", "###"]}])",
                                       {.wrap = wrap});
    const Verifier verifier(recipe);
    constexpr int width = 2048;
    constexpr int height = 36;
    Map map{{.size = {width, height, 1, 1}}, {".", "#"}, std::vector<std::int32_t>(width * height)};
    for (const int y : {0, 31, 32, 35}) {
      map.cells[y * width + 9] = 1;
      const Verdict verdict = verifier.check(map);
      EXPECT_EQ(verdict.pairs_checked, wrap ? width * height : (width - 2) * (height - 2));
      EXPECT_EQ(verdict.violations, wrap || (y != 0 && y != 35) ? 9U : 3U);
      if (y == 35 && !wrap) {
        EXPECT_EQ(verdict.messages[0], "the 3x3 window at 7,33 occurs in no sample");
      }
      map.cells[y * width + 9] = 0;
    }
  }
}

TEST(Verifier, JudgesHexagonsAtTheEdgeByWhatIsThere) {
  const std::string recipe = R"("samples": [{"rows": ["....", ".#..", "....", "...."]}],
      "grid": {"type": "hexagon"})";
  EXPECT_THAT(complaints(recipe, map_from_rows({"#..#"})), IsEmpty());
  EXPECT_THAT(complaints(recipe, map_from_rows({"#.#."})),
              ElementsAre("the window round 1,0 occurs in no sample"));
}

}  // namespace
}  // namespace tilewright
