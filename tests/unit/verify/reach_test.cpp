// The verifier takes many short cuts as it plays a level. The player here takes none.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "base/random.hpp"
#include "content/cell_shape.hpp"
#include "refusal.hpp"
#include "steered_recipes.hpp"
#include "verify/adjacency.hpp"
#include "verify/verifier.hpp"

namespace tilewright::steered {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Floor, wall, ladder, start, goal, and three keys with their doors.
constexpr std::string_view level_letters = ".#H<>aAbBcC";

class NaivePlayer {
 public:
  NaivePlayer(const Grid& grid, const Map& map, const Reach& rule)
      : grid_(grid), map_(map), rule_(rule) {}

  /// The fewest moves from any start to any goal, or nothing if the rule is broken.
  [[nodiscard]] std::optional<int> judge() const {
    const std::vector<Place> origins = places(rule_.from);
    const std::vector<Place> goals = places(rule_.to);
    std::optional<int> fewest;
    for (const Place& origin : origins) {
      std::vector<State> starts;
      for (const int cell : origin) {
        if (holds(cell, rule_.ways.tiles)) starts.push_back(entering(cell, 0));
      }
      const Moves moves = play(starts);
      for (const Place& goal : goals) {
        const std::optional<int> length = nearest(moves, goal);
        if (!length || *length < rule_.min_steps) return std::nullopt;
        fewest = std::min(*length, fewest.value_or(*length));
      }
      if (rule_.no_traps && has_trap(moves, goals)) return std::nullopt;
      for (std::size_t lock = 0; lock < rule_.locks.size(); ++lock) {
        if (finishes(play(starts, 1U << lock), goals)) return std::nullopt;
      }
    }
    return fewest;
  }

  [[nodiscard]] bool can_follow(const std::vector<std::uint32_t>& way) const {
    State state = entering(static_cast<int>(way.front()), 0);
    for (const std::uint32_t cell : std::span(way).subspan(1)) {
      if (!next(state.first, state.second).contains(static_cast<int>(cell))) return false;
      state = entering(static_cast<int>(cell), state.second);
    }
    return true;
  }

 private:
  using Place = std::set<int>;
  using State = std::pair<int, unsigned>;
  using Moves = std::map<State, int>;
  static constexpr unsigned every_key = ~0U;

  [[nodiscard]] bool holds(int cell, const Selector& tiles) const {
    if (cell < 0 || map_.cells[cell] < 0) return false;
    return std::ranges::count(tiles.words, map_.tiles[map_.cells[cell]]) > 0;
  }

  [[nodiscard]] bool can_enter(int cell, unsigned keys) const {
    bool can = holds(cell, rule_.ways.tiles) || holds(cell, rule_.climb);
    for (std::size_t lock = 0; lock < rule_.locks.size(); ++lock) {
      if (!holds(cell, rule_.locks[lock].door)) continue;
      if ((keys >> lock & 1) == 0) return false;
      can = true;
    }
    return can;
  }

  [[nodiscard]] State entering(int cell, unsigned keys) const {
    for (std::size_t lock = 0; lock < rule_.locks.size(); ++lock) {
      if (holds(cell, rule_.locks[lock].key)) keys |= 1U << lock;
    }
    return {cell, keys};
  }

  [[nodiscard]] int beside(int cell, int dx, int dy) const {
    const int width = map_.shape.size[0];
    const int x = grid_.wrap[0] ? floor_mod(cell % width + dx, width) : cell % width + dx;
    const int y = cell / width + dy;
    return x < 0 || x >= width || y < 0 || y >= map_.shape.size[1] ? -1 : y * width + x;
  }

  [[nodiscard]] bool stands(int cell) const {
    if (!rule_.jumps || holds(cell, rule_.climb)) return true;
    const int below = beside(cell, 0, 1);
    return below >= 0 && (holds(below, rule_.climb) || !can_enter(below, every_key));
  }

  [[nodiscard]] Place next(int cell, unsigned keys) const {
    Place cells;
    const auto step = [&](int to) {
      if (can_enter(to, keys)) cells.insert(to);
      return can_enter(to, keys);
    };
    if (!rule_.jumps) {
      adjacency_.for_each_contact(
          cell, [&](const verify::Contact& contact) { step(static_cast<int>(contact.cell)); });
      return cells;
    }
    step(beside(cell, 0, 1));
    for (const int facing : {-1, 1}) {
      step(beside(cell, facing, stands(cell) ? 0 : 1));
      for (const Jump& jump : *rule_.jumps) {
        for (const auto& [dx, dy] : jump) {
          if (!stands(cell) || !step(beside(cell, facing * dx, dy))) break;
        }
      }
    }
    if (holds(cell, rule_.climb)) step(beside(cell, 0, -1));
    return cells;
  }

  [[nodiscard]] std::vector<Place> places(const Endpoint& endpoint) const {
    if (const auto* at = std::get_if<std::vector<int>>(&endpoint)) {
      Point point{};
      std::ranges::copy(*at, point.begin());
      return {{static_cast<int>(map_.shape.index(point))}};
    }
    const auto* tiles = std::get_if<Selector>(&endpoint);
    std::vector<Place> all(tiles == nullptr ? 1 : 0);
    for (int cell = 0; cell < std::ssize(map_.cells); ++cell) {
      if (tiles != nullptr) {
        if (holds(cell, *tiles)) all.push_back({cell});
        continue;
      }
      const auto side = static_cast<int>(std::get<Side>(endpoint));
      const int edge = side % 2 == 0 ? 0 : map_.shape.size[side / 2] - 1;
      if (map_.shape.point(cell)[side / 2] == edge && can_enter(cell, every_key) && stands(cell)) {
        all.front().insert(cell);
      }
    }
    return all;
  }

  [[nodiscard]] Moves play(std::vector<State> queue, unsigned withheld = 0) const {
    Moves moves;
    for (State& start : queue) {
      start.second &= ~withheld;
      moves[start] = 0;
    }
    for (std::size_t index = 0; index < queue.size(); ++index) {
      const State state = queue[index];
      for (const int cell : next(state.first, state.second)) {
        const State after{cell, entering(cell, state.second).second & ~withheld};
        if (moves.emplace(after, moves[state] + 1).second) queue.push_back(after);
      }
    }
    return moves;
  }

  static std::optional<int> nearest(const Moves& moves, const Place& goal) {
    std::optional<int> fewest;
    for (const auto& [state, made] : moves) {
      if (goal.contains(state.first)) fewest = std::min(made, fewest.value_or(made));
    }
    return fewest;
  }

  static bool finishes(const Moves& moves, const std::vector<Place>& goals) {
    return std::ranges::all_of(goals,
                               [&](const Place& to) { return nearest(moves, to).has_value(); });
  }

  [[nodiscard]] bool has_trap(const Moves& moves, const std::vector<Place>& goals) const {
    return std::ranges::any_of(moves, [&](const auto& reached) {
      return stands(reached.first.first) && !finishes(play({reached.first}), goals);
    });
  }

  const Grid& grid_;
  const Map& map_;
  const Reach& rule_;
  verify::Adjacency adjacency_{grid_, map_.shape};
};

/// Any of the letters may stand anywhere on that grid.
Content level_recipe(const Grid& grid, Reach rule) {
  Content recipe = free_tiles(level_letters, 1, 1);
  recipe.grid = grid;
  recipe.allow.clear();
  const CellShape cell = cell_shape(grid);
  for (TileEntry& tile : recipe.tiles) {
    for (const std::string& side : cell.sides) tile.sockets[side] = {"any"};
  }
  recipe.steering.constraints = {{std::move(rule)}};
  return recipe;
}

Endpoint random_endpoint(const Grid& grid, const char* letter, Random& random) {
  const std::uint32_t kind = random.below(4);
  if (kind == 0 && grid.absent.empty()) return static_cast<Side>(random.below(2 * grid.shape.dims));
  if (kind != 1) return any_of(letter);
  std::vector<int> at = grid.shape.sizes();
  for (int& along : at) along = static_cast<int>(random.below(along));
  return at;
}

Reach random_rule(const Grid& grid, bool side_view, Random& random) {
  Reach rule{.ways = {any_of(random.below(8) == 0 ? ".<>abcA" : ".<>abc")}};
  rule.from = random_endpoint(grid, "<", random);
  rule.to = random_endpoint(grid, ">", random);
  rule.min_steps = random.below(3) == 0 ? static_cast<int>(random.below(6)) : 0;
  rule.no_traps = random.below(2) == 0;
  if (random.below(2) == 0) rule.climb = any_of("H");
  const std::vector<Lock> locks{{any_of("a"), any_of("A")}, {any_of("bc"), any_of("BC")}};
  rule.locks.assign(locks.begin(), locks.begin() + random.below(3));
  if (!side_view) return rule;
  const std::vector<Jump> jumps{{{0, -1}, {1, -1}}, {{1, -1}, {2, -1}, {3, 0}}, {{0, -1}, {0, -2}}};
  rule.jumps.emplace(jumps.begin(), jumps.begin() + random.below(4));
  return rule;
}

/// Most of its cells are those of `like`, if there is one.
Map random_level(const Grid& grid, const std::optional<Map>& like, Random& random) {
  constexpr std::string_view usual = "......####H<>aAAbBcC";
  Map map{grid.shape, any_of(level_letters).words, std::vector(grid.shape.cells(), 0)};
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    const char letter = usual[random.below(usual.size())];
    const bool stays = like && random.below(8) > 0;
    map.cells[cell] = stays ? like->cells[cell] : static_cast<int>(level_letters.find(letter));
    if (!grid.absent.empty() && grid.absent[cell]) map.cells[cell] = Map::absent;
  }
  return map;
}

/// A level that breaks the rule tells little, so cells are changed at random until it is met, and
/// then from the last level that met it.
void expect_naive_verdicts(Grid grid, bool side_view) {
  int met = 0;
  int met_with_locks = 0;
  for (int seed = 0; seed < (side_view ? 96 : 24); ++seed) {
    Random random(seed);
    grid.wrap[0] = seed % 4 == 1;
    const auto cells = static_cast<std::uint32_t>(grid.shape.cells());
    grid.absent.assign(seed % 4 == 2 && !side_view ? cells : 0, false);
    if (!grid.absent.empty()) grid.absent[random.below(cells)] = true;
    const Reach rule = random_rule(grid, side_view, random);
    const Content recipe = level_recipe(grid, rule);
    const Verifier verifier(recipe);
    std::optional<Map> good;
    for (int round = 0, since_good = 0; round < 200 && since_good < 30; ++round) {
      const Map map = random_level(grid, good, random);
      const NaivePlayer player(grid, map, rule);
      const std::optional<int> moves = player.judge();
      const Verdict verdict = verifier.check(map);
      ASSERT_EQ(verdict.violations == 0, moves.has_value()) << seed << ", " << round;
      since_good += good ? 1 : 0;
      if (!moves) continue;
      const std::vector<std::uint32_t>& way = verdict.plays.at(0).way;
      ASSERT_EQ(std::ssize(way) - 1, *moves) << seed << ", " << round;
      ASSERT_TRUE(player.can_follow(way)) << seed << ", " << round;
      good = map;
      ++met;
      met_with_locks += rule.locks.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(met, 100);
  EXPECT_GT(met_with_locks, 20);
}

TEST(ReachCheck, AgreesWithANaivePlayerFromTheSide) {
  expect_naive_verdicts({.shape = {.size = {5, 4, 1, 1}}}, true);
}

TEST(ReachCheck, AgreesWithANaivePlayerOnEachLattice) {
  for (const GridType type : {GridType::square, GridType::hexagon, GridType::triangle}) {
    SCOPED_TRACE(static_cast<int>(type));
    expect_naive_verdicts({.shape = {.size = {4, 3, 1, 1}}, .type = type}, false);
  }
}

TEST(ReachCheck, AgreesWithANaivePlayerThroughStoreys) {
  expect_naive_verdicts({.shape = {.dims = 3, .size = {3, 2, 2, 1}}}, false);
}

const Reach walk{.ways = {any_of(".<>abc")}, .from = any_of("<"), .to = any_of(">")};

Verdict played(const Reach& rule, const Rows& rows) {
  const Map map = map_of(rows);
  const Content recipe = level_recipe({.shape = map.shape}, rule);
  return Verifier(recipe).check(map);
}

auto says(const std::string& words) {
  return testing::Field(&Verdict::messages, ElementsAre(HasSubstr(words)));
}

TEST(ReachCheck, SaysWhatIsInTheWay) {
  EXPECT_THAT(played(walk, {"<.#.>"}), says("stuck at 1,0, where '#' at 2,0 is in the way"));
  EXPECT_THAT(played(walk, {"<.."}), says("no goal, since no cell holds '>'"));
  EXPECT_THAT(played(walk, {"<>#<"}), says("no way from '<' at 3,0 to '>' at 1,0"));
}

TEST(ReachCheck, BlamesTheThinnestWall) {
  EXPECT_THAT(played(walk, {"<###>", ".###.", "..#.."}),
              says("1,2, where '#' at 2,2 is in the way"));
}

TEST(ReachCheck, TellsAGapFromAWall) {
  Reach jumping = walk;
  jumping.jumps = {{{1, -1}, {2, -1}}};
  EXPECT_THAT(played(jumping, {"........", "<......>", "##....##", "##....##"}),
              says("stuck at 1,1, from where no jump, fall or ladder leads to 6,1"));
  EXPECT_THAT(played(jumping, {"..#..", "<.#.>", "#####"}), says("'#' at 2,1 is in the way"));
  EXPECT_THAT(played(jumping, {"<..>", "...#"}), says("in a fall with nothing to land on"));
}

TEST(ReachCheck, SaysWhatIsWrongWithALock) {
  Reach locked = walk;
  locked.locks = {{any_of("a"), any_of("A")}};
  EXPECT_EQ(played(locked, {"a<A>"}).plays.at(0).way.size(), 5U);
  EXPECT_THAT(played(locked, {"<Aa>"}), says("its key, 'a' at 2,0, lies behind it"));
  EXPECT_THAT(played(locked, {"a#<A>"}), says("its key, 'a' at 0,0, cannot be reached"));
  EXPECT_THAT(played(locked, {"<A>"}), says("the level has no 'a'"));
  EXPECT_THAT(played(locked, {"<A>", "a.."}), says("'A' at 1,0 can be walked round"));
}

TEST(ReachCheck, FindsAPitThatIsTooDeep) {
  Reach jumping = walk;
  jumping.jumps = {{{0, -1}, {1, -1}, {2, -1}}};
  jumping.no_traps = true;
  EXPECT_EQ(played(jumping, {"...", "<.>", "#.#", "###"}).violations, 0U);
  EXPECT_EQ(played(jumping, {"...", "<.>", "#.#", "#.#"}).violations, 0U);
  EXPECT_THAT(played(jumping, {"...", "<.>", "#.#", "#.#", "###"}), says("a trap at 1,3"));
}

// To try each set of keys at each cell would be past the limit of states.
TEST(ReachCheck, PlaysSixteenKeysInAnyOrder) {
  const std::string keys = "abcdefghijklmnop";
  const std::string doors = "ABCDEFGHIJKLMNOP";
  Reach rule{.ways = {any_of("<.>" + keys)}, .from = any_of("<"), .to = any_of(">")};
  rule.jumps = {{{1, -1}, {2, 0}}};
  rule.no_traps = true;
  std::string floor = "<";
  for (std::size_t lock = 0; lock < keys.size(); ++lock) {
    rule.locks.push_back({any_of(keys.substr(lock, 1)), any_of(doors.substr(lock, 1))});
    floor += {'.', keys[lock]};
  }
  floor += std::string(300, '.');
  const Map map = map_of({std::string(floor.size(), '.') + std::string(17, '#'),
                          floor + doors + ">", std::string(floor.size() + 17, '#')});
  Content recipe = free_tiles("<.>#" + keys + doors, map.shape.size[0], 3);
  recipe.steering.constraints = {{rule}};
  const Verdict verdict = Verifier(recipe).check(map);
  EXPECT_EQ(verdict.violations, 0U);
  EXPECT_EQ(verdict.plays.at(0).keys.size(), 16U);
}

TEST(ReachCheck, KeepsToOpenSides) {
  Reach one_sided = walk;
  one_sided.ways.closed = {{any_of("a"), {"+x"}}};
  EXPECT_THAT(played(one_sided, {"<a>"}), says("the side toward '>' at 2,0 is no way through"));
  EXPECT_EQ(played(one_sided, {"<a>", "#.."}).plays.at(0).way.size(), 5U);
  one_sided.ways.closed[0].sides = {"up"};
  EXPECT_THAT([&] { played(one_sided, {"<>"}); }, is_refused("closed[0].sides"));
}

}  // namespace
}  // namespace tilewright::steered
