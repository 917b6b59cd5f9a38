// The checks of regions, against their definitions on random maps.
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "steered_recipes.hpp"
#include "verify/verifier.hpp"

namespace tilewright::steered {
namespace {

/// Rows whose '#' are the members, and which may wrap along x.
struct Pattern {
  Rows rows;
  bool wraps = false;

  [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] bool has(int x, int y) const {
    if (wraps) x = floor_mod(x, width());
    return x >= 0 && x < width() && y >= 0 && y < height() && rows[y][x] == '#';
  }

  /// Rubs out the region of a cell, and gives its size.
  int take(int x, int y) {
    if (!has(x, y)) return 0;
    rows[y][floor_mod(x, width())] = '.';
    int size = 1;
    for (const int by : {-1, 1}) {
      size += take(x + by, y);
      size += take(x, y + by);
    }
    return size;
  }

  [[nodiscard]] bool has_square(int x, int y, int side) const {
    for (int cell = 0; cell < side * side; ++cell) {
      if (!has(x + cell % side, y + cell / side)) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_wide_at(int x, int y, int side) const {
    for (int cell = 0; cell < side * side; ++cell) {
      if (has_square(x - cell % side, y - cell / side, side)) return true;
    }
    return false;
  }

  [[nodiscard]] std::uint64_t violations(Rule rule) const {
    Content recipe = free_tiles(".#", width(), height());
    recipe.grid.wrap[0] = wraps;
    recipe.steering.constraints = {{std::move(rule)}};
    return Verifier(recipe).check(map_of(rows)).violations;
  }
};

Pattern random_pattern(Random& random) {
  Pattern pattern{Rows(5, std::string(6, '.')), random.below(3) == 0};
  for (std::uint32_t blocks = random.below(9); blocks > 0; --blocks) {
    const std::uint32_t corner = random.below(30);
    const std::uint32_t side = 1 + random.below(3);
    for (std::uint32_t cell = 0; cell < side * side; ++cell) {
      pattern.rows[(corner / 6 + cell / side) % 5][(corner + cell % side) % 6] = '#';
    }
  }
  return pattern;
}

bool meets(const Pattern& pattern, const Regions& rule) {
  Pattern rest = pattern;
  int count = 0;
  for (int y = 0; y < pattern.height(); ++y) {
    for (int x = 0; x < pattern.width(); ++x) {
      if (pattern.has(x, y) && !pattern.is_wide_at(x, y, rule.min_width.value_or(1))) return false;
      const int size = rest.take(x, y);
      if (size == 0) continue;
      if (size < rule.min_size.value_or(0) || size > rule.max_size.value_or(size)) return false;
      ++count;
    }
  }
  return count >= rule.min.value_or(0) && count <= rule.max.value_or(count);
}

std::uint64_t chokepoints_of(const Pattern& pattern, int alcove) {
  std::uint64_t count = 0;
  for (int y = 0; y < pattern.height(); ++y) {
    for (int x = 0; x < pattern.width(); ++x) {
      Pattern rest = pattern;
      rest.rows[y][x] = '.';
      int large = 0;
      for (const int by : {-1, 1}) {
        large += rest.take(x + by, y) > alcove ? 1 : 0;
        large += rest.take(x, y + by) > alcove ? 1 : 0;
      }
      count += pattern.has(x, y) && large >= 2 ? 1 : 0;
    }
  }
  return count;
}

TEST(RegionChecks, BoundTheNumberSizesAndWidths) {
  Random random(1);
  const auto sometimes = [&](std::uint32_t bound) {
    return random.below(3) == 0 ? std::optional<int>(1 + random.below(bound)) : std::nullopt;
  };
  int met = 0;
  for (int round = 0; round < 600; ++round) {
    const Pattern pattern = random_pattern(random);
    const Regions rule{{any_of("#")}, sometimes(3),  sometimes(3),
                       sometimes(6),  sometimes(20), sometimes(3)};
    ASSERT_EQ(pattern.violations(rule) == 0, meets(pattern, rule)) << round;
    met += meets(pattern, rule) ? 1 : 0;
  }
  EXPECT_GT(met, 100);
  EXPECT_LT(met, 500);
}

TEST(RegionChecks, FindEveryChokepoint) {
  Random random(2);
  std::uint64_t found = 0;
  for (int round = 0; round < 600; ++round) {
    const Pattern pattern = random_pattern(random);
    const std::uint64_t expected = chokepoints_of(pattern, round % 4);
    ASSERT_EQ(pattern.violations(NoChokepoints{{any_of("#")}, round % 4}), expected) << round;
    found += expected;
  }
  EXPECT_GT(found, 200U);
}

}  // namespace
}  // namespace tilewright::steered
