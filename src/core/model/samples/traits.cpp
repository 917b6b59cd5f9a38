// What the samples are like as a whole, which tells a search how to copy from them.
#include "model/samples/exemplar_of.hpp"

namespace tilewright {
namespace {

// Periods. Many levels are drawn on a coarser grid, such as that of a dungeon's rooms. Parts that
// are copied out of step with it could never meet.

/// A cell's sight finds a shorter one without help.
constexpr int shortest_period = 5;
constexpr int longest_period = 48;
/// A period must fit so often into a sample.
constexpr int least_repeats = 3;
/// Of the edges, so many must recur after one period and after two, and twice as many as do sooner.
constexpr int least_percent = 10;
/// Fewer than this may well be chance.
constexpr int least_recurrences = 6;
/// So many edges of a sample say enough.
constexpr int most_edges = 4096;

struct Recurrence {
  int edges = 0;
  int again = 0;

  [[nodiscard]] int percent() const { return again < least_recurrences ? 0 : 100 * again / edges; }
};

/// For each distance, how often the same two values meet again that far along.
void tally_edges(const NumberedSample& sample, int axis, std::span<Recurrence> by_distance) {
  const std::size_t stride = sample.shape.stride(axis);
  const int length = sample.shape.size[axis];
  int edges = 0;
  for (std::size_t cell = 0; cell + stride < sample.cells.size() && edges < most_edges; ++cell) {
    const std::int32_t* here = &sample.cells[cell];
    if (here[0] == here[stride]) continue;
    ++edges;
    const int room = length - 1 - static_cast<int>(cell / stride % length);
    for (int distance = 1; distance < std::min<int>(room, by_distance.size()); ++distance) {
      const std::int32_t* there = here + distance * stride;
      ++by_distance[distance].edges;
      by_distance[distance].again += there[0] == here[0] && there[stride] == here[stride] ? 1 : 0;
    }
  }
}

/// The distance along the axis at which the samples' edges clearly recur, or 1 if there is none.
int period_of(std::span<const NumberedSample> samples, int axis) {
  int longest = 0;
  for (const NumberedSample& sample : samples) longest = std::max(longest, sample.shape.size[axis]);
  longest = std::min(longest / least_repeats, longest_period);
  if (longest < shortest_period) return 1;
  std::vector<Recurrence> by_distance(2 * longest + 2);
  for (const NumberedSample& sample : samples) tally_edges(sample, axis, by_distance);

  const auto percent = [&](int distance) { return by_distance[distance].percent(); };
  int nearer = 0;
  for (int period = 1; period <= longest; ++period) {
    const int once = percent(period);
    const int twice = percent(2 * period);
    const bool clear = std::min(once, twice) >= least_percent &&
                       (once + twice) / 2 >= 2 * std::max(nearer, percent(period + 1));
    if (clear && period >= shortest_period) return period;
    nearer = std::max(nearer, once);
  }
  return 1;
}

// Rays. Some tiles start something that the rules can never end, such as a road that leaves the
// sample at its edge, or ground under which only ground was seen. In a larger map it would run all
// the way across.

/// The tiles from which some row of steps along the relation leads to `plain`, past none that is
/// banned.
Bitset leading_to(Tile plain, const Rules& rules, std::size_t relation, const Bitset& banned) {
  const Relation& back = rules.relations[relation ^ 1];
  Bitset found(rules.tiles());
  std::vector<bool> followed(back.fits.size());
  found.insert(plain);
  for (std::vector<Tile> stack{plain}; !stack.empty();) {
    const std::uint32_t socket = back.socket[stack.back()];
    stack.pop_back();
    if (followed[socket]) continue;
    followed[socket] = true;
    for (const Tile tile : back.fits[socket]) {
      if (has(found, tile) || has(banned, tile)) continue;
      found.insert(tile);
      stack.push_back(tile);
    }
  }
  return found;
}

/// The sides of the map at which a row of steps along the relation may end. There are none unless
/// every kind of cell has such a step, which triangles do not.
BoxSides sides_ahead(const Lattice& lattice, std::uint32_t relation) {
  BoxSides sides = 0;
  for (const std::vector<Step>& steps : lattice.steps) {
    const auto step = std::ranges::find(steps, relation, &Step::relation);
    if (step == steps.end()) return 0;
    for (int axis = 0; axis < max_dims; ++axis) {
      if (step->offset[axis] != 0) sides |= 1U << side_of(axis, step->offset[axis] > 0);
    }
  }
  return sides;
}

/// Adds the tiles that could lead back to `plain` only past banned ones. `ending` has those that
/// can at all, for each relation.
void ban_dependants(Tile plain, const Rules& rules, std::span<const Bitset> ending,
                    Bitset& banned) {
  for (std::size_t before = 0; count(banned) != before;) {
    checkpoint();
    before = count(banned);
    for (std::size_t relation = 0; relation < ending.size(); ++relation) {
      Bitset cut_off = ending[relation];
      banned |= cut_off -= leading_to(plain, rules, relation, banned);
    }
  }
}

/// For each tile, the sides toward which it starts such a ray. `plain` is a tile that starts none.
/// A line that has no end either way crosses the sample too, and does not count.
std::vector<BoxSides> rays_of(const Rules& rules, const Lattice& lattice, Tile plain) {
  const Bitset none(rules.tiles());
  std::vector<Bitset> ending;
  for (std::size_t relation = 0; relation < rules.relations.size(); ++relation) {
    ending.push_back(leading_to(plain, rules, relation, none));
  }
  std::vector<BoxSides> rays(rules.tiles());
  Bitset all = none;
  BoxSides all_sides = 0;
  for (std::uint32_t relation = 0; relation < ending.size(); ++relation) {
    const BoxSides sides = sides_ahead(lattice, relation);
    Bitset starting = ending[relation ^ 1];
    starting -= ending[relation];
    if (sides == 0 || count(starting) == 0) continue;
    ban_dependants(plain, rules, ending, starting);
    for_each_member(starting, [&](std::size_t tile) { rays[tile] |= sides; });
    all |= starting;
    all_sides |= sides;
  }
  // These can do without any one kind of ray, but not without them all.
  ban_dependants(plain, rules, ending, all);
  for_each_member(all, [&](std::size_t tile) {
    if (rays[tile] == 0) rays[tile] = all_sides;
  });
  return rays;
}

/// Whether much of the samples lies on lines that have no end either way, as the mortar between
/// courses of bricks does.
bool is_ruled(const Rules& rules, Tile plain, std::span<const double> counts) {
  // One cell in so many is enough to be seen as a ruling.
  constexpr double one_in = 20;
  const Bitset none(rules.tiles());
  Bitset lines = none;
  for (std::size_t relation = 0; relation < rules.relations.size(); relation += 2) {
    Bitset endless = Bitset::full(rules.tiles());
    endless -= leading_to(plain, rules, relation, none);
    lines |= endless -= leading_to(plain, rules, relation + 1, none);
  }
  double on_lines = 0;
  for_each_member(lines, [&](std::size_t tile) { on_lines += counts[tile]; });
  return one_in * on_lines >= std::accumulate(counts.begin(), counts.end(), 0.0);
}

/// A tile's mark stands for the value in the middle of its window.
std::vector<Mark> marks_of(const Model& model) {
  Point middle{};
  for (int axis = 0; axis < max_dims && model.footprint.empty(); ++axis) {
    middle[axis] = (model.window.size[axis] - 1) / 2;
  }
  std::vector<Mark> marks;
  for (std::size_t tile = 0; tile < model.weights.size(); ++tile) {
    const std::int32_t value = model.pattern(tile)[model.window.index(middle)];
    marks.push_back(1 + value % std::numeric_limits<Mark>::max());
  }
  return marks;
}

std::vector<double> occurrences(std::span<const View> views, std::size_t tiles) {
  std::vector<double> counts(tiles);
  for (const View& view : views) {
    for (const Tile tile : view.tiles) {
      if (tile != no_tile) counts[tile] += view.weight;
    }
  }
  return counts;
}

bool is_loose(const Content& content, const Model& model) {
  // With more, a sample has a tile for each corner and edge, and its pairs keep shapes.
  constexpr std::size_t most_tiles = 64;
  // What weights ask for may well be unlike the samples.
  const bool has_weights = std::ranges::any_of(
      content.tiles, [](const TileEntry& entry) { return entry.weight.value_or(0) > 0; });
  return content.learning.type == ModelType::tiled && content.grid.shape.dims == 2 &&
         model.values.size() <= most_tiles && !has_weights;
}

}  // namespace

Traits traits_of(const Content& content, const Model& model, std::span<const View> views) {
  const Lattice lattice = lattice_of(content.grid);
  const std::vector<double> counts = occurrences(views, model.weights.size());
  Traits traits{.marks = marks_of(model),
                .shares = integer_weights(weights_from_counts(model, counts)),
                .plain = static_cast<Tile>(std::ranges::max_element(counts) - counts.begin()),
                .wraps = content.learning.wrap_input,
                .pairs = content.learning.type == ModelType::tiled,
                .loose = is_loose(content, model),
                .staggered = lattice.staggered};
  if (!model.class_of.empty()) traits.fine_marks = tone_marks(content, model);
  traits.rays = content.learning.wrap_input ? std::vector<BoxSides>(counts.size())
                                            : rays_of(*model.rules, lattice, traits.plain);
  if (lattice.shape.dims == 2 && content.grid.type != GridType::triangle) {
    traits.is_ruled = [rules = model.rules, plain = traits.plain, counts] {
      return is_ruled(*rules, plain, counts);
    };
  }
  // A turned sample is in step with no other.
  if (content.learning.symmetry == 1 && content.grid.type == GridType::square) {
    for (const int axis : {0, 1}) traits.period[axis] = period_of(model.samples.list, axis);
  }
  // A texture that repeats has no walls along which its squares could be cut apart.
  traits.rooms = traits.period[0] > 1 && traits.period[1] > 1 && model.class_of.empty();
  return traits;
}

}  // namespace tilewright
