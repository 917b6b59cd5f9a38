// Tile sets and lists of jobs.
#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "files/jobs.hpp"
#include "formats/gumin/gumin.hpp"
#include "formats/pictures/png.hpp"
#include "refusal.hpp"
#include "scratch_folder.hpp"

namespace tilewright {
namespace {

constexpr std::string_view knots = R"(<set>
  <tiles>
    <tile name="empty" weight="0.5"/>
    <tile name="line" symmetry="i"/>
  </tiles>
  <neighbors>
    <neighbor left="empty" right="empty"/>
    <neighbor left="empty" right="line 3"/>
  </neighbors>
  <subsets><subset name="Bare"><tile name="empty"/></subset></subsets>
</set>)";

Content tile_set_from(std::string_view text, const std::optional<std::string>& subset = {}) {
  ScratchFolder folder;
  return load_gumin_tile_set(folder.write("Knots.xml", text), subset);
}

std::vector<BatchEntry> batch_from(const std::string& entries) {
  ScratchFolder folder;
  return load_batch(folder.write("samples.xml", "<samples>\n" + entries + "</samples>"));
}

TEST(GuminTileSet, ReadsTilesAndTakesANeighboursNumberAsAMove) {
  const Content recipe = tile_set_from(knots);
  ASSERT_EQ(recipe.tiles.size(), 2U);
  EXPECT_EQ(recipe.tiles[0].weight, 0.5);
  EXPECT_EQ(recipe.tiles[1].letter, Letter::i);
  ASSERT_EQ(recipe.allow.size(), 2U);
  EXPECT_EQ(recipe.allow[1].second.words, std::vector<std::string>{"line 1"});
  EXPECT_THAT(recipe.art_error, testing::HasSubstr("empty.png"));
}

TEST(GuminTileSet, ASubsetDropsOtherTilesAndTheirPairs) {
  const Content recipe = tile_set_from(knots, "Bare");
  EXPECT_EQ(recipe.tiles.size(), 1U);
  EXPECT_EQ(recipe.allow.size(), 1U);
  EXPECT_THAT([] { tile_set_from(knots, "bare"); }, is_refused("did you mean 'Bare'?"));
}

TEST(GuminTileSet, FindsArtInBothLayouts) {
  ScratchFolder folder;
  const Image dot{1, 1, {{1, 2, 3, 255}}};
  std::string png;
  encode_png(dot, [&](std::string_view bytes) { png += bytes; });
  folder.write("Knots/empty.png", png);
  for (const char* name : {"Knots.xml", "Knots/data.xml"}) {
    const Content recipe = load_gumin_tile_set(folder.write(name, knots), "Bare");
    EXPECT_TRUE(recipe.tiles[0].art == std::vector{dot}) << recipe.art_error;
  }
}

TEST(GuminTileSet, NamesTheLineOfASlip) {
  const auto with = [](std::string_view right, std::string_view wrong) {
    std::string text(knots);
    text.replace(text.find(right), right.size(), wrong);
    return [text] { tile_set_from(text); };
  };
  EXPECT_THAT(with("0.5", "0,5"), is_refused("Knots.xml:3: expected a number such as 0.5"));
  EXPECT_THAT(with("0.5", "-1"), is_refused(":3: expected at least 0"));
  EXPECT_THAT(with("weight", "wieght"), is_refused("did you mean 'weight'?"));
  EXPECT_THAT(with("\"i\"", "\"Q\""), is_refused(":4: unknown symmetry 'Q'"));
  EXPECT_THAT(with("\"line\"", "\"empty\""), is_refused(":4: the tile 'empty' is listed twice"));
  EXPECT_THAT(with("line 3", "lime 3"), is_refused(":8: unknown tile 'lime'; did you mean 'line'"));
  EXPECT_THAT(with("line 3", "line 8"), is_refused("a number from 0 to 7"));
  EXPECT_THAT(with("<neighbor ", "<neighbour "), is_refused(":7: unknown element 'neighbour'"));
  EXPECT_THAT(with("</set>", ""), is_refused("may be truncated"));
  EXPECT_THAT(with(knots, ""), is_refused("the file is empty"));
  EXPECT_THAT(with(knots, "<samples/>"), is_refused("run it with 'batch'"));
}

TEST(GuminTileSet, SurvivesDeepNesting) {
  std::string text = "<set>";
  for (int depth = 0; depth < 50'000; ++depth) text += "<tiles>";
  for (int depth = 0; depth < 50'000; ++depth) text += "</tiles>";
  EXPECT_THAT([&] { tile_set_from(text + "</set>"); }, is_refused("unknown element 'tiles'"));
}

TEST(SamplesXml, HeightIsZOnlyWhereThereIsALength) {
  const auto entries = batch_from(R"(<overlapping name="a" width="5" height="7"/>
      <tiledmodel name="b.txt" width="5" length="6" height="7" blockWidth="4"/>
      <simpletiled name="c/d" subset="E"/>)");
  using Sizes = std::vector<std::int64_t>;
  EXPECT_EQ(entries[0].options.size, (Sizes{5, 7}));
  EXPECT_EQ(entries[1].options.size, (Sizes{5, 6, 7}));
  EXPECT_EQ(entries[1].block, (std::vector{4, 6, 7}));
  EXPECT_EQ(entries[2].options.size, (Sizes{24, 24}));
  EXPECT_EQ(entries[2].label, "c_d E");
}

TEST(SamplesXml, ReadsGroundInItsOldAndNewForms) {
  const auto entries = batch_from(R"(<overlapping name="a" ground="True"/>
      <overlapping name="a" ground="-4"/> <overlapping name="a" ground="0"/>)");
  EXPECT_EQ(entries[0].ground_pattern, -1);
  EXPECT_EQ(entries[1].ground_pattern, -4);
  EXPECT_EQ(entries[2].ground_pattern, std::nullopt);
}

TEST(SamplesXml, ABadEntrySparesTheOthers) {
  const auto entries = batch_from(R"(<overlapping name="a" periodic="yes"/>
      <overlapping name="b" N="2"/>)");
  EXPECT_THAT([&] { load_recipe(entries[0]); },
              is_refused("samples.xml:2: expected True or False"));
  EXPECT_EQ(entries[1].options.n, 2);
  EXPECT_THAT([&] { load_recipe(entries[1]); }, is_refused("b.png: cannot read the file"));
  EXPECT_THAT([] { batch_from(""); }, is_refused("no entries"));
}

}  // namespace
}  // namespace tilewright
