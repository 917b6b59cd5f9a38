#include <numeric>

#include "constraints/play/locks.hpp"

namespace tilewright::constraints {
namespace {

/// In choosing a gate, a link that has to be closed counts for so much.
constexpr std::int64_t link_score = 4;
/// A place counts for so much more if it lies a whole stage from where it should. Each spine that
/// has been dropped halves that.
constexpr std::int64_t stage_score = 1024;
/// How far along a level a place lies is measured from 0 to this.
constexpr std::int64_t whole_way = 1024;
constexpr std::int64_t never = 1 << 20;

/// For each place, what a door there would leave to be closed.
std::vector<std::int64_t> ways_past(const Level& level, const Spine& spine, const Basins& basins) {
  std::vector<std::int64_t> after(spine.positions.size() + 1);
  std::vector<std::int64_t> over(after.size());
  basins.for_each_crossing(level, [&](Position from, Position to, auto) {
    if (spine.places[from] != nowhere && spine.places[to] != nowhere) {
      over[basins.places[from] + 1] += never;
      over[basins.places[to]] -= never;
    } else {
      after[basins.places[from]] += link_score;
      after[basins.places[to]] -= link_score;
    }
  });
  std::partial_sum(after.begin(), after.end(), after.begin());
  std::partial_sum(over.begin(), over.end(), over.begin());
  for (Place place = 1; place < over.size(); ++place)
    over[place] += std::min(after[place - 1], after[place]);
  return over;
}

/// The place of the spine's first door of a lock. One that crowds an end or a gate is taken away.
Place door_on(const Builder& builder, const Spine& spine, const ValueSet& door) {
  const Place room = spine.last() / (spine.gates.size() + 1) * 2 / 3;
  for (Place place = 0; place <= spine.last(); ++place) {
    const Position at = spine.positions[place];
    if (!builder.level.holds(door, at)) continue;
    const auto is_near = [&](Place other) {
      return other != nowhere && other + room > place && other < place + room;
    };
    const bool crowds =
        is_near(0) || is_near(spine.last()) || std::ranges::any_of(spine.gates, is_near);
    if (!crowds || !builder.touch_up(builder.game.doorless.lead_to(at))) return place;
  }
  return nowhere;
}

/// How far along the level each place lies: half by its steps, and half by the area before it.
std::vector<std::int64_t> progress_at(const Spine& spine, const Basins& basins) {
  std::vector<std::int64_t> progress(spine.positions.size());
  for (const Position at : basins.flooded) ++progress[basins.places[at]];
  std::partial_sum(progress.begin(), progress.end(), progress.begin());
  for (Place place = 0; place <= spine.last(); ++place) {
    progress[place] = whole_way / 2 * progress[place] / std::ssize(basins.flooded) +
                      whole_way / 2 * place / std::ssize(spine.positions);
  }
  return progress;
}

/// The gates that are missing should divide the stages evenly. This is the progress of the next.
std::int64_t next_gate(const Spine& spine, std::span<const std::int64_t> progress) {
  std::vector<std::int64_t> ends{0, whole_way};
  for (const Place gate : spine.gates) {
    if (gate != nowhere) ends.push_back(progress[gate]);
  }
  std::ranges::sort(ends);
  std::vector<std::int64_t> parts(ends.size() - 1, 1);
  const auto length = [&](std::size_t stage) {
    return (ends[stage + 1] - ends[stage]) / parts[stage];
  };
  for (auto missing = std::ranges::count(spine.gates, nowhere); missing > 0; --missing) {
    std::size_t longest = 0;
    for (std::size_t stage = 1; stage < parts.size(); ++stage) {
      if (length(stage) > length(longest)) longest = stage;
    }
    ++parts[longest];
  }
  const std::size_t first =
      std::ranges::find_if(parts, [](auto n) { return n > 1; }) - parts.begin();
  return ends[first] + length(first);
}

/// The places at which a lock's door could go, the best first.
std::vector<Position> spots_for_gate(const Builder& builder, const Spine& spine, std::size_t lock) {
  const Basins basins(builder, spine, true);
  std::vector<std::int64_t> scores = ways_past(builder.level, spine, basins);
  const std::vector<std::int64_t> progress = progress_at(spine, basins);
  const std::int64_t aim = next_gate(spine, progress);
  const std::int64_t stage = whole_way / (std::ssize(spine.gates) + 1);
  const std::optional<Position> key = fixed_key(builder, builder.game.locks[lock].key);
  const Place after_key = key && basins.places[*key] != nowhere ? basins.places[*key] : 0;
  const Place gap =
      1 + (spine.last() / (spine.gates.size() + 1) / 3 >> std::min(spine.dropped / 2, 8));
  std::vector<Place> places;
  for (Place place = 1; place < spine.last(); ++place) {
    const Position at = spine.positions[place];
    const auto is_beside = [&](Place gate) {
      return gate != nowhere && gate + gap >= place && gate <= place + gap;
    };
    if (std::ranges::any_of(spine.gates, is_beside) || scores[place] >= never) continue;
    const std::int64_t astray = progress[place] - aim;
    scores[place] +=
        (stage_score >> std::min(spine.dropped, 8)) * astray * astray / (stage * stage) +
        (place <= after_key ? never : 0) + (builder.level.stands(at) ? 0 : never) +
        link_score * builder.editor.wear(builder.game.output().cell(at)) +
        builder.editor.random().below(link_score);
    places.push_back(place);
  }
  std::ranges::stable_sort(places, {}, [&](Place place) { return scores[place]; });
  const auto is_poor = [&](Place place) { return scores[place] >= never; };
  if (!std::ranges::all_of(places, is_poor)) std::erase_if(places, is_poor);
  for (Place& place : places) place = spine.positions[place];
  return places;
}

/// Moving a key is quickest, and gives the best errands. Under stiff rules it may fail, so every
/// other spine keeps the earliest key of each lock where it is. Returns the locks in their order.
std::vector<std::size_t> sort_out_keys(const Builder& builder, const Spine& spine) {
  const Basins basins(builder, spine, true);
  const std::vector<Game::Lock>& locks = builder.game.locks;
  std::vector<Place> places(locks.size());
  for (std::size_t lock = 0; lock < locks.size(); ++lock) {
    const ValueSet& key = locks[lock].key;
    const std::vector<Position> keys = builder.level.holding(key);
    if (spine.dropped % 2 == 1 && !keys.empty() && !fixed_key(builder, key)) {
      const Position first =
          std::ranges::min(keys, {}, [&](Position at) { return basins.places[at]; });
      builder.editor.protect(key.lead_to(first), &spine);
    }
    if (const auto fixed = fixed_key(builder, key)) places[lock] = basins.places[*fixed];
    // One of a kind will be moved, and meanwhile a separation would keep others away from it.
    for (const ValueSet* thing : {&key, &locks[lock].door}) {
      const std::vector<Position> all = builder.level.holding(*thing);
      if (all.size() == 1 && (thing == &key || spine.places[all.front()] == nowhere)) {
        static_cast<void>(builder.touch_up(thing->lead_away(all.front())));
      }
    }
  }
  std::vector<std::size_t> order(locks.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t lock) { return places[lock]; });
  return order;
}

}  // namespace

Stage stage_at(const Spine& spine, Place place) {
  Stage stage{.end = spine.last() + 1};
  for (std::size_t lock = 0; lock < spine.gates.size(); ++lock) {
    const Place gate = spine.gates[lock];
    if (gate >= place) {
      stage.end = std::min(stage.end, gate);
    } else {
      stage.first = std::max(stage.first, gate + 1);
      stage.held |= bit_of(lock);
    }
  }
  return stage;
}

bool place_gates(const Builder& builder, Spine& spine) {
  const std::vector<Game::Lock>& locks = builder.game.locks;
  const auto protect = [&](std::size_t lock) {
    builder.editor.protect(locks[lock].door.lead_to(spine.positions[spine.gates[lock]]), &spine);
  };
  if (locks.empty()) return true;
  spine.gates.assign(locks.size(), nowhere);
  const std::vector<std::size_t> order = sort_out_keys(builder, spine);
  for (std::size_t lock = 0; lock < locks.size(); ++lock) {
    spine.gates[lock] = door_on(builder, spine, locks[lock].door);
    if (spine.gates[lock] != nowhere) protect(lock);
  }
  for (const std::size_t lock : order) {
    if (spine.gates[lock] != nowhere) continue;
    // Two locks may have one door.
    spine.gates[lock] = door_on(builder, spine, locks[lock].door);
    if (spine.gates[lock] == nowhere) {
      const auto at = builder.place(locks[lock].door, spots_for_gate(builder, spine, lock));
      if (!at) return false;
      spine.gates[lock] = spine.places[*at];
    }
    protect(lock);
  }
  std::vector<Wish> clear;
  for (Place place = 0; place <= spine.last(); ++place) {
    const Keys doors = builder.level.role(spine.positions[place]).doors;
    if (doors == 0 || (doors & ~stage_at(spine, place + 1).held) != 0) {
      clear.push_back(builder.game.doorless.lead_to(spine.positions[place]));
    }
  }
  return lay(builder.editor, clear, &spine);
}

void seal_gates(const Builder& builder, const Spine& spine) {
  for (std::size_t lock = 0; lock < spine.gates.size(); ++lock) {
    const Basins basins(builder, spine, true, bit_of(lock));
    const Place gate = spine.gates[lock];
    basins.for_each_crossing(builder.level,
                             [&](Position from, Position to, std::uint32_t relation) {
                               if (basins.places[from] < gate && basins.places[to] > gate)
                                 close_link(builder, spine, from, to, relation);
                             });
  }
}

}  // namespace tilewright::constraints
