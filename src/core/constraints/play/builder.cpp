#include "constraints/play/builder.hpp"

#include "constraints/shared/count_bounds.hpp"

namespace tilewright::constraints {
namespace {

/// So many edits may fail before a thing is left unplaced.
constexpr int most_failures = 12;
/// Where the level is too small for the steps that are wanted, this share of its span will do.
constexpr Fraction far_enough{7, 8};

}  // namespace

Play Builder::play(std::span<const Position> starts, Keys held) const {
  Play result(level, starts, {.held = held});
  editor.add_work(result.visits() / visits_per_work);
  return result;
}

Price Builder::door_toll(Position at, Keys held) const {
  return (level.role(at).doors & ~held) == 0 ? 0 : editor.price(game.doorless.lead_to(at));
}

std::optional<std::vector<Position>> Builder::lay_way(Planner::Node end, Keys held,
                                                      const void* owner) const {
  const Way way = planner.way_to(end, [&](Position at, std::vector<Wish>& needs) {
    const Keys doors = level.role(at).doors;
    if (!game.locks.empty() && (doors == 0 || (doors & ~held) != 0)) {
      needs.push_back(game.doorless.lead_to(at));
    }
  });
  return lay(editor, way.needs, owner) ? std::optional(way.positions) : std::nullopt;
}

bool Builder::is_fixed(const ValueSet& set, Position at) const {
  return level.holds(set, at) && !editor.may_hold(set.lead_away(at));
}

std::optional<Position> Builder::place(const ValueSet& set,
                                       std::span<const Position> positions) const {
  int failures = 0;
  for (const Position at : positions) {
    if (level.holds(set, at) || !editor.may_hold(set.lead_to(at))) continue;
    if (editor.edit(set.lead_to(at))) return at;
    if (++failures == most_failures) break;
  }
  return std::nullopt;
}

bool Builder::move(const Game::End& end, std::span<const Position> old,
                   std::span<const Position> fresh) const {
  if (!end.tiles) return false;
  const std::size_t least = std::max<std::size_t>(
      CountBounds::of(editor.root(), game.output()).least(end.tiles->values()), 1);
  std::size_t left = level.holding(*end.tiles).size();
  bool moved = false;
  for (const Position at : old) {
    if (!level.holds(*end.tiles, at) || is_fixed(*end.tiles, at)) continue;
    if (left <= least) {
      const std::optional<Position> placed = place(end.fit, fresh);
      if (!placed) break;
      fresh = {std::ranges::find(fresh, *placed) + 1, fresh.end()};
      editor.protect(end.fit.lead_to(*placed), &end);
      ++left;
    }
    if (!editor.edit(end.tiles->lead_away(at))) continue;
    --left;
    moved = true;
  }
  editor.release(&end);
  return moved;
}

void Builder::supply(const Game::End& end) const {
  if (end.is_side) return;
  const std::vector<Position> present = level.ends(end);
  for (const Position at : present) {
    if (!editor.edit(end.fit.lead_to(at)) && end.tiles) editor.edit(end.tiles->lead_away(at));
  }
  if (!present.empty()) return;
  std::vector<Position> spots;
  for (Position at = 0; at < level.positions(); ++at) {
    if (game.output().present(at)) spots.push_back(at);
  }
  shuffle(spots, editor.random());
  std::ranges::stable_partition(
      spots, [&](Position at) { return level.sides(at) != 0 && level.stands(at); });
  static_cast<void>(place(end.fit, spots));
}

bool Builder::gather_starts() const {
  std::vector<Position> starts = level.ends(game.from);
  if (!game.from.tiles || starts.size() < 2) return false;
  std::ranges::stable_partition(starts,
                                [&](Position at) { return is_fixed(*game.from.tiles, at); });
  const Play round = play(std::span(starts).first(1));
  const std::uint32_t near = round.states().back().steps / (2 * game.locks.size() + 4);
  std::erase_if(starts,
                [&](Position at) { return round.reaches(at) && round.steps_to(at) <= near; });
  std::vector<Position> spots;
  for (const Play::State& state : round.states()) {
    if (state.steps <= near && level.stands(state.at)) spots.push_back(state.at);
  }
  shuffle(spots, editor.random());
  return move(game.from, starts, spots);
}

bool Builder::move_apart(const Game::End& movers, const Game::End& others, std::uint32_t steps,
                         bool all, Keys held) const {
  if (!movers.tiles) return false;
  const Play from_others = play(level.ends(others), held);
  std::vector<Position> spots;
  for (const Play::State& state : from_others.states()) {
    const bool is_first = from_others.steps_to(state.at) == state.steps;
    if (is_first && level.stands(state.at) && editor.may_hold(movers.fit.lead_to(state.at))) {
      spots.push_back(state.at);
    }
  }
  if (spots.empty()) return false;
  const std::uint32_t span = from_others.steps_to(spots.back());
  const std::uint32_t wanted = steps <= span ? steps : far_enough.of(span);
  const auto is_near = [&](Position at) {
    return from_others.reaches(at) && from_others.steps_to(at) < wanted;
  };
  std::erase_if(spots, is_near);
  shuffle(spots, editor.random());
  std::vector<Position> near = level.ends(movers);
  const bool has_far = std::erase_if(near, std::not_fn(is_near)) > 0;
  if (all) return move(movers, near, spots);
  return !has_far && !near.empty() &&
         (near.size() > 1 ? place(movers.fit, spots).has_value() : move(movers, near, spots));
}

}  // namespace tilewright::constraints
