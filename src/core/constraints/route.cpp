// A path of the right length is planned and laid before anything else is chosen. From then on it is
// kept whole, and any position that would open a shortcut is a conflict.
#include "constraints/graph/detour.hpp"
#include "constraints/graph/distances.hpp"
#include "constraints/graph/witness_path.hpp"
#include "constraints/play/game.hpp"
#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

/// One start of the search in so many plans no path, in case no plan suits the other constraints.
constexpr std::uint32_t starts_per_unplanned = 7;
/// Walls stop each shortcut that saves more than this share of the path's spare steps. Several
/// shorter ones can then add up without harm, and fewer walls look more natural.
constexpr Fraction tolerated_shortcut{1, 16};

struct CompiledRoute {
  Game game;
  Position from;
  Position to;
  std::uint32_t min_steps;

  [[nodiscard]] auto mender(std::span<const Tile> tiles) const { return game.mender(tiles); }

  [[nodiscard]] CountBound count_bound() const {
    const Network& network = game.network;
    Subgraph everything(network);
    for (Position at = 0; at < everything.positions(); ++at) {
      if (network.output().present(at)) everything.set(at, ~Sides{0});
    }
    Random random(0);
    const Path shortest = PathFinder(everything).between(from, to, random);
    return {.values = network.members().values(),
            .min = std::max<std::size_t>(shortest.size(), min_steps + 1)};
  }
};

/// No shortest path from the position can have more steps than this. Between whole cells, every
/// link that leaves such a path must end at a position that is not on it.
std::size_t longest_possible(const Subgraph& graph, Position from) {
  const std::vector<Position> area = PathFinder(graph).flood(from);
  if (!graph.network().whole_cells()) return area.size() - 1;

  std::vector<std::int64_t> degrees;
  std::vector<Position> beside;
  for (const Position at : area) {
    beside.assign(1, at);
    graph.for_each_link(at, [&](Position to) { beside.push_back(to); });
    std::ranges::sort(beside);
    degrees.push_back(std::ranges::unique(beside).begin() - beside.begin() - 1);
  }
  std::ranges::sort(degrees);
  const std::int64_t total = std::reduce(degrees.begin(), degrees.end());
  std::size_t longest = 0;
  std::int64_t on_path = 0;
  for (std::size_t steps = 0; steps < degrees.size(); ++steps) {
    on_path += degrees[steps];
    // Each step of the path uses up two ends of links.
    if (on_path - 2 * static_cast<std::int64_t>(steps) <= total - on_path) longest = steps;
  }
  return longest;
}

/// The sure network, but for the positions that would make the path too short. Those wait.
class ShortcutGuard {
 public:
  explicit ShortcutGuard(const CompiledRoute& compiled)
      : min_steps_(compiled.min_steps),
        graph_(compiled.game.network),
        from_start_(graph_, compiled.from, min_steps_),
        from_end_(graph_, compiled.to, min_steps_) {}

  /// Returns a position that waits.
  std::optional<Position> follow(Wave& wave, const Subgraph& sure,
                                 std::span<const Position> changed) {
    shrink(sure, changed);
    const std::optional<Position> shortcut = grow(sure);
    wave.add_work(std::exchange(visits_, 0) / visits_per_work);
    return shortcut;
  }

 private:
  void shrink(const Subgraph& sure, std::span<const Position> changed) {
    cut_.clear();
    for (const Position at : changed) {
      checkpoint(usual_links);
      if (const Sides lost = graph_.sides(at) & ~sure.sides(at); lost != 0) {
        cut_.push_back(at);
        graph_.for_each_link(at, lost, [&](Position to, Sides) { cut_.push_back(to); });
        graph_.set(at, graph_.sides(at) & ~lost);
      }
      waiting_.set(at, graph_.sides(at) != sure.sides(at));
    }
    if (!cut_.empty()) visits_ += from_start_.closed(cut_) + from_end_.closed(cut_);
  }

  std::optional<Position> grow(const Subgraph& sure) {
    while (!waiting_.empty()) {
      const Position at = waiting_.members().back();
      const Sides sides = sure.sides(at);
      if (from_start_.through(at, sides) + from_end_.through(at, sides) < min_steps_) return at;
      graph_.set(at, sides);
      visits_ += from_start_.opened(at) + from_end_.opened(at);
      waiting_.erase(at);
    }
    return std::nullopt;
  }

  std::uint32_t min_steps_;
  Subgraph graph_;
  Distances from_start_;
  Distances from_end_;
  IndexSet waiting_;
  std::vector<Position> cut_;
  std::uint64_t visits_ = 0;
};

/// Whether any two tiles may not stand side by side.
bool is_stiff(const Rules& rules) {
  return std::ranges::any_of(rules.relations, [&](const Relation& relation) {
    return std::ranges::any_of(relation.fits,
                               [&](const auto& fits) { return fits.size() < rules.tiles(); });
  });
}

class RoutePropagator final : public Propagator<Rank::route> {
 public:
  RoutePropagator(const CompiledRoute& compiled, const Wave& /*wave*/)
      : compiled_(compiled), bounds_(compiled.game.network) {
    witness_.set(compiled.from == compiled.to ? Path{compiled.from}
                                              : Path{compiled.from, compiled.to});
  }

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    const std::optional<Position> conflict = check(wave, bounds_.update(wave, changed), random);
    if (conflict) return compiled_.game.network.output().cell(*conflict);
    compiled_.game.network.members().require(wave, compiled_.from);
    compiled_.game.network.members().require(wave, compiled_.to);
    return std::nullopt;
  }

  std::optional<Lead> lead(const Wave& wave, Cell /*next*/, Random& random) override {
    if (wave.starts() % starts_per_unplanned == 0) return std::nullopt;
    // The plan waits for the first choice, when every constraint has narrowed what it can.
    if (!std::exchange(planned_, true) && guard_) {
      Detour detour = plan_detour(wave.problem(), bounds_.possible(), bounds_.sure(),
                                  witness_.path(), compiled_.min_steps, random);
      witness_.set(std::move(detour.path));
      work_ = detour.work;
      walls_first_ = is_its_turn(wave, is_stiff(*wave.problem().rules));
    }
    if (const auto lead = witness_.lead()) return lead;
    if (std::exchange(walls_first_, false)) {
      const std::size_t spare =
          std::max<std::size_t>(witness_.path().size(), compiled_.min_steps) - compiled_.min_steps;
      walls_ = plan_walls(bounds_.possible(), witness_.path(), tolerated_shortcut.of(spare));
    }
    while (!walls_.empty()) {
      const auto [at, side] = walls_.back();
      walls_.pop_back();
      if ((bounds_.undecided(at) & side) != 0)
        return compiled_.game.network.open_on(side).lead_away(at);
    }
    return std::nullopt;
  }

 private:
  std::optional<Position> check(Wave& wave, std::span<const Position> changed, Random& random) {
    wave.add_work(std::exchange(work_, 0));
    witness_.hear(changed);
    if (!std::exchange(started_, true) && !start(wave, random)) return compiled_.to;
    if (guard_) {
      if (const auto shortcut = guard_->follow(wave, bounds_.sure(), changed)) return shortcut;
    }
    if (!bounds_.possible().contains(compiled_.from)) return compiled_.from;
    return witness_.mend(wave, random);
  }

  /// Whether there may be a path. If the shortest is long enough now, it always will be.
  bool start(Wave& wave, Random& random) {
    if (witness_.mend(wave, random)) return false;
    if (witness_.path().size() > compiled_.min_steps) return true;
    guard_.emplace(compiled_);
    return compiled_.from != compiled_.to &&
           longest_possible(bounds_.possible(), compiled_.from) >= compiled_.min_steps;
  }

  const CompiledRoute& compiled_;
  NetworkBounds bounds_;
  WitnessPath witness_{bounds_};
  std::optional<ShortcutGuard> guard_;
  bool started_ = false;
  bool planned_ = false;
  /// Walls that are left to the last moment look more natural, but stiff tiles cannot make them.
  bool walls_first_ = false;
  std::vector<Wall> walls_;
  std::uint64_t work_ = 0;
};

}  // namespace

static Makers makers_for(const Route& constraint, const Resolver& resolver) {
  const Position from = resolver.position(constraint.from);
  const Position to = resolver.position(constraint.to);
  const auto steps = static_cast<std::uint32_t>(
      std::min<std::size_t>(constraint.min_steps, resolver.output->positions()));
  return {
      maker_of<RoutePropagator>(CompiledRoute{Game::of(constraint, resolver), from, to, steps})};
}
template Makers compile(const Route&, const Resolver&);

}  // namespace tilewright::constraints
