// The formats that hold a map as text: results in JSON, CSV, and Merrell's models.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/random.hpp"
#include "formats/json/result_json.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/merrell_model.hpp"
#include "refusal.hpp"

namespace tilewright {
namespace {

using CellNames = std::vector<std::string>;

CellNames cell_names(const Map& map) {
  CellNames names;
  for (const std::int32_t cell : map.cells) {
    names.push_back(cell >= 0 ? map.tiles[cell] : cell == Map::absent ? "(absent)" : "(undecided)");
  }
  return names;
}

Map random_map(Random& random, const CellNames& tiles) {
  Map map{.shape = {.dims = 1 + static_cast<int>(random.below(max_dims))}, .tiles = tiles};
  for (int axis = 0; axis < map.shape.dims; ++axis) {
    map.shape.size[axis] = 1 + static_cast<int>(random.below(3));
  }
  while (map.cells.size() < map.shape.cells()) {
    map.cells.push_back(static_cast<int>(random.below(tiles.size() + 2)) + Map::absent);
  }
  return map;
}

Sink append_to(std::string& text) {
  return [&text](std::string_view bytes) { text += bytes; };
}

Map csv_sample(std::string_view text) {
  std::vector<std::string> warnings;
  return decode_csv_sample(text, "a.csv", warnings);
}

TEST(MapText, EveryFormatReadsBackWhatItWrote) {
  const CellNames awkward{"grass", "a,b", "c;d",  "\"",    "two\nlines", " padded ", "sep=;", "é",
                          "=1+1",  "'=x", "#N/A", "'#N/A", "z=0",        "2.0",      "-1",    "\t"};
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Map map = random_map(random, awkward);
    const Map numbered = random_map(random, {"0", "7", "123"});
    std::string json;
    std::string csv;
    std::string model;
    encode_result_json(map, append_to(json));
    encode_csv(map, append_to(csv));
    encode_merrell_model(numbered, "", append_to(model));

    ASSERT_EQ(decode_result_json(json, "a.json").shape, map.shape) << json;
    ASSERT_EQ(cell_names(decode_result_json(json, "a.json")), cell_names(map)) << json;
    ASSERT_EQ(decode_csv(csv, "a.csv").shape.size, map.shape.size) << csv;
    ASSERT_EQ(cell_names(decode_csv(csv, "a.csv")), cell_names(map)) << csv;
    ASSERT_EQ(decode_merrell_model(model, "a.txt").map.shape.size, numbered.shape.size) << model;
    ASSERT_EQ(cell_names(decode_merrell_model(model, "a.txt").map), cell_names(numbered)) << model;
  }
}

TEST(MapText, RowsAndNamesMayBeLongerThanTheBuffer) {
  Map map{.shape = {.size = {30'000, 2, 1, 1}},
          .tiles = {"a", std::string(15, 'b'), std::string(16, 'c'), std::string(100'000, 'd')}};
  for (int cell = 0; cell < 60'000; ++cell) map.cells.push_back(cell % 29'999 == 0 ? 3 : cell % 3);
  std::string csv;
  encode_csv(map, append_to(csv));
  EXPECT_TRUE(cell_names(decode_csv(csv, "a.csv")) == cell_names(map));
}

TEST(ResultJson, MergesANameThatIsListedTwice) {
  const Map map = decode_result_json(R"({"size":[3],"tiles":["a",7,"a"],"cells":[2,1.0,0]})", "");
  EXPECT_EQ(map.tiles, (CellNames{"a", "7"}));
  EXPECT_EQ(map.cells, (std::vector{0, 1, 0}));
}

TEST(ResultJson, RefusesBadResults) {
  const auto reading = [](const std::string& rest) {
    return [rest] { decode_result_json(R"({"tiles": ["a"], "size": [2, 1])" + rest, "r.json"); };
  };
  EXPECT_THAT(reading("}"), is_refused("r.json: this is not a result"));
  EXPECT_THAT(reading(R"(, "cells": [0]})"), is_refused("cells: the size 2x1 needs 2 cells"));
  EXPECT_THAT(reading(R"(, "cells": [0, 1]})"), is_refused("the cell at 1,0 is 1"));
  EXPECT_THAT(reading(R"(, "cells": [-3, 0]})"), is_refused("the cell at 0,0 is -3"));
  EXPECT_THAT(reading(R"(, "cells": [[0, 0]]})"), is_refused("flat list"));
  EXPECT_THAT(reading(R"(, "cells": [0, 0.5]})"), is_refused("whole numbers"));
  EXPECT_THAT(reading(R"(, "cells": [0,)"), is_refused("truncated"));
  EXPECT_THAT(reading(R"(, "version": 2})"), is_refused("needs a newer Tilewright"));
}

TEST(Csv, WritesLayersUnderHeadingsAndGuardsFormulas) {
  std::string text;
  encode_csv(
      {{.dims = 3, .size = {2, 1, 2, 1}}, {"=a+b", "-1"}, {0, Map::absent, Map::undecided, 1}},
      append_to(text));
  EXPECT_EQ(text, "z=0,\n'=a+b,#N/A\nz=1,\n,-1\n");
}

TEST(Csv, ASampleReadsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"1,sea\nsea,20\n", "1,sea\r\nsea,20", "1,sea\rsea,20\r", "\ufeff1,sea\nsea,20",
        "1;sea\nsea;20", "1\tsea\nsea\t20", "sep=|\n1|sea\nsea|20", " 1 , sea \n \n sea , 20\n\n",
        "\"1\",\"sea\"\n\"sea\",\"20\"", ",,,\n,1,sea,\n,,,\n,sea,20,", "1,sea,\nsea,20",
        "1.0,sea\nsea,2.000e+01"}) {
    const Map map = csv_sample(text);
    EXPECT_EQ(map.shape.text(), "2x2") << text;
    EXPECT_EQ(cell_names(map), (CellNames{"1", "sea", "sea", "20"})) << text;
  }
}

TEST(Csv, KeepsNamesThatOnlyResembleSlips) {
  EXPECT_EQ(csv_sample("a,A,007,1.5,2e1,v1.0").tiles,
            (CellNames{"a", "A", "007", "1.5", "2e1", "v1.0"}));
}

TEST(Csv, RefusesBadSamples) {
  const auto reading = [](const std::string& text) { return [text] { csv_sample(text); }; };
  EXPECT_THAT(reading(" \n"), is_refused("a.csv: the file is empty"));
  EXPECT_THAT(reading("My map\na,b"), is_refused("a.csv:2:1: rows differ in length"));
  EXPECT_THAT(reading("a,b,c\na,,c"), is_refused("a.csv:2:1: field 2 of this row is blank"));
  EXPECT_THAT(reading("a,\"b\na,b"), is_refused("a.csv:1:3: this quote is never closed"));
  EXPECT_THAT(reading("a,\"b\"c"), is_refused("text follows a closing quote"));
  EXPECT_THAT(reading("a,b;c\nd,e;f"), is_refused("could be ',' or ';'"));
  EXPECT_THAT(reading("a b\nb a"), is_refused("only one column"));
  EXPECT_THAT(reading("Sand,sand"), is_refused("'Sand' and 'sand' differ only in letter case"));
  EXPECT_THAT(reading("a,for\xeat"), is_refused("a.csv:1:6: this is not UTF-8"));

  std::string many;
  for (int name = 0; name < 20'000; ++name) many += std::to_string(name) + '\n';
  EXPECT_THAT(reading(many), is_refused("a.csv:16385:1: the different names are past the limit"));
}

TEST(Csv, RefusesLayersThatDoNotStack) {
  const auto reading = [](const char* text) { return [text] { decode_csv(text, "a.csv"); }; };
  EXPECT_THAT(reading("a\nz=0\na"), is_refused("1:1: this row comes before the heading"));
  EXPECT_THAT(reading("z=0,a\na,a"), is_refused("1:1: a layer's heading must be alone"));
  EXPECT_THAT(reading("z=0\na\nz=2\na"), is_refused("3:1: expected the heading 'z=1'"));
  EXPECT_THAT(reading("z=0\na\na\nz=1\na"), is_refused("4:1: this layer has 1 rows"));
  EXPECT_THAT(reading("z=0 w=0\na\nz=1 w=0\na\nz=0 w=1\na"), is_refused("'z=1 w=1' is missing"));
}

TEST(MerrellModel, ListsYFastestAndKeepsItsTail) {
  for (const char* top : {"A title\n\nx y z\n", "\xef\xbb\xbf", "Caf\xe9\r\n"}) {
    const MerrellModel model = decode_merrell_model(
        top + std::string("2 3 1\r\n1 2 3\r\n4 5 06\r\n<Objects>\r\na.max"), "");
    EXPECT_EQ(model.map.shape.text(), "2x3x1");
    EXPECT_EQ(cell_names(model.map), (CellNames{"1", "4", "2", "5", "3", "6"}));
    EXPECT_EQ(model.objects, "<Objects>\na.max\n");
  }
}

TEST(MerrellModel, RefusesBadModels) {
  const auto reading = [](const std::string& text) {
    return [text] { decode_merrell_model(text, "a.txt"); };
  };
  EXPECT_THAT(reading(""), is_refused("a.txt: the file is empty"));
  EXPECT_THAT(reading("Dear diary"), is_refused("no line gives the size"));
  EXPECT_THAT(reading("2 2\n1 1"), is_refused("a.txt:1:1: expected the size X Y Z"));
  EXPECT_THAT(reading("99999999999999999999 1 1\n1 1 1"), is_refused("past the limit"));
  EXPECT_THAT(reading("16000 16000 1\n1 2"), is_refused("the labels end after 2"));
  EXPECT_THAT(reading("2 1 1\n1 x"), is_refused("a.txt:2:3: expected a label"));
  EXPECT_THAT(reading("2 1 1\n1 1 1"), is_refused("a.txt:2:5: there are more labels"));
  EXPECT_THAT(reading({"2\0 \0", 4}), is_refused("not UTF-8"));
  EXPECT_THAT([] { check_suits_merrell_model(CellNames{"1", "sea"}, "a.txt"); },
              is_refused("'sea' is no number"));
}

}  // namespace
}  // namespace tilewright
