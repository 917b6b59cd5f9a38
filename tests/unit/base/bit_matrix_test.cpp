#include "base/bit_matrix.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "base/random.hpp"

namespace tilewright {
namespace {

TEST(BitMatrix, AgreesWithPlainRows) {
  constexpr std::uint32_t size = 70;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    BitMatrix matrix(size);
    std::vector<Bitset> plain(size, Bitset(size));
    for (int change = 0; change < 8; ++change) {
      std::vector<std::uint32_t> rows;
      Bitset columns(size);
      for (std::uint32_t i = 0; i < size; ++i) {
        if (random.below(3) == 0) rows.push_back(i);
        if (random.below(3) == 0) columns.insert(i);
      }
      const bool value = random.below(3) > 0;
      matrix.set(rows, columns, value);
      for (const std::uint32_t row : rows) value ? plain[row] |= columns : plain[row] -= columns;

      const std::uint32_t row = random.below(size);
      const std::uint32_t column = random.below(size);
      matrix.insert(row, column);
      plain[row].insert(column);
    }
    for (std::uint32_t row = 0; row < size; ++row) EXPECT_TRUE(same(matrix.row(row), plain[row]));
    EXPECT_LE(matrix.kinds(), size);
  }
}

TEST(BitMatrix, KeepsRowsOnceThatChangeTogether) {
  constexpr std::uint32_t size = 1000;
  BitMatrix matrix(size);
  std::vector<std::uint32_t> even;
  for (std::uint32_t row = 0; row < size; row += 2) even.push_back(row);
  matrix.set(even, Bitset::full(size), true);
  matrix.insert(2, 7);
  EXPECT_EQ(matrix.kinds(), 2);
  EXPECT_TRUE(matrix.at(998, 999));
  EXPECT_FALSE(matrix.at(999, 998));
}

}  // namespace
}  // namespace tilewright
