// Resolves the parts of the steering that cannot be read without knowing the tiles.
#include <iterator>
#include <set>
#include <tuple>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "model/steering/locator.hpp"
#include "model/steering/never.hpp"
#include "model/steering/outside.hpp"
#include "model/steering/paintings.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {
namespace {

/// Along the axes that the map has.
void take_size(const Shape& map, const std::string& place, Content& content) {
  Grid& grid = content.grid;
  if (!grid.is_lattice() || !grid.absent.empty()) return;
  std::vector<std::int64_t> sizes;
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    sizes.push_back((axis < map.dims ? map : grid.shape).size[axis]);
  }
  grid.shape = Shape::of(sizes, place);
  check_wrapping(grid, "map", place);
  content.size_is_default = false;
}

void leave_out(std::size_t cell, Grid& grid) {
  grid.absent.resize(grid.shape.cells());
  grid.absent[cell] = true;
}

/// Lays the map in the output's least corner. Cells that it marks as absent leave the grid.
void lay_on_grid(Painting& partial, Grid& grid) {
  const Map& map = partial.map;
  for (int axis = 0; axis < max_dims; ++axis) {
    if (map.shape.size[axis] <= grid.shape.size[axis]) continue;
    fail(partial.place, "this map is {}, which does not fit in the {} output", map.shape.text(),
         grid.shape.text());
  }
  std::vector<std::int32_t> cells(grid.shape.cells(), Map::undecided);
  for_each_point(map.shape, [&](const Point& at, std::size_t from) {
    const std::size_t cell = grid.shape.index(at);
    cells[cell] = map.cells[from];
    if (cells[cell] == Map::absent) leave_out(cell, grid);
  });
  partial.map.shape = grid.shape;
  partial.map.cells = std::move(cells);
}

void cut_outline(const Mask& outline, Grid& grid) {
  const CellRuns outside = Locator(grid, {}).positions({.mask = outline, .outside = true});
  for_each_position(outside, [&](std::size_t cell) { leave_out(cell, grid); });
  if (!grid.absent.empty() && std::ranges::count(grid.absent, false) == 0) {
    fail(outline.place, "no cell of the {} output lies inside this mask", grid.shape.text());
  }
}

/// What is rolled again, and what lies outside the outline, is not kept.
void forget_cells(Steering& steering, const Grid& grid) {
  std::vector<std::int32_t>& cells = steering.partial->map.cells;
  Locator locator(grid, {});
  for (const Scope& scope : std::exchange(steering.reroll, {})) {
    const CellRuns positions = locator.positions(scope);
    if (positions.empty()) {
      fail(scope.place, "the part to roll again lies outside the {} output", grid.shape.text());
    }
    for_each_position(positions, [&](std::size_t cell) { cells[cell] = Map::undecided; });
  }
  for (std::size_t cell = 0; cell < grid.absent.size(); ++cell) {
    if (grid.absent[cell]) cells[cell] = Map::undecided;
  }
}

bool is_blank(const std::string& name, const Painting& painting, const Model& model) {
  if (const auto entry = painting.legend.find(name); entry != painting.legend.end()) {
    return entry->second.words.empty();
  }
  const std::optional<Colour> colour = painting.is_picture ? named_colour(name) : std::nullopt;
  if (colour && colour->a == 0) return true;
  // An eraser's soft edge leaves pixels that are only partly transparent.
  return !model.names.knows(name) &&
         (name == "?" || name == " " || name == "-1" || (colour && colour->a < 255));
}

/// Makes undecided the cells that only say so: transparent pixels, and "?", " " or "-1" if no tile
/// has that name.
void clear_blanks(Painting& painting, const Model& model) {
  std::vector<bool> blank;
  for (const std::string& name : painting.map.tiles)
    blank.push_back(is_blank(name, painting, model));
  for (std::int32_t& cell : painting.map.cells) {
    if (cell >= 0 && blank[cell]) cell = Map::undecided;
  }
}

/// Makes the legend say what each name stands for, and finds any tile in it that is unknown.
void resolve_names(Painting& painting, const Model& model, std::vector<std::string>& warnings) {
  // A map that is yet to be generated has the names of another model.
  if (!painting.map.cells.empty()) {
    std::ranges::move(spell_out_legend(painting, model), std::back_inserter(warnings));
  }
  for (const auto& entry : painting.legend) std::ignore = model.names.select(entry.second);
  clear_blanks(painting, model);
}

/// Each label of `fits` and of a border's socket must be used somewhere else.
void check_labels(const Content& content, const Model& model) {
  std::vector<std::pair<std::string, std::string>> named;
  std::set<std::string> known{any_label};
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const auto* border = std::get_if<Border>(&entry.rule);
    for (const std::string& label : border != nullptr ? border->socket : Socket{})
      named.emplace_back(label, entry.place + ".socket");
  }
  const std::size_t of_borders = named.size();
  for (const auto& [label, others] : content.fits) {
    const std::string place = fmt::format("{}: fits.{}", content.place, label);
    named.emplace_back(label, place);
    for (const std::string& other : others) named.emplace_back(other, place);
  }
  if (named.empty()) return;
  for (const Variant& variant : model.variants) {
    for (const Socket& socket : variant.sockets) known.insert(socket.begin(), socket.end());
  }
  const std::span outside = std::span(named).first(of_borders);
  for (const auto& [label, place] : named) {
    const auto is_it = [&word = label](const auto& use) { return use.first == word; };
    // A label may be the outside's alone, if the table says what it fits.
    if (known.contains(label) ||
        (std::ranges::any_of(outside, is_it) && model.fits.is_loose({label})))
      continue;
    fail(place, "no socket has the label '{}'{}", label,
         did_you_mean(label, std::vector(known.begin(), known.end())));
  }
}

/// What only a search would otherwise look at, and so `check` and `inspect` would pass over.
void check_steering(const Content& content, const Model& model) {
  const Steering& steering = content.steering;
  for (const Factor& cluster : steering.clusters) std::ignore = model.names.select(cluster.tiles);
  if (steering.cluster_like_samples && content.samples.empty()) {
    fail(content.place,
         "there are no samples to learn clustering from; give it for some tiles, "
         R"(as in "clustering": {{"water": 3}})");
  }
  if (steering.cluster_like_samples && !content.grid.is_lattice()) {
    fail(content.place, "'clustering' is learnt from samples only on a lattice");
  }
  for (const ConstraintEntry& entry : steering.constraints) {
    const auto* border = std::get_if<Border>(&entry.rule);
    if (border != nullptr) border_positions(content.grid, *border, entry.place);
    if (border != nullptr) check_outside(content, model, *border, entry.place);
    const auto* max_run = std::get_if<MaxRun>(&entry.rule);
    if (max_run != nullptr) line_side(content.grid, max_run->axis, entry.place);
  }
  check_labels(content, model);
}

}  // namespace

void resolve_steering(Content& content, const Model& model) {
  Steering& steering = content.steering;
  if (steering.partial) {
    Painting& partial = *steering.partial;
    const bool gives_size =
        std::exchange(content.size_of_partial, false) || content.size_is_default;
    if (partial.is_picture) read_tile_picture(partial, content, model, gives_size);
    resolve_names(partial, model, content.warnings);
    partial.is_picture = false;
    if (gives_size) take_size(partial.map.shape, partial.place, content);
    lay_on_grid(partial, content.grid);
  } else if (steering.outline && content.size_is_default) {
    take_size(steering.outline->shape, steering.outline->place, content);
  }
  if (steering.outline) cut_outline(*steering.outline, content.grid);
  if (steering.partial) {
    forget_cells(steering, content.grid);
    // Unknown names are reported now, with their positions.
    painted_values(*steering.partial, steering.partial->map, model);
  }
  if (steering.coarse) {
    resolve_names(steering.coarse->painting, model, content.warnings);
    painted_values(steering.coarse->painting, steering.coarse->painting.map, model);
  }
  for (Painting& never : steering.never) {
    if (content.grid.type != GridType::square) fail(never.place, "'never' needs a square grid");
    if (never.is_picture) read_tile_picture(never, content, model, true);
    resolve_names(never, model, content.warnings);
    never.is_picture = false;
    painted_values(never, never.map, model);
    crop_never(never, content.grid);
  }
  check_steering(content, model);
}

}  // namespace tilewright
