// Spheres of radius 1 about the origin.
#pragma once

#include "tilewright/grid.hpp"

namespace tilewright {

/// A cube with n by n quads on each face, blown up: 6 * n * n in all.
Mesh quad_sphere(int n);

/// An icosahedron with n * n triangles on each face, blown up: 20 * n * n in all.
Mesh triangle_sphere(int n);

}  // namespace tilewright
