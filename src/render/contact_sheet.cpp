#include "render/picture.hpp"

#include <fmt/core.h>

#include "mesh/outline.hpp"
#include "render/text.hpp"

namespace tilewright {
namespace {

constexpr Colour page{24, 26, 32, 255};
constexpr Colour card{58, 63, 76, 255};
constexpr Colour dead_card{150, 44, 48, 255};
constexpr Colour name_ink{240, 241, 245, 255};
constexpr Colour weight_ink{244, 200, 110, 255};

constexpr int gap = 6;
constexpr int least_picture_side = 48;
constexpr int widest_name = 120;

/// Where things lie on a card, all of which have one size.
struct CardLayout {
  Extent picture;
  Extent card;
  int name_height = 0;
};

CardLayout lay_out(std::span<const Specimen> specimens, const Style& style) {
  const Extent natural = picture_extent(specimens.front().map.shape, style);
  const std::int64_t longest = std::max(natural.width, natural.height);
  const std::int64_t zoom = (least_picture_side + longest - 1) / longest;
  CardLayout layout{.picture = natural * zoom};

  std::int64_t width = std::max<std::int64_t>(layout.picture.width, least_picture_side);
  for (const Specimen& specimen : specimens) {
    if (specimen.name.empty()) continue;
    width = std::max<std::int64_t>(width, draw_text(specimen.name, name_ink, widest_name).width);
    layout.name_height = text_height;
  }
  layout.card = {width + gap + gap,
                 layout.picture.height + layout.name_height + text_height + gap + gap};
  return layout;
}

Image draw_card(const Specimen& specimen, const Style& style, const CardLayout& layout) {
  Image image = blank_image(layout.card, specimen.dead ? dead_card : card);
  const auto centre = [&](const Image& part, int y) {
    lay_over(image, part, (image.width - part.width) / 2, y);
  };
  centre(resized(draw_map(specimen.map, style), layout.picture), gap);
  const int below = static_cast<int>(layout.picture.height) + gap + gap / 2 + 1;
  const int room = image.width - gap - gap;
  centre(draw_text(specimen.name, name_ink, room), below);
  centre(draw_text(fmt::format("{:.4g}", specimen.weight), weight_ink, room),
         below + layout.name_height);
  return image;
}

}  // namespace

Grid lattice_like(const Grid& grid) {
  if (grid.is_lattice()) return {.type = grid.type, .stagger = grid.stagger};
  return {.type = Outline(grid).is_square() ? GridType::square : GridType::triangle};
}

Image draw_contact_sheet(std::span<const Specimen> specimens, const Style& style) {
  if (specimens.empty()) return blank_image({gap, gap}, page);
  const Grid lattice = lattice_like(*style.grid);
  const Style unscaled{style.looks, 1, style.cells_are_pixels, &lattice};
  const CardLayout layout = lay_out(specimens, unscaled);
  const Extent pitch{layout.card.width + gap, layout.card.height + gap};

  // The fewest columns that make the sheet half as wide again as it is high.
  const auto count = static_cast<std::int64_t>(specimens.size());
  std::int64_t columns = 1;
  const auto rows = [&] { return (count + columns - 1) / columns; };
  while (columns < count && 2 * columns * pitch.width < 3 * rows() * pitch.height) ++columns;

  Image sheet = blank_image({columns * pitch.width + gap, rows() * pitch.height + gap}, page);
  for (std::int64_t index = 0; index < count; ++index) {
    lay_over(sheet, draw_card(specimens[index], unscaled, layout),
             static_cast<int>(index % columns * pitch.width + gap),
             static_cast<int>(index / columns * pitch.height + gap));
  }
  if (style.scale == 1) return sheet;
  return resized(sheet, extent_of(sheet) * style.scale);
}

}  // namespace tilewright
