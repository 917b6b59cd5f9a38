// After Boris the Brave's infinite modifying in blocks (2021). The plane is cut into square pages,
// in four layers, each shifted by half a page from the one below. A page copies the two under it
// and solves all but its outermost cells anew, with a seed from its position. So pages of one layer
// never disagree, and each depends on a fixed number of others. Constraints hold in the background,
// and no block breaks them: see Promises.
#include "search/world/world.hpp"

#include "base/fail.hpp"
#include "base/random.hpp"
#include "search/blocks/sweep.hpp"
#include "search/stages.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

constexpr int layers = 4;
/// In half pages. The last layer is not shifted.
constexpr std::array<std::array<int, 2>, layers> shifts{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
constexpr int max_page_side = 1024;
/// With fewer, the parts that the layers solve would hardly overlap.
constexpr int rims_in_a_page = 8;

int page_side(const Terrain& terrain, const SearchOptions& options) {
  const int asked = options.block.empty() ? 0 : std::ranges::max(options.block);
  if (asked > max_page_side) fail("block", "a world's blocks are at most {} wide", max_page_side);
  const bool solid = terrain.lattice.shape.dims > 2;
  // What is copied from a sample needs room for the sample's larger shapes.
  const int usual = terrain.likeness.exemplar ? (solid ? 32 : 96) : (solid ? 16 : 32);
  // Half a page is even, so that staggered rows keep their parity.
  const int side = asked > 0 ? (asked + 3) / 4 * 4 : usual;
  return std::max(side, rims_in_a_page * rim_for(terrain.promises.get()));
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

/// Moves each edge of a box outward by a random amount, but not into the page's rim.
Box ragged(Box box, int rim, Random random) {
  for (const int axis : {0, 1}) {
    const auto room = static_cast<std::uint32_t>(box.origin[axis] - rim + 1);
    const auto before = static_cast<int>(random.below(room));
    const auto after = static_cast<int>(random.below(room));
    box.origin[axis] -= before;
    box.shape.size[axis] += before + after;
  }
  return box;
}

}  // namespace

EndlessWorld::EndlessWorld(Terrain terrain, const SearchOptions& options,
                           std::optional<Background> background, std::size_t cache_bytes)
    : terrain_(std::move(terrain)),
      options_(options),
      tables_(std::make_shared<Tables>(*terrain_.rules, options.instructions)),
      side_(page_side(terrain_, options)),
      background_(std::move(background)),
      cache_(std::make_unique<PageCache>(cache_bytes)) {
  for (const int axis : {0, 1}) {
    terrain_.lattice.shape.size[axis] = side_;
    terrain_.lattice.wrap[axis] = false;
  }
  options_.block.clear();
  options_.overlap.reset();
  if (background_) {
    check_background();
  } else {
    choose_background();
  }
}

Patch EndlessWorld::patch(const Area& area) const {
  const Point offset{static_cast<int>(floor_mod<std::int64_t>(area.x, side_)),
                     static_cast<int>(floor_mod<std::int64_t>(area.y, side_))};
  const auto page_of = [&](std::int64_t at) { return at / side_ - (at % side_ < 0 ? 1 : 0); };
  const auto key_at = [&](int x, int y) {
    return PageKey{layers - 1, {page_of(area.x) + x / side_, page_of(area.y) + y / side_}};
  };
  const int right = offset[0] + area.width;
  const int bottom = offset[1] + area.height;
  Pages pages;
  for (int y = 0; y < bottom; y += side_) {
    for (int x = 0; x < right; x += side_) pages.try_emplace(key_at(x, y));
  }
  Patch patch;
  fill(pages, patch.counts);

  patch.tiles.reserve(std::size_t{1} * area.width * area.height * shape().size[2]);
  for (int z = 0; z < shape().size[2]; ++z) {
    for (int y = offset[1]; y < bottom; ++y) {
      for (int x = offset[0], length = 0; x < right; x += length) {
        length = std::min(side_ - x % side_, right - x);
        const Assignment& page = *pages.at(key_at(x, y));
        const std::size_t first = shape().index({x % side_, y % side_, z, 0});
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

/// Gives each of these pages, all of one layer, its tiles.
void EndlessWorld::fill(Pages& pages, Counts& counts) const {
  std::vector<Pages::value_type*> missing;
  Pages lower;
  for (auto& entry : pages) {
    entry.second = cache_->find(entry.first);
    if (entry.second) continue;
    missing.push_back(&entry);
    if (entry.first.layer == 0) continue;
    for (const int half : {0, 1}) lower.try_emplace(below(entry.first, half));
  }
  if (!lower.empty()) fill(lower, counts);

  std::vector<Counts> efforts(missing.size());
  parallel_for(missing.size(), workers_of(options_), [&](std::size_t i) {
    missing[i]->second = solve(missing[i]->first, lower, efforts[i]);
  });
  for (std::size_t i = 0; i < missing.size(); ++i) {
    cache_->insert(missing[i]->first, missing[i]->second);
    add_effort(counts, efforts[i]);
    if (missing[i]->first.layer == layers - 1) counts.choices += efforts[i].choices;
  }
}

Page EndlessWorld::solve(const PageKey& key, const Pages& lower, Counts& counts) const {
  const Problem problem = problem_of(key, 0);
  Assignment before = key.layer == 0 ? ground(key) : joined(key, lower);
  SweepPlan plan = plan_sweep(terrain_.lattice, options_, shape().cells());
  // Each new edge cuts through what was copied, so no more is solved again than has to be.
  const bool keeps = terrain_.likeness.exemplar && std::ranges::count(before.tiles, no_tile) == 0;
  plan.promises = terrain_.promises.get();
  const int rim = rim_for(plan.promises);
  plan.area = keeps ? over_seams(shape(), key.layer) : inset(shape(), rim);
  const std::uint64_t seed = derive_seed(options_.seed, key.layer, key.at[0], key.at[1]);
  // A sparse network tends to run along the edges, which would show if they lay in line.
  if (terrain_.has_network()) plan.area = ragged(plan.area, rim, Random(derive_seed(seed, layers)));
  // What is open near the edge stays open, to leave the next layer room to join two pages up.
  plan.core = inset(shape(), key.layer + 1 < layers ? side_ / 4 : rim);
  plan.workers = {};
  const auto sweep = begin_sweep(problem, *tables_, std::move(before), std::move(plan), seed);
  sweep->run(UINT64_MAX, UINT64_MAX);
  counts = sweep->counts();
  return std::make_shared<const Assignment>(Assignment{sweep->tiles(), sweep->origins()});
}

/// The page, with `margin` more cells on each side.
Problem EndlessWorld::problem_of(const PageKey& key, int margin) const {
  Lattice lattice = terrain_.lattice;
  lattice.shape = inset(shape(), -margin).shape;
  Problem problem{.rules = terrain_.rules,
                  .topology = Topology(lattice),
                  .zones = terrain_.zones,
                  .constraints = terrain_.constraints,
                  .likeness = terrain_.likeness};
  const auto position = [&](int axis, int at) {
    const std::uint64_t corner = static_cast<std::uint64_t>(key.at[axis]) * side_;
    return static_cast<std::int64_t>(corner + shifts[key.layer][axis] * side_ / 2 + at - margin);
  };
  for (const int axis : {0, 1}) {
    const Exemplar* exemplar = terrain_.likeness.exemplar.get();
    const std::int64_t period = exemplar != nullptr ? exemplar->traits().period[axis] : 1;
    problem.likeness.corner[axis] = static_cast<int>(floor_mod(position(axis, 0), period));
  }
  if (!terrain_.zone_at) return problem;
  for_each_point(lattice.shape, [&](const Point& at) {
    problem.zone_of.push_back(terrain_.zone_at(position(0, at[0]), position(1, at[1]), at[2]));
  });
  return problem;
}

/// The background under a page of the lowest layer.
Assignment EndlessWorld::ground(const PageKey& key) const {
  // A zone just outside the page may clear cells inside it.
  const int margin = terrain_.zone_at ? background_clearance : 0;
  Point phase{};
  for (const int axis : {0, 1}) {
    const int period = background_->shape.size[axis];
    const auto pages = static_cast<int>(floor_mod<std::int64_t>(key.at[axis], period));
    phase[axis] = floor_mod(pages * side_ + shifts[0][axis] * side_ / 2 - margin, period);
  }
  const Problem wider = problem_of(key, margin);
  const Shape& all = wider.topology.lattice()->shape;
  const std::vector<Tile> laid = lay_background(*background_, wider, phase);
  std::vector<Tile> tiles;
  for_each_cell(inset(all, margin), all, [&](Cell cell) { tiles.push_back(laid[cell]); });
  return {std::move(tiles)};
}

/// The halves of the two pages under this one.
Assignment EndlessWorld::joined(const PageKey& key, const Pages& lower) const {
  const int axis = shift_axis(key.layer);
  const std::array halves{lower.at(below(key, 0)).get(), lower.at(below(key, 1)).get()};
  Assignment cells;
  cells.tiles.reserve(shape().cells());
  for_each_point(shape(), [&](Point at) {
    const int along = at[axis] + side_ / 2;
    at[axis] = along % side_;
    const Assignment& half = *halves[along / side_];
    cells.tiles.push_back(half.tiles[shape().index(at)]);
    if (!half.origins.empty()) cells.origins.push_back(half.origins[shape().index(at)]);
  });
  return cells;
}

std::optional<Tile> EndlessWorld::blank_near_origin() const {
  const std::optional<Tile> blank =
      unexpected_blank(problem_of({layers - 1}, 0), patch({0, 0, side_, side_}).tiles);
  return blank ? only_tile({}, patch({0, 0, 4 * side_, 4 * side_}).tiles) : std::nullopt;
}

}  // namespace tilewright
