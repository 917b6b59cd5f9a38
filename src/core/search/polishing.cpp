#include "search/polishing.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "base/random.hpp"
#include "search/mending.hpp"
#include "solver/choice.hpp"
#include "solver/exemplar.hpp"

namespace tilewright {
namespace {

constexpr std::size_t first_window_cells = 16;
constexpr std::uint64_t work_for_a_window_cell = 32;

/// Those that break a wish, and may not have to.
std::vector<Cell> changed_cells(const Problem& problem, const Preferences& preferences,
                                std::span<const Tile> tiles) {
  std::vector<Cell> cells;
  for (const Preferences::Wish& wish : preferences.wishes) {
    if (!has(preferences.liked(wish), tiles[wish.cell]) &&
        is_grantable(problem, preferences, wish)) {
      cells.push_back(wish.cell);
    }
  }
  return cells;
}

Problem without_soft_constraints(Problem problem) {
  std::erase_if(problem.constraints, [](const ConstraintMaker& maker) { return maker.soft; });
  return problem;
}

/// A solution in a wave, of which one window at a time is solved again.
class Workbench {
 public:
  Workbench(const Prepared& prepared, const Preferences& preferences, std::vector<Tile> tiles,
            std::uint64_t seed)
      : problem_(without_soft_constraints(prepared.problem)),
        preferences_(preferences),
        tiles_(std::move(tiles)),
        wave_(problem_, *prepared.tables),
        random_(seed),
        drawer_(*problem_.rules),
        is_broken_(preferences.wishes.size()) {
    wave_.reset();
    // What a constraint sees first, it takes for the most that the cells will ever hold.
    if (!problem_.constraints.empty() && !wave_.propagate()) {
      constraints_.reset(wave_);
      settle();
    }
    for (Cell cell = 0; cell < tiles_.size(); ++cell) wave_.assign(cell, tiles_[cell]);
    settle();
  }

  [[nodiscard]] const Wave& wave() const { return wave_; }
  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] std::size_t broken() const { return broken_; }
  [[nodiscard]] std::uint64_t backtracks() const { return backtracks_; }

  /// Looks for a better filling of the window, for about this much work. If `strict`, the wishes
  /// that are kept now stay so.
  void improve(std::span<const Cell> window, bool strict, std::uint64_t work) {
    window_ = constraints_.widen(window);
    wishes_.clear();
    for (const Cell cell : window_) {
      for (const Preferences::Wish& wish : preferences_.of(cell)) wishes_.push_back(&wish);
    }
    const std::size_t to_beat = broken_;
    wave_.reopen(window_);
    for (const Preferences::Wish* wish : wishes_) {
      const Bits liked = preferences_.liked(*wish);
      if (strict && has(liked, tiles_[wish->cell])) wave_.keep(wish->cell, liked);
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
  struct Branch {
    Choice choice;
    std::size_t turn;
  };

  void search(std::size_t to_beat, std::uint64_t until) {
    branches_.clear();
    turn_ = 0;
    for (bool alive = true; wave_.work() < until; alive = settle()) {
      if (alive && broken_ < to_beat) {
        if (descend(broken_ + 1 == to_beat)) continue;
        to_beat = broken_;
        for (const Cell cell : window_) tiles_[cell] = wave_.tile(cell);
      }
      if (branches_.empty()) return;
      backtrack();
    }
  }

  /// Takes the wishes in turn, and then the cells. Returns false once all are decided.
  bool descend(bool none_to_spare) {
    for (; turn_ < wishes_.size(); ++turn_) {
      const Preferences::Wish& wish = *wishes_[turn_];
      if (!preferences_.is_open(wish, wave_.domain(wish.cell))) continue;
      if (!none_to_spare) {
        branches_.push_back({{wish.cell, no_tile, wave_.mark(), preferences_.rest(wish)}, turn_});
      }
      wave_.keep(wish.cell, preferences_.liked(wish));
      if (!none_to_spare) return true;
    }
    if (!wave_.propagated()) return true;
    for (; turn_ < wishes_.size() + window_.size(); ++turn_) {
      const Cell cell = window_[turn_ - wishes_.size()];
      if (!several(wave_.domain(cell))) continue;
      const Tile tile = draw_tile(drawer_.weigh(wave_, cell, constraints_), random_);
      branches_.push_back({{cell, tile, wave_.mark()}, turn_});
      wave_.assign(cell, tile);
      return true;
    }
    return false;
  }

  void backtrack() {
    ++backtracks_;
    refute(wave_, branches_.back().choice);
    turn_ = branches_.back().turn;
    branches_.pop_back();
  }

  /// Propagates the rules and the constraints, and counts the wishes that can no longer be kept.
  bool settle() {
    checkpoint(window_.size() + 1);
    wave_.add_work(1);
    do {
      if (wave_.propagate()) return false;
      const std::span<const Cell> changed = wave_.take_changes();
      for (const Cell cell : changed) recount(cell);
      if (constraints_.propagate(wave_, changed, random_)) return false;
    } while (!wave_.propagated());
    return true;
  }

  void recount(Cell cell) {
    for (std::uint32_t at = preferences_.first[cell]; at < preferences_.first[cell + 1]; ++at) {
      const Bits liked = preferences_.liked(preferences_.wishes[at]);
      const std::uint8_t now = intersects(wave_.domain(cell), liked) ? 0 : 1;
      broken_ = broken_ - std::exchange(is_broken_[at], now) + now;
    }
  }

  Problem problem_;
  const Preferences& preferences_;
  std::vector<Tile> tiles_;  ///< the best so far
  Wave wave_;
  ConstraintSet constraints_;
  Random random_;
  TileDrawer drawer_;
  std::vector<std::uint8_t> is_broken_;
  std::size_t broken_ = 0;
  std::uint64_t backtracks_ = 0;

  // Of the window at hand.
  std::span<const Cell> window_;
  std::vector<const Preferences::Wish*> wishes_;
  std::vector<Branch> branches_;
  std::size_t turn_ = 0;
};

/// Goes over the changed cells in passes, strict ones and free ones by turns.
class Polishing final : public Strategy {
 public:
  Polishing(const Prepared& prepared, const Preferences& preferences, const Strategy& solved,
            std::vector<Cell> changed, std::uint64_t seed)
      : preferences_(preferences),
        bench_(prepared, preferences, solved.tiles(), seed),
        origins_(solved.origins()),
        tactic_(solved.tactic()),
        choices_(solved.counts().choices),
        centres_(std::move(changed)),
        marks_(bench_.wave().cells()),
        broken_before_(bench_.broken()) {
    // A stroke of a brush gets a few milliseconds, and no change more than half a second.
    const std::uint64_t milliseconds = std::min<std::uint64_t>(2 + centres_.size() / 32, 500);
    end_ = counts().work + milliseconds * work_for_seconds(*prepared.problem.rules, 1) / 1000;
  }

  Status run(std::uint64_t work, std::uint64_t /*choices*/) override {
    while (!done_ && counts().work < work) {
      if (centres_.empty()) begin_pass();
      if (!centres_.empty()) work_on_next();
      done_ = done_ || bench_.wave().work() >= end_;
    }
    return done_ ? Status::solved : Status::running;
  }

  [[nodiscard]] Counts counts() const override {
    return {.choices = choices_, .backtracks = bench_.backtracks(), .work = bench_.wave().work()};
  }
  [[nodiscard]] Tactic tactic() const override { return tactic_; }
  [[nodiscard]] double progress() const override { return 1; }
  [[nodiscard]] std::vector<Tile> tiles() const override { return bench_.tiles(); }
  /// A cell that it has changed has none.
  [[nodiscard]] std::vector<Origin> origins() const override {
    std::vector<Origin> origins = origins_;
    const Exemplar* exemplar = bench_.wave().problem().likeness.exemplar.get();
    for (Cell cell = 0; cell < origins.size(); ++cell) {
      if (exemplar->tile(origins[cell]) != bench_.tiles()[cell]) origins[cell] = no_origin;
    }
    return origins;
  }
  [[nodiscard]] Bitset options(Cell cell) const override {
    return Bitset(bench_.wave().domain(cell));
  }
  [[nodiscard]] std::vector<Cell> conflicts() const override { return {}; }
  [[nodiscard]] bool bounded() const override { return true; }

 private:
  struct Mark {
    bool inside = false;   ///< the window that is being gathered
    bool covered = false;  ///< it was well inside a window of this pass
  };

  void begin_pass() {
    strict_ = !strict_;
    if (strict_ && std::exchange(broken_before_, bench_.broken()) == bench_.broken()) size_ *= 2;
    centres_ = changed_cells(bench_.wave().problem(), preferences_, bench_.tiles());
    std::ranges::fill(marks_, Mark{});
    done_ = centres_.empty();
  }

  void work_on_next() {
    // In a strict window few cells are free, so it can be larger.
    const std::size_t size = strict_ ? 4 * size_ : size_;
    const std::uint64_t left = end_ - bench_.wave().work();
    done_ = !strict_ && size >= marks_.size();
    gather(centres_.back(), size);
    bench_.improve(window_, strict_, done_ ? left : std::min(left, work_for_a_window_cell * size));
    while (!centres_.empty() && marks_[centres_.back()].covered) centres_.pop_back();
  }

  /// The cells nearest to the centre, nearest first.
  void gather(Cell centre, std::size_t size) {
    const auto add = [&](Cell cell, auto) {
      if (!std::exchange(marks_[cell].inside, true)) window_.push_back(cell);
    };
    window_.clear();
    add(centre, 0);
    for (std::size_t head = 0; head < window_.size() && window_.size() < size; ++head) {
      for_each_neighbour(bench_.wave().stencils(), window_[head], add);
    }
    // A constraint may tie together parts of the map that do not touch.
    for (Cell cell = 0; size >= marks_.size() && cell < marks_.size(); ++cell) add(cell, 0);
    for (std::size_t at = 0; at < window_.size(); ++at) {
      Mark& mark = marks_[window_[at]];
      mark = {.covered = mark.covered || at < size / 3};
    }
  }

  const Preferences& preferences_;
  Workbench bench_;
  std::vector<Origin> origins_;
  Tactic tactic_;
  std::uint64_t choices_;
  std::uint64_t end_ = 0;
  bool done_ = false;

  // Of the pass at hand.
  bool strict_ = true;
  std::size_t size_ = first_window_cells;
  std::vector<Cell> centres_;
  std::vector<Mark> marks_;
  std::vector<Cell> window_;
  std::size_t broken_before_;
};

}  // namespace

std::unique_ptr<Strategy> polish(const Prepared& prepared, const Preferences& preferences,
                                 const Strategy& solved, std::uint64_t seed) {
  std::vector<Cell> changed = changed_cells(prepared.problem, preferences, solved.tiles());
  if (changed.empty()) return nullptr;
  return std::make_unique<Polishing>(prepared, preferences, solved, std::move(changed), seed);
}

}  // namespace tilewright
