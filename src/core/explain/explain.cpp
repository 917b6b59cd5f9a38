#include "explain/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/endings.hpp"
#include "base/parallel.hpp"
#include "content/steering.hpp"
#include "explain/gaps.hpp"
#include "model/steering/assumptions.hpp"
#include "search/strategy.hpp"
#include "solver/solver.hpp"

namespace tilewright {
namespace {

constexpr Tactic proving{.order = Order::fewest, .on_conflict = OnConflict::backtrack};

/// About a second's work, in which the budgets here are measured.
std::uint64_t one_second(const FailedSearch& failed) {
  return work_for_seconds(*failed.compiled.model.rules, 1);
}

GapSurvey survey(const FailedSearch& failed, const Prepared& prepared, Tactic tactic) {
  return survey_gaps(failed.compiled, prepared, failed.search.conflict(), tactic,
                     failed.options.seed, Allowance(one_second(failed) / 8));
}

/// Tries problems that differ from the failed one only in what is asked of them.
class Prober {
 public:
  explicit Prober(const FailedSearch& failed)
      : trial_(failed.prepared),
        cells_(trial_.problem.topology.cells()),
        // A part of a clash may be as hard to prove as the whole was.
        work_each_(one_second(failed) / 8 + 32 * cells_ + 2 * failed.search.counts().work),
        allowance_(std::min(16 * work_each_, 10 * one_second(failed))),
        options_(side_search(failed.options, failed.options.seed)) {}

  [[nodiscard]] Allowance& allowance() { return allowance_; }

  const Prepared& pose(Problem problem) {
    allowance_.spend(cells_);
    trial_.problem = std::move(problem);
    return trial_;
  }

  /// Makes no choice, and so is cheap, but can prove only that it is impossible.
  Status propagate(Problem problem) {
    Solver solver(pose(std::move(problem)).problem, *trial_.tables, proving, 0);
    Status status = Status::running;
    for (std::uint64_t pause = 0;
         status == Status::running && pause < work_each_ && solver.counts().work >= pause;) {
      pause = std::min(solver.counts().work + work_slice / 16, work_each_);
      status = solver.run(pause, 0);
    }
    allowance_.spend(solver.counts().work);
    return status;
  }

  Status search(Problem problem) {
    Search search(pose(std::move(problem)), options_);
    while (search.status() == Status::running && search.counts().work < work_each_ &&
           allowance_.lasts()) {
      const std::uint64_t before = search.counts().work;
      search.step(work_slice);
      allowance_.spend(search.counts().work - before);
    }
    return search.status();
  }

 private:
  Prepared trial_;
  std::uint64_t cells_;
  std::uint64_t work_each_;
  Allowance allowance_;
  SearchOptions options_;
};

std::vector<Explanation::Spot> struggles_of(const FailedSearch& failed) {
  std::map<Cell, std::uint64_t> counts;
  for (const Cell cell : failed.search.conflicts()) ++counts[cell];
  const Shape shape = wave_shape(failed.compiled.content.grid, failed.compiled.model);
  std::vector<Explanation::Spot> spots;
  for (const auto& [cell, count] : counts) {
    const Point at = shape.point(cell);
    spots.push_back({{at.begin(), at.begin() + shape.dims}, count});
  }
  std::ranges::stable_sort(spots, std::greater(), &Explanation::Spot::count);
  return spots;
}

/// How the same fares if it wraps along only these axes.
Status with_wrapping(const FailedSearch& failed, const Axes& wrap, Prober& prober) {
  Content content = failed.compiled.content;
  content.grid.wrap = wrap;
  const Model& model = failed.compiled.model;
  const bool holds_a_pattern =
      content.grid.is_staggered() ||
      std::ranges::equal(content.grid.shape.size, model.window.size, std::greater_equal());
  if (!holds_a_pattern) return Status::gave_up;
  Problem problem = Assumptions(content, model, failed.context).problem();
  problem.variety = Variety::any;
  return prober.search(std::move(problem));
}

/// Tries the same with less wrapping, so that it is blamed only where it may be a cause.
void blame_wrapping(const FailedSearch& failed, bool direct, Prober& prober,
                    std::vector<std::string>& hints) {
  const Content& content = failed.compiled.content;
  const Grid& grid = content.grid;
  std::string axes;
  for (int axis = 0; axis < max_dims; ++axis) {
    if (grid.wrap[axis]) axes += axis_names[axis];
  }
  if (axes.empty()) return;
  const Status status = with_wrapping(failed, {}, prober);
  if (status == Status::impossible) return;

  const char* cure = "what repeats must fit the size a whole number of times, so try another size";
  if (direct) cure = "look at what meets across the edges";
  if (!content.samples.empty() && !content.learning.wrap_input) {
    cure =
        "the sample does not wrap, so what lies at its edges may have no neighbour there; set "
        "\"wrap_input\" in a recipe";
  }
  // It is most often the last axis, along which the ground would have to lie on the sky.
  Axes fewer = grid.wrap;
  fewer[axis_names.find(axes.back())] = false;
  axes.pop_back();
  const bool fewer_do = !axes.empty() && with_wrapping(failed, fewer, prober) == Status::solved;
  hints.push_back(fmt::format(
      "wrapping at {} {} cause: {}, or {}", grid.shape.text(),
      status == Status::solved ? "is a" : "may be a", cure,
      fewer_do ? fmt::format(R"(give the recipe's grid "wrap": ["{}"])", fmt::join(axes, R"(", ")"))
               : "do not wrap"));
}

/// The constraints that reach further than a cell's neighbours, each with its place.
std::vector<std::string> whole_map_constraints(const Content& content) {
  std::vector<std::string> texts;
  // Counts are the least likely to be at fault, so they come last.
  for (const bool counts : {false, true}) {
    for (const ConstraintEntry& entry : content.steering.constraints) {
      if (!binds_whole_map(entry) || std::holds_alternative<Count>(entry.rule) != counts) continue;
      texts.push_back(fmt::format("{} ({})", constraint_text(entry), entry.place));
    }
  }
  for (const Painting& never : content.steering.never) {
    if (fits_in_a_window(content, never.map.shape)) continue;
    texts.push_back(fmt::format("the map that must never occur ({})", never.place));
  }
  return texts;
}

void blame_settings(const Content& content, bool rules_alone, std::vector<std::string>& hints) {
  if (!rules_alone && depends_on_seed(content.steering)) {
    hints.emplace_back("noise and generated coarse maps follow the seed, so another may be solved");
  }
  if (rules_alone && !content.samples.empty() && !content.learning.wrap_input) {
    hints.emplace_back(
        "the sample does not wrap, so what is found only at its edges may have no neighbour: try a "
        "smaller output, or a sample that wraps");
  }
}

/// Shrinks the clash, and looks for gaps and hints. It may be cut short, so what it has written is
/// true at every stage.
void inquire(const FailedSearch& failed, const Assumptions& assumptions,
             std::vector<std::size_t>& clash, GapSurvey& found, Explanation& why) {
  found = survey(failed, failed.prepared, proving);
  Prober prober(failed);
  if (found.direct && has_small_wave(failed.prepared.problem)) {
    shrink_clash(
        clash, [&](auto kept) { return prober.propagate(assumptions.problem(kept)); },
        prober.allowance());
  }
  why.minimal = shrink_clash(
      clash, [&](auto kept) { return prober.search(assumptions.problem(kept)); },
      prober.allowance());

  // The whole problem knows more of a gap's neighbours, but its gap may be that of another clash.
  if (clash.size() < assumptions.size() && prober.allowance().lasts()) {
    GapSurvey own = survey(failed, prober.pose(assumptions.problem(clash)), proving);
    const bool same_gap = found.direct && !found.gaps.empty() && !own.gaps.empty() &&
                          found.gaps.front().at == own.gaps.front().at;
    if (!same_gap) found = std::move(own);
  }
  blame_wrapping(failed, found.direct, prober, why.hints);
}

Failure why_impossible(const FailedSearch& failed, const Patience& patience) {
  const Compiled& compiled = failed.compiled;
  const Assumptions assumptions(compiled.content, compiled.model, failed.context);
  std::vector<std::size_t> clash(assumptions.size());
  std::iota(clash.begin(), clash.end(), 0);
  GapSurvey found;
  Failure failure{.explanation = {.minimal = clash.empty()}};
  Explanation& why = failure.explanation;
  std::ignore = run_within(patience, [&] { inquire(failed, assumptions, clash, found, why); });

  for (const std::size_t index : clash) {
    checkpoint_at_turn(why.clash.size());
    Assumption assumption = assumptions.describe(index);
    why.clash.push_back(
        {std::move(assumption.type), std::move(assumption.text), std::move(assumption.place)});
    failure.clashing.push_back(std::move(assumption.positions));
  }
  why.gaps = std::move(found.gaps);
  if (!found.direct) why.struggles = struggles_of(failed);
  blame_settings(compiled.content, clash.empty(), why.hints);
  failure.message = impossible_text(compiled, why, found.direct);
  return failure;
}

std::string things_to_try(const FailedSearch& failed, bool at_first_conflict) {
  const SearchOptions& options = failed.options;
  std::vector<std::string> ideas{"another --seed"};
  if (!at_first_conflict) ideas.emplace_back("a longer --time-limit");
  if (options.on_conflict != OnConflict::automatic) ideas.emplace_back("--on-conflict auto");
  if (options.order != Order::automatic) ideas.emplace_back("--order auto");
  if (failed.compiled.content.grid.is_lattice()) ideas.emplace_back("a smaller --size");
  if (std::ranges::count(failed.compiled.content.grid.wrap, true) > 0)
    ideas.emplace_back("no wrapping");
  return fmt::format("try {}", fmt::join(ideas, ", or "));
}

Failure why_gave_up(const FailedSearch& failed, const Patience& patience) {
  const Search& search = failed.search;
  const bool timed_out = search.status() == Status::running;
  const bool at_first_conflict = !timed_out && failed.options.on_conflict == OnConflict::stop;
  std::string limit = "its budget of work ran out";
  if (timed_out) limit = out_of_time(failed.options.time_limit);
  if (at_first_conflict) limit = "it was told to stop at the first contradiction";

  Failure failure;
  Explanation& why = failure.explanation;
  why.struggles = struggles_of(failed);
  if (search.conflict()) {
    const Order order = search.tactic().order;
    const Tactic tactic{order == Order::automatic ? Order::entropy : order, search.tactic().scan};
    GapSurvey found;
    std::ignore = run_within(patience, [&] { found = survey(failed, failed.prepared, tactic); });
    why.gaps = std::move(found.gaps);
    if (found.mostly_elsewhere || why.gaps.empty()) {
      for (const std::string& constraint : whole_map_constraints(failed.compiled.content)) {
        why.hints.push_back("it may be too hard, or impossible, to keep " + constraint);
      }
    }
  }
  why.hints.push_back(things_to_try(failed, at_first_conflict));
  // Cells that are all decided may still break a constraint, and then their share says nothing.
  const auto percent = static_cast<int>(100 * search.progress());
  if (percent < 100) limit += fmt::format(", with {}% of the cells decided", percent);
  failure.message =
      fmt::format("{}; nothing is proved{}", limit, struggle_text(failed.compiled, why));
  return failure;
}

Failure why_blank(const FailedSearch& failed, Tile blank) {
  const Model& model = failed.compiled.model;
  Failure failure;
  std::vector<std::string>& hints = failure.explanation.hints;
  for (const std::string& constraint : whole_map_constraints(failed.compiled.content)) {
    hints.push_back("other tiles may have no room beside " + constraint);
  }
  if (failed.compiled.content.model_type() == ModelType::overlapping) {
    hints.emplace_back(
        "the sample's windows may leave little freedom: try a smaller -n or --model tiled, or give "
        "the sample a plain margin");
  }
  hints.emplace_back("if such a map will do, give --frequencies weighted");
  failure.message = fmt::format(
      "no map was found but a blank one, with '{}' in all or nearly all of its cells\n  {}",
      model.values[model.pattern(blank).front()], fmt::join(hints, "\n  "));
  return failure;
}

}  // namespace

Failure explain_search(const FailedSearch& failed, const Patience& patience) {
  if (const std::optional<Tile> blank = failed.search.blank()) return why_blank(failed, *blank);
  return failed.search.status() == Status::impossible ? why_impossible(failed, patience)
                                                      : why_gave_up(failed, patience);
}

}  // namespace tilewright
