#include "search/solutions.hpp"

#include <vector>

#include "search/strategy.hpp"
#include "solver/solver.hpp"

namespace tilewright {

bool for_each_solution(const Prepared& prepared,
                       const std::function<bool(std::span<const Tile>)>& found,
                       const std::function<bool(std::uint64_t work)>& go_on) {
  const std::uint64_t slice = work_for_seconds(*prepared.problem.rules, 1) / 100;
  Solver solver(prepared.problem, *prepared.tables,
                {.order = Order::fewest, .on_conflict = OnConflict::backtrack}, 0);
  std::vector<Tile> tiles(prepared.problem.topology.cells());
  for (std::uint64_t pause = slice;;) {
    const Status status = solver.run(pause);
    if (status == Status::impossible) return true;
    if (status == Status::solved) {
      for (Cell cell = 0; cell < tiles.size(); ++cell) tiles[cell] = solver.tile(cell);
      if (!found(tiles)) return false;
      solver.reject();
    }
    if (const std::uint64_t work = solver.counts().work; work >= pause) {
      if (!go_on(work)) return false;
      pause = work + slice;
    }
  }
}

}  // namespace tilewright
