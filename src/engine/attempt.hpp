#pragma once

#include <chrono>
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
  /// The message of a run whose Progress returned false.
  static constexpr const char* cancelled = "cancelled";

  /// For a whole map.
  Attempt(const std::shared_ptr<const Source>& source, const SearchOptions& options,
          FormerMap former = {});
  Attempt(std::shared_ptr<const Source> source, const SearchOptions& options,
          const std::function<std::unique_ptr<Filling>()>& make_filling);

  /// Throws an InternalError if the search ends with a map that the verifier rejects. `progress`
  /// can cut an explanation short.
  Status step(std::uint64_t work, const Progress& progress = {});
  /// Makes so many choices, each with all that follows from it, while `go_on` returns true.
  void choose(std::uint64_t choices, const Progress& go_on);
  /// Calls `progress` before each step of this much work.
  void finish(const Progress& progress, std::uint64_t work = work_slice);

  [[nodiscard]] const Source& source() const { return *source_; }
  [[nodiscard]] const SearchOptions& options() const { return options_; }
  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] Status status() const { return report_.status; }
  [[nodiscard]] double progress() const;
  /// Nothing if there is no time limit.
  [[nodiscard]] std::optional<double> seconds_left() const;

  // Once it has ended.
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] const Occasion& occasion() const { return occasion_; }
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
  using Clock = std::chrono::steady_clock;

  void work_on(Status (Filling::*advance)(std::uint64_t), std::uint64_t work,
               const Progress& progress);
  void settle(const Progress& go_on);
  void charge_time_since(Clock::time_point start);
  void accept();
  [[nodiscard]] Failure explain(Status status, const Progress& progress) const;
  void abandon(Status status, Failure failure);

  std::shared_ptr<const Source> source_;
  SearchOptions options_;
  /// Dropped once solved.
  std::unique_ptr<Filling> filling_;
  std::shared_ptr<const Contradictions> contradictions_;
  std::vector<std::int32_t> former_cells_;
  Map map_;
  Occasion occasion_;
  std::vector<Stretches> clashing_;
  Report report_;
};

}  // namespace tilewright
