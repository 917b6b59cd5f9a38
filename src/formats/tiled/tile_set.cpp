#include "formats/tiled/tile_set.hpp"

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/tiled/packing.hpp"
#include "image/operations.hpp"

namespace tilewright {
namespace {

/// The tiles of a collection may be parts of one picture, which is then read once.
std::string picture_key(const TiledElement& image) {
  return image.text("source", image.child("data").content) + image.text("trans");
}

}  // namespace

Image load_tiled_image(const TiledElement& image) {
  Image picture;
  try {
    if (!image.has("source") && !image.child("data").exists()) fail("", "no picture is named");
    picture = image.has("source") ? load_picture(image.text("source"), limits::cells)
                                  : decode_picture(decode_base64(image.child("data").content, ""),
                                                   "", limits::cells);
  } catch (const InputError& error) {
    fail(image.place, "{}", error.what());
  }
  if (image.has("trans"))
    std::ranges::replace(picture.pixels, tiled_colour(image, "trans", {}), Colour{});
  return picture;
}

Colour tiled_colour(const TiledElement& element, const char* key, Colour otherwise) {
  if (!element.has(key)) return otherwise;
  std::string digits = element.text(key);
  if (digits.front() == '#') digits.erase(0, 1);
  if (digits.size() == 8) std::ranges::rotate(digits, digits.begin() + 2);
  const std::optional<Colour> colour = named_colour('#' + digits);
  if (!colour) element.expected(key, "a colour as #rrggbb or #aarrggbb");
  return *colour;
}

TiledTileSet::TiledTileSet(TiledElement element)
    : element_(std::move(element)), is_sheet_(element_.child("image").exists()) {
  for (std::size_t index = 0; index < element_.children.size(); ++index) {
    const TiledElement& child = element_.children[index];
    if (child.kind != "tile") continue;
    tiles_[child.integer("id", 0, 0)] = index;
    load(child.child("image"));
  }
  load(element_.child("image"));
  if (is_sheet_) {
    end_ = tiles_on_sheet();
  } else if (!tiles_.empty()) {
    end_ = tiles_.rbegin()->first + 1;
  }
}

const TiledElement& TiledTileSet::tile(int id) const {
  const auto found = tiles_.find(id);
  return found == tiles_.end() ? element_.child("") : element_.children[found->second];
}

bool TiledTileSet::has(int id) const {
  return id >= 0 && id < end_ && (is_sheet_ || tiles_.contains(id));
}

std::vector<int> TiledTileSet::ids() const {
  std::vector<int> all;
  for (int id = 0; is_sheet_ && id < end_; ++id) all.push_back(id);
  for (auto entry = tiles_.begin(); !is_sheet_ && entry != tiles_.end(); ++entry)
    all.push_back(entry->first);
  return all;
}

Image TiledTileSet::art(int id) const {
  const int frame = tile(id).child("animation").child("frame").integer("tileid", id);
  if (has(frame)) id = frame;
  if (is_sheet_) {
    const Image& sheet = picture(element_.child("image"));
    const Cut cut = sheet_cut();
    const int columns = cut.count(0, sheet.width);
    return cut.tile_at(sheet, {id % columns, id / columns});
  }
  const TiledElement& entry = tile(id);
  if (!entry.child("image").exists()) fail(entry.place, "the tile {} has no picture", id);
  const Image& whole = picture(entry.child("image"));
  const int x = entry.integer("x", 0, 0);
  const int y = entry.integer("y", 0, 0);
  const int width = entry.integer("width", whole.width, 1);
  const int height = entry.integer("height", whole.height, 1);
  if (x + width > whole.width || y + height > whole.height) {
    fail(entry.place, "the tile {} reaches past its picture of {}x{}", id, whole.width,
         whole.height);
  }
  return cropped(whole, x, y, width, height);
}

void TiledTileSet::load(const TiledElement& image) {
  if (!image.exists()) return;
  const auto [entry, is_new] = pictures_.try_emplace(picture_key(image));
  try {
    if (is_new) entry->second.image = load_tiled_image(image);
  } catch (const InputError& error) {
    entry->second.error = error.what();
  }
}

const Image& TiledTileSet::picture(const TiledElement& image) const {
  const Loaded& loaded = pictures_.at(picture_key(image));
  if (!loaded.error.empty()) throw InputError(loaded.error);
  return loaded.image;
}

Cut TiledTileSet::sheet_cut() const {
  const int margin = element_.integer("margin", 0, 0);
  return {{element_.size("tilewidth"), element_.size("tileheight")},
          {margin, margin},
          element_.integer("spacing", 0, 0)};
}

int TiledTileSet::tiles_on_sheet() const {
  const TiledElement& image = element_.child("image");
  const Image& sheet = pictures_.at(picture_key(image)).image;
  if (!sheet.empty()) return sheet_cut().count(0, sheet.width) * sheet_cut().count(1, sheet.height);
  // Without the picture, the set's word is taken. The oldest sets say nothing.
  constexpr int unknown_count = 1 << 16;
  return std::min(element_.integer("tilecount", unknown_count, 0),
                  static_cast<int>(limits::sample_cells));
}

}  // namespace tilewright
