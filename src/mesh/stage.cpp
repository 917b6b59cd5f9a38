#include "mesh/stage.hpp"

#include "base/checkpoint.hpp"
#include "content/rotations.hpp"
#include "mesh/figures.hpp"

namespace tilewright {
namespace {

/// Pieces can be joined only if their vertices have the same things.
std::string layout_of(const Piece& piece) {
  std::string layout = piece.tangents.empty() ? "" : "tangents";
  for (const auto& [name, values] : piece.attributes) {
    layout.append(values.width, '\0').append(name);
  }
  return layout;
}

/// The function that takes the points of a cell's figure to where they lie in a mesh.
auto warp_of(const Stage& stage, std::size_t cell) {
  const Floor& floor = *stage.floor;
  const Pose& pose = stage.poses[stage.map->cells[cell]];
  const Footprint footprint = floor.footprint(cell % floor.cells());
  const float height = layer_height(*pose.figure, floor.outline());
  const std::size_t layer = cell / floor.cells();
  return [=, &floor, &pose, &stage](Vec3 at) {
    const Vec3 inside = in_cell(*pose.figure, vertex_of(at));
    const Vec2 point = floor.outline().moved_point(inside, pose.turns, pose.mirrored);
    return floor.place(footprint, point, (static_cast<float>(layer) + inside.z) * height) *
           stage.scale;
  };
}

/// What a warp does close to a point of the figure.
Placement linearised(const auto& warp, const Figure& figure, Vec3 at) {
  const Vec3 there = warp(at);
  glm::mat3 axes(1);
  for (int axis = 0; axis < 3; ++axis) {
    const float step = figure.cell_size[axis] / 4;
    axes[axis] = (warp(at + step * axes[axis]) - there) / step;
  }
  return {axes, there - axes * at};
}

}  // namespace

void Placement::move_vertex(Piece& piece, std::size_t vertex) const {
  piece.vertices[vertex] = vertex_of(origin + axes * vec(piece.vertices[vertex]));
  if (piece.normals.empty()) return;
  const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                            glm::cross(axes[0], axes[1]));
  const Vec3 normal = cofactors * vec(piece.normals[vertex]);
  piece.normals[vertex] = vertex_of(direction(mirrors() ? -normal : normal));
  if (piece.tangents.empty()) return;
  const auto [x, y, z, sign] = piece.tangents[vertex];
  const Vec3 way = direction(axes * Vec3(x, y, z));
  piece.tangents[vertex] = {way.x, way.y, way.z, mirrors() ? -sign : sign};
}

void Placement::move(Piece& piece) const {
  for (std::size_t vertex = 0; vertex < piece.vertices.size(); ++vertex) move_vertex(piece, vertex);
  if (mirrors()) turn_inside_out(piece);
}

Placement tipping(const Figure& figure, int tilt) {
  const Vec3 size = vec(figure.cell_size);
  const Vec3 middle = vec(figure.cell_origin) + size / 2.0F;
  glm::mat3 axes(1);
  for (int axis = 0; axis < 3; ++axis) {
    CubeOffset along{};
    along[axis] = 1;
    const auto [x, y, z] = laid_offset(along, tilt * square_ways);
    axes[axis] = Vec3(x, y, z) * size / size[axis];
  }
  return {axes, middle - axes * middle};
}

const Pose* Stage::pose_at(std::size_t cell) const {
  const std::int32_t tile = map->cells[cell];
  return tile < 0 || poses[tile].figure->pieces.empty() ? nullptr : &poses[tile];
}

Placement Stage::placement(std::size_t cell) const {
  const Pose& pose = poses[map->cells[cell]];
  const Figure& figure = *pose.figure;
  const Outline& outline = floor->outline();
  const Footprint footprint = floor->footprint(cell % floor->cells());
  if (!floor->is_lattice()) {
    const Vec3 middle = vec(figure.cell_origin) + Vec3(outline.centre(), 0) * vec(figure.cell_size);
    return linearised(warp_of(*this, cell), figure, middle);
  }
  // From the outline, and not from the corners, which are rounded where they lie far out.
  const Vec2 box = outline.box() * (floor->is_upended(cell) ? -scale : scale);
  const auto moved = [&](Vec2 point) {
    return Vec3((outline.moved_point(point, pose.turns, pose.mirrored) - outline.corner(0)) * box,
                0);
  };
  const float height = layer_height(figure, outline) * scale;
  const std::size_t layer = cell / floor->cells();
  Placement placement{{(moved({1, 0}) - moved({0, 0})) / figure.cell_size[0],
                       (moved({0, 1}) - moved({0, 0})) / figure.cell_size[1],
                       Vec3(0, 0, height / figure.cell_size[2])}};
  placement.origin = footprint.at[0] * scale + moved({0, 0}) +
                     Vec3(0, 0, static_cast<float>(layer) * height) -
                     placement.axes * vec(figure.cell_origin);
  return pose.tilt == 0 ? placement : placement * tipping(figure, pose.tilt);
}

void Stage::place(std::size_t cell, const Piece& piece, Piece& placed) const {
  placed = piece;
  if (floor->is_lattice()) return placement(cell).move(placed);
  const auto warp = warp_of(*this, cell);
  const Pose& pose = *pose_at(cell);
  for (std::size_t i = 0; i < piece.vertices.size(); ++i) {
    const Vec3 at = vec(piece.vertices[i]);
    linearised(warp, *pose.figure, at).move_vertex(placed, i);
    // Without rounding, so that it meets the vertex of the next cell.
    placed.vertices[i] = vertex_of(warp(at));
  }
  if (pose.mirrored) turn_inside_out(placed);
}

std::vector<Piece> Stage::joined() const {
  std::vector<Piece> pieces;
  std::map<std::pair<const Finish*, std::string>, std::size_t> numbers;
  Piece placed;
  for (std::size_t cell = 0; cell < map->cells.size(); ++cell) {
    checkpoint(64);
    const Pose* pose = pose_at(cell);
    if (pose == nullptr) continue;
    for (const Piece& piece : pose->figure->pieces) {
      const auto [number, added] =
          numbers.try_emplace({piece.finish.get(), layout_of(piece)}, pieces.size());
      if (added) pieces.push_back({piece.finish});
      place(cell, piece, placed);
      append(pieces[number->second], placed);
    }
  }
  return pieces;
}

}  // namespace tilewright
