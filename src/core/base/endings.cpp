#include "base/endings.hpp"

#include "tilewright/result.hpp"

namespace tilewright {

void cut_short(Report& report, Ending ending, std::optional<double> limit) {
  const bool was_made = report.status != Status::running;
  report.message = was_made ? gave_up_message(ending, limit, " while the result was being written")
                            : gave_up_message(ending, limit);
  report.status = status_of(ending);
}

}  // namespace tilewright
