#include "formats/tiled/sheet_map.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/pictures/png.hpp"

namespace tilewright {
namespace {

Image packed(std::span<const Image> art, int columns, const std::string& place) {
  const int width = art.front().width;
  const int height = art.front().height;
  const int rows = (static_cast<int>(art.size()) + columns - 1) / columns;
  const std::size_t pixels = art.front().pixels.size() * columns * rows;
  if (pixels > limits::cells)
    fail(place, "the sheet is past the limit of {} pixels", limits::cells);
  Image sheet{columns * width, rows * height, std::vector<Colour>(pixels)};
  for (int index = 0; index < std::ssize(art); ++index) {
    for (int y = 0; y < height; ++y) {
      std::copy_n(&art[index].pixels[static_cast<std::size_t>(y) * width], width,
                  &sheet.at(index % columns * width, index / columns * height + y));
    }
  }
  return sheet;
}

void add_property(TiledElement& owner, std::string_view name, const std::string& value,
                  const std::string& place) {
  owner.make("properties")
      .children.push_back({.kind = "property",
                           .attributes = {{"name", std::string(name)}, {"value", value}},
                           .place = place});
}

}  // namespace

TiledSource write_tile_sheet(std::span<const std::string> names, std::span<const Image> art,
                             const Grid& grid, const std::filesystem::path& output,
                             const CompanionSink& beside) {
  const std::string place = output.string();
  int columns = 1;
  while (columns * columns < std::ssize(art)) ++columns;
  const Image picture = packed(art, columns, place);
  const std::string png = bytes_of([&](const Sink& sink) { encode_signed_png(picture, sink); });
  const auto name_for = [](const std::string& stem) { return stem + ".tiles.png"; };
  const PlacedCompanions sheet =
      beside([&](const std::string& stem) { return std::vector{Companion{name_for(stem), png}}; });

  const int width = art.front().width;
  const int height = art.front().height;
  TiledElement set{"tileset", {{"name", "tiles"}}};
  set.set("tilewidth", width);
  set.set("tileheight", height);
  set.set("tilecount", std::int64_t{columns} * (picture.height / height));
  set.set("columns", columns);
  add_property(set, "tilewright:sheet", sheet.stamp, place);
  TiledElement& image = set.make("image");
  image.set("width", picture.width);
  image.set("height", picture.height);
  for (std::size_t id = 0; id < names.size(); ++id) {
    set.children.push_back({"tile", {{"id", std::to_string(id)}}});
    add_property(set.children.back(), name_property, names[id], place);
  }

  TiledElement map = new_tiled_map(std::move(set), width, height);
  if (grid.is_staggered()) {
    map.set("orientation", grid.type == GridType::hexagon ? "hexagonal" : "staggered");
    map.set("staggeraxis", grid.stagger.axis == 0 ? "x" : "y");
    map.set("staggerindex", grid.stagger.even ? "even" : "odd");
  }
  if (grid.type == GridType::hexagon) {
    // An even length, as Tiled halves what is left of the cell.
    map.set("hexsidelength", ((grid.stagger.axis == 0 ? width : height) + 2) / 4 * std::int64_t{2});
  }
  TiledMap empty = tiled_map_of(std::move(map), 1);
  // Any sooner, and the tiles would be counted on an earlier run's sheet, which is still there.
  empty.root.make("tileset").make("image").set(
      "source", (output.parent_path() / name_for(sheet.stem)).string());
  return {std::move(empty), {0}};
}

}  // namespace tilewright
