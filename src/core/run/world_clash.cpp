// Why a world has cells that no block could fill.
#include "run/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "base/endings.hpp"
#include "base/parallel.hpp"
#include "explain/explain.hpp"
#include "model/steering/assumptions.hpp"
#include "search/strategy.hpp"

namespace tilewright {
namespace {

/// A small map shows a clash soonest. The largest holds the blocks that lie over the hole.
constexpr std::array flat_sides{16, 64, 192};
constexpr std::array layered_sides{16, 32, 64};

Failure proof_of(const FailedSearch& failed) {
  Failure failure = explain_search(failed, {});
  // Its positions are not those of the result.
  return {.message = fmt::format("with positions counted from {}, {}",
                                 fmt::join(*failed.context.origin, ","), failure.message),
          .explanation = {.clash = std::move(failure.explanation.clash),
                          .minimal = failure.explanation.minimal,
                          .hints = std::move(failure.explanation.hints)},
          .is_proof = true};
}

Failure advice_for(const Assumptions& assumptions, bool solved) {
  Failure failure{"these may forbid the background there, and no block could be solved:"};
  for (std::size_t index = 0; index < assumptions.size(); ++index) {
    const Assumption assumption = assumptions.describe(index);
    if (assumption.type != "region" || assumption.positions.empty()) continue;
    failure.message += fmt::format("\n    {} ({})", assumption.text, assumption.place);
  }
  failure.explanation.hints = {
      fmt::format("{}leave more room between the regions, or let them allow the background's tiles",
                  solved ? "a map of that place can be made, so try a larger --block; or " : "")};
  failure.message += "\n  " + failure.explanation.hints.front();
  return failure;
}

/// Searches for about a second in the square of a world round a hole, as an ordinary map. If that
/// is impossible, so is the world.
Failure try_surroundings(const Source& world, const SearchOptions& given,
                         std::array<std::int64_t, 2> hole, int side) {
  using Limits = std::numeric_limits<std::int64_t>;
  std::array corner = hole;
  for (std::int64_t& at : corner) {
    at = std::clamp(at, Limits::min() + side, Limits::max() - side) - side / 2;
  }
  Content content = world.content();
  content.grid = part_of_world(content.grid, corner);
  content.grid.shape.size[0] = content.grid.shape.size[1] = side;
  content.background.reset();
  const Source source(std::move(content));

  const SearchOptions options = side_search(given, given.seed);
  const RunContext context{.seed = given.seed, .origin = corner};
  const auto prepared = source.prepared(options.instructions, context);
  Search search(*prepared, options);
  const std::uint64_t work = work_for_seconds(*source.model().rules, 1);
  while (search.status() == Status::running && search.counts().work < work) search.step(work_slice);
  if (search.status() == Status::impossible) {
    return proof_of({source.compiled(), context, *prepared, options, search});
  }
  return advice_for({source.content(), source.model(), context}, search.status() == Status::solved);
}

}  // namespace

Failure SeededWorld::explain(const Search& search, const Area& area,
                             const Patience& patience) const {
  if (search.status() == Status::running) {
    return {fmt::format("{}, with {} of the {} rows made", out_of_time(options_.time_limit),
                        std::llround(search.progress() * area.height), area.height)};
  }
  const std::vector<Tile> tiles = search.tiles();
  const auto first = std::ranges::find(tiles, no_tile) - tiles.begin();
  const std::array<std::int64_t, 2> hole{area.x + first % area.width,
                                         area.y + first / area.width % area.height};
  Failure failure{"the recipe's regions forbid the background there, and no block could be solved"};
  std::ignore = run_within(patience, [&] {
    for (const int side : source().grid().shape.dims > 2 ? layered_sides : flat_sides) {
      failure = try_surroundings(source(), options_, hole, side);
      if (failure.is_proof) return;
    }
  });
  failure.message =
      fmt::format("nothing could be made to fit in {} cells, the first at {}\n  {}",
                  std::ranges::count(tiles, no_tile), fmt::join(hole, ","), failure.message);
  return failure;
}

}  // namespace tilewright
