// Art must line up across every edge, however its tiles are turned and mirrored.
//
// Each corner of the grid gets a random colour, and each cell a tile whose art has its corners'
// colours, but in an order that only one random orientation puts right. The test finds the corners
// of cells in its own way, from the layout that docs/reference/formats.md gives.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "grids/meshes.hpp"
#include "mesh/floor.hpp"
#include "mesh/vectors.hpp"
#include "render/picture.hpp"

namespace tilewright {
namespace {

using Polygon = std::vector<Vec2>;

struct Tiling {
  Grid grid;
  glm::ivec2 box;              ///< the size of the art
  Polygon outline;             ///< in the art
  std::vector<Polygon> cells;  ///< in the picture
};

Tiling lattice(GridType type, Stagger stagger, glm::ivec2 box, Polygon outline) {
  Tiling tiling{{.shape = {.size = {6, 5, 1, 1}}, .type = type, .stagger = stagger}, box, outline};
  for_each_point(tiling.grid.shape, [&](const Point& at) {
    Vec2 origin(at[0], at[1]);
    if (type == GridType::triangle) {
      origin.x /= 2;
    } else {
      origin[stagger.axis] *= type == GridType::hexagon ? 0.75F : 0.5F;
      origin[1 - stagger.axis] += stagger.shifted(at) ? 0.5F : 0;
    }
    const bool down = type == GridType::triangle && (at[0] + at[1]) % 2 == 1;
    Polygon& cell = tiling.cells.emplace_back(outline);
    for (Vec2& corner : cell) corner = origin * Vec2(box) + (down ? Vec2(box) - corner : corner);
  });
  return tiling;
}

Tiling pointy_hexagons(bool even = false) {
  return lattice(GridType::hexagon, {1, even}, {28, 32},
                 {{14, 0}, {28, 8}, {28, 24}, {14, 32}, {0, 24}, {0, 8}});
}

Tiling irregular() {
  const auto mesh = std::make_shared<Mesh>(irregular_quads(6, 5, 3));
  Tiling tiling{{.shape = {.size = {6, 5, 1, 1}}, .type = GridType::mesh, .mesh = mesh},
                {32, 32},
                {{0, 0}, {32, 0}, {32, 32}, {0, 32}}};
  const std::vector<Vertex> vertices = relaxed_vertices(*mesh);
  for (const Face& face : mesh->faces) {
    Polygon& cell = tiling.cells.emplace_back();
    for (const std::uint32_t vertex : face.corners)
      cell.emplace_back(vec(vertices[vertex]) * 32.0F);
  }
  return tiling;
}

Colour colour_of_corner(Vec2 at) {
  const std::uint64_t bits = derive_seed(1, std::lround(at.x), std::lround(at.y));
  return {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8),
          static_cast<std::uint8_t>(bits >> 16), 255};
}

std::size_t nearest_corner(const Polygon& polygon, Vec2 point) {
  return std::ranges::min_element(polygon, {}, [&](Vec2 at) { return glm::distance(at, point); }) -
         polygon.begin();
}

/// Where a corner of the art is after a turn anticlockwise about its middle, and a mirror.
std::size_t moved_corner(const Polygon& outline, std::size_t corner, const Look& look) {
  Vec2 middle(0);
  for (const Vec2 at : outline) middle += at / static_cast<float>(outline.size());
  const float angle = 6.2832F * static_cast<float>(look.turns) / static_cast<float>(outline.size());
  const Vec2 arm = outline[corner] - middle;
  Vec2 moved = arm * std::cos(angle) + Vec2(arm.y, -arm.x) * std::sin(angle);
  if (look.mirrored) moved.x = -moved.x;
  return nearest_corner(outline, middle + moved);
}

/// Transparent outside the outline, as an artist would leave it.
Image art_with_corners(const Tiling& tiling, const std::vector<Colour>& colours) {
  const Polygon& outline = tiling.outline;
  Image art = blank_image({tiling.box.x, tiling.box.y});
  for (int i = 0; i < std::ssize(art.pixels); ++i) {
    const Vec2 point = Vec2(i % art.width, i / art.width) + 0.5F;
    bool inside = true;
    for (std::size_t side = 0; side < outline.size(); ++side) {
      inside &=
          wedge(outline[(side + 1) % outline.size()] - outline[side], point - outline[side]) > 0;
    }
    if (inside) art.pixels[i] = colours[nearest_corner(outline, point)];
  }
  return art;
}

Image draw_tiling(const Tiling& tiling, bool with_art) {
  Random random(5);
  Map map{.shape = tiling.grid.shape};
  std::vector<Look> looks;
  for (const Polygon& cell : tiling.cells) {
    map.cells.push_back(static_cast<std::int32_t>(looks.size()));
    Look& look = looks.emplace_back();
    look.turns = static_cast<int>(random.below(cell.size()));
    look.mirrored = random.below(2) == 1;
    for (std::size_t corner = 0; corner < cell.size(); ++corner) {
      look.corners.push_back(colour_of_corner(cell[moved_corner(tiling.outline, corner, look)]));
    }
    if (with_art) look.art = art_with_corners(tiling, std::exchange(look.corners, {}));
  }
  // This one only sets the size of a cell.
  looks.push_back({.art = blank_image({tiling.box.x, tiling.box.y})});
  return draw_map(map, {.looks = looks, .grid = &tiling.grid});
}

/// Just inside each side, near either end, the picture has the colour of that end's corner, which
/// the neighbour has too. All along the side it is opaque.
void expect_no_seams(const Tiling& tiling, const Image& picture) {
  for (const Polygon& cell : tiling.cells) {
    for (std::size_t side = 0; side < cell.size(); ++side) {
      const Vec2 from = cell[side];
      const Vec2 to = cell[(side + 1) % cell.size()];
      const Vec2 inward = glm::normalize(Vec2(from.y - to.y, to.x - from.x));
      for (int step = 3; step <= 27; ++step) {
        const glm::ivec2 at = glm::mix(from, to, static_cast<float>(step) / 30) + inward * 0.75F;
        const Colour colour = picture.at(at.x, at.y);
        ASSERT_EQ(colour.a, 255) << "a gap at " << at.x << "," << at.y;
        if (step != 8 && step != 22) continue;
        ASSERT_TRUE(colour == colour_of_corner(step == 8 ? from : to))
            << "a seam at " << at.x << "," << at.y;
      }
    }
  }
}

void check_tiling(const Tiling& tiling) {
  for (const bool with_art : {true, false}) {
    SCOPED_TRACE(with_art ? "art" : "corner materials");
    expect_no_seams(tiling, draw_tiling(tiling, with_art));
  }
}

TEST(Seams, PointyHexagons) {
  check_tiling(pointy_hexagons());
  check_tiling(pointy_hexagons(true));
}

TEST(Seams, FlatHexagons) {
  check_tiling(lattice(GridType::hexagon, {0}, {32, 28},
                       {{8, 0}, {24, 0}, {32, 14}, {24, 28}, {8, 28}, {0, 14}}));
}

TEST(Seams, Triangles) {
  check_tiling(lattice(GridType::triangle, {}, {32, 28}, {{16, 0}, {32, 28}, {0, 28}}));
}

TEST(Seams, Diamonds) {
  check_tiling(lattice(GridType::staggered, {}, {32, 32}, {{16, 0}, {32, 16}, {16, 32}, {0, 16}}));
}

TEST(Seams, IrregularQuads) {
  check_tiling(irregular());
}

}  // namespace
}  // namespace tilewright
