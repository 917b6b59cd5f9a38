#include "formats/sheets/screenshots.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/shape.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "formats/tiled/flips.hpp"
#include "formats/tiled/sprites.hpp"

namespace tilewright {
namespace {

/// Numbers a level's tiles. Those within the tolerance of an earlier one are that one.
class LevelTiles {
 public:
  explicit LevelTiles(double tolerance) : tolerance_(tolerance) {}

  std::int32_t number(Image art, const std::string& place) {
    if (const auto known = numbers_.find(art.pixels); known != numbers_.end()) return known->second;
    const std::int64_t room = tolerated_difference(tolerance_, art.pixels.size(), place);
    const auto is_alike = [&](const TileEntry& tile) {
      std::int64_t left = room;
      for (std::size_t at = 0; at < art.pixels.size() && left >= 0; ++at) {
        left -= squared_difference(art.pixels[at], tile.art.front().pixels[at]);
      }
      return left >= 0;
    };
    const auto alike = room == 0 ? tiles.end() : std::ranges::find_if(tiles, is_alike);
    const auto found = static_cast<std::int32_t>(alike - tiles.begin());
    numbers_.emplace(art.pixels, found);
    if (alike != tiles.end()) return found;
    if (tiles.size() == limits::tiles) {
      fail(place, "the different tiles are past the limit of {}; see --tile-size and --tolerance",
           limits::tiles);
    }
    tiles.push_back({.name = cut_tile_name(found), .art = {std::move(art)}, .place = place});
    return found;
  }

  std::vector<TileEntry> tiles;

 private:
  double tolerance_;
  std::map<std::vector<Colour>, std::int32_t> numbers_;
};

/// The level as a screenshot would show it that was laid in one of the ways of `symmetry`.
Sample laid_level(const Sample& level, int way, LevelTiles& found) {
  const Gid flips = laid_gid(0, way, false);
  const Image& first = found.tiles.front().art.front();
  if (way >= 2 && first.width != first.height) {
    fail(level.place, "tiles of {}x{} cannot be turned, so symmetry can be at most 2", first.width,
         first.height);
  }
  std::vector<std::int32_t> images;
  for (std::size_t tile = 0; tile < level.map.tiles.size(); ++tile) {
    images.push_back(found.number(flipped(found.tiles[tile].art.front(), flips), level.place));
  }
  const bool diagonal = (flips & gid_bits::diagonal) != 0;
  Map map{.shape = level.map.shape};
  if (diagonal) std::swap(map.shape.size[0], map.shape.size[1]);
  for_each_point(map.shape, [&](Point at) {
    if ((flips & gid_bits::horizontal) != 0) at[0] = map.shape.size[0] - 1 - at[0];
    if ((flips & gid_bits::vertical) != 0) at[1] = map.shape.size[1] - 1 - at[1];
    if (diagonal) std::swap(at[0], at[1]);
    map.cells.push_back(images[level.map.cells[level.map.shape.index(at)]]);
  });
  for (const TileEntry& tile : found.tiles) map.tiles.push_back(tile.name);
  return {std::move(map), level.place};
}

}  // namespace

bool tiles_repeat(std::span<const CutPicture> pictures, double tolerance) {
  LevelTiles found(tolerance);
  std::map<std::int32_t, std::size_t> counts;
  std::size_t total = 0;
  std::size_t commonest = 0;
  for (const CutPicture& picture : pictures) {
    picture.for_each_tile([&](Image tile) {
      ++total;
      commonest = std::max(commonest, ++counts[found.number(std::move(tile), picture.place)]);
    });
  }
  // The commonest tile may be what fills a sheet's unused places.
  return total > commonest && total - commonest >= 2 * (counts.size() - 1);
}

void require_whole_tiles(const CutPicture& level) {
  const auto& [image, cut, place] = level;
  if (cut.start != std::array{0, 0} || cut.spacing != 0) return;
  if (image.width % cut.tile[0] == 0 && image.height % cut.tile[1] == 0) return;
  fail(place,
       "tiles of {}x{} do not fill this picture of {}x{}, and a JPEG's noise hides where they "
       "start; crop it to whole tiles, or say where with --margin",
       cut.tile[0], cut.tile[1], image.width, image.height);
}

Draft draft_of_levels(std::span<const CutPicture> levels, double tolerance, int symmetry) {
  if (symmetry < 1 || symmetry > 8)
    fail(levels.front().place, "symmetry must be from 1 to 8, not {}", symmetry);
  Draft draft{.stated = {.symmetry = 1, .wrap_input = false}, .usual_model = ModelType::tiled};
  LevelTiles found(tolerance);
  for (const CutPicture& level : levels) {
    Map map{.shape = tiles_in(level.image, level.cut, level.place)};
    level.for_each_tile(
        [&](Image tile) { map.cells.push_back(found.number(std::move(tile), level.place)); });
    for (const TileEntry& tile : found.tiles) map.tiles.push_back(tile.name);
    draft.content.samples.push_back({std::move(map), level.place});
  }
  for (int way = 1; way < symmetry; ++way) {
    for (std::size_t level = 0; level < levels.size(); ++level) {
      draft.content.samples.push_back(laid_level(draft.content.samples[level], way, found));
    }
  }
  draft.content.tiles = std::move(found.tiles);
  return draft;
}

}  // namespace tilewright
