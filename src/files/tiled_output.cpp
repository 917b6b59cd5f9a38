#include "files/tiled_output.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "files/stored_result.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/picture.hpp"
#include "formats/tiled/sheet_map.hpp"

namespace tilewright {
namespace {

/// Each value as a picture of one cell shows it.
TiledSource write_sheet_for(const Source& source, const Destination& output,
                            const CompanionSink& beside) {
  Style style = source.style(output.scale);
  // A lone cell that is shifted would have a gap before it.
  const Grid lone{.type = source.grid().type, .stagger = {source.grid().stagger.axis}};
  style.grid = &lone;
  const std::vector<std::string>& values = source.model().values;
  const Extent cell = picture_extent({}, style);
  check_extent({cell.width * std::ssize(values), cell.height}, output.path.string());
  std::vector<Image> art;
  for (std::int32_t value = 0; value < std::ssize(values); ++value) {
    art.push_back(draw_map({.cells = {value}}, style));
  }
  return write_tile_sheet(values, art, source.grid(), output.path, beside);
}

TiledMap filled(const TiledSource& tiled, const Source& source, const Map& map) {
  TiledMap result = write_stacks(tiled, map, source.content().place);
  // A part of a world may start on either kind of row.
  result.layout.stagger = source.grid().stagger;
  return result;
}

}  // namespace

void check_suits_tiled(const Source& source, const Destination& output) {
  const Grid& grid = source.grid();
  const std::string place = output.path.string();
  if (grid.type != GridType::square && !grid.is_staggered()) {
    fail(place, "a Tiled map has squares, hexagons or diamonds, and this grid has other cells");
  }
  if (grid.shape.dims > 2) fail(place, "a Tiled map is flat, and this is {}", grid.shape.text());
  if (!source.content().tiled) static_cast<void>(source.style(output.scale));
}

void encode_tiled(const Attempt& attempt, const Destination& output, const Sink& sink,
                  const CompanionSink& beside) {
  const Source& source = attempt.source();
  const TiledSource* tiled = source.content().tiled.get();
  TiledMap map = tiled != nullptr
                     ? filled(*tiled, source, attempt.map())
                     : filled(write_sheet_for(source, output, beside), source, attempt.map());
  set_tiled_properties(provenance_of(attempt), map.root);
  write_tiled_file(document_of(std::move(map)), output.path, sink);
}

Extent tiled_extent(const Source& source, int scale) {
  static_cast<void>(source.style(scale));
  const ScreenPoint size = tiled_picture_size(source.content().tiled->map, source.grid().shape);
  if (size.x < 1 || size.y < 1) {
    fail(source.content().place,
         "the map's tiles are too small to draw: its picture has no pixels");
  }
  const auto scaled = [&](double pixels) {
    return static_cast<std::int64_t>(std::min(pixels * scale, 0x1p62));
  };
  return {scaled(size.x), scaled(size.y)};
}

Image draw_tiled(const Source& source, const Map& map, int scale) {
  const Extent extent = tiled_extent(source, scale);
  check_extent(extent, source.content().place);
  Image picture = draw_tiled_map(filled(*source.content().tiled, source, map));
  if (scale == 1) return picture;
  return resized(picture, extent);
}

}  // namespace tilewright
