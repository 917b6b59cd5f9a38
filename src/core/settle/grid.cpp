#include "settle/draft.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/fail.hpp"
#include "content/cell_shape.hpp"
#include "content/rotations.hpp"
#include "grids/meshes.hpp"

namespace tilewright {
namespace {

using Sizes = std::vector<std::int64_t>;

/// How many axes the rules speak of.
int dims_of(const Content& content) {
  if (!content.samples.empty()) return content.samples.front().map.shape.dims;
  const CellShape cell = cell_shape(content.grid);
  int dims = 2;
  const auto reach = [&](const std::string& name) {
    const int side = cell.side_named(name).value_or(0);
    if (side >= cell.corners) dims = std::max(dims, 3 + (side - cell.corners) / 2);
  };
  for (const Pair& pair : content.allow) reach(pair.label);
  for (const TileEntry& tile : content.tiles) {
    for (const auto& socket : tile.sockets) reach(socket.first);
    if (tips_over(tile)) dims = std::max(dims, 3);
    if (tile.is_module()) dims = std::max(dims, tile.extent.dims);
  }
  return dims;
}

/// Whether a window that is not square reaches across every sample along the axis. Nothing is then
/// known of what may follow it there.
bool window_spans_samples(const Content& content, int axis) {
  const Learning& learning = content.learning;
  const std::vector<int>& sides = learning.n.sides;
  if (learning.type != ModelType::overlapping || learning.wrap_input || axis >= std::ssize(sides) ||
      can_turn(learning.n)) {
    return false;
  }
  return std::ranges::all_of(content.samples, [&](const Sample& sample) {
    return sample.map.shape.size[axis] == sides[axis];
  });
}

Sizes usual_size(const Content& content) {
  const int dims = dims_of(content);
  const int flat_side = content.learning.type == ModelType::overlapping ? 48 : 24;
  Sizes size(std::min(dims, 2), dims > 2 ? 32 : flat_side);
  for (int axis = 0; axis < std::ssize(size); ++axis) {
    if (window_spans_samples(content, axis)) size[axis] = content.learning.n.sides[axis];
  }
  if (content.from_levels && content.learning.ground && dims == 2) {
    size[1] = content.samples.front().map.shape.size[1];
  }
  for (int axis = 2; axis < dims; ++axis) {
    int side = content.samples.empty() ? 8 : 1;
    for (const Sample& sample : content.samples) side = std::max(side, sample.map.shape.size[axis]);
    size.push_back(side);
  }
  return size;
}

bool is_one_row(const Sample& sample) {
  return sample.map.shape.stride(1) == sample.map.shape.cells();
}

/// Samples and tile sets have axes of their own, which the output must have too. A solid that is
/// given only WxH is as high as usual.
void match_axes(const Content& content, Sizes& size) {
  const bool rows = !content.samples.empty() && std::ranges::all_of(content.samples, is_one_row);
  if (rows && size.size() == 1) return;
  const Sizes usual = usual_size(content);
  const std::string asked = Shape::of(size, content.place).text();
  while (size.size() > usual.size() && size.back() == 1) size.pop_back();
  while (size.size() >= 2 && size.size() < usual.size()) size.push_back(usual[size.size()]);
  if (size.size() != usual.size()) {
    fail(content.place, "this input is {}D, so it needs a size such as {}, not {}", usual.size(),
         Shape::of(usual, content.place).text(), asked);
  }
}

Shape chosen_shape(const Content& content, Sizes size) {
  if (size.empty()) size = usual_size(content);
  if (!content.samples.empty() || content.tiles.front().letter) match_axes(content, size);
  const Shape shape = Shape::of(size, content.place);
  if (content.grid.type != GridType::square && shape.dims != 2 && shape.dims != 3) {
    fail(content.place, "this grid needs a size such as 24x24, or 24x24x4 for layers, not {}",
         shape.text());
  }
  return shape;
}

/// A graph or a mesh has the cells that it has. Only a mesh's layers are free.
Shape given_shape(const Draft& draft, const Sizes& size) {
  const Content& content = draft.content;
  const std::int64_t cells = draft.size.front();
  const bool mesh = content.grid.type == GridType::mesh;
  const Shape shape = Shape::of(size, content.place);
  if (shape.size[0] == cells && (shape.dims == 1 || (mesh && shape.dims == 3 && size[1] == 1))) {
    return shape;
  }
  if (!mesh)
    fail(content.place, "the graph has {} cells, so its size is not {}", cells, shape.text());
  fail(content.place, "the mesh has {0} faces, so its size is {0}, or {0}x1xLAYERS, and not {1}",
       cells, shape.text());
}

void warn_of_axes_without_rules(Content& content) {
  const Grid& grid = content.grid;
  for (int axis = dims_of(content); axis < grid.shape.dims; ++axis) {
    if (grid.shape.size[axis] == 1 && !grid.wrap[axis]) continue;
    content.warnings.push_back(fmt::format(
        "the output is {0}, but no socket or pair speaks of {1}, so no tile fits beside another "
        "along it; give the tiles sockets at -{1} and +{1}, or list pairs under allow.{1}",
        grid.shape.text(), axis_names[axis]));
  }
}

void settle_wrapping(Draft& draft, const InputOptions& options) {
  Grid& grid = draft.content.grid;
  const std::string& place = draft.content.place;
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    grid.wrap[axis] = options.wrap.value_or(draft.wrap[axis]);
  }
  // Only `true` sets them all.
  const bool names_axes = !options.wrap && std::ranges::count(draft.wrap, false) > 0;
  for (int axis = grid.shape.dims; axis < max_dims; ++axis) {
    if (!names_axes || !draft.wrap[axis]) continue;
    const std::string lack =
        fmt::format("the {} output has no {}", grid.shape.text(), axis_names[axis]);
    if (options.size.empty()) fail(place, "grid.wrap: {}", lack);
    draft.content.warnings.push_back(
        fmt::format("{}: a part of 'wrap' has no effect: {}", place, lack));
  }
  if (grid.wrap[0] || grid.wrap[1]) {
    if (!grid.is_lattice())
      fail(place, "a graph or a mesh has no opposite edges, so it cannot wrap");
    if (draft.hexagonal_outline) fail(place, "a hexagonal outline cannot wrap");
  }
  check_wrapping(grid, "output", place);
}

}  // namespace

void settle_grid(Draft& draft, const InputOptions& options) {
  Content& content = draft.content;
  Grid& grid = content.grid;
  const Sizes& size = options.size.empty() ? draft.size : options.size;
  content.size_is_default = size.empty();
  // Irregular quads are made only now that the size is known.
  const std::optional<int> irregular_seed = draft.content.mesh_origin.irregular_seed;
  const bool any_size = grid.is_lattice() || irregular_seed;
  grid.shape = any_size ? chosen_shape(content, size) : given_shape(draft, size);
  if (grid.type == GridType::mesh) check_mesh_size(grid.shape.cells(), content.place);
  settle_wrapping(draft, options);
  warn_of_axes_without_rules(content);
  if (draft.hexagonal_outline) grid.absent = outside_hexagon(grid);
  if (irregular_seed) {
    lay_mesh(
        irregular_quads(grid.shape.size[0], grid.shape.size[1], *irregular_seed, content.place),
        content.place, grid);
  }
}

}  // namespace tilewright
