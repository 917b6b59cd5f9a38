#include "model/paintings.hpp"

#include <fmt/core.h>

#include <string_view>
#include <unordered_map>

#include "content/colour_names.hpp"

namespace tilewright {
namespace {

bool is_blank(const std::string& name, const Painting& painting, const Model& model) {
  if (const auto entry = painting.legend.find(name); entry != painting.legend.end()) {
    return entry->second.words.empty();
  }
  const std::optional<Colour> colour = painting.is_picture ? named_colour(name) : std::nullopt;
  if (colour && colour->a == 0) return true;
  // An eraser's soft edge leaves pixels that are only partly transparent.
  return !model.names.knows(name) &&
         (name == "?" || name == " " || name == "-1" || (colour && colour->a < 255));
}

}  // namespace

std::vector<std::optional<Bitset>> painted_values(const Painting& painting, const Map& map,
                                                  const Model& model) {
  // Results write the names of values, so here those win over the names of tiles.
  std::unordered_map<std::string_view, std::size_t> value_named;
  for (const std::string& name : model.values) value_named.emplace(name, value_named.size());

  std::vector<std::optional<Bitset>> meanings(map.tiles.size());
  std::vector<bool> met(map.tiles.size());
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    const std::int32_t number = map.cells[cell];
    if (number < 0 || met[number]) continue;
    met[number] = true;
    const std::string& name = map.tiles[number];
    if (const auto entry = painting.legend.find(name); entry != painting.legend.end()) {
      if (!entry->second.words.empty()) meanings[number] = model.names.select(entry->second);
    } else if (const auto value = value_named.find(name); value != value_named.end()) {
      meanings[number]
          .emplace(model.values.size())
          .insert(model.class_of.empty() ? value->second : model.class_of[value->second]);
    } else {
      const std::string at = map.shape.text(map.shape.point(cell));
      meanings[number] = model.names.select({{name}, fmt::format("{}: at {}", painting.place, at)});
    }
  }
  return meanings;
}

void clear_blanks(Painting& painting, const Model& model) {
  std::vector<bool> blank;
  for (const std::string& name : painting.map.tiles)
    blank.push_back(is_blank(name, painting, model));
  for (std::int32_t& cell : painting.map.cells) {
    if (cell >= 0 && blank[cell]) cell = Map::undecided;
  }
}

}  // namespace tilewright
