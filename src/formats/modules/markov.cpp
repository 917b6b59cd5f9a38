// The tile sets of Maxim Gumin's MarkovJunior: .vox modules, and the pairs that they may form.
#include "base/fail.hpp"
#include "content/rotations.hpp"
#include "formats/io/xml.hpp"
#include "formats/modules/modules.hpp"
#include "mesh/figure_colours.hpp"
#include "text/text.hpp"
#include "tilewright/options.hpp"

namespace tilewright {
namespace {

/// The items of each of the set's sections of one name. MarkovJunior ignores the attributes that it
/// does not know, and its own sets have such notes.
std::vector<XmlElement> items_of(const XmlElement& set, std::string_view section, const char* item,
                                 XmlElement::Words attributes) {
  attributes.insert(attributes.end(), {"comment", "condition", "legend"});
  std::vector<XmlElement> items;
  for (const XmlElement& list : set.children()) {
    list.expect_name({"tiles", "neighbors"});
    if (list.name() != section) continue;
    for (const XmlElement& element : list.children()) {
      element.expect_name({item});
      element.expect_attributes(attributes);
      items.push_back(element);
    }
  }
  return items;
}

/// A set may have several kinds of art, each in a folder within its own.
fs::path folder_of_art(const fs::path& path, const std::string& first_tile,
                       const std::optional<std::string>& subset,
                       std::vector<std::string>& warnings) {
  fs::path folder = fs::path(path).replace_extension();
  const fs::path first = path_named(first_tile + ".vox");
  if (!subset && is_on_disk(folder / first)) return folder;
  std::vector<std::string> kinds;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_on_disk(entry->path() / first)) kinds.push_back(entry->path().filename().string());
  }
  std::ranges::sort(kinds);
  if (subset && std::ranges::count(kinds, *subset) == 0) {
    fail(path.string(), "unknown subset '{}'{}", *subset,
         kinds.empty() ? "; this tile set has no folders of art to choose from"
                       : did_you_mean(*subset, kinds));
  }
  if (kinds.empty()) return folder;
  if (!subset && kinds.size() > 1) {
    warnings.push_back(fmt::format(
        "{}: the first of {} folders of art is used, '{}'; --subset names another, such as '{}'",
        path.string(), kinds.size(), kinds.front(), kinds.back()));
  }
  return folder / path_named(subset.value_or(kinds.front()));
}

TileEntry read_tile(const XmlElement& element, const Figure& figure, bool tips) {
  TileEntry tile{.name = element.required("name"),
                 .turns = true,
                 .mirror = true,
                 .colour = mean_colour_of(figure),
                 .place = element.place(),
                 .figure = std::make_shared<Figure>(figure)};
  if (tips) {
    require_cube(figure, tile.place);
    tile.rotations = {"cube"};
  }
  tile.looks_like = symmetry_of(figure, {}, tips);
  const double weight = element.number("weight").value_or(1);
  if (weight < 0) element.expected("weight", "at least 0");
  // There each variant has the whole weight, and here they share it.
  const std::set<int> variants(tile.looks_like.begin(), tile.looks_like.end());
  tile.weight = weight * static_cast<double>(variants.size());
  return tile;
}

/// "Turn", or "zx Turn" for that tile after a quarter turn about x and then one about z.
Selector read_neighbour(const XmlElement& element, const char* side,
                        const std::vector<TileEntry>& tiles) {
  const std::string text = element.required(side);
  const std::size_t space = text.rfind(' ');
  const std::string name = space == std::string::npos ? text : text.substr(space + 1);
  const auto tile = std::ranges::find(tiles, name, &TileEntry::name);
  if (tile == tiles.end()) {
    std::vector<std::string> known;
    for (const TileEntry& other : tiles) known.push_back(other.name);
    fail(element.place(), "unknown tile '{}'{}", name, did_you_mean(name, known));
  }
  const std::optional<int> way =
      space == std::string::npos ? std::optional(0)
                                 : way_of_word(trimmed(std::string_view(text).substr(0, space)));
  if (!way) element.expected(side, "a tile's name, perhaps after a word of x, y and z");
  if (*way >= std::ssize(tile->looks_like)) {
    fail(element.place(), R"('{}' tips the tile over, which needs fullSymmetry="True")", text);
  }
  return {{fmt::format("{} {}", name, tile->looks_like[*way])}, element.place()};
}

Pair read_pair(const XmlElement& element, const std::vector<TileEntry>& tiles) {
  const bool beside = element.text("left") || element.text("right");
  if (beside && (element.text("top") || element.text("bottom"))) {
    fail(element.place(), "give 'left' and 'right', or 'top' and 'bottom'");
  }
  return {beside ? "x" : "z", read_neighbour(element, beside ? "left" : "bottom", tiles),
          read_neighbour(element, beside ? "right" : "top", tiles)};
}

}  // namespace

bool is_markov_tile_set(const fs::path& path) {
  return XmlFile(path).root().name() == "tileset";
}

Draft draft_of_markov_tile_set(const fs::path& path, const std::optional<std::string>& subset) {
  const XmlFile file(path);
  const XmlElement set = file.root();
  set.expect_attributes({"fullSymmetry"});
  const bool tips = set.boolean("fullSymmetry").value_or(false);
  const std::vector<XmlElement> listed = items_of(set, "tiles", "tile", {"name", "weight"});
  if (listed.empty()) fail(set.place(), "the tile set has no tiles");

  Draft draft{.content = {.finds_sockets = false, .turn_pairs = true}, .subset = subset};
  Content& content = draft.content;
  const fs::path folder =
      folder_of_art(path, listed.front().required("name"), subset, content.warnings);
  std::vector<fs::path> files;
  for (const XmlElement& tile : listed) {
    const fs::path art = folder / path_named(tile.required("name") + ".vox");
    if (std::ranges::count(files, art) > 0) {
      fail(tile.place(), "the tile '{}' is listed twice", tile.required("name"));
    }
    files.push_back(art);
  }
  const ModuleKit kit = load_voxel_kit(files);
  content.voxel_palette = kit.palette;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    content.tiles.push_back(read_tile(listed[i], kit.figures[i], tips));
  }
  for (const XmlElement& pair :
       items_of(set, "neighbors", "neighbor", {"left", "right", "top", "bottom"})) {
    content.allow.push_back(read_pair(pair, content.tiles));
  }
  if (tips) {
    draft.size = {8, 8, 8};
  } else if (std::ranges::count(content.allow, "z", &Pair::label) > 0) {
    draft.size = {12, 12, 4};
  }
  return draft;
}

}  // namespace tilewright
