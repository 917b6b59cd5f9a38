#include "files/writers.hpp"

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/obj/obj.hpp"
#include "formats/vox/vox.hpp"
#include "render/cubes.hpp"
#include "render/poses.hpp"

namespace tilewright {
namespace {

constexpr std::uint64_t most_cells = 1 << 20;
/// Where every cell has its own, which keeps a GLB well within the 4 GB that it can count.
constexpr std::uint64_t most_vertices = 1 << 25;
constexpr int stamp_side = 128;

Stage stage_of(const Source& source, const Map& map, const Floor& floor) {
  const Style style = style_of(source, 1);
  return {&map, &floor, poses_of(style, map.shape.dims > 2, stamp_side, false),
          stage_scale(style, floor)};
}

void check_copies(const Stage& stage, const Destination& output) {
  std::uint64_t vertices = 0;
  for (std::size_t cell = 0; cell < stage.map->cells.size(); ++cell) {
    const Pose* pose = stage.pose_at(cell);
    if (pose == nullptr) continue;
    for (const Piece& piece : pose->figure->pieces) vertices += piece.vertices.size();
  }
  if (vertices > most_vertices) {
    fail(output.path.string(), "a model of {} vertices is past the limit of {}; lower the size",
         vertices, most_vertices);
  }
}

}  // namespace

void check_mesh_file(const Source& source, const Destination& output) {
  const Grid& grid = source.grid();
  if (grid.type == GridType::graph || grid.shape.dims > 3) {
    fail(output.path.string(), "a graph or a 4D map has no shape in space; write .json or .png");
  }
  if (grid.shape.cells() > most_cells) {
    fail(output.path.string(), "a model of {} is past the limit of {} cells", grid.shape.text(),
         most_cells);
  }
}

void write_glb_file(const RunState& run, const OpenOutput& output) {
  const Map& map = run.map();
  const Floor floor(run.source().grid(), map.shape);
  const Stage stage = stage_of(run.source(), map, floor);
  if (!floor.is_lattice()) check_copies(stage, output);
  encode_glb(stage, output.sink);
}

void write_obj_file(const RunState& run, const OpenOutput& output) {
  const Map& map = run.map();
  const Floor floor(run.source().grid(), map.shape);
  const Stage stage = stage_of(run.source(), map, floor);
  check_copies(stage, output);
  encode_obj(stage, output.sink, output.beside);
}

void check_vox_file(const Source& source, const Destination& output) {
  const Grid& grid = source.grid();
  if (grid.type != GridType::square || grid.shape.dims > 3) {
    fail(output.path.string(),
         "voxels need a square grid of at most three sizes; write .glb or .json");
  }
  const std::uint64_t in_a_cell = Cubes::shape_of({}, source.model().looks).cells();
  if (grid.shape.cells() * in_a_cell > limits::cells) {
    fail(output.path.string(), "{} voxels are past the limit of {}; lower the size",
         grid.shape.cells() * in_a_cell, limits::cells);
  }
}

void write_vox_file(const RunState& run, const OpenOutput& output) {
  const Map& map = run.map();
  const Cubes cubes(map, style_of(run.source(), 1).looks);
  const auto& known = run.source().content().voxel_palette;
  const VoxelPalette palette = known ? *known : VoxelPalette{};
  std::vector<std::uint16_t> indices;
  indices.reserve(map.tiles.size());
  for (const std::string& tile : map.tiles) indices.push_back(palette.index_of(tile));
  const auto voxel_at = [&](const Point& at) -> Voxel {
    const Colour colour = cubes.colour(at);
    if (colour.a == 0 || !known) return {colour};
    const auto [tile, index] = cubes.source(at);
    return {colour, index != 0 ? index : indices[tile]};
  };
  encode_vox(cubes.shape(), voxel_at, palette, output.sink);
}

}  // namespace tilewright
