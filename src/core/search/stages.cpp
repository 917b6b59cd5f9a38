#include "search/stages.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/filled.hpp"
#include "search/ladder.hpp"
#include "search/layout.hpp"
#include "search/mending.hpp"
#include "search/room.hpp"
#include "solver/exemplar.hpp"

namespace tilewright {
namespace {

/// Up to here one wave is as quick as blocks, and it sees the whole map.
constexpr std::size_t whole_grid_cells = 1 << 17;
/// Below this, a map is hardly more than a few blocks.
constexpr std::size_t few_blocks_cells = 1 << 13;
constexpr int rounds_before_blocks = 3;
constexpr int growths = 3;

/// The zones of the cells at one x and y, away from the edges and the middle, where pins tend to
/// be.
std::vector<Zone> typical_column(const Problem& problem) {
  const Shape& shape = problem.topology.lattice()->shape;
  std::vector<Zone> column;
  for (std::size_t cell = shape.index({shape.size[0] / 3, shape.size[1] / 3, 0, 0});
       cell < shape.cells(); cell += shape.stride(2)) {
    column.push_back(problem.zone(static_cast<Cell>(cell)));
  }
  return column;
}

/// Makes the stages of one search.
struct Stager {
  const Prepared& prepared;
  const SearchOptions& options;

  [[nodiscard]] const Lattice& lattice() const { return *prepared.problem.topology.lattice(); }

  [[nodiscard]] Stage whole(std::vector<Tactic> rungs, int rounds) const {
    return [&prepared = prepared, rungs = std::move(rungs), rounds](std::uint64_t seed, Counts&) {
      return std::make_unique<Ladder>(prepared.problem, *prepared.tables, rungs, seed, rounds);
    };
  }

  [[nodiscard]] SweepPlan plan(OnConflict name, bool trial) const {
    // A block that is closed on all sides is harder than one with two sides free.
    const bool small = name == OnConflict::blocks && lattice().shape.dims <= 2;
    SweepPlan plan = plan_sweep(lattice(), options, small ? 1024 : 4096);
    require_room_for_block(*prepared.problem.rules, Shape{max_dims, plan.block}.cells());
    plan.growths = growths;
    plan.name = name;
    plan.trial = trial;
    return plan;
  }

  [[nodiscard]] Stage nested(bool trial) const {
    return [&prepared = prepared, plan = plan(OnConflict::nested, trial)](std::uint64_t seed,
                                                                          Counts&) {
      Canvas empty(filled(prepared.problem.topology.cells(), no_tile));
      return std::make_unique<Sweep>(prepared.problem, *prepared.tables, std::move(empty), plan,
                                     seed);
    };
  }

  /// It applies only if there is a background, and in a trial only a lively one.
  [[nodiscard]] Stage blocks(bool trial) const {
    return [&prepared = prepared, plan = plan(OnConflict::blocks, trial)](
               std::uint64_t seed, Counts& counts) -> std::unique_ptr<Strategy> {
      const Problem& problem = prepared.problem;
      FoundBackground found{prepared.background, problem.rules->tiles()};
      if (!found.background) {
        found = find_background(
            problem.rules, *prepared.tables, *problem.topology.lattice(), typical_column(problem),
            plan.trial ? 8 * problem.topology.cells() : work_for_seconds(*problem.rules, 1));
      }
      counts.work += found.work;
      if (!found.background || (plan.trial && 4 * found.liveliness < problem.rules->tiles()))
        return nullptr;
      return std::make_unique<Sweep>(problem, *prepared.tables,
                                     Canvas(lay_background(*found.background, problem)), plan,
                                     seed);
    };
  }
};

/// Patches of a busy sample that are laid here and there enclose holes which nothing fills.
bool grows_best_in_rings(const Problem& problem) {
  const Exemplar* exemplar = problem.likeness.exemplar.get();
  return exemplar != nullptr && !exemplar->has_background() && problem.is_uniform() &&
         problem.topology.lattice()->wrap == Axes{};
}

void put_rings_first(std::vector<Tactic>& rungs) {
  const auto rings = std::ranges::find(rungs, Order::ring, &Tactic::order);
  if (rings != rungs.end()) std::rotate(rungs.begin(), rings, rings + 1);
}

/// Copying keeps about half as much again for each cell, and for a margin round them.
std::uint64_t cells_in_memory(const Problem& problem) {
  const std::uint64_t cells = problem.topology.cells();
  if (!problem.likeness.exemplar) return cells;
  return cells + with_sight(problem.topology.lattice()->shape).cells() / 2;
}

void check_options(const Problem& problem, const SearchOptions& options) {
  if (options.threads < 0) fail("threads", "{} is below 0", options.threads);
  const Lattice* lattice = problem.topology.lattice();
  if (options.scan.axis < 0 ||
      options.scan.axis >= (lattice != nullptr ? lattice->shape.dims : 1)) {
    fail("order", "the grid has no such axis to scan along");
  }
}

}  // namespace

std::vector<Stage> stages_for(const Prepared& prepared, const SearchOptions& options,
                              const Preferences* preferences) {
  const Problem& problem = prepared.problem;
  check_options(problem, options);
  const Stager stage{prepared, options};
  const OnConflict policy = options.on_conflict;
  const bool in_blocks = policy == OnConflict::blocks || policy == OnConflict::nested;
  std::vector<Tactic> rungs = rungs_for(
      {options.order, options.scan, in_blocks ? OnConflict::automatic : policy}, problem.topology);
  if (grows_best_in_rings(problem)) put_rings_first(rungs);
  const std::size_t cells = problem.topology.cells();
  const bool indivisible = problem.topology.lattice() == nullptr ||
                           !std::ranges::all_of(problem.constraints, &ConstraintMaker::soft);
  require_room(*problem.rules,
               {cells_in_memory(problem), policy, indivisible, preferences != nullptr});

  if (preferences != nullptr) {
    // A wish that cannot be granted is a contradiction, and no reason to stop or to start again.
    const std::vector<Tactic> patient =
        rungs_for({options.order, options.scan, OnConflict::automatic}, problem.topology);
    std::vector<Stage> stages = mending_stages(prepared, *preferences, patient);
    for (Stage& afresh : stages_for(prepared, options)) stages.push_back(std::move(afresh));
    return stages;
  }
  if (indivisible || (!in_blocks && policy != OnConflict::automatic)) {
    return {stage.whole(rungs, endless_rounds)};
  }

  const bool fits = fits_one_wave(*problem.rules, cells_in_memory(problem));
  std::vector<Stage> stages;
  if (policy == OnConflict::blocks || (policy == OnConflict::automatic && prepared.background)) {
    stages = {stage.blocks(false), stage.nested(false)};
  } else if (policy == OnConflict::nested) {
    stages = {stage.nested(false), stage.blocks(false)};
  } else if (cells > whole_grid_cells || !options.block.empty()) {
    stages = {stage.nested(true), stage.blocks(true), stage.nested(false)};
    if (fits) stages.push_back(stage.whole(rungs, 1));
    stages.push_back(stage.blocks(false));
  } else {
    // Blocks keep the look of the first rung, which the others do not.
    if (cells > few_blocks_cells && stage.lattice().shape.dims <= 2) {
      stages = {stage.whole({rungs.front()}, 1), stage.blocks(true)};
      std::ranges::rotate(rungs, rungs.begin() + 1);
    }
    stages.push_back(stage.whole(rungs, rounds_before_blocks));
    stages.push_back(stage.blocks(false));
  }
  if (fits) stages.push_back(stage.whole(rungs, endless_rounds));
  return stages;
}

}  // namespace tilewright
