// The second half of healing: from one solution to others that break fewer preferences.
//
// It is a large neighbourhood search (Shaw, 1998). A window round a changed cell is opened, and
// searched by branch and bound. Windows grow until the work runs out, or until one is the whole map
// and has been searched to the end, which proves that no solution changes less.

#include "search/healing/healing.hpp"
#include "solver/backtracker.hpp"
#include "solver/likeness/exemplar.hpp"

namespace tilewright {
namespace {

constexpr std::size_t first_window_cells = 16;
constexpr std::uint64_t work_for_a_window_cell = 32;

/// Those that break a preference, and may not have to.
std::vector<Cell> changed_cells(const Problem& problem, const Preferences& preferences,
                                std::span<const Tile> tiles) {
  std::vector<Cell> cells;
  for (const Preference one : preferences.all) {
    const bool is_kept = has(preferences.liked(one), tiles[one.cell]);
    if (!is_kept && preferences.can_keep(one, problem)) cells.push_back(one.cell);
  }
  return cells;
}

Problem without_soft_constraints(Problem problem) {
  std::erase_if(problem.constraints, [](const ConstraintMaker& maker) { return maker.soft; });
  return problem;
}

/// A solution in a wave, of which one window at a time is solved again.
class BranchAndBound : public Backtracker {
 public:
  BranchAndBound(const Problem& problem, const Tables& tables, const Preferences& preferences,
                 std::vector<Tile> tiles, std::uint64_t seed)
      : Backtracker(problem, tables, seed),
        preferences_(preferences),
        tiles_(std::move(tiles)),
        is_broken_(preferences.all.size()) {
    wave_.reset();
    // What a constraint sees first, it takes for the most that the cells will ever hold.
    if (!problem.constraints.empty() && !wave_.propagate()) {
      constraints_.reset(wave_);
      settle();
    }
    for (Cell cell = 0; cell < tiles_.size(); ++cell) wave_.assign(cell, tiles_[cell]);
    settle();
  }

  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] std::size_t broken() const { return broken_; }
  [[nodiscard]] std::uint64_t backtracks() const { return counts_.backtracks; }

  /// Looks for a better filling of the window, for about this much work. If `strict`, the
  /// preferences that are kept now stay so.
  void improve(std::span<const Cell> window, bool strict, std::uint64_t work) {
    window_ = constraints_.widen(window);
    const std::size_t to_beat = broken_;
    wave_.reopen(window_);
    at_stake_.clear();
    for (const Cell cell : window_) {
      for (const Preference one : preferences_.of(cell)) {
        at_stake_.push_back(one);
        const Bits liked = preferences_.liked(one);
        if (strict && has(liked, tiles_[cell])) wave_.keep(cell, liked);
      }
    }
    settle();
    wave_.forget();
    const std::size_t root = wave_.mark();
    search(to_beat, wave_.work() + work);
    wave_.undo(root);
    for (const Cell cell : window_) wave_.assign(cell, tiles_[cell]);
    settle();
  }

 private:
  void search(std::size_t to_beat, std::uint64_t until) {
    choices_.clear();
    turns_.clear();
    turn_ = 0;
    for (bool alive = true; wave_.work() < until; alive = settle()) {
      if (alive && broken_ < to_beat) {
        if (descend(broken_ + 1 == to_beat)) continue;
        to_beat = broken_;
        for (const Cell cell : window_) tiles_[cell] = wave_.tile(cell);
      }
      if (choices_.empty()) return;
      refute_choice();
      turn_ = turns_.back();
      turns_.pop_back();
    }
  }

  /// Takes the preferences in turn, and then the cells. Returns false once all are decided.
  bool descend(bool none_to_spare) {
    for (; turn_ < at_stake_.size(); ++turn_) {
      const std::optional<Lead> choice = preferences_.choice_for(at_stake_[turn_], wave_);
      if (!choice) continue;
      if (!none_to_spare) {
        turns_.push_back(turn_);
        choose_tiles(*choice);
        return true;
      }
      wave_.keep(choice->cell, choice->tiles);
    }
    if (!wave_.propagated()) return true;
    for (; turn_ < at_stake_.size() + window_.size(); ++turn_) {
      const Cell cell = window_[turn_ - at_stake_.size()];
      if (!several(wave_.domain(cell))) continue;
      turns_.push_back(turn_);
      choose_tile(cell, draw_tile(weigh(cell), random_));
      return true;
    }
    return false;
  }

  /// Propagates, and counts the preferences that can no longer be kept. False on a conflict.
  bool settle() {
    checkpoint(window_.size() + 1);
    wave_.add_work(1);
    return !propagate(UINT64_MAX, [&](std::span<const Cell> changed) {
      for (const Cell cell : changed) recount(cell);
    });
  }

  void recount(Cell cell) {
    for (std::uint32_t at = preferences_.first[cell]; at < preferences_.first[cell + 1]; ++at) {
      const Bits liked = preferences_.liked(preferences_.all[at]);
      const std::uint8_t now = intersects(wave_.domain(cell), liked) ? 0 : 1;
      broken_ = broken_ - std::exchange(is_broken_[at], now) + now;
    }
  }

  const Preferences& preferences_;
  std::vector<Tile> tiles_;  ///< the best so far
  std::vector<std::uint8_t> is_broken_;
  std::size_t broken_ = 0;

  // Of the window at hand.
  std::span<const Cell> window_;
  std::vector<Preference> at_stake_;
  std::size_t turn_ = 0;            ///< counts through `at_stake_`, and then through `window_`
  std::vector<std::size_t> turns_;  ///< at which each choice was made
};

/// Goes over the changed cells in passes, strict ones and free ones by turns.
class LargeNeighbourhoodSearch final : public Strategy {
 public:
  LargeNeighbourhoodSearch(const Prepared& prepared, const Preferences& preferences,
                           const Strategy& solved, std::vector<Cell> changed, std::uint64_t seed)
      : preferences_(preferences),
        problem_(without_soft_constraints(prepared.problem)),
        solver_(problem_, *prepared.tables, preferences, solved.tiles(), seed),
        origins_(solved.origins()),
        tactic_(solved.tactic()),
        choices_(solved.counts().choices),
        centres_(std::move(changed)),
        visits_(solver_.wave().cells()),
        broken_before_(solver_.broken()) {
    // A stroke of a brush gets a few milliseconds, and no change more than half a second.
    const std::uint64_t milliseconds = std::min<std::uint64_t>(2 + centres_.size() / 32, 500);
    end_ = counts().work + milliseconds * work_for_seconds(*prepared.problem.rules, 1) / 1000;
  }

  Status run(std::uint64_t work, std::uint64_t /*choices*/) override {
    while (!done_ && counts().work < work) {
      if (centres_.empty()) begin_pass();
      if (!centres_.empty()) work_on_next();
      done_ = done_ || solver_.wave().work() >= end_;
    }
    return done_ ? Status::solved : Status::running;
  }

  [[nodiscard]] Counts counts() const override {
    return {.choices = choices_, .backtracks = solver_.backtracks(), .work = solver_.wave().work()};
  }
  [[nodiscard]] Tactic tactic() const override { return tactic_; }
  [[nodiscard]] double progress() const override { return 1; }
  [[nodiscard]] std::vector<Tile> tiles() const override { return solver_.tiles(); }
  /// A cell that it has changed has none.
  [[nodiscard]] std::vector<Origin> origins() const override {
    std::vector<Origin> origins = origins_;
    const Exemplar* exemplar = problem_.likeness.exemplar.get();
    for (Cell cell = 0; cell < origins.size(); ++cell) {
      if (exemplar->tile(origins[cell]) != solver_.tiles()[cell]) origins[cell] = no_origin;
    }
    return origins;
  }
  [[nodiscard]] Bitset options(Cell cell) const override {
    return Bitset(solver_.wave().domain(cell));
  }

 private:
  struct Visit {
    bool inside = false;   ///< the window that is being gathered
    bool covered = false;  ///< it was well inside a window of this pass
  };

  void begin_pass() {
    strict_ = !strict_;
    if (strict_ && std::exchange(broken_before_, solver_.broken()) == solver_.broken()) size_ *= 2;
    centres_ = changed_cells(problem_, preferences_, solver_.tiles());
    std::ranges::fill(visits_, Visit{});
    done_ = centres_.empty();
  }

  void work_on_next() {
    // In a strict window few cells are free, so it can be larger.
    const std::size_t size = strict_ ? 4 * size_ : size_;
    const std::uint64_t left = end_ - solver_.wave().work();
    done_ = !strict_ && size >= visits_.size();
    gather(centres_.back(), size);
    solver_.improve(window_, strict_, done_ ? left : std::min(left, work_for_a_window_cell * size));
    while (!centres_.empty() && visits_[centres_.back()].covered) centres_.pop_back();
  }

  /// The cells nearest to the centre, nearest first.
  void gather(Cell centre, std::size_t size) {
    const auto is_new = [&](Cell cell) { return !std::exchange(visits_[cell].inside, true); };
    window_.assign(1, centre);
    visits_[centre].inside = true;
    spread(solver_.wave().stencils(), window_, SIZE_MAX, is_new, size);
    // A constraint may tie together parts of the map that do not touch.
    for (Cell cell = 0; size >= visits_.size() && cell < visits_.size(); ++cell) {
      if (is_new(cell)) window_.push_back(cell);
    }
    for (std::size_t at = 0; at < window_.size(); ++at) {
      Visit& visit = visits_[window_[at]];
      visit = {.covered = visit.covered || at < size / 3};
    }
  }

  const Preferences& preferences_;
  Problem problem_;
  BranchAndBound solver_;
  std::vector<Origin> origins_;
  Tactic tactic_;
  std::uint64_t choices_;
  std::uint64_t end_ = 0;
  bool done_ = false;

  // Of the pass at hand.
  bool strict_ = true;
  std::size_t size_ = first_window_cells;
  std::vector<Cell> centres_;
  std::vector<Visit> visits_;
  std::vector<Cell> window_;
  std::size_t broken_before_;
};

}  // namespace

std::unique_ptr<Strategy> break_fewer_preferences(const Prepared& prepared,
                                                  const Preferences& preferences,
                                                  const Strategy& solved, std::uint64_t seed) {
  std::vector<Cell> changed = changed_cells(prepared.problem, preferences, solved.tiles());
  if (changed.empty()) return nullptr;
  return std::make_unique<LargeNeighbourhoodSearch>(prepared, preferences, solved,
                                                    std::move(changed), seed);
}

}  // namespace tilewright
