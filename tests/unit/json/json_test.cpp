#include "json/json.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "json/json_node.hpp"
#include "refusal.hpp"

namespace tilewright {
namespace {

auto parsing_json(const std::string& text) {
  return [text] { parse_json(text, "a.json"); };
}

TEST(Json, AllowsCommentsAndAByteOrderMarkAndKeepsTheOrderOfKeys) {
  const Json json = parse_json("\xef\xbb\xbf// one\n{\"b\": 1, /* two */ \"a\": \"//\"}", "a.json");
  const auto members = JsonNode(json, "a.json").members();
  ASSERT_EQ(members.size(), 2U);
  EXPECT_EQ(members[0].first, "b");
  EXPECT_EQ(members[1].second.text(), "//");
}

TEST(Json, SaysWhereASlipIsAndHowToMendIt) {
  EXPECT_THAT(parsing_json("[1,\n 2,\n]"), is_refused("a.json:3:1: not valid JSON"));
  EXPECT_THAT(parsing_json("[1, 2, ]"), is_refused("remove the comma"));
  EXPECT_THAT(parsing_json(R"({"a": 1,})"), is_refused("remove the comma"));
  EXPECT_THAT(parsing_json("[{} {}]"), is_refused("is a comma missing"));
  EXPECT_THAT(parsing_json("{'a': 1}"), is_refused("straight double quotes"));
  EXPECT_THAT(parsing_json("{“a”: 1}"), is_refused("straight double quotes"));
  EXPECT_THAT(parsing_json(R"(["art\sea.png"])"), is_refused("write a path with /"));
  EXPECT_THAT(parsing_json(R"({"a": 1, "a": 2})"), is_refused("the key 'a' is given twice"));
  EXPECT_THAT(parsing_json(R"(["a\u0000"])"), is_refused("cannot hold"));
  EXPECT_THAT(parsing_json("[1e999]"), is_refused("overflow"));
  EXPECT_THAT(parsing_json(" \n"), is_refused("a.json: the file is empty"));
}

TEST(Json, RefusesEveryTruncation) {
  const std::string whole = R"({"a": [1, -2.5, true, null], /* c */ "b": {"c": "é\n"}})";
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THAT(parsing_json(whole.substr(0, size)), is_refused("a.json")) << size;
  }
}

TEST(Json, LimitsNesting) {
  EXPECT_NO_THROW(parsing_json(std::string(64, '[') + std::string(64, ']'))());
  EXPECT_THAT(parsing_json(std::string(100'000, '[')), is_refused("1:65: the nesting is past"));
}

TEST(Json, ReadsALongListOfIntegersInAnySpelling) {
  const Json json = parse_json(R"({"cells": [1,-2, /* c */ 3 , 4.0,	5]})", "a.json", "cells");
  EXPECT_EQ(std::get<Json::Integers>(JsonNode(json, "a.json").at("cells").json().value),
            (Json::Integers{1, -2, 3, 4, 5}));
}

TEST(JsonNode, NamesThePathAndWhatItFound) {
  const Json json = parse_json(R"({"tiles": [{"wieght": "2", "n": 2.5, "m": 9}]})", "a.json");
  const JsonNode tile = JsonNode(json, "a.json").at("tiles").items()[0];
  EXPECT_THAT([&] { std::ignore = tile.at("wieght").number(); },
              is_refused("a.json: tiles[0].wieght: expected a number, not the text \"2\""));
  EXPECT_THAT([&] { std::ignore = tile.at("n").integer(0); }, is_refused("whole number, not 2.5"));
  EXPECT_THAT([&] { std::ignore = tile.at("m").integer(1, 8); }, is_refused("limit of 8, not 9"));
  EXPECT_THAT([&] { std::ignore = tile.at("name"); }, is_refused("the key 'name' is missing"));
  EXPECT_THAT([&] { tile.expect_keys({"weight", "n", "m"}); },
              is_refused("tiles[0]: unknown key 'wieght'; did you mean 'weight'?"));
  EXPECT_EQ(tile.at("m").labels(), JsonNode::Words{"9"});
}

}  // namespace
}  // namespace tilewright
