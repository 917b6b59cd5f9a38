#include "formats/sheets/sheets.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "formats/io/files.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/sheets/cutting.hpp"
#include "formats/sheets/edge_sockets.hpp"
#include "formats/sheets/gutters.hpp"
#include "formats/sheets/screenshots.hpp"
#include "formats/tiled/sprites.hpp"
#include "image/operations.hpp"
#include "text/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr double jpeg_noise = 0.05;

/// Collects tiles that will be turned and mirrored. One that another already gives so is left out.
class TurningTiles {
 public:
  TurningTiles(int symmetry, std::string place) : symmetry_(symmetry), place_(std::move(place)) {
    if (symmetry != 1 && symmetry != 2 && symmetry != 4 && symmetry != 8) {
      fail(place_,
           "for pictures of tiles, symmetry is 1 (as drawn), 2 (mirrored), 4 (turned) or 8 (both), "
           "not {}",
           symmetry);
    }
  }

  void add(std::string name, Image art, std::string place) {
    if (seen_.contains(art.pixels)) return;
    const bool turns = symmetry_ >= 4 && art.width == art.height;
    const bool mirror = symmetry_ == 2 || symmetry_ == 8;
    Image turned = art;
    for (int turn = 0; turn < (turns ? 4 : 1); ++turn) {
      seen_.insert(turned.pixels);
      if (mirror) seen_.insert(flipped(turned, gid_bits::horizontal).pixels);
      turned = flipped(turned, gid_bits::diagonal | gid_bits::vertical);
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

TurningTiles turning_tiles(const fs::path& path, InputOptions& options) {
  return {std::exchange(options.symmetry, std::nullopt).value_or(8), path.string()};
}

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
  TurningTiles tiles = turning_tiles(sheets.front().place, options);
  std::size_t number = 0;
  for (const CutPicture& sheet : sheets) {
    sheet.for_each_tile([&](Image tile) {
      const std::string name = cut_tile_name(number++);
      if (!is_blank(tile))
        tiles.add(name, std::move(tile), fmt::format("{}: {}", sheet.place, name));
    });
  }
  return std::move(tiles).draft(options.tolerance);
}

}  // namespace

Draft draft_of_tile_folder(const fs::path& folder, InputOptions& options) {
  TurningTiles tiles = turning_tiles(folder, options);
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
  // JPEG gives no two tiles quite the same pixels.
  const auto is_lossy = [](const fs::path& path) { return is_jpeg(read_file(path)); };
  const double noise = std::ranges::any_of(paths, is_lossy) ? jpeg_noise : 0;
  std::vector<std::string> warnings;
  std::vector<CutPicture> pictures;
  for (const fs::path& path : paths) {
    auto& [image, cut, place] = pictures.emplace_back(
        CutPicture{load_picture(path, limits::cells, &warnings), stated.tightest(), path.string()});
    if (tiles_in(image, cut, place).cells() > limits::sample_cells) {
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
