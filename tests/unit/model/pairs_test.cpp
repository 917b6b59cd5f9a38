#include <gmock/gmock.h>

#include "model/model_helpers.hpp"

namespace tilewright {
namespace {

TEST(Sockets, FitTheirReverse) {
  const Model model = model_from(R"("tiles": [{"name": "a", "sockets": {"+x": ["g", "w"]}},
      {"name": "same", "sockets": {"-x": ["g", "w"]}},
      {"name": "reverse", "sockets": {"-x": ["w", "g"]}}])");
  EXPECT_EQ(partners_at(model, "a", "+x"), NameSet{"reverse"});
  EXPECT_EQ(partners_at(model, "reverse", "-x"), NameSet{"a"});
  EXPECT_EQ(partners_at(model, "a", "+y"), NameSet{});
  EXPECT_EQ(socket_text(model, 0, 1), R"(["g", "w"])");
  EXPECT_EQ(fitting_socket_text(model, 0, 1), R"(["w", "g"])");
}

TEST(Sockets, OnTopKnowTheirRotation) {
  const auto above = [](const std::string& socket, const std::string& lower) {
    const std::string keys = R"("turns": true, "mirror": true, "sockets": {"-y": ["l", "r"], )";
    return partners_at(model_from(R"("tiles": [{"name": "low", )" + keys + R"("+z": )" + socket +
                                  R"(}}, {"name": "high", )" + keys + R"("-z": )" + socket + "}}]"),
                       lower, "+z");
  };
  EXPECT_EQ(above(R"("any")", "low 1").size(), 8U);
  EXPECT_EQ(above(R"(["a", "b", "c", "d"])", "low 1"), NameSet{"high 1"});
  EXPECT_EQ(above(R"(["a", "b", "b", "b"])", "low 1"), (NameSet{"high 1", "high 7"}));
  EXPECT_EQ(above(R"(["a", "b", "a", "b"])", "low 0"),
            (NameSet{"high 0", "high 2", "high 4", "high 6"}));
  // A pinwheel is the same at every turn, but not in a mirror.
  EXPECT_EQ(above(R"(["a", "b", "a", "b", "a", "b", "a", "b"])", "low 4"),
            (NameSet{"high 4", "high 5", "high 6", "high 7"}));
}

TEST(Corners, FitWhereTheyAgreeAndMixWithSockets) {
  const Model model = model_from(R"("tiles": [
      {"name": "shore", "corners": ["g", "g", "w", "w"]},
      {"name": "bridge", "corners": ["w", "w", "g", "g"], "sockets": {"-y": "plank"}},
      {"name": "grass", "sockets": ["g", "g", "g", "g"]},
      {"name": "bay", "corners": ["w", "w", "g", "w"]}])");
  EXPECT_EQ(partners_at(model, "shore", "+x"), NameSet{"shore"});
  EXPECT_EQ(partners_at(model, "shore", "-y"), (NameSet{"bridge", "grass"}));
  EXPECT_EQ(partners_at(model, "shore", "+y"), NameSet{"bay"});
}

TEST(Corners, OfCubesTurnWithTheirTopAndBottom) {
  const Model model = model_from(R"("tiles": [
      {"name": "foot", "turns": true, "corners": [["r", "r", "r", "r"], ["r", "a", "a", "a"]]},
      {"name": "tip", "turns": true, "mirror": true,
       "corners": [["a", "r", "a", "a"], ["a", "a", "a", "a"]]}])");
  EXPECT_EQ(model.values.size(), 8U);
  EXPECT_EQ(partners_at(model, "foot 0", "+z"), NameSet{"tip 1"});
  EXPECT_EQ(partners_at(model, "foot 0", "-x"), NameSet{"foot 3"});
}

TEST(ListedPairs, AreTakenAsWrittenUnlessTurned) {
  const std::string recipe = R"("grid": {"type": "hexagon"},
      "tiles": [{"name": "a", "turns": true, "sockets": {"e": "tip"}}, {"name": "b"}, {"name": "c"}],
      "allow": {"e": [["a 0", ["b", "c"]]]}, "forbid": {"w": [["c", "a 0"]]})";
  const Model plain = model_from(recipe);
  EXPECT_EQ(partners_at(plain, "a 0", "e"), (NameSet{"a 3", "b"}));
  EXPECT_EQ(partners_at(plain, "a 1", "ne"), NameSet{"a 4"});
  const Model turned = model_from(recipe + R"(, "turn_pairs": true)");
  EXPECT_EQ(partners_at(turned, "a 1", "ne"), (NameSet{"a 4", "b"}));
}

TEST(ListedPairs, HoldInEveryDirectionOnAMesh) {
  const Model model = model_from(R"("grid": {"type": "sphere", "divisions": 2},
      "tiles": [{"name": "a"}, {"name": "b"}], "allow": {"x": [["a", "b"]]})");
  for (const Relation& relation : model.rules->relations) {
    EXPECT_THAT(relation.partners(0), testing::ElementsAre(1));
    EXPECT_THAT(relation.partners(1), testing::ElementsAre(0));
  }
}

TEST(ListedPairs, OfAGraphRunFromAnEdgesFirstCellToItsSecond) {
  const Content recipe = recipe_from(R"("tiles": [{"name": "1"}, {"name": "2"}, {"name": "3"}],
      "allow": {"unused": [], "less": [["1", ["2", "3"]], ["2", "3"]]},
      "grid": {"type": "graph", "size": [3], "edges": [[2, 0, "less"], [0, 1, "less"]]})");
  EXPECT_THAT(solved_map(recipe, build_model(recipe), 1).value().cells,
              testing::ElementsAre(1, 2, 0));
}

TEST(LearntPairs, FollowTheStaggerOfTheSample) {
  const std::string recipe = R"("samples": [{"rows": ["ab", "cd"]}], "grid": {"type": "hexagon"},
      "model": {"type": "tiled")";
  const Model model = model_from(recipe + "}");
  EXPECT_EQ(partners_at(model, "a", "se"), NameSet{"c"});
  EXPECT_EQ(partners_at(model, "c", "ne"), NameSet{"b"});
  EXPECT_EQ(partners_at(model, "a", "sw"), NameSet{});
  EXPECT_EQ(partners_at(model_from(recipe + R"(, "symmetry": 2})"), "a", "sw"), NameSet{"c"});
}

TEST(LearntPairs, TellTrianglesThatPointUpFromThoseThatPointDown) {
  const Content recipe = recipe_from(R"("samples": [{"rows": ["AV", "VA"]}],
      "model": {"wrap_input": true, "symmetry": 6}, "grid": {"type": "triangle", "size": [3, 1]})");
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    EXPECT_THAT(solved_map(recipe, build_model(recipe), seed).value().cells,
                testing::ElementsAre(0, 1, 0));
  }
}

TEST(LearntPairs, SkipAbsentCellsAndWeighByCount) {
  Content recipe = recipe_from(R"("samples": [{"rows": ["aab?c"]}], "model": {"type": "tiled"},
      "tiles": [{"name": "b", "weight": 0.5}])");
  recipe.samples[0].map.cells[3] = Map::absent;
  const Model model = build_model(recipe);
  EXPECT_THAT(model.values, testing::ElementsAre("a", "b", "c"));
  EXPECT_THAT(model.weights, testing::ElementsAre(2, 0.5, 1));
  EXPECT_EQ(partners_at(model, "a", "+x"), (NameSet{"a", "b"}));
  EXPECT_EQ(partners_at(model, "b", "+x"), NameSet{});
}

}  // namespace
}  // namespace tilewright
