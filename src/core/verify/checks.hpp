// Each of these prepares one kind of check. The recipe and the catalogue must outlive it.
#pragma once

#include <span>
#include <vector>

#include "verify/trial.hpp"

namespace tilewright::verify {

/// Neighbours fit by their sockets, are listed, or occur in a sample; and are not forbidden.
Check pair_check(const Content& content, const Catalogue& catalogue,
                 std::span<const Numbers> samples);
/// Every window occurs in a sample.
Check window_check(const Content& content, const Catalogue& catalogue,
                   std::span<const Numbers> samples);
/// The same on hexagons and diamonds, where a window counts as far as it lies inside the result.
Check staggered_check(const Content& content, const Catalogue& catalogue,
                      std::span<const Numbers> samples);
/// Every part of a module has the rest of it round it.
Check module_check(const Catalogue& catalogue);

/// The bottom and top layers hold only what the samples' hold.
Check ends_check(const Catalogue& catalogue, std::span<const Numbers> samples);
/// The samples' ground lies along the bottom, and nowhere else.
Check ground_check(const Content& content, const Catalogue& catalogue,
                   std::span<const Numbers> samples);

}  // namespace tilewright::verify
