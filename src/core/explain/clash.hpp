// Shrinks a set of demands that cannot all be kept, by leaving out ever smaller runs of them, as in
// delta debugging (Zeller and Hildebrandt, 2002).
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "explain/explain.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// Tries to keep some demands, given in ascending order. Only `solved` and `impossible` prove
/// anything.
using Probe = std::function<Status(std::span<const std::size_t> demands)>;

/// `demands` is impossible, and stays so. Returns whether each that is left was shown to be needed.
/// To find k among n takes about 2 k log(n / k) probes.
bool shrink_clash(std::vector<std::size_t>& demands, const Probe& probe, Allowance& allowance);

}  // namespace tilewright
