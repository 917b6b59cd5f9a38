#pragma once

#include <filesystem>

#include "content/figure.hpp"

namespace tilewright {

/// The faces of an OBJ file, cut into triangles, with y up turned into z up. A material has one
/// colour: the mean of what its .mtl file, its texture and its vertices give it.
Figure load_obj_figure(const std::filesystem::path& path);

}  // namespace tilewright
