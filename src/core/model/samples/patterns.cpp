// The overlapping model (Gumin, 2016): the windows of the samples, and how they overlap.
#include <array>
#include <cstdlib>
#include <map>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "model/steps.hpp"

namespace tilewright {
namespace {

using Window = std::span<const std::int32_t>;

/// All patterns together may hold this many values, which only large windows in 3D or 4D can pass.
constexpr std::uint64_t most_pattern_values = limits::memory_bytes / 64;

/// Numbers the distinct lists of one length in the order in which they are first seen.
class WindowTable {
 public:
  explicit WindowTable(std::size_t length) : length_(length), slots_(256, vacant) {}

  std::uint32_t number(Window window) {
    std::uint32_t& slot = slot_for(window);
    if (slot != vacant) return slot;
    slot = size_++;
    values_.insert(values_.end(), window.begin(), window.end());
    if (std::size_t{size_} * 4 > slots_.size()) grow();
    return size_ - 1;
  }

  /// The same for a pattern of the sample at `place`, within the limits.
  Tile pattern(Window window, const std::string& place) {
    const std::uint32_t found = number(window);
    if (size_ <= limits::patterns && values_.size() <= most_pattern_values) return found;
    fail(place, "its different patterns are past the limit of {}; {}", size_ - 1,
         too_varied_advice);
  }

  Tile find(Window window) {
    const std::uint32_t slot = slot_for(window);
    return slot == vacant ? no_tile : static_cast<Tile>(slot);
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  /// The lists, end to end.
  [[nodiscard]] const std::vector<std::int32_t>& values() const { return values_; }

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  [[nodiscard]] Window window_at(std::uint32_t number) const {
    return Window(values_).subspan(number * length_, length_);
  }

  std::uint32_t& slot_for(Window window) {
    std::uint64_t hash = 0;
    for (const std::int32_t value : window) hash = (hash + value) * golden_gamma;
    for (hash = scramble(hash);; ++hash) {
      std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == vacant || std::ranges::equal(window, window_at(slot))) return slot;
    }
  }

  void grow() {
    slots_.assign(slots_.size() * 4, vacant);
    for (std::uint32_t known = 0; known < size_; ++known) slot_for(window_at(known)) = known;
  }

  std::size_t length_;
  std::uint32_t size_ = 0;
  std::vector<std::int32_t> values_;
  std::vector<std::uint32_t> slots_;
};

[[noreturn]] void refuse_small_sample(const NumberedSample& sample, const std::string& window) {
  const bool gaps = std::ranges::count(sample.cells, Map::absent) > 0;
  fail(sample.place, "the sample is {} and {}, so no {} pattern fits in it", sample.shape.text(),
       gaps ? "has gaps" : "does not wrap", window);
}

void gather(const std::int32_t* corner, std::span<const std::size_t> offsets,
            std::span<std::int32_t> out) {
  for (std::size_t i = 0; i < offsets.size(); ++i) out[i] = corner[offsets[i]];
}

/// Adds the next two relations: a pattern may stand one step from another where they agree in every
/// place that they share. So the part that a neighbour shares is a pattern's socket on that side.
void add_overlap(const std::vector<Point>& places, const Point& step, Window patterns,
                 Rules& rules) {
  std::map<Point, std::size_t> index_of;
  for (const Point& place : places) index_of.emplace(place, index_of.size());
  std::vector<std::size_t> behind;
  std::vector<std::size_t> ahead;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto further = index_of.find(shifted(places[i], step));
    if (further == index_of.end()) continue;
    behind.push_back(i);
    ahead.push_back(further->second);
  }

  WindowTable sockets(ahead.size());
  std::vector<std::int32_t> part(ahead.size());
  std::vector<std::uint32_t> negative;
  std::vector<std::uint32_t> positive;
  for (std::size_t start = 0; start < patterns.size(); start += places.size()) {
    gather(&patterns[start], behind, part);
    negative.push_back(sockets.number(part));
    gather(&patterns[start], ahead, part);
    positive.push_back(sockets.number(part));
  }
  rules.add_sockets(negative, positive);
}

// On squares, a window is a box that starts at its cell.

/// The cells that the windows at these origins cover.
Shape reach_of(Shape origins, const Shape& window) {
  for (int axis = 0; axis < window.dims; ++axis) origins.size[axis] += window.size[axis] - 1;
  return origins;
}

/// For each origin, `tile_of(window)`, or no_tile if a cell of the window has no value. The map
/// repeats as far as the windows reach.
template <typename TileOf>
std::vector<Tile> read_boxes(const Shape& shape, Window values, const Shape& origins,
                             const Shape& box, TileOf tile_of) {
  const Shape padded = reach_of(origins, box);
  std::vector<std::int32_t> cells;
  cells.reserve(padded.cells());
  for_each_point(padded, [&](Point at) {
    for (int axis = 0; axis < shape.dims; ++axis) {
      while (at[axis] >= shape.size[axis]) at[axis] -= shape.size[axis];
    }
    cells.push_back(values[shape.index(at)]);
  });
  std::vector<std::size_t> offsets;
  for_each_point(box, [&](const Point& at) { offsets.push_back(padded.index(at)); });

  const bool gaps = std::ranges::min(values) < 0;
  std::vector<std::int32_t> window(offsets.size());
  std::vector<Tile> tiles(origins.cells(), no_tile);
  for_each_point(origins, [&](const Point& at, std::size_t origin) {
    const std::int32_t* corner = &cells[padded.index(at)];
    if (*corner < 0) return;
    gather(corner, offsets, window);
    if (!gaps || std::ranges::min(window) >= 0) tiles[origin] = tile_of(window);
  });
  return tiles;
}

Shape origins_in(const NumberedSample& sample, const Shape& window, bool wrap) {
  Shape origins = sample.shape;
  for (int axis = 0; axis < window.dims && !wrap; ++axis) {
    origins.size[axis] -= window.size[axis] - 1;
    if (origins.size[axis] < 1) refuse_small_sample(sample, window.text());
  }
  if (reach_of(origins, window).cells() <= limits::cells) return origins;
  fail(sample.place, "wrapped for {} patterns, the sample is past the limit of {} cells",
       window.text(), limits::cells);
}

/// Numbers patterns in Gumin's order: by position, x fastest, with the symmetries innermost.
Rules box_rules(const Learning& learning, Model& model) {
  const Shape box = model.window = window_shape(learning.n, model.window.dims);
  LearntSamples& samples = model.samples;
  std::vector<Point> places;
  for_each_point(box, [&](const Point& at) { places.push_back(at); });
  // For each way, where each cell of a window goes.
  std::vector<std::vector<std::uint32_t>> moves(samples.ways);
  for (int way = 0; way < samples.ways; ++way) {
    const Orientation orientation = Orientation::of_sample(learning, way);
    for (const Point& at : places)
      moves[way].push_back(box.index(orientation.move_point(at, box.size)));
  }

  WindowTable table(places.size());
  std::vector<std::int32_t> image(places.size());
  for (NumberedSample& sample : samples.list) {
    // A pattern is turned only when it is first met upright.
    const auto learn = [&](Window window) {
      const Tile pattern = table.pattern(window, sample.place);
      samples.images.resize(table.size() * moves.size(), no_tile);
      if (samples.images[pattern * moves.size()] != no_tile) return pattern;
      for (int way = 0; way < samples.ways; ++way) {
        for (std::size_t i = 0; i < window.size(); ++i)
          image[moves[way][i]] = samples.laid(window[i], way);
        if (!samples.turned.empty() && std::ranges::min(image) < 0) continue;
        samples.images[pattern * moves.size() + way] = table.pattern(image, sample.place);
      }
      return pattern;
    };
    sample.origins = origins_in(sample, box, learning.wrap_input);
    sample.patterns = read_boxes(sample.shape, sample.cells, sample.origins, box, learn);
    if (std::ranges::min(sample.patterns) == no_tile) refuse_small_sample(sample, box.text());
  }

  model.patterns = table.values();
  Rules rules;
  for (int axis = 0; axis < box.dims; ++axis) {
    Point step{};
    step[axis] = 1;
    add_overlap(places, step, model.patterns, rules);
  }
  return rules;
}

// On hexagons and diamonds, a window lies round its cell, and may hang over the output's edge. A
// place in it is so many steps toward the cell's side 0, so many toward its side 1, and so many up.
// Unlike x and y, that means the same from a shifted row as from any other.

/// A box of side n. On hexagons its two sharp corners are cut off, which for an odd n leaves a
/// hexagon. The cell's own place comes first.
std::vector<Point> window_places(const Grid& grid, int n) {
  const int low = -(n - 1) / 2;
  const bool solid = grid.shape.dims > 2;
  std::vector<Point> places{Point{}};
  for_each_point(Shape{3, {n, n, solid ? n : 1, 1}}, [&](const Point& at) {
    const bool cut = grid.type == GridType::hexagon && std::abs(at[0] + at[1] - (n - 1)) > n / 2;
    const Point place = shifted(at, {low, low, solid ? low : 0});
    if (!cut && place != Point{}) places.push_back(place);
  });
  return places;
}

/// The place of the neighbour through an odd relation's side.
Point place_toward(const CellShape& cell, int side) {
  if (side >= cell.corners) return {0, 0, 1};
  if (side == 1) return {0, 1};
  return side == cell.facing(0) ? Point{-1, 0} : Point{-1, 1};
}

/// Where a sample that is laid that way has each place of the window round a cell like `from`.
std::vector<Point> offsets_of(const std::vector<Point>& places, const Point& from, Orientation way,
                              const Lattice& lattice, const Model& model) {
  const Orientations ways(model.cell);
  const Orientation undo = way.mirrored ? way : ways[floor_mod(-way.turns, ways.turns())];
  std::vector<Point> offsets;
  for (const Point& place : places) {
    Point at = from;
    for (const int axis : {0, 1}) {
      const int side = ways.move_side(axis, undo);
      const int toward = place[axis] < 0 ? model.cell.facing(side) : side;
      for (int steps = std::abs(place[axis]); steps > 0; --steps) {
        at = shifted(at, lattice.steps_from(at)[model.relation_at(toward)].offset);
      }
    }
    offsets.push_back({at[0] - from[0], at[1] - from[1], place[2]});
  }
  return offsets;
}

void scan_staggered(NumberedSample& sample, const std::vector<Point>& places,
                    const Content& content, const Model& model, WindowTable& table) {
  const Grid grid = sample_grid(content.grid, sample.shape, content.learning.wrap_input);
  check_wrapping(grid, "sample", sample.place);
  const Lattice lattice = lattice_of(grid);
  std::vector<std::int32_t> window(places.size());
  for (int way = 0; way < model.samples.ways; ++way) {
    const Orientation orientation = Orientation::of_symmetry(way);
    const std::array offsets{offsets_of(places, {0, 0}, orientation, lattice, model),
                             offsets_of(places, {1, 1}, orientation, lattice, model)};
    for_each_point(sample.shape, [&](const Point& at) {
      Tile& pattern = sample.patterns.emplace_back(no_tile);
      for (std::size_t i = 0; i < window.size(); ++i) {
        const auto there = lattice.locate(shifted(at, offsets[at[grid.stagger.axis] % 2][i]));
        const std::int32_t value = there ? sample.cells[sample.shape.index(*there)] : Map::absent;
        if (value == Map::absent) return;
        window[i] = model.samples.laid(value, way);
        if (window[i] == Map::absent) return;
      }
      pattern = table.pattern(window, sample.place);
    });
  }
  if (std::ranges::min(sample.patterns) != no_tile) return;
  refuse_small_sample(sample, window_text(content.learning.n) + "-wide");
}

Rules staggered_rules(const Content& content, Model& model) {
  const Grid& grid = content.grid;
  if (grid.type == GridType::staggered && grid.shape.size[grid.stagger.axis] == 1 &&
      content.learning.n.sides.front() > 1) {
    fail(content.place,
         "the diamonds of a {} output do not touch, so patterns cannot join them; give it a second "
         "{}",
         grid.shape.text(), grid.stagger.axis == 0 ? "column" : "row");
  }
  const std::vector<Point> places = window_places(grid, content.learning.n.sides.front());
  WindowTable table(places.size());
  for (NumberedSample& sample : model.samples.list)
    scan_staggered(sample, places, content, model, table);

  model.footprint = offsets_of(places, {}, {}, lattice_of(grid), model);
  model.window.size[0] = static_cast<int>(places.size());
  model.patterns = table.values();
  Rules rules;
  for (std::size_t relation = 1; relation < model.joints.size(); relation += 2) {
    add_overlap(places, place_toward(model.cell, model.joints[relation].side), model.patterns,
                rules);
  }
  return rules;
}

}  // namespace

Rules pattern_rules(const Content& content, Model& model) {
  return content.grid.is_staggered() ? staggered_rules(content, model)
                                     : box_rules(content.learning, model);
}

std::vector<Tile> read_in(const Grid& grid, const Model& model,
                          std::span<const std::int32_t> values) {
  const Shape wave = wave_shape(grid, model);
  std::vector<Tile> tiles(wave.cells(), no_tile);
  if (model.window.cells() == 1) {
    std::ranges::transform(values, tiles.begin(), [](std::int32_t value) {
      return value < 0 ? no_tile : static_cast<Tile>(value);
    });
    return tiles;
  }
  if (grid.type != GridType::square) return tiles;

  WindowTable table(model.window.cells());
  for (std::size_t tile = 0; tile < model.rules->tiles(); ++tile) table.number(model.pattern(tile));
  return read_boxes(grid.shape, values, wave, model.window,
                    [&](Window window) { return table.find(window); });
}

}  // namespace tilewright
