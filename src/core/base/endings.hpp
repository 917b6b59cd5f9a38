// What is said of work that was cut short.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>

#include "tilewright/patience.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// "the time limit of 2 s ran out"
inline std::string out_of_time(std::optional<double> limit) {
  return fmt::format("the time limit of {} s ran out", limit.value_or(0));
}

inline bool has_failed(Status status) {
  return status == Status::impossible || status == Status::gave_up || status == Status::cancelled;
}

inline Status status_of(Ending ending) {
  return ending == Ending::cancelled ? Status::cancelled : Status::gave_up;
}

/// The whole message, where there is nothing more to explain.
inline std::string gave_up_message(Ending ending, std::optional<double> limit,
                                   const char* detail = "; nothing is proved") {
  if (ending == Ending::cancelled) return "cancelled";
  return out_of_time(limit) + detail + "\n  try a longer --time-limit";
}

/// Writing may run a little past the limit, so that a result of the last moment is not lost.
inline std::optional<double> with_grace(std::optional<double> seconds_left) {
  constexpr double grace = 0.4;
  return seconds_left ? std::optional(*seconds_left + grace) : std::nullopt;
}

}  // namespace tilewright
