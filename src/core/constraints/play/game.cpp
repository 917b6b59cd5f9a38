#include "constraints/play/game.hpp"

#include <set>

#include "base/limits.hpp"

namespace tilewright::constraints {
namespace {

static_assert(limits::locks <= std::numeric_limits<Keys>::digits);

Game::End end_of(const Endpoint& endpoint, Bitset fit, const Resolver& resolver,
                 std::string_view key) {
  const std::string place = fmt::format("{}.{}", resolver.place, key);
  if (const auto* position = std::get_if<std::vector<int>>(&endpoint)) {
    return {.fit = {resolver.output, fit}, .positions = {resolver.position(*position)}};
  }
  if (const Side* side = std::get_if<Side>(&endpoint)) {
    return {{resolver.output, fit}, std::nullopt, resolver.side(*side, place), true};
  }
  const Bitset tiles = resolver.select(std::get<Selector>(endpoint));
  fit &= tiles;
  if (none(fit)) {
    fail(place, "the player cannot be in any of these tiles; add one of them to 'tiles'");
  }
  return {{resolver.output, fit}, ValueSet(resolver.output, tiles)};
}

void require_footing(const Game& game, const Endpoint& endpoint, const Game::End& end,
                     const std::string& place) {
  const auto is_last_row = [&](Position at) { return game.below(at) == nowhere; };
  if (std::holds_alternative<Side>(endpoint) && std::get<Side>(endpoint) == Side::plus_y &&
      std::ranges::all_of(end.positions, is_last_row) &&
      !intersects(end.fit.values(), game.ladder.values())) {
    fail(place,
         "nobody can stand on the side +y, as there is no ground below it; give a position or "
         "tiles");
  }
}

/// Keys that lie behind their own doors are of no use.
Game::Lock lock_of(const Lock& lock, const Bitset& enterable, const Resolver& resolver,
                   std::size_t number) {
  const Bitset door = resolver.select(lock.door);
  Bitset key = resolver.select(lock.key);
  const std::string place = fmt::format("{}.locks[{}].key", resolver.place, number);
  key &= enterable;
  if (none(key)) {
    fail(place,
         "the player could never pick it up, as they cannot be in its tile; add it to 'tiles'");
  }
  key -= door;
  if (none(key)) fail(place, "the player could never pick it up, as it is its own door");
  return {{resolver.output, key}, {resolver.output, door}};
}

std::vector<Game::Role> roles_in(const Game& game) {
  std::vector<Game::Role> roles(game.output().values);
  const auto for_each_role = [&](const ValueSet& set, const auto& visit) {
    for_each_member(set.values(), [&](std::size_t value) { visit(roles[value]); });
  };
  for (Sides bit = 1; const ValueSet& set : game.network.sets()) {
    for_each_role(set, [&](Game::Role& role) { role.sides |= bit; });
    bit <<= 1;
  }
  for (Keys bit = 1; const Game::Lock& lock : game.locks) {
    for_each_role(lock.key, [&](Game::Role& role) { role.keys |= bit; });
    for_each_role(lock.door, [&](Game::Role& role) { role.doors |= bit; });
    bit <<= 1;
  }
  for_each_role(game.ladder, [](Game::Role& role) { role.is_ladder = true; });
  return roles;
}

std::vector<Jump> with_mirror_images(std::vector<Jump> jumps) {
  for (std::size_t index = 0, count = jumps.size(); index < count; ++index) {
    Jump image = jumps[index];
    for (auto& [dx, dy] : image) dx = -dx;
    if (image != jumps[index]) jumps.push_back(std::move(image));
  }
  return jumps;
}

std::vector<std::array<int, 2>> strides_of(const std::vector<Jump>& jumps) {
  std::set<std::array<int, 2>> strides{{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
  for (const Jump& jump : jumps) {
    for (std::array<int, 2> last{}; const std::array<int, 2>& cell : jump) {
      strides.insert({cell[0] - last[0], cell[1] - last[1]});
      last = cell;
    }
  }
  for (const auto& [dx, dy] : std::set(strides)) strides.insert({-dx, -dy});
  return {strides.begin(), strides.end()};
}

}  // namespace

Game Game::of(const Reach& reach, const Resolver& resolver) {
  if (reach.jumps && resolver.square_dims != 2) {
    fail(resolver.place + ".jumps", "a side view needs a grid of squares in 2 dimensions");
  }
  const Bitset ladders = resolver.select(reach.climb);
  Bitset doors(resolver.output->values);
  for (const tilewright::Lock& lock : reach.locks) doors |= resolver.select(lock.door);
  const Network network = resolver.network_with(reach.ways, Bitset(doors) |= ladders);
  const Bitset& enterable = network.members().values();
  const Bitset floor = resolver.network(reach.ways).members().values();
  Game game{.network = network,
            .doorless = {resolver.output, Bitset(enterable) -= doors},
            .ladder = {resolver.output, ladders},
            .ladderless = {resolver.output, Bitset(enterable) -= ladders},
            .from = end_of(reach.from, floor, resolver, "from"),
            .to = end_of(reach.to, enterable, resolver, "to"),
            .min_steps = static_cast<std::uint32_t>(reach.min_steps),
            .no_traps = reach.no_traps};
  for (const auto& lock : reach.locks) {
    game.locks.push_back(lock_of(lock, enterable, resolver, game.locks.size()));
  }
  if (reach.jumps) {
    require_footing(game, reach.from, game.from, resolver.place + ".from");
    require_footing(game, reach.to, game.to, resolver.place + ".to");
    game.jumps = with_mirror_images(*reach.jumps);
    game.strides = strides_of(*game.jumps);
  }
  game.roles = roles_in(game);
  return game;
}

Game Game::of(const Route& route, const Resolver& resolver) {
  return of(Reach{route.ways, route.from, route.to, route.min_steps}, resolver);
}

std::vector<Position> Level::holding(const ValueSet& set) const {
  std::vector<Position> found;
  for (Position at = 0; at < positions(); ++at) {
    checkpoint_at_turn(at);
    if (holds(set, at)) found.push_back(at);
  }
  return found;
}

std::vector<Position> Level::ends(const Game::End& end) const {
  if (end.tiles) return holding(*end.tiles);
  std::vector<Position> found = end.positions;
  if (end.is_side) {
    std::erase_if(found, [&](Position at) { return !holds(end.fit, at) || !stands(at); });
  }
  return found;
}

}  // namespace tilewright::constraints
