#include <numeric>

#include "constraints/play/locks.hpp"

namespace tilewright::constraints {
namespace {

/// Lays ways from the stage to a position and back, which keep clear of the other stages.
bool attach(const Builder& builder, Spine& spine, const Basins& basins, const Stage& stage,
            Position target) {
  std::vector<bool> barred(spine.places.size());
  std::vector<Position> roots;
  for (Position at = 0; at < barred.size(); ++at) {
    const Place place = spine.places[at];
    if (place == nowhere) continue;
    if (stage.has(place)) {
      if (spine.positions[place] == at && builder.level.stands(at)) roots.push_back(at);
      continue;
    }
    barred[at] = true;
    if (place + 1 == stage.first || place == stage.end) continue;
    for_each_touching(builder.game, at, [&](Position to, auto) { barred[to] = true; });
  }
  const auto toll = [&](Position at) {
    if (barred[at] && !stage.has(spine.places[at])) return unaffordable;
    return builder.door_toll(at, stage.held) + (stage.has(basins.places[at]) ? 0 : edit_price / 4);
  };
  Place root = nowhere;
  const auto lay_between = [&](std::span<const Position> sources, const auto& is_end) {
    builder.planner.begin(builder.editor, sources, toll);
    const std::optional<Planner::Node> end = builder.planner.find(is_end);
    const auto way = end ? builder.lay_way(*end, stage.held, &spine) : std::nullopt;
    if (!way) return false;
    root = std::min(root, spine.places[way->front()]);
    for (const Position at : *way) {
      if (spine.places[at] == nowhere) spine.places[at] = root;
    }
    return true;
  };
  const auto is_root = [&](Position at) { return std::ranges::binary_search(roots, at); };
  return lay_between(roots, [&](Position at) { return at == target; }) &&
         (!builder.game.is_side_view() || lay_between({&target, 1}, is_root));
}

/// About how many steps a key adds to a play-through, and a part of those from it to its gate.
std::uint64_t errand(const Basins& basins, const Stage& stage, Position key) {
  return 1 + 3 * std::uint64_t{basins.depths[key]} + (stage.end - basins.places[key]);
}

/// Those before the gate. The longest errands in the last stage come first, give or take.
std::vector<Position> spots_for_key(const Builder& builder, const Basins& basins,
                                    const Stage& stage) {
  std::vector<std::pair<std::uint64_t, Position>> ranked;
  for (const Position at : basins.flooded) {
    const Game::Role& role = builder.level.role(at);
    if (basins.places[at] >= stage.end || role.sides == 0 || role.doors != 0 ||
        !builder.level.stands(at))
      continue;
    const std::uint64_t depth =
        errand(basins, stage, at) * (64 + builder.editor.random().below(32));
    const int wear = builder.editor.wear(builder.game.output().cell(at));
    ranked.emplace_back((stage.has(basins.places[at]) ? 1ULL << 48 : 0) + depth / (1 + wear), at);
  }
  std::ranges::sort(ranked, std::greater());
  std::vector<Position> spots;
  for (const auto& [rank, at] : ranked) spots.push_back(at);
  return spots;
}

bool supply_key(const Builder& builder, Spine& spine, const Basins& basins, std::size_t lock) {
  const ValueSet& key = builder.game.locks[lock].key;
  const Place gate = spine.gates[lock];
  const Stage stage = stage_at(spine, gate);
  std::optional<Position> found = fixed_key(builder, key);
  if (!found) {
    const std::vector<Position> spots = spots_for_key(builder, basins, stage);
    const auto held =
        std::ranges::find_if(spots, [&](Position at) { return builder.level.holds(key, at); });
    const bool will_do =
        held != spots.end() && stage.has(basins.places[*held]) &&
        4 * errand(basins, stage, *held) >= 3 * errand(basins, stage, spots.front());
    found = will_do ? *held : builder.place(key, spots);
    if (!found && held != spots.end()) found = *held;
  }
  if (!found) return false;
  builder.editor.protect(key.lead_to(*found), &spine);
  // Keys that lay about earlier would make the lock pointless.
  for (const Position at : builder.level.holding(key)) {
    if (basins.places[at] < stage.first && !builder.is_fixed(key, at))
      builder.editor.edit(key.lead_away(at));
  }
  return attach(builder, spine, basins, stage_at(spine, std::min(basins.places[*found], gate)),
                *found);
}

}  // namespace

std::optional<Position> fixed_key(const Builder& builder, const ValueSet& key) {
  for (const Position at : builder.level.holding(key)) {
    if (builder.is_fixed(key, at)) return at;
  }
  return std::nullopt;
}

bool supply_keys(const Builder& builder, Spine& spine) {
  if (spine.gates.empty()) return true;
  const Basins basins(builder, spine, true);
  std::vector<std::size_t> locks(spine.gates.size());
  std::iota(locks.begin(), locks.end(), 0);
  std::ranges::stable_sort(locks, {}, [&](std::size_t lock) { return spine.gates[lock]; });
  for (const std::size_t lock : locks) {
    if (!supply_key(builder, spine, basins, lock)) return false;
  }
  return builder.game.from.is_side ||
         std::ranges::all_of(builder.level.ends(builder.game.from), [&](Position start) {
           return spine.places[start] == 0 ||
                  attach(builder, spine, basins, stage_at(spine, 0), start);
         });
}

}  // namespace tilewright::constraints
