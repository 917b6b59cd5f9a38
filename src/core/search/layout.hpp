// The size of blocks, and how far they overlap.
#pragma once

#include "search/sweep.hpp"

namespace tilewright {

/// A sweep of a whole lattice, as far as the options say, with blocks of about `cells` otherwise.
/// Throws an InputError if the options do not suit the lattice.
SweepPlan plan_sweep(const Lattice& lattice, const SearchOptions& options, std::size_t cells);

}  // namespace tilewright
