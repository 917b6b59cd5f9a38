// What a result's file says of how it was made. Generator::check, which reads that, is here too.
#pragma once

#include "formats/io/provenance.hpp"
#include "run/run.hpp"

namespace tilewright {

Provenance provenance_of(const RunState& run);

/// Fails if the map to complete is a part of a world that would mean something else at 0,0.
void refuse_moved_part(const Content& content, const std::filesystem::path& partial);

}  // namespace tilewright
