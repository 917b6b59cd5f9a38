#include <gtest/gtest.h>

#include <string>

#include "recipe/reader.hpp"
#include "tilewright/error.hpp"

namespace tilewright {
namespace {

constexpr auto weighted = Frequencies::weighted;
constexpr auto match = Frequencies::match;

Steering steering_of(const std::string& keys, const InputOptions& options = {}) {
  const std::string text = R"({"samples": [{"rows": ["aab", "aba", "aaa"]}])" + keys + "}";
  const Json json = parse_json(text, "recipe");
  return finish_draft(read_recipe({json, "recipe"}, {}, {}), "recipe", options, nullptr).steering;
}

TEST(ChoiceSettings, AreUnsetUnlessStated) {
  const Steering bare = steering_of("");
  EXPECT_FALSE(bare.frequencies || bare.likeness || bare.algorithm);
  const Steering stated =
      steering_of(R"(, "frequencies": "match", "likeness": 0.25, "algorithm": 3)");
  EXPECT_EQ(stated.frequencies, match);
  EXPECT_EQ(stated.likeness, 0.25);
  EXPECT_EQ(stated.algorithm, 3);
}

TEST(ChoiceSettings, AnOptionDropsTheKeysThatContradictIt) {
  EXPECT_FALSE(steering_of(R"(, "likeness": 1)", {.frequencies = weighted}).likeness);
  EXPECT_FALSE(steering_of(R"(, "likeness": 1)", {.algorithm = 2}).likeness);
  EXPECT_EQ(steering_of(R"(, "likeness": 1)", {.frequencies = match}).likeness, 1);
  const Steering steering =
      steering_of(R"(, "frequencies": "weighted", "algorithm": 2)", {.likeness = 0});
  EXPECT_EQ(steering.likeness, 0);
  EXPECT_FALSE(steering.frequencies || steering.algorithm);
}

TEST(ChoiceSettings, OptionsOutOfRangeAreRefused) {
  EXPECT_THROW(steering_of("", {.likeness = 1.5}), InputError);
  EXPECT_THROW(steering_of("", {.algorithm = 4}), InputError);
}

TEST(ChoiceSettings, StatedEqualWeightsMeanWeighted) {
  const std::string equal = R"(, "model": {"equal_weights": true})";
  EXPECT_EQ(steering_of(equal).frequencies, weighted);
  EXPECT_EQ(steering_of(equal + R"(, "frequencies": "match")").frequencies, match);
  EXPECT_FALSE(steering_of(equal + R"(, "likeness": 0.5)").frequencies);
  EXPECT_FALSE(steering_of(equal, {.likeness = 0.5}).frequencies);
}

Steering coarse_steering(const std::string& keys, const InputOptions& options) {
  const Steering outer = steering_of(
      R"(, "coarse": {"recipe": {"samples": [{"rows": ["ab", "aa"]}])" + keys + "}}", options);
  return outer.coarse ? outer.coarse->content->steering : Steering{};
}

TEST(ChoiceSettings, ACoarseMapKeepsItsCellsWithTheMap) {
  EXPECT_EQ(coarse_steering("", {.frequencies = weighted}).frequencies, weighted);
  EXPECT_EQ(coarse_steering("", {.algorithm = 2}).algorithm, 2);
  EXPECT_FALSE(coarse_steering("", {.frequencies = match, .algorithm = 2}).frequencies);
  EXPECT_FALSE(coarse_steering(R"(, "likeness": 1)", {.algorithm = 2}).algorithm);
}

}  // namespace
}  // namespace tilewright
