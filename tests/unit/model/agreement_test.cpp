// The model and the verifier work the rules out apart, so on random recipes they must agree.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "model/model_helpers.hpp"
#include "model/steering/positions.hpp"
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

  /// Cubes in various groups of rotations, beside tiles that have none and two that are drawn
  /// turned.
  std::string rotated() {
    std::vector<std::string> tiles{
        fmt::format(R"({{"name": "plain", "sockets": {}}})", sockets(true)), R"({"name": "r"})",
        R"({"name": "s"})"};
    for (const char* name : {"p", "q"}) {
      std::vector<std::string> faces;
      for (int side = 0; side < 6; ++side) {
        std::vector<std::string> labels(flip() ? 1 : 8, "a");
        labels[random_.below(labels.size())] = pick({"a", "b"});
        faces.push_back(
            fmt::format(R"("{}": ["{}"])", cell_.sides[side], fmt::join(labels, R"(",")")));
      }
      const std::string word = pick({"cube", "x", "xx", "xy", "zz", "myy", "mz"});
      const bool mirror = flip();
      tiles.push_back(fmt::format(
          R"({{"name": "{}", "rotations": "{}", "turns": {}, "mirror": {}, "sockets": {{{}}}}})",
          name, word, *name == 'p', mirror, fmt::join(faces, ",")));
    }
    return fmt::format(R"("tiles": [{}], "turn_pairs": true, "turned": [["r", "s"]], "grid": {},
           "allow": {{"x": [["p 1", "q 0"], ["r", "q 0"], ["r", "plain"]], "z": [["plain", "p 2"]]}},
           "forbid": {{"y": [["p 0", "q"]]}})",
                       fmt::join(tiles, ","), text_);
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

TEST(Agreement, OnRotationsOfCubes) {
  for (std::uint64_t seed = 0; seed < 4 * recipes; ++seed) {
    EXPECT_GT(expect_same_violations(RecipeWriter(R"({"size": [6, 6, 6]})", seed).rotated()), 0U);
  }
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

/// Every tile fits every other, so that only the steering can be broken.
Content free_recipe(const std::string& grid) {
  Content recipe{.tiles = {{.name = "a"}, {.name = "b"}}, .grid = grid_from(grid)};
  for (const std::string& label : cell_shape(recipe.grid).pair_labels()) {
    recipe.allow.push_back({label, {{"a", "b"}}, {{"a", "b"}}});
  }
  return recipe;
}

/// Those of a map that has "b" in some cells, and "a" in the others.
std::uint64_t violations_with(const CellRuns& cells, const Content& recipe,
                              const RunContext& context = {}) {
  const Grid& grid = recipe.grid;
  Map map{grid.shape, {"a", "b"}, std::vector<std::int32_t>(grid.shape.cells())};
  for_each_position(cells, [&](std::size_t at) { map.cells[at] = 1; });
  for (std::size_t at = 0; at < grid.absent.size(); ++at) {
    if (grid.absent[at]) map.cells[at] = Map::absent;
  }
  return Verifier(recipe).check(map, context).violations;
}

/// Expects the steering to forbid "b" in just these cells.
void expect_forbidden(const CellRuns& cells, const Content& recipe,
                      const RunContext& context = {}) {
  const std::vector<bool>& absent = recipe.grid.absent;
  std::uint64_t present = 0;
  for_each_position(cells,
                    [&](std::size_t at) { present += absent.empty() || !absent[at] ? 1 : 0; });
  EXPECT_EQ(violations_with(cells, recipe, context), present);
  EXPECT_EQ(
      violations_with(without(CellRuns{{0, recipe.grid.shape.cells()}}, cells), recipe, context),
      0U);
}

TEST_P(Agreement, OnScopes) {
  Content recipe = free_recipe(GetParam());
  const Shape& shape = recipe.grid.shape;
  Random random(3);
  const auto mask_of = [&](const Shape& size) {
    Mask mask{size};
    while (mask.inside.size() < size.cells()) mask.inside.push_back(random.below(2) == 0);
    return mask;
  };
  const std::vector<Scope> scopes{{{{Along{0}, 1, 3}, {Along{shape.dims - 1}, 1, 99}}},
                                  {{{Height{}, 1, 2}}},
                                  {{{Noise{.scale = 2}, 0, Noise::levels / 2}}},
                                  {.mask = mask_of(shape)},
                                  {.mask = mask_of({2, {4, shape.dims > 1 ? 3 : 1, 1, 1}})},
                                  {.mask = mask_of({1, {11, 1, 1, 1}})}};
  std::vector<RunContext> contexts{{.seed = 5}};
  if (recipe.grid.is_lattice() && recipe.grid.absent.empty())
    contexts.push_back({.seed = 5, .origin = {{-1, 1}}});
  for (const RunContext& context : contexts) {
    for (Scope scope : scopes) {
      for (const bool outside : {false, true}) {
        scope.outside = outside;
        recipe.steering.regions = {{scope, Selector("a")}};
        expect_forbidden(Locator(recipe.grid, context).positions(scope), recipe, context);
      }
    }
  }
}

TEST_P(Agreement, OnBorders) {
  Content recipe = free_recipe(GetParam());
  for (int side = -1; side < 2 * recipe.grid.shape.dims; ++side) {
    if (!recipe.grid.is_lattice() && side >= 0 && side < 4) continue;
    Border border{.tiles = "a"};
    if (side >= 0) border.sides = {static_cast<Side>(side)};
    recipe.steering.constraints = {{border}};
    expect_forbidden(border_positions(recipe.grid, border, ""), recipe);
  }
}

TEST_P(Agreement, OnCoarseMaps) {
  Content recipe = free_recipe(GetParam());
  if (recipe.grid.is_lattice() && recipe.grid.absent.empty()) recipe.grid.shape.size[0] = 16;
  recipe.steering.coarse = CoarseMap{.painting = {{{1, {2, 1, 1, 1}}, {"a", "b"}, {0, 1}}}};
  const Model model = build_model(recipe);
  const Problem problem = Assumptions(recipe, model).problem();
  const auto only = [&](Tile tile) {
    return positions_where({{0, recipe.grid.shape.cells()}},
                           [&](Cell at) { return !has(problem.zone(at).allowed, 1 - tile); });
  };
  // "b" may stand wherever the model allows it, and each further one is a violation.
  const CellRuns all{{0, recipe.grid.shape.cells()}};
  std::uint64_t only_a = 0;
  for_each_position(only(0), [&](std::size_t) { ++only_a; });
  EXPECT_EQ(violations_with(only(1), recipe), 0U);
  EXPECT_EQ(violations_with(without(all, only(0)), recipe), 0U);
  EXPECT_EQ(violations_with(all, recipe), only_a);
}

TEST_P(Agreement, OnMirrorCells) {
  Content recipe = free_recipe(GetParam());
  const Grid& grid = recipe.grid;
  const auto is_there = [&](Cell cell) {
    return cell != no_mirror_cell && (grid.absent.empty() || !grid.absent[cell]);
  };
  for (int axis = grid.is_lattice() ? 0 : 2; axis < grid.shape.dims; ++axis) {
    recipe.steering.constraints = {{MirrorSymmetry{static_cast<Axis>(axis)}}};
    const std::vector<Cell> images = mirror_cells(grid, axis, "");
    for (Cell cell = 0; cell < images.size(); ++cell) {
      const bool paired = is_there(cell) && is_there(images[cell]) && images[cell] != cell;
      EXPECT_EQ(violations_with({{cell}}, recipe), paired ? 1U : 0U);
      if (!paired) continue;
      EXPECT_EQ(violations_with(merged({{cell}, {images[cell]}}), recipe), 0U);
    }
  }
}

}  // namespace
}  // namespace tilewright
