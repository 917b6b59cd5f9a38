#include "base/groups.hpp"

#include <gtest/gtest.h>

namespace tilewright {
namespace {

TEST(Groups, KeepTheOrderWithinEachKey) {
  const std::vector<std::uint32_t> numbers{31, 12, 30, 17, 4};
  const Groups groups(numbers, 5, [&](std::size_t i) { return numbers[i] / 10; });
  EXPECT_EQ(groups.members, (std::vector<std::uint32_t>{4, 12, 17, 31, 30}));
  EXPECT_TRUE(groups[2].empty());
  EXPECT_EQ(groups[3].front(), 31U);
  EXPECT_TRUE(groups[4].empty());
}

}  // namespace
}  // namespace tilewright
