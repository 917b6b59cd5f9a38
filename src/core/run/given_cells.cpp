#include "run/given_cells.hpp"

#include <algorithm>
#include <numeric>

#include "base/fail.hpp"
#include "model/steering/terrain_of.hpp"
#include "run/internals.hpp"
#include "run/play_throughs.hpp"
#include "run/run.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

/// What the run that made a result added to the steering, as far as the options or the recipe tell.
RunContext context_of(const Source& source, const CheckOptions& options) {
  const std::optional<std::uint64_t> seed = options.seed ? options.seed : source.content().seed;
  RunContext context{.seed = seed};
  if (options.region) {
    const Area area = area_of(source, *options.region);
    context.origin = {area.x, area.y};
  }
  if (seed && source.coarse()) {
    RunState coarse({source.coarse(), coarse_options({.seed = *seed, .threads = 1})});
    coarse.finish({});
    if (coarse.status() != Status::solved) {
      fail(source.content().place, "the seed {} gives no coarse map: {}", *seed,
           coarse.report().message);
    }
    context.coarse = coarse.map();
  }
  return context;
}

/// It may describe its tiles, but says nothing of which of them fit together.
bool has_only_constraints(const Content& content) {
  const auto has_sockets = [](const TileEntry& tile) {
    return !tile.sockets.empty() || tile.is_module();
  };
  return !content.steering.constraints.empty() && content.samples.empty() &&
         content.allow.empty() && content.forbid.empty() &&
         std::ranges::none_of(content.tiles, has_sockets);
}

Preferences::Split split_by(const Model& model, std::uint32_t offset, std::int32_t value) {
  const std::size_t tiles = model.rules->tiles();
  Preferences::Split split{Bitset(tiles), Bitset(tiles)};
  for (std::size_t tile = 0; tile < tiles; ++tile) {
    const bool shows_it = model.pattern(static_cast<Tile>(tile))[offset] == value;
    (shows_it ? split.liked : split.rest).insert(tile);
  }
  return split;
}

}  // namespace

Map map_of_cells(const Source& source, std::span<const std::int32_t> cells,
                 const std::string& place) {
  Map map{source.grid().shape, source.model().values, {cells.begin(), cells.end()}};
  check_cells(map, place);
  return map;
}

std::shared_ptr<const Source> checked_part(const std::shared_ptr<const Source>& whole,
                                           const CheckOptions& options) {
  if (!options.region) return whole;
  refuse_what_needs_an_end(whole->content());
  return source_of_area(*whole, area_of(*whole, *options.region));
}

Verdict judge_map(const Source& whole, const Source& part, const Map& map,
                  const CheckOptions& options) {
  if (options.constraints_only && part.content().steering.constraints.empty()) {
    fail(part.content().place, "it has no constraints, so --constraints-only would check nothing");
  }
  if (options.constraints_only || has_only_constraints(part.content())) {
    Content content = part.content();
    if (content.tiles_are_implied && content.size_is_default && content.grid.is_lattice() &&
        content.grid.absent.empty()) {
      content.grid.shape = map.shape;
    }
    return check_constraints(content, map, context_of(whole, options));
  }
  Verdict verdict = part.verifier().check(map, context_of(whole, options));
  const Shape& wanted = part.grid().shape;
  if (map.shape != wanted && (options.region || !part.content().size_is_default)) {
    ++verdict.violations;
    verdict.messages.insert(verdict.messages.begin(),
                            fmt::format("the size is {}, not {}", map.shape.text(), wanted.text()));
  }
  return verdict;
}

Check check_map(const Source& whole, const Source& part, const Map& map,
                const CheckOptions& options) {
  Verdict verdict = judge_map(whole, part, map, options);
  return {.pairs_checked = verdict.pairs_checked,
          .violations = verdict.violations,
          .messages = std::move(verdict.messages),
          .plays = play_throughs(part.content(), map.shape, verdict.plays)};
}

Generator Generator::keeping(std::span<const std::int32_t> cells) const {
  const std::string place = "the kept cells";
  Steering steering = source_->content().steering;
  steering.partial = Painting{.map = map_of_cells(*source_, cells, place), .place = place};
  steering.reroll.clear();
  return Generator(source_->steered(std::move(steering), source_->files()));
}

Check Generator::check(std::span<const std::int32_t> cells, const CheckOptions& options) const {
  const std::shared_ptr<const Source> part = checked_part(source_, options);
  return check_map(*source_, *part, map_of_cells(*part, cells, "the cells"), options);
}

Result Generator::adopt(std::span<const std::int32_t> cells, const CheckOptions& options) const {
  const std::shared_ptr<const Source> part = checked_part(source_, options);
  Map map = map_of_cells(*part, cells, "the cells");
  RunContext context = context_of(*source_, options);
  Verdict verdict = part->verifier().check(map, context);
  if (verdict.violations > 0) fail("the cells", "they break a rule: {}", verdict.messages.at(0));
  return Internals::result_of(
      std::make_shared<RunState>(part, std::move(map), std::move(context), std::move(verdict)));
}

Preferences preferences_for(const Grid& grid, const Model& model,
                            std::span<const std::int32_t> cells) {
  std::vector<std::int32_t> known(cells.begin(), cells.end());
  for (std::size_t at = 0; at < grid.absent.size(); ++at) {
    if (grid.absent[at]) known[at] = Map::absent;
  }
  for (std::int32_t& value : known) {
    if (value >= 0) value = model.representative(value);
  }
  Preferences preferences{.former = read_in(grid, model, known)};
  preferences.first.resize(preferences.former.size() + 1);

  constexpr std::uint32_t unmade = ~std::uint32_t{0};
  std::vector<std::uint32_t> splits(model.window.cells() * model.values.size(), unmade);
  auto next = known.begin();
  for_each_point(grid.shape, [&](const Point& at) {
    const std::int32_t value = *next++;
    if (value < 0) return;
    const Site site = site_of(grid, model, at);
    std::uint32_t& split = splits[site.offset * model.values.size() + value];
    if (split == unmade) {
      split = static_cast<std::uint32_t>(preferences.splits.size());
      preferences.splits.push_back(split_by(model, site.offset, value));
    }
    preferences.all.push_back({site.cell, split});
    ++preferences.first[site.cell + 1];
  });
  if (model.window.cells() > 1) {
    std::ranges::stable_sort(preferences.all, {}, &Preference::cell);
  }
  std::partial_sum(preferences.first.begin(), preferences.first.end(), preferences.first.begin());
  return preferences;
}

}  // namespace tilewright
