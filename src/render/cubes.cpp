#include "render/cubes.hpp"

#include "content/rotations.hpp"
#include "render/tile_images.hpp"

namespace tilewright {
namespace {

const Voxels* voxels_of(const Look& look) {
  return look.figure && !look.figure->voxels.colours.empty() ? &look.figure->voxels : nullptr;
}

Shape block_of(std::span<const Look> looks) {
  Shape block{.dims = 3};
  for (const Look& look : looks) {
    if (const Voxels* voxels = voxels_of(look)) return voxels->shape;
    if (!look.corners.empty()) block.size = {2, 2, 2, 1};
  }
  return block;
}

/// Which of a figure's voxels its look turns to a point.
std::size_t voxel_at(const Look& look, const Shape& block, const Point& at) {
  const Vec2 size(block.size[0], block.size[1]);
  const Vec2 point = (Vec2(at[0], at[1]) + 0.5F) / size;
  const glm::ivec2 from = Outline(4, false).source_point(point, look.turns, look.mirrored) * size;
  if (look.tilt == 0) return block.index({from.x, from.y, at[2], 0});
  // In half voxels, since the middle of the cube may lie between two.
  const int last = block.size[0] - 1;
  const auto [x, y, z] = laid_offset({2 * from.x - last, 2 * from.y - last, 2 * at[2] - last},
                                     inverse_way(look.tilt * square_ways));
  return block.index({(x + last) / 2, (y + last) / 2, (z + last) / 2, 0});
}

Colour cube_of(const Look& look, const Shape& block, Point at) {
  if (const Voxels* voxels = voxels_of(look)) return voxels->colours[voxel_at(look, block, at)];
  for (int axis = 0; axis < 3; ++axis) at[axis] = 2 * at[axis] / block.size[axis];
  return corner_colour(look, Outline(4, false), at[1] == 0 ? at[0] : 3 - at[0], at[2] == 1);
}

}  // namespace

Cubes::Cubes(const Map& map, std::span<const Look> looks)
    : map_(map), looks_(looks), block_(block_of(looks)), shape_(shape_of(map.shape, looks)) {
  if (block_.cells() == 1) return;
  for (const Look& look : looks) {
    std::vector<Colour>& cubes = blocks_.emplace_back();
    for_each_point(block_, [&](const Point& at) { cubes.push_back(cube_of(look, block_, at)); });
  }
}

Shape Cubes::shape_of(Shape shape, std::span<const Look> looks) {
  const Shape block = block_of(looks);
  for (int axis = 0; axis < 3; ++axis) shape.size[axis] *= block.size[axis];
  shape.dims = std::max(shape.dims, 3);
  return shape;
}

const Image* Cubes::art(const Point& at) const {
  if (!blocks_.empty()) return nullptr;
  const Image& art = looks_[map_.cells[shape_.index(at)]].art;
  return art.empty() ? nullptr : &art;
}

std::pair<std::int32_t, std::uint16_t> Cubes::source(const Point& at) const {
  const auto [tile, within] = locate(at);
  const Voxels* voxels = voxels_of(looks_[tile]);
  return {tile, voxels == nullptr ? 0 : voxels->indices[voxel_at(looks_[tile], block_, within)]};
}

std::pair<std::int32_t, Point> Cubes::locate(const Point& at) const {
  Point cell{};
  Point within{};
  for (int axis = 0; axis < max_dims; ++axis) {
    cell[axis] = at[axis] / block_.size[axis];
    within[axis] = at[axis] % block_.size[axis];
  }
  return {map_.cells[map_.shape.index(cell)], within};
}

Colour Cubes::colour_in_block(const Point& at) const {
  const auto [tile, within] = locate(at);
  return tile < 0 ? Colour{} : blocks_[tile][block_.index(within)];
}

}  // namespace tilewright
