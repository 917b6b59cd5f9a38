#include "run/source.hpp"

#include <algorithm>
#include <iterator>

#include "base/fail.hpp"
#include "model/samples/exemplar_of.hpp"
#include "model/steering/assumptions.hpp"
#include "model/steering/paintings.hpp"
#include "settle/draft.hpp"
#include "solver/tables.hpp"

namespace tilewright {
namespace {

/// The steering may be in the model's terms, and must be settled before the verifier reads it.
Model fitted_model(Content& content) {
  Model model = build_model(content);
  resolve_steering(content, model);
  return model;
}

Content fitted(Content content, const Model& model) {
  resolve_steering(content, model);
  return content;
}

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

Content wrapping_recipe(const Painting& given, Content content) {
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

/// The solver's tiles for a background that the user gave. It is solved as a small map that wraps
/// and whose cells are all kept, which finds its patterns and checks it in one go, on any grid.
Background background_from(const Painting& given, const Content& content) {
  const Shape& shape = given.map.shape;
  if (!content.grid.is_lattice()) fail(given.place, "a background needs a grid that repeats");
  if (shape.size[2] != 1 && shape.size[2] != content.grid.shape.size[2]) {
    fail(given.place, "the background is {} high, and the output {}", shape.size[2],
         content.grid.shape.size[2]);
  }
  const Source source(wrapping_recipe(given, content));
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

/// Fails unless the background repeats a whole number of times along each axis that wraps.
void check_repeats_on(const Background& background, const Grid& grid) {
  for (int axis = 0; axis < grid.shape.dims; ++axis) {
    if (!grid.wrap[axis] || grid.shape.size[axis] % background.shape.size[axis] == 0) continue;
    fail("--background",
         "the {} output wraps, so its size must be a multiple of the background's {}",
         grid.shape.text(), background.shape.text());
  }
}

}  // namespace

Source::Steered::Steered(Content from)
    : content(std::move(from)),
      rules(std::make_shared<const Shared>(fitted_model(content))),
      verifier(content) {}

Source::Steered::Steered(const std::shared_ptr<const Steered>& like, Content from)
    : first(like->first ? like->first : like),
      content(fitted(std::move(from), like->rules->model)),
      rules(like->rules),
      verifier(content, &like->verifier) {}

Source::Source(Content content, std::shared_ptr<const SourceFiles> files)
    : files_(std::move(files)) {
  if (std::optional<CoarseMap>& coarse = content.steering.coarse; coarse && coarse->content) {
    coarse_ = std::make_shared<const Source>(*coarse->content);
    std::ranges::move(spell_out_legend(coarse->painting, coarse_->content(), coarse_->model()),
                      std::back_inserter(content.warnings));
  }
  steered_ = std::make_shared<const Steered>(std::move(content));
  const Content& whole = steered_->content;
  if (whole.background) background_ = background_from(*whole.background, whole);
}

Source::Source(const Source& whole, Grid grid)
    : steered_(whole.steered_), part_(std::move(grid)), files_(whole.files_) {}

std::shared_ptr<const Source> Source::with(Content changed) const {
  return std::make_shared<Source>(std::move(changed), files_);
}

std::shared_ptr<const Source> Source::steered(Steering steering,
                                              std::shared_ptr<const SourceFiles> files) const {
  Content changed = content();
  changed.steering = std::move(steering);
  auto source = std::make_shared<Source>(*this, Grid{});
  source->steered_ = std::make_shared<const Steered>(steered_, std::move(changed));
  source->part_.reset();
  source->files_ = std::move(files);
  source->coarse_ = coarse_;
  source->background_ = background_;
  return source;
}

std::shared_ptr<const Prepared> Source::prepared(Instructions instructions,
                                                 const RunContext& context) const {
  if (content().tiles_are_implied) {
    fail(content().place,
         "a recipe with only constraints can check a level; to generate one, it needs 'tiles' or "
         "'samples' or 'modules'");
  }
  const auto prepare = [&] {
    auto made = std::make_shared<Prepared>(Assumptions(content(), model(), context).problem(),
                                           tables(instructions));
    made->problem.likeness = likeness();
    if (background_) check_repeats_on(*background_, grid());
    made->background = background_;
    return made;
  };
  if (depends_on_seed(content().steering)) return prepare();
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Prepared>& kept = prepared_[instructions];
  if (!kept) kept = prepare();
  return kept;
}

std::shared_ptr<const Tables> Source::tables(Instructions instructions) const {
  const std::scoped_lock lock(steered_->rules->mutex);
  std::shared_ptr<const Tables>& kept = steered_->rules->tables[instructions];
  if (!kept) kept = std::make_shared<const Tables>(*model().rules, instructions);
  return kept;
}

Likeness Source::likeness() const {
  if (!content().copies_samples()) return {};
  const std::scoped_lock lock(steered_->rules->mutex);
  std::shared_ptr<const Exemplar>& kept = steered_->rules->exemplar;
  if (!kept) kept = exemplar_of(content(), model());
  return likeness_of(content(), kept);
}

std::shared_ptr<const CellGeometry> Source::geometry(
    const std::function<std::shared_ptr<const CellGeometry>()>& make) const {
  if (part_) return make();
  const std::scoped_lock lock(steered_->rules->mutex);
  std::shared_ptr<const CellGeometry>& kept = steered_->rules->geometry;
  if (!kept) kept = make();
  return kept;
}

Verdict Source::verify(const Map& map, const RunContext& context) const {
  Verdict verdict = verifier().check(map, context);
  if (verdict.violations > 0) {
    throw InternalError(fmt::format("{}: the result for seed {} breaks its own rules: {}",
                                    content().place, context.seed.value_or(0),
                                    verdict.messages.at(0)));
  }
  return verdict;
}

std::shared_ptr<const Source> steered_further(const Source& source, Steering more,
                                              std::shared_ptr<const SourceFiles> files) {
  Content added{.steering = std::move(more), .place = "steering"};
  check_steering(added);
  Steering steering = source.content().steering;
  std::ranges::move(added.steering.constraints, std::back_inserter(steering.constraints));
  std::ranges::move(added.steering.regions, std::back_inserter(steering.regions));
  return source.steered(std::move(steering), std::move(files));
}

}  // namespace tilewright
