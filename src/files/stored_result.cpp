#include "files/stored_result.hpp"

#include <algorithm>
#include <utility>

#include "api/source_files.hpp"
#include "base/fail.hpp"
#include "base/names.hpp"
#include "content/colour_names.hpp"
#include "formats/io/files.hpp"
#include "formats/load.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/input.hpp"
#include "model/terrain_of.hpp"
#include "run/given_cells.hpp"
#include "text/size_text.hpp"
#include "text/text.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// Rules that speak of a whole map judge a part of a world as one, so that none is left out.
bool suits_a_world(const Source& source) {
  try {
    refuse_what_needs_an_end(source.content());
  } catch (const InputError&) {
    return false;
  }
  return !files_of(source).edges_by_option;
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

}  // namespace

Provenance provenance_of(const RunState& run) {
  const RunContext& context = run.context();
  Provenance provenance;
  if (context.seed) provenance.seed = std::to_string(*context.seed);
  if (const auto& at = context.origin) {
    provenance.world_region = fmt::format("{},{},{}", (*at)[0], (*at)[1], run.map().shape.text());
  }
  return provenance;
}

void refuse_moved_part(const Content& content, const std::filesystem::path& partial) {
  // A Tiled map says for itself which of its rows are shifted.
  const Grid& grid = content.grid;
  const bool may_shift = (grid.alternates(0) || grid.alternates(1)) && !is_tiled_file(partial);
  if (content.steering.regions.empty() && !may_shift) return;
  const std::string region = load_provenance(partial, content).world_region;
  if (region.empty()) return;
  const std::vector<std::int64_t> at = rectangle_named(region, partial.string()).at;
  if (at.size() < 2) return;
  const bool is_moved = !content.steering.regions.empty() && (at[0] != 0 || at[1] != 0);
  if (is_moved ||
      (may_shift && part_of_world(grid, {at[0], at[1]}).stagger.even != grid.stagger.even)) {
    fail(partial.string(),
         "this is the part {} of a world, and a map is completed at 0,0, where {}; to complete it "
         "there all the same, save it as .csv",
         region, is_moved ? "the regions lie otherwise" : "the other rows are shifted");
  }
}

Check Generator::check(const std::filesystem::path& result, const CheckOptions& options) const {
  const std::string place = result.string();
  const auto is_colour = [](const std::string& name) { return named_colour(name).has_value(); };
  if (extension_of(result) == ".png" && std::ranges::none_of(tiles(), is_colour)) {
    fail(place,
         "a picture can be checked only where the tiles are colours; check the .json or .csv");
  }
  std::shared_ptr<const Source> whole = source_;
  Grid grid = checked_part(whole, options)->grid();
  auto [map, provenance] = load_result(result, whole->content(), grid);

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
  return check_map(*whole, *part, map, made);
}

}  // namespace tilewright
