#include "verify/catalogue.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/suggest.hpp"
#include "content/colour_names.hpp"
#include "verify/faces.hpp"

namespace tilewright::verify {
namespace {

bool has_variants(const TileEntry& entry) {
  return entry.letter || entry.turns || entry.mirror;
}

void check_count(std::size_t values, const std::string& place) {
  if (values <= limits::tiles) return;
  fail(place, "the tiles and their variants are past the limit of {}", limits::tiles);
}

}  // namespace

Catalogue::Catalogue(const Content& content) : cell_(cell_shape(content.grid)) {
  if (!content.samples.empty()) {
    add_sample_values(content);
  } else {
    for (const TileEntry& entry : content.tiles) {
      if (!has_variants(entry)) reserved_.insert(entry.name);
    }
    for (std::size_t index = 0; index < content.tiles.size(); ++index) {
      add_tile(content.tiles[index], index);
    }
  }
  if (content.learning.type == ModelType::tiled) check_count(size(), content.place);
  for (const TileGroup& group : content.steering.groups)
    groups_[group.name] = select(group.members);
}

Value Catalogue::add_sample_value(const std::string& name, const std::string& place) {
  const auto [entry, is_new] = by_name_.try_emplace(name, size());
  if (!is_new) return entry->second;
  if (size() >= limits::patterns) {
    fail(place, "the different colours or tiles are past the limit of {}", size());
  }
  pieces_.push_back({.name = name,
                     .sockets = std::vector<Socket>(cell_.count()),
                     .turned = size(),
                     .mirrored = size()});
  return entry->second;
}

void Catalogue::add_sample_values(const Content& content) {
  for (const Sample& sample : content.samples) {
    for (const std::string& name : sample.map.tiles) add_sample_value(name, sample.place);
  }
  if (!content.learning.turned_tiles.empty()) laid_.resize(size());
  for (Value value = 0; value < laid_.size(); ++value) {
    for (const std::string& name : content.learning.turned_tiles.at(pieces_[value].name)) {
      laid_[value].push_back(add_sample_value(name, content.place));
    }
  }
  for (const auto& [shade, standing_for_it] : content.colour_classes) {
    by_name_.at(shade) = by_name_.at(standing_for_it);
  }
  for (const TileEntry& entry : content.tiles) {
    describe(entry, select({{entry.name}, entry.place}).front());
  }
}

// Each part of the tile has a run of values, one for each distinct variant.
void Catalogue::add_tile(const TileEntry& entry, std::size_t index) {
  std::vector<TileFace> faces = faces_of(cell_, entry, {});
  const std::vector<std::optional<int>> lowest = lowest_numbers(cell_, entry, faces);
  std::vector<int> distinct;
  for (int number = 0; number < std::ssize(lowest); ++number) {
    if (lowest[number] == number) distinct.push_back(number);
  }
  check_count(size() + distinct.size() * entry.extent.cells(), entry.place);
  const auto value_of = [&, first = size()](std::size_t part, int number) -> std::optional<Value> {
    if (!lowest[number]) return std::nullopt;
    return first + part * distinct.size() +
           (std::ranges::find(distinct, *lowest[number]) - distinct.begin());
  };

  const int turns = std::max(cell_.corners, 1);
  for (std::size_t part = 0; part < entry.extent.cells(); ++part) {
    if (part > 0) faces = faces_of(cell_, entry, entry.extent.point(part));
    for (const int number : distinct) {
      Piece& piece = pieces_.emplace_back(Piece{.entry = index, .number = number, .part = part});
      for (const TileFace::Side& side : faces[number].sides) {
        piece.sockets.push_back(side.socket);
        if (!entry.is_module()) continue;
        piece.joined.push_back(side.part ? value_of(*side.part, number) : std::nullopt);
      }
      // In a mirror a turn runs the other way.
      piece.turned =
          value_of(part, number < turns ? (number + 1) % turns : turns + (number - 1) % turns);
      piece.mirrored = value_of(part, (number + turns) % static_cast<int>(lowest.size()));
      name_last_piece(entry);
    }
  }
  for (int number = 0; number < std::ssize(lowest) && !entry.is_module(); ++number) {
    if (lowest[number])
      by_name_.try_emplace(variant_name(entry, entry.name, number), *value_of(0, number));
  }
}

std::string Catalogue::variant_name(const TileEntry& entry, const std::string& stem,
                                    int number) const {
  if (!has_variants(entry)) return stem;
  std::string digits = std::to_string(number);
  while (reserved_.contains(fmt::format("{} {}", stem, digits))) digits.insert(0, "0");
  return fmt::format("{} {}", stem, digits);
}

void Catalogue::name_last_piece(const TileEntry& entry) {
  const Value value = size() - 1;
  Piece& piece = pieces_.back();
  const Point at = entry.extent.point(piece.part);
  const std::string stem =
      entry.is_module() ? entry.name + "@" + entry.extent.text(at) : entry.name;
  piece.name = variant_name(entry, stem, piece.number);
  by_name_[piece.name] = value;
  describe(entry, value);
  if (!entry.is_module()) return;

  groups_[stem].push_back(value);
  whole_variants_[variant_name(entry, entry.name, piece.number)].push_back(value);
  for (const ModulePart& part : entry.parts) {
    if (part.at != at) continue;
    for (const std::string& tag : part.tags) groups_["tag:" + tag].push_back(value);
  }
}

void Catalogue::describe(const TileEntry& entry, Value value) {
  groups_[entry.name].push_back(value);
  for (const std::string& tag : entry.tags) groups_["tag:" + tag].push_back(value);
}

std::optional<Value> Catalogue::turned(Value value, int from, int to) const {
  std::optional<Value> image = value;
  for (int side = from; image && side != to; side = floor_mod(side - 1, cell_.corners)) {
    image = pieces_[*image].turned;
  }
  return image;
}

Numbers Catalogue::laid(Numbers values, int way) const {
  if (laid_.empty()) return values;
  for (Value& value : values.cells) value = laid(value, way);
  return values;
}

std::optional<Value> Catalogue::find(const std::string& name) const {
  auto found = by_name_.find(name);
  if (const auto colour = named_colour(name); colour && found == by_name_.end()) {
    found = by_name_.find(colour_name(*colour));
  }
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

Values Catalogue::select(const Selector& selector) const {
  Values chosen;
  for (const std::string& word : selector.words) {
    if (const auto group = groups_.find(word); group != groups_.end()) {
      chosen.insert(chosen.end(), group->second.begin(), group->second.end());
    } else if (const auto parts = whole_variants_.find(word); parts != whole_variants_.end()) {
      chosen.insert(chosen.end(), parts->second.begin(), parts->second.end());
    } else if (const auto value = find(word)) {
      chosen.push_back(*value);
    } else {
      fail(selector.place, "unknown tile '{}'{}", word, suggest(word));
    }
  }
  std::ranges::sort(chosen);
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  return chosen;
}

Values Catalogue::select_once(const Selector& selector) const {
  Values chosen;
  std::set<std::pair<std::size_t, int>> modules;
  for (const Value value : select(selector)) {
    const Piece& piece = pieces_[value];
    if (piece.joined.empty() || modules.insert({piece.entry, piece.number}).second) {
      chosen.push_back(value);
    }
  }
  return chosen;
}

std::string Catalogue::suggest(const std::string& name) const {
  std::vector<std::string> known;
  for (const Piece& piece : pieces_) known.push_back(piece.name);
  for (const auto& [word, values] : groups_) {
    if (word != name && !by_name_.contains(word)) known.push_back(word);
  }
  std::sort(known.begin() + size(), known.end());
  return did_you_mean(name, known);
}

Numbers Catalogue::values_of(const Sample& sample, const Grid& output) const {
  const Map& map = sample.map;
  const int dims = output.sample_dims();
  Numbers numbers{{dims, map.shape.size}, {}};
  if (map.shape.dims < dims || map.shape.stride(dims) != map.shape.cells()) {
    fail(sample.place, "the sample is {}, but the {} output needs one of {} dimensions",
         map.shape.text(), output.shape.text(), dims);
  }
  Values value_of;
  for (const std::string& name : map.tiles) value_of.push_back(by_name_.at(name));
  numbers.cells.reserve(map.cells.size());
  for (const std::int32_t tile : map.cells) {
    if (tile == Map::undecided) fail(sample.place, "the sample has a blank cell");
    numbers.cells.push_back(tile == Map::absent ? size() : value_of[tile]);
  }
  return numbers;
}

}  // namespace tilewright::verify
