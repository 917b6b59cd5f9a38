#include "formats/tiled/picture.hpp"

#include <cmath>
#include <unordered_map>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "image/operations.hpp"
#include "text/text.hpp"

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
        group.tint * Tint(tint.r, tint.g, tint.b, tint.a) / 255.0,
        group.visible && element.flag("visible", true),
        blend_mode_of(element)};
    element.kind == "group" ? add_layers(layer, layers) : layers.push_back(layer);
  }
}

/// From the bottom up, and without the groups themselves.
std::vector<ShownLayer> shown_layers(const TiledMap& map) {
  std::vector<ShownLayer> layers;
  add_layers({&map.root}, layers);
  return layers;
}

ScreenPoint tile_offset(const TiledTileSet& tiles) {
  const TiledElement& offset = tiles.element().child("tileoffset");
  return {offset.number("x", 0), offset.number("y", 0)};
}

/// By how much a set's art is stretched along x and y to fill a box.
ScreenPoint fitting_scale(const TiledTileSet& tiles, const Image& art, ScreenPoint box) {
  const ScreenPoint scale = box / ScreenPoint(art.width, art.height);
  const bool keeps_shape = tiles.element().text("fillmode") == "preserve-aspect-fit";
  return keeps_shape ? ScreenPoint(std::min(scale.x, scale.y)) : scale;
}

Flips flips_of(Gid gid) {
  using namespace gid_bits;
  return {(gid & horizontal) != 0, (gid & vertical) != 0, (gid & diagonal) != 0};
}

/// Paints a sprite with its middle at that point, as the layer is painted.
void paint_round(Image& picture, const Image& sprite, ScreenPoint middle, const ShownLayer& layer) {
  paint_sprite(picture, sprite, middle.x - sprite.width / 2.0, middle.y - sprite.height / 2.0,
               layer.opacity, layer.blend_mode);
}

/// How far the layers' offsets reach, forwards or backwards.
ScreenPoint reach_of(std::span<const ShownLayer> layers, double sign) {
  ScreenPoint reach(0);
  for (const ShownLayer& layer : layers) reach = glm::max(reach, glm::ceil(sign * layer.offset));
  return reach;
}

Image clear_picture(ScreenPoint size) {
  return blank_image({static_cast<std::int64_t>(size.x), static_cast<std::int64_t>(size.y)});
}

/// Paints the tiles of one layer, each of which is made into a sprite once.
struct TilePainter {
  const TiledMap& map;
  const ShownLayer& layer;
  std::unordered_map<Gid, ShownTile> sprites;

  void paint_at(Image& picture, Gid gid, ScreenPoint foot) {
    if (gid == 0 || !layer.visible) return;
    const auto [entry, is_new] = sprites.try_emplace(gid);
    ShownTile& tile = entry->second;
    if (is_new) {
      tile = shown_tile(map, gid);
      tile.art = sprite_of(std::move(tile.art), layer.tint);
    }
    paint_round(picture, tile.art, foot + tile.middle, layer);
  }
};

void draw_tile_layer(const TiledMap& map, const ShownLayer& layer, Image& picture) {
  const std::vector<Gid>& gids = layer.element->child("data").gids;
  TilePainter painter{map, layer};
  map.layout.for_each_cell([&](const Point& at) {
    painter.paint_at(picture, gids[map.layout.shape.index(at)], layer.offset + map.layout.foot(at));
  });
}

void draw_image_layer(const TiledMap& map, const ShownLayer& layer, Image& picture) {
  Image sprite;
  try {
    sprite = sprite_of(load_tiled_image(layer.element->child("image")), layer.tint);
  } catch (const InputError&) {
    return;
  }
  TiledLayout whole = map.layout;
  whole.origin = {};
  const ScreenPoint corner = layer.offset + map.layout.project({}) - whole.project({});
  const auto starts = [&](const char* key, double start, int step, int room) {
    if (!layer.element->flag(key, false)) return std::vector{start};
    std::vector<double> all{start - std::ceil(start / step) * step};
    while (all.back() + step < room) all.push_back(all.back() + step);
    return all;
  };
  const std::vector<double> lefts = starts("repeatx", corner.x, sprite.width, picture.width);
  for (const double top : starts("repeaty", corner.y, sprite.height, picture.height)) {
    for (const double left : lefts)
      paint_sprite(picture, sprite, left, top, layer.opacity, layer.blend_mode);
  }
}

/// From the point that a tile object's position gives to its middle, in shares of its size.
ScreenPoint anchor_to_middle(const TiledTileSet& tiles, const TiledLayout& layout) {
  std::string word = tiles.element().text("objectalignment", "unspecified");
  if (word == "unspecified") {
    word = layout.view == TiledLayout::View::isometric ? "bottom" : "bottomleft";
  }
  const auto share = [](bool low, bool high) { return (low ? 0.5 : 0) - (high ? 0.5 : 0); };
  return {share(word.ends_with("left"), word.ends_with("right")),
          share(word.starts_with("top"), word.starts_with("bottom"))};
}

void draw_object(const TiledMap& map, ShownLayer layer, TiledElement object, Image& picture) {
  const TiledMap* owner = &map;
  if (const auto found = map.templates.find(object.text("template"));
      found != map.templates.end()) {
    // A template numbers its tile by a tile set of its own.
    if (!object.has("gid")) owner = found->second.get();
    for (const auto& [key, value] : found->second->root.child("object").attributes) {
      if (!object.has(key)) object.set(key, value);
    }
  }
  const Gid gid = parse_integer<Gid>(object.text("gid")).value_or(0);
  const UsedTileSet* set = owner->set_of(gid);
  if (set == nullptr || !object.flag("visible", true)) return;
  const Image art = flipped(set->tiles->art(set->id_of(gid)), flips_of(gid));
  const ScreenPoint box{object.number("width", 0) > 0 ? object.number("width", 0) : art.width,
                        object.number("height", 0) > 0 ? object.number("height", 0) : art.height};
  const ScreenPoint scale = fitting_scale(*set->tiles, art, box);
  const double degrees = object.number("rotation", 0);
  const Image sprite =
      sprite_of(rotated(art, art.width * scale.x, art.height * scale.y, degrees), layer.tint);

  // The object turns about its anchor, which carries its middle round.
  const ScreenPoint anchor = map.layout.project({object.number("x", 0), object.number("y", 0)});
  const ScreenPoint to_middle =
      anchor_to_middle(*set->tiles, map.layout) * box + tile_offset(*set->tiles) * scale;
  layer.opacity *= object.number("opacity", 1);
  paint_round(picture, sprite, layer.offset + anchor + turned_by(to_middle, degrees), layer);
}

void draw_object_layer(const TiledMap& map, const ShownLayer& layer, Image& picture) {
  std::vector<const TiledElement*> objects = layer.element->all("object");
  if (layer.element->text("draworder") != "index") {
    std::ranges::stable_sort(objects, {},
                             [](const auto* object) { return object->number("y", 0); });
  }
  for (const TiledElement* object : objects) draw_object(map, layer, *object, picture);
}

}  // namespace

std::vector<ShownLayer> shown_tile_layers(const TiledMap& map) {
  std::vector<ShownLayer> layers = shown_layers(map);
  std::erase_if(layers, [](const ShownLayer& layer) { return layer.element->kind != "layer"; });
  return layers;
}

ShownTile shown_tile(const TiledMap& map, Gid gid) {
  const UsedTileSet& set = *map.set_of(gid);
  const TiledLayout& layout = map.layout;
  const Image art = set.tiles->art(set.id_of(gid));
  ScreenPoint box(art.width, art.height);
  ScreenPoint size = box;
  ScreenPoint offset = tile_offset(*set.tiles);
  if (set.tiles->element().text("tilerendersize") == "grid") {
    box = layout.cell();
    const ScreenPoint scale = fitting_scale(*set.tiles, art, box);
    size *= scale;
    offset *= scale;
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
  return {rotated(flipped(art, flips_of(gid)), size.x, size.y, degrees),
          offset + ScreenPoint{box.x / 2, -box.y / 2}};
}

ScreenPoint tiled_picture_size(const TiledMap& map, const Shape& shape) {
  TiledLayout layout = map.layout;
  layout.shape = shape;
  const std::vector<ShownLayer> layers = shown_layers(map);
  return reach_of(layers, -1) + layout.screen_size() + reach_of(layers, 1);
}

Image draw_tiled_map(const TiledMap& map) {
  Image picture = clear_picture(tiled_picture_size(map, map.layout.shape));
  const std::vector<ShownLayer> layers = shown_layers(map);
  const ScreenPoint margin = reach_of(layers, -1);
  for (ShownLayer layer : layers) {
    if (!layer.visible) continue;
    layer.offset += margin;
    if (layer.element->kind == "layer") draw_tile_layer(map, layer, picture);
    if (layer.element->kind == "imagelayer") draw_image_layer(map, layer, picture);
    if (layer.element->kind == "objectgroup") draw_object_layer(map, layer, picture);
  }
  return picture;
}

void note_undrawn_layers(const TiledMap& map, std::vector<std::string>& warnings) {
  for (const ShownLayer& layer : shown_layers(map)) {
    const TiledElement& image = layer.element->child("image");
    try {
      if (layer.visible && image.has("source")) load_tiled_image(image);
    } catch (const InputError& error) {
      warnings.push_back(fmt::format("{}; pictures leave out the image layer '{}'", error.what(),
                                     layer.element->text("name")));
    }
  }
}

std::vector<Image> draw_stacks(const TiledSource& source, std::span<const Stack> stacks) {
  const ScreenPoint cell = source.map.layout.cell();
  if (cell.x * cell.y * static_cast<double>(stacks.size()) > limits::picture_pixels) {
    fail(source.map.root.place, "the art of {} tiles of {}x{} is past the limit of {} pixels",
         stacks.size(), cell.x, cell.y, limits::picture_pixels);
  }
  const std::vector<ShownLayer> layers = shown_tile_layers(source.map);
  std::vector<Image> pictures(stacks.size(), clear_picture(cell));
  for (std::size_t level = 0; level < source.layers.size(); ++level) {
    TilePainter painter{source.map, layers[source.layers[level]]};
    for (std::size_t index = 0; index < stacks.size(); ++index) {
      painter.paint_at(pictures[index], stacks[index][level], {0, cell.y});
    }
  }
  return pictures;
}

}  // namespace tilewright
