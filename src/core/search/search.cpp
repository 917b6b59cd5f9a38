#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "search/polishing.hpp"
#include "search/stages.hpp"
#include "search/variety.hpp"
#include "solver/tables.hpp"

namespace tilewright {
namespace {

/// Without a time limit: some ten seconds, and enough to solve the map many times over.
std::uint64_t default_budget(const Problem& problem) {
  // Each constraint hears of each choice, and of each cell that another constraint narrows.
  const std::uint64_t constraints = problem.constraints.size();
  const std::uint64_t for_a_cell = 512 + 16 * constraints + constraints * constraints / 4;
  return work_for_seconds(*problem.rules, 10) + for_a_cell * problem.topology.cells();
}

}  // namespace

Prepared::Prepared(Problem from, Instructions instructions)
    : problem(std::move(from)), tables(std::make_shared<Tables>(*problem.rules, instructions)) {}

Prepared::Prepared(Problem from, std::shared_ptr<const Tables> made)
    : problem(std::move(from)), tables(std::move(made)) {}

struct Search::State {
  /// Moves on to the next stage that applies, if there is one.
  bool advance() {
    while (next_stage < stages.size()) {
      std::unique_ptr<Strategy> next =
          stages[next_stage](derive_seed(asked.seed, next_stage), earlier);
      ++next_stage;
      if (!next) continue;
      if (strategy) {
        add_effort(earlier, strategy->counts());
        ++earlier.restarts;
        // They describe a map that is being thrown away.
        earlier.blocks = earlier.background_blocks = 0;
      }
      strategy = std::move(next);
      strategy->watch(watcher);
      return true;
    }
    return false;
  }

  /// Moves on from the first solution to polishing it, if there are preferences for it to meet.
  bool advance_to_polish() {
    if (preferences == nullptr) return false;
    std::unique_ptr<Strategy> next = polish(*prepared, *std::exchange(preferences, nullptr),
                                            *strategy, derive_seed(asked.seed, stages.size()));
    if (!next) return false;
    add_effort(earlier, strategy->counts());
    strategy = std::move(next);
    return true;
  }

  /// Moves on from a solution of one tile to looking for a better one, unless it will do.
  bool advance_to_vary() {
    if (!std::exchange(wants_variety, false)) return false;
    blank = unexpected_blank(prepared->problem, strategy->tiles());
    if (!blank) return false;
    std::unique_ptr<Strategy> next = vary(*prepared, asked, *strategy, *blank);
    add_effort(earlier, strategy->counts());
    strategy = std::move(next);
    next_stage = stages.size();
    return true;
  }

  const Prepared* prepared = nullptr;
  const Preferences* preferences = nullptr;
  std::function<void(Cell)> watcher;
  std::vector<Stage> stages;
  SearchOptions asked;
  std::uint64_t slice = UINT32_MAX;
  std::uint64_t budget = 0;
  std::uint64_t max_choices = UINT64_MAX;

  std::size_t next_stage = 0;
  std::unique_ptr<Strategy> strategy;
  Counts earlier;
  Status status = Status::running;
  bool wants_variety = false;
  std::optional<Tile> blank;
  Bitset options;
};

Search::Search(const Prepared& prepared, const SearchOptions& options,
               const Preferences* preferences)
    : state_(std::make_unique<State>()) {
  state_->prepared = &prepared;
  state_->preferences = preferences;
  state_->stages = stages_for(prepared, options, preferences);
  state_->asked = options;
  state_->wants_variety = prepared.problem.variety != Variety::any && preferences == nullptr;
  state_->slice = work_for_seconds(*prepared.problem.rules, 1) / 100;
  state_->budget = options.time_limit ? UINT64_MAX : default_budget(prepared.problem);
  state_->max_choices = options.max_choices.value_or(UINT64_MAX);
  state_->advance();
}

Search::Search(std::unique_ptr<Strategy> strategy) : state_(std::make_unique<State>()) {
  state_->strategy = std::move(strategy);
}

Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

Status Search::step(std::uint64_t work) {
  return go_on(work, true);
}

Status Search::settle(std::uint64_t work) {
  return go_on(work, false);
}

void Search::watch(std::function<void(Cell)> watcher) {
  state_->watcher = std::move(watcher);
  state_->strategy->watch(state_->watcher);
}

Status Search::go_on(std::uint64_t work, bool choosing) {
  State& state = *state_;
  const std::uint64_t pause = counts().work + std::clamp<std::uint64_t>(work, 1, state.slice);
  while (state.status == Status::running && counts().work < pause) {
    Strategy& strategy = *state.strategy;
    const std::uint64_t budget = strategy.bounded() ? UINT64_MAX : state.budget;
    const std::uint64_t until = std::max(std::min(pause, budget), state.earlier.work + 1);
    Status status = strategy.run(until - state.earlier.work, choosing ? state.max_choices : 0);
    if (status == Status::gave_up) {
      if (state.advance()) status = Status::running;
    } else if (status == Status::solved) {
      if (state.advance_to_polish() || state.advance_to_vary()) status = Status::running;
    } else if (status == Status::running) {
      const Counts now = strategy.counts();
      const bool waits = now.work < until - state.earlier.work;
      if (waits && now.choices >= state.max_choices) status = Status::stopped;
      if (counts().work >= budget) status = Status::gave_up;
      if (waits && !choosing && status == Status::running) break;
    }
    state.status = status;
  }
  return state.status;
}

Status Search::status() const {
  return state_->status;
}

Counts Search::counts() const {
  Counts counts = state_->strategy->counts();
  add_effort(counts, state_->earlier);
  return counts;
}

Tactic Search::tactic() const {
  return state_->strategy->tactic();
}

double Search::progress() const {
  return state_->strategy->progress();
}

std::vector<Tile> Search::tiles() const {
  return state_->strategy->tiles();
}

std::vector<Origin> Search::origins() const {
  return state_->strategy->origins();
}

std::optional<Tile> Search::blank() const {
  return state_->blank;
}

Bits Search::options(Cell cell) const {
  state_->options = state_->strategy->options(cell);
  return state_->options;
}

std::optional<Cell> Search::conflict() const {
  const std::vector<Cell> cells = conflicts();
  return cells.empty() ? std::nullopt : std::optional(cells.back());
}

std::vector<Cell> Search::conflicts() const {
  return state_->strategy->conflicts();
}

}  // namespace tilewright
