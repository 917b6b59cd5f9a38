#include "constraints/play/builder.hpp"

#include <numeric>

#include "constraints/shared/count_bounds.hpp"

namespace tilewright::constraints {
namespace {

/// The most edits of each kind, and the most positions, that are tried in placing a thing.
constexpr int most_touch_ups = 64;
constexpr std::size_t most_rebuildings = 6;
constexpr std::size_t most_looked_at = 1024;
/// Where the level is too small for the steps that are wanted, this share of its span will do.
constexpr Fraction far_enough{7, 8};

/// How many other values would have to change, summed over the patterns that show the position, for
/// it to hold one of the set. It is 0 in the tiled model.
std::size_t misfit_of(Editor& editor, const ValueSet& set, Position at) {
  const Output& output = set.output();
  if (output.window == 1) return 0;
  std::size_t misfit = 0;
  std::size_t patterns = 0;
  std::size_t compared = 0;
  for_each_point(output.window_shape, [&](Point back, std::size_t offset) {
    for (int& step : back) step = -step;
    const auto corner = output.topology.lattice()->locate(shifted(output.shape.point(at), back));
    if (!corner) return;
    const Output::Site site = output.site(static_cast<Position>(output.shape.index(*corner)));
    if (site.offset != 0) return;
    const Tile tile = editor.tiles()[site.cell];
    std::size_t fewest = output.window;
    for_each_member(set.at_offset(offset), [&](std::size_t other) {
      std::size_t changes = 0;
      for (std::size_t index = 0; index < output.window && changes < fewest; ++index) {
        changes +=
            index != offset && output.value(other, index) != output.value(tile, index) ? 1 : 0;
      }
      fewest = std::min(fewest, changes);
      ++compared;
    });
    misfit += fewest;
    ++patterns;
  });
  checkpoint(compared);
  editor.add_work(1 + compared / copies_per_work);
  // Fewer patterns show the edge of the map, but it is no better a place for that.
  return misfit * output.window / std::max<std::size_t>(patterns, 1) + output.window - patterns;
}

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

bool Builder::touch_up(const Wish& wish) const {
  // That far away lie the cells whose patterns show the position.
  const Point& size = game.output().window_shape.size;
  return editor.touch_up(wish, std::reduce(size.begin(), size.end()) - max_dims);
}

std::optional<Position> Builder::place(const ValueSet& set,
                                       std::span<const Position> positions) const {
  std::vector<std::pair<std::size_t, Position>> ranked;
  int touch_ups = 0;
  for (const Position at : positions) {
    if (level.holds(set, at) || !editor.may_hold(set.lead_to(at))) continue;
    const std::size_t misfit = misfit_of(editor, set, at);
    if (misfit == 0 && touch_ups++ < most_touch_ups && touch_up(set.lead_to(at))) return at;
    ranked.emplace_back((1 + misfit) * (1 + editor.wear(game.output().cell(at))), at);
    if (ranked.size() == most_looked_at) break;
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& one) { return one.first; });
  ranked.resize(std::min(ranked.size(), most_rebuildings));
  for (const auto& [rank, at] : ranked) {
    if (editor.edit(set.lead_to(at))) return at;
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
    const Wish gone = end.tiles->lead_away(at);
    if (!touch_up(gone) && !editor.edit(gone)) continue;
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
  if (const auto at = place(end.fit, spots)) editor.protect(end.fit.lead_to(*at), &end);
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
