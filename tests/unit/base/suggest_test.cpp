#include "base/fail.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace tilewright {
namespace {

using Known = std::vector<std::string>;

TEST(Suggest, FindsTheWordBehindEachKindOfSlip) {
  for (const char* typed : {"gras", "grasss", "gress", "garss", "GRASS", " grass"}) {
    EXPECT_EQ(did_you_mean(typed, Known{"sand", "grass", "sea"}), "; did you mean 'grass'?");
  }
}

TEST(Suggest, PrefersTheNearestAndThenTheFirst) {
  EXPECT_EQ(did_you_mean("roads", Known{"read", "road"}), "; did you mean 'road'?");
  EXPECT_EQ(did_you_mean("rxad", Known{"read", "road"}), "; did you mean 'read'?");
}

TEST(Suggest, ListsTheWordsWhenNoneIsNear) {
  EXPECT_EQ(did_you_mean("q", Known{"x", "y"}), "; expected one of 'x', 'y'");
  EXPECT_EQ(did_you_mean("", Known{"x"}), "; expected one of 'x'");
  EXPECT_EQ(did_you_mean("q", Known{}), "");
}

TEST(Suggest, CutsALongListShort) {
  EXPECT_TRUE(did_you_mean("volcano", Known(100, "x")).ends_with("'x' or 92 more"));
}

TEST(Suggest, ComparesHugeWordsByTheirStart) {
  const std::string huge(1 << 20, 'a');
  EXPECT_TRUE(did_you_mean(huge + 'b', Known{"x", huge}).starts_with("; did you mean 'aaa"));
}

}  // namespace
}  // namespace tilewright
