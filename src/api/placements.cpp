// Tiles as the pieces that a game places.
#include <array>
#include <memory>

#include "base/fail.hpp"
#include "base/names.hpp"
#include "mesh/floor.hpp"
#include "mesh/stage.hpp"
#include "render/poses.hpp"
#include "run/run.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

/// For each of a convention's axes, the map's that lies along it, and which way.
struct AxisMap {
  std::array<int, 3> axis;
  std::array<float, 3> sign;
};

constexpr std::array axis_maps{AxisMap{{0, 2, 1}, {1, 1, 1}}, AxisMap{{0, 1, 2}, {1, -1, 1}},
                               AxisMap{{0, 2, 1}, {1, 1, -1}}};

std::array<float, 16> matrix_of(const Placement& placement, const AxisMap& to) {
  std::array<float, 16> matrix{};
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      matrix[4 * column + row] =
          to.sign[row] * to.sign[column] * placement.axes[to.axis[column]][to.axis[row]];
    }
    matrix[12 + row] = to.sign[row] * placement.origin[to.axis[row]];
  }
  matrix[15] = 1;
  return matrix;
}

/// In units of the floor. Where no tile has a figure, a layer is as high as a cell is wide.
float piece_height(const Source& source) {
  const Figure* figure = first_figure({source.model().looks});
  return figure != nullptr ? layer_height(*figure, Outline(source.grid())) : 1;
}

/// The cell of a piece that we do not have: that of its first part, round the middle of its floor.
std::shared_ptr<const Figure> stand_in(const Source& source, const Shape& extent) {
  const Outline outline(source.grid());
  const Vec2 middle = outline.centre() * Vec2(extent.size[0], extent.size[1]) * outline.box();
  return std::make_shared<const Figure>(
      Figure{.cell_origin = vertex_of(Vec3(-middle, 0)),
             .cell_size = vertex_of(Vec3(outline.box(), piece_height(source)))});
}

/// With no figure if the value is empty space, or a module's part other than its first.
Pose pose_of_piece(const Source& source, std::size_t value) {
  const Model& model = source.model();
  const Look& look = model.looks[value];
  if (look.figure) {
    return look.figure->pieces.empty() ? Pose{}
                                       : Pose{look.figure, look.turns, look.mirrored, look.tilt};
  }
  if (model.variants.empty()) return look.colour.a == 0 ? Pose{} : Pose{stand_in(source, {})};
  const Variant& variant = model.variants[value];
  const TileEntry& entry = source.content().tiles[variant.entry];
  // A corner of a module's picture may well be blank.
  const bool blank = look.colour.a == 0 && (look.art.empty() || !entry.is_module());
  if (blank || variant.part != Point{}) return {};
  return {stand_in(source, entry.extent), variant.orientation.turns, variant.orientation.mirrored,
          variant.orientation.tilt};
}

std::array<double, 3> piece_pitch(const Source& source) {
  const Grid& grid = source.grid();
  if (grid.type == GridType::graph) return {};
  const Floor floor(grid, grid.shape);
  const double scale = stage_scale({.looks = source.model().looks, .grid = &grid}, floor);
  const Vec2 step = grid.is_lattice() ? pitch_of(grid) * floor.outline().box() : Vec2(0);
  return {step.x * scale, step.y * scale, piece_height(source) * scale};
}

}  // namespace

GridLayout Generator::grid() const {
  const Grid& cells = source_->grid();
  GridLayout layout{.type = name_of(cells.type), .pitch = piece_pitch(*source_)};
  if (cells.is_staggered()) {
    layout.shift_axis = cells.stagger.axis;
    layout.shift_even = cells.stagger.even;
  }
  return layout;
}

Placements Result::placements(Convention convention) const {
  const Source& source = run_->source();
  const Grid& grid = source.grid();
  if (grid.type == GridType::graph || grid.shape.dims > 3) {
    fail(source.content().place, "a graph or a 4D map has no shape in space to place pieces in");
  }
  const AxisMap& to = axis_maps.at(static_cast<std::size_t>(convention));
  const Map& map = run_->map();
  const Floor floor(grid, map.shape);
  Stage stage{&map, &floor, {}, stage_scale({.looks = source.model().looks, .grid = &grid}, floor)};
  for (std::size_t value = 0; value < map.tiles.size(); ++value) {
    stage.poses.push_back(pose_of_piece(source, value));
  }

  Placements placed;
  for (std::int32_t cell = 0; cell < std::ssize(map.cells); ++cell) {
    const std::int32_t tile = map.cells[cell];
    if (tile < 0 || !stage.poses[tile].figure) continue;
    placed.pieces.push_back({cell, tile, matrix_of(stage.placement(cell), to)});
  }
  if (const auto& corner = run_->context().origin) {
    const std::array<double, 3> pitch = piece_pitch(source);
    const std::array origin{static_cast<double>((*corner)[0]) * pitch[0],
                            static_cast<double>((*corner)[1]) * pitch[1], 0.0};
    for (int row = 0; row < 3; ++row) placed.origin[row] = to.sign[row] * origin[to.axis[row]];
  }
  return placed;
}

}  // namespace tilewright
