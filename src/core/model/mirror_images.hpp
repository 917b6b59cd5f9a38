#pragma once

#include <cstdint>
#include <vector>

#include "model/model.hpp"

namespace tilewright {

/// The value that each becomes in the mirror, or Variant::missing. It is the first there is of: the
/// one that the rule swaps it with; its mirrored variant; and a variant of the same tile that has
/// its sockets mirrored. A value that is learnt from samples is its own image unless it is swapped.
std::vector<std::int32_t> mirror_images(const MirrorSymmetry& rule, const Model& model);

}  // namespace tilewright
