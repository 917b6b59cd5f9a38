#include "formats/text/text_level.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "formats/text/merrell_model.hpp"
#include "refusal.hpp"

namespace tilewright {
namespace {

using Names = std::vector<std::string>;

std::string written(const Map& map) {
  std::string text;
  encode_text_level(map, [&](std::string_view bytes) { text += bytes; });
  return text;
}

std::string tidied(std::string_view text, LevelHints hints = {}) {
  return written(decode_text_level(text, "a.txt", hints));
}

auto reading(const char* text, LevelHints hints = {}) {
  return [=] { decode_text_level(text, "a.txt", hints); };
}

TEST(TextLevel, HasACellForEachCharacter) {
  const Map map = decode_text_level("#e\u0301🌲\n🌲##\n", "a.txt");
  EXPECT_EQ(map.shape.text(), "3x2");
  EXPECT_EQ(map.tiles, (Names{"#", "\u00e9", "🌲"}));
  EXPECT_EQ(map.cells, (std::vector{0, 1, 2, 2, 0, 0}));
}

TEST(TextLevel, IsTheSameHoweverItWasSaved) {
  for (const char* text : {"##.\n.##", "##.\r\n.##\r\n\r\n", "##.\r.##\r", "\ufeff##.\n.##\n",
                           "\n##.\n.##\n", "##.\n.##\n \n\n"}) {
    EXPECT_EQ(tidied(text), "##.\n.##\n") << text;
  }
}

TEST(TextLevel, GetsBackItsStrippedSpaces) {
  EXPECT_EQ(tidied("\n# #\n\n#\n"), "   \n# #\n   \n#  \n");
  EXPECT_EQ(tidied("###\n   \n\n"), "###\n   \n");
  EXPECT_EQ(tidied("###\n#\n", {.has_spaces = true}), "###\n#  \n");
}

TEST(TextLevel, NamesWhatIsWrong) {
  EXPECT_THAT(reading("###\n##\n###"), is_refused("a.txt:2:1: row 2 has 2 characters"));
  EXPECT_THAT(reading("###\n###\n####"), is_refused("a.txt:3:1: row 3 has 4 characters"));
  EXPECT_THAT(reading("###\n\n###"), is_refused("a.txt:2:1: row 2 has 0 characters"));
  EXPECT_THAT(reading("##\n#\t"), is_refused("a.txt:2:2: a tab"));
  EXPECT_THAT(reading("##\n##\x1a"), is_refused("a.txt:2:3: the control character 0x1a"));
  EXPECT_THAT(reading("#\xe9"), is_refused("a.txt:1:2: this is not UTF-8"));
  EXPECT_THAT(reading(" \n\n"), is_refused("a.txt: the file is empty"));
  EXPECT_THAT(reading("\n", {.has_spaces = true}), is_refused("a.txt: the file is empty"));
  EXPECT_THAT(reading("# #\n#", {.most_cells = 5}), is_refused("past the limit of 5 cells"));
}

TEST(TextLevel, MarksCellsThatHaveNoTile) {
  Map map{{.size = {3, 1, 1, 1}}, {"#"}, {Map::absent, 0, Map::undecided}};
  EXPECT_EQ(written(map), " #?\n");
  map.tiles = {"?"};
  EXPECT_EQ(written(map), " ? \n");
}

TEST(TextLevel, RefusesWhatWouldNotReadBack) {
  for (const char* name : {"sea", "", "\n", "\u0301", "\U0001f1e6", "\xff"}) {
    EXPECT_FALSE(is_level_character(name)) << name;
  }
  const Map solid{{3, {1, 1, 2, 1}}, {"#"}, {0, 0}};
  EXPECT_THAT([&] { check_suits_text_level(solid.shape, solid.tiles, "out.txt"); },
              is_refused("out.txt: a level as text is flat"));
}

TEST(TextLevel, IsToldFromAModel) {
  for (const char* text : {"2 1 1\n0 1", "\ufeff2 1 1\n0 1", "Mine\n2 2\n0 1", "Mine\n2 1 1\n",
                           "x, y, and z extents\n", "2x1x1\n<Objects>"}) {
    EXPECT_TRUE(is_merrell_model(text)) << text;
  }
  for (const char* text : {"#.#", "111\n101\n111", "11111\n1 1 1\n11111", "#####\n1 2 3\n#####"}) {
    EXPECT_FALSE(is_merrell_model(text)) << text;
  }
}

}  // namespace
}  // namespace tilewright
