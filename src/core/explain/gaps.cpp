#include "explain/gaps.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "search/blocks/box.hpp"
#include "solver/solver.hpp"

namespace tilewright {
namespace {

using Gap = Explanation::Gap;

constexpr std::uint64_t enough_contradictions = 1000;
constexpr std::size_t most_gaps = 20;
constexpr std::size_t most_cells_run = 1 << 16;
constexpr std::size_t most_wave_words = 1 << 23;
/// For each number of dimensions, so that a box has about `most_cells_run`.
constexpr std::array<int, max_dims> reach{1 << 15, 128, 20, 8};

/// The same for gaps that one new tile would fill, as it is or turned.
std::vector<std::string> gap_key(const Compiled& compiled, const Gap& gap) {
  if (!gap.pattern.empty()) return gap.pattern;
  const CellShape& cell = compiled.model.cell;
  std::vector<std::string> key(cell.sides.size());
  bool turns =
      gap.allowed.empty() && std::ranges::any_of(compiled.content.tiles, &TileEntry::turns);
  for (const Explanation::Neighbour& neighbour : gap.neighbours) {
    const int side = cell.side_named(neighbour.side).value_or(0);
    const auto& words = neighbour.sockets.empty() ? neighbour.tiles : neighbour.sockets;
    key[side] += fmt::format("({})", fmt::join(words, "\n"));
    turns = turns && side < cell.corners && !neighbour.sockets.empty();
  }
  std::vector<std::string> least = key;
  for (int turn = 1; turns && turn < cell.corners; ++turn) {
    std::rotate(key.begin(), key.begin() + 1, key.begin() + cell.corners);
    least = std::min(least, key);
  }
  least.insert(least.end(), gap.allowed.begin(), gap.allowed.end());
  return least;
}

/// `box` is where the problem lies in the whole one, whose shape is `whole`.
GapSurvey survey_box(const Compiled& compiled, const Problem& problem, const Tables& tables,
                     const Box& box, Tactic tactic, std::uint64_t seed, Allowance& allowance) {
  const Shape whole = wave_shape(compiled.content.grid, compiled.model);
  const PositionOf position = [&](Cell cell) {
    const Point local = box.shape.point(cell);
    std::vector<int> at(whole.dims);
    for (int axis = 0; axis < whole.dims; ++axis) {
      at[axis] = floor_mod(local[axis] + box.origin[axis], whole.size[axis]);
    }
    return at;
  };

  GapSurvey survey;
  std::map<std::vector<std::string>, std::size_t> numbers;
  std::optional<Gap> first_in_full;
  std::uint64_t seen = 0;
  std::uint64_t elsewhere = 0;
  Solver solver(problem, tables, tactic, seed);
  solver.watch([&](const Wave& wave, Cell cell) {
    if (++seen > enough_contradictions) return;
    if (seen == 1) first_in_full = find_gap(compiled, wave, cell, true, position);
    const std::optional<Gap> gap = find_gap(compiled, wave, cell, false, position);
    if (!gap) ++elsewhere;
    // Patterns have no names, so without the missing one there is nothing to tell.
    if (!gap || (compiled.content.model_type() != ModelType::tiled && gap->pattern.empty())) return;
    const auto [entry, is_new] = numbers.try_emplace(gap_key(compiled, *gap), survey.gaps.size());
    if (is_new) {
      survey.gaps.push_back(*gap);
    } else {
      ++survey.gaps[entry->second].count;
    }
  });
  Status status = Status::running;
  while (status != Status::impossible && seen < enough_contradictions && allowance.lasts()) {
    if (status != Status::running) solver.restart(tactic);
    const std::uint64_t before = solver.counts().work;
    status = solver.run(before + work_slice / 16);
    allowance.spend(solver.counts().work - before + 1);
  }
  if (status == Status::impossible && seen == 1) {
    return {.gaps = first_in_full ? std::vector{*first_in_full} : std::vector<Gap>(),
            .direct = true};
  }
  std::ranges::stable_sort(survey.gaps, std::greater(), &Gap::count);
  survey.gaps.resize(std::min(survey.gaps.size(), most_gaps));
  survey.mostly_elsewhere = 2 * elsewhere > std::min(seen, enough_contradictions);
  return survey;
}

}  // namespace

GapSurvey survey_gaps(const Compiled& compiled, const Prepared& prepared, std::optional<Cell> focus,
                      Tactic tactic, std::uint64_t seed, Allowance allowance) {
  const Problem& problem = prepared.problem;
  const Lattice* lattice = problem.topology.lattice();
  if (lattice != nullptr && focus && problem.topology.cells() > most_cells_run) {
    const int dims = lattice->shape.dims;
    const Box box =
        grown({lattice->shape.point(*focus), {.dims = dims}}, reach[dims - 1], *lattice);
    return survey_box(compiled, cut_out(problem, box), *prepared.tables, box, tactic, seed,
                      allowance);
  }
  if (!has_small_wave(problem)) return {};
  const Box all{.shape = wave_shape(compiled.content.grid, compiled.model)};
  return survey_box(compiled, problem, *prepared.tables, all, tactic, seed, allowance);
}

bool has_small_wave(const Problem& problem) {
  return problem.topology.cells() * words_for(problem.rules->tiles()) <= most_wave_words;
}

}  // namespace tilewright
