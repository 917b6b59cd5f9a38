#include "formats/tiled/input_steps.hpp"

#include <cmath>
#include <set>

#include "base/fail.hpp"
#include "formats/tiled/picture.hpp"

namespace tilewright {
namespace {

constexpr Gid both_flips = gid_bits::horizontal | gid_bits::vertical;

/// Half a turn is both flips, which leaves the other two bits only 0, 60 and 120 degrees to say.
Gid laid_hexagon(Gid gid, int turns, bool mirror) {
  using namespace gid_bits;
  int sixths = ((gid & diagonal) != 0 ? 1 : 0) + ((gid & third_turn) != 0 ? 2 : 0) - turns;
  if (mirror) {
    gid ^= horizontal;
    sixths = -sixths;
  }
  sixths = floor_mod(sixths, 6);
  if (sixths >= 3) gid ^= both_flips;
  return (gid & ~(diagonal | third_turn)) | std::array{Gid{0}, diagonal, third_turn}[sixths % 3];
}

Gid laid_square(Gid gid, int turns, bool mirror) {
  using namespace gid_bits;
  for (int turn = 0; turn < turns; ++turn) {
    const Gid flips =
        ((gid & vertical) != 0 ? horizontal : 0) | ((gid & horizontal) != 0 ? 0 : vertical);
    gid = ((gid & ~both_flips) ^ diagonal) | flips;
  }
  return mirror ? gid ^ horizontal : gid;
}

/// Every choice of the bits, with none first. On hexagons some show the same.
std::vector<Gid> all_flips(bool hexagonal) {
  using namespace gid_bits;
  std::vector<Gid> all{0};
  for (const Gid bit : {horizontal, vertical, diagonal, third_turn}) {
    if (bit == third_turn && !hexagonal) break;
    for (const Gid others : std::vector(all)) all.push_back(others | bit);
  }
  return all;
}

/// Whether a tile laid in that way keeps to a tile set's "transformations".
bool allows_way(const TiledElement& transformations, int way) {
  const bool turns = transformations.flag("rotate", false);
  const bool mirrors =
      transformations.flag("hflip", false) || (turns && transformations.flag("vflip", false));
  return (way < 2 || turns) && (way % 2 == 0 || mirrors);
}

/// How much one picture's channels exceed another's, summed over some pixels.
struct Excess {
  std::array<int, 4> sums{};
  int pixels = 0;

  void add(Colour one, Colour other) {
    sums[0] += (one.r * one.a - other.r * other.a) / 255;
    sums[1] += (one.g * one.a - other.g * other.a) / 255;
    sums[2] += (one.b * one.a - other.b * other.a) / 255;
    sums[3] += one.a - other.a;
    ++pixels;
  }
};

bool are_within(std::span<const Excess> parts, int levels) {
  return std::ranges::all_of(parts, [&](const Excess& part) {
    return std::ranges::all_of(part.sums,
                               [&](int sum) { return std::abs(sum) / levels <= part.pixels; });
  });
}

/// Whether two pictures with the same middle differ only in their grain, which evens out over a
/// sixteenth of a tile, and along a row or a column. A shape or a line does not. With `round`, only
/// the disc within them counts.
bool differ_only_in_grain(const Image& one, const Image& other, bool round) {
  constexpr int across = 4;
  // The most by which the means of a channel may differ, of 255 levels.
  constexpr int levels_in_a_block = 20;
  constexpr int levels_in_a_line = 48;
  const int width = std::min(one.width, other.width);
  const int height = std::min(one.height, other.height);
  std::vector<Excess> blocks(std::size_t{across} * across);
  std::vector<Excess> lines(width + height);
  // The disc keeps clear of the rim, where a turned hexagon has other pixels.
  const double radius = (std::min(width, height) - 3) / 2.0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (round && std::hypot(x - (width - 1) / 2.0, y - (height - 1) / 2.0) > radius) continue;
      const auto pixel = [&](const Image& image) {
        return image.at(x + (image.width - width) / 2, y + (image.height - height) / 2);
      };
      Excess& block = blocks[y * across / height * across + x * across / width];
      for (Excess* part : {&block, &lines[x], &lines[width + y]})
        part->add(pixel(one), pixel(other));
    }
  }
  return are_within(blocks, levels_in_a_block) && are_within(lines, levels_in_a_line);
}

/// The end of a refusal of that way. The ways before it have passed.
std::string lesser_symmetry(int way) {
  return way == 1 ? "symmetry must be 1" : fmt::format("symmetry can be at most {}", way);
}

const char* verb_of(int way) {
  return way % 2 == 1 ? "mirrored" : "turned";
}

/// Flips that look the same are one tile, which is what lets the ways of a sample meet in a result.
class TileTurner {
 public:
  /// Of the recipe's samples. The recipe and the names must outlive this.
  TileTurner(const Content& content, const StackNames& names)
      : source_(*content.tiled),
        names_(names),
        hexagonal_(source_.map.layout.view == TiledLayout::View::hexagonal),
        by_level_(source_.layers.size()) {
    for (const Sample& sample : content.samples) note_sample(sample.map, content.place);
  }

  /// The tile with its flips as the rules would have them, which look the same.
  Gid usual(Gid gid) {
    const auto drawn = drawn_.find(gid & gid_bits::number);
    if (drawn == drawn_.end() || drawn->second.contains(gid)) return gid;
    for (const Gid known : drawn->second) {
      if (look_alike(known, gid)) return known;
    }
    for (const Gid flips : all_flips(hexagonal_)) {
      if (look_alike(drawn->first | flips, gid)) return drawn->first | flips;
    }
    return gid;
  }

  /// What a tile becomes when it is laid in that way. Fails if its tile set does not allow that.
  Gid laid(Gid gid, int way) {
    if (gid == 0 || look_alike(gid, laid_gid(gid, way))) return gid;
    const UsedTileSet& set = *source_.map.set_of(gid);
    // Tiled saves no "transformations" until one is allowed, so their absence says nothing.
    const TiledElement& allowed = set.tiles->element().child("transformations");
    if (allowed.exists() && !allows_way(allowed, way)) {
      fail(allowed.place,
           "the transformations of the tile set '{}' do not let its tiles be {}, so {}", set.label,
           verb_of(way), lesser_symmetry(way));
    }
    return usual(laid_gid(gid, way));
  }

  Stack laid(Stack stack, int way) {
    for (Gid& gid : stack) gid = laid(gid, way);
    return stack;
  }

  /// Fails unless the flips can show the samples laid in that way, with every tile in its place.
  /// Tiled flips a tile about its own middle. If that is not its cell's, the tile ends up some way
  /// from where the turn should take it, which does no harm only if all tiles slip alike.
  void require_fit(int way, const std::set<Gid>& moving) const {
    // In pixels. It lets rounding move a tile by one along each axis.
    constexpr double unseen_slip = 1.5;
    const TiledLayout& layout = source_.map.layout;
    const std::string& place = source_.map.root.place;
    if (way >= 2 && !layout.has_regular_cells()) {
      fail(place, "cells of {}x{} are not {}, so their tiles cannot be turned, and {}",
           layout.cell_width, layout.cell_height, hexagonal_ ? "regular hexagons" : "square",
           lesser_symmetry(way));
    }
    const std::vector<ShownLayer> layers = shown_tile_layers(source_.map);
    std::optional<std::pair<Gid, ScreenPoint>> first;
    for (std::size_t level = 0; level < by_level_.size(); ++level) {
      const auto middle = [&](Gid gid) {
        return layers[source_.layers[level]].offset + shown_tile(source_.map, gid).middle -
               layout.cell() * ScreenPoint{0.5, -0.5};
      };
      for (const Gid gid : by_level_[level]) {
        if (!moving.contains(gid)) continue;
        const ScreenPoint slip = middle(laid_gid(gid, way)) - laid_point(middle(gid), way);
        if (!first) first = {gid, slip};
        const ScreenPoint apart = slip - first->second;
        if (std::hypot(apart.x, apart.y) < unseen_slip) continue;
        fail(place,
             "'{}' and '{}' stand differently in their cells, by size or by offset, and would slip "
             "apart when {}, so {}",
             names_.tile_name(first->first), names_.tile_name(gid), verb_of(way),
             lesser_symmetry(way));
      }
    }
  }

 private:
  void note_sample(const Map& sample, std::string_view place) {
    std::vector<Stack> stacks;
    for (const std::string& name : sample.tiles) {
      const Stack& stack = stacks.emplace_back(names_.stack(name, place));
      for (std::size_t level = 0; level < stack.size(); ++level) {
        if (stack[level] == 0) continue;
        by_level_[level].insert(stack[level]);
        drawn_[stack[level] & gid_bits::number].insert(stack[level]);
      }
    }
    for (const int axis : {0, 1}) {
      std::set<std::pair<std::int32_t, std::int32_t>> pairs;
      for_each_point(sample.shape, [&](Point at) {
        const std::int32_t here = sample.cells[sample.shape.index(at)];
        if (++at[axis] == sample.shape.size[axis]) return;
        pairs.insert({here, sample.cells[sample.shape.index(at)]});
      });
      for (const auto& [here, next] : pairs) {
        for (std::size_t level = 0; here >= 0 && next >= 0 && level < by_level_.size(); ++level) {
          if (stacks[here][level] == stacks[next][level])
            repeated_[axis].insert(stacks[here][level]);
        }
      }
    }
  }

  /// The gid that shows what this one shows, laid in that way.
  [[nodiscard]] Gid laid_gid(Gid gid, int way) const {
    return (hexagonal_ ? laid_hexagon : laid_square)(gid, way / 2, way % 2 == 1);
  }

  [[nodiscard]] ScreenPoint laid_point(ScreenPoint point, int way) const {
    const int turns = way / 2;
    point = turned_by(point, turns * (hexagonal_ ? -60 : -90));
    return {way % 2 == 1 ? -point.x : point.x, point.y};
  }

  const Image& art(Gid gid) {
    auto found = art_.find(gid);
    if (found == art_.end()) found = art_.emplace(gid, shown_tile(source_.map, gid).art).first;
    return found->second;
  }

  // The grain of grass or water has no direction. That it is no more than grain is taken on trust
  // only of a tile with which the samples fill areas, all one way up.
  bool look_alike(Gid one, Gid other) {
    const auto [entry, is_new] = alike_.try_emplace({one, other}, one == other);
    if (!is_new || one == other) return entry->second;
    const bool fills = repeated_[0].contains(one) && repeated_[1].contains(one) &&
                       drawn_.at(one & gid_bits::number).size() == 1 &&
                       (hexagonal_ || art(one).width == art(other).width);
    return entry->second = art(one) == art(other) ||
                           (fills && differ_only_in_grain(art(one), art(other), hexagonal_));
  }

  const TiledSource& source_;
  const StackNames& names_;
  bool hexagonal_;
  /// For each place in a stack, the tiles that the samples have there.
  std::vector<std::set<Gid>> by_level_;
  /// By a tile's number, the gids with which the samples have it.
  std::map<Gid, std::set<Gid>> drawn_;
  /// The tiles that follow themselves along x, and along y.
  std::array<std::set<Gid>, 2> repeated_;
  std::map<Gid, Image> art_;
  std::map<std::pair<Gid, Gid>, bool> alike_;
};

/// Lays tiles as the recipe's `turned` and `mirrored` say, and flips none.
class DrawnTiles {
 public:
  DrawnTiles(const Content& content, const StackNames& names) {
    const auto gid_of = [&](const std::string& name) -> std::optional<Gid> {
      if (name.empty()) return std::nullopt;
      const std::string place =
          content.place + (content.drawn_images.at(name)[2].empty() ? ": mirrored" : ": turned");
      Stack stack = names.stack(name, place);
      std::erase(stack, Gid{0});
      if (stack.size() != 1) fail(place, "expected one tile, not the stack '{}'", name);
      return stack.front();
    };
    for (const auto& [name, images] : content.drawn_images) {
      for (const std::string& image : images)
        images_[gid_of(name).value_or(0)].push_back(gid_of(image));
    }
  }

  /// Nothing, if one of its tiles has no such image. A flipped copy of a drawn tile has none.
  [[nodiscard]] std::optional<Stack> laid(Stack stack, int way) const {
    for (Gid& gid : stack) {
      const auto found = images_.find(gid);
      if (found == images_.end() && !images_.contains(gid & gid_bits::number)) continue;
      const std::optional<Gid> image = found == images_.end() ? std::nullopt : found->second[way];
      if (!image) return std::nullopt;
      gid = *image;
    }
    return stack;
  }

 private:
  std::map<Gid, std::vector<std::optional<Gid>>> images_;
};

}  // namespace

void turn_tiles(Content& content, int symmetry,
                const std::map<std::string, std::vector<std::string>>& tags) {
  const StackNames names(*content.tiled);
  TileTurner turner(content, names);
  const DrawnTiles drawn(content, names);
  const bool flips = content.drawn.empty();
  LaidTiles turned;
  for (const Sample& sample : content.samples) {
    for (const std::string& name : sample.map.tiles) turned[name] = {name};
  }
  for (int way = 1; way < symmetry; ++way) {
    std::map<std::string, Stack> stacks;
    std::set<Gid> moving;
    for (auto& [name, images] : turned) {
      images.emplace_back();
      if (!may_lay(content.learning, name, tags.at(name), way)) continue;
      const Stack& stack = stacks[name] = names.stack(name, content.place);
      moving.insert(stack.begin(), stack.end());
    }
    if (flips && !moving.empty()) turner.require_fit(way, moving);
    for (const auto& [name, stack] : stacks) {
      if (const std::optional<Stack> image =
              flips ? turner.laid(stack, way) : drawn.laid(stack, way)) {
        turned[name][way] = image == stack ? name : names.name(*image);
      }
    }
  }
  content.learning.turned_tiles = std::move(turned);
  content.learning.isometric = content.tiled->map.layout.view == TiledLayout::View::isometric;
}

std::vector<std::string> usual_names(const Content& content, std::vector<std::string> stacks) {
  if (content.learning.turned_tiles.empty() || !content.drawn.empty()) return stacks;
  const StackNames names(*content.tiled);
  TileTurner turner(content, names);
  for (std::string& name : stacks) {
    if (!names.knows(name)) continue;
    Stack stack = names.stack(name, content.place);
    for (Gid& gid : stack) gid = turner.usual(gid);
    name = names.name(stack);
  }
  return stacks;
}

}  // namespace tilewright
