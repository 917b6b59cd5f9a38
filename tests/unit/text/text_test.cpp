#include "text/text.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "refusal.hpp"

namespace tilewright {
namespace {

TEST(Text, APlaceCountsAnyLineEndOnceAndCharactersNotBytes) {
  const std::string text = "a\r\nb\rc\néé!";
  EXPECT_EQ(place_in("f", text, 0), "f:1:1");
  EXPECT_EQ(place_in("f", text, text.find('!')), "f:4:3");
}

TEST(Text, AnExcerptIsShortAndPrintable) {
  EXPECT_EQ(excerpt("a\x1b[0m\xff"), "a?[0m\xef\xbf\xbd");
  EXPECT_EQ(excerpt(std::string(1000, 'a')), std::string(60, 'a') + "...");
}

TEST(Text, ANumberIsTheWholeTextOrNothing) {
  EXPECT_EQ(parse_number("-2.5e1"), -25);
  EXPECT_EQ(parse_number("+.5"), 0.5);
  for (const char* text : {"", "1,5", "1 ", "+-1", "nan", "inf", "1e999"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
  EXPECT_EQ(parse_integer<int>("-12"), -12);
  for (const char* text : {"", "1.0", "1x", "2147483648"}) {
    EXPECT_EQ(parse_integer<int>(text), std::nullopt) << text;
  }
}

TEST(Text, Sizes) {
  EXPECT_EQ(parse_size("30 X 20x10", ""), (std::vector<std::int64_t>{30, 20, 10}));
  for (const char* text : {"", "x", "30x", "30,20", "3.5x2"}) {
    EXPECT_THAT([&] { parse_size(text, "--size"); }, is_refused("--size: expected a size")) << text;
  }
}

}  // namespace
}  // namespace tilewright
