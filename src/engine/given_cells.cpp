#include "engine/given_cells.hpp"

#include <utility>

#include "base/fail.hpp"
#include "engine/attempt.hpp"
#include "engine/options.hpp"
#include "engine/seeded_world.hpp"
#include "model/terrain_of.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// What the run that made a result added to the steering, as far as the options or the recipe tell.
RunContext context_of(const Source& source, const CheckOptions& options) {
  const std::optional<std::uint64_t> seed =
      options.seed ? options.seed : search_in(source.content()).seed;
  RunContext context{.seed = seed};
  if (options.region) {
    const Area area = area_of(source, *options.region);
    context.origin = {area.x, area.y};
  }
  if (seed && source.coarse()) {
    Attempt coarse(source.coarse(), coarse_options({.seed = *seed}));
    coarse.finish({});
    if (coarse.status() != Status::solved) {
      fail(source.content().place, "the seed {} gives no coarse map: {}", *seed,
           coarse.report().message);
    }
    context.coarse = coarse.map();
  }
  return context;
}

/// Has nothing left to decide.
class GivenFilling final : public Filling {
 public:
  GivenFilling(Map map, RunContext context) : map_(std::move(map)), context_(std::move(context)) {}

  Status step(std::uint64_t /*work*/) override { return Status::solved; }
  [[nodiscard]] Counts counts() const override { return {}; }
  [[nodiscard]] Tactic tactic() const override { return {}; }
  [[nodiscard]] double progress() const override { return 1; }
  [[nodiscard]] const RunContext& context() const override { return context_; }
  [[nodiscard]] Map map() const override { return map_; }
  [[nodiscard]] Failure explain(const Patience& /*patience*/) const override { return {}; }

 private:
  Map map_;
  RunContext context_;
};

}  // namespace

Map map_of_cells(const Source& source, std::span<const std::int32_t> cells,
                 const std::string& place) {
  const Shape& shape = source.grid().shape;
  const std::vector<std::string>& tiles = source.model().values;
  if (cells.size() != shape.cells()) {
    fail(place, "the size {} needs {} cells, not {}", shape.text(), shape.cells(), cells.size());
  }
  for (const std::int32_t& cell : cells) {
    if (cell >= Map::absent && cell < std::ssize(tiles)) continue;
    fail(place, "the cell at {} is {}, but there are {} tiles, counted from 0",
         shape.text(shape.point(&cell - cells.data())), cell, tiles.size());
  }
  return {shape, tiles, {cells.begin(), cells.end()}};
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
  // Attempt verifies too, but takes a violation for a fault of our own.
  const Verdict verdict = part->verifier().check(map, context);
  if (verdict.violations > 0) fail("the cells", "they break a rule: {}", verdict.messages.at(0));
  auto attempt = std::make_shared<Attempt>(
      part, SearchOptions{.seed = context.seed.value_or(0)},
      [&] { return std::make_unique<GivenFilling>(std::move(map), std::move(context)); });
  attempt->finish({});
  return Result(std::move(attempt));
}

}  // namespace tilewright
