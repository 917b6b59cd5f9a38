#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "base/random.hpp"
#include "explain/explain.hpp"
#include "run/recipes.hpp"

namespace tilewright {
namespace {

using Indexes = std::vector<std::size_t>;
using Strings = std::vector<std::string>;

Indexes first_numbers(std::size_t count) {
  Indexes all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

TEST(Clash, FindsAFewAmongManyInFewProbes) {
  const Indexes guilty{3, 500, 501, 4095};
  Indexes demands = first_numbers(4096);
  Allowance allowance(1);
  int probes = 0;
  const auto probe = [&](std::span<const std::size_t> kept) {
    ++probes;
    return std::ranges::includes(kept, guilty) ? Status::impossible : Status::solved;
  };
  EXPECT_TRUE(shrink_clash(demands, probe, allowance));
  EXPECT_EQ(demands, guilty);
  EXPECT_LE(probes, 2 * 4 * 12);
}

TEST(Clash, KeepsWhatItCouldNotJudgeAndIsThenNotMinimal) {
  Indexes demands = first_numbers(8);
  Allowance allowance(1);
  const auto probe = [&](std::span<const std::size_t> kept) {
    if (std::ranges::count(kept, 2) == 0) return Status::solved;
    return std::ranges::count(kept, 5) == 0 ? Status::gave_up : Status::impossible;
  };
  EXPECT_FALSE(shrink_clash(demands, probe, allowance));
  EXPECT_EQ(demands, (Indexes{2, 5}));
}

TEST(Clash, StaysImpossibleWhenTheAllowanceRunsOut) {
  Indexes demands = first_numbers(64);
  Allowance allowance(3);
  const auto probe = [&](std::span<const std::size_t> kept) {
    allowance.spend(1);
    return std::ranges::count(kept, 40) == 0 ? Status::solved : Status::impossible;
  };
  EXPECT_FALSE(shrink_clash(demands, probe, allowance));
  EXPECT_EQ(demands.size(), 32);
  EXPECT_EQ(std::ranges::count(demands, 40), 1);
}

/// Random pairs of four tiles on 3x3, with random pins.
Content random_puzzle(Random& random) {
  Content recipe = slopes({3, 3}, 4);
  recipe.allow.clear();
  recipe.grid.wrap[0] = random.below(2) == 0;
  const auto any_tile = [&] { return std::to_string(random.below(4)); };
  for (int pair = 0; pair < 26; ++pair) {
    recipe.allow.push_back({pair % 2 == 0 ? "x" : "y", {{any_tile()}}, {{any_tile()}}});
  }
  for (int pin = 0; pin < 4; ++pin) {
    const Point at = recipe.grid.shape.point(random.below(9));
    add_pin(recipe, {at[0], at[1]}, any_tile());
  }
  return recipe;
}

/// With only the pins of the clash, less one of them if `left_out` is in range.
Status status_with(Content recipe, const Explanation& why, std::size_t left_out) {
  const auto pins = std::exchange(recipe.steering.constraints, {});
  for (std::size_t i = 0; i < why.clash.size(); ++i) {
    if (i != left_out) recipe.steering.constraints.push_back(pins[std::stoi(why.clash[i].place)]);
  }
  return generator_of(recipe).generate({}).report().status;
}

/// Judged from the recipe's pairs alone.
bool some_tile_fills(const Content& recipe, const Explanation::Gap& gap) {
  return std::ranges::any_of(recipe.tiles, [&](const TileEntry& tile) {
    if (!gap.allowed.empty() && std::ranges::count(gap.allowed, tile.name) == 0) return false;
    return std::ranges::all_of(gap.neighbours, [&](const Explanation::Neighbour& neighbour) {
      return std::ranges::any_of(recipe.allow, [&](const Pair& pair) {
        const bool after = neighbour.side[0] == '+';
        return pair.label[0] == neighbour.side[1] &&
               (after ? pair.first : pair.second).words[0] == tile.name &&
               std::ranges::count(neighbour.tiles, (after ? pair.second : pair.first).words[0]) > 0;
      });
    });
  });
}

TEST(Explain, AClashIsImpossibleAndMinimalAndEveryGapIsReal) {
  Random random(7);
  std::set<std::size_t> sizes;
  int gaps = 0;
  for (int round = 0; round < 150; ++round) {
    const Content recipe = random_puzzle(random);
    const Result result = generator_of(recipe).generate({});
    if (result.solved()) continue;
    const Explanation& why = result.report().explanation;
    SCOPED_TRACE(result.report().message);
    sizes.insert(why.clash.size());
    EXPECT_TRUE(why.minimal);
    EXPECT_EQ(status_with(recipe, why, SIZE_MAX), Status::impossible);
    for (std::size_t i = 0; i < why.clash.size(); ++i) {
      EXPECT_EQ(status_with(recipe, why, i), Status::solved);
    }
    for (const Explanation::Gap& gap : why.gaps) {
      if (gap.neighbours.empty()) continue;
      ++gaps;
      EXPECT_FALSE(some_tile_fills(recipe, gap));
    }
  }
  EXPECT_TRUE(sizes.contains(1) && sizes.contains(2));
  EXPECT_GT(gaps, 30);
}

TEST(Explain, FindsPinsThatClashFromAfar) {
  Content recipe = slopes({12, 12}, 9);
  add_pin(recipe, {11, 11}, "4");
  add_pin(recipe, {1, 2}, "0");
  add_pin(recipe, {6, 4}, "8");
  const Result result = generator_of(recipe).generate({});
  const Explanation& why = result.report().explanation;
  ASSERT_EQ(why.clash.size(), 2);
  EXPECT_EQ((Strings{why.clash[0].place, why.clash[1].place}), (Strings{"1", "2"}));
  EXPECT_EQ(why.clash[0].type, "pin");
  EXPECT_FALSE(says(result, "11,11"));
}

TEST(Explain, NamesTheHoleAndNotThePinBeyondIt) {
  for (const bool flipped : {false, true}) {
    Content recipe = slopes({3, 1}, 4);
    add_pin(recipe, {flipped ? 2 : 0, 0}, "0");
    add_pin(recipe, {flipped ? 0 : 2, 0}, "3");
    EXPECT_TRUE(says(generator_of(recipe).generate({}),
                     flipped ? "at 1,0: no tile fits with '3' at -x and '0' at +x"
                             : "at 1,0: no tile fits with '0' at -x and '3' at +x"));
  }
}

TEST(Explain, DoesNotBlameANeighbourThatOnlyFollowedThePin) {
  for (int x = 1; x <= 3; x += 2) {
    Content recipe = slopes({5, 5}, 5);
    add_pin(recipe, {2, 2}, "0");
    add_pin(recipe, {x, 2}, "4");
    const Result result = generator_of(recipe).generate({});
    ASSERT_EQ(result.report().explanation.gaps.size(), 1);
    const Explanation::Gap& gap = result.report().explanation.gaps.front();
    EXPECT_EQ(gap.allowed.size(), 1) << result.report().message;
    EXPECT_EQ(gap.neighbours.size(), 1);
  }
}

TEST(Explain, SaysSoWhenTimeRunsOutBeforeTheClashIsMinimal) {
  Content recipe = slopes({4, 4}, 3);
  add_pin(recipe, {0, 0}, "0");
  add_pin(recipe, {1, 0}, "2");
  add_pin(recipe, {3, 3}, "1");
  const Result result = generator_of(recipe).generate({.time_limit = 1e-12});
  EXPECT_EQ(result.report().status, Status::impossible);
  EXPECT_EQ(result.report().explanation.clash.size(), 3);
  EXPECT_FALSE(result.report().explanation.minimal);
  EXPECT_TRUE(says(result, "not known to be minimal"));
}

TEST(Explain, BlamesWrappingOnlyWhereItIsACause) {
  Content ring = two_tiles({3, 1}, true);
  ring.grid.wrap[0] = true;
  EXPECT_TRUE(says(generator_of(ring).generate({}), "wrapping at 3x1 is a cause"));

  ring.allow.clear();
  const Result lone = generator_of(ring).generate({});
  EXPECT_TRUE(says(lone, "no tile fits with ('black' or 'white') at")) << lone.report().message;
  EXPECT_FALSE(says(lone, "wrapping"));
}

}  // namespace
}  // namespace tilewright
