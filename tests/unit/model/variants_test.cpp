#include "model/tiles/variants.hpp"

#include <gmock/gmock.h>

#include "model/model_helpers.hpp"
#include "verify/verifier.hpp"

namespace tilewright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Model tile_model(const std::string& keys, const std::string& grid = "{}") {
  return model_from(R"("tiles": [{"name": "t", )" + keys + R"(}], "grid": )" + grid);
}

/// The labels round a variant, run together, with a space after each side.
std::string rim_of(const Model& model, const std::string& name) {
  std::string text;
  for (const Socket& socket : model.variants[model.names.meaning(name, "").front()].sockets) {
    for (const std::string& label : socket) text += label;
    if (!socket.empty()) text += " ";
  }
  return text;
}

Image picture(int width, const std::vector<std::uint8_t>& reds) {
  Image image{width, static_cast<int>(reds.size()) / width, {}};
  for (const std::uint8_t red : reds) image.pixels.push_back({red, 0, 0, 255});
  return image;
}

TEST(Variants, TurnAnticlockwiseAndThenMirror) {
  const Model model =
      tile_model(R"("turns": true, "mirror": true, "sockets": [["a", "b"], "c", "d", "e"])");
  EXPECT_EQ(model.values.size(), 8U);
  EXPECT_EQ(rim_of(model, "t 1"), "c d e ab ");
  EXPECT_EQ(rim_of(model, "t 4"), "ba e d c ");
  EXPECT_EQ(rim_of(model, "t 5"), "c ba e d ");
}

TEST(Variants, OfHexagonsAndTrianglesMirrorFromLeftToRight) {
  const std::string six =
      R"("turns": true, "mirror": true, "sockets": ["a", "b", "c", "d", "e", "f"])";
  const Model pointy = tile_model(six, R"({"type": "hexagon"})");
  EXPECT_EQ(pointy.values.size(), 12U);
  EXPECT_EQ(rim_of(pointy, "t 1"), "b c d e f a ");
  EXPECT_EQ(rim_of(pointy, "t 6"), "f e d c b a ");
  EXPECT_EQ(rim_of(tile_model(six, R"({"type": "hexagon", "orientation": "flat"})"), "t 6"),
            "a f e d c b ");
  EXPECT_EQ(
      rim_of(tile_model(R"("mirror": true, "sockets": ["a", "b", "c"])", R"({"type": "triangle"})"),
             "t 3"),
      "c b a ");
}

TEST(Variants, ThatAreEqualMergeAndShareTheWeight) {
  const Model model =
      tile_model(R"("weight": 3, "turns": true, "mirror": true, "sockets": ["r", "g", "r", "g"])");
  EXPECT_THAT(model.values, ElementsAre("t 0", "t 1"));
  EXPECT_THAT(model.weights, ElementsAre(1.5, 1.5));
  EXPECT_THAT(model.names.meaning("t 7", ""), ElementsAre(1));
}

TEST(Variants, AreToldApartByTheirArt) {
  Content recipe = recipe_from(R"("tiles": [{"name": "t", "turns": true, "mirror": true}])");
  recipe.tiles[0].art = {picture(2, {1, 0, 0, 0})};
  const Model model = build_model(recipe);
  EXPECT_THAT(model.values, ElementsAre("t 0", "t 1", "t 2", "t 3"));
  EXPECT_EQ(model.looks[1].art, picture(2, {0, 0, 1, 0}));
  EXPECT_EQ(model.looks[1].turns, 0);

  recipe.tiles[0].art.clear();
  recipe.tiles[0].looks_like = {0, 1, 0, 1, 4, 5, 4, 5};
  EXPECT_THAT(build_model(recipe).values, ElementsAre("t 0", "t 1", "t 4", "t 5"));
}

TEST(Variants, OfAHexagonLeaveTheirArtToBeTurnedWhenItIsDrawn) {
  Content recipe =
      recipe_from(R"("tiles": [{"name": "t", "turns": true}], "grid": {"type": "hexagon"})");
  recipe.tiles[0].art = {picture(2, {1, 2, 3, 4, 5, 6})};
  const Model model = build_model(recipe);
  ASSERT_EQ(model.looks.size(), 6U);
  EXPECT_EQ(model.looks[5].art, recipe.tiles[0].art[0]);
  EXPECT_EQ(model.looks[5].turns, 5);
}

TEST(Variants, OfASymmetryLetterEachHaveTheWholeWeight) {
  const std::vector<std::pair<Letter, std::vector<int>>> mirror_images{
      {Letter::x, {0}},          {Letter::i, {0, 1}},       {Letter::backslash, {1, 0}},
      {Letter::l, {1, 0, 3, 2}}, {Letter::t, {0, 3, 2, 1}}, {Letter::f, {4, 5, 6, 7, 0, 1, 2, 3}}};
  for (const auto& [letter, mirrored] : mirror_images) {
    Content recipe = recipe_from(R"("tiles": [{"name": "t", "weight": 2}])");
    recipe.tiles[0].letter = letter;
    const Model model = build_model(recipe);
    ASSERT_EQ(model.values.size(), mirrored.size());
    EXPECT_EQ(model.values[0], "t 0");
    EXPECT_THAT(model.weights, testing::Each(2));
    for (std::size_t value = 0; value < mirrored.size(); ++value) {
      EXPECT_EQ(model.variants[value].moved[4], mirrored[value]);
    }
  }
}

TEST(Variants, ComeBackAfterAFullTurnOnEveryGrid) {
  for (const std::string& grid : every_grid) {
    Content recipe =
        recipe_from(R"("tiles": [{"name": "t", "turns": true, "mirror": true}], "grid": )" + grid);
    const CellShape cell = cell_shape(recipe.grid);
    for (const std::string& side : cell.sides) recipe.tiles[0].sockets[side] = {side};
    recipe.tiles[0].sockets[cell.sides[0]].emplace_back("end");
    const std::vector<Variant> variants = build_model(recipe).variants;
    ASSERT_EQ(std::ssize(variants), 2 * cell.corners);
    for (std::int32_t first = 0; first < std::ssize(variants); ++first) {
      std::int32_t value = first;
      for (int turn = 1; turn <= cell.corners; ++turn) {
        value = variants[value].moved[1];
        EXPECT_EQ(value == first, turn == cell.corners);
      }
    }
  }
}

TEST(Names, MeanTilesVariantsAndTags) {
  const Model model = model_from(R"("tiles": [
      {"name": "road", "turns": true, "tags": ["way"], "sockets": ["r", "g", "r", "g"]},
      {"name": "road 3", "tags": "way"}, {"name": "#ff0000"}])");
  const auto selected = [&](const std::string& word) {
    return names_in(model, model.names.select({{word}, "here"}));
  };
  EXPECT_EQ(selected("road"), (NameSet{"road 0", "road 1"}));
  EXPECT_EQ(selected("road 2"), NameSet{"road 0"});
  EXPECT_EQ(selected("road 3"), NameSet{"road 3"});
  EXPECT_EQ(selected("tag:way"), (NameSet{"road 0", "road 1", "road 3"}));
  EXPECT_EQ(selected("#FF0000"), NameSet{"#ff0000"});
  EXPECT_THAT(refusal_of([&] { selected("raod"); }), HasSubstr("did you mean 'road'"));
  EXPECT_THAT(refusal_of([&] { selected("road 4"); }), HasSubstr("here: unknown tile 'road 4'"));
}

TEST(Names, OfAVariantGiveWayToATile) {
  const Content recipe = recipe_from(R"("grid": {"size": [9]}, "tiles": [
      {"name": "a", "turns": true, "sockets": ["p", "s", "p", "s"]},
      {"name": "a 0", "sockets": ["q", "s", "q", "s"]}, {"name": "a 00", "weight": 0}],
      "forbid": {"x": [["a 0", "a 0"], ["a 000", "a 000"], ["a 1", "a 1"]]})");
  const Model model = build_model(recipe);
  EXPECT_THAT(model.values, ElementsAre("a 000", "a 1", "a 0", "a 00"));
  EXPECT_EQ(partners_at(model, "a 0", "+x"), NameSet{"a 000"});
  EXPECT_EQ(Verifier(recipe).check(solved_map(recipe, model, 1).value()).violations, 0U);
}

TEST(Names, OfATileAndOfAModulesPartMustDiffer) {
  EXPECT_THAT(
      refusal_of([] { model_from(R"("tiles": [{"name": "a", "size": [2]}, {"name": "a@0"}])"); }),
      HasSubstr("'a@0' names both a tile and a part"));
}

TEST(Modules, HaveAValueForEachCellOfEachVariant) {
  const Model model = tile_model(R"("size": [2, 1], "turns": true, "weight": 8,
      "parts": [{"at": [1, 0], "tags": "door"}])");
  EXPECT_THAT(model.weights, testing::AllOf(testing::SizeIs(8), testing::Each(1)));
  EXPECT_EQ(names_in(model, model.names.select("t 1")), (NameSet{"t@0,0 1", "t@1,0 1"}));
  EXPECT_EQ(names_in(model, model.names.select_once({{"t 1", "t@1,0 2"}})),
            (NameSet{"t@0,0 1", "t@1,0 2"}));
  EXPECT_EQ(model.names.select("tag:door"), model.names.select("t@1,0"));
  EXPECT_EQ(partners_at(model, "t@0,0 0", "+x"), NameSet{"t@1,0 0"});
  EXPECT_EQ(partners_at(model, "t@0,0 1", "-y"), NameSet{"t@1,0 1"});
}

TEST(Modules, StandOnAMeshOnlyWhereFourQuadsMeet) {
  const auto solvable = [](int divisions) {
    const Content recipe = recipe_from(
        R"("tiles": [{"name": "t", "size": [2, 2], "turns": true, "sockets": ["s", "s", "s", "s"]}],
           "grid": {"type": "sphere", "divisions": )" +
        std::to_string(divisions) + "}");
    return solved_map(recipe, build_model(recipe), 1).has_value();
  };
  EXPECT_FALSE(solvable(1));
  EXPECT_TRUE(solvable(2));
}

TEST(Modules, CutTheirArtFromOnePicture) {
  Content recipe = recipe_from(R"("tiles": [{"name": "t", "size": [2, 1], "mirror": true}])");
  recipe.tiles[0].art = {picture(4, {1, 2, 3, 4, 5, 6, 7, 8})};
  const Model model = build_model(recipe);
  EXPECT_EQ(model.looks[1].art, picture(2, {3, 4, 7, 8}));
  EXPECT_EQ(model.looks[2].art, picture(2, {2, 1, 6, 5}));
  EXPECT_EQ(partners_at(model, "t@0,0 4", "-x"), NameSet{"t@1,0 4"});

  recipe.tiles[0].art = {picture(3, {1, 2, 3})};
  EXPECT_THAT(refusal_of([&] { build_model(recipe); }), HasSubstr("cannot be cut into 2x1"));
}

TEST(Modules, StayWholeWhateverIsListed) {
  const Model model = model_from(R"("tiles": [{"name": "t", "size": [2, 1]}, {"name": "g"}],
      "allow": {"x": [["t", "g"], ["g", "t"]]}, "forbid": {"x": [["t", "t"]]})");
  EXPECT_EQ(partners_at(model, "t@0,0", "+x"), NameSet{"t@1,0"});
  EXPECT_EQ(partners_at(model, "g", "+x"), NameSet{"t@0,0"});
}

TEST(Modules, AreNeverCutByTheEdge) {
  const auto solvable = [](const std::string& grid) {
    const Content recipe = recipe_from(
        R"("tiles": [{"name": "t", "size": [2, 1], "turns": true, "sockets": ["s", "s", "s", "s"]}],
           "grid": )" +
        grid);
    return solved_map(recipe, build_model(recipe), 1).has_value();
  };
  EXPECT_TRUE(solvable(R"({"size": [4, 3]})"));
  EXPECT_FALSE(solvable(R"({"size": [3, 3]})"));
}

TEST(Modules, PastTheLimitAreRefused) {
  EXPECT_THAT(refusal_of([] { tile_model(R"("size": [4000, 4000])"); }), HasSubstr("limit"));
}

}  // namespace
}  // namespace tilewright
