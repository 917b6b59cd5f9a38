#include "render/text.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <string>

#include "image/operations.hpp"

namespace tilewright {
namespace {

std::string printable(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    const bool continues_a_character = (byte & 0xc0) == 0x80;
    if (!continues_a_character) result += byte >= ' ' && byte <= '~' ? byte : '?';
  }
  return result;
}

std::string shortened(const std::string& text, int max_width) {
  std::string result = text;
  for (auto kept = std::min<std::size_t>(text.size() / 2, max_width);
       stb_easy_font_width(result.data()) > max_width && kept > 0; --kept) {
    result = text.substr(0, kept) + ".." + text.substr(text.size() - kept);
  }
  return result;
}

/// The font gives each stroke as a rectangle of four of these, clockwise from the top left.
struct StrokeCorner {
  float x, y, z;
  Colour colour;
};

}  // namespace

Image draw_text(std::string_view text, Colour colour, int max_width) {
  constexpr std::size_t strokes_in_a_letter = 16;
  std::string letters = shortened(printable(text), max_width);
  std::vector<std::array<StrokeCorner, 4>> strokes(letters.size() * strokes_in_a_letter);
  strokes.resize(stb_easy_font_print(0, 0, letters.data(), nullptr, strokes.data(),
                                     static_cast<int>(strokes.size() * sizeof(strokes[0]))));

  Image image =
      blank_image({std::min(stb_easy_font_width(letters.data()), max_width), text_height});
  for (const auto& stroke : strokes) {
    const int right = std::min(static_cast<int>(stroke[2].x), image.width);
    const int bottom = std::min(static_cast<int>(stroke[2].y), image.height);
    for (auto y = static_cast<int>(stroke[0].y); y < bottom; ++y) {
      for (auto x = static_cast<int>(stroke[0].x); x < right; ++x) image.at(x, y) = colour;
    }
  }
  return image;
}

void write_across(Image& image, std::string_view text, Colour colour) {
  if (image.height < text_height) return;
  const int room = image.width * 7 / 8;
  const Image line = cropped_to_content(draw_text(text, colour, room), 0);
  if (line.empty()) return;
  const int zoom = std::max(std::min(room / line.width, image.height / (text_height + 4)), 1);
  const Image large = resized(line, extent_of(line) * zoom);
  lay_over(image, large, (image.width - large.width) / 2, (image.height - large.height) / 2);
}

void write_letter(Image& image, std::string_view letter, Colour ground) {
  constexpr Colour shade{0, 0, 0, 110};
  constexpr Colour glow{255, 255, 255, 150};
  if (letter.size() != 1 || letter == " ") return;
  const Colour ink = over(is_dark(ground) ? glow : shade, ground);
  const Image mark = cropped_to_content(draw_text(letter, ink, text_height), 0);
  if (mark.empty() || mark.width + 2 > image.width || mark.height > image.height) return;
  lay_over(image, mark, (image.width - mark.width) / 2, (image.height - mark.height) / 2);
}

bool is_dark(Colour ground) {
  return ground.a > 127 && 3 * ground.r + 6 * ground.g + ground.b < 1300;
}

}  // namespace tilewright
