#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "c/calls.hpp"
#include "formats/scratch_folder.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright::c {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Upright stripes: each row is the same.
Owned<tw_samples> stripes(std::int32_t left, std::int32_t right, const char* names) {
  const Owned samples = make<tw_samples>(tw_samples_new);
  const std::array size{4, 2};
  const std::array labels{left, right, left, right, left, right, left, right};
  call(tw_samples_add_labels, samples, size.data(), 2, labels.data(), labels.size(), names);
  return samples;
}

Owned<tw_generator> learn(const tw_samples* samples, const char* recipe = nullptr) {
  return make<tw_generator>(tw_generator_from_samples, samples, recipe, nullptr,
                            R"({"n": 2, "symmetry": 1, "size": [3, 2]})");
}

TEST(CGenerator, GivesTheCellsThatCxxGives) {
  const char* const options = R"({"size": "9x7", "order": "fewest", "wrap": true})";
  const Result native = Generator::from_recipe(shore, {.size = {9, 7}, .wrap = true})
                            .generate({.seed = 3, .order = Order::fewest});
  const Numbers cells(native.cells().begin(), native.cells().end());
  EXPECT_EQ(cells_of(generate(from_recipe(shore, options), 3)), cells);
  EXPECT_NE(cells_of(generate(from_recipe(shore, options), 3, R"({"order": "ring"})")), cells);
  EXPECT_EQ(tw_version(), version());
  EXPECT_EQ(tw_algorithm(), algorithm());
}

TEST(CGenerator, DescribesItsTilesAndGrid) {
  const Owned generator = from_recipe(R"({
    "tiles": [{"name": "forêt", "sockets": ["a", "a", "a", "a"]},
              {"name": "end", "turns": true, "sockets": ["b", "a", "a", "a"]}],
    "grid": {"size": [5, 4]}})");
  EXPECT_THAT(size_of(generator), ElementsAre(5, 4));
  EXPECT_EQ(text(tw_generator_tiles, generator), R"(["forêt","end 0","end 1","end 2","end 3"])");
  EXPECT_THAT(numbers_in(make<tw_buffer>(tw_generator_select, generator, "end")),
              ElementsAre(1, 2, 3, 4));
  const char* name = nullptr;
  const char* base = nullptr;
  std::int32_t turns = 0;
  EXPECT_EQ(ask<std::int32_t>(tw_generator_tile, generator, 4, &name, &base, &turns), 0);
  EXPECT_STREQ(name, "end 3");
  EXPECT_STREQ(base, "end");
  EXPECT_EQ(turns, 3);

  const char* type = nullptr;
  std::int32_t shift_axis = 0;
  std::array<double, 3> pitch{};
  call(tw_generator_grid, generator, &type, &shift_axis, nullptr, pitch.data());
  EXPECT_STREQ(type, "square");
  EXPECT_EQ(shift_axis, -1);
  EXPECT_THAT(pitch, ElementsAre(1, 1, 1));

  EXPECT_THAT([&] { draw(tw_generator_tile_picture, generator, 5, 1); }, is_bad_input("no tile 5"));
  EXPECT_THAT([&] { text(tw_generator_select, generator, "edn"); }, is_bad_input("'end'"));
}

TEST(CGenerator, SaysHowAVariantIsTippedOver) {
  const char* recipe = R"({"tiles": [{"name": "cup", "rotations": "x", "sockets": {"+z": "a"}}]})";
  const Owned generator = from_recipe(recipe);
  for (const std::int32_t tilt : {0, 1, 2, 3}) {
    EXPECT_EQ(ask<std::int32_t>(tw_generator_tile_tilt, generator, tilt), tilt);
  }
  EXPECT_THAT([&] { ask<std::int32_t>(tw_generator_tile_tilt, generator, 4); },
              is_bad_input("no tile 4"));
}

TEST(CGenerator, LearnsFromLabelsWithOrWithoutNames) {
  const Owned named = learn(stripes(1, 0, R"(["gap", "post"])"),
                            R"({"constraints": [{"type": "pin", "at": [0, 0], "tiles": "post"}]})");
  EXPECT_EQ(text(tw_generator_tiles, named), R"(["gap","post"])");
  EXPECT_THAT(cells_of(generate(named, 1)), ElementsAre(1, 0, 1, 1, 0, 1));
  EXPECT_EQ(text(tw_generator_tiles, learn(stripes(70, -5, nullptr))), R"(["-5","70"])");
}

TEST(CGenerator, LearnsFromPixelsAndDrawsThemAgain) {
  const std::array<std::uint8_t, 16> rgba{255, 0, 0, 255, 0, 0, 255, 128,
                                          255, 0, 0, 255, 0, 0, 255, 128};
  const Owned samples = make<tw_samples>(tw_samples_new);
  call(tw_samples_add_pixels, samples, rgba.data(), rgba.size(), 2, 2);
  const Owned generator =
      learn(samples, R"({"constraints": [{"type": "pin", "at": [0, 0], "tiles": "#ff0000"}]})");
  EXPECT_THAT(text(tw_generator_tiles, generator), HasSubstr("#0000ff80"));
  const Pixels picture = draw(tw_result_picture, generate(generator, 1), 1);
  ASSERT_EQ(picture.width, 3);
  EXPECT_TRUE(std::equal(rgba.begin(), rgba.begin() + 12, picture.rgba.begin()));
}

TEST(CGenerator, RefusesArraysOfTheWrongShapeBeforeReadingThem) {
  const Owned samples = make<tw_samples>(tw_samples_new);
  const std::array labels{0, 1, 1, 0};
  const auto add = [&](const Numbers& size, std::size_t count, const char* names = nullptr) {
    return [=] {
      call(tw_samples_add_labels, samples, size.data(), size.size(), labels.data(), count, names);
    };
  };
  constexpr std::int32_t huge = std::numeric_limits<std::int32_t>::max();
  EXPECT_THAT(add({2, 2}, 3), is_bad_input("needs 4 labels, not 3"));
  EXPECT_THAT(add({2, 2}, SIZE_MAX), is_bad_input("needs 4 labels"));
  EXPECT_THAT(add({-2, -2}, 4), is_bad_input("samples[0]"));
  EXPECT_THAT(add({4, 0}, 0), is_bad_input("samples[0]"));
  EXPECT_THAT(add({huge, huge, huge, huge}, 1), is_bad_input("limit"));
  EXPECT_THAT(add({4097, 4096}, 4097 * 4096), is_bad_input("limit"));
  EXPECT_THAT(add({}, 1), is_bad_input("dimensions"));
  EXPECT_THAT(add({4, 1, 1, 1, 1}, 4), is_bad_input("dimensions"));
  EXPECT_THAT(add({2, 2}, 4, R"(["a"])"), is_bad_input("the label at 1,0 is 1"));
  EXPECT_THAT(add({2, 2}, 4, R"(["a", "a"])"), is_bad_input("twice"));
  EXPECT_THAT(add({2, 2}, 4, "[]"), is_bad_input("empty"));
  EXPECT_THAT(add({2, 2}, 4, "a, b"), is_bad_input("names"));

  const std::array<std::uint8_t, 12> rgb{};
  const auto add_pixels = [&](std::size_t bytes, std::int32_t width, std::int32_t height) {
    return [=] { call(tw_samples_add_pixels, samples, rgb.data(), bytes, width, height); };
  };
  EXPECT_THAT(add_pixels(12, 2, 2), is_bad_input("needs 16 bytes"));
  EXPECT_THAT(add_pixels(12, -3, -1), is_bad_input("-3x-1"));
  EXPECT_THAT(add_pixels(12, huge, huge), is_bad_input("limit"));
  EXPECT_THAT(add_pixels(4 * 4097 * 4096, 4097, 4096), is_bad_input("limit"));
  EXPECT_THAT([&] { learn(samples); }, is_bad_input("none is given"));
}

TEST(CGenerator, RefusesBadRecipesAndOptions) {
  const std::vector<std::array<const char*, 3>> cases{
      {"", nullptr, "recipe"},
      {"{", nullptr, "recipe"},
      {"[]", nullptr, "recipe"},
      {"{}", nullptr, "recipe"},
      {"\xff\xfe\xfd", nullptr, "recipe"},
      {R"({"tils": []})", nullptr, "'tiles'"},
      {R"({"version": 2})", nullptr, "version"},
      {R"({"samples": [{"file": "absent.png"}]})", nullptr, "absent.png"},
      {shore, "size", "options"},
      {shore, "[]", "options"},
      {shore, R"({"sise": 4})", "'size'"},
      {shore, R"({"seed": 4})", "argument"},
      {shore, R"({"size": [4, -4]})", "size"},
      {shore, R"({"size": [99999, 99999]})", "limit"},
      {shore, R"({"order": "entopy"})", "'entropy'"},
      {shore, R"({"time_limit": 0})", "time_limit"},
      {shore, R"({"threads": 1e9})", "threads"},
      {shore, R"({"background": "see"})", "'sea'"},
  };
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { from_recipe(bad[0], bad[1]); }, is_bad_input(bad[2])) << bad[0];
  }
  EXPECT_THAT([] { generate(from_recipe(shore), 1, R"({"size": 4})"); },
              is_bad_input("when the generator is made"));
  EXPECT_THAT(size_of(from_recipe(shore, R"({"size": null})")), ElementsAre(8, 6));
}

TEST(CGenerator, PinsAndKeepsInACopy) {
  const Owned plain = from_recipe(shore);
  const Numbers before = cells_of(generate(plain, 1));
  const char* const pins = R"([{"at": [2, 1], "tiles": "sea"}, {"at": [4, 1], "tiles": "grass"}])";
  Numbers cells = cells_of(generate(make<tw_generator>(tw_generator_pinning, plain, pins), 1));
  EXPECT_THAT(std::span(cells).subspan(10, 3), ElementsAre(sea, sand, grass));

  std::fill(cells.begin() + 16, cells.end(), TW_UNDECIDED);
  const auto keep = [&] {
    return make<tw_generator>(tw_generator_keeping, plain, cells.data(), cells.size());
  };
  const Numbers completed = cells_of(generate(keep(), 2));
  EXPECT_TRUE(std::equal(cells.begin(), cells.begin() + 16, completed.begin()));
  EXPECT_TRUE(keeps_rules(plain, completed));
  EXPECT_EQ(cells_of(generate(plain, 1)), before);

  cells[1] = 3;
  EXPECT_THAT(keep, is_bad_input("the cell at 1,0 is 3"));
  cells.pop_back();
  EXPECT_THAT(keep, is_bad_input("needs 48 cells, not 47"));
  EXPECT_THAT(
      [&] { make<tw_generator>(tw_generator_pinning, plain, R"({"at": [8, 0], "tiles": "sea"})"); },
      is_bad_input("8,0"));
}

TEST(CGenerator, AdoptsOnlyCellsThatKeepItsRules) {
  const Owned generator = from_recipe(shore, R"({"size": [3, 1]})");
  const auto adopt = [&](const Numbers& cells) {
    return make<tw_result>(tw_generator_adopt, generator, cells.data(), cells.size(), nullptr);
  };
  EXPECT_THAT(text(tw_result_encode, adopt({sea, sand, grass}), "csv", 1),
              HasSubstr("sea,sand,grass"));
  for (const Numbers& cells :
       {Numbers{sea, grass, sand}, Numbers{sea, TW_UNDECIDED, sea}, Numbers{sea, TW_ABSENT, sea}}) {
    EXPECT_FALSE(keeps_rules(generator, cells));
    EXPECT_THAT([&] { adopt(cells); }, is_bad_input("break a rule"));
  }
}

TEST(CGenerator, ReadsAndWritesFilesWithAccentsInTheirNames) {
  ScratchFolder folder;
  const std::string recipe = folder.write("côte sud.json", shore).string();
  const char* const path = recipe.c_str();
  const Owned generator = make<tw_generator>(tw_generator_load, &path, 1, nullptr);
  EXPECT_THAT(text(tw_generator_files, generator), HasSubstr("côte sud.json"));

  const Owned result = generate(generator, 1);
  const std::string saved = (folder / "été.json").string();
  call(tw_result_save, result, saved.c_str(), 1);
  EXPECT_EQ(read_file(saved), text(tw_result_encode, result, "json", 1));
  EXPECT_THAT(text(tw_generator_check_file, generator, saved.c_str(), nullptr),
              HasSubstr(R"("status":"valid")"));
  EXPECT_THAT([&] { call(tw_result_save, result, path, 1); }, is_bad_input("input"));
  EXPECT_THAT([&] { text(tw_result_encode, result, "tmx", 1); }, is_bad_input("tmx"));
  EXPECT_EQ(folder.names(), (std::set<std::string>{"côte sud.json", "été.json"}));
}

}  // namespace
}  // namespace tilewright::c
