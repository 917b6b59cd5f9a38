#include "search/blocks/background.hpp"

#include <set>

#include "search/blocks/block_solver.hpp"
#include "search/portfolio.hpp"

namespace tilewright {
namespace {

constexpr int every_period_up_to = 12;
/// A period of no more cells is searched to the end.
constexpr int small_area = 16;
constexpr int longest_period = 64;
/// How many small backgrounds compete, and from how many periods.
constexpr int max_rivals = 16;
constexpr int max_periods = 4;
/// Of the smallest period. Larger ones get fewer.
constexpr int draws = 48;
// A plainer background is easier to build in, so another must beat this percentage of the best
// liveliness so far.
constexpr std::size_t percent_for_same_period = 100;
constexpr std::size_t percent_for_longer_period = 150;
constexpr std::size_t percent_for_typical_map = 300;

std::vector<Period> periods_by_area() {
  std::vector<Period> periods;
  for (int x = 1; x <= every_period_up_to; ++x) {
    for (int y = 1; y <= every_period_up_to; ++y) periods.push_back({x, y});
  }
  std::ranges::sort(periods, {}, [](const Period& p) { return std::pair(p[0] * p[1], p[0]); });
  for (int side = every_period_up_to + 1; side <= longest_period; ++side) {
    periods.insert(periods.end(), {{side, 1}, {1, side}, {side, side}});
  }
  return periods;
}

/// The shift along an axis at which the map is most like itself.
int best_shift(const Background& map, int axis) {
  const int side = map.shape.size[axis];
  int best = 1;
  std::size_t most = 0;
  for (int shift = 1; shift <= side / 2; ++shift) {
    Shape half = map.shape;
    half.size[axis] = side / 2;
    std::size_t matches = 0;
    for_each_point(half, [&](const Point& at) {
      const std::size_t cell = map.shape.index(at);
      matches += map.tiles[cell] == map.tiles[cell + shift * map.shape.stride(axis)] ? 1 : 0;
    });
    if (matches > most) best = shift;
    most = std::max(most, matches);
  }
  return best;
}

/// Solves small maps that wrap, and keeps the liveliest.
class BackgroundSearch {
 public:
  BackgroundSearch(const Column& column, const Tables& tables, std::uint64_t budget)
      : column_(column), tables_(tables), budget_(budget) {}

  FoundBackground run() && {
    int periods = 0;
    bool guessed = false;
    for (const Period period : periods_by_area()) {
      if (!best_.background && period[0] * period[1] > small_area &&
          !std::exchange(guessed, true) && consider(solve_at_own_period(), 0) && best_.background) {
        break;
      }
      periods += try_period(period) && best_.background ? 1 : 0;
      if (periods == max_periods || is_spent() || 2 * best_.liveliness > tiles_) break;
    }
    // If they are all rigid, a large one is a typical map. Its period may show, though.
    for (const int side : {24, 20, 16, 12}) {
      if (!best_.background || is_spent() || 8 * best_.liveliness > tiles_) break;
      const Period period{side, lattice_.shape.dims > 1 ? side : 1};
      if (consider(solve(period, true), percent_for_typical_map)) break;
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool is_spent() const { return best_.work > budget_; }

  /// Returns whether the period has any background.
  bool try_period(Period period) {
    const auto percent = best_.background ? percent_for_longer_period : percent_for_same_period;
    int draw = 0;
    while (draw <= draws / (period[0] * period[1]) && std::ssize(rivals_) < max_rivals &&
           !(best_.background && is_spent()) && consider(solve(period, true, draw), percent)) {
      ++draw;
    }
    return draw > 0;
  }

  /// A sample that leaves little freedom repeats at its own size, which shows in an open map.
  std::optional<Background> solve_at_own_period() {
    const int side = lattice_.shape.dims > 2 ? longest_period : 2 * longest_period;
    const std::optional<Background> open = solve({side, side}, false);
    return open ? solve({best_shift(*open, 0), best_shift(*open, 1)}, true) : std::nullopt;
  }

  [[nodiscard]] bool suits(int axis, int period) const {
    if (axis >= lattice_.shape.dims) return period == 1;
    if (lattice_.staggered[axis] && period % 2 != 0) return false;
    return !lattice_.wrap[axis] || lattice_.shape.size[axis] % period == 0;
  }

  std::optional<Background> solve(Period size, bool wrap, std::uint64_t seed = 0) {
    if (wrap && !(suits(0, size[0]) && suits(1, size[1]))) return std::nullopt;
    Problem problem = column_.repeated(size, wrap);
    if (wrap && column_.promises != nullptr) column_.promises->bind_background(problem);
    std::vector<Tactic> tactics{complete_search};
    if (size[0] * size[1] > small_area) tactics = tactics_for(any_tactic, problem.topology);
    Portfolio portfolio(problem, tables_, tactics, seed, 1);
    const Status status = portfolio.run(UINT64_MAX, UINT64_MAX);
    best_.work += portfolio.counts().work;
    if (status != Status::solved) return std::nullopt;
    return Background{problem.topology.lattice()->shape, portfolio.tiles()};
  }

  /// Keeps it if it keeps the promises, and its liveliness beats this percentage of the best.
  /// Returns whether there was one.
  bool consider(std::optional<Background> found, std::size_t percent) {
    if (!found) return false;
    if (!keeps_promises(*found, column_, tables_)) return true;
    if (!rivals_.emplace(found->tiles.begin(), found->tiles.end()).second) return true;
    const std::size_t score = liveliness(*found);
    if (!best_.background || score * 100 > best_.liveliness * percent) {
      best_.background = std::move(found);
      best_.liveliness = score;
    }
    return true;
  }

  std::size_t liveliness(const Background& background) {
    const int side = lattice_.shape.dims > 2 ? 12 : 24;
    const Problem problem = column_.repeated({side, side}, false);
    const std::vector<Tile> before = lay_background(background, problem);
    const Box box = inset(problem.topology.lattice()->shape, 1);
    BlockSolver solver(problem, tables_, {before});
    const std::vector<Tactic> tactics = block_tactics(Order::automatic, {}, lattice_);
    best_.work += solver.solve({box, box}, tactics, 1).counts.work;
    Bitset brought(tiles_);
    for (Cell cell = 0; cell < before.size(); ++cell) {
      if (solver.map().tiles[cell] != before[cell]) brought.insert(solver.map().tiles[cell]);
    }
    return count(brought);
  }

  const Column& column_;
  const Lattice& lattice_ = column_.lattice;
  std::size_t tiles_ = column_.rules->tiles();
  const Tables& tables_;
  std::uint64_t budget_;
  FoundBackground best_;
  /// Backgrounds with the same tiles count as one.
  std::set<std::set<Tile>> rivals_;
};

/// The background on a map of this size, with every cell fixed.
Problem unrolled(const Background& background, const Column& column, Period size) {
  Problem problem = column.repeated(size, false);
  for_each_point(problem.topology.lattice()->shape, [&](Point at) {
    for (int axis = 0; axis < max_dims; ++axis) at[axis] %= background.shape.size[axis];
    problem.fixed.push_back(background.tiles[background.shape.index(at)]);
  });
  return problem;
}

}  // namespace

Problem Column::repeated(Period size, bool wrap) const {
  Lattice part = lattice;
  for (int axis = 0; axis < std::min(lattice.shape.dims, 2); ++axis) {
    part.shape.size[axis] = size[axis];
    part.wrap[axis] = wrap;
  }
  Problem problem{.rules = rules, .topology = Topology(part), .zones = zones};
  for (Cell cell = 0; cell < part.shape.cells(); ++cell) {
    problem.zone_of.push_back(cell / part.shape.stride(2));
  }
  return problem;
}

FoundBackground find_background(const Column& column, const Tables& tables, std::uint64_t budget) {
  return BackgroundSearch(column, tables, budget).run();
}

bool keeps_promises(const Background& background, const Column& column, const Tables& tables) {
  if (column.promises == nullptr) return true;
  const Promises& promises = *column.promises;
  const int width = background.shape.size[0];
  const int height = background.shape.size[1];
  if (promises.has_network) {
    const Problem nine = unrolled(background, column, {3 * width, 3 * height});
    // A hole in the background could cut the network.
    for (Cell cell = 0; cell < nine.fixed.size(); ++cell) {
      if (!has(nine.zone(cell).allowed, nine.fixed[cell])) return false;
    }
    if (!promises.joins_up(*nine.topology.lattice(), nine.fixed)) return false;
  }
  // Whatever lies within reach of each other does so somewhere in a map of this size.
  const int more = promises.reach + 2;
  Problem problem = unrolled(background, column, {width + more, height + more});
  promises.bind_block(problem, std::vector(problem.fixed));
  Portfolio portfolio(problem, tables, {complete_search}, 0, endless_rounds);
  return portfolio.run(UINT64_MAX, UINT64_MAX) == Status::solved;
}

std::vector<Tile> lay_background(const Background& background, const Problem& problem,
                                 const Point& phase) {
  const Lattice& lattice = *problem.topology.lattice();
  std::vector<Tile> tiles;
  tiles.reserve(lattice.shape.cells());
  std::vector<bool> unsuited;
  for_each_point(lattice.shape, [&](Point at, Cell cell) {
    for (int axis = 0; axis < max_dims; ++axis) {
      at[axis] = (at[axis] + phase[axis]) % background.shape.size[axis];
    }
    const Tile tile = tiles.emplace_back(background.tiles[background.shape.index(at)]);
    const Tile fixed = problem.fixed_tile(cell);
    unsuited.push_back(!problem.topology.absent(cell) &&
                       (fixed == no_tile ? !has(problem.zone(cell).allowed, tile) : tile != fixed));
  });
  for (Cell cell = 0; cell < tiles.size(); ++cell) {
    if (!unsuited[cell]) continue;
    const Box spot{lattice.shape.point(cell), {.dims = lattice.shape.dims}};
    for_each_cell(grown(spot, background_clearance, lattice), lattice.shape,
                  [&](Cell near) { tiles[near] = no_tile; });
  }
  return tiles;
}

}  // namespace tilewright
