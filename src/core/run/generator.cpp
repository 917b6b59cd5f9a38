// The public Generator, Run and Result, as far as the core has them.
#include <random>

#include "base/unicode.hpp"
#include "model/steering/positions.hpp"
#include "run/given_cells.hpp"
#include "run/internals.hpp"
#include "run/run.hpp"
#include "settle/draft.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

static_assert(Result::undecided == Map::undecided && Result::absent == Map::absent);

std::shared_ptr<const Source> pinned(const Source& source, std::span<const PinnedCell> pins) {
  Steering steering = source.content().steering;
  for (const PinnedCell& pin : pins) {
    const std::string place = fmt::format("pins[{}]", &pin - pins.data());
    // These fail now, and not when the first run starts.
    named_cell(source.grid(), pin.at, place);
    Selector tiles = pin.tiles;
    check_selector(tiles, place);
    static_cast<void>(source.model().names.select(tiles));
    steering.constraints.emplace_back(Pin{pin.at, std::move(tiles)}, place);
  }
  return source.steered(std::move(steering), source.files());
}

/// A search for the result that differs least from these cells, into which this effort went.
std::shared_ptr<RunState> start_healing(const std::shared_ptr<const Source>& source,
                                        std::span<const std::int32_t> cells,
                                        const SearchOptions& options, const Counts& effort) {
  RunPlan plan{source, options, map_of_cells(*source, cells, "the cells").cells, effort};
  // With nothing to keep, it is an ordinary search, which can also work in blocks.
  if (std::ranges::max(plan.former_cells) < 0) plan.former_cells.clear();
  return std::make_shared<RunState>(std::move(plan));
}

}  // namespace

std::uint64_t draw_seed() {
  constexpr std::uint64_t nine_digits = 1'000'000'000;
  return std::random_device()() % nine_digits;
}

Generator::Generator(Recipe recipe)
    : source_(std::make_shared<const Source>(settle_input(checked_draft(std::move(recipe)), {}))) {}

Generator::Generator(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

std::vector<int> Generator::size() const {
  return source_->grid().shape.sizes();
}

std::span<const std::string> Generator::tiles() const {
  return source_->model().values;
}

std::vector<TileVariant> Generator::variants() const {
  const Model& model = source_->model();
  std::vector<TileVariant> list;
  for (const Variant& variant : model.variants) {
    list.push_back({source_->content().tiles[variant.entry].name, variant.orientation.turns,
                    variant.orientation.mirrored, variant.orientation.tilt});
  }
  if (!list.empty()) return list;
  for (const std::string& learnt : model.values) list.push_back({learnt});
  return list;
}

std::vector<std::int32_t> Generator::select(const std::string& word) const {
  return members_of<std::int32_t>(source_->model().names.select({{composed(word)}, "select"}));
}

SearchOptions Generator::search() const {
  SearchOptions options = source_->content().search.value_or(SearchOptions{});
  options.seed = seed().value_or(options.seed);
  return options;
}

std::optional<std::uint64_t> Generator::seed() const {
  return source_->content().seed;
}

Generator Generator::pinning(std::span<const PinnedCell> pins) const {
  return Generator(pinned(*source_, pins));
}

Generator Generator::steered(std::vector<ConstraintEntry> constraints,
                             std::vector<Region> regions) const {
  return Generator(steered_further(
      *source_, {.constraints = std::move(constraints), .regions = std::move(regions)},
      source_->files()));
}

Run Generator::start(const SearchOptions& options) const {
  return Internals::run_of(std::make_shared<RunState>(RunPlan{source_, options}));
}

Run Generator::heal(std::span<const std::int32_t> cells, const SearchOptions& options) const {
  return Internals::run_of(start_healing(source_, cells, options, {}));
}

Result Generator::generate(const SearchOptions& options, const Progress& progress) const {
  return finished({source_, options}, progress);
}

Run::Run(std::shared_ptr<RunState> run) : run_(std::move(run)) {}

Status Run::step(std::uint64_t work, const Progress& progress) {
  return run_->step(work, progress);
}

Status Run::choose(std::uint64_t choices, const Progress& progress) {
  return run_->choose(choices, progress);
}

Report Run::report() const {
  return run_->report_so_far();
}

void Run::pin(std::span<const PinnedCell> pins) {
  run_ = start_healing(pinned(run_->source(), pins), cells(), run_->options(), counts());
}

Result Run::finish(const Progress& progress) {
  run_->finish(progress);
  return Internals::result_of(run_);
}

Status Run::status() const {
  return run_->status();
}

Counts Run::counts() const {
  return run_->report().counts;
}

double Run::progress() const {
  return run_->progress();
}

std::vector<std::int32_t> Run::cells() const {
  return run_->snapshot().cells;
}

Result::Result(std::shared_ptr<const RunState> run) : run_(std::move(run)) {}

const Report& Result::report() const {
  return run_->report();
}

std::vector<int> Result::size() const {
  return run_->map().shape.sizes();
}

std::span<const std::string> Result::tiles() const {
  return run_->map().tiles;
}

std::span<const std::int32_t> Result::cells() const {
  return run_->map().cells;
}

SolutionCount Result::count_solutions(std::uint64_t limit, const Progress& progress) const {
  return tilewright::count_solutions(*run_, limit, progress);
}

}  // namespace tilewright
