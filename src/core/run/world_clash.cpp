#include "run/world_clash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include "base/parallel.hpp"
#include "explain/allowance.hpp"
#include "explain/explain.hpp"
#include "model/steering/assumptions.hpp"
#include "search/strategy.hpp"

namespace tilewright {
namespace {

/// A small map shows a clash soonest. The largest holds the blocks that lie over the hole.
constexpr std::array flat_sides{16, 64, 192};
constexpr std::array layered_sides{16, 32, 64};

/// The square of a world round one position, as an ordinary map.
struct Surroundings {
  Surroundings(const Source& world, const SearchOptions& given,
               const std::array<std::int64_t, 2>& middle, int side)
      : options(side_search(given, given.seed)) {
    using Limits = std::numeric_limits<std::int64_t>;
    for (const int axis : {0, 1}) {
      corner[axis] =
          std::clamp(middle[axis], Limits::min() + side, Limits::max() - side) - side / 2;
    }
    context = {.seed = given.seed, .origin = corner};
    Content content = world.content();
    content.grid = part_of_world(content.grid, corner);
    content.grid.shape.size[0] = content.grid.shape.size[1] = side;
    content.background.reset();
    source = world.with(std::move(content));
    prepared = source->prepared(options.instructions, context);
  }

  SearchOptions options;
  std::array<std::int64_t, 2> corner{};
  RunContext context;
  std::shared_ptr<const Source> source;
  std::shared_ptr<const Prepared> prepared;
};

Status try_for_a_second(const Source& source, Search& search) {
  const std::uint64_t work = work_for_seconds(*source.model().rules, 1);
  while (search.status() == Status::running && search.counts().work < work) search.step(work_slice);
  return search.status();
}

Failure proof_of(const Surroundings& round, const Search& search) {
  Failure failure = explain_search(
      {round.source->compiled(), round.context, *round.prepared, round.options, search}, {});
  // Its positions are not those of the result.
  return {.message = fmt::format("\n  with positions counted from {}, {}",
                                 fmt::join(round.corner, ","), failure.message),
          .explanation = {.clash = std::move(failure.explanation.clash),
                          .minimal = failure.explanation.minimal,
                          .hints = std::move(failure.explanation.hints)},
          .is_proof = true};
}

Failure advice_for(const Surroundings& round, bool solved) {
  const Assumptions assumptions(round.source->content(), round.source->model(), round.context);
  Failure failure{"\n  these may forbid the background there, and no block could be solved:"};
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

}  // namespace

Failure explain_holes(const Source& world, const SearchOptions& options, const WorldHoles& holes,
                      const Patience& patience) {
  Failure failure{
      "\n  the recipe's regions forbid the background there, and no block could be solved"};
  std::ignore = run_within(patience, [&] {
    for (const int side : world.grid().shape.dims > 2 ? layered_sides : flat_sides) {
      const Surroundings round(world, options, holes.first, side);
      Search search(*round.prepared, round.options);
      const Status status = try_for_a_second(*round.source, search);
      if (status == Status::impossible) {
        failure = proof_of(round, search);
        return;
      }
      failure = advice_for(round, status == Status::solved);
    }
  });
  failure.message.insert(0, fmt::format("nothing could be made to fit in {} cells, the first at {}",
                                        holes.count, fmt::join(holes.first, ",")));
  return failure;
}

}  // namespace tilewright
