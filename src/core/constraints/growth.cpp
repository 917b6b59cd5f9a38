#include "constraints/growth.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "constraints/pace.hpp"
#include "constraints/quota.hpp"
#include "constraints/tilt.hpp"

namespace tilewright::constraints {
namespace {

/// In visits.
constexpr std::int64_t shortest_search = 24;
constexpr std::int64_t longest_search = 400;
/// Less likely than anything that a count pushes against.
constexpr Log unlikely = -28 * doubling;

/// How much a start favours the network's tiles. Some samples wall off most of their rooms, and the
/// more open a map is, the fewer rooms it has. That shows, so every order has its turn first.
Log opening_for(std::uint32_t start) {
  constexpr std::array<Log, 5> openings{0, 4 * doubling, 0, doubling / 4, 2 * doubling};
  return start <= 7 ? 0 : openings[start % openings.size()];
}

/// By the weights. Joining up takes a little more, and a handful would look like a mistake.
std::size_t natural_size(const Bitset& values, const Output& output, const Rules& rules) {
  constexpr Log even = 24 * doubling;
  const Log odds = std::min(Holders(output, values).odds(rules.weights), 12 * doubling);
  const std::uint64_t inside = power_of(even + odds);
  return output.positions() * inside / (inside + power_of(even)) * 9 / 8 + 16;
}

}  // namespace

Growth::Growth(Reach& reach, const Wave& wave)
    : reach_(reach),
      survey_(reach.survey()),
      web_(survey_.may().web()),
      positions_(static_cast<std::int64_t>(web_.positions())),
      states_(web_.positions()),
      joiner_(reach) {
  const Output& output = web_.layout().output();
  const Rules& rules = *wave.problem().rules;
  const Quotas& quotas = Quotas::of(wave, output);
  const auto target_of = [&](const Bitset& some) {
    return std::min(std::max(natural_size(some, output, rules), quotas.least(some)),
                    quotas.most(some));
  };
  const Bitset& values = web_.values();
  const std::size_t natural = natural_size(values, output, rules);
  const std::size_t target = target_of(values);
  target_ = static_cast<std::int64_t>(target);
  spread_target_ = static_cast<std::int64_t>(quotas.is_small_piece(values) ? natural : target);
  // Growing along sockets fills the map with them, however likely an empty cell is.
  const bool suits = web_.whole_cells() || natural > std::min(target, web_.positions() * 3 / 4);
  leads_ = wave.starts() % 2 == (suits ? 1 : 0);
  waits_ = std::ranges::any_of(quotas.networks(), [&](const Bitset& other) {
    return !intersects(other, values) && target_of(other) < web_.positions() / 4;
  });
  opening_ = opening_for(wave.starts());
  if (opening_ != 0) leanings_ = leanings(web_.members(), output.window, rules);
}

void Growth::hear(Wave& wave, std::span<const Position> changed, Random& random) {
  for (const Position at : changed) {
    State now = survey_.may().contains(at) ? State::open : State::out;
    if (survey_.sure().contains(at)) now = State::sure;
    sure_ += (now == State::sure ? 1 : 0) - (states_[at] == State::sure ? 1 : 0);
    open_ += (now == State::open ? 1 : 0) - (states_[at] == State::open ? 1 : 0);
    states_[at] = now;
  }
  joiner_.hear(wave, changed, random);
  if (!leads_) return;
  for (const Position at : changed) {
    shore_.set(at, on_shore(at));
    if (states_[at] != State::sure) continue;
    survey_.may().for_each_link(at, survey_.sure().sides(at), [&](Position to, Sides) {
      if (states_[to] == State::open) shore_.insert(to);
    });
  }
}

bool Growth::on_shore(Position at) const {
  const Sides undecided = survey_.may().sides(at) & ~survey_.sure().sides(at);
  bool found = survey_.sure().sides(at) > in_network && undecided != 0;
  survey_.sure().for_each_link(at, undecided, [&](Position, Sides) { found = true; });
  return found;
}

/// Along sockets the solver's order would run in streaks, so every cell counts as away.
bool Growth::is_away(Cell cell) const {
  // A pattern may still reach the network from a position that is out of it.
  const bool tiled = web_.layout().output().window == 1;
  bool away = !web_.whole_cells();
  web_.layout().for_each_position({&cell, 1}, [&](Position at) {
    away |= states_[at] == State::open ? !on_shore(at) : states_[at] == State::out && tiled;
  });
  return away;
}

/// The network grows from its shore, since pieces that start apart must all be joined later.
std::optional<Lead> Growth::lead(Cell next, Random& random) {
  if (!std::exchange(started_, true)) {
    if (const auto seed = start(random)) return seed;
  }
  if (const auto lead = joiner_.lead(random)) return lead;
  const bool away = is_away(next);
  while (away && !shore_.empty()) {
    const Position at = shore_.draw(random);
    if (on_shore(at)) return Lead{.cell = web_.layout().cell(at)};
    shore_.erase(at);
  }
  return std::nullopt;
}

/// A network needs a start while the map is still open. If it has several and must be sparse, it
/// cannot wait for them to meet by chance.
std::optional<Lead> Growth::start(Random& random) {
  if (!leads_ || open_ == 0) return std::nullopt;
  if (sure_ > 0) {
    if (target_ < positions_ * 2 / 5) joiner_.join_all();
    return std::nullopt;
  }
  Components& parts = reach_.parts();
  const auto size = [&](Components::Label label) { return parts[label].size; };
  const auto largest = parts.positions(std::ranges::max(parts.unmarked().members(), {}, size));
  return web_.members().lead_to(largest[random.below(static_cast<std::uint32_t>(largest.size()))]);
}

void Growth::weigh(Cell cell, std::span<Candidate> candidates) {
  if (opening_ != 0) {
    tilt(candidates, [&](Tile tile) { return opening_ * leanings_[tile] / full_leaning; });
  }

  web_.layout().for_each_position({&cell, 1}, [&](Position at) {
    if (survey_.may().sides(at) == survey_.sure().sides(at)) return;
    const std::uint32_t offset = web_.layout().output().site(at).offset;
    if (waits_ && !started_) {
      tilt(candidates,
           [&](Tile tile) { return web_.sides_of(tile, offset) == 0 ? 0 : unlikely / 2; });
    }
    if (sure_ == 0) return;
    find_needs(at);
    if (needs_.size() < 2) return;
    tilt(candidates, [&](Tile tile) {
      const Sides sides = web_.sides_of(tile, offset);
      const auto met = [&](Sides need) { return (need & sides) != 0; };
      return std::ranges::all_of(needs_, met) ? 0 : unlikely;
    });
  });
}

/// A longer search finds larger pockets that may be left empty, and so thins the network.
std::size_t Growth::search_budget() const {
  const std::int64_t excess = sure_ - spread_target_ * (positions_ - open_) / positions_;
  return std::clamp(shortest_search + excess / 2, shortest_search, longest_search);
}

/// For each part that a short search finds round a position, the sides that lead to it. A pocket
/// with nothing sure in it is left out, and so is all else once the network may end.
void Growth::find_needs(Position at) {
  seeds_.clear();
  sides_.clear();
  needs_.clear();
  survey_.may().for_each_link(at, survey_.may().sides(at), [&](Position to, Sides side) {
    if (to == at) return;
    seeds_.push_back(to);
    sides_.push_back(side);
  });
  if (seeds_.size() < 2) return;
  const Fronts& fronts = reach_.parts().search_without(at, seeds_, search_budget());
  if (fronts.groups() == 1) return;

  needs_.resize(seeds_.size());
  const auto sure = [&](Position other) { return states_[other] == State::sure; };
  for (std::uint32_t seed = 0; seed < seeds_.size(); ++seed) {
    if ((!fronts.closed(seed) && should_spread()) ||
        std::ranges::any_of(fronts.reached(seed), sure)) {
      needs_[fronts.group(seed)] = sides_[seed];
    }
  }
  for (std::uint32_t seed = 0; seed < seeds_.size(); ++seed) {
    Sides& need = needs_[fronts.group(seed)];
    if (need != 0) need |= sides_[seed];
  }
  std::erase(needs_, 0);
}

}  // namespace tilewright::constraints
