#include "files/writers.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/pictures/png.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/picture.hpp"
#include "image/operations.hpp"

namespace tilewright {
namespace {

/// Each value as a picture of one cell shows it, row by row.
Image draw_sheet(const Source& source, const Destination& output, const Image& cell) {
  const int count = static_cast<int>(source.model().values.size());
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  const std::int64_t rows = (count + columns - 1) / columns;
  const Extent extent{std::int64_t{columns} * cell.width, rows * cell.height};
  if (std::cmp_greater(extent.width * extent.height, limits::cells)) {
    fail(output.path.string(), "the sheet is past the limit of {} pixels", limits::cells);
  }
  Image sheet = blank_image(extent);
  for (int value = 0; value < count; ++value) {
    paste(sheet, draw_tile(source, value, output.scale), value % columns * cell.width,
          value / columns * cell.height);
  }
  return sheet;
}

void add_property(TiledElement& owner, std::string_view name, const std::string& value) {
  TiledElement property{"property", {{"name", std::string(name)}, {"value", value}}};
  property.place = owner.place;
  owner.make("properties").children.push_back(std::move(property));
}

/// An empty map on that grid, whose cells are as large as the tiles of the set.
TiledMap map_on_grid(const TiledElement& set, const Grid& grid) {
  TiledElement map = new_tiled_map(set, set.size("tilewidth"), set.size("tileheight"));
  if (grid.is_staggered()) {
    map.set("orientation", grid.type == GridType::hexagon ? "hexagonal" : "staggered");
    state_stagger(map, grid.stagger);
  }
  if (grid.type == GridType::hexagon) {
    // Half the cell, to the nearest even length, as Tiled halves what is left of the cell.
    const std::int64_t length = set.size(grid.stagger.axis == 0 ? "tilewidth" : "tileheight");
    map.set("hexsidelength", (length + 2) / 4 * 2);
  }
  return tiled_map_of(std::move(map), 1);
}

/// Writes the art of the values as a sheet beside the output. Returns an empty map that uses the
/// sheet, and in which each tile has its value's name.
TiledSource write_sheet_for(const Source& source, const OpenOutput& output) {
  const Image cell = draw_tile(source, 0, output.scale);
  const Image picture = draw_sheet(source, output, cell);
  const std::string png = bytes_of([&](const Sink& sink) { encode_signed_png(picture, sink); });
  const auto name_for = [](const std::string& stem) { return stem + ".tiles.png"; };
  const PlacedCompanions sheet = output.beside(
      [&](const std::string& stem) { return std::vector{Companion{name_for(stem), png}}; });

  TiledElement set{
      .kind = "tileset", .attributes = {{"name", "tiles"}}, .place = output.path.string()};
  set.set("tilewidth", cell.width);
  set.set("tileheight", cell.height);
  set.set("tilecount", (picture.width / cell.width) * (picture.height / cell.height));
  set.set("columns", picture.width / cell.width);
  add_property(set, "tilewright:sheet", sheet.stamp);
  set.make("image").set_size(picture.width, picture.height);
  const std::vector<std::string>& values = source.model().values;
  for (std::size_t id = 0; id < values.size(); ++id) {
    set.children.push_back(
        {.kind = "tile", .attributes = {{"id", std::to_string(id)}}, .place = set.place});
    add_property(set.children.back(), name_property, values[id]);
  }
  TiledMap map = map_on_grid(set, source.grid());
  // Any sooner, and the tiles would be counted on an earlier run's sheet, which is still there.
  const fs::path file = output.path.parent_path() / name_for(sheet.stem);
  map.root.make("tileset").make("image").set("source", file.string());
  return {std::move(map), {0}};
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

void write_tiled_map(const RunState& run, const OpenOutput& output) {
  const Source& source = run.source();
  const TiledSource* tiled = source.content().tiled.get();
  TiledMap map = tiled != nullptr ? filled(*tiled, source, run.map())
                                  : filled(write_sheet_for(source, output), source, run.map());
  set_tiled_properties(provenance_of(run), map.root);
  write_tiled_file(document_of(std::move(map)), output.path, output.sink);
}

Extent tiled_extent(const Source& source, int scale) {
  static_cast<void>(style_of(source, scale));
  const ScreenPoint size = tiled_picture_size(source.content().tiled->map, source.grid().shape);
  if (size.x < 1 || size.y < 1) {
    fail(source.content().place,
         "the map's tiles are too small to draw: its picture has no pixels");
  }
  // A size that is far past the limit must still fit in an Extent.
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
