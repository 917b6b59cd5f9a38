// Filled polygons in SVG, in and out.
#pragma once

#include <filesystem>

#include "content/polygons.hpp"
#include "formats/io/sink.hpp"

namespace tilewright {

/// What is filled and can be seen, in user units. Fails on anything else that would be drawn, but
/// for the thin outlines of filled shapes.
Drawing load_svg(const std::filesystem::path& path);

void encode_svg(const Polygons& shapes, const Sink& sink);

}  // namespace tilewright
