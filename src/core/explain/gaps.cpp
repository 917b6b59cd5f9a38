#include "explain/gaps.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "explain/gap_names.hpp"
#include "explain/hole.hpp"
#include "model/space.hpp"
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

/// Counts gaps. Those that one new tile would fill are the same.
class Tally {
 public:
  explicit Tally(const Compiled& compiled) : compiled_(compiled) {}

  void add(Gap gap) {
    // Patterns have no names, so without the missing one there is nothing to tell.
    if (compiled_.content.model_type() == ModelType::overlapping && gap.pattern.empty()) return;
    const auto [entry, is_new] = numbers_.try_emplace(gap_key(compiled_, gap), gaps_.size());
    if (is_new) {
      gaps_.push_back(std::move(gap));
    } else {
      ++gaps_[entry->second].count;
    }
  }

  std::vector<Gap> most_frequent() && {
    std::ranges::stable_sort(gaps_, std::greater(), &Gap::count);
    gaps_.resize(std::min(gaps_.size(), most_gaps));
    return std::move(gaps_);
  }

 private:
  const Compiled& compiled_;
  std::vector<Gap> gaps_;
  std::map<std::vector<std::string>, std::size_t> numbers_;
};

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
  const auto named = [&](const Hole& hole, bool in_full) {
    return name_gap(compiled, hole, in_full, position);
  };

  Tally tally(compiled);
  std::optional<Hole> last;
  std::uint64_t seen = 0;
  std::uint64_t elsewhere = 0;
  Solver solver(problem, tables, tactic, seed);
  solver.watch([&](const Wave& wave, Cell cell) {
    if (++seen > enough_contradictions) return;
    last = find_hole(wave, cell);
    if (last) {
      tally.add(named(*last, false));
    } else {
      ++elsewhere;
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
    return {.gaps = last ? std::vector{named(*last, true)} : std::vector<Gap>{}, .direct = true};
  }
  return {.gaps = std::move(tally).most_frequent(),
          .mostly_elsewhere = 2 * elsewhere > std::min(seen, enough_contradictions)};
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
