// Drives the C interface with random sequences of calls, good and bad. Each call must succeed or
// blame its input, and each solved result must keep the rules of the generator that it came from.
// TILEWRIGHT_SEQUENCES sets the number of sequences.
#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <map>

#include "base/random.hpp"
#include "c/calls.hpp"
#include "formats/io/files.hpp"

namespace tilewright::c {
namespace {

constexpr int calls_in_a_sequence = 60;

constexpr std::array recipe_files{"coast",     "rooms",    "heights", "hexagons", "honeycomb",
                                  "triangles", "petersen", "pillars", "biomes",   "rivers",
                                  "houses",    "diamonds", "realm",   "colours",  "meadow"};

constexpr std::array input_options{
    R"("size": [1, 1])",
    R"("size": [5, 4])",
    R"("size": [6, 6])",
    R"("size": [4, 4], "wrap": true)",
    R"("size": [3, 3], "wrap": true)",
    R"("size": [3, 3, 4])",
    R"("size": [2, 2, 2, 2])",
    R"("size": 10)",
    R"("size": [5, 5], "model": "tiled")",
    R"("size": [6, 4], "frequencies": "match")",
    R"("size": [0, 4])",
};

constexpr std::array search_options{
    "{}",
    R"({"order": "ring"})",
    R"({"order": "fewest", "on_conflict": "backtrack"})",
    R"({"scan": "-y", "on_conflict": "stop"})",
    R"({"on_conflict": "blocks", "block": [4, 4], "threads": 2})",
    R"({"on_conflict": "nested", "block": 3, "overlap": 1})",
    R"({"max_choices": 3, "instructions": "portable"})",
    R"({"max_choices": 0})",
    R"({"block": 1, "overlap": 9})",
    R"({"scan": "w"})",
    R"({"wrap": true})",
};

/// The judges are copies, so that any other handle can be freed first.
struct Searching {
  Owned<tw_run> run;
  Owned<tw_generator> start;
  Owned<tw_generator> judge;
  std::uint64_t seed = 0;
  const char* options = nullptr;
  bool disturbed = false;
};

struct Endless {
  Owned<tw_world> world;
  Owned<tw_generator> judge;
  std::uint64_t seed = 0;
};

/// Thrown by a move that needs a handle which the sequence does not have.
struct NoHandle : std::exception {};

class Driver {
 public:
  using Tally = std::map<std::string, int>;

  Driver(std::uint64_t seed, Tally& tally) : random_(seed), tally_(tally) {}

  void move() {
    using Move = std::pair<const char*, void (Driver::*)()>;
    static constexpr auto moves = std::to_array<Move>({
        {"read", &Driver::read},
        {"add_sample", &Driver::add_sample},
        {"learn", &Driver::learn},
        {"pin_copy", &Driver::pin_copy},
        {"keep", &Driver::keep},
        {"describe", &Driver::describe},
        {"one_go", &Driver::one_go},
        {"start", &Driver::start},
        {"step", &Driver::step},
        {"pin_run", &Driver::pin_run},
        {"cancel", &Driver::cancel},
        {"end_run", &Driver::end_run},
        {"open", &Driver::open},
        {"visit", &Driver::visit},
        {"look_at", &Driver::look_at},
        {"free_one", &Driver::free_one},
    });
    const auto [name, act] = generators_.empty() ? moves[0] : pick(moves);
    SCOPED_TRACE(name);
    int& successes = tally_[name];
    try {
      (this->*act)();
      ++successes;
    } catch (const Failed& failure) {
      EXPECT_EQ(failure.code, TW_ERROR_INPUT) << failure.what();
      ++tally_["refused"];
    } catch (const NoHandle&) {
      ++tally_["idle"];
    }
  }

 private:
  template <typename List>
  auto pick(List& list) -> decltype(list[0]) {
    if (list.empty()) throw NoHandle();
    return list[random_.below(list.size())];
  }

  /// From 0 to bound - 1, but now and then just outside.
  std::int32_t mostly_below(std::size_t bound) {
    if (random_.below(24) > 0) return static_cast<std::int32_t>(random_.below(bound));
    return random_.below(2) == 0 ? -1 : static_cast<std::int32_t>(bound);
  }

  std::string any_input_options() {
    return fmt::format(R"({{{}, "time_limit": 0.2, "chunk_size": 3}})", pick(input_options));
  }

  std::string any_pins(const tw_generator* generator) {
    Numbers at;
    for (const std::int32_t side : size_of(generator)) at.push_back(mostly_below(side));
    const std::int32_t tile = mostly_below(ask<std::size_t>(tw_generator_tile_count, generator));
    const char* name = nullptr;
    call(tw_generator_tile, generator, tile, &name, nullptr, nullptr, nullptr);
    return fmt::format(R"([{{"at": [{}], "tiles": "{}"}}])", fmt::join(at, ","), name);
  }

  static Owned<tw_generator> with_pins(const tw_generator* generator, const std::string& pins) {
    return make<tw_generator>(tw_generator_pinning, generator, pins.c_str());
  }

  void receive(const Owned<tw_result>& result, const tw_generator* judge, std::uint64_t seed,
               const std::string& more = "") {
    const tw_status status = status_of(result);
    ++tally_[fmt::format("status {}", status)];
    EXPECT_EQ(text(tw_result_message, result).empty(), status == TW_SOLVED);
    if (status == TW_SOLVED) {
      const std::string made = fmt::format(R"({{"seed": "{}"{}}})", seed, more);
      EXPECT_TRUE(keeps_rules(judge, cells_of(result), made.c_str()));
    }
    results_.push_back(result);
  }

  void read() {
    std::string recipe =
        read_file(fmt::format(TILEWRIGHT_SOURCE_DIR "/tests/golden/{}.json", pick(recipe_files)));
    if (random_.below(8) == 0) recipe.erase(random_.below(recipe.size()), 1);
    generators_.push_back(from_recipe(recipe.c_str(), any_input_options().c_str()));
  }

  void add_sample() {
    const std::array size{mostly_below(3) + 3, mostly_below(4)};
    Numbers labels(std::max(size[0] * size[1], 0));
    for (std::int32_t& label : labels) label = static_cast<std::int32_t>(random_.below(2));
    call(tw_samples_add_labels, samples_, size.data(), 2, labels.data(), labels.size(), nullptr);
  }

  void learn() {
    const std::string options = any_input_options();
    generators_.push_back(
        make<tw_generator>(tw_generator_from_samples, samples_, nullptr, nullptr, options.c_str()));
  }

  void pin_copy() {
    const Owned generator = pick(generators_);
    generators_.push_back(with_pins(generator, any_pins(generator)));
  }

  void keep() {
    const Owned generator = pick(generators_);
    Numbers cells = cells_of(pick(results_));
    for (std::int32_t& cell : cells) cell = random_.below(3) == 0 ? cell : TW_UNDECIDED;
    pick(cells) = mostly_below(4) - 2;
    generators_.push_back(
        make<tw_generator>(tw_generator_keeping, generator, cells.data(), cells.size()));
  }

  void describe() {
    const Owned generator = pick(generators_);
    EXPECT_TRUE(text(tw_generator_inspect, generator).starts_with('{'));
    call(tw_generator_grid, generator, nullptr, nullptr, nullptr, nullptr);
    draw(tw_generator_tile_picture, generator, mostly_below(3), 1);
  }

  void one_go() {
    const Owned generator = pick(generators_);
    const std::uint64_t seed = random_.next();
    receive(generate(generator, seed, pick(search_options)), generator, seed);
  }

  void start() {
    const Owned generator = pick(generators_);
    const Owned copy = with_pins(generator, "[]");
    const std::uint64_t seed = random_.next();
    const char* const options = pick(search_options);
    runs_.push_back(
        {make<tw_run>(tw_run_start, generator, seed, options), copy, copy, seed, options});
  }

  void step() {
    const Searching& search = pick(runs_);
    call(tw_run_step, search.run, random_.below(300), nullptr);
    const auto share = ask<double>(tw_run_status, search.run, nullptr);
    EXPECT_TRUE(share >= 0 && share <= 1) << share;
    const auto tiles = ask<std::size_t>(tw_generator_tile_count, search.start);
    for (const std::int32_t cell : cells_so_far(search.run)) {
      EXPECT_TRUE(cell >= TW_ABSENT && std::cmp_less(cell, tiles)) << cell;
    }
    if (random_.below(4) == 0) draw(tw_run_picture, search.run, 1);
  }

  void pin_run() {
    Searching& search = pick(runs_);
    const std::string pins = any_pins(search.start);
    call(tw_run_pin, search.run, pins.c_str());
    search.disturbed = true;
    search.judge = with_pins(search.start, pins);
  }

  void cancel() {
    Searching& search = pick(runs_);
    tw_run_cancel(search.run);
    search.disturbed = true;
    EXPECT_NE(ask<tw_status>(tw_run_step, search.run, 1), TW_RUNNING);
  }

  void end_run() {
    const Searching& search = pick(runs_);
    const Owned result = finish(search.run);
    receive(result, search.judge, search.seed);
    if (search.disturbed) return;
    const Owned again = generate(search.start, search.seed, search.options);
    // Either may have met the time limit.
    if (status_of(result) == TW_GAVE_UP || status_of(again) == TW_GAVE_UP) return;
    EXPECT_EQ(status_of(result), status_of(again));
    EXPECT_EQ(cells_of(result), cells_of(again));
  }

  void open() {
    const Owned generator = pick(generators_);
    const std::uint64_t seed = random_.next();
    worlds_.push_back({make<tw_world>(tw_world_new, generator, seed, R"({"block": 8})"),
                       with_pins(generator, "[]"), seed});
  }

  void visit() {
    const Endless& place = pick(worlds_);
    const auto x = static_cast<std::int64_t>(random_.next()) >> random_.below(64);
    const auto y = pick(far_rows);
    const std::int32_t width = mostly_below(5);
    receive(make<tw_result>(tw_world_region, place.world, x, y, width, 2, nullptr, nullptr),
            place.judge, place.seed, fmt::format(R"(, "region": "{},{},{}x2")", x, y, width));
  }

  void look_at() {
    const Owned result = pick(results_);
    EXPECT_TRUE(text(tw_result_report, result).starts_with(R"({"status":)"));
    constexpr std::array formats{"png", "json", "csv", "txt", "glb", "vox", "gif", ""};
    tw_buffer* cells = nullptr;
    tw_buffer* matrices = nullptr;
    std::uint64_t count = 0;
    switch (random_.below(4)) {
      case 0:
        EXPECT_NE(text(tw_result_encode, result, pick(formats), 1), "");
        break;
      case 1:
        draw(tw_result_explanation_picture, result, mostly_below(1) + 1);
        break;
      case 2:
        call(tw_result_placements, result, mostly_below(3), &cells, &matrices, nullptr);
        EXPECT_EQ(tw_buffer_size(Owned(cells)) * 8, tw_buffer_size(Owned(matrices)));
        break;
      default:
        ask<std::int32_t>(tw_result_count_solutions, result, 3, nullptr, nullptr, &count);
        EXPECT_TRUE(status_of(result) != TW_SOLVED || count > 0);
    }
  }

  void free_one() {
    const auto drop = [&](auto& handles) {
      auto& chosen = pick(handles);
      std::swap(chosen, handles.back());
      handles.pop_back();
    };
    switch (random_.below(4)) {
      case 0:
        return drop(generators_);
      case 1:
        return drop(runs_);
      case 2:
        return drop(results_);
      default:
        return drop(worlds_);
    }
  }

  static constexpr std::array<std::int64_t, 5> far_rows{-1, 0, INT64_MIN, INT64_MAX - 1, INT64_MAX};

  Random random_;
  Tally& tally_;
  Owned<tw_samples> samples_ = make<tw_samples>(tw_samples_new);
  std::vector<Owned<tw_generator>> generators_;
  std::vector<Searching> runs_;
  std::vector<Owned<tw_result>> results_;
  std::vector<Endless> worlds_;
};

TEST(CRandomCalls, NeverFaultAndNeverGiveAWrongMap) {
  const char* const asked = std::getenv("TILEWRIGHT_SEQUENCES");
  const int sequences = asked != nullptr ? std::stoi(asked) : 40;
  Driver::Tally tally;
  for (int seed = 0; seed < sequences && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("sequence {}", seed));
    Driver driver(seed, tally);
    for (int count = 0; count < calls_in_a_sequence; ++count) driver.move();
  }
  // The sequences must have reached every move and every way for a search to end.
  for (const tw_status end : {TW_SOLVED, TW_IMPOSSIBLE, TW_GAVE_UP, TW_STOPPED}) {
    tally.try_emplace(fmt::format("status {}", end));
  }
  EXPECT_THAT(tally, testing::Each(testing::Pair(testing::_, testing::Gt(0))));
}

}  // namespace
}  // namespace tilewright::c
