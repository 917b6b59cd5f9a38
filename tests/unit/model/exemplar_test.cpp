// An exemplar shows the samples as the rules have them, and knows their periods and rays.
#include <gtest/gtest.h>

#include <numeric>
#include <string>

#include "base/random.hpp"
#include "model/model_helpers.hpp"
#include "model/samples/exemplar_of.hpp"

namespace tilewright {
namespace {

struct Learnt {
  explicit Learnt(const std::string& members)
      : recipe(recipe_from(members)),
        model(build_model(recipe)),
        exemplar(exemplar_of(recipe, model)) {}

  [[nodiscard]] BoxSides rays(const std::string& name) const {
    return exemplar->traits().rays[model.names.meaning(name, "").front()];
  }

  Content recipe;
  Model model;
  std::shared_ptr<const Exemplar> exemplar;
};

Learnt pairs_of(const std::string& rows) {
  return Learnt(R"("model": {"type": "tiled"}, "samples": [{"rows": )" + rows + "}]");
}

/// Returns how many pairs of places it looked at.
int expect_neighbours_fit(const Learnt& learnt) {
  const Exemplar& exemplar = *learnt.exemplar;
  const Lattice lattice = lattice_of(learnt.recipe.grid);
  int pairs = 0;
  for (const Frame& frame : exemplar.frames()) {
    for_each_point(frame.shape, [&](const Point& at) {
      const Origin place = frame.start + frame.step(at);
      for (const Step& step : lattice.steps_from(at)) {
        const Tile beside = exemplar.tile(place + frame.step(step.offset));
        if (exemplar.tile(place) == no_tile || beside == no_tile) continue;
        const Relation& relation = learnt.model.rules->relations[step.relation];
        EXPECT_TRUE(std::ranges::binary_search(relation.partners(exemplar.tile(place)), beside));
        ++pairs;
      }
    });
  }
  return pairs;
}

TEST(Exemplar, NeighbouringPlacesFitInEveryTurnOnEveryLattice) {
  // Every cell differs, so that a wrong turn cannot fit by chance.
  const std::string sample =
      R"(, "samples": [{"rows": ["abcdef", "ghijkl", "mnopqr", "stuvwx", "ABCDEF", "GHIJKL"]}])";
  for (const std::string grid :
       {R"("type": "square")", R"("type": "hexagon")", R"("type": "hexagon", "shift": "even")",
        R"("type": "hexagon", "orientation": "flat")", R"("type": "staggered")",
        R"("type": "triangle")"}) {
    for (const std::string model : {R"("type": "tiled")", R"("n": 2)", R"("n": 3)"}) {
      if (grid.ends_with("triangle\"") && model.starts_with("\"n\"")) continue;
      for (const std::string wrap : {"true", "false"}) {
        const std::string members = R"("grid": {)" + grid + R"(}, "model": {)" + model +
                                    R"(, "symmetry": 6, "wrap_input": )" + wrap + "}" + sample;
        SCOPED_TRACE(members);
        const Learnt learnt(members);
        EXPECT_GT(expect_neighbours_fit(learnt), 40);
        EXPECT_GT(std::ranges::min(learnt.exemplar->tile_counts()), 0U);
      }
    }
  }
}

TEST(Exemplar, ShowsEachWindowOfALargeSampleOnce) {
  Random random(1);
  std::string rows;
  for (int y = 0; y < 40; ++y) {
    rows += y == 0 ? "\"" : ", \"";
    for (int x = 0; x < 600; ++x) rows += random.below(8) == 0 ? '#' : '.';
    rows += '"';
  }
  const Learnt learnt(R"("model": {"n": 3}, "samples": [{"rows": [)" + rows + "]}]");
  expect_neighbours_fit(learnt);
  const std::span<const std::uint32_t> tile_counts = learnt.exemplar->tile_counts();
  EXPECT_EQ(learnt.exemplar->frames().size(), 8U);
  EXPECT_EQ(std::accumulate(tile_counts.begin(), tile_counts.end(), 0U), 598U * 38);
}

TEST(Exemplar, TheShadesOfLinesAreNumberedAsTheirTwoViewsAre) {
  const auto line = [](const char* colour) {
    return Sample{{{1, {2, 1, 1, 1}}, {colour}, {0, 0}}};
  };
  const Content recipe{.samples = {line("#000000"), line("#ffffff")},
                       .learning = {.type = ModelType::overlapping, .n = 2, .symmetry = 8},
                       .colour_classes = {{"#000000", "#000000"}, {"#ffffff", "#ffffff"}},
                       .grid = {.shape = {1, {9, 1, 1, 1}}}};
  EXPECT_EQ(tone_marks(recipe, build_model(recipe)), (std::vector<Mark>{1, 1, 1, 1, 2, 2, 2, 2}));
}

TEST(Exemplar, ARoadThatLeavesTheSampleIsARayAndSoIsWhatNeedsIt) {
  const Learnt learnt = pairs_of(R"(["........", "==>.....", "..^..##.", ".....##.", "........"])");
  const BoxSides west = 1U << side_of(0, false);
  EXPECT_EQ(learnt.rays("="), west);
  EXPECT_EQ(learnt.rays(">"), west);
  EXPECT_EQ(learnt.rays("^"), west);
  EXPECT_EQ(learnt.rays("#"), 0);
  EXPECT_EQ(learnt.rays("."), 0);
}

TEST(Exemplar, ARoadThatCrossesTheSampleIsNoRay) {
  EXPECT_FALSE(pairs_of(R"(["......", "......", "======", "......"])").exemplar->has_rays());
}

TEST(Exemplar, FindsThePeriodOfRoomsAndNoneInScatteredThings) {
  const Learnt rooms =
      pairs_of(R"(["#####-----##########-----#####", "#...#-----#...##.o.#-----#...#",
                                    "#####-----##########-----#####",
 "-----##########-----##########", "-----#...##...#-----#.o.##...#", "-----##########-----##########"])");
  EXPECT_EQ(rooms.exemplar->traits().period, (Point{5, 1, 1, 1}));
  const Learnt things =
      pairs_of(R"(["..##.......###..#.........##..", ".....#...........####.......#.",
                                     "#.......##....#.......#......."])");
  EXPECT_EQ(things.exemplar->traits().period, (Point{1, 1, 1, 1}));
}

}  // namespace
}  // namespace tilewright
