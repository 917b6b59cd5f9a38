#include "formats/sheets/sheets.hpp"

#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/sheets/cutting.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "image/operations.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

/// The tolerance within which two tiles of a JPEG are one, as it gives no two the same pixels.
constexpr double jpeg_noise = 0.05;

struct CutPicture {
  Image image;
  Cut cut;
  std::string place;

  template <typename Visit>
  void for_each_tile(const Visit& visit) const {
    for_each_point(cut.tiles_in(image, place),
                   [&](const Point& at) { visit(cut.tile_at(image, at)); });
  }
};

/// Collects tiles that will be turned and mirrored. One that another already gives so is left out.
class TurningTiles {
 public:
  /// Takes the symmetry out of `options`.
  TurningTiles(InputOptions& options, std::string place)
      : symmetry_(std::exchange(options.symmetry, std::nullopt).value_or(8)),
        place_(std::move(place)) {
    if (symmetry_ != 1 && symmetry_ != 2 && symmetry_ != 4 && symmetry_ != 8) {
      fail(place_,
           "for pictures of tiles, symmetry is 1 (as drawn), 2 (mirrored), 4 (turned) or 8 (both), "
           "not {}",
           symmetry_);
    }
  }

  void add(std::string name, Image art, std::string place) {
    if (seen_.contains(art.pixels)) return;
    const bool turns = symmetry_ >= 4 && art.width == art.height;
    const bool mirror = symmetry_ == 2 || symmetry_ == 8;
    Image turned = art;
    for (int turn = 0; turn < (turns ? 4 : 1); ++turn) {
      seen_.insert(turned.pixels);
      if (mirror) seen_.insert(flipped(turned, mirror_image).pixels);
      turned = flipped(turned, quarter_turn_anticlockwise);
    }
    tiles_.push_back({.name = std::move(name),
                      .turns = turns,
                      .mirror = mirror,
                      .art = {std::move(art)},
                      .place = std::move(place)});
    check_pictured_tiles(tiles_.size(), place_);
  }

  Draft draft(std::optional<double> tolerance) && {
    derive_edge_sockets(tiles_, tolerance, place_);
    return {{.tiles = std::move(tiles_)}};
  }

 private:
  int symmetry_;
  std::string place_;
  std::vector<TileEntry> tiles_;
  std::set<std::vector<Colour>> seen_;
};

StatedCut cut_of(const InputOptions& options, const std::string& place) {
  const auto pixels = [&](std::int64_t value, std::int64_t least, std::string_view option) {
    if (value < least || std::cmp_greater(value, limits::sample_cells)) {
      fail(place, "{} must be from {} to {} pixels, not {}", option, least, limits::sample_cells,
           value);
    }
    return static_cast<int>(value);
  };
  if (options.tile_size.size() > 2) fail(place, "--tile-size is one number, or WxH");
  StatedCut cut{{pixels(options.tile_size.front(), 1, "--tile-size"),
                 pixels(options.tile_size.back(), 1, "--tile-size")}};
  if (options.margin) cut.margin = pixels(*options.margin, 0, "--margin");
  if (options.spacing) cut.spacing = pixels(*options.spacing, 0, "--spacing");
  return cut;
}

Draft draft_of_sheets(std::span<const CutPicture> sheets, InputOptions& options) {
  TurningTiles tiles(options, sheets.front().place);
  std::size_t number = 0;
  for (const CutPicture& sheet : sheets) {
    sheet.for_each_tile([&](Image tile) {
      const std::string name = fmt::format("tile{}", number++);
      if (!is_blank(tile))
        tiles.add(name, std::move(tile), fmt::format("{}: {}", sheet.place, name));
    });
  }
  return std::move(tiles).draft(options.tolerance);
}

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
    tiles.push_back(
        {.name = fmt::format("tile{}", found), .art = {std::move(art)}, .place = place});
    return found;
  }

  std::vector<TileEntry> tiles;

 private:
  double tolerance_;
  std::map<std::vector<Colour>, std::int32_t> numbers_;
};

/// The level as a screenshot would show it that was laid in one of the ways of `symmetry`.
Sample laid_level(const Sample& level, int way, LevelTiles& found) {
  const int turns = way / 2;
  const bool mirrored = way % 2 == 1;
  const Flips flips{.horizontal = (turns >= 2) != mirrored,
                    .vertical = turns == 1 || turns == 2,
                    .diagonal = turns % 2 == 1};
  const Image& first = found.tiles.front().art.front();
  if (way >= 2 && first.width != first.height) {
    fail(level.place, "tiles of {}x{} cannot be turned, so symmetry can be at most 2", first.width,
         first.height);
  }
  std::vector<std::int32_t> images;
  for (std::size_t tile = 0; tile < level.map.tiles.size(); ++tile) {
    images.push_back(found.number(flipped(found.tiles[tile].art.front(), flips), level.place));
  }
  Map map{.shape = level.map.shape};
  if (flips.diagonal) std::swap(map.shape.size[0], map.shape.size[1]);
  for_each_point(map.shape, [&](Point at) {
    if (flips.horizontal) at[0] = map.shape.size[0] - 1 - at[0];
    if (flips.vertical) at[1] = map.shape.size[1] - 1 - at[1];
    if (flips.diagonal) std::swap(at[0], at[1]);
    map.cells.push_back(images[level.map.cells[level.map.shape.index(at)]]);
  });
  for (const TileEntry& tile : found.tiles) map.tiles.push_back(tile.name);
  return {std::move(map), level.place};
}

/// A level uses its tiles again and again, and a sheet shows each about once.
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

/// For a JPEG, whose noise hides how far it has scrolled. Fails if it has parts of tiles.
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
  Draft draft{.model = {.symmetry = 1, .wrap_input = false}, .usual_model = ModelType::tiled};
  LevelTiles found(tolerance);
  for (const CutPicture& level : levels) {
    Map map{.shape = level.cut.tiles_in(level.image, level.place)};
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

}  // namespace

Draft draft_of_tile_folder(const fs::path& folder, InputOptions& options) {
  TurningTiles tiles(options, folder.string());
  std::vector<std::string> warnings;
  note_unread_pictures(folder, warnings);
  for (const fs::path& path : tile_pictures_in(folder, warnings)) {
    const std::string stem = path.stem().string();
    tiles.add(composed(utf8_text(stem, path.string())),
              load_picture(path, limits::sample_cells, &warnings), path.string());
  }
  Draft draft = std::move(tiles).draft(std::exchange(options.tolerance, std::nullopt));
  draft.content.warnings = std::move(warnings);
  return draft;
}

Draft draft_of_cut_pictures(std::span<const fs::path> paths, InputOptions& options) {
  const StatedCut stated = cut_of(options, paths.front().string());
  const bool may_have_scrolled = options.sheet != true && !options.margin && !options.spacing;
  const auto is_lossy = [](const fs::path& path) { return is_jpeg(read_file(path)); };
  const double noise = std::ranges::any_of(paths, is_lossy) ? jpeg_noise : 0;
  std::vector<std::string> warnings;
  std::vector<CutPicture> pictures;
  for (const fs::path& path : paths) {
    auto& [image, cut, place] = pictures.emplace_back(
        CutPicture{load_picture(path, limits::cells, &warnings), stated.tightest(), path.string()});
    if (cut.tiles_in(image, place).cells() > limits::sample_cells) {
      fail(place, "its tiles are past the limit of {} cells", limits::sample_cells);
    }
    if (const std::optional<Cut> evident = evident_cut(image, stated)) {
      cut = *evident;
    } else if (may_have_scrolled && noise == 0) {
      cut.start = likeliest_start(image, cut.tile);
    }
  }
  const bool learns = options.n || options.model == ModelType::overlapping;
  const bool is_sheet = options.sheet ? *options.sheet : !learns && !tiles_repeat(pictures, noise);
  if (is_sheet) {
    for (auto& [image, cut, place] : pictures) cut = cut_of_sheet(image, stated, place);
  } else if (may_have_scrolled && noise > 0) {
    std::ranges::for_each(pictures, require_whole_tiles);
  }
  Draft draft = is_sheet
                    ? draft_of_sheets(pictures, options)
                    : draft_of_levels(pictures, options.tolerance.value_or(noise),
                                      std::exchange(options.symmetry, std::nullopt).value_or(1));
  draft.content.warnings.insert(draft.content.warnings.end(), warnings.begin(), warnings.end());
  options.tile_size.clear();
  options.margin = options.spacing = std::nullopt;
  options.sheet.reset();
  options.tolerance.reset();
  return draft;
}

}  // namespace tilewright
