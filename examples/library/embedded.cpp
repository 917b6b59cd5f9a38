// A program that links only Tilewright::embed: no JSON, no files, and no threads but its own.
#include <future>
#include <iostream>
#include <mutex>
#include <tilewright/tilewright.hpp>
#include <vector>

namespace tw = tilewright;

enum Set { house, sea };

// A constraint of our own: every house has the sea beside it.
static void keep_houses_by_the_sea(tw::MapView& map) {
  for (const auto cell : map.changed()) {
    bool may_have_sea = false;
    for (const auto beside : map.neighbours(cell)) {
      if (map.holds(beside, sea) != tw::Holds::never) may_have_sea = true;
    }
    if (!may_have_sea) map.forbid(cell, house);
  }
}

int main() {
  const tw::Recipe recipe{
      .tiles = {{.name = "~", .weight = 4}, {.name = ".", .weight = 12}, {.name = "H"}},
      .allow = {{"x", {"~", ".", "H"}, {"~", ".", "H"}}, {"y", {"~", ".", "H"}, {"~", ".", "H"}}},
      .grid = {.size = {64, 16}},
      .steering = {.clusters = {{"~", 8}}}};
  const tw::Generator land(recipe);

  // The blocks of a map are tasks, which the hook hands to our threads. A game would use its pool.
  std::mutex mutex;
  std::vector<std::future<void>> tasks;
  tw::SearchOptions options{
      .seed = 1, .on_conflict = tw::OnConflict::blocks, .block = {8}, .threads = 4};
  options.task_hook = [&](std::function<void()> task) {
    const std::scoped_lock lock(mutex);
    tasks.push_back(std::async(std::launch::async, std::move(task)));
  };
  const tw::Result draft = land.generate(options);

  // A constraint sees the whole map, so it takes one thread. Healing changes only what breaks it.
  const tw::CustomConstraint harbours{"harbours", {"H", "~"}, keep_houses_by_the_sea};
  const tw::Result map = land.steered({harbours}).heal(draft.cells(), {.seed = 1}).finish();
  if (!map.solved()) {
    std::cerr << map.report().message << '\n';
    return 1;
  }

  const std::size_t width = map.size()[0];
  for (std::size_t cell = 0; cell < map.cells().size(); ++cell) {
    std::cout << map.tiles()[map.cells()[cell]] << (cell % width == width - 1 ? "\n" : "");
  }
  std::cout << tasks.size() << " tasks went to our threads\n";
}
