// The first half of healing: some solution that is close to the former map.
//
// Only the cells near the damage are opened, and more of them after each failure. Their preferences
// are kept from the outside in, so that whatever has to give way lies close to its cause.
#include <tuple>

#include "search/healing/healing.hpp"
#include "search/portfolio.hpp"

namespace tilewright {
namespace {

constexpr std::uint32_t everywhere = std::numeric_limits<std::uint32_t>::max();

/// Whether the cell cannot stay as it was.
bool is_damaged(const Problem& problem, const Preferences& preferences,
                const Topology::Stencils& stencils, Cell cell) {
  if (problem.topology.absent(cell)) return false;
  const auto own = preferences.of(cell);
  const auto can_keep = [&](Preference one) { return preferences.can_keep(one, problem); };
  if (own.empty() || !std::ranges::all_of(own, can_keep)) return true;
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

/// The cells that one try may change.
struct OpenRegion {
  const Preferences* preferences = nullptr;
  /// For each cell, the steps to the nearest that is damaged.
  std::shared_ptr<const std::vector<std::uint32_t>> steps;
  /// Cells that are further from the damage stay as they were.
  std::uint32_t radius = everywhere;
  /// Other constraints lay out what they need before any preference is kept.
  bool yields = false;

  [[nodiscard]] bool contains(Cell cell) const { return (*steps)[cell] <= radius; }
  [[nodiscard]] std::uint64_t cells() const {
    return std::ranges::count_if(*steps, [&](std::uint32_t step) { return step <= radius; });
  }
};

/// Asks for each preference once only, so that a repair does not walk into the same dead end again.
class PreferenceOrder final : public Constraint {
 public:
  PreferenceOrder(const OpenRegion& region, std::uint64_t seed)
      : region_(region), preferences_(*region.preferences) {
    Random random(seed);
    for (std::uint32_t index = 0; index < preferences_.all.size(); ++index) {
      const Cell cell = preferences_.all[index].cell;
      if (region.contains(cell)) waiting_.emplace_back((*region.steps)[cell], random.next(), index);
    }
    std::ranges::sort(waiting_);
  }

  [[nodiscard]] int rank() const override {
    return region_.yields ? std::numeric_limits<int>::max() : -1;
  }

  /// Holds the cells that are closed, but have no former tile to be fixed to.
  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed, Random&) override {
    for (const Cell cell : changed) {
      if (preferences_.former[cell] != no_tile || region_.contains(cell)) continue;
      for (const Preference one : preferences_.of(cell)) wave.keep(cell, preferences_.liked(one));
    }
    return std::nullopt;
  }

  std::optional<Lead> lead(const Wave& wave, Cell /*next*/, Random& /*random*/) override {
    std::optional<Lead> choice;
    for (; !choice && !waiting_.empty(); waiting_.pop_back()) {
      choice = preferences_.choice_for(preferences_.all[std::get<2>(waiting_.back())], wave);
    }
    return choice;
  }

 private:
  OpenRegion region_;
  const Preferences& preferences_;
  /// Steps from the damage, a random rank, and the preference. The next is last.
  std::vector<std::tuple<std::uint32_t, std::uint64_t, std::uint32_t>> waiting_;
};

Problem fixed_outside(const OpenRegion& region, Problem problem, std::uint64_t seed) {
  problem.fixed.resize(problem.topology.cells(), no_tile);
  for (Cell cell = 0; cell < problem.fixed.size(); ++cell) {
    if (region.contains(cell) || problem.fixed[cell] != no_tile) continue;
    problem.fixed[cell] = region.preferences->former[cell];
  }
  problem.constraints.push_back({[region, seed](const Wave& wave) {
    return std::make_unique<PreferenceOrder>(region, derive_seed(seed, wave.starts()));
  }});
  return problem;
}

/// One round of the tactics on a region. Short of the whole map, it proves nothing. Its problem is
/// a base, so as to outlive the portfolio.
class RegionSearch final : Problem, public Portfolio {
 public:
  RegionSearch(const Prepared& prepared, const OpenRegion& region, std::vector<Tactic> tactics,
               std::uint64_t seed)
      : Problem(fixed_outside(region, prepared.problem, seed)),
        Portfolio(*this, *prepared.tables, std::move(tactics), seed, 1),
        is_whole_(region.radius == everywhere),
        limit_(is_whole_ ? UINT64_MAX
                         : 16 * std::uint64_t{topology.cells()} + 256 * region.cells()) {}

  Status run(std::uint64_t work, std::uint64_t choices) override {
    const Status status = Portfolio::run(std::min(work, limit_), choices);
    if (status == Status::running && counts().work >= limit_) return Status::gave_up;
    return status == Status::impossible && !is_whole_ ? Status::gave_up : status;
  }

  [[nodiscard]] bool bounded() const override { return false; }

 private:
  bool is_whole_;
  std::uint64_t limit_;  ///< of its work
};

}  // namespace

std::vector<SearchStage> healing_stages(const Prepared& prepared, const Preferences& preferences,
                                        const SearchOptions& options) {
  const Problem& problem = prepared.problem;
  // A preference that cannot be kept is a contradiction, and no reason to stop or to start again.
  const std::vector<Tactic> tactics =
      tactics_for({options.order, options.scan, OnConflict::automatic}, problem.topology);
  const Topology::Stencils stencils = problem.topology.stencils();
  const auto steps =
      std::make_shared<const std::vector<std::uint32_t>>(distances_from<std::uint32_t>(
          stencils, [&](Cell cell) { return is_damaged(problem, preferences, stencils, cell); }));
  std::vector<SearchStage> stages;
  const auto add = [&](const OpenRegion& region) {
    stages.emplace_back([&prepared, region, tactics](std::uint64_t seed, Counts&) {
      return std::make_unique<RegionSearch>(prepared, region, tactics, seed);
    });
  };
  std::uint64_t opened_before = 0;
  for (const std::uint32_t radius : {0, 6, 18, 54}) {
    const OpenRegion region{&preferences, steps, radius};
    const std::uint64_t open = region.cells();
    if (open < steps->size() && (radius == 0 || open > opened_before)) add(region);
    opened_before = open;
  }
  add({&preferences, steps});
  if (problem.has_hard_constraints()) add({&preferences, steps, everywhere, true});
  return stages;
}

}  // namespace tilewright
