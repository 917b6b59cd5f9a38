#include "search/background.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "search/canvas.hpp"
#include "search/ladder.hpp"

namespace tilewright {
namespace {

using Period = std::array<int, 2>;

constexpr int every_period_up_to = 12;
constexpr int small_area = 16;
constexpr int longest_period = 64;
/// How many small backgrounds compete.
constexpr int max_rivals = 16;
constexpr int max_periods = 4;
/// Of the smallest period. Larger ones get fewer.
constexpr int draws = 48;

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

/// A search for backgrounds under one set of rules.
struct Hunt {
  const std::shared_ptr<const Rules>& rules;
  const Tables& tables;
  const Lattice& lattice;
  const std::vector<Zone>& column;
  std::uint64_t& work;

  [[nodiscard]] bool suits(int axis, int period) const {
    if (axis >= lattice.shape.dims) return period == 1;
    if (lattice.staggered[axis] && period % 2 != 0) return false;
    return !lattice.wrap[axis] || lattice.shape.size[axis] % period == 0;
  }

  [[nodiscard]] Problem problem_of(Period size, bool wrap) const {
    Lattice part = lattice;
    for (int axis = 0; axis < std::min(lattice.shape.dims, 2); ++axis) {
      part.shape.size[axis] = size[axis];
      part.wrap[axis] = wrap;
    }
    Problem problem{.rules = rules, .topology = Topology(part), .zones = column};
    for (Cell cell = 0; cell < part.shape.cells(); ++cell) {
      problem.zone_of.push_back(cell / part.shape.stride(2));
    }
    return problem;
  }

  [[nodiscard]] std::optional<Background> solve(Period period, std::uint64_t seed) const {
    if (!suits(0, period[0]) || !suits(1, period[1])) return std::nullopt;
    return fill(problem_of(period, true), period[0] * period[1] <= small_area, seed);
  }

  /// A sample that leaves little freedom repeats at its own size, which shows in an open map.
  [[nodiscard]] std::optional<Background> solve_at_own_period() const {
    const int side = lattice.shape.dims > 2 ? longest_period : 2 * longest_period;
    const std::optional<Background> open = fill(problem_of({side, side}, false), false, 0);
    if (!open) return std::nullopt;
    return solve({best_shift(*open, 0), best_shift(*open, 1)}, 0);
  }

  [[nodiscard]] std::optional<Background> fill(const Problem& problem, bool small,
                                               std::uint64_t seed) const {
    Ladder ladder(problem, tables,
                  small ? std::vector{complete_search} : rungs_for(any_tactic, problem.topology),
                  seed, 1);
    const Status status = ladder.run(UINT64_MAX, UINT64_MAX);
    work += ladder.counts().work;
    if (status != Status::solved) return std::nullopt;
    return Background{problem.topology.lattice()->shape, ladder.tiles()};
  }

  /// How many kinds of tile a block brings into it. Some backgrounds admit nothing but themselves.
  [[nodiscard]] std::size_t liveliness(const Background& background) const {
    const int side = lattice.shape.dims > 2 ? 12 : 24;
    const Problem problem = problem_of({side, side}, false);
    const Shape& shape = problem.topology.lattice()->shape;
    const std::vector<Tile> before = lay_background(background, problem);
    const Box box = inset(shape, 1);
    Canvas canvas(before);
    const Painter painter{problem, tables, canvas};
    work += painter.solve({box, box}, block_rungs(Order::automatic, {}, lattice), 1).counts.work;
    Bitset brought(rules->tiles());
    for (Cell cell = 0; cell < before.size(); ++cell) {
      if (canvas.tiles[cell] != before[cell]) brought.insert(canvas.tiles[cell]);
    }
    return count(brought);
  }
};

Bitset tiles_of(const Background& background, std::size_t tiles) {
  Bitset used(tiles);
  for (const Tile tile : background.tiles) used.insert(tile);
  return used;
}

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

/// Keeps the liveliest of the backgrounds that enter.
struct Contest {
  const Hunt& hunt;
  std::uint64_t budget = 0;
  std::optional<Background> best;
  std::size_t most = 0;
  std::set<Bitset> rivals;

  [[nodiscard]] bool spent() const { return hunt.work > budget; }

  /// It must reach this percentage of the best so far. Returns whether there was one.
  bool enter(std::optional<Background> found, std::size_t percent) {
    if (!found) return false;
    if (!rivals.insert(tiles_of(*found, hunt.rules->tiles())).second) return true;
    const std::size_t score = hunt.liveliness(*found);
    if (!best || score * 100 > most * percent) {
      best = std::move(found);
      most = score;
    }
    return true;
  }

  /// Returns whether the period has any.
  bool enter_some(Period period) {
    // A plainer background is easier to build in, so a longer period must be clearly livelier.
    const std::size_t percent = best ? 150 : 100;
    int draw = 0;
    while (draw <= draws / (period[0] * period[1]) && std::ssize(rivals) < max_rivals &&
           !(best && spent()) && enter(hunt.solve(period, draw), percent)) {
      ++draw;
    }
    return draw > 0;
  }
};

}  // namespace

FoundBackground find_background(const std::shared_ptr<const Rules>& rules, const Tables& tables,
                                const Lattice& lattice, const std::vector<Zone>& column,
                                std::uint64_t budget) {
  std::uint64_t work = 0;
  const Hunt hunt{rules, tables, lattice, column, work};
  Contest contest{hunt, budget};
  int periods = 0;
  bool guessed = false;
  for (const Period period : periods_by_area()) {
    if (!contest.best && period[0] * period[1] > small_area && !std::exchange(guessed, true) &&
        contest.enter(hunt.solve_at_own_period(), 100)) {
      break;
    }
    periods += contest.enter_some(period) ? 1 : 0;
    if (periods == max_periods || contest.spent() || 2 * contest.most > rules->tiles()) break;
  }
  // If they are all rigid, a large one is a typical map. Its period may show, though.
  for (const int side : {24, 20, 16, 12}) {
    if (!contest.best || contest.spent() || 8 * contest.most > rules->tiles()) break;
    if (contest.enter(hunt.solve({side, lattice.shape.dims > 1 ? side : 1}, 0), 300)) break;
  }
  return {std::move(contest.best), contest.most, work};
}

std::vector<Tile> lay_background(const Background& background, const Problem& problem,
                                 const Point& phase) {
  const Lattice& lattice = *problem.topology.lattice();
  std::vector<Tile> tiles;
  tiles.reserve(lattice.shape.cells());
  std::vector<bool> unsuited;
  for_each_point(lattice.shape, [&](Point at) {
    for (int axis = 0; axis < max_dims; ++axis) {
      at[axis] = (at[axis] + phase[axis]) % background.shape.size[axis];
    }
    const auto cell = static_cast<Cell>(tiles.size());
    const Tile tile = tiles.emplace_back(background.tiles[background.shape.index(at)]);
    const Tile fixed = problem.fixed_tile(cell);
    unsuited.push_back(!problem.topology.absent(cell) &&
                       (fixed == no_tile ? !has(problem.zone(cell).allowed, tile) : tile != fixed));
  });
  for (Cell cell = 0; cell < tiles.size(); ++cell) {
    if (!unsuited[cell]) continue;
    const Box spot{lattice.shape.point(cell), {.dims = lattice.shape.dims}};
    for_each_cell(grown(spot, background_clearance, lattice), lattice.shape,
                  [&](Cell, Cell near) { tiles[near] = no_tile; });
  }
  return tiles;
}

}  // namespace tilewright
