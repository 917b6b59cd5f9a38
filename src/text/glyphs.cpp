#include "text/glyphs.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr char32_t joiner = 0x200d;

bool extends(char32_t point) {
  constexpr std::array<std::pair<char32_t, char32_t>, 17> ranges{{
      {0x300, 0x36f},  // combining marks, here and in the next five
      {0x1ab0, 0x1aff},
      {0x1dc0, 0x1dff},
      {0x20d0, 0x20ff},
      {0x3099, 0x309a},
      {0xfe20, 0xfe2f},
      {0x5b4, 0x5bd},  // Hebrew points and Indic dots, which composing takes off their letters
      {0x5bf, 0x5bf},
      {0x5c1, 0x5c2},
      {0x93c, 0x93c},
      {0x9bc, 0x9bc},
      {0xa3c, 0xa3c},
      {0xb3c, 0xb3c},
      {joiner, joiner},
      {0xfe00, 0xfe0f},    // variation selectors
      {0x1f3fb, 0x1f3ff},  // skin tones
      {0xe0020, 0xe007f},  // the tags of a region's flag
  }};
  return point >= ranges.front().first && std::ranges::any_of(ranges, [&](const auto& range) {
           return point >= range.first && point <= range.second;
         });
}

/// Two of these make a country's flag.
bool is_flag_letter(char32_t point) {
  return point >= 0x1f1e6 && point <= 0x1f1ff;
}

}  // namespace

std::vector<std::string_view> glyphs(std::string_view text) {
  std::vector<std::string_view> found;
  char32_t before = 0;
  for (const std::string_view character : characters(text)) {
    const char32_t point = utf8::peek_next(character.begin(), character.end());
    const bool ends_flag = is_flag_letter(before) && is_flag_letter(point);
    if (!found.empty() && (extends(point) || before == joiner || ends_flag)) {
      found.back() = {found.back().begin(), character.end()};
    } else {
      found.push_back(character);
    }
    before = ends_flag ? 0 : point;
  }
  return found;
}

}  // namespace tilewright
