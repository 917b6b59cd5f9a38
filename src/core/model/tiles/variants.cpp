#include "model/tiles/variants.hpp"

#include <array>
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "model/steps.hpp"

namespace tilewright {
namespace {

/// For each orientation's number its variant, which in a module is the first part's, or `missing`.
using ByNumber = std::vector<std::int32_t>;

/// The variant that a tile of each of Gumin's letters is in each orientation.
constexpr std::array<std::array<std::int32_t, 8>, 6> letter_variants{{
    {0, 0, 0, 0, 0, 0, 0, 0},  // X
    {0, 1, 0, 1, 0, 1, 0, 1},  // I
    {0, 1, 0, 1, 1, 0, 1, 0},  // backslash
    {0, 1, 2, 3, 1, 0, 3, 2},  // L
    {0, 1, 2, 3, 0, 3, 2, 1},  // T
    {0, 1, 2, 3, 4, 5, 6, 7},  // F
}};

std::string part_name(const TileEntry& entry, const Point& part) {
  return entry.is_module() ? fmt::format("{}@{}", entry.name, entry.extent.text(part)) : entry.name;
}

const ModulePart* described_part(const TileEntry& entry, const Point& at) {
  const auto found = std::ranges::find(entry.parts, at, &ModulePart::at);
  return found == entry.parts.end() ? nullptr : &*found;
}

Socket reversed(const Socket& socket) {
  return {socket.rbegin(), socket.rend()};
}

/// A top or a bottom. One label alone is the same every way round.
Socket lay_rim(const CellShape& cell, const Socket& rim, Orientation way) {
  const auto places = static_cast<int>(rim.size());
  if (cell.corners == 0 || places % cell.corners != 0) return rim;
  Socket laid(places);
  for (int place = 0; place < places; ++place) {
    laid[Orientations(cell).move_on_rim(place, places / cell.corners, way)] = rim[place];
  }
  return laid;
}

Sockets tipped_sockets(const CellShape& cell, const Sockets& sockets, int tilt) {
  Sockets tipped;
  for (const auto& [name, socket] : sockets) {
    const int side = *cell.side_named(name);
    for (int place = 0; place < std::ssize(socket) && side <= cell.cap(2, true); ++place) {
      const FacePlace to = laid_place({side, place}, tilt * square_ways);
      Socket& ring = tipped[cell.sides[to.side]];
      ring.resize(socket.size());
      ring[socket.size() == 1 ? 0 : to.place] = socket[place];
    }
  }
  return tipped;
}

/// The lower four and then the upper four.
std::vector<Colour> tipped_corners(const std::vector<Colour>& corners, int tilt) {
  std::vector<Colour> tipped(corners.size());
  for (int from = 0; from < std::ssize(corners); ++from) {
    const auto [x, y, z] =
        laid_offset(laid_offset({-1, -1, from < 4 ? -1 : 1}, (8 - from) % 4), tilt * square_ways);
    tipped[(z < 0 ? 0 : 4) + (y < 0 ? (x < 0 ? 0 : 1) : (x < 0 ? 3 : 2))] = corners[from];
  }
  return tipped;
}

/// The picture of one cell of a tile, if it has any. It is turned only where that loses nothing.
Image variant_art(const CellShape& cell, const TileEntry& entry, const Point& part,
                  Orientation way) {
  if (entry.art.empty()) return {};
  if (entry.art.size() > 1) {
    const int number = Orientations(cell).number(way);
    if (std::cmp_less(number, entry.art.size())) return entry.art[number];
    fail(entry.place, "'{}' has no picture for its variant {}", entry.name, number);
  }
  const Image& whole = entry.art.front();
  if (!cell.is_square()) return whole;

  const Point& cells = entry.extent.size;
  if (whole.width % cells[0] != 0 || whole.height % cells[1] != 0) {
    fail(entry.place, "the picture of '{}' is {}x{}, which cannot be cut into {}x{} equal cells",
         entry.name, whole.width, whole.height, cells[0], cells[1]);
  }
  const int width = whole.width / cells[0];
  const int height = whole.height / cells[1];
  if (way.turns % 2 != 0 && width != height) {
    fail(entry.place, "'{}' turns, so {} must be square, not {}x{}", entry.name,
         entry.is_module() ? "each cell of its picture" : "its picture", width, height);
  }
  const Shape pixels{.size = {width, height, 1, 1}};
  Image art{width, height, std::vector<Colour>(pixels.cells())};
  for_each_point(pixels, [&](const Point& from) {
    const Point to = way.move_point(from, pixels.size);
    art.at(to[0], to[1]) = whole.at(part[0] * width + from[0], part[1] * height + from[1]);
  });
  return art;
}

class Expansion {
 public:
  Expansion(const Content& content, Model& model) : content_(content), model_(model) {
    for (const TileEntry& entry : content.tiles) {
      if (!entry.has_variants()) bare_names_.insert(entry.name);
    }
  }

  void run() && {
    std::vector<ByNumber> variant_at;
    for (std::size_t entry = 0; entry < content_.tiles.size(); ++entry) {
      checkpoint();
      variant_at.push_back(add_tile(entry));
    }
    add_values();
    link_drawn_turns();
    // Tiles' own names go first, since they win over the names of variants.
    model_.names = Names(list_.size());
    for (std::int32_t value = 0; value < std::ssize(list_); ++value) name_tile(value, model_.names);
    for (std::size_t entry = 0; entry < content_.tiles.size(); ++entry) {
      name_variants(content_.tiles[entry], variant_at[entry], model_.names);
    }
  }

 private:
  /// A variant gives way to a tile of its name, and takes a leading 0: "road 02".
  [[nodiscard]] std::string numbered(const TileEntry& entry, const std::string& stem,
                                     int number) const {
    if (!entry.has_variants()) return stem;
    std::string name = fmt::format("{} {}", stem, number);
    while (bare_names_.contains(name)) name.insert(stem.size() + 1, "0");
    return name;
  }

  /// The lowest number that is known, before any comparing, to give the same variant.
  [[nodiscard]] std::int32_t same_as(const TileEntry& entry, int number) const {
    if (entry.letter && number < square_ways)
      return letter_variants[static_cast<std::size_t>(*entry.letter)][number];
    if (!entry.has_variants() && !entry.is_module()) return 0;
    const Orientation way = ways_[number];
    const bool wanted =
        entry.rotations.empty()
            ? way.tilt == 0 && (way.turns == 0 || entry.turns) && (!way.mirrored || entry.mirror)
            : rotated_[number];
    return wanted ? number : Variant::missing;
  }

  [[nodiscard]] bool twins(const TileEntry& entry, std::size_t a, std::size_t b) const {
    if (entry.letter || entry.is_module() || list_[a].sockets != list_[b].sockets) return false;
    if (!entry.looks_like.empty()) {
      return entry.looks_like[ways_.number(list_[a].orientation)] ==
             entry.looks_like[ways_.number(list_[b].orientation)];
    }
    return entry.art.empty() || (cell_.is_square() && art_[a] == art_[b]);
  }

  void add_part(std::size_t index, const Point& at, Orientation way) {
    const TileEntry& entry = content_.tiles[index];
    Sockets sockets = entry.sockets;
    if (const ModulePart* part = described_part(entry, at)) {
      for (const auto& [side, socket] : part->sockets) sockets[side] = socket;
    }
    list_.push_back({.name = numbered(entry, part_name(entry, at), ways_.number(way)),
                     .entry = index,
                     .orientation = way,
                     .part = at,
                     .tips = tips_over(entry),
                     .sockets = lay_sockets(cell_, sockets, way)});
    art_.push_back(variant_art(cell_, entry, at, way));
    if (entry.is_module()) join_last_part(entry.extent);
  }

  /// The parts of a module's variant follow one another, x fastest.
  void join_last_part(const Shape& extent) {
    Variant& part = list_.back();
    part.joined.assign(cell_.count(), Variant::missing);
    for (int box_side = 0; box_side < 2 * extent.dims; ++box_side) {
      const int axis = box_side / 2;
      const int step = box_side % 2 == 0 ? -1 : 1;
      Point next = part.part;
      next[axis] += step;
      if (!extent.contains(next)) continue;
      const int side = ways_.move_side(*cell_.side_named(side_name(box_side)), part.orientation);
      part.joined[side] = static_cast<std::int32_t>(list_.size() - 1) +
                          step * static_cast<int>(extent.stride(axis));
      part.sockets[side].clear();
    }
  }

  /// Adds the tile in one orientation, unless one from `begin` on is the same, and returns it.
  std::int32_t add_variant(std::size_t index, Orientation way, std::size_t begin) {
    const TileEntry& entry = content_.tiles[index];
    const std::size_t added = list_.size();
    if (added + entry.extent.cells() > limits::tiles + 1) refuse_count();
    for_each_point(entry.extent, [&](const Point& at) { add_part(index, at, way); });
    std::size_t twin = begin;
    while (twin < added && !twins(entry, twin, added)) ++twin;
    if (twin < added) {
      list_.pop_back();
      art_.pop_back();
    }
    if (list_.size() > limits::tiles) refuse_count();
    return static_cast<std::int32_t>(twin);
  }

  ByNumber add_tile(std::size_t index) {
    const TileEntry& entry = content_.tiles[index];
    const std::size_t begin = list_.size();
    if (!entry.rotations.empty()) rotated_ = ways_of(entry);
    ByNumber variant_at(ways_.count(), Variant::missing);
    for (int number = 0; number < ways_.count(); ++number) {
      const std::int32_t lowest = same_as(entry, number);
      if (lowest == Variant::missing) continue;
      variant_at[number] =
          lowest == number ? add_variant(index, ways_[number], begin) : variant_at[lowest];
    }

    const auto shares = static_cast<double>(entry.letter ? 1 : list_.size() - begin);
    for (Variant& variant : std::span(list_).subspan(begin)) {
      variant.weight = entry.weight.value_or(1) / shares;
      const auto part = static_cast<std::int32_t>(entry.extent.index(variant.part));
      for (int number = 0; number < ways_.count(); ++number) {
        const std::int32_t image =
            variant_at[ways_.number(ways_.compose(variant.orientation, ways_[number]))];
        variant.moved.push_back(image == Variant::missing ? image : image + part);
      }
    }
    return variant_at;
  }

  [[noreturn]] void refuse_count() const {
    fail(content_.place, "the tiles and their variants are past the limit of {}", limits::tiles);
  }

  void add_values() {
    std::set<std::string_view> seen;
    for (const TileEntry& entry : content_.tiles) {
      if (!seen.insert(entry.name).second) fail(entry.place, "'{}' is listed twice", entry.name);
    }
    model_.weightless = Bitset(list_.size());
    for (std::int32_t value = 0; value < std::ssize(list_); ++value) {
      const Variant& variant = list_[value];
      const TileEntry& entry = content_.tiles[variant.entry];
      if (model_.add_value(variant.name) != value) {
        fail(entry.place,
             "'{}' names both a tile and a part of a module, which a result could not tell apart",
             variant.name);
      }
      // The other parts of a module can stand only where its first one brings them.
      if (variant.weight == 0 && variant.part == Point{}) model_.weightless.insert(value);
      model_.weights.push_back(variant.weight);
      Look& look = model_.looks.emplace_back(
          look_of(content_, entry, std::move(art_[value]), variant.entry));
      if (cell_.is_square() && !look.art.empty()) continue;
      look.turns = variant.orientation.turns;
      look.mirrored = variant.orientation.mirrored;
      look.tilt = variant.orientation.tilt;
      if (look.tilt != 0) look.corners = tipped_corners(look.corners, look.tilt);
    }
  }

  void link_drawn_turns() {
    for (const auto& [name, images] : content_.drawn_images) {
      std::vector<std::int32_t>& moved = list_[model_.value_named(name)].moved;
      std::ranges::fill(moved, Variant::missing);
      for (int way = 0; way < std::ssize(images); ++way) {
        if (images[way].empty()) continue;
        moved[ways_.number(Orientation::of_symmetry(way))] = model_.value_named(images[way]);
      }
    }
  }

  void name_tile(std::int32_t value, Names& names) const {
    const Variant& variant = list_[value];
    const TileEntry& entry = content_.tiles[variant.entry];
    names.add(entry.name, value);
    names.add_tags(entry.tags, value);
    if (!entry.is_module()) return;
    names.add(part_name(entry, variant.part), value);
    if (variant.part == Point{}) names.add_module(value, entry.extent.cells());
    if (const ModulePart* part = described_part(entry, variant.part))
      names.add_tags(part->tags, value);
  }

  void name_variants(const TileEntry& entry, const ByNumber& variant_at, Names& names) const {
    const auto parts = static_cast<std::int32_t>(entry.extent.cells());
    for (int number = 0; number < ways_.count() && entry.has_variants(); ++number) {
      const std::string name = numbered(entry, entry.name, number);
      const std::int32_t first = variant_at[number];
      if (first == Variant::missing) continue;
      const bool taken = names.knows(name);
      for (std::int32_t value = first; value < first + parts; ++value) {
        if (!taken) names.add(name, value);
        if (parts > 1) names.add(list_[value].name, value);
      }
    }
  }

  const Content& content_;
  Model& model_;
  const CellShape& cell_ = model_.cell;
  Orientations ways_{cell_, any_tips_over(content_.tiles)};
  /// The ways of the tile that is being added, if it has `rotations`.
  std::bitset<cube_ways> rotated_;
  std::set<std::string_view> bare_names_;
  std::vector<Variant>& list_ = model_.variants;
  std::vector<Image> art_;
};

}  // namespace

std::vector<Socket> lay_sockets(const CellShape& cell, const Sockets& sockets, Orientation way) {
  if (way.tilt != 0) {
    return lay_sockets(cell, tipped_sockets(cell, sockets, way.tilt), {way.turns, way.mirrored});
  }
  std::vector<Socket> laid(cell.count());
  for (int side = 0; side < cell.count() && !sockets.empty(); ++side) {
    const auto found = sockets.find(cell.sides[side]);
    if (found == sockets.end()) continue;
    const Socket& socket = found->second;
    if (side >= cell.corners) {
      laid[side] = lay_rim(cell, socket, way);
    } else {
      // A mirror turns clockwise into anticlockwise.
      laid[Orientations(cell).move_side(side, way)] = way.mirrored ? reversed(socket) : socket;
    }
  }
  return laid;
}

Socket fitting_socket(const CellShape& cell, int side, const Socket& socket) {
  return side < cell.corners ? reversed(socket) : socket;
}

void list_variants(const Content& content, Model& model) {
  if (content.tiles.empty()) fail(content.place, "there are no tiles and no samples");
  Expansion(content, model).run();
}

}  // namespace tilewright
