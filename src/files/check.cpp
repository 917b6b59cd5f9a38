// Generator::check for a result in a file, which may say how it was made.
#include <algorithm>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "files/format_table.hpp"
#include "formats/pictures/png.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "model/steering/terrain_of.hpp"
#include "run/given_cells.hpp"
#include "text/text.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// A Tiled map is matched to the recipe's tiles, and gives the grid its own stagger.
StoredMap load_result(const fs::path& path, const Content& content, Grid& grid) {
  if (is_tiled_file(path)) {
    auto [map, provenance] = load_tiled_result(path, content, grid);
    return {std::move(map), std::move(provenance)};
  }
  StoredMap stored = load_map(path, content);
  Map& map = stored.map;
  if (!stored.is_level || map.shape.size != grid.shape.size) return stored;
  const auto space = std::ranges::find(map.tiles, " ") - map.tiles.begin();
  for (std::size_t cell = 0; cell < grid.absent.size(); ++cell) {
    if (grid.absent[cell] && map.cells[cell] == space) map.cells[cell] = Map::absent;
  }
  return stored;
}

/// Rules that speak of a whole map judge a part of a world as one, so that none is left out.
bool suits_a_world(const Source& source) {
  return !objection_to_a_world(source.content()) && !files_of(source).edges_by_option;
}

/// A region's depth is the height of its world.
std::shared_ptr<const Source> as_high_as(const Rectangle& region, const std::string& place,
                                         std::shared_ptr<const Source> source) {
  const Shape& shape = source->grid().shape;
  if (shape.dims != 3 || region.size.size() != 3 || region.size[2] == shape.size[2]) return source;
  Content content = source->content();
  content.grid.shape = Shape::of(region.size, place);
  return source->with(std::move(content));
}

/// A result, with all that it takes to judge it.
struct Examined {
  std::shared_ptr<const Source> whole;
  std::shared_ptr<const Source> part;
  Map map;
  CheckOptions made;
};

Examined examine(const fs::path& result, std::shared_ptr<const Source> whole,
                 const CheckOptions& options) {
  const std::string place = result.string();
  if (extension_of(result) == ".png" && std::ranges::none_of(whole->model().values, is_colour)) {
    fail(place,
         "a picture can be checked only where the tiles are colours; check the .json or .csv");
  }
  Grid grid = checked_part(whole, options)->grid();
  auto [map, provenance, is_level] = load_result(result, whole->content(), grid);

  CheckOptions made = options;
  if (!made.seed) made.seed = parse_integer<std::uint64_t>(provenance.seed);
  if (!made.region && !provenance.world_region.empty() && suits_a_world(*whole)) {
    made.region = rectangle_named(provenance.world_region, place + ": world_region");
    whole = as_high_as(*made.region, place, whole);
  }
  std::shared_ptr<const Source> part = checked_part(whole, made);
  if (grid.is_staggered() && is_tiled_file(result) &&
      grid.stagger.even != part->grid().stagger.even) {
    if (made.region) fail(place, "its stagger index is not that of this region");
    part = std::make_shared<const Source>(restaggered(part->content()));
  }
  // Tables and levels are always 2D, and Merrell's models 3D, whatever they were written from.
  const Shape& wanted = part->grid().shape;
  if (map.shape.stride(wanted.dims) == map.shape.cells()) map.shape.dims = wanted.dims;
  return {std::move(whole), std::move(part), std::move(map), std::move(made)};
}

}  // namespace

Check Generator::check(const fs::path& result, const CheckOptions& options) const {
  const auto [whole, part, map, made] = examine(result, source_, options);
  return check_map(*whole, *part, map, made);
}

std::vector<fs::path> Generator::save_play(const fs::path& result, const fs::path& png,
                                           const CheckOptions& options, int scale) const {
  play_destination(png, scale).check(*source_);
  const auto [whole, part, map, made] = examine(result, source_, options);
  const Verdict verdict = judge_map(*whole, *part, map, made);
  if (verdict.plays.empty()) return {};
  std::vector<fs::path> inputs = inputs_of(*source_);
  inputs.push_back(result);
  OutputSet set(std::move(inputs));
  const Sink sink = set.open(png);
  encode_signed_png(draw_plays(*part, map, verdict.plays, scale), sink);
  return set.commit();
}

}  // namespace tilewright
