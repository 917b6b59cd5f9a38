#include <gtest/gtest.h>

#include "model/steering/assumptions.hpp"
#include "model/steering/paintings.hpp"
#include "search/search.hpp"
#include "steered_recipes.hpp"

namespace tilewright::steered {
namespace {

/// A game loop steps and settles a search as it pleases.
void expect_the_same_cells_in_any_steps(Content recipe) {
  const Model model = build_model(recipe);
  resolve_steering(recipe, model);
  const Prepared prepared(Assumptions(recipe, model).problem(), Instructions::best);
  const auto solve = [&](std::uint64_t step, bool settles) {
    Search search(prepared, {.seed = 1});
    while (search.step(step) == Status::running) {
      if (settles) search.settle(step);
    }
    EXPECT_EQ(search.status(), Status::solved);
    return std::pair(search.tiles(), search.counts().work);
  };
  const auto whole = solve(UINT32_MAX, false);
  EXPECT_EQ(solve(7, false), whole);
  EXPECT_EQ(solve(1000, true), whole);
}

TEST(Mending, GivesTheSameLevelInAnySteps) {
  Content recipe = free_tiles("#.<>kD", 16, 12);
  const Reach reach{{any_of(".<>k")}, any_of("<"), any_of(">"), 30, {{any_of("k"), any_of("D")}}};
  recipe.steering.constraints = {{reach}, {Count{any_of("k"), 1, 1}}};
  expect_the_same_cells_in_any_steps(recipe);
}

TEST(Mending, JoinsInAtTheSameMomentInAnySteps) {
  Content recipe = free_tiles(".#", 32, 32);
  recipe.steering.constraints = {{Route{{any_of(".")}, {0, 0}, {31, 31}, 100}},
                                 {Count{any_of("."), 0, 101}}};
  expect_the_same_cells_in_any_steps(recipe);
}

}  // namespace
}  // namespace tilewright::steered
