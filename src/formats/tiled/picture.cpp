#include "formats/tiled/picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_map>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/tiled/shown.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// How far the layers' offsets reach, forwards or backwards.
ScreenPoint reach_of(std::span<const ShownLayer> layers, int sign) {
  ScreenPoint reach;
  for (const ShownLayer& layer : layers) {
    reach = {std::max(reach.x, std::ceil(sign * layer.offset.x)),
             std::max(reach.y, std::ceil(sign * layer.offset.y))};
  }
  return reach;
}

Image clear_picture(ScreenPoint size) {
  return {static_cast<int>(size.x), static_cast<int>(size.y),
          std::vector<Colour>(static_cast<std::size_t>(size.x * size.y))};
}

/// Paints the tiles of one layer, each of which is made ready once.
class TilePainter {
 public:
  TilePainter(const TiledMap& map, const ShownLayer& layer) : map_(&map), layer_(layer) {}

  void paint_at(Image& picture, Gid gid, ScreenPoint foot) {
    if (gid == 0 || !layer_.visible) return;
    auto found = ready_.find(gid);
    if (found == ready_.end()) found = ready_.emplace(gid, prepare(gid)).first;
    const ScreenPoint corner = foot + found->second.from_foot;
    paint(picture, found->second.sprite, corner.x, corner.y, layer_.opacity, layer_.blend);
  }

 private:
  struct Ready {
    Sprite sprite;
    ScreenPoint from_foot;
  };

  [[nodiscard]] Ready prepare(Gid gid) const {
    auto [art, middle] = shown_tile(*map_, gid);
    const ScreenPoint from_foot = middle - ScreenPoint{art.width / 2.0, art.height / 2.0};
    return {sprite_of(std::move(art), layer_.tint), from_foot};
  }

  const TiledMap* map_;
  ShownLayer layer_;
  std::unordered_map<Gid, Ready> ready_;
};

void draw_tile_layer(const TiledMap& map, const ShownLayer& layer, Image& picture) {
  const std::vector<Gid>& gids = layer.element->child("data").gids;
  TilePainter painter(map, layer);
  map.layout.for_each_cell([&](const Point& at) {
    painter.paint_at(picture, gids[map.layout.shape.index(at)], layer.offset + map.layout.foot(at));
  });
}

void draw_image_layer(const TiledMap& map, const ShownLayer& layer, Image& picture) {
  Sprite sprite;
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
  const std::vector<double> lefts = starts("repeatx", corner.x, sprite.image.width, picture.width);
  for (const double top : starts("repeaty", corner.y, sprite.image.height, picture.height)) {
    for (const double left : lefts) paint(picture, sprite, left, top, layer.opacity, layer.blend);
  }
}

/// The point of a tile object that its position gives, as shares of its width and height.
ScreenPoint anchor_of(const TiledTileSet& tiles, const TiledLayout& layout) {
  std::string word = tiles.element().text("objectalignment", "unspecified");
  if (word == "unspecified") {
    word = layout.view == TiledLayout::View::isometric ? "bottom" : "bottomleft";
  }
  const auto share = [](bool low, bool high) { return 0.5 + (high ? 0.5 : 0) - (low ? 0.5 : 0); };
  return {share(word.ends_with("left"), word.ends_with("right")),
          share(word.starts_with("top"), word.starts_with("bottom"))};
}

void draw_object(const TiledMap& map, const ShownLayer& layer, TiledElement object,
                 Image& picture) {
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
  const Image art = flipped(set->tiles->art(set->id_of(gid)), gid);
  const double width = object.number("width", 0) > 0 ? object.number("width", 0) : art.width;
  const double height = object.number("height", 0) > 0 ? object.number("height", 0) : art.height;
  const double degrees = object.number("rotation", 0);
  const ScreenPoint scale = fitting_scale(*set->tiles, art, {width, height});
  const Sprite sprite = sprite_of(
      stretched_and_turned(art, art.width * scale.x, art.height * scale.y, degrees), layer.tint);

  // The object turns about its anchor, which carries its middle round.
  const ScreenPoint anchor = anchor_of(*set->tiles, map.layout);
  const ScreenPoint offset = tile_offset(*set->tiles);
  const double right = (0.5 - anchor.x) * width + offset.x * scale.x;
  const double down = (0.5 - anchor.y) * height + offset.y * scale.y;
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const ScreenPoint middle =
      layer.offset + map.layout.project({object.number("x", 0), object.number("y", 0)}) +
      ScreenPoint{right * cosine - down * sine, right * sine + down * cosine};
  paint(picture, sprite, middle.x - sprite.image.width / 2.0, middle.y - sprite.image.height / 2.0,
        layer.opacity * object.number("opacity", 1), layer.blend);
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
    layer.offset = layer.offset + margin;
    if (layer.element->kind == "layer") draw_tile_layer(map, layer, picture);
    if (layer.element->kind == "imagelayer") draw_image_layer(map, layer, picture);
    if (layer.element->kind == "objectgroup") draw_object_layer(map, layer, picture);
  }
  return picture;
}

std::vector<std::string> undrawn_layers(const TiledMap& map) {
  std::vector<std::string> reasons;
  for (const ShownLayer& layer : shown_layers(map)) {
    const TiledElement& image = layer.element->child("image");
    try {
      if (layer.visible && image.has("source")) load_tiled_image(image);
    } catch (const InputError& error) {
      reasons.push_back(fmt::format("{}; pictures leave out the image layer '{}'", error.what(),
                                    layer.element->text("name")));
    }
  }
  return reasons;
}

std::vector<Image> draw_stacks(const TiledSource& source, std::span<const Stack> stacks) {
  const TiledLayout& layout = source.map.layout;
  const ScreenPoint cell{static_cast<double>(layout.cell_width),
                         static_cast<double>(layout.cell_height)};
  if (cell.x * cell.y * static_cast<double>(stacks.size()) > limits::picture_pixels) {
    fail(source.map.root.place, "the art of {} tiles of {}x{} is past the limit of {} pixels",
         stacks.size(), cell.x, cell.y, limits::picture_pixels);
  }
  const std::vector<ShownLayer> layers = shown_tile_layers(source.map);
  std::vector<Image> pictures(stacks.size(), clear_picture(cell));
  for (std::size_t level = 0; level < source.layers.size(); ++level) {
    TilePainter painter(source.map, layers[source.layers[level]]);
    for (std::size_t index = 0; index < stacks.size(); ++index) {
      painter.paint_at(pictures[index], stacks[index][level], {0, cell.y});
    }
  }
  return pictures;
}

}  // namespace tilewright
