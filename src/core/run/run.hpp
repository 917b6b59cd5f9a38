#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "explain/explain.hpp"
#include "run/source.hpp"
#include "run/world.hpp"
#include "search/healing/healing.hpp"
#include "tilewright/result.hpp"

namespace tilewright {

/// What a run is to make.
struct RunPlan {
  std::shared_ptr<const Source> source;
  SearchOptions options;
  /// A map to be changed as little as possible, if any, and the effort that went into it.
  std::vector<std::int32_t> former_cells;
  Counts former_effort;
  /// In place of a whole map, this area of a world. `source` is then its source_of_area.
  std::shared_ptr<const SeededWorld> world;
  Area area;
  /// Of the time limit.
  double seconds_used = 0;
};

/// One seed's way from a search, past the clock and the verifier, to a map and a report. It is what
/// a Run holds, and once it has ended, a Result.
class RunState {
 public:
  /// If the time runs out or `progress` cancels during the set-up, it has ended.
  explicit RunState(RunPlan plan, const Progress& progress = {});
  /// Is solved by a map that has passed the verifier.
  RunState(std::shared_ptr<const Source> source, Map map, RunContext context, Verdict verdict);
  RunState(const RunState&) = delete;
  RunState& operator=(const RunState&) = delete;
  ~RunState() = default;

  /// Throws an InternalError if the search ends with a map that the verifier rejects. Once a step
  /// has thrown, the next ends the run as cancelled.
  Status step(std::uint64_t work, const Progress& progress = {});
  /// Makes so many choices, each with all that follows from it.
  Status choose(std::uint64_t choices, const Progress& progress);
  void finish(const Progress& progress) { step(UINT64_MAX, progress); }
  /// Calls `work`, and counts its time toward the limit, though not as the search's.
  void run_aside(const std::function<void()>& work);

  [[nodiscard]] const RunPlan& plan() const { return plan_; }
  [[nodiscard]] const Source& source() const { return *plan_.source; }
  [[nodiscard]] const SearchOptions& options() const { return plan_.options; }
  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] Status status() const { return report_.status; }
  [[nodiscard]] double progress() const;
  /// Nothing if there is no time limit.
  [[nodiscard]] std::optional<double> seconds_left() const;

  // Once it has ended.
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] const RunContext& context() const { return context_; }
  [[nodiscard]] const std::vector<CellRuns>& clashing() const { return clashing_; }
  [[nodiscard]] const std::vector<Play>& plays() const { return plays_; }

  // At any time.
  [[nodiscard]] Map snapshot() const;
  /// With the forced cells counted, which takes a look at them all.
  [[nodiscard]] Report report_so_far() const;
  /// For a position, each value that it may still take, with the weight of the tiles or patterns
  /// that would put it there. Valid until the next step. Null once it is solved, in a world, and
  /// while a coarse map is made.
  [[nodiscard]] Mix mix() const;
  /// How often each of the problem's cells has run out of tiles.
  [[nodiscard]] const std::unordered_map<Cell, std::uint32_t>& contradictions() const {
    return contradictions_;
  }

 private:
  void set_up();
  void begin_search();
  /// Without `choosing`, it stops short of the next choice.
  Status advance(std::uint64_t work, bool choosing);
  void take_slice(std::uint64_t work, bool choosing, const Progress& progress);
  void propagate(const Progress& progress);
  void note_effort();
  [[nodiscard]] Patience patience(std::optional<double> seconds, const Progress& progress) const;
  [[nodiscard]] Ending run_timed(const Progress& progress, const std::function<void()>& work);
  [[nodiscard]] Map spell(std::span<const Tile> tiles, std::span<const Origin> origins) const;
  [[nodiscard]] std::vector<Origin> origins_for_shading() const;
  void accept();
  void note_solved(Verdict verdict);
  [[nodiscard]] Failure explain(Status status, const Progress& progress) const;
  void abandon(Status status, Failure failure);

  RunPlan plan_;
  RunContext context_;
  Report report_;
  /// The run for a coarse map that is generated, which comes first.
  std::unique_ptr<RunState> coarse_;
  std::optional<Preferences> preferences_;
  std::shared_ptr<const Prepared> prepared_;
  /// Dropped once solved, and never made if the set-up was cut short.
  std::optional<Search> search_;
  std::unordered_map<Cell, std::uint32_t> contradictions_;
  Map map_;
  std::vector<CellRuns> clashing_;
  std::vector<Play> plays_;
  /// If it is set between steps, the last was unwound, and the search cannot go on.
  bool in_mid_step_ = false;
};

/// Takes a new run to its end.
Result finished(RunPlan plan, const Progress& progress);

/// Of the options for a map, those for its coarse map. Only the seed bears on its cells, so `check`
/// can make it again.
SearchOptions coarse_options(const SearchOptions& options);

/// Throws an InputError if the map is too large for its solutions to be counted.
void check_countable(const Source& source);
/// Counts the solutions of an ended run's problem, in what is left of its time. Each passes the
/// verifier.
SolutionCount count_solutions(const RunState& run, std::uint64_t limit, const Progress& progress);

}  // namespace tilewright
