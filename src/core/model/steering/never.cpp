#include "model/steering/never.hpp"

#include <set>

#include "base/fail.hpp"
#include "constraints/never.hpp"
#include "model/constraints.hpp"
#include "model/steering/paintings.hpp"

namespace tilewright {
namespace {

using constraints::Motif;

constexpr std::size_t most_drawn_cells = 256;

/// What values become once a sample is laid that way.
Bitset laid(const LearntSamples& samples, const Bitset& values, std::size_t all, int way) {
  Bitset images(all);
  for_each_member(values, [&](std::size_t value) {
    const std::int32_t image = samples.laid(static_cast<std::int32_t>(value), way);
    if (image != Map::absent) images.insert(image);
  });
  return images;
}

/// One for each way in which the samples are learnt, unless two look the same.
std::vector<Motif> motifs_of(const Content& content, const Model& model, const Painting& never) {
  const Map& map = never.map;
  const std::vector<std::optional<Bitset>> meanings = painted_values(never, map, model);
  std::set<Motif> motifs;
  for (int way = 0; way < model.samples.ways; ++way) {
    const Orientation orientation = Orientation::of_sample(content.learning, way);
    Motif motif;
    for_each_point(map.shape, [&](const Point& at, std::size_t cell) {
      if (map.cells[cell] < 0) return;
      motif[orientation.move_point(at, map.shape.size)] =
          laid(model.samples, meanings[map.cells[cell]].value(), model.values.size(), way);
    });
    const auto is_lost = [](const auto& part) { return none(part.second); };
    if (way == 0 || std::ranges::none_of(motif, is_lost)) motifs.insert(std::move(motif));
  }
  return {motifs.begin(), motifs.end()};
}

bool holds(const Model& model, std::size_t tile, const Motif& motif) {
  checkpoint(model.window.cells());
  bool found = false;
  for_each_point(model.window, [&](const Point& corner) {
    found = found || std::ranges::all_of(motif, [&](const auto& part) {
              const Point at = shifted(corner, part.first);
              return model.window.contains(at) &&
                     has(part.second, model.pattern(tile)[model.window.index(at)]);
            });
  });
  return found;
}

}  // namespace

void crop_never(Painting& never, const Grid& grid) {
  Map& map = never.map;
  Point low = map.shape.size;
  Point high{};
  std::size_t drawn = 0;
  for_each_point(map.shape, [&](const Point& at, std::size_t cell) {
    if (map.cells[cell] < 0) return;
    ++drawn;
    for (int axis = 0; axis < max_dims; ++axis) {
      low[axis] = std::min(low[axis], at[axis]);
      high[axis] = std::max(high[axis], at[axis]);
    }
  });
  if (drawn == 0) fail(never.place, "nothing is drawn in this map");
  if (drawn > most_drawn_cells) {
    fail(never.place, "its {} drawn cells are past the limit of {}; erase all but the fault", drawn,
         most_drawn_cells);
  }
  Shape box = map.shape;
  for (int axis = 0; axis < max_dims; ++axis) box.size[axis] = high[axis] - low[axis] + 1;
  if (box.stride(grid.shape.dims) != box.cells()) {
    fail(never.place, "this map is {}, and has more axes than the {} output", box.text(),
         grid.shape.text());
  }
  std::vector<std::int32_t> cells;
  for_each_point(box, [&](const Point& at) {
    cells.push_back(std::max(map.cells[map.shape.index(shifted(at, low))], Map::undecided));
  });
  map.shape = box;
  map.cells = std::move(cells);
}

Assumption never_assumption(const Content& content, const Model& model, const Painting& never) {
  const Grid& grid = content.grid;
  const std::vector<Motif> motifs = motifs_of(content, model, never);
  Assumption item{"never", fmt::format("the {} map that must never occur", never.map.shape.text()),
                  never.place};
  if (!fits_in_a_window(content, never.map.shape)) {
    item.makers = {constraints::never_maker(output_of(grid, model), grid.wrap, motifs)};
    return item;
  }
  const auto is_clean = [&](std::size_t tile) {
    return std::ranges::none_of(motifs,
                                [&](const Motif& motif) { return holds(model, tile, motif); });
  };
  item.restrictions = {
      {{{0, grid.shape.cells()}}, Bitset::where(model.rules->tiles(), is_clean), true}};
  return item;
}

}  // namespace tilewright
