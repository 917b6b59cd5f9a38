#pragma once

#include <map>

#include "formats/sheets/cutting.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

/// The picture of an "image" element, with its transparent colour taken out.
Image load_tiled_image(const TiledElement& image);

/// "#rrggbb" or "#aarrggbb", with or without the "#".
Colour tiled_colour(const TiledElement& element, const char* key, Colour otherwise);

/// A tile set with its pictures: one sheet, or a collection with a picture for each tile.
class TiledTileSet {
 public:
  /// A picture that cannot be read is an error only when its art is asked for.
  explicit TiledTileSet(TiledElement element);

  [[nodiscard]] const TiledElement& element() const { return element_; }
  /// What the set says of that tile, which may be nothing.
  [[nodiscard]] const TiledElement& tile(int id) const;

  /// Ids are below this.
  [[nodiscard]] int end() const { return end_; }
  [[nodiscard]] bool has(int id) const;
  [[nodiscard]] std::vector<int> ids() const;
  /// Of an animated tile, its first frame.
  [[nodiscard]] Image art(int id) const;

 private:
  struct Loaded {
    Image image;
    std::string error;
  };

  void load(const TiledElement& image);
  [[nodiscard]] const Image& picture(const TiledElement& image) const;
  [[nodiscard]] Cut sheet_cut() const;
  [[nodiscard]] int tiles_on_sheet() const;

  TiledElement element_;
  std::map<int, std::size_t> tiles_;  ///< by id, the index among the element's children
  std::map<std::string, Loaded> pictures_;
  bool is_sheet_;
  int end_ = 0;
};

}  // namespace tilewright
