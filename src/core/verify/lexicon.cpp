#include "verify/lexicon.hpp"

#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "content/rotations.hpp"

namespace tilewright::verify {
namespace {

constexpr Value no_image = ~Value{0};

void check_count(std::size_t values, const std::string& place) {
  if (values <= limits::tiles) return;
  fail(place, "the tiles and their variants are past the limit of {}", limits::tiles);
}

/// All that tells one variant from another.
struct TileFace {
  struct Side {
    Socket socket;
    /// Inside a module, the number of the part that lies there.
    std::optional<std::size_t> part;

    bool operator==(const Side&) const = default;
  };

  std::vector<Side> sides;
  Raster<Colour> art;
};

/// A ring holds as many things for each of the cell's sides, clockwise. Any other list stays.
template <typename T>
void turn_ring(std::span<T> ring, const CellShape& cell) {
  if (ring.size() % cell.corners != 0) return;
  std::ranges::rotate(ring, ring.begin() + ring.size() / cell.corners);
}

template <typename T>
void mirror_ring(std::span<T> ring, const CellShape& cell) {
  if (ring.size() % cell.corners != 0) return;
  const std::size_t on_top = cell.pointed ? 0 : ring.size() / cell.corners;
  std::ranges::reverse(ring.first(on_top));
  std::ranges::reverse(ring.subspan(on_top));
}

TileFace turned_face(TileFace face, const CellShape& cell) {
  const std::span sides(face.sides);
  turn_ring(sides.first(cell.corners), cell);
  for (TileFace::Side& cap : sides.subspan(cell.corners)) turn_ring(std::span(cap.socket), cell);
  face.art = turned(face.art);
  return face;
}

TileFace mirrored_face(TileFace face, const CellShape& cell) {
  const std::span sides(face.sides);
  mirror_ring(sides.first(cell.corners), cell);
  for (TileFace::Side& side : sides.first(cell.corners)) std::ranges::reverse(side.socket);
  for (TileFace::Side& cap : sides.subspan(cell.corners)) mirror_ring(std::span(cap.socket), cell);
  face.art = mirrored(face.art);
  return face;
}

/// Where a quarter turn about x takes a side, and the place `i` of its ring: to `first + step * i`.
struct Roll {
  int side;
  int first;
  int step;
};

constexpr std::array<Roll, 6> rolls{
    {{5, 5, 1}, {1, 6, 1}, {4, 4, -1}, {3, 2, 1}, {0, 0, -1}, {2, 7, 1}}};

TileFace rolled_face(const TileFace& face) {
  TileFace rolled = face;
  for (std::size_t side = 0; side < rolls.size(); ++side) {
    const auto [to, first, step] = rolls[side];
    const Socket& ring = face.sides[side].socket;
    rolled.sides[to] = face.sides[side];
    for (int i = 0; i < std::ssize(ring); ++i) {
      rolled.sides[to].socket[floor_mod(first + step * i, static_cast<int>(ring.size()))] = ring[i];
    }
  }
  return rolled;
}

/// A turn about y is one about x, between a turn about z and its undoing.
std::string_view steps_of_tilt(int tilt) {
  return std::array<std::string_view, tilts>{"", "x", "xx", "xxx", "zxzzz", "zxxxzzz"}[tilt];
}

TileFace upright_face(const CellShape& cell, const TileEntry& entry, const Point& part) {
  TileFace face{.sides = std::vector<TileFace::Side>(cell.count()), .art = {{.size = {}}, {}}};
  const auto take = [&](const Sockets& sockets) {
    for (const auto& [name, socket] : sockets) {
      if (const auto side = cell.side_named(name)) face.sides[*side].socket = socket;
    }
  };
  take(entry.sockets);
  for (const ModulePart& described : entry.parts) {
    if (described.at == part) take(described.sockets);
  }
  for (int side = 0; side < 2 * entry.extent.dims; ++side) {
    Point next = part;
    next[side / 2] += side % 2 == 0 ? -1 : 1;
    if (!entry.extent.contains(next)) continue;
    face.sides[*cell.side_named(side_name(side))] = {.part = entry.extent.index(next)};
  }
  // A letter says by itself which variants are the same, so its art is not looked at.
  if (!entry.art.empty() && entry.has_variants() && !entry.letter && !entry.is_module()) {
    const Image& art = entry.art.front();
    face.art = {{.size = {art.width, art.height, 1, 1}}, art.pixels};
  }
  return face;
}

int letter_variant(Letter letter, int number) {
  const int turns = number % 4;
  const bool in_mirror = number >= 4;
  switch (letter) {
    case Letter::x:
      return 0;
    case Letter::i:
      return turns % 2;
    case Letter::backslash:
      return (turns + (in_mirror ? 1 : 0)) % 2;
    case Letter::l:
      return in_mirror ? turns ^ 1 : turns;
    case Letter::t:
      return in_mirror ? (4 - turns) % 4 : turns;
    case Letter::f:
      break;
  }
  return number;
}

/// Of one cell of the tile, by the orientation's number. A tile that neither turns nor mirrors has
/// only the first.
std::vector<TileFace> faces_of(const CellShape& cell, const TileEntry& entry, const Point& part) {
  std::vector<TileFace> faces{upright_face(cell, entry, part)};
  if (!entry.has_variants()) return faces;
  for (int number = 1; number < (tips_over(entry) ? cube_ways : 2 * cell.corners); ++number) {
    const int flat = number % (2 * cell.corners);
    if (flat > 0) {
      faces.push_back(flat < cell.corners ? turned_face(faces[number - 1], cell)
                                          : mirrored_face(faces[number - cell.corners], cell));
      continue;
    }
    TileFace face = faces.front();
    for (const char step : steps_of_tilt(number / square_ways)) {
      face = step == 'x' ? rolled_face(face) : turned_face(face, cell);
    }
    faces.push_back(std::move(face));
  }
  return faces;
}

/// For each orientation's number the one that it merges into, or nothing if the tile lacks it.
std::vector<std::optional<int>> lowest_numbers(const CellShape& cell, const TileEntry& entry,
                                               const std::vector<TileFace>& faces) {
  const auto alike = [&](int a, int b) {
    if (entry.is_module() || faces[a].sides != faces[b].sides) return false;
    if (!entry.looks_like.empty()) return entry.looks_like[a] == entry.looks_like[b];
    return entry.art.empty() || (cell.is_square() && faces[a].art == faces[b].art);
  };
  std::vector<std::optional<int>> lowest(tips_over(entry) ? cube_ways
                                                          : std::max(2 * cell.corners, 1));
  const auto rotated = entry.rotations.empty() ? std::bitset<cube_ways>() : ways_of(entry);
  lowest[0] = 0;
  for (int number = 1; number < std::ssize(lowest); ++number) {
    if (entry.letter) {
      lowest[number] = letter_variant(*entry.letter, number);
    } else if (!entry.has_variants() && !entry.is_module()) {
      lowest[number] = 0;
    } else if (rotated.any() ? rotated[number]
                             : (entry.turns || number == cell.corners) &&
                                   (entry.mirror || number < cell.corners)) {
      int twin = 0;
      while (twin < number && !(lowest[twin] && alike(twin, number))) ++twin;
      lowest[number] = twin;
    }
  }
  return lowest;
}

/// Says what a variant becomes. `value_of` gives its tile's variant of a number, if there is one.
template <typename ValueOf>
void link_images(CheckedVariant& variant, int turns, bool in_every_way, ValueOf value_of) {
  const int flat = variant.number % (2 * turns);
  const int tipped = variant.number - flat;
  // In a mirror a turn runs the other way.
  variant.turned =
      value_of(tipped + (flat < turns ? (flat + 1) % turns : turns + (flat - 1) % turns));
  variant.mirrored = value_of(tipped + (flat + turns) % (2 * turns));
  for (int way = 0; way < cube_ways && in_every_way; ++way) {
    variant.images.push_back(value_of(compose_ways(variant.number, way)));
  }
}

}  // namespace

int side_of_laid_cube(int side, int way) {
  const auto turn = [&] { side = side < 4 ? (side + 3) % 4 : side; };
  if (side >= std::ssize(rolls)) return side;
  for (const char step : steps_of_tilt(way / square_ways)) {
    if (step == 'x') side = rolls[side].side;
    if (step == 'z') turn();
  }
  for (int turns = 0; turns < way % 4; ++turns) turn();
  return way % square_ways >= 4 && side < 4 ? (4 - side) % 4 : side;
}

Lexicon::Lexicon(const Content& content, std::span<const std::string> strangers)
    : cell_(cell_shape(content.grid)) {
  if (!content.samples.empty()) {
    add_sample_values(content);
  } else {
    for (const TileEntry& entry : content.tiles) {
      if (!entry.has_variants()) reserved_.insert(entry.name);
      has_rotations_ = has_rotations_ || !entry.rotations.empty();
    }
    for (std::size_t index = 0; index < content.tiles.size(); ++index) {
      add_tile(content.tiles[index], index);
    }
    link_drawn_turns(content);
  }
  if (content.learning.type == ModelType::tiled) check_count(size(), content.place);
  for (const TileGroup& group : content.steering.groups)
    groups_[group.name] = select(group.members);
  for (const std::string& name : strangers) {
    if (!find(name)) add_sample_value(name, content.place);
  }
}

Value Lexicon::add_sample_value(const std::string& name, const std::string& place) {
  const auto [entry, is_new] = by_name_.try_emplace(name, size());
  if (!is_new) return entry->second;
  if (size() >= limits::patterns) {
    fail(place, "the different colours or tiles are past the limit of {}", size());
  }
  variants_.push_back(
      {.name = name,
       .sockets = std::vector<Socket>(cell_.count()),
       .turned = size(),
       .mirrored = size(),
       .images = std::vector<std::optional<Value>>(has_rotations_ ? cube_ways : 0, size())});
  return entry->second;
}

void Lexicon::add_sample_values(const Content& content) {
  for (const Sample& sample : content.samples) {
    for (const std::string& name : sample.map.tiles) add_sample_value(name, sample.place);
  }
  if (!content.learning.turned_tiles.empty()) laid_.resize(size());
  for (Value value = 0; value < laid_.size(); ++value) {
    for (const std::string& name : content.learning.turned_tiles.at(variants_[value].name)) {
      laid_[value].push_back(name.empty() ? no_image : add_sample_value(name, content.place));
    }
  }
  // Of a value that no sample has upright, only the recipe can tell what it becomes.
  for (auto value = static_cast<Value>(laid_.size()); value > 0 && value < size(); ++value) {
    const std::string& name = variants_[value].name;
    Values& images = laid_.emplace_back(content.learning.symmetry, no_image);
    images.front() = value;
    const auto drawn = content.drawn_images.find(name);
    for (int way = 1; drawn != content.drawn_images.end() && way < std::ssize(images); ++way) {
      if (may_lay(content.learning, name, {}, way))
        images[way] = find(drawn->second[way]).value_or(no_image);
    }
  }
  for (const auto& [shade, standing_for_it] : content.colour_classes) {
    by_name_.at(shade) = by_name_.at(standing_for_it);
  }
  for (const TileEntry& entry : content.tiles) {
    describe(entry, select({{entry.name}, entry.place}).front());
  }
}

void Lexicon::link_drawn_turns(const Content& content) {
  for (const auto& [name, images] : content.drawn_images) {
    CheckedVariant& variant = variants_[by_name_.at(name)];
    variant.mirrored = find(images[1]);
    variant.turned = find(images[2]);
    for (int way = 0; way < std::ssize(variant.images); ++way) {
      variant.images[way] = way < square_ways ? find(images[way % 4 * 2 + way / 4]) : std::nullopt;
    }
  }
}

// Each part of the tile has a run of values, one for each distinct variant.
void Lexicon::add_tile(const TileEntry& entry, std::size_t index) {
  std::vector<TileFace> faces = faces_of(cell_, entry, {});
  const std::vector<std::optional<int>> lowest = lowest_numbers(cell_, entry, faces);
  std::vector<int> distinct;
  for (int number = 0; number < std::ssize(lowest); ++number) {
    if (lowest[number] == number) distinct.push_back(number);
  }
  check_count(size() + distinct.size() * entry.extent.cells(), entry.place);
  const auto value_of = [&, first = size()](std::size_t part, int number) -> std::optional<Value> {
    // A tile without variants is the same even when it is tipped over.
    if (!entry.has_variants() && !entry.is_module()) number = 0;
    if (number >= std::ssize(lowest) || !lowest[number]) return std::nullopt;
    return first + part * distinct.size() +
           (std::ranges::find(distinct, *lowest[number]) - distinct.begin());
  };

  const int turns = std::max(cell_.corners, 1);
  for (std::size_t part = 0; part < entry.extent.cells(); ++part) {
    if (part > 0) faces = faces_of(cell_, entry, entry.extent.point(part));
    for (const int number : distinct) {
      CheckedVariant& variant =
          variants_.emplace_back(CheckedVariant{.entry = index, .number = number, .part = part});
      for (const TileFace::Side& side : faces[number].sides) {
        variant.sockets.push_back(side.socket);
        if (!entry.is_module()) continue;
        variant.joined.push_back(side.part ? value_of(*side.part, number) : std::nullopt);
      }
      variant.tips = tips_over(entry);
      link_images(variant, turns, has_rotations_, [&](int image) { return value_of(part, image); });
      name_last_variant(entry);
    }
  }
  for (int number = 0; number < std::ssize(lowest) && !entry.is_module(); ++number) {
    if (lowest[number])
      by_name_.try_emplace(variant_name(entry, entry.name, number), *value_of(0, number));
  }
}

std::string Lexicon::variant_name(const TileEntry& entry, const std::string& stem,
                                  int number) const {
  if (!entry.has_variants()) return stem;
  std::string digits = std::to_string(number);
  while (reserved_.contains(fmt::format("{} {}", stem, digits))) digits.insert(0, "0");
  return fmt::format("{} {}", stem, digits);
}

void Lexicon::name_last_variant(const TileEntry& entry) {
  const Value value = size() - 1;
  CheckedVariant& variant = variants_.back();
  const Point at = entry.extent.point(variant.part);
  const std::string stem =
      entry.is_module() ? entry.name + "@" + entry.extent.text(at) : entry.name;
  variant.name = variant_name(entry, stem, variant.number);
  by_name_[variant.name] = value;
  describe(entry, value);
  if (!entry.is_module()) return;

  groups_[stem].push_back(value);
  whole_variants_[variant_name(entry, entry.name, variant.number)].push_back(value);
  for (const ModulePart& part : entry.parts) {
    if (part.at != at) continue;
    for (const std::string& tag : part.tags) groups_["tag:" + tag].push_back(value);
  }
}

void Lexicon::describe(const TileEntry& entry, Value value) {
  groups_[entry.name].push_back(value);
  for (const std::string& tag : entry.tags) groups_["tag:" + tag].push_back(value);
}

std::optional<Value> Lexicon::turned(Value value, int from, int to) const {
  std::optional<Value> image = value;
  for (int side = from; image && side != to; side = floor_mod(side - 1, cell_.corners)) {
    image = variants_[*image].turned;
  }
  return image;
}

Numbers Lexicon::laid(Numbers values, int way) const {
  if (laid_.empty()) return values;
  for (Value& value : values.cells) value = laid(value, way);
  return values;
}

std::optional<Value> Lexicon::find(const std::string& name) const {
  auto found = by_name_.find(name);
  if (const auto colour = named_colour(name); colour && found == by_name_.end()) {
    found = by_name_.find(colour_name(*colour));
  }
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

Values Lexicon::select(const Selector& selector) const {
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

Values Lexicon::select_once(const Selector& selector) const {
  Values chosen;
  std::set<std::pair<std::size_t, int>> modules;
  for (const Value value : select(selector)) {
    const CheckedVariant& variant = variants_[value];
    if (variant.joined.empty() || modules.insert({variant.entry, variant.number}).second) {
      chosen.push_back(value);
    }
  }
  return chosen;
}

Members Lexicon::members(const Values& values) const {
  Members flags(size() + 1);
  for (const Value value : values) flags[value] = true;
  return flags;
}

std::string Lexicon::suggest(const std::string& name) const {
  std::vector<std::string> known;
  for (const CheckedVariant& variant : variants_) known.push_back(variant.name);
  for (const auto& [word, values] : groups_) {
    if (word != name && !by_name_.contains(word)) known.push_back(word);
  }
  std::sort(known.begin() + size(), known.end());
  return did_you_mean(name, known);
}

Numbers Lexicon::values_of(const Sample& sample, const Grid& output) const {
  const Map& map = sample.map;
  Numbers numbers{{output.sample_dims(), map.shape.size}, {}};
  Values value_of;
  for (const std::string& name : map.tiles) value_of.push_back(by_name_.at(name));
  numbers.cells.reserve(map.cells.size());
  for (const std::int32_t tile : map.cells) {
    numbers.cells.push_back(tile < 0 ? size() : value_of[tile]);
  }
  return numbers;
}

}  // namespace tilewright::verify
