// A Tiled document as a tree in the shape of TMX, whether it came from XML or JSON. The tree holds
// what Tilewright has no use for too, such as objects and properties, so that an output keeps it.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tilewright {

/// A tile's number in a map, with its flips in the top bits. 0 is no tile.
using Gid = std::uint32_t;

namespace gid_bits {
inline constexpr Gid horizontal = Gid{1} << 31;
inline constexpr Gid vertical = Gid{1} << 30;
/// x and y change places, before the other flips. On hexagons, a turn of 60 degrees after them.
inline constexpr Gid diagonal = Gid{1} << 29;
/// Only on hexagons: a turn of 120 degrees.
inline constexpr Gid third_turn = Gid{1} << 28;
inline constexpr Gid number = third_turn - 1;
}  // namespace gid_bits

struct TiledElement {
  std::string kind;
  /// Paths among them are relative to the working folder, not to the document.
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<TiledElement> children;
  std::string content;
  /// Of a layer's "data" or a "chunk", row by row.
  std::vector<Gid> gids;
  std::string place;

  // An attribute that is absent or blank gives `otherwise`. One of another type fails.

  [[nodiscard]] bool has(std::string_view key) const { return !text(key).empty(); }
  [[nodiscard]] std::string text(std::string_view key, std::string_view otherwise = {}) const;
  [[nodiscard]] double number(std::string_view key, double otherwise) const;
  [[nodiscard]] int integer(std::string_view key, int otherwise,
                            int least = std::numeric_limits<int>::min()) const;
  /// A number of cells or pixels that must be given.
  [[nodiscard]] int size(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
  /// Which of the words it is. The first is the default.
  [[nodiscard]] std::size_t one_of(std::string_view key,
                                   const std::vector<std::string_view>& words) const;
  [[noreturn]] void expected(std::string_view key, std::string_view what) const;

  void set(std::string_view key, std::string value);
  void set(std::string_view key, std::int64_t value) { set(key, std::to_string(value)); }
  void set_size(int width, int height);
  void erase(std::string_view key);

  /// The first child of that kind, or an element with no kind and nothing in it.
  [[nodiscard]] const TiledElement& child(std::string_view of_kind) const;
  [[nodiscard]] std::vector<const TiledElement*> all(std::string_view of_kind) const;
  /// The first child of that kind, which is added if there is none.
  TiledElement& make(std::string_view of_kind);

  [[nodiscard]] bool exists() const { return !kind.empty(); }
  /// An item of a list is a property without a name.
  [[nodiscard]] bool is_property() const { return kind == "property" || kind == "item"; }
  [[nodiscard]] bool is_layer() const {
    return kind == "layer" || kind == "objectgroup" || kind == "imagelayer" || kind == "group";
  }
};

/// Calls `visit` on the element and then on everything in it.
template <typename Element, typename Visit>
void for_each_element(Element& element, const Visit& visit) {
  visit(element);
  for (Element& child : element.children) for_each_element(child, visit);
}

/// The layers of tiles, whatever groups they are in, from the bottom up.
template <typename Element>
std::vector<Element*> tile_layers(Element& map) {
  std::vector<Element*> layers;
  for_each_element(map, [&](Element& element) {
    if (element.kind == "layer") layers.push_back(&element);
  });
  return layers;
}

}  // namespace tilewright
