// Cells that come from outside the search: to be kept, healed, checked, or made a result.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "run/source.hpp"
#include "search/healing/healing.hpp"
#include "tilewright/findings.hpp"

namespace tilewright {

/// Fails unless there is one for each cell of the source's grid, as in a Result.
Map map_of_cells(const Source& source, std::span<const std::int32_t> cells,
                 const std::string& place);

/// A preference for each decided position of a map on this grid: that it keeps its value.
Preferences preferences_for(const Grid& grid, const Model& model,
                            std::span<const std::int32_t> cells);

/// The source itself, or that of the region which the options name.
std::shared_ptr<const Source> checked_part(const std::shared_ptr<const Source>& whole,
                                           const CheckOptions& options);

/// `part` is the checked_part of `whole`.
Verdict judge_map(const Source& whole, const Source& part, const Map& map,
                  const CheckOptions& options);
/// The same, as a user is told it.
Check check_map(const Source& whole, const Source& part, const Map& map,
                const CheckOptions& options);

}  // namespace tilewright
