// What a game does with the library. It touches no file, so Tilewright::core is enough.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <future>
#include <iostream>
#include <tilewright/tilewright.hpp>
#include <vector>

namespace {

tilewright::Generator shore_rules() {
  return tilewright::Generator::from_recipe(R"({
    "tiles": [{"name": "~", "tags": ["wet"]},
              {"name": ".", "tags": ["wet", "dry"], "weight": 0.3},
              {"name": "#", "tags": ["dry"]}],
    "allow": {"x": [["tag:wet", "tag:wet"], ["tag:dry", "tag:dry"]],
              "y": [["tag:wet", "tag:wet"], ["tag:dry", "tag:dry"]]},
    "grid": {"size": [24, 6]}})");
}

void show(const tilewright::Result& map) {
  if (!map.solved()) {
    std::cout << map.report().message << '\n';
    return;
  }
  const std::size_t width = map.size()[0];
  for (std::size_t cell = 0; cell < map.cells().size(); ++cell) {
    std::cout << map.tiles()[map.cells()[cell]] << (cell % width == width - 1 ? "\n" : "");
  }
}

void learn() {
  const std::vector<tilewright::SampleData> samples{tilewright::Labels{
      .size = {3, 3}, .cells = {1, 1, 1, 1, 0, 0, 1, 0, 0}, .names = {".", "#"}}};
  const auto walls = tilewright::Generator::from_samples(samples, {.size = {24, 6}, .n = 2});
  show(walls.generate({.seed = 1}));
}

void build_roads() {
  using tilewright::Border, tilewright::Count, tilewright::Pin;
  const tilewright::Generator roads(tilewright::Recipe{
      .tiles = {{.name = "grass", .weight = 8, .ring = {{"g"}, {"g"}, {"g"}, {"g"}}},
                {.name = "bend", .ring = {{"road"}, {"road"}, {"g"}, {"g"}}, .turns = true}},
      .grid = {.size = {12, 6}},
      .steering = {.constraints = {Pin{{3, 3}, "bend"}, Border{.tiles = "grass"},
                                   Count{.tiles = "bend", .min = 8}}}});
  std::cout << roads.generate({.seed = 1}).report().counts.choices << " choices of roads\n";
}

void step_and_pin(const tilewright::Generator& shore) {
  tilewright::Run run = shore.start({.seed = 1});
  while (run.step(400) == tilewright::Status::running) {
    std::cout << run.counts().choices << " choices so far\n";
  }
  const std::vector<tilewright::PinnedCell> pins{{.at = {0, 0}, .tiles = {"#"}}};
  run.pin(pins);
  show(run.finish());
}

void roll_again(const tilewright::Generator& shore) {
  const tilewright::Result map = shore.generate({.seed = 1});
  std::vector<std::int32_t> cells(map.cells().begin(), map.cells().end());
  std::fill_n(cells.begin(), 2 * map.size()[0], tilewright::Result::undecided);  // two rows
  show(shore.keeping(cells).generate({.seed = 2}));
}

void cancel(const tilewright::Generator& shore) {
  std::atomic<bool> wanted = true;
  std::future<tilewright::Result> later = std::async(std::launch::async, [&] {
    return shore.generate({.seed = 1}, [&](double /*share*/) { return wanted.load(); });
  });
  wanted = false;
  later.wait();
}

void explain(const tilewright::Generator& shore) {
  const std::vector<tilewright::PinnedCell> pins{{{2, 3}, {"~"}}, {{9, 1}, {"."}}, {{3, 3}, {"#"}}};
  const tilewright::Result map = shore.pinning(pins).generate({.seed = 1});
  if (map.report().status == tilewright::Status::impossible) {
    for (const auto& cause : map.report().explanation.clash) std::cout << cause.text << '\n';
  }
}

void roam(const tilewright::Generator& shore, std::int64_t player_x, std::int64_t player_y) {
  const tilewright::World world = shore.world({.seed = 7}, {.chunk_size = 8});
  show(world.chunk(world.chunk_of(player_x), world.chunk_of(player_y)));
}

}  // namespace

int main() {
  const tilewright::Generator shore = shore_rules();
  show(shore.generate({.seed = 1}));
  learn();
  build_roads();
  step_and_pin(shore);
  roll_again(shore);
  cancel(shore);
  explain(shore);
  roam(shore, -5'000'000'000, 12);
}
