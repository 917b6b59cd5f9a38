// The public classes, as far as they touch no file. The rest is in the layer `files`.
#include <random>
#include <utility>

#include "base/fail.hpp"
#include "base/unicode.hpp"
#include "engine/attempt.hpp"
#include "engine/census.hpp"
#include "engine/explanation_picture.hpp"
#include "engine/healing.hpp"
#include "engine/internals.hpp"
#include "engine/options.hpp"
#include "engine/summary.hpp"
#include "model/restrictions.hpp"
#include "recipe/from_memory.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/version.hpp"

namespace tilewright {
namespace {

static_assert(Result::undecided == Map::undecided && Result::absent == Map::absent);

std::shared_ptr<const Source> pinned(const Source& source, std::span<const PinnedCell> pins) {
  Steering steering = source.content().steering;
  for (const PinnedCell& pin : pins) {
    const std::string place = fmt::format("pins[{}]", &pin - pins.data());
    if (pin.tiles.empty()) fail(place, "a pin needs at least one tile");
    // These fail now, and not when the first run starts.
    named_cell(source.grid(), pin.at, place);
    Selector tiles{pin.tiles, place};
    for (std::string& word : tiles.words) word = composed(word);
    static_cast<void>(source.model().names.select(tiles));
    steering.constraints.push_back({Pin{pin.at, std::move(tiles)}, place});
  }
  return source.steered(std::move(steering), source.files().read);
}

/// One that is not shifted, and so has no gap before it.
Grid lone_cell(const Grid& grid) {
  if (grid.is_lattice()) return {.type = grid.type, .stagger = {grid.stagger.axis}};
  return {.type = grid.has_triangles() ? GridType::triangle : GridType::square};
}

}  // namespace

std::uint64_t draw_seed() {
  constexpr std::uint64_t nine_digits = 1'000'000'000;
  return std::random_device()() % nine_digits;
}

Generator::Generator(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

std::vector<int> Generator::size() const {
  return source_->grid().shape.sizes();
}

std::span<const std::string> Generator::tiles() const {
  return source_->model().values;
}

std::vector<std::string> Generator::warnings() const {
  return warnings(search(), Span::map);
}

std::vector<std::string> Generator::warnings(const SearchOptions& search, Span span) const {
  return input_warnings(*source_, search, span);
}

std::vector<std::filesystem::path> Generator::files() const {
  return source_->files().read;
}

std::vector<std::int32_t> Generator::select(const std::string& word) const {
  const Bitset chosen = source_->model().names.select({{composed(word)}, "select"});
  std::vector<std::int32_t> indexes;
  for (std::int32_t tile = 0; tile < std::ssize(tiles()); ++tile) {
    if (has(chosen, tile)) indexes.push_back(tile);
  }
  return indexes;
}

Picture Generator::tile_picture(std::size_t tile, int scale) const {
  check_index(tile, tiles().size(), "tile");
  const Grid lone = lone_cell(source_->grid());
  Style style = source_->style(scale);
  style.grid = &lone;
  return to_picture(draw_map({.cells = {static_cast<std::int32_t>(tile)}}, style));
}

SearchOptions Generator::search() const {
  RecipeSearch search = search_in(source_->content());
  search.options.seed = search.seed.value_or(0);
  return search.options;
}

std::optional<std::uint64_t> Generator::seed() const {
  return search_in(source_->content()).seed;
}

Generator Generator::pinning(std::span<const PinnedCell> pins) const {
  return Generator(pinned(*source_, pins));
}

Run Generator::start(const SearchOptions& options) const {
  return Internals::run_of(std::make_shared<Attempt>(source_, options));
}

Result Generator::generate(const SearchOptions& options, const Progress& progress) const {
  auto attempt = std::make_shared<Attempt>(
      source_, options, [&] { return fill_map(source_, options); }, progress);
  attempt->finish(progress);
  return Result(std::move(attempt));
}

Summary Generator::inspect() const {
  return summarise(*source_);
}

Picture Generator::contact_sheet(int scale) const {
  return to_picture(draw_patterns(*source_, scale));
}

Run::Run(std::shared_ptr<Attempt> attempt) : attempt_(std::move(attempt)) {}

Status Run::step(std::uint64_t work) {
  return attempt_->step(work);
}

void Run::pin(std::span<const PinnedCell> pins) {
  attempt_ =
      start_healing(pinned(attempt_->source(), pins), cells(), attempt_->options(), counts());
}

Result Run::finish(const Progress& progress) {
  attempt_->finish(progress);
  return Result(attempt_);
}

Status Run::status() const {
  return attempt_->status();
}

Counts Run::counts() const {
  return attempt_->report().counts;
}

double Run::progress() const {
  return attempt_->progress();
}

std::vector<std::int32_t> Run::cells() const {
  return attempt_->snapshot().cells;
}

Picture Run::picture(int scale) const {
  return to_picture(attempt_->picture(scale));
}

Result::Result(std::shared_ptr<const Attempt> attempt) : attempt_(std::move(attempt)) {}

const Report& Result::report() const {
  return attempt_->report();
}

std::vector<int> Result::size() const {
  return attempt_->map().shape.sizes();
}

std::span<const std::string> Result::tiles() const {
  return attempt_->map().tiles;
}

std::span<const std::int32_t> Result::cells() const {
  return attempt_->map().cells;
}

SolutionCount Result::count_solutions(std::uint64_t limit, const Progress& progress) const {
  return tilewright::count_solutions(*attempt_, limit, progress);
}

Picture Result::explanation_picture(int scale) const {
  return to_picture(draw_explanation(*attempt_, scale));
}

Picture Result::picture(int scale) const {
  return to_picture(attempt_->still(scale));
}

}  // namespace tilewright
