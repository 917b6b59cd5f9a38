#include "render/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "render/text.hpp"

namespace tilewright {
namespace {

constexpr Colour green{0, 255, 0, 255};
constexpr Colour blue{0, 0, 255, 255};

Image sheet_of(const std::vector<Specimen>& specimens, int scale = 1) {
  const std::vector<Look> looks{{.colour = green}, {.colour = blue}};
  return draw_contact_sheet(specimens, {looks, scale});
}

Specimen tile(std::int32_t look, std::string name, double weight, bool dead = false) {
  return {{.cells = {look}}, std::move(name), weight, dead};
}

TEST(ContactSheet, ShowsEverySpecimenAtOneSize) {
  const Image sheet = sheet_of({tile(0, "a", 1), tile(1, "b", 1), tile(1, "c", 1)});
  const auto area = std::ranges::count(sheet.pixels, green);
  EXPECT_GE(area, 48 * 48);
  EXPECT_EQ(std::ranges::count(sheet.pixels, blue), 2 * area);
}

TEST(ContactSheet, ShowsNamesWeightsAndDeath) {
  const Image plain = sheet_of({tile(0, "a", 1)});
  EXPECT_NE(sheet_of({tile(0, "b", 1)}), plain);
  EXPECT_NE(sheet_of({tile(0, "a", 2)}), plain);
  EXPECT_NE(sheet_of({tile(0, "a", 1, true)}), plain);
}

TEST(ContactSheet, Scales) {
  EXPECT_EQ(sheet_of({tile(0, "a", 1)}, 3).width, 3 * sheet_of({tile(0, "a", 1)}).width);
}

TEST(Text, ACharacterOutsideTheFontIsOneQuestionMark) {
  EXPECT_EQ(draw_text("río\n", green, 100), draw_text("r?o?", green, 100));
}

TEST(Text, ALongNameKeepsBothItsEnds) {
  const std::string middle(300, 'm');
  const Image first = draw_text("a" + middle + "1", green, 60);
  EXPECT_LE(first.width, 60);
  EXPECT_NE(first, draw_text("a" + middle + "2", green, 60));
  EXPECT_NE(first, draw_text("b" + middle + "1", green, 60));
}

}  // namespace
}  // namespace tilewright
