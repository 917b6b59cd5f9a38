#include "search/mending.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <tuple>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/random.hpp"
#include "search/ladder.hpp"

namespace tilewright {
namespace {

constexpr std::uint32_t everywhere = std::numeric_limits<std::uint32_t>::max();

bool is_damaged(const Problem& problem, const Preferences& preferences,
                const Topology::Stencils& stencils, Cell cell) {
  if (problem.topology.absent(cell)) return false;
  const auto wishes = preferences.of(cell);
  const auto grantable = [&](const auto& wish) { return is_grantable(problem, preferences, wish); };
  if (wishes.empty() || !std::ranges::all_of(wishes, grantable)) return true;
  const Tile tile = preferences.former[cell];
  if (tile == no_tile) return false;
  bool fits = problem.fixed_tile(cell) != no_tile || has(problem.zone(cell).allowed, tile);
  for_each_neighbour(stencils, cell, [&](Cell next, std::uint32_t relation) {
    const Tile other = preferences.former[next];
    if (relation % 2 == 0 || other == no_tile) return;
    fits = fits &&
           std::ranges::binary_search(problem.rules->relations[relation].partners(tile), other);
  });
  return !fits;
}

/// For each cell, the steps to the nearest that cannot stay as it was.
std::vector<std::uint32_t> steps_from_damage(const Problem& problem,
                                             const Preferences& preferences) {
  const Topology::Stencils stencils = problem.topology.stencils();
  std::vector<std::uint32_t> steps(problem.topology.cells(), everywhere);
  std::vector<Cell> queue;
  for (Cell cell = 0; cell < steps.size(); ++cell) {
    checkpoint_at_turn(cell);
    if (!is_damaged(problem, preferences, stencils, cell)) continue;
    steps[cell] = 0;
    queue.push_back(cell);
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    checkpoint_at_turn(head);
    const std::uint32_t further = steps[queue[head]] + 1;
    for_each_neighbour(stencils, queue[head], [&](Cell cell, auto) {
      if (steps[cell] != everywhere) return;
      steps[cell] = further;
      queue.push_back(cell);
    });
  }
  return steps;
}

/// One try at mending.
struct Incision {
  const Preferences* preferences = nullptr;
  std::shared_ptr<const std::vector<std::uint32_t>> steps;
  /// Cells that are further from the damage stay as they were.
  std::uint32_t radius = everywhere;
  /// Other constraints lay out what they need before any wish is granted.
  bool yields = false;

  [[nodiscard]] bool opens(Cell cell) const { return (*steps)[cell] <= radius; }
  [[nodiscard]] std::uint64_t open_cells() const {
    return std::ranges::count_if(*steps, [&](std::uint32_t step) { return step <= radius; });
  }
};

/// Asks for each wish once only, so that a repair does not walk into the same dead end again.
class Granter final : public Constraint {
 public:
  Granter(const Incision& incision, std::uint64_t seed)
      : incision_(incision), preferences_(*incision.preferences) {
    Random random(seed);
    for (std::uint32_t wish = 0; wish < preferences_.wishes.size(); ++wish) {
      const Cell cell = preferences_.wishes[wish].cell;
      if (incision.opens(cell)) waiting_.emplace_back((*incision.steps)[cell], random.next(), wish);
    }
    std::ranges::sort(waiting_);
  }

  [[nodiscard]] int rank() const override {
    return incision_.yields ? std::numeric_limits<int>::max() : -1;
  }

  /// Holds the cells that are closed, but have no former tile to be fixed to.
  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed, Random&) override {
    for (const Cell cell : changed) {
      if (preferences_.former[cell] != no_tile || incision_.opens(cell)) continue;
      for (const auto& wish : preferences_.of(cell)) wave.keep(cell, preferences_.liked(wish));
    }
    return std::nullopt;
  }

  std::optional<Lead> lead(const Wave& wave, Cell /*next*/, Random& /*random*/) override {
    while (!waiting_.empty()) {
      const Preferences::Wish& wish = preferences_.wishes[std::get<2>(waiting_.back())];
      waiting_.pop_back();
      if (preferences_.is_open(wish, wave.domain(wish.cell))) {
        return Lead{wish.cell, preferences_.liked(wish), preferences_.rest(wish)};
      }
    }
    return std::nullopt;
  }

 private:
  const Incision& incision_;
  const Preferences& preferences_;
  /// Steps from the damage, a random rank, and the wish. The next is last.
  std::vector<std::tuple<std::uint32_t, std::uint64_t, std::uint32_t>> waiting_;
};

Problem opened(Problem problem, const Incision& incision, std::uint64_t seed) {
  problem.fixed.resize(problem.topology.cells(), no_tile);
  for (Cell cell = 0; cell < problem.fixed.size(); ++cell) {
    if (incision.opens(cell) || problem.fixed[cell] != no_tile) continue;
    problem.fixed[cell] = incision.preferences->former[cell];
  }
  problem.constraints.push_back({[&incision, seed](const Wave& wave) {
    return std::make_unique<Granter>(incision, derive_seed(seed, wave.starts()));
  }});
  return problem;
}

class Mending final : public Strategy {
 public:
  Mending(const Prepared& prepared, Incision incision, std::vector<Tactic> rungs,
          std::uint64_t seed)
      : incision_(std::move(incision)),
        problem_(opened(prepared.problem, incision_, seed)),
        ladder_(problem_, *prepared.tables, std::move(rungs), seed, 1),
        limit_(is_whole()
                   ? UINT64_MAX
                   : 16 * std::uint64_t{problem_.topology.cells()} + 256 * incision_.open_cells()) {
    ladder_.watch([this](Cell cell) { tell_of_conflict(cell); });
  }

  Status run(std::uint64_t work, std::uint64_t choices) override {
    const Status status = ladder_.run(std::min(work, limit_), choices);
    if (status == Status::running && counts().work >= limit_) return Status::gave_up;
    return status == Status::impossible && !is_whole() ? Status::gave_up : status;
  }

  [[nodiscard]] Counts counts() const override { return ladder_.counts(); }
  [[nodiscard]] Tactic tactic() const override { return ladder_.tactic(); }
  [[nodiscard]] double progress() const override { return ladder_.progress(); }
  [[nodiscard]] std::vector<Tile> tiles() const override { return ladder_.tiles(); }
  [[nodiscard]] std::vector<Origin> origins() const override { return ladder_.origins(); }
  [[nodiscard]] Bitset options(Cell cell) const override { return ladder_.options(cell); }
  [[nodiscard]] std::vector<Cell> conflicts() const override { return ladder_.conflicts(); }
  [[nodiscard]] bool bounded() const override { return false; }

 private:
  [[nodiscard]] bool is_whole() const { return incision_.radius == everywhere; }

  Incision incision_;
  Problem problem_;
  Ladder ladder_;
  std::uint64_t limit_;
};

}  // namespace

bool is_grantable(const Problem& problem, const Preferences& preferences,
                  const Preferences::Wish& wish) {
  const Tile fixed = problem.fixed_tile(wish.cell);
  return fixed != no_tile ? has(preferences.liked(wish), fixed)
                          : intersects(preferences.liked(wish), problem.zone(wish.cell).allowed);
}

std::vector<Stage> mending_stages(const Prepared& prepared, const Preferences& preferences,
                                  const std::vector<Tactic>& rungs) {
  const Problem& problem = prepared.problem;
  const auto steps =
      std::make_shared<const std::vector<std::uint32_t>>(steps_from_damage(problem, preferences));
  std::vector<Stage> stages;
  const auto add = [&](const Incision& incision) {
    stages.emplace_back([&prepared, incision, rungs](std::uint64_t seed, Counts&) {
      return std::make_unique<Mending>(prepared, incision, rungs, seed);
    });
  };
  std::uint64_t opened_before = 0;
  for (const std::uint32_t radius : {0, 6, 18, 54}) {
    const Incision incision{&preferences, steps, radius};
    const std::uint64_t open = incision.open_cells();
    if (open < steps->size() && (radius == 0 || open > opened_before)) add(incision);
    opened_before = open;
  }
  add({&preferences, steps});
  if (!std::ranges::all_of(problem.constraints, &ConstraintMaker::soft)) {
    add({.preferences = &preferences, .steps = steps, .yields = true});
  }
  return stages;
}

}  // namespace tilewright
