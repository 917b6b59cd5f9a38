#include <fmt/core.h>
#include <gmock/gmock.h>

#include "model/model.hpp"
#include "model/model_helpers.hpp"
#include "verify/verifier.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> patterns_in(const Model& model) {
  std::vector<std::string> texts(model.rules->tiles());
  for (Tile tile = 0; tile < texts.size(); ++tile) {
    for (const std::int32_t value : model.pattern(tile)) texts[tile] += model.values[value];
  }
  return texts;
}

TEST(Patterns, ComeByPositionWithTheSymmetriesInnermost) {
  const Model model = model_from(R"("samples": [{"rows": ["abe", "cdf"]}],
      "model": {"n": 2, "symmetry": 3, "wrap_input": false})");
  EXPECT_THAT(patterns_in(model), ElementsAre("abcd", "badc", "bdac", "bedf", "ebfd", "efbd"));
}

TEST(Patterns, WeighAsOftenAsTheyOccur) {
  const Model model = model_from(R"("samples": [{"rows": ["aaab"]}],
      "model": {"n": 2, "symmetry": 1}, "grid": {"size": [9]})");
  EXPECT_THAT(patterns_in(model), ElementsAre("aa", "ab", "ba"));
  EXPECT_THAT(model.weights, ElementsAre(2, 1, 1));
  EXPECT_THAT(model.rules->relations[1].partners(2), ElementsAre(0, 1));
}

TEST(Patterns, TurnAboutZOnly) {
  const Model model = model_from(R"("samples": [{"layers": [["ab", "bb"], ["cc", "cc"]]}],
      "model": {"n": 2, "wrap_input": false})");
  EXPECT_THAT(patterns_in(model), ElementsAre("abbbcccc", "babbcccc", "bbabcccc", "bbbacccc"));
}

TEST(Patterns, ThatTouchAnAbsentCellAreNotLearnt) {
  Content recipe = recipe_from(R"("samples": [{"rows": ["ab?cd"]}],
      "model": {"n": 2, "symmetry": 1, "wrap_input": false}, "grid": {"size": [2]})");
  recipe.samples[0].map.cells[2] = Map::absent;
  EXPECT_THAT(patterns_in(build_model(recipe)), ElementsAre("ab", "cd"));
  recipe.learning.n = 3;
  recipe.grid.shape.size[0] = 3;
  EXPECT_THAT(refusal_of([&] { build_model(recipe); }), HasSubstr("has gaps"));
}

TEST(Patterns, OfHexagonsAreACellAndItsRings) {
  const auto learnt = [](int n, const std::string& grid) {
    return model_from(fmt::format(
        R"("samples": [{{"rows": ["......", "......", "..#...", "......", "......", "......"]}}],
           "model": {{"n": {}}}, "grid": {{"type": {}}})",
        n, grid));
  };
  // The one mark is at each place of the window in turn, or at none.
  for (const auto& [n, cells] : {std::pair{2, 4U}, {3, 7U}, {4, 14U}, {5, 19U}}) {
    for (const std::string grid : {R"("hexagon")", R"("hexagon", "orientation": "flat")"}) {
      const Model model = learnt(n, grid);
      EXPECT_EQ(model.window.cells(), cells);
      EXPECT_EQ(model.rules->tiles(), cells + 1);
    }
  }
  EXPECT_EQ(learnt(3, R"("staggered")").window.cells(), 9U);
}

TEST(Patterns, OfHexagonsAreLaidOutAsInTheSample) {
  const Content recipe = recipe_from(R"("samples": [{"rows": ["...", "ab.", "cde", "fg."]}],
      "model": {"symmetry": 1, "wrap_input": false}, "grid": {"type": "hexagon"})");
  const Model model = build_model(recipe);
  const Map map = pattern_map(recipe.grid, model, 1);
  std::string text;
  for (const int value : map.cells) text += value == Map::absent ? "_" : model.values[value];
  EXPECT_EQ(map.shape.text(), "3x4");
  EXPECT_EQ(text, "___ab_cdefg_");
}

TEST(Patterns, OfHexagonsTurnBySixths) {
  // Whether two marks may lie side by side in this direction, far from any other.
  const auto allowed = [](int symmetry, std::string_view upper, std::string_view lower) {
    const Content recipe = recipe_from(fmt::format(
        R"("samples": [{{"rows": ["......", "......", "..ab..", "......"]}}],
           "model": {{"symmetry": {}}}, "grid": {{"type": "hexagon", "size": [5, 5]}})",
        symmetry));
    const Map map = map_from_rows({".....", upper, lower, ".....", "....."});
    return Verifier(recipe).check(map).violations == 0;
  };
  EXPECT_TRUE(allowed(1, ".ab..", "....."));
  EXPECT_FALSE(allowed(1, ".ba..", "....."));
  EXPECT_TRUE(allowed(2, ".ba..", "....."));
  EXPECT_FALSE(allowed(2, "..b..", "..a.."));
  EXPECT_TRUE(allowed(3, "..b..", "..a.."));
  EXPECT_FALSE(allowed(3, ".b...", "..a.."));
  EXPECT_TRUE(allowed(4, ".b...", "..a.."));
  EXPECT_FALSE(allowed(12, "...b.", "..a.."));
}

TEST(Patterns, FillAnyOutline) {
  Content recipe = recipe_from(R"("samples": [{"rows": ["ab", "ba"]}], "grid": {"size": [7, 6]})");
  recipe.grid.absent.resize(42);
  for (const int cell : {0, 1, 7, 17, 24, 32, 41}) recipe.grid.absent[cell] = true;
  const Map map = solved_map(recipe, build_model(recipe), 1).value();
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    EXPECT_EQ(map.cells[cell] == Map::absent, recipe.grid.absent[cell]);
  }
  const Verdict verdict = Verifier(recipe).check(map);
  EXPECT_EQ(verdict.violations, 0U);
  EXPECT_EQ(verdict.pairs_checked, 4U);
}

}  // namespace
}  // namespace tilewright
