// After Boris the Brave's infinite modifying in blocks (2021). The plane is cut into square pages,
// in four layers, each shifted by half a page from the one below. A page copies the two under it
// and solves all but its outermost cells anew, with a seed from its position. So pages of one layer
// never disagree, and each depends on a fixed number of others.
#include "synthesis/world.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "base/fail.hpp"
#include "base/random.hpp"
#include "solver/exemplar.hpp"
#include "synthesis/layout.hpp"
#include "synthesis/page_cache.hpp"
#include "synthesis/parallel.hpp"
#include "synthesis/variety.hpp"

namespace tilewright {
namespace {

constexpr int layers = 4;
/// In half pages. The last layer is not shifted.
constexpr std::array<std::array<int, 2>, layers> shifts{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
constexpr int max_page_side = 1024;

using Pages = std::map<PageKey, Page>;

int page_side(const Terrain& terrain, const SearchOptions& options) {
  const int asked = options.block.empty() ? 0 : std::ranges::max(options.block);
  if (asked > max_page_side) fail("block", "a world's blocks are at most {} wide", max_page_side);
  // What is copied from a sample needs room for the sample's larger shapes.
  const bool solid = terrain.lattice.shape.dims > 2;
  if (asked <= 0 && terrain.likeness.exemplar) return solid ? 32 : 96;
  if (asked <= 0) return solid ? 16 : 32;
  // Half a page is even, so that staggered rows keep their parity.
  return std::max((asked + 3) / 4 * 4, 8);
}

/// The axis along which a layer is shifted from the one below.
int shift_axis(int layer) {
  return shifts[layer][0] != shifts[layer - 1][0] ? 0 : 1;
}

/// The page under the first half of this one, or under the second.
PageKey below(PageKey key, int half) {
  const int axis = shift_axis(key.layer);
  key.at[axis] += half - shifts[key.layer - 1][axis];
  --key.layer;
  return key;
}

/// The part of a page that lies over the seams which the layers below have left.
Box over_seams(const Shape& page, int layer) {
  Box box = inset(page, page.size[0] / 8);
  const Box middle = inset(page, page.size[0] / 4);
  for (const int axis : {0, 1}) {
    if (shifts[layer][axis] == shifts[0][axis]) continue;
    box.origin[axis] = middle.origin[axis];
    box.shape.size[axis] = middle.shape.size[axis];
  }
  return box;
}

/// An even size of about a hundred cells, into which the first sample or its period goes evenly.
Point whole_repeats(const Exemplar& exemplar) {
  constexpr int least = 96;
  Point size{};
  for (const int axis : {0, 1}) {
    const int sample = exemplar.frames().front().shape.size[axis];
    const int period = exemplar.traits().period[axis];
    const int unit = std::lcm(period > 1 || sample > least ? period : sample, 2);
    size[axis] = (least + unit - 1) / unit * unit;
  }
  return size;
}

/// For each height, the tiles that all of its zones allow, or that any does. Zones are found by
/// looking at scattered positions.
std::vector<Zone> column_of(const Terrain& terrain, bool in_all) {
  constexpr int looks = 1024;
  std::vector<Zone> column(terrain.lattice.shape.size[2], terrain.zones.front());
  for (int z = 0; z < std::ssize(column) && terrain.zone_at; ++z) {
    Random random(0);
    for (int look = 0; look < looks; ++look) {
      const std::int64_t x = random.below(1U << 30);
      const Bitset& allowed = terrain.zones[terrain.zone_at(x, random.below(1U << 30), z)].allowed;
      if (look == 0) column[z] = {allowed};
      in_all ? column[z].allowed &= allowed : column[z].allowed |= allowed;
    }
  }
  return column;
}

}  // namespace

struct EndlessWorld::State {
  State(Terrain from, SearchOptions wanted, std::size_t cache_bytes)
      : terrain(std::move(from)),
        options(std::move(wanted)),
        tables(std::make_shared<Tables>(*terrain.rules, options.instructions)),
        side(page_side(terrain, options)),
        cache(cache_bytes) {
    for (const int axis : {0, 1}) {
      terrain.lattice.shape.size[axis] = side;
      terrain.lattice.wrap[axis] = false;
    }
    options.block.clear();
    options.overlap.reset();
  }

  [[nodiscard]] const Shape& shape() const { return terrain.lattice.shape; }
  [[nodiscard]] Problem problem_of(const PageKey& key, int margin) const;
  [[nodiscard]] std::vector<Tile> ground(const PageKey& key) const;
  [[nodiscard]] Canvas joined(const PageKey& key, const Pages& lower) const;
  Page solve(const PageKey& key, const Pages& lower, Counts& counts) const;
  [[nodiscard]] std::optional<Background> typical_map(const Point& size, bool wrap) const;
  void fill(Pages& pages, Counts& counts);

  Terrain terrain;
  SearchOptions options;
  std::shared_ptr<const Tables> tables;
  int side;
  /// Where a zone forbids it, pages start apart, and later layers bridge them.
  std::optional<Background> background;
  std::optional<Tile> blank;
  PageCache cache;
};

/// The page, with `margin` more cells on each side.
Problem EndlessWorld::State::problem_of(const PageKey& key, int margin) const {
  Lattice lattice = terrain.lattice;
  lattice.shape = inset(shape(), -margin).shape;
  Problem problem{.rules = terrain.rules,
                  .topology = Topology(lattice),
                  .zones = terrain.zones,
                  .constraints = terrain.constraints,
                  .likeness = terrain.likeness};
  const auto position = [&](int axis, int at) {
    const std::uint64_t corner = static_cast<std::uint64_t>(key.at[axis]) * side;
    return static_cast<std::int64_t>(corner + shifts[key.layer][axis] * side / 2 + at - margin);
  };
  for (const int axis : {0, 1}) {
    const Exemplar* exemplar = terrain.likeness.exemplar.get();
    const std::int64_t period = exemplar != nullptr ? exemplar->traits().period[axis] : 1;
    problem.likeness.corner[axis] = static_cast<int>(floor_mod(position(axis, 0), period));
  }
  if (!terrain.zone_at) return problem;
  for_each_point(lattice.shape, [&](const Point& at) {
    problem.zone_of.push_back(terrain.zone_at(position(0, at[0]), position(1, at[1]), at[2]));
  });
  return problem;
}

std::vector<Tile> EndlessWorld::State::ground(const PageKey& key) const {
  // A zone just outside the page may clear cells inside it.
  const int margin = terrain.zone_at ? background_clearance : 0;
  Point phase{};
  for (const int axis : {0, 1}) {
    const int period = background->shape.size[axis];
    const auto pages = static_cast<int>(floor_mod<std::int64_t>(key.at[axis], period));
    phase[axis] = floor_mod(pages * side + shifts[0][axis] * side / 2 - margin, period);
  }
  const Problem wider = problem_of(key, margin);
  const Shape& all = wider.topology.lattice()->shape;
  const std::vector<Tile> laid = lay_background(*background, wider, phase);
  std::vector<Tile> tiles;
  for_each_cell(inset(all, margin), all, [&](Cell, Cell cell) { tiles.push_back(laid[cell]); });
  return tiles;
}

Canvas EndlessWorld::State::joined(const PageKey& key, const Pages& lower) const {
  const int axis = shift_axis(key.layer);
  const std::array halves{lower.at(below(key, 0)).get(), lower.at(below(key, 1)).get()};
  PageCells cells;
  cells.tiles.reserve(shape().cells());
  for_each_point(shape(), [&](Point at) {
    const int along = at[axis] + side / 2;
    at[axis] = along % side;
    const PageCells& half = *halves[along / side];
    cells.tiles.push_back(half.tiles[shape().index(at)]);
    if (!half.origins.empty()) cells.origins.push_back(half.origins[shape().index(at)]);
  });
  return Canvas(std::move(cells.tiles), std::move(cells.origins));
}

Page EndlessWorld::State::solve(const PageKey& key, const Pages& lower, Counts& counts) const {
  const Problem problem = problem_of(key, 0);
  Canvas before = key.layer == 0 ? Canvas(ground(key)) : joined(key, lower);
  SweepPlan plan = plan_sweep(terrain.lattice, options, shape().cells());
  // Each new edge cuts through what was copied, so no more is solved again than has to be.
  const bool keeps = terrain.likeness.exemplar && std::ranges::count(before.tiles, no_tile) == 0;
  plan.area = keeps ? over_seams(shape(), key.layer) : inset(shape(), 1);
  // What is open near the edge stays open, to leave the next layer room to join two pages up.
  plan.core = inset(shape(), key.layer + 1 < layers ? side / 4 : 1);
  plan.threads = 1;
  Sweep sweep(problem, *tables, std::move(before), std::move(plan),
              derive_seed(options.seed, key.layer, key.at[0], key.at[1]));
  sweep.run(UINT64_MAX, UINT64_MAX);
  counts = sweep.counts();
  return std::make_shared<const PageCells>(PageCells{sweep.tiles(), sweep.origins()});
}

/// A finite map under the zones that hold everywhere. It is blank only if it has to be.
std::optional<Background> EndlessWorld::State::typical_map(const Point& size, bool wrap) const {
  Lattice lattice = terrain.lattice;
  for (const int axis : {0, 1}) {
    lattice.shape.size[axis] = size[axis];
    lattice.wrap[axis] = wrap;
  }
  Problem problem{.rules = terrain.rules,
                  .topology = Topology(lattice),
                  .zones = column_of(terrain, true),
                  .likeness = terrain.likeness,
                  .variety = Variety::two_tiles};
  for (Cell cell = 0; cell < lattice.shape.cells(); ++cell) {
    problem.zone_of.push_back(cell / lattice.shape.stride(2));
  }
  const Prepared prepared(std::move(problem), tables);
  Search search(prepared, {.seed = options.seed, .threads = 1});
  const std::uint64_t budget = work_for_seconds(*terrain.rules, 1);
  while (search.counts().work < budget && search.step(budget) == Status::running) {
  }
  if (search.status() != Status::solved) return std::nullopt;
  return Background{lattice.shape, search.tiles()};
}

/// Gives each of these pages, all of one layer, its tiles.
void EndlessWorld::State::fill(Pages& pages, Counts& counts) {
  std::vector<Pages::value_type*> missing;
  Pages lower;
  for (auto& entry : pages) {
    entry.second = cache.find(entry.first);
    if (entry.second) continue;
    missing.push_back(&entry);
    if (entry.first.layer == 0) continue;
    for (const int half : {0, 1}) lower.try_emplace(below(entry.first, half));
  }
  if (!lower.empty()) fill(lower, counts);

  std::vector<Counts> efforts(missing.size());
  parallel_for(missing.size(), options.threads, [&](std::size_t i) {
    missing[i]->second = solve(missing[i]->first, lower, efforts[i]);
  });
  for (std::size_t i = 0; i < missing.size(); ++i) {
    cache.insert(missing[i]->first, missing[i]->second);
    add_effort(counts, efforts[i]);
    if (missing[i]->first.layer == layers - 1) counts.choices += efforts[i].choices;
  }
}

EndlessWorld::EndlessWorld(Terrain terrain, const SearchOptions& options,
                           std::optional<Background> background, std::size_t cache_bytes)
    : state_(std::make_unique<State>(std::move(terrain), options, cache_bytes)) {
  State& state = *state_;
  const auto find = [&](bool in_all_zones) {
    return find_background(state.terrain.rules, *state.tables, state.terrain.lattice,
                           column_of(state.terrain, in_all_zones),
                           work_for_seconds(*state.terrain.rules, 1));
  };
  if (background) {
    state.background = std::move(background);
    return;
  }
  // No block can move a line without end, so the background must have them where the sample does.
  if (const Exemplar* exemplar = state.terrain.likeness.exemplar.get();
      exemplar != nullptr && exemplar->traits().ruled) {
    state.background = state.typical_map(whole_repeats(*exemplar), true);
    if (state.background && !only_tile({}, state.background->tiles)) return;
  }
  // One that every zone allows comes first, however plain: only it rules out holes.
  FoundBackground found = find(true);
  if (!found.background && state.terrain.zone_at) found = find(false);
  state.background = std::move(found.background);
  if (state.background && found.liveliness == 0 && state.terrain.variety != Variety::any) enliven();
}

/// Where nothing can be built into a plain background, as with roads that never bend or stop, a
/// large map that wraps takes its place.
void EndlessWorld::enliven() {
  State& state = *state_;
  const Problem page = state.problem_of({layers - 1}, 0);
  const std::optional<Tile> blank =
      unexpected_blank(page, patch({0, 0, state.side, state.side}).tiles);
  if (!blank || !only_tile({}, patch({0, 0, 4 * state.side, 4 * state.side}).tiles)) return;
  const auto is_varied = [](const std::optional<Background>& map) {
    return map && !only_tile({}, map->tiles);
  };
  // Whatever the design's own period is, it must divide the width.
  for (const int width : {120, 64, 28}) {
    const int side = state.shape().dims > 2 ? width / 2 : width;
    std::optional<Background> map = state.typical_map({side, side}, true);
    if (!is_varied(map)) continue;
    state.background = std::move(map);
    state.cache.clear();
    return;
  }
  if (is_varied(state.typical_map({state.side, state.side}, false))) state.blank = blank;
}

EndlessWorld::EndlessWorld(EndlessWorld&&) noexcept = default;
EndlessWorld& EndlessWorld::operator=(EndlessWorld&&) noexcept = default;
EndlessWorld::~EndlessWorld() = default;

bool EndlessWorld::has_background() const {
  return state_->background.has_value();
}

std::optional<Tile> EndlessWorld::blank() const {
  return state_->blank;
}

Patch EndlessWorld::patch(const Area& area) const {
  const int side = state_->side;
  const Point offset{static_cast<int>(floor_mod<std::int64_t>(area.x, side)),
                     static_cast<int>(floor_mod<std::int64_t>(area.y, side))};
  const auto page_of = [&](std::int64_t at) { return at / side - (at % side < 0 ? 1 : 0); };
  const auto key_at = [&](int x, int y) {
    return PageKey{layers - 1, {page_of(area.x) + x / side, page_of(area.y) + y / side}};
  };
  const int right = offset[0] + area.width;
  const int bottom = offset[1] + area.height;
  Pages pages;
  for (int y = 0; y < bottom; y += side) {
    for (int x = 0; x < right; x += side) pages.try_emplace(key_at(x, y));
  }
  Patch patch;
  state_->fill(pages, patch.counts);

  const Shape& shape = state_->shape();
  patch.tiles.reserve(std::size_t{1} * area.width * area.height * shape.size[2]);
  for (int z = 0; z < shape.size[2]; ++z) {
    for (int y = offset[1]; y < bottom; ++y) {
      for (int x = offset[0], length = 0; x < right; x += length) {
        length = std::min(side - x % side, right - x);
        const PageCells& page = *pages.at(key_at(x, y));
        const std::size_t first = shape.index({x % side, y % side, z, 0});
        const auto append = [&](const auto& from, auto& to) {
          if (!from.empty()) to.insert(to.end(), &from[first], &from[first] + length);
        };
        append(page.tiles, patch.tiles);
        append(page.origins, patch.origins);
      }
    }
  }
  return patch;
}

std::size_t EndlessWorld::cached_bytes() const {
  return state_->cache.bytes();
}

}  // namespace tilewright
