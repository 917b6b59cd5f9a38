#include "run/run.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/fail.hpp"
#include "search/search.hpp"
#include "search/strategy.hpp"

namespace tilewright {
namespace {

/// Without a time limit, the count gets the work of about this long.
constexpr std::uint64_t counting_seconds = 10;
/// The count keeps one wave for the whole map.
constexpr std::uint64_t most_wave_words = 1 << 23;

}  // namespace

void check_countable(const Source& source) {
  const std::uint64_t most = most_wave_words / words_for(source.model().rules->tiles());
  if (source.grid().shape.cells() <= most) return;
  fail(source.content().place, "{} is past the limit of {} cells for counting solutions",
       source.grid().shape.text(), most);
}

SolutionCount count_solutions(const RunState& run, std::uint64_t limit, const Progress& progress) {
  const Source& source = run.source();
  const RunContext& context = run.context();
  if (context.origin) fail("", "a world has no end, so its solutions cannot be counted");
  if (run.status() == Status::impossible) return {.exact = true};
  if (source.coarse() && !context.coarse) return {};
  check_countable(source);

  const std::optional<double> seconds = run.seconds_left();
  const std::uint64_t budget = work_for_seconds(*source.model().rules, counting_seconds);
  Allowance allowance(seconds ? UINT64_MAX : budget);
  SolutionCount total;
  // One past the limit is looked for, so that a limit of 1 tells whether a solution is unique.
  const auto found = [&](std::span<const Tile> tiles) {
    static_cast<void>(source.verify(read_out(source.grid(), source.model(), tiles), context));
    allowance.spend(tiles.size());
    total.more = total.count == limit;
    if (!total.more) ++total.count;
    return !total.more && allowance.lasts();
  };
  std::uint64_t spent = 0;
  const auto go_on = [&](std::uint64_t work) {
    allowance.spend(work - std::exchange(spent, work));
    return allowance.lasts();
  };
  std::ignore = run_within({seconds, [&] { return !progress || progress(1); }}, [&] {
    const auto prepared = source.prepared(run.options().instructions, context);
    total.exact = for_each_solution(*prepared, found, go_on);
  });
  if (run.status() == Status::solved) {
    total.count = std::max(total.count, std::min<std::uint64_t>(limit, 1));
  }
  return total;
}

}  // namespace tilewright
