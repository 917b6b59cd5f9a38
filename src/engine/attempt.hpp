#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/image.hpp"
#include "content/map.hpp"
#include "engine/filling.hpp"
#include "engine/source.hpp"
#include "tilewright/result.hpp"

namespace tilewright {

/// One seed's way from a search, past the clock and the verifier, to a map and a report. It is what
/// a Run holds, and once it has ended, a Result.
class Attempt {
 public:
  /// For a whole map.
  Attempt(const std::shared_ptr<const Source>& source, const SearchOptions& options,
          FormerMap former = {});
  /// If the time runs out or `progress` cancels before there is a filling, it has given up.
  /// `seconds_used` of the limit have gone already.
  Attempt(std::shared_ptr<const Source> source, const SearchOptions& options,
          const std::function<std::unique_ptr<Filling>()>& make_filling,
          const Progress& progress = {}, double seconds_used = 0);

  /// Throws an InternalError if the search ends with a map that the verifier rejects. Once a step
  /// has thrown, the next gives up.
  Status step(std::uint64_t work, const Progress& progress = {});
  /// Makes so many choices, each with all that follows from it.
  void choose(std::uint64_t choices, const Progress& progress);
  void finish(const Progress& progress) { step(UINT64_MAX, progress); }
  /// Calls `work`, and counts its time toward the limit, though not as the search's.
  void run_aside(const std::function<void()>& work);

  [[nodiscard]] const Source& source() const { return *source_; }
  [[nodiscard]] const SearchOptions& options() const { return options_; }
  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] Status status() const { return report_.status; }
  [[nodiscard]] double progress() const;
  /// Nothing if there is no time limit.
  [[nodiscard]] std::optional<double> seconds_left() const;

  // Once it has ended.
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] const RunContext& context() const { return context_; }
  [[nodiscard]] const std::vector<Stretches>& clashing() const { return clashing_; }

  // At any time.
  [[nodiscard]] Map snapshot() const;
  /// With the forced cells counted, which takes a look at them all.
  [[nodiscard]] Report report_so_far() const;
  /// Valid until the next step. Null once it is solved, and while its coarse map is made.
  [[nodiscard]] Mix mix() const { return filling_ ? filling_->mix() : Mix(); }
  [[nodiscard]] const Contradictions& contradictions() const { return *contradictions_; }
  /// Those of the map that it heals, if it does.
  [[nodiscard]] std::span<const std::int32_t> former_cells() const { return former_cells_; }
  /// With `blend`, an undecided cell shows the tiles that it may still hold; without, black.
  [[nodiscard]] Image picture(int scale, bool blend = true) const;
  /// The same without the empty sky above a solid, so its size depends on the cells.
  [[nodiscard]] Image still(int scale, bool blend = true) const;
  /// The still of a solved map of flat squares, in a form that takes little memory.
  [[nodiscard]] std::optional<Mosaic> mosaic(int scale) const;

 private:
  void work_on(Status (Filling::*advance)(std::uint64_t), std::uint64_t work,
               const Progress& progress);
  void settle(const Progress& progress);
  [[nodiscard]] Patience patience(std::optional<double> seconds, const Progress& progress) const;
  [[nodiscard]] Ending run_timed(const Progress& progress, const std::function<void()>& work);
  void accept();
  [[nodiscard]] Failure explain(Status status, const Progress& progress) const;
  void abandon(Status status, Failure failure);

  std::shared_ptr<const Source> source_;
  SearchOptions options_;
  /// Dropped once solved, and never made if the set-up was cut short.
  std::unique_ptr<Filling> filling_;
  std::shared_ptr<const Contradictions> contradictions_ = std::make_shared<Contradictions>();
  std::vector<std::int32_t> former_cells_;
  Map map_;
  RunContext context_;
  std::vector<Stretches> clashing_;
  Report report_;
  double used_ = 0;  ///< of the time limit
  /// If it is set between steps, the last was unwound, and the filling cannot go on.
  bool in_mid_step_ = false;
};

}  // namespace tilewright
