#include "formats/tiled/turns.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/fail.hpp"
#include "base/shape.hpp"
#include "formats/tiled/flips.hpp"
#include "formats/tiled/shown.hpp"

namespace tilewright {
namespace {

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
  /// Of the recipe's samples. The recipe must outlive this.
  TileTurner(const Content& content, const StackNames& names);

  /// What a stack becomes in a way of `symmetry`. Fails if its tile set does not allow that.
  [[nodiscard]] Stack laid(Stack stack, int way);
  /// With each tile's flips as the rules would have them, which look the same.
  [[nodiscard]] Stack usual(Stack stack);
  /// Fails unless the flips can show the samples laid in that way, with every tile in its place.
  void require_fit(int way) const;

 private:
  void note_sample(const Map& sample, const StackNames& names);
  [[nodiscard]] Gid usual(Gid gid);
  [[nodiscard]] bool look_alike(Gid one, Gid other);
  [[nodiscard]] const Image& art(Gid gid);

  const Content& content_;
  const TiledSource& source_;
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

TileTurner::TileTurner(const Content& content, const StackNames& names)
    : content_(content),
      source_(*content.tiled),
      hexagonal_(source_.map.layout.view == TiledLayout::View::hexagonal),
      by_level_(source_.layers.size()) {
  for (const Sample& sample : content.samples) note_sample(sample.map, names);
}

void TileTurner::note_sample(const Map& sample, const StackNames& names) {
  std::vector<Stack> stacks;
  for (const std::string& name : sample.tiles) {
    const Stack& stack = stacks.emplace_back(names.stack(name, content_.place));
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
        if (stacks[here][level] == stacks[next][level]) repeated_[axis].insert(stacks[here][level]);
      }
    }
  }
}

const Image& TileTurner::art(Gid gid) {
  auto found = art_.find(gid);
  if (found == art_.end()) found = art_.emplace(gid, shown_tile(source_.map, gid).art).first;
  return found->second;
}

// The grain of grass or water has no direction. That it is no more than grain is taken on trust
// only of a tile with which the samples fill areas, all one way up.
bool TileTurner::look_alike(Gid one, Gid other) {
  const auto [entry, is_new] = alike_.try_emplace({one, other}, one == other);
  if (!is_new || one == other) return entry->second;
  const bool fills = repeated_[0].contains(one) && repeated_[1].contains(one) &&
                     drawn_.at(one & gid_bits::number).size() == 1 &&
                     (hexagonal_ || art(one).width == art(other).width);
  return entry->second = art(one) == art(other) ||
                         (fills && differ_only_in_grain(art(one), art(other), hexagonal_));
}

Gid TileTurner::usual(Gid gid) {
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

Stack TileTurner::usual(Stack stack) {
  for (Gid& gid : stack) gid = usual(gid);
  return stack;
}

Stack TileTurner::laid(Stack stack, int way) {
  for (Gid& gid : stack) {
    if (gid == 0 || way == 0) continue;
    const Gid image = laid_gid(gid, way, hexagonal_);
    if (look_alike(gid, image)) continue;
    const UsedTileSet& set = *source_.map.set_of(gid);
    // Tiled saves no "transformations" until one is allowed, so their absence says nothing.
    const TiledElement& allowed = set.tiles->element().child("transformations");
    if (allowed.exists() && !allows_way(allowed, way)) {
      fail(allowed.place,
           "the transformations of the tile set '{}' do not let its tiles be {}, so {}", set.label,
           verb_of(way), lesser_symmetry(way));
    }
    gid = usual(image);
  }
  return stack;
}

// Tiled flips a tile about its own middle. If that is not its cell's, the tile ends up some way
// from where the turn should take it, which does no harm only if all tiles slip alike.
void TileTurner::require_fit(int way) const {
  const TiledLayout& layout = source_.map.layout;
  if (way >= 2 && !has_regular_cells(layout)) {
    fail(source_.map.root.place,
         "cells of {}x{} are not {}, so their tiles cannot be turned, and {}", layout.cell_width,
         layout.cell_height, hexagonal_ ? "regular hexagons" : "square", lesser_symmetry(way));
  }
  const std::vector<ShownLayer> layers = shown_tile_layers(source_.map);
  std::optional<std::pair<Gid, ScreenPoint>> first;
  for (std::size_t level = 0; level < by_level_.size(); ++level) {
    const auto middle = [&](Gid gid) {
      return layers[source_.layers[level]].offset + shown_tile(source_.map, gid).middle -
             ScreenPoint{layout.cell_width / 2.0, layout.cell_height / -2.0};
    };
    for (const Gid gid : by_level_[level]) {
      const ScreenPoint slip =
          middle(laid_gid(gid, way, hexagonal_)) - laid_point(middle(gid), way, hexagonal_);
      if (!first) first = {gid, slip};
      const ScreenPoint apart = slip - first->second;
      if (std::hypot(apart.x, apart.y) < 1.5) continue;
      const StackNames names(source_);
      fail(source_.map.root.place,
           "'{}' and '{}' stand differently in their cells, by size or by offset, and would slip "
           "apart when {}, so {}",
           names.tile_name(first->first), names.tile_name(gid), verb_of(way), lesser_symmetry(way));
    }
  }
}

}  // namespace

void turn_tiles(Content& content, int symmetry) {
  const StackNames names(*content.tiled);
  TileTurner turner(content, names);
  std::map<std::string, std::vector<std::string>> turned;
  for (const Sample& sample : content.samples) {
    for (const std::string& name : sample.map.tiles) turned[name] = {name};
  }
  for (int way = 1; way < symmetry; ++way) {
    turner.require_fit(way);
    for (auto& [name, images] : turned) {
      const Stack stack = names.stack(name, content.place);
      const Stack image = turner.laid(stack, way);
      images.push_back(image == stack ? name : names.name(image));
    }
  }
  content.learning.turned_tiles = std::move(turned);
  content.learning.isometric = content.tiled->map.layout.view == TiledLayout::View::isometric;
}

std::vector<Stack> usual_stacks(const Content& content, const StackNames& names,
                                std::span<const std::string> stacks, std::string_view place) {
  std::vector<Stack> found;
  for (const std::string& name : stacks) found.push_back(names.stack(name, place));
  if (content.learning.turned_tiles.empty()) return found;
  TileTurner turner(content, names);
  for (Stack& stack : found) stack = turner.usual(stack);
  return found;
}

}  // namespace tilewright
