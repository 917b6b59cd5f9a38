#include "api/pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/inspection.hpp"
#include "model/space.hpp"
#include "render/page.hpp"

namespace tilewright {
namespace {

constexpr std::int64_t least_side = 480;
constexpr int largest_scale = 32;
constexpr std::size_t most_gaps_drawn = 8;

constexpr Colour clash_colour{255, 190, 0, 200};
/// From few contradictions to the most.
constexpr std::array<Colour, 4> heat{
    {{235, 20, 60, 110}, {235, 20, 60, 150}, {235, 20, 60, 190}, {235, 20, 60, 230}}};

/// A source's looks, and after them the marks. Marks are drawn as tiles are, and so fit any grid.
struct Marks {
  std::vector<Look> looks;
  std::int32_t clash = static_cast<std::int32_t>(looks.size());

  explicit Marks(const Source& source) : looks(source.model().looks) {
    looks.push_back({.colour = clash_colour});
    for (const Colour colour : heat) looks.push_back({.colour = colour});
  }

  [[nodiscard]] std::int32_t hot(std::uint64_t count = 1, std::uint64_t most = 1) const {
    return clash + 1 + static_cast<std::int32_t>((count * heat.size() - 1) / most);
  }
};

Map marked_cells(const RunState& run, const Marks& marks) {
  const Explanation& why = run.report().explanation;
  Map map{.shape = run.map().shape, .cells = std::vector(run.map().shape.cells(), Map::undecided)};
  const auto mark = [&](const std::vector<int>& position, std::int32_t look) {
    Point at{};
    std::ranges::copy(position, at.begin());
    map.cells[map.shape.index(at)] = look;
  };
  for (const CellRuns& positions : run.clashing()) {
    for_each_position(positions, [&](std::size_t cell) { map.cells[cell] = marks.clash; });
  }
  for (const Explanation::Spot& spot : why.struggles) {
    mark(spot.at, marks.hot(spot.count, why.struggles.front().count));
  }
  if (why.struggles.empty() && !why.gaps.empty()) mark(why.gaps.front().at, marks.hot());
  return map;
}

std::int32_t value_named(const Model& model, const std::string& name) {
  const auto found = std::ranges::find(model.values, name);
  return found == model.values.end() ? Map::undecided
                                     : static_cast<std::int32_t>(found - model.values.begin());
}

/// The missing pattern, or the cell, marked if any tile would do, with an example of each
/// neighbour. It has no cells where the gap cannot be laid out.
Map example_of(const Source& source, const Explanation::Gap& gap, const Marks& marks) {
  const Model& model = source.model();
  if (source.type() == ModelType::overlapping) {
    Map window{.shape = model.window};
    for (const std::string& name : gap.pattern) window.cells.push_back(value_named(model, name));
    return window;
  }
  Grid grid = source.grid();
  if (!grid.is_lattice() || grid.shape.dims > 3) return {};
  // Which sides a cell has may depend on where it stands, so the middle keeps the gap's parity.
  Point middle{};
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    const bool even = grid.alternates(axis) && gap.at[axis] % 2 == 0;
    middle[axis] = even ? 2 : 1;
    grid.shape.size[axis] = grid.alternates(axis) ? 4 : 3;
  }
  grid.wrap = {};
  Map map{.shape = grid.shape, .cells = std::vector(grid.shape.cells(), Map::undecided)};
  map.cells[map.shape.index(middle)] =
      gap.allowed.empty() ? marks.hot() : value_named(model, gap.allowed.front());
  const Lattice lattice = lattice_of(grid);
  for (const Step& step : lattice.steps_from(middle)) {
    const auto neighbour = std::ranges::find(gap.neighbours, side_name(model, step.relation),
                                             &Explanation::Neighbour::side);
    if (neighbour == gap.neighbours.end() || neighbour->tiles.empty()) continue;
    Point at{};
    std::ranges::transform(middle, step.offset, at.begin(), std::plus());
    map.cells[map.shape.index(at)] = value_named(model, neighbour->tiles.front());
  }
  return map;
}

std::vector<Specimen> examples_of_gaps(const RunState& run, const Marks& marks) {
  std::vector<Specimen> specimens;
  for (const Explanation::Gap& gap : run.report().explanation.gaps) {
    Map example = example_of(run.source(), gap, marks);
    if (example.cells.empty() || specimens.size() == most_gaps_drawn) continue;
    specimens.push_back({.map = std::move(example),
                         .name = fmt::format("at {}", fmt::join(gap.at, ",")),
                         .weight = static_cast<double>(gap.count)});
  }
  return specimens;
}

}  // namespace

Image draw_explanation(const RunState& run, int scale) {
  if (run.status() == Status::solved) return draw_still(run, scale);
  const Extent plain = picture_extent(run.map().shape, style_of(run.source(), 1));
  const std::int64_t to_be_seen = least_side / std::max(plain.width, plain.height);
  const int enlarged =
      std::max(scale, static_cast<int>(std::min<std::int64_t>(to_be_seen, largest_scale)));

  const Marks marks(run.source());
  Style style = style_of(run.source(), scale);
  style.scale = enlarged;
  style.looks = marks.looks;
  std::vector<Image> parts;
  parts.push_back(draw_run(run, enlarged));
  lay_over(parts.front(), draw_map(marked_cells(run, marks), style), 0, 0);

  const Explanation& why = run.report().explanation;
  if (!std::ranges::all_of(run.clashing(), &CellRuns::empty)) {
    parts.push_back(caption("what clashes", clash_colour));
  }
  if (!why.struggles.empty() || !why.gaps.empty()) {
    parts.push_back(caption("where the rules ran out", heat.back()));
  }
  if (const std::vector<Specimen> gaps = examples_of_gaps(run, marks); !gaps.empty()) {
    style.scale = scale;
    parts.push_back(caption("What did not fit, and how often:"));
    parts.push_back(draw_contact_sheet(gaps, style));
  }
  return page_of(parts);
}

}  // namespace tilewright
