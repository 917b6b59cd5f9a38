#pragma once

#include "content/polygons.hpp"
#include "formats/io/sink.hpp"

namespace tilewright {

void encode_polygons_json(const Polygons& shapes, const Sink& sink);

}  // namespace tilewright
