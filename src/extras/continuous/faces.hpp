// From corners to whole faces. A face runs as far as its plane and its finish do.
#pragma once

#include "content/polygons.hpp"
#include "continuous/catalogue.hpp"

namespace tilewright::continuous {

/// Their loops index `corners`. They have no triangles yet.
std::vector<Polygon> faces_of(const Catalogue& catalogue, std::span<const Vec> normals,
                              std::span<const Corner> corners);

}  // namespace tilewright::continuous
