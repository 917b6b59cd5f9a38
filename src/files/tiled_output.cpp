#include "files/tiled_output.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/picture.hpp"
#include "formats/tiled/sheet_map.hpp"

namespace tilewright {
namespace {

/// Each value as a picture of one cell shows it.
TiledSource write_sheet_for(const Source& source, const Destination& output,
                            const CompanionSink& beside) {
  const std::vector<std::string>& values = source.model().values;
  std::vector<Image> art;
  for (std::int32_t value = 0; value < std::ssize(values); ++value) {
    const Image& cell = art.emplace_back(draw_tile(source, value, output.scale));
    check_extent({cell.width * std::ssize(values), cell.height}, output.path.string());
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
  if (!source.content().tiled) static_cast<void>(style_of(source, output.scale));
}

void encode_tiled(const RunState& run, const Destination& output, const Sink& sink,
                  const CompanionSink& beside) {
  const Source& source = run.source();
  const TiledSource* tiled = source.content().tiled.get();
  TiledMap map = tiled != nullptr
                     ? filled(*tiled, source, run.map())
                     : filled(write_sheet_for(source, output, beside), source, run.map());
  set_tiled_properties(provenance_of(run), map.root);
  write_tiled_file(document_of(std::move(map)), output.path, sink);
}

Extent tiled_extent(const Source& source, int scale) {
  static_cast<void>(style_of(source, scale));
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
