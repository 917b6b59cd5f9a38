// What the verifier saw as it played a map, in the form that reports have.
#pragma once

#include "tilewright/play.hpp"
#include "verify/verifier.hpp"

namespace tilewright {

std::vector<PlayThrough> play_throughs(const Content& content, const Shape& shape,
                                       const std::vector<Play>& plays);

}  // namespace tilewright
