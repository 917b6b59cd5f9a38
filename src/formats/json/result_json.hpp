// The result format: {"version": 1, "size": [3, 1], "tiles": ["wall", "door"], "cells": [0, 1, 0]}
// A cell of -1 is undecided, and one of -2 lies outside the outline. It may have the keys of
// a Provenance too.
#pragma once

#include "content/polygons.hpp"
#include "formats/io/provenance.hpp"
#include "formats/io/sink.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

Map decode_result_json(std::string_view bytes, std::string_view place,
                       Provenance* provenance = nullptr);
void encode_result_json(const Map& map, const Sink& sink, const Provenance& provenance = {});

/// The result of continuous synthesis, which has materials, vertices and faces in place of cells.
void encode_polygons_json(const Polygons& shapes, const Sink& sink);

}  // namespace tilewright
