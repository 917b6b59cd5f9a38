#include "recipe/reader.hpp"

#include <gmock/gmock.h>

#include "recipe_text.hpp"

namespace tilewright {
namespace {

using testing::HasSubstr;

Content on_grid(const std::string& grid, const InputOptions& options = {}) {
  return recipe_from(R"("tiles": [{"name": "a"}], "grid": )" + grid, options);
}

std::string grid_refusal(const std::string& grid, const InputOptions& options = {}) {
  return refusal_of([&] { on_grid(grid, options); });
}

std::string tile_refusal(const std::string& keys, const std::string& grid = "{}") {
  return refusal_of(
      [&] { recipe_from(R"("tiles": [{"name": "a", )" + keys + R"(}], "grid": )" + grid); });
}

std::string edge_refusal(const std::string& edge) {
  return refusal_of([&] {
    recipe_from(R"("tiles": [{"name": "a"}], "allow": {"differ": []},
        "grid": {"type": "graph", "size": [3], "edges": [[0, 1, "differ"], )" +
                edge + "]}");
  });
}

TEST(RecipeGrid, NamesABadEdge) {
  EXPECT_EQ(edge_refusal(R"([2, 3, "differ"])"),
            "test.json: grid.edges[1]: the edge from 2 to 3 leads to cell 3, but the graph's cells "
            "are 0 to 2");
  EXPECT_THAT(edge_refusal(R"([-1, 2, "differ"])"), HasSubstr("leads to cell -1"));
  EXPECT_THAT(edge_refusal(R"([1, 2, "difer"])"), HasSubstr("did you mean 'differ'"));
  EXPECT_THAT(edge_refusal("[1, 2]"), HasSubstr("expected an edge such as"));
}

TEST(RecipeGrid, RefusesWhatItsTypeCannotHave) {
  EXPECT_THAT(grid_refusal(R"({"type": "hexagons"})"), HasSubstr("did you mean 'hexagon'"));
  EXPECT_THAT(grid_refusal(R"({"outline": "hexagon"})"), HasSubstr("unknown key 'outline'"));
  EXPECT_THAT(grid_refusal(R"({"type": "hexagon", "size": [5, 5], "wrap": true})"),
              HasSubstr("along y the output needs an even number"));
  EXPECT_THAT(grid_refusal(R"({"type": "triangle", "size": [5, 4]})", {.wrap = true}),
              HasSubstr("along x the output needs an even number"));
  EXPECT_THAT(grid_refusal(R"({"type": "hexagon", "outline": "hexagon", "wrap": true})"),
              HasSubstr("cannot wrap"));
  EXPECT_THAT(grid_refusal(R"({"type": "irregular", "wrap": ["x"]})"), HasSubstr("cannot wrap"));
  EXPECT_THAT(grid_refusal(R"({"type": "irregular", "size": [9000, 9000]})"), HasSubstr("limit"));
  EXPECT_THAT(grid_refusal(R"({"type": "hexagon", "size": [5]})"), HasSubstr("such as 24x24"));
  EXPECT_THAT(grid_refusal(R"({"type": "sphere", "divisions": 2})", {.size = {9, 9}}),
              HasSubstr("has 24 faces"));
  EXPECT_THAT(grid_refusal(R"({"type": "graph", "size": [2], "positions": [[0, 0]]})"),
              HasSubstr("1 positions for 2 cells"));
}

TEST(RecipeGrid, TakesItsSizeFromTheOptionsOrTheRules) {
  EXPECT_EQ(on_grid(R"({"type": "irregular"})", {.size = {9, 8}}).grid.mesh->faces.size(), 72U);
  EXPECT_EQ(on_grid(R"({"type": "sphere", "divisions": 2, "layers": 3})").grid.shape.text(),
            "24x1x3");
  const std::string hexagons = R"(}}], "grid": {"type": "hexagon"})";
  const std::string tile = R"("tiles": [{"name": "a", "sockets": {)";
  EXPECT_EQ(recipe_from(tile + R"("w": "s")" + hexagons).grid.shape.dims, 2);
  EXPECT_EQ(recipe_from(tile + R"("+z": "s")" + hexagons).grid.shape.dims, 3);
}

TEST(RecipeGrid, WarnsOfAnAxisThatNoRuleSpeaksOf) {
  EXPECT_THAT(on_grid(R"({"size": [2, 2, 2]})").warnings,
              testing::ElementsAre(HasSubstr("no socket or pair speaks of z")));
  EXPECT_THAT(on_grid(R"({"size": [2, 2, 1]})").warnings, testing::IsEmpty());
}

TEST(RecipeTiles, MustSuitTheCell) {
  const std::string hexagons = R"({"type": "hexagon"})";
  EXPECT_THAT(tile_refusal(R"("sockets": {"+x": "s"})", hexagons), HasSubstr("unknown key '+x'"));
  EXPECT_THAT(tile_refusal(R"("sockets": ["s", "s"])", hexagons), HasSubstr("needs 6 sockets"));
  EXPECT_THAT(tile_refusal(R"("corners": ["s", "s"])"), HasSubstr("have 4 corners, not 2"));
  EXPECT_THAT(tile_refusal(R"("sockets": {"+z": ["a", "b"]})"), HasSubstr("each of its 4 sides"));
  EXPECT_THAT(tile_refusal(R"("turns": true)", R"({"type": "graph", "size": [1]})"),
              HasSubstr("have no shape"));
}

TEST(RecipeTiles, PartsMustLieInTheirModule) {
  EXPECT_THAT(tile_refusal(R"("size": [2, 2], "parts": [{"at": [2, 0]}])"),
              HasSubstr("parts[0].at: this is outside"));
  EXPECT_THAT(tile_refusal(R"("size": [2, 2], "parts": [{"at": [0, 0], "sockets": {"+x": "s"}}])"),
              HasSubstr("the side +x of the part at 0,0 is inside"));
  EXPECT_THAT(tile_refusal(R"("size": [2, 2], "parts": [{"at": [0, 0]}, {"at": [0, 0]}])"),
              HasSubstr("listed twice"));
}

TEST(RecipeSamples, HaveACellForEachCharacterThatAReaderSees) {
  const std::vector<std::string> cells{"\u26f0\ufe0f",
                                       "q\u0301",
                                       "\U0001f469\u200d\U0001f527",
                                       "\U0001f1ee\U0001f1f8",
                                       "\U0001f1f3\U0001f1f4",
                                       "\U0001f44d\U0001f3fd",
                                       "#"};
  std::string row;
  for (const std::string& cell : cells) row += cell;
  EXPECT_EQ(recipe_from(R"("samples": [{"rows": [")" + row + R"("]}])").samples[0].map.tiles,
            cells);
}

TEST(RecipeModel, HasDefaultsThatSuitTheGrid) {
  const auto learning = [](const std::string& rows, const std::string& type) {
    return recipe_from(R"("samples": [{"rows": )" + rows + R"(}], "grid": {"type": )" + type + "}")
        .learning;
  };
  EXPECT_EQ(learning(R"(["ab", "ba"])", R"("hexagon")").symmetry, 12);
  EXPECT_TRUE(learning(R"(["ab", "ba"])", R"("hexagon")").wrap_input);
  EXPECT_FALSE(learning(R"(["ab", "ba", "ab"])", R"("hexagon")").wrap_input);
  EXPECT_EQ(learning(R"(["ab", "ba"])", R"("triangle")").type, ModelType::tiled);
  EXPECT_THAT(
      refusal_of([] { recipe_from(R"("samples": [{"rows": ["ab"]}], "model": {"symmetry": 9})"); }),
      HasSubstr("from 1 to 8, not 9"));
}

}  // namespace
}  // namespace tilewright
