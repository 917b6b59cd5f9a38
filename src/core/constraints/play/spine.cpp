#include "constraints/play/spine.hpp"

#include <deque>

#include "constraints/graph/detour.hpp"
#include "constraints/shared/count_bounds.hpp"

namespace tilewright::constraints {
namespace {

/// Clearances are told apart up to this. Beyond it, everything is a hall.
constexpr std::uint32_t widest = 3;
/// Each round closes the links that skip at least this share of what the worst shortcut does.
constexpr Fraction like_the_worst{2, 3};

class SpineLayer {
 public:
  SpineLayer(const Builder& builder, Spine& spine)
      : builder_(builder), spine_(spine), barred_(level_.positions()) {}

  bool lay(std::uint32_t steps) {
    spine_.places.assign(level_.positions(), nowhere);
    spine_.is_long = steps > 0;
    sources_ = game_.from.is_side ? game_.from.positions : level_.ends(game_.from);
    goals_ = game_.to.is_side ? game_.to.positions : level_.ends(game_.to);
    if (sources_.empty() || goals_.empty()) return false;
    if (!game_.to.is_side && goals_.size() > 1) aim_for_the_furthest();
    find_crowded();

    for (Keys left = locks_with_fixed_doors(); left != 0;) {
      const auto is_stop = [&](Position at) {
        return (level_.role(at).doors & left) != 0 && !editor_.may_hold(game_.doorless.lead_to(at));
      };
      if (!lay_leg(is_stop, false)) return false;
      left &= ~level_.role(spine_.positions.back()).doors;
    }
    if (steps > spine_.positions.size() && !confine_to_detour(steps - spine_.positions.size())) {
      return false;
    }
    const auto is_goal = [&](Position at) { return std::ranges::binary_search(goals_, at); };
    if (!lay_leg(is_goal, game_.to.is_side)) return false;
    const std::array ends{game_.from.fit.lead_to(spine_.positions.front()),
                          game_.to.fit.lead_to(spine_.positions.back())};
    return constraints::lay(editor_, std::span(ends).first(1), &spine_) &&
           constraints::lay(editor_, std::span(ends).last(1), &spine_);
  }

 private:
  void aim_for_the_furthest() {
    const Play play = builder_.play(level_.ends(game_.from));
    goals_ = {std::ranges::max(goals_, {}, [&](Position at) { return play.first_at(at) + 1; })};
  }

  [[nodiscard]] Keys locks_with_fixed_doors() const {
    Keys locks = 0;
    for (Position at = 0; at < level_.positions() && !game_.locks.empty(); ++at) {
      if (level_.sides(at) == 0 || level_.role(at).doors == 0) continue;
      if (!editor_.may_hold(game_.doorless.lead_to(at))) locks |= level_.role(at).doors;
    }
    return locks;
  }

  /// A spine that brushes past a fixed door, key or goal would leave no room to wall it off.
  void find_crowded() {
    for (Position at = 0; at < level_.positions(); ++at) {
      if (level_.sides(at) == 0) continue;
      const auto is_fixed = [&](const Game::Lock& lock) {
        return builder_.is_fixed(lock.key, at) || builder_.is_fixed(lock.door, at);
      };
      const bool is_goal = !game_.to.is_side && std::ranges::binary_search(goals_, at);
      if (!is_goal && std::ranges::none_of(game_.locks, is_fixed)) continue;
      for_each_touching(game_, at, [&](Position to, auto) { crowded_[to] = true; });
    }
  }

  /// It avoids doors that may be avoided, and keeps clear of the legs before it. Each spine strays
  /// more than the last.
  void begin_plan() {
    const auto toll = [this](Position at) {
      if (barred_[at]) return unaffordable;
      const Price noise =
          scramble(salt_ + at) % (1 + std::min<Price>(8 * spine_.dropped, edit_price));
      return noise + (level_.role(at).doors != 0 || crowded_[at] ? edit_price : 0);
    };
    builder_.planner.begin(editor_, sources_, toll, game_.from.is_side && spine_.positions.empty());
  }

  bool lay_leg(const auto& is_end, bool at_rest) {
    begin_plan();
    const auto end = builder_.planner.find(is_end, UINT64_MAX, at_rest);
    if (!end) return false;
    const Way way = builder_.planner.way_to(*end);
    if (!constraints::lay(editor_, way.needs, &spine_)) return false;
    for (const Position at : way.positions) {
      if (spine_.places[at] != nowhere) continue;
      spine_.places[at] = static_cast<Place>(spine_.positions.size());
      spine_.positions.push_back(at);
      if (at == way.positions.back()) continue;
      barred_[at] = true;
      for_each_touching(game_, at, [&](Position to, auto) { barred_[to] = true; });
    }
    sources_ = {way.positions.back()};
    return true;
  }

  /// Bars all but a winding way to the goal: among the ways that the level has, if they allow one.
  bool confine_to_detour(std::uint32_t steps) {
    begin_plan();
    const auto end =
        builder_.planner.find([&](Position at) { return std::ranges::binary_search(goals_, at); });
    if (!end) return false;
    const Path direct = builder_.planner.way_to(*end).positions;
    if (direct.size() > steps || direct.size() < 2) return true;

    const Wave& root = editor_.root();
    const Subgraph sure = graph_where(game_.network, [&](const ValueSet& set, Position at) {
      return set.holds(root, at) == Holds::surely;
    });
    const std::size_t most =
        CountBounds::of(root, game_.output()).most(game_.network.members().values());
    for (const Price affordable : {Price{0}, unaffordable - 1}) {
      Subgraph graph = graph_where(game_.network, [&](const ValueSet& set, Position at) {
        const bool is_barred =
            (barred_[at] || is_other_end(at)) && at != direct.front() && at != direct.back();
        return !is_barred && editor_.price(set.lead_to(at)) <= affordable;
      });
      const Path shortest =
          PathFinder(graph).between(direct.front(), direct.back(), editor_.random());
      if (shortest.empty()) continue;
      Detour detour = plan_detour(root.problem(), graph, sure, shortest, steps, editor_.random());
      if (detour.path.size() > most) shorten(graph, sure, steps, most, detour, editor_.random());
      editor_.add_work(detour.work);
      if (detour.path.size() <= steps) continue;
      barred_.assign(barred_.size(), true);
      for (const Position at : detour.path) barred_[at] = false;
      sources_ = {direct.front()};
      goals_ = {direct.back()};
      return true;
    }
    return false;
  }

  /// A detour that came to a side that is an end would be cut short there.
  [[nodiscard]] bool is_other_end(Position at) const {
    return std::ranges::binary_search(sources_, at) || std::ranges::binary_search(goals_, at);
  }

  const Builder& builder_;
  const Level& level_ = builder_.level;
  const Game& game_ = builder_.game;
  Editor& editor_ = builder_.editor;
  Spine& spine_;
  std::uint64_t salt_ = editor_.random().next();
  std::vector<bool> barred_;
  std::vector<bool> crowded_ = barred_;
  /// Of the next leg. Both ascend.
  std::vector<Position> sources_;
  std::vector<Position> goals_;
};

/// For each position, how far it is from one that lacks a link, counted from 1. A place that edits
/// have failed to close seems wider than it is.
std::vector<std::uint8_t> clearances(const Builder& builder) {
  const Topology::Stencils& stencils = builder.game.output().stencils();
  std::vector<std::uint8_t> steps = distances_from<std::uint8_t>(stencils, [&](Position at) {
    std::size_t links = 0;
    for_each_neighbour(stencils, at, [&](Position to, std::uint32_t relation) {
      links += is_linked(builder.level, at, to, relation) ? 1 : 0;
    });
    return links < stencils.widest;
  });
  for (Position at = 0; at < steps.size(); ++at) {
    const int wear = builder.editor.wear(builder.game.output().cell(at));
    steps[at] = std::min<std::uint32_t>(1 + steps[at] + wear / 2, widest);
  }
  return steps;
}

}  // namespace

bool lay_spine(const Builder& builder, std::uint32_t steps, Spine& spine) {
  return SpineLayer(builder, spine).lay(steps);
}

Basins::Basins(const Builder& builder, const Spine& spine, bool narrowing, Keys shut)
    : places(builder.level.positions(), nowhere), depths(places.size()) {
  const Level& level = builder.level;
  const std::vector<std::uint8_t> widths =
      narrowing ? clearances(builder) : std::vector<std::uint8_t>(places.size(), widest);
  std::array<std::deque<Position>, widest + 1> waiting;
  const auto reach = [&](Position at, Place place, std::uint32_t depth) {
    if (places[at] != nowhere || level.sides(at) == 0 || (level.role(at).doors & shut) != 0) return;
    places[at] = place;
    depths[at] = depth;
    flooded.push_back(at);
    waiting[depth < widest ? widest : widths[at]].push_back(at);
  };
  for (Position at = 0; at < places.size(); ++at) {
    if (spine.places[at] != nowhere) reach(at, spine.places[at], 0);
  }
  for (const Position at : level.ends(builder.game.from)) reach(at, 0, 0);
  if (builder.game.to.is_side || !narrowing) {
    for (const Position at : level.ends(builder.game.to)) reach(at, spine.last(), 0);
  }
  for (std::uint32_t width = widest; width > 0;) {
    if (waiting[width].empty()) {
      --width;
      continue;
    }
    const Position from = waiting[width].front();
    waiting[width].pop_front();
    checkpoint(usual_links);
    for_each_touching(builder.game, from, [&](Position to, std::uint32_t relation) {
      if (is_linked(level, from, to, relation)) reach(to, places[from], depths[from] + 1);
    });
    width = widest;
  }
  builder.editor.add_work(places.size() / 2 + flooded.size());
}

void close_link(const Builder& builder, const Spine& spine, Position from, Position to,
                std::uint32_t relation) {
  const Network& network = builder.game.network;
  Editor& editor = builder.editor;
  std::array ends{network.open_toward(relation).lead_away(from),
                  network.open_toward(relation ^ 1).lead_away(to)};
  // A wall that keeps to one side of the border is thinner.
  if (editor.price(ends[1]) < editor.price(ends[0]) + edit_price / 2) std::swap(ends[0], ends[1]);
  for (const Wish& wish : ends) {
    if (editor.may_hold(wish) && editor.edit(wish)) return editor.protect(wish, &spine);
  }
}

void close_shortcuts(const Builder& builder, const Spine& spine) {
  const Basins basins(builder, spine, false);
  const Play play = builder.play(builder.level.ends(builder.game.from));
  const Play::Number goal = play.nearest(builder.level.ends(builder.game.to));
  if (goal == Play::none) return;
  const std::vector<Position> way = play.way_to(goal);
  const auto skipped = [&](Position from, Position to) {
    return std::int64_t{basins.places[to]} - basins.places[from];
  };
  std::pair worst(way.front(), way.front());
  for (std::size_t step = 1; step < way.size(); ++step) {
    if (skipped(way[step - 1], way[step]) > skipped(worst.first, worst.second)) {
      worst = {way[step - 1], way[step]};
    }
  }
  const std::int64_t least =
      std::max<std::int64_t>(like_the_worst.of(skipped(worst.first, worst.second)), 2);
  basins.for_each_crossing(builder.level, [&](Position from, Position to, std::uint32_t relation) {
    if (skipped(from, to) < least || !play.reaches(from)) return;
    const std::uint32_t steps =
        play.steps_to(from) + 1 + basins.depths[to] + spine.last() - basins.places[to];
    if (steps < builder.game.min_steps || std::pair(from, to) == worst) {
      close_link(builder, spine, from, to, relation);
    }
  });
}

}  // namespace tilewright::constraints
