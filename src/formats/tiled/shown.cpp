#include "formats/tiled/shown.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {
namespace {

void add_layers(const ShownLayer& group, std::vector<ShownLayer>& layers) {
  for (const TiledElement& element : group.element->children) {
    if (!element.is_layer()) continue;
    const Colour tint = tiled_colour(element, "tintcolor", {255, 255, 255, 255});
    const ShownLayer layer{
        &element,
        group.offset + ScreenPoint{element.number("offsetx", 0), element.number("offsety", 0)},
        group.opacity * element.number("opacity", 1),
        {group.tint[0] * tint.r / 255, group.tint[1] * tint.g / 255, group.tint[2] * tint.b / 255,
         group.tint[3] * tint.a / 255},
        group.visible && element.flag("visible", true),
        blend_of(element)};
    element.kind == "group" ? add_layers(layer, layers) : layers.push_back(layer);
  }
}

ScreenPoint size_of(const Image& image) {
  return {static_cast<double>(image.width), static_cast<double>(image.height)};
}

}  // namespace

std::vector<ShownLayer> shown_layers(const TiledMap& map) {
  std::vector<ShownLayer> layers;
  add_layers({&map.root}, layers);
  return layers;
}

std::vector<ShownLayer> shown_tile_layers(const TiledMap& map) {
  std::vector<ShownLayer> layers = shown_layers(map);
  std::erase_if(layers, [](const ShownLayer& layer) { return layer.element->kind != "layer"; });
  return layers;
}

ScreenPoint tile_offset(const TiledTileSet& tiles) {
  const TiledElement& offset = tiles.element().child("tileoffset");
  return {offset.number("x", 0), offset.number("y", 0)};
}

ScreenPoint fitting_scale(const TiledTileSet& tiles, const Image& art, ScreenPoint box) {
  ScreenPoint scale{box.x / art.width, box.y / art.height};
  if (tiles.element().text("fillmode") == "preserve-aspect-fit")
    scale.x = scale.y = std::min(scale.x, scale.y);
  return scale;
}

ShownTile shown_tile(const TiledMap& map, Gid gid) {
  const UsedTileSet& set = *map.set_of(gid);
  const TiledLayout& layout = map.layout;
  const Image art = set.tiles->art(set.id_of(gid));
  ScreenPoint box = size_of(art);
  ScreenPoint size = box;
  ScreenPoint offset = tile_offset(*set.tiles);
  if (set.tiles->element().text("tilerendersize") == "grid") {
    box = {static_cast<double>(layout.cell_width), static_cast<double>(layout.cell_height)};
    const ScreenPoint scale = fitting_scale(*set.tiles, art, box);
    size = {size.x * scale.x, size.y * scale.y};
    offset = {offset.x * scale.x, offset.y * scale.y};
  }
  int degrees = 0;
  if (layout.view == TiledLayout::View::hexagonal) {
    degrees =
        ((gid & gid_bits::diagonal) != 0 ? 60 : 0) + ((gid & gid_bits::third_turn) != 0 ? 120 : 0);
    gid &= ~gid_bits::diagonal;
  } else if ((gid & gid_bits::diagonal) != 0) {
    std::swap(box.x, box.y);
    std::swap(size.x, size.y);
  }
  return {stretched_and_turned(flipped(art, gid), size.x, size.y, degrees),
          offset + ScreenPoint{box.x / 2, -box.y / 2}};
}

}  // namespace tilewright
