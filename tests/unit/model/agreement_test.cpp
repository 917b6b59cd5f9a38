// The model and the verifier work the rules out apart, so on random recipes they must agree.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "model/model_helpers.hpp"
#include "verify/verifier.hpp"

namespace tilewright {
namespace {

/// Writes the parts of random recipes for one grid.
class RecipeWriter {
 public:
  RecipeWriter(const std::string& grid, std::uint64_t seed)
      : text_(grid), grid_(grid_from(grid)), cell_(cell_shape(grid_)), random_(seed) {}

  /// The tile "plain" fits itself and is never forbidden, so there is always a result.
  std::string listed(bool with_modules) {
    std::vector<std::string> tiles{
        fmt::format(R"({{"name": "plain", "sockets": {}}})", sockets(true))};
    for (const char* name : {"p", "q", "r", "s"}) {
      const bool module = with_modules && *name < 'r';
      tiles.push_back(fmt::format(
          R"({{"name": "{}", "weight": 9, "turns": {}, "mirror": {}, "sockets": {}{}}})", name,
          *name == 'p' || flip(), flip(), sockets(module && flip()), module ? module_size() : ""));
    }
    return fmt::format(R"("tiles": [{}], "allow": {}, "forbid": {}, "turn_pairs": {}, "grid": {})",
                       fmt::join(tiles, ","), pairs(), pairs(), flip(), text_);
  }

  /// Mostly dots, of which a large enough patch lets any output be filled.
  std::string learnt(const std::string& model) {
    const int dims = grid_.sample_dims();
    return fmt::format(
        R"("samples": [{{"{0}": {1}}}, {{"{0}": {2}}}], "grid": {3},
           "model": {{{4}, "symmetry": {5}, "wrap_input": {6}}})",
        dims <= 2   ? "rows"
        : dims == 3 ? "layers"
                    : "frames",
        sample(std::max(dims, 2), ".....ab"), sample(std::max(dims, 2), "."), text_, model,
        1 + random_.below(2 * cell_.corners), flip());
  }

 private:
  bool flip() { return random_.below(2) == 1; }
  std::string pick(const std::vector<std::string>& words) {
    return words[random_.below(words.size())];
  }

  std::string sockets(bool plain) {
    std::vector<std::string> members;
    for (int side = 0; side < cell_.count(); ++side) {
      const int most = side < cell_.corners ? 2 : cell_.corners;
      std::vector<std::string> labels(plain || flip() ? 1 : most, "a");
      if (!plain && flip()) labels[random_.below(labels.size())] = "b";
      members.push_back(
          fmt::format(R"("{}": ["{}"])", cell_.sides[side], fmt::join(labels, R"(",")")));
    }
    return fmt::format("{{{}}}", fmt::join(members, ","));
  }

  std::string module_size() {
    return R"(, "size": )" + pick({"[2, 1]", "[1, 2]", "[2, 2]", "[3, 1]", "[1, 2, 2]"});
  }

  std::string pairs() {
    const std::string side = cell_.sides[random_.below(cell_.count())];
    const std::vector<std::string> words{"p", "p 1", "p 2", "q", "r", "s"};
    return fmt::format(R"({{"{}": [["{}", "{}"], ["{}", "{}"]]}})",
                       side.substr(side[0] == '+' || side[0] == '-' ? 1 : 0), pick(words),
                       pick(words), pick(words), pick(words));
  }

  std::string sample(int dims, const std::string& letters) {
    const int side = grid_.sample_dims() > 2 ? 4 : 8;
    std::vector<std::string> parts(dims == 2 && grid_.sample_dims() == 1 ? 1 : side);
    for (std::string& part : parts) {
      part = dims > 1 ? sample(dims - 1, letters)
                      : fmt::format(R"("{}")", letters[random_.below(letters.size())]);
    }
    return fmt::format("[{}]", fmt::join(parts, ","));
  }

  std::string text_;
  Grid grid_;
  CellShape cell_;
  Random random_;
};

/// The pairs of neighbours that the model's own rules do not allow.
std::uint64_t broken_pairs(const Grid& grid, const Model& model, const Map& map) {
  const Topology::Stencils stencils = topology_of(grid).stencils();
  std::uint64_t broken = 0;
  for (Cell cell = 0; cell < map.cells.size(); ++cell) {
    for_each_neighbour(stencils, cell, [&](Cell other, std::uint32_t relation) {
      const auto& partners = model.rules->relations[relation].partners(map.cells[cell]);
      if (relation % 2 == 1 && !std::ranges::binary_search(partners, map.cells[other])) ++broken;
    });
  }
  return broken;
}

/// Solves the recipe, and expects the result to pass.
Map verified_result(const Content& recipe, const Model& model, const Verifier& verifier) {
  const Map map = solved_map(recipe, model, 1).value();
  const Verdict verdict = verifier.check(map);
  EXPECT_EQ(verdict.violations, 0U) << verdict.messages.front();
  EXPECT_GT(verdict.pairs_checked, 0U);
  return map;
}

/// Spoils a result cell by cell, and returns how many violations that came to.
std::uint64_t expect_same_violations(const std::string& text) {
  SCOPED_TRACE(text);
  const Content recipe = recipe_from(text);
  const Model model = build_model(recipe);
  const Verifier verifier(recipe);
  Map map = verified_result(recipe, model, verifier);
  Random random(7);
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    if (map.cells[cell] != Map::absent) map.cells[cell] = random.below(map.tiles.size());
    if (cell % 8 != 0) continue;
    EXPECT_EQ(verifier.check(map).violations, broken_pairs(recipe.grid, model, map));
  }
  return verifier.check(map).violations;
}

constexpr std::uint64_t recipes = 6;

class Agreement : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(EveryGrid, Agreement, testing::ValuesIn(every_grid));

TEST_P(Agreement, OnSocketsAndListedPairs) {
  std::uint64_t violations = 0;
  for (std::uint64_t seed = 0; seed < recipes; ++seed) {
    violations += expect_same_violations(RecipeWriter(GetParam(), seed).listed(false));
  }
  EXPECT_GT(violations, 0U);
}

TEST_P(Agreement, OnLearntPairs) {
  std::uint64_t violations = 0;
  for (std::uint64_t seed = 0; seed < recipes; ++seed) {
    // A value that is never seen beside another breaks pairs even where the sample is large.
    std::string text = RecipeWriter(GetParam(), seed).learnt(R"("type": "tiled")");
    text.replace(text.find(R"(".")"), 3, R"("c")");
    violations += expect_same_violations(text);
  }
  EXPECT_GT(violations, 0U);
}

TEST(Agreement, OnModules) {
  for (const std::string& grid : every_grid) {
    if (!cell_shape(grid_from(grid)).is_square()) continue;
    std::size_t parts = 0;
    for (std::uint64_t seed = 0; seed < recipes; ++seed) {
      const std::string text = RecipeWriter(grid, seed).listed(true);
      SCOPED_TRACE(text);
      const Content recipe = recipe_from(text);
      const Model model = build_model(recipe);
      const Verifier verifier(recipe);
      const Map map = verified_result(recipe, model, verifier);
      for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
        if (model.variants[map.cells[cell]].joined.empty()) continue;
        ++parts;
        Map holed = map;
        holed.cells[cell] = 0;
        EXPECT_GT(verifier.check(holed).violations, 0U);
      }
    }
    EXPECT_GT(parts, 0U) << grid;
  }
}

TEST(Agreement, OnWindows) {
  for (const std::string& grid : every_grid) {
    if (!grid_from(grid).has_windows()) continue;
    std::uint64_t violations = 0;
    for (std::uint64_t seed = 0; seed < recipes; ++seed) {
      const int n = 2 + static_cast<int>(seed % (grid_from(grid).shape.dims > 2 ? 1 : 3));
      const std::string text =
          RecipeWriter(grid, seed).learnt(fmt::format(R"("type": "overlapping", "n": {})", n));
      SCOPED_TRACE(text);
      const Content recipe = recipe_from(text);
      const Model model = build_model(recipe);
      const Verifier verifier(recipe);
      Map map = verified_result(recipe, model, verifier);
      Random random(seed);
      for (std::int32_t& cell : map.cells) {
        if (cell != Map::absent) cell = random.below(map.tiles.size());
      }
      violations += verifier.check(map).violations;
    }
    EXPECT_GT(violations, 0U) << grid;
  }
}

}  // namespace
}  // namespace tilewright
