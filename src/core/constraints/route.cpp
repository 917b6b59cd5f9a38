// A way of the right length is planned and laid before anything else is chosen. From then on it is
// kept whole, and any position that would open a shortcut is a conflict.
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/constraints.hpp"
#include "constraints/detour.hpp"
#include "constraints/distances.hpp"
#include "constraints/maker.hpp"
#include "constraints/sets.hpp"
#include "constraints/way.hpp"

namespace tilewright::constraints {
namespace {

struct RouteRule {
  Web web;
  Position from;
  Position to;
  std::uint32_t min_steps;

  [[nodiscard]] Quota quota() const {
    Subgraph everything(web);
    for (Position at = 0; at < web.positions(); ++at) {
      if (web.layout().output().present(at)) everything.set(at, ~Sides{0});
    }
    Random random(0);
    const Path shortest = PathFinder(everything).between(from, to, random);
    return {.values = web.values(), .min = std::max<std::size_t>(shortest.size(), min_steps + 1)};
  }
};

/// No shortest way from the position can have more steps than this. Between whole cells, every link
/// that leaves such a way must end at a position that is not on it.
std::size_t longest_possible(const Subgraph& graph, Position from) {
  const std::vector<Position> area = PathFinder(graph).flood(from);
  if (!graph.web().whole_cells()) return area.size() - 1;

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
  std::int64_t on_way = 0;
  for (std::size_t steps = 0; steps < degrees.size(); ++steps) {
    on_way += degrees[steps];
    if (on_way - 2 * static_cast<std::int64_t>(steps) <= total - on_way) longest = steps;
  }
  return longest;
}

/// The sure network, but for the positions that would make the way too short. Those wait.
class ShortcutGuard {
 public:
  explicit ShortcutGuard(const RouteRule& rule)
      : min_steps_(rule.min_steps),
        graph_(rule.web),
        from_start_(graph_, rule.from, min_steps_),
        from_end_(graph_, rule.to, min_steps_) {}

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
      checkpoint(4);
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

class Router final : public Ranked<Rank::route> {
 public:
  Router(const RouteRule& rule, const Wave& /*wave*/) : rule_(rule), survey_(rule.web) {
    way_.set(rule.from == rule.to ? Path{rule.from} : Path{rule.from, rule.to});
  }

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    const std::optional<Position> conflict = check(wave, survey_.update(wave, changed), random);
    if (conflict) return rule_.web.layout().cell(*conflict);
    rule_.web.members().require(wave, rule_.from);
    rule_.web.members().require(wave, rule_.to);
    return std::nullopt;
  }

  std::optional<Lead> lead(const Wave& wave, Cell /*next*/, Random& random) override {
    // Now and then the way is left to find itself, in case no plan suits the other constraints.
    if (wave.starts() % 7 == 0) return std::nullopt;
    // The plan waits for the first choice, when every constraint has narrowed what it can.
    if (!std::exchange(planned_, true) && guard_) {
      Detour detour = plan_detour(wave.problem(), survey_, way_.path(), rule_.min_steps, random);
      way_.set(std::move(detour.path));
      work_ = detour.work;
      walls_first_ = wave.starts() % 2 == (is_stiff(*wave.problem().rules) ? 1 : 0);
    }
    if (const auto lead = way_.lead()) return lead;
    if (std::exchange(walls_first_, false)) {
      const std::size_t spare =
          std::max<std::size_t>(way_.path().size(), rule_.min_steps) - rule_.min_steps;
      gates_ = plan_walls(survey_.may(), way_.path(), spare / 16);
    }
    while (!gates_.empty()) {
      const auto [at, side] = gates_.back();
      gates_.pop_back();
      const Sides undecided = survey_.may().sides(at) & ~survey_.sure().sides(at);
      if ((undecided & side) != 0) return rule_.web.holders(side).lead_away(at);
    }
    return std::nullopt;
  }

 private:
  std::optional<Position> check(Wave& wave, std::span<const Position> changed, Random& random) {
    wave.add_work(std::exchange(work_, 0));
    way_.hear(changed);
    if (!std::exchange(started_, true) && !start(wave, random)) return rule_.to;
    if (guard_) {
      if (const auto shortcut = guard_->follow(wave, survey_.sure(), changed)) return shortcut;
    }
    if (!survey_.may().contains(rule_.from)) return rule_.from;
    return way_.mend(wave, random);
  }

  /// Whether there may be a way. If the shortest is long enough now, it always will be.
  bool start(Wave& wave, Random& random) {
    if (way_.mend(wave, random)) return false;
    if (way_.path().size() > rule_.min_steps) return true;
    guard_.emplace(rule_);
    return rule_.from != rule_.to && longest_possible(survey_.may(), rule_.from) >= rule_.min_steps;
  }

  const RouteRule& rule_;
  Survey survey_;
  Way way_{survey_};
  std::optional<ShortcutGuard> guard_;
  bool started_ = false;
  bool planned_ = false;
  /// Walls that are left to the last moment look more natural, but stiff tiles cannot make them.
  bool walls_first_ = false;
  std::vector<Gate> gates_;
  std::uint64_t work_ = 0;
};

}  // namespace

ConstraintMaker route(SharedOutput output, const Network& network, Position from, Position to,
                      std::size_t min_steps) {
  const auto steps = static_cast<std::uint32_t>(std::min(min_steps, output->positions()));
  return maker_of<Router>(RouteRule{Web(std::move(output), network), from, to, steps});
}

}  // namespace tilewright::constraints
