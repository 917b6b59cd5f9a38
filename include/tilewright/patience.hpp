// A time limit, and a way to cancel, for any calls of the library.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace tilewright {

struct Report;

/// How long a caller will wait.
struct Patience {
  std::optional<double> seconds;
  /// Asked at the start and then some twenty times a second, on the caller's thread. It returns
  /// false to cancel.
  std::function<bool()> go_on;
};

enum class Ending : std::uint8_t { finished, out_of_time, cancelled };

/// Calls `work`. Once patience runs out, whichever call of the library is under way in it unwinds
/// by an exception, which `work` must let pass. That leaves no file half written, and every object
/// usable, though a Run that was in mid-step ends as cancelled. Calls may nest, and all of them
/// hold.
[[nodiscard]] Ending run_within(const Patience& patience, const std::function<void()>& work);

/// Makes it the report of work that had this ending, under a time limit of so many seconds. A
/// report that had ended says that its result was being written.
void cut_short(Report& report, Ending ending, std::optional<double> limit);

}  // namespace tilewright
