#include "search/stages.hpp"

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "search/blocks/sweep.hpp"
#include "search/healing/healing.hpp"
#include "search/mending/mending.hpp"
#include "search/portfolio.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

/// Up to here one wave is as quick as blocks, and it sees the whole map.
constexpr std::size_t whole_grid_cells = 1 << 17;
/// Below this, a map is hardly more than a few blocks.
constexpr std::size_t few_blocks_cells = 1 << 13;
constexpr int rounds_before_blocks = 3;
/// A flat block that is closed on all sides is harder than one with two sides free.
constexpr std::size_t closed_block_cells = 1024;
constexpr std::size_t open_block_cells = 4096;
constexpr int block_growths = 3;
/// The root, a draft, its editor, and as much again for the menders.
constexpr std::uint64_t waves_in_mending = 4;

/// The domains, a trail of several changes for each, the tables that order cells, and what each
/// constraint keeps for a cell.
std::uint64_t wave_bytes(const Rules& rules, const Workload& workload) {
  const std::uint64_t domains = 8 * sizeof(Word) * words_for(rules.tiles());
  return workload.cells * (32 + domains + 16 * workload.constraints);
}

void require_one_wave(const Rules& rules, const Workload& workload, std::string_view advice) {
  const std::uint64_t bytes = wave_bytes(rules, workload);
  if (bytes <= limits::memory_bytes) return;
  fail("size", "this search would need about {} GiB of memory, and the limit is {} GiB; {}",
       (bytes >> 30) + 1, limits::memory_bytes >> 30, advice);
}

/// Copying keeps about half as much again for each cell, and for a margin round them.
std::uint64_t cells_in_memory(const Problem& problem) {
  const std::uint64_t cells = problem.topology.cells();
  if (!problem.likeness.exemplar) return cells;
  return cells + with_margin(problem.topology.lattice()->shape).cells() / 2;
}

void check_options(const Problem& problem, const SearchOptions& options) {
  if (options.threads < 0) fail("threads", "{} is below 0", options.threads);
  const Lattice* lattice = problem.topology.lattice();
  if (options.scan.axis < 0 ||
      options.scan.axis >= (lattice != nullptr ? lattice->shape.dims : 1)) {
    fail("order", "the grid has no such axis to scan along");
  }
}

bool is_in_blocks(OnConflict policy) {
  return policy == OnConflict::blocks || policy == OnConflict::nested;
}

std::vector<Tactic> whole_map_tactics(const Problem& problem, const SearchOptions& options) {
  const OnConflict policy =
      is_in_blocks(options.on_conflict) ? OnConflict::automatic : options.on_conflict;
  std::vector<Tactic> tactics =
      tactics_for({options.order, options.scan, policy}, problem.topology);
  // Patches of a busy sample that are laid here and there enclose holes which nothing fills.
  const Exemplar* exemplar = problem.likeness.exemplar.get();
  if (exemplar != nullptr && !exemplar->has_background() && problem.is_uniform() &&
      problem.topology.lattice()->wrap == Axes{}) {
    const auto rings = std::ranges::find(tactics, Order::ring, &Tactic::order);
    if (rings != tactics.end()) std::rotate(tactics.begin(), rings, rings + 1);
  }
  return tactics;
}

SearchStage whole_map(const Prepared& prepared, std::vector<Tactic> tactics, int rounds) {
  return [&prepared, tactics = std::move(tactics), rounds](std::uint64_t seed, Counts&) {
    return std::make_unique<Portfolio>(prepared.problem, *prepared.tables, tactics, seed, rounds);
  };
}

/// The cells at one x and y, away from the edges and the middle, where pins tend to be.
Column typical_column(const Problem& problem) {
  Column column{problem.rules, *problem.topology.lattice()};
  const Shape& shape = column.lattice.shape;
  for (std::size_t cell = shape.index({shape.size[0] / 3, shape.size[1] / 3, 0, 0});
       cell < shape.cells(); cell += shape.stride(2)) {
    column.zones.push_back(problem.zone(static_cast<Cell>(cell)));
  }
  return column;
}

/// A trial spends little on the search, and takes only one that admits a quarter of the tiles.
std::optional<Background> background_for(const Prepared& prepared, bool trial, Counts& counts) {
  if (prepared.background) return prepared.background;
  const Problem& problem = prepared.problem;
  const std::uint64_t budget =
      trial ? 8 * problem.topology.cells() : work_for_seconds(*problem.rules, 1);
  FoundBackground found = find_background(typical_column(problem), *prepared.tables, budget);
  counts.work += found.work;
  if (trial && 4 * found.liveliness < problem.rules->tiles()) return std::nullopt;
  return std::move(found.background);
}

/// `nested` starts from an empty map. `blocks` starts from a background, and so may not apply.
SearchStage in_blocks(const Prepared& prepared, const SearchOptions& options, OnConflict policy,
                      bool trial) {
  const Problem& problem = prepared.problem;
  const Lattice& lattice = *problem.topology.lattice();
  const bool small = policy == OnConflict::blocks && lattice.shape.dims <= 2;
  SweepPlan plan = plan_sweep(lattice, options, small ? closed_block_cells : open_block_cells);
  require_one_wave(*problem.rules, {Shape{max_dims, plan.block}.cells()}, "choose smaller blocks");
  plan.growths = block_growths;
  plan.policy = policy;
  plan.trial = trial;
  return [&, plan](std::uint64_t seed, Counts& counts) -> std::unique_ptr<Strategy> {
    Assignment start;
    if (plan.policy == OnConflict::nested) {
      start.tiles = filled(problem.topology.cells(), no_tile);
    } else if (const auto background = background_for(prepared, plan.trial, counts)) {
      start.tiles = lay_background(*background, problem);
    } else {
      return nullptr;
    }
    return begin_sweep(problem, *prepared.tables, std::move(start), plan, seed);
  };
}

}  // namespace

std::vector<SearchStage> stages_for(const Prepared& prepared, const SearchOptions& options,
                                    const Preferences* preferences) {
  using enum OnConflict;
  constexpr bool as_trial = true;
  const Problem& problem = prepared.problem;
  check_options(problem, options);
  const OnConflict policy = options.on_conflict;
  const Lattice* lattice = problem.topology.lattice();
  const bool indivisible = lattice == nullptr || problem.has_hard_constraints();
  const Workload workload{cells_in_memory(problem), policy, indivisible, preferences != nullptr};
  require_memory(*problem.rules, workload);

  std::vector<SearchStage> stages;
  if (preferences != nullptr && !needs_mending(problem))
    stages = healing_stages(prepared, *preferences, options);
  const auto add_sweep = [&](OnConflict kind, bool trial = false) {
    stages.push_back(in_blocks(prepared, options, kind, trial));
  };
  std::vector<Tactic> tactics = whole_map_tactics(problem, options);
  const Workload mending{waves_in_mending * workload.cells};
  if (needs_mending(problem)) require_one_wave(*problem.rules, mending, "make a smaller map");
  if (needs_mending(problem) || (may_mend(problem) && policy == automatic &&
                                 wave_bytes(*problem.rules, mending) <= limits::memory_bytes)) {
    stages.emplace_back(
        [plan = MendingPlan{&prepared, options, preferences}, tactics](
            std::uint64_t seed, Counts&) { return alternate_with_mending(plan, tactics, seed); });
    return stages;
  }
  if (indivisible || (policy != automatic && !is_in_blocks(policy))) {
    stages.push_back(whole_map(prepared, tactics, endless_rounds));
    return stages;
  }

  const bool fits = wave_bytes(*problem.rules, workload) <= limits::memory_bytes;
  if (policy == blocks || (policy == automatic && prepared.background)) {
    add_sweep(blocks);
    add_sweep(nested);
  } else if (policy == nested) {
    add_sweep(nested);
    add_sweep(blocks);
  } else if (problem.topology.cells() > whole_grid_cells || !options.block.empty()) {
    add_sweep(nested, as_trial);
    add_sweep(blocks, as_trial);
    add_sweep(nested);
    if (fits) stages.push_back(whole_map(prepared, tactics, 1));
    add_sweep(blocks);
  } else {
    // Blocks keep the look of the first tactic, which the other tactics do not.
    if (problem.topology.cells() > few_blocks_cells && lattice->shape.dims <= 2) {
      stages.push_back(whole_map(prepared, {tactics.front()}, 1));
      add_sweep(blocks, as_trial);
      std::ranges::rotate(tactics, tactics.begin() + 1);
    }
    stages.push_back(whole_map(prepared, tactics, rounds_before_blocks));
    add_sweep(blocks);
  }
  if (fits) stages.push_back(whole_map(prepared, tactics, endless_rounds));
  return stages;
}

void require_memory(const Rules& rules, const Workload& workload) {
  if (workload.healing) {
    require_one_wave(rules, workload, "heal a part of the map at a time");
  } else if (workload.indivisible) {
    require_one_wave(rules, workload,
                     "a graph, or a constraint on the whole map, cannot be solved in blocks");
  } else if (workload.policy != OnConflict::automatic && !is_in_blocks(workload.policy)) {
    require_one_wave(rules, workload, "the policies auto, nested and blocks need far less");
  }
}

}  // namespace tilewright
