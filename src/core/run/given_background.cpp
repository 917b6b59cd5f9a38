// A given background is solved as a small map that wraps and whose cells are all kept. That finds
// its patterns and checks it in one go, on any grid.
#include "run/given_background.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/fail.hpp"
#include "explain/allowance.hpp"
#include "explain/explain.hpp"
#include "explain/text.hpp"
#include "run/source.hpp"

namespace tilewright {
namespace {

/// Repeats the map until it has an even size wherever the grid alternates, and fills its height.
Map repeated(const Map& map, const Grid& grid) {
  Map whole{.shape = grid.shape, .tiles = map.tiles};
  for (int axis = 0; axis < std::min(grid.shape.dims, 2); ++axis) {
    const int size = map.shape.size[axis];
    whole.shape.size[axis] = grid.alternates(axis) && size % 2 == 1 ? 2 * size : size;
  }
  for_each_point(whole.shape, [&](Point at) {
    for (int axis = 0; axis < max_dims; ++axis) at[axis] %= map.shape.size[axis];
    whole.cells.push_back(map.cells[map.shape.index(at)]);
  });
  return whole;
}

Content recipe_of(const Painting& given, Content content) {
  Painting kept = given;
  content.size_is_default = false;
  kept.map = repeated(given.map, content.grid);
  content.grid.shape = kept.map.shape;
  content.grid.absent.clear();
  content.grid.wrap[0] = true;
  content.grid.wrap[1] = content.grid.shape.dims > 1;
  content.learning.ground = false;
  content.background.reset();
  content.steering = {.groups = std::move(content.steering.groups), .partial = std::move(kept)};
  return content;
}

}  // namespace

Background background_from(const Painting& given, const Content& content) {
  const Shape& shape = given.map.shape;
  if (!content.grid.is_lattice()) fail(given.place, "a background needs a grid that repeats");
  if (shape.size[2] != 1 && shape.size[2] != content.grid.shape.size[2]) {
    fail(given.place, "the background is {} high, and the output {}", shape.size[2],
         content.grid.shape.size[2]);
  }
  const Source source(recipe_of(given, content));
  const SearchOptions options{.threads = 1};
  const RunContext context;
  const auto prepared = source.prepared(options.instructions, context);
  Search search(*prepared, options);
  while (search.step(work_slice) == Status::running) {
  }
  if (search.status() != Status::solved) {
    const Failure failure =
        explain_search({source.compiled(), context, *prepared, options, search}, {});
    const auto& gaps = failure.explanation.gaps;
    fail(given.place, "a background repeats, so it must fit itself on every side{}",
         gaps.empty() ? ", and this one does not"
                      : ", but " + gap_text(source.compiled(), gaps.front()));
  }
  return {wave_shape(source.grid(), source.model()), search.tiles()};
}

void check_repeats_on(const Background& background, const Grid& grid) {
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    if (!grid.wrap[axis] || grid.shape.size[axis] % background.shape.size[axis] == 0) continue;
    fail("--background",
         "the {} output wraps, so its size must be a multiple of the background's {}",
         grid.shape.text(), background.shape.text());
  }
}

}  // namespace tilewright
