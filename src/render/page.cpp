#include "render/page.hpp"

#include <algorithm>

#include "render/text.hpp"

namespace tilewright {
namespace {

constexpr int page_gutter = 12;
constexpr int widest_caption = 960;

}  // namespace

Image caption(std::string_view text, Colour swatch) {
  const Image words = draw_text(text, page_ink, widest_caption);
  const int indent = swatch.a == 0 ? 0 : text_height + page_gutter / 2;
  Image line = blank_image({indent + words.width, text_height});
  if (indent > 0) lay_over(line, blank_image({text_height, text_height}, swatch), 0, 0);
  lay_over(line, words, indent, 0);
  return line;
}

Image in_rows(std::span<const Image> parts, std::int64_t width) {
  std::vector<Extent> corners;
  Extent next;
  Extent whole;
  for (const Image& part : parts) {
    if (next.width > 0 && next.width + part.width > width) next = {0, whole.height + page_gutter};
    corners.push_back(next);
    whole = {std::max(whole.width, next.width + part.width),
             std::max(whole.height, next.height + part.height)};
    next.width += part.width + page_gutter;
  }
  Image rows = blank_image(whole);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    paste(rows, parts[index], static_cast<int>(corners[index].width),
          static_cast<int>(corners[index].height));
  }
  return rows;
}

Image page_of(std::span<const Image> parts) {
  const Image column = in_rows(parts, 0);
  Image page =
      blank_image({column.width + 2 * page_gutter, column.height + 2 * page_gutter}, page_paper);
  lay_over(page, column, page_gutter, page_gutter);
  return page;
}

}  // namespace tilewright
