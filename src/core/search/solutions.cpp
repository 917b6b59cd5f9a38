// Counts a problem's solutions, by a search that leaves none out.
#include "search/portfolio.hpp"
#include "search/search.hpp"

namespace tilewright {

bool for_each_solution(const Prepared& prepared,
                       const std::function<bool(std::span<const Tile>)>& found,
                       const std::function<bool(std::uint64_t work)>& go_on) {
  const std::uint64_t slice = work_for_seconds(*prepared.problem.rules, 1) / 100;
  Solver solver(prepared.problem, *prepared.tables, complete_search, 0);
  for (std::uint64_t pause = slice;;) {
    const Status status = solver.run(pause);
    if (status == Status::impossible) return true;
    if (status == Status::solved) {
      if (!found(solver.tiles())) return false;
      solver.reject();
    }
    if (const std::uint64_t work = solver.counts().work; work >= pause) {
      if (!go_on(work)) return false;
      pause = work + slice;
    }
  }
}

}  // namespace tilewright
