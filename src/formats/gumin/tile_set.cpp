#include "formats/gumin/gumin.hpp"

#include <algorithm>
#include <bitset>
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "formats/io/xml.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "image/operations.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

constexpr int moves_of_a_square = 8;

/// The variant that a tile becomes after `move % 4` quarter turns, and from 4 on a mirroring.
int variant_after(Letter letter, int move) {
  constexpr std::array<std::array<int, moves_of_a_square>, 6> variants{{
      {0, 0, 0, 0, 0, 0, 0, 0},  // X
      {0, 1, 0, 1, 0, 1, 0, 1},  // I
      {0, 1, 0, 1, 1, 0, 1, 0},  // backslash
      {0, 1, 2, 3, 1, 0, 3, 2},  // L
      {0, 1, 2, 3, 0, 3, 2, 1},  // T
      {0, 1, 2, 3, 4, 5, 6, 7},  // F
  }};
  return variants[static_cast<std::size_t>(letter)][move];
}

/// The moves that leave something as it is.
using Symmetries = std::bitset<moves_of_a_square>;

Symmetries symmetries_of(Letter letter) {
  Symmetries found;
  for (int move = 0; move < moves_of_a_square; ++move)
    found[move] = variant_after(letter, move) == 0;
  return found;
}

int count_variants(Letter letter) {
  return moves_of_a_square / static_cast<int>(symmetries_of(letter).count());
}

struct ArtSymmetries {
  Symmetries of_pixels;
  Symmetries of_edges;
};

ArtSymmetries symmetries_of(Image art) {
  std::array<TileEntry, moves_of_a_square> moved;
  for (int turns = 0; turns < 4; ++turns, art = flipped(art, quarter_turn_anticlockwise)) {
    moved[turns].art = {art};
    moved[turns + 4].art = {flipped(art, mirror_image)};
  }
  derive_edge_sockets(moved, std::nullopt, "");
  ArtSymmetries found;
  for (int move = 0; move < moves_of_a_square; ++move) {
    found.of_pixels[move] = moved[move].art == moved[0].art;
    found.of_edges[move] = moved[move].sockets == moved[0].sockets;
  }
  return found;
}

bool bears_out(Symmetries art, Letter letter) {
  return (symmetries_of(letter) & ~art).none();
}

/// The letters run from the most symmetric to the least, and anything bears out F.
Letter letter_of(Symmetries art) {
  int letter = 0;
  while (!bears_out(art, static_cast<Letter>(letter))) ++letter;
  return static_cast<Letter>(letter);
}

/// Says which letter the art has, if its edges lack a symmetry that the tile's letter claims, or if
/// it is more symmetric to the last pixel. Ornament within the edges is no fault, and nor are
/// variants that look alike if the neighbours tell them apart: `highest_named` is the last they
/// name.
std::optional<std::string> letter_warning(const TileEntry& tile, int highest_named) {
  if (tile.art.empty() || tile.art.front().width != tile.art.front().height) return std::nullopt;
  const Letter stated = *tile.letter;
  const auto [of_pixels, of_edges] = symmetries_of(tile.art.front());
  const bool claims_too_much = !bears_out(of_edges, stated);
  const Letter found = letter_of(claims_too_much ? of_edges : of_pixels);
  const bool claims_too_little = found != stated && bears_out(symmetries_of(found), stated) &&
                                 highest_named < count_variants(found);
  if (!claims_too_much && !claims_too_little) return std::nullopt;

  std::string verdict = fmt::format("it has the symmetry {}", name_of(found));
  const Letter sideways =
      letter_of(symmetries_of(flipped(tile.art.front(), quarter_turn_anticlockwise)).of_edges);
  if (claims_too_much && found == Letter::f && sideways != Letter::f) {
    verdict += fmt::format(", or {} if the picture is turned a quarter", name_of(sideways));
  }
  return fmt::format("{}: '{}' is given the symmetry {}, but its art disagrees: {}", tile.place,
                     tile.name, name_of(stated), verdict);
}

const XmlElement::Words tile_attributes{"name", "symmetry", "weight"};

/// The elements named `item` in each of the set's `section`s.
std::vector<XmlElement> listed(const XmlElement& set, std::string_view section, const char* item,
                               const XmlElement::Words& attributes) {
  std::vector<XmlElement> items;
  for (const XmlElement& list : set.children()) {
    list.expect_name({"tiles", "neighbors", "subsets"});
    list.expect_attributes({});
    if (list.name() != section) continue;
    for (const XmlElement& element : list.children()) {
      element.expect_name({item});
      element.expect_attributes(attributes);
      for (const XmlElement& inner : element.children()) {
        inner.expect_name(section == "subsets" ? XmlElement::Words{"tile"} : XmlElement::Words{});
        inner.expect_attributes(tile_attributes);
      }
      items.push_back(element);
    }
  }
  return items;
}

TileEntry read_tile(const XmlElement& element) {
  const std::size_t letter =
      element.one_of("symmetry", {names_of(Letter{}).begin(), names_of(Letter{}).end()})
          .value_or(0);
  TileEntry tile{.name = element.required("name"),
                 .weight = element.number("weight"),
                 .letter = static_cast<Letter>(letter),
                 .place = element.place()};
  if (tile.weight.value_or(0) < 0) element.expected("weight", "at least 0");
  return tile;
}

/// The letter of every tile in the file, whether in the subset or not.
using Letters = std::map<std::string, Letter>;

Letter letter_named(const std::string& name, const Letters& letters, const XmlElement& user) {
  if (const auto found = letters.find(name); found != letters.end()) return found->second;
  std::vector<std::string> known;
  for (const auto& entry : letters) known.push_back(entry.first);
  fail(user.place(), "unknown tile '{}'{}", name, did_you_mean(name, known));
}

/// A subset may repeat a tile's attributes, as Gumin's own do, but it cannot change them.
void require_repeats(const XmlElement& member, const std::vector<XmlElement>& tiles) {
  for (const char* key : {"symmetry", "weight"}) {
    const auto agrees = [&](const XmlElement& tile) {
      return tile.text("name") == member.text("name") && tile.text(key) == member.text(key);
    };
    if (!member.text(key) || std::ranges::any_of(tiles, agrees)) continue;
    fail(member.place(), "a subset cannot change a tile's '{}'; give it under <tiles>", key);
  }
}

std::set<std::string> read_subset(const XmlElement& set, const std::string& wanted,
                                  const Letters& letters) {
  std::vector<std::string> known;
  std::optional<XmlElement> chosen;
  for (const XmlElement& subset : listed(set, "subsets", "subset", {"name"})) {
    if (known.emplace_back(subset.required("name")) != wanted) continue;
    if (chosen) fail(subset.place(), "the subset '{}' is listed twice", wanted);
    chosen = subset;
  }
  if (!chosen) {
    fail(set.place(), "unknown subset '{}'{}", wanted,
         known.empty() ? "; this tile set has none" : did_you_mean(wanted, known));
  }
  const std::vector<XmlElement> tiles = listed(set, "tiles", "tile", tile_attributes);
  std::set<std::string> names;
  for (const XmlElement& tile : chosen->children()) {
    letter_named(tile.required("name"), letters, tile);
    require_repeats(tile, tiles);
    names.insert(tile.required("name"));
  }
  if (names.empty()) fail(chosen->place(), "the subset '{}' has no tiles", wanted);
  return names;
}

struct Neighbour {
  std::string tile;
  int variant = 0;

  [[nodiscard]] Selector selector(const XmlElement& element) const {
    return {{fmt::format("{} {}", tile, variant)}, element.place()};
  }
};

/// "corner", or "corner 3". The number is a move, so it may be past the tile's count of variants.
Neighbour read_neighbour(const XmlElement& element, const char* side, const Letters& letters) {
  const std::string text = element.required(side);
  const std::size_t space = text.rfind(' ');
  if (space == std::string::npos || letters.contains(text)) {
    return {text, variant_after(letter_named(text, letters, element), 0)};
  }
  const std::string name(trimmed(std::string_view(text).substr(0, space)));
  const Letter letter = letter_named(name, letters, element);
  const int move = parse_integer<int>(std::string_view(text).substr(space + 1)).value_or(-1);
  if (move < 0 || move >= moves_of_a_square)
    element.expected(side, "a tile's name and a number from 0 to 7");
  return {name, variant_after(letter, move)};
}

std::vector<Image> load_art(const TileEntry& tile, const fs::path& folder, bool unique,
                            std::optional<int> size) {
  std::vector<Image> art;
  for (int variant = 0; variant < (unique ? count_variants(*tile.letter) : 1); ++variant) {
    const fs::path path =
        folder / (unique ? fmt::format("{} {}.png", tile.name, variant) : tile.name + ".png");
    art.push_back(load_picture(path, limits::sample_cells));
    const Image& last = art.back();
    if (size && (last.width != *size || last.height != *size)) {
      fail(path.string(), "the picture is {}x{}, but the tile set's size is {}", last.width,
           last.height, *size);
    }
  }
  return art;
}

void add_art(Content& content, const fs::path& path, const XmlElement& set) {
  const bool unique = set.boolean("unique").value_or(false);
  const std::optional<int> size = set.integer("size", 1);
  fs::path folder = fs::path(path).replace_extension();
  const bool beside = lower_case(path.stem().string()).starts_with("data");
  if (beside && !is_folder(folder)) folder = path.parent_path();
  try {
    for (TileEntry& tile : content.tiles) tile.art = load_art(tile, folder, unique, size);
  } catch (const InputError& error) {
    content.art_error = error.what();
    for (TileEntry& tile : content.tiles) tile.art.clear();
  }
}

}  // namespace

Content load_gumin_tile_set(const fs::path& path, const std::optional<std::string>& subset) {
  const XmlFile file(path);
  const XmlElement set = file.root();
  if (set.name() == "samples") fail(path.string(), "this is a list of jobs: run it with 'batch'");
  set.expect_name({"set"});
  set.expect_attributes({"size", "unique"});

  Content content{.turn_pairs = true};
  for (const XmlElement& tile : listed(set, "tiles", "tile", tile_attributes)) {
    content.tiles.push_back(read_tile(tile));
  }
  if (content.tiles.empty()) fail(set.place(), "the tile set has no tiles");
  Letters letters;
  for (const TileEntry& tile : content.tiles) {
    const bool is_new = letters.emplace(tile.name, *tile.letter).second;
    if (!is_new) fail(tile.place, "the tile '{}' is listed twice", tile.name);
  }

  const auto names = subset ? read_subset(set, *subset, letters) : std::set<std::string>{};
  const auto kept = [&](const std::string& name) { return !subset || names.contains(name); };
  std::erase_if(content.tiles, [&](const TileEntry& tile) { return !kept(tile.name); });

  std::map<std::string, int> highest_named;
  for (const XmlElement& pair : listed(set, "neighbors", "neighbor", {"left", "right"})) {
    const Neighbour left = read_neighbour(pair, "left", letters);
    const Neighbour right = read_neighbour(pair, "right", letters);
    for (const auto& [tile, variant] : {left, right}) {
      highest_named[tile] = std::max(highest_named[tile], variant);
    }
    if (kept(left.tile) && kept(right.tile)) {
      content.allow.push_back({"x", left.selector(pair), right.selector(pair)});
    }
  }
  add_art(content, path, set);
  // Art that is drawn for each variant is never turned, so it need have no symmetry.
  if (set.boolean("unique") == true) return content;
  for (const TileEntry& tile : content.tiles) {
    const std::optional<std::string> warning = letter_warning(tile, highest_named[tile.name]);
    if (warning) content.warnings.push_back(*warning);
  }
  return content;
}

}  // namespace tilewright
