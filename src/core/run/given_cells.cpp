#include "run/given_cells.hpp"

#include <utility>

#include "base/fail.hpp"
#include "model/steering/terrain_of.hpp"
#include "run/internals.hpp"
#include "run/run.hpp"
#include "run/world.hpp"
#include "settle/values.hpp"
#include "tilewright/generator.hpp"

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

Check check_map(const Source& whole, const Source& part, const Map& map,
                const CheckOptions& options) {
  Verdict verdict = part.verifier().check(map, context_of(whole, options));
  Check check{verdict.pairs_checked, verdict.violations, std::move(verdict.messages)};
  const Shape& wanted = part.grid().shape;
  if (map.shape != wanted && (options.region || !part.content().size_is_default)) {
    ++check.violations;
    check.messages.insert(check.messages.begin(),
                          fmt::format("the size is {}, not {}", map.shape.text(), wanted.text()));
  }
  return check;
}

Generator Generator::keeping(std::span<const std::int32_t> cells) const {
  const std::string place = "the kept cells";
  return Generator(source_->keeping({.map = map_of_cells(*source_, cells, place), .place = place}));
}

Check Generator::check(std::span<const std::int32_t> cells, const CheckOptions& options) const {
  const std::shared_ptr<const Source> part = checked_part(source_, options);
  return check_map(*source_, *part, map_of_cells(*part, cells, "the cells"), options);
}

Result Generator::adopt(std::span<const std::int32_t> cells, const CheckOptions& options) const {
  const std::shared_ptr<const Source> part = checked_part(source_, options);
  Map map = map_of_cells(*part, cells, "the cells");
  RunContext context = context_of(*source_, options);
  const Verdict verdict = part->verifier().check(map, context);
  if (verdict.violations > 0) fail("the cells", "they break a rule: {}", verdict.messages.at(0));
  return Internals::result_of(
      std::make_shared<RunState>(part, std::move(map), std::move(context), verdict.pairs_checked));
}

}  // namespace tilewright
