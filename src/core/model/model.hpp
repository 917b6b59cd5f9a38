// From a recipe to a problem, and from the solver's tiles back to the user's.
#pragma once

#include "constraints/shared/output.hpp"
#include "content/content.hpp"
#include "content/look.hpp"
#include "model/names.hpp"
#include "model/samples/samples.hpp"
#include "model/space.hpp"
#include "model/tiles/socket_fits.hpp"
#include "model/tiles/variants.hpp"
#include "solver/problem.hpp"

namespace tilewright {

/// The rules of a recipe, whatever the size of its output.
///
/// A "value" is what a cell of the result holds: a tile's variant, or a value of the samples. Each
/// of the solver's tiles is a window of values. In the tiled model that window is a single cell.
struct Model {
  std::vector<std::string> values;
  std::unordered_map<std::string, std::int32_t> value_numbers;  ///< the reverse
  std::vector<Look> looks;                                      ///< for each value
  /// The values of weight 0, which stand only where a pin names them.
  Bitset weightless;
  /// Only where colours are learnt in classes: for each value, the one that stands for it in the
  /// patterns and in `names`.
  std::vector<std::int32_t> class_of;
  Names names;
  std::vector<Variant> variants;  ///< for each value, or none where they are learnt
  SocketFits fits;
  LearntSamples samples;

  CellShape cell;
  std::vector<Joint> joints;  ///< for each relation

  /// On hexagons and diamonds it is no box, and this is only a row of as many cells.
  Shape window;
  /// Only there: where each cell of the window round 0,0 lies.
  std::vector<Point> footprint;
  std::vector<std::int32_t> patterns;  ///< window.cells() values for each of the solver's tiles
  std::vector<double> weights;         ///< for each of the solver's tiles, in the user's units
  std::shared_ptr<const Rules> rules;

  [[nodiscard]] std::span<const std::int32_t> pattern(std::size_t tile) const {
    return std::span(patterns).subspan(tile * window.cells(), window.cells());
  }
  /// The value that stands for this one in the patterns.
  [[nodiscard]] std::int32_t representative(std::int32_t value) const {
    return class_of.empty() ? value : class_of[value];
  }
  /// The first relation that leaves a cell by this side, or the number of relations if none does.
  [[nodiscard]] std::uint32_t relation_at(int side) const {
    return std::ranges::find(joints, side, &Joint::side) - joints.begin();
  }
  /// By the name that a result gives it, or -1.
  [[nodiscard]] std::int32_t value_named(const std::string& name) const;
  /// The same, but a new name becomes a new value.
  std::int32_t add_value(const std::string& name);
};

using Site = constraints::OutputSpec::Site;

/// Throws an InputError where the recipe makes no sense.
Model build_model(const Content& content);

/// Calls `visit(relation, value, neighbour)` for each pair in the upright samples, once, by its odd
/// relation. Throws an InputError if a sample cannot wrap.
template <typename Visit>
void for_each_sample_pair(const Content& content, const Model& model, Visit visit) {
  for (const NumberedSample& sample : model.samples.list) {
    const Grid grid = sample_grid(content.grid, sample.shape, content.learning.wrap_input);
    check_wrapping(grid, "sample", sample.place);
    const Lattice lattice = lattice_of(grid);
    for_each_point(sample.shape, [&](const Point& at, std::size_t cell) {
      for (const Step& step : lattice.steps_from(at)) {
        if (step.relation % 2 == 0 || sample.cells[cell] == Map::absent) continue;
        const std::optional<Point> there = lattice.locate(shifted(at, step.offset));
        const std::int32_t beside = there ? sample.cells[sample.shape.index(*there)] : Map::absent;
        if (beside != Map::absent) visit(step.relation, sample.cells[cell], beside);
      }
    });
  }
}

/// The shape of the problem's cells. Throws an InputError if no window fits in the output.
Shape wave_shape(const Grid& grid, const Model& model);

/// Of the problem's cells. One is absent unless some position that is present has its site there.
Topology wave_topology(const Grid& grid, const Model& model);

Site site_of(const Grid& grid, const Model& model, const Point& at);

/// The output that these tiles of the problem's cells spell. no_tile gives undecided cells.
Map read_out(const Grid& grid, const Model& model, std::span<const Tile> tiles);

/// The reverse: for each cell of the problem the tile that these values spell, or no_tile if they
/// spell none. A window on hexagons or diamonds never does.
std::vector<Tile> read_in(const Grid& grid, const Model& model,
                          std::span<const std::int32_t> values);

/// One of the solver's tiles as a small map on the grid. It has no `tiles` of its own: its cells
/// are the model's values, or Map::absent where the window does not reach.
Map pattern_map(const Grid& grid, const Model& model, Tile tile);

}  // namespace tilewright
