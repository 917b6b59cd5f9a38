#include "tilewright/evolution.h"

#include <utility>

#include "c/boundary.hpp"
#include "json/json_node.hpp"
#include "tilewright/evolution.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct tw_evolution {
  tilewright::Evolution evolution;
  /// Those of the generator that it started from.
  tilewright::Options defaults;
};

namespace tilewright::c {
namespace {

Goal read_goal(const JsonNode& root, tw_measure measure, void* user) {
  Goal goal;
  if (measure == nullptr) {
    const JsonNode metric = root.at("metric");
    goal.metric = named<Metric>(metric.text(), metric.place());
  } else {
    goal.measure = [=](const Result& map) { return measure(new tw_result{map}, user); };
  }
  if (const auto tiles = root.find("tiles")) goal.tiles = tiles->labels();
  if (const auto minimise = root.find("minimise")) goal.minimise = minimise->boolean();
  if (const auto target = root.find("target")) goal.target = target->number();
  return goal;
}

EvolutionOptions read_effort(const JsonNode& root, SearchOptions search) {
  EvolutionOptions effort{std::move(search)};
  if (const auto count = root.find("generations")) effort.generations = count->integer(1);
  if (const auto count = root.find("population")) effort.population = count->integer(1);
  if (const auto count = root.find("maps")) effort.maps = count->integer(1);
  return effort;
}

}  // namespace

extern "C" {

tw_code tw_evolution_start(const tw_generator* generator, uint64_t seed, const char* goal,
                           const char* options, tw_measure measure, void* user,
                           tw_evolution** evolution, tw_buffer** error) {
  return guarded(error, evolution, [&] {
    const SearchOptions search = search_of(need(generator, "generator"), seed, options);
    const Json json = parse_json(need_text(goal, "goal"), "goal");
    const JsonNode root(json, "goal");
    root.expect_keys(
        {"metric", "tiles", "minimise", "target", "generations", "population", "maps"});
    Evolution started(inside(generator), read_goal(root, measure, user), read_effort(root, search));
    return new tw_evolution{std::move(started), generator->defaults};
  });
}

tw_code tw_evolution_step(tw_evolution* evolution, tw_progress progress, void* user,
                          tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&]() -> tw_buffer* {
    Evolution& search = need(evolution, "evolution").evolution;
    if (!search.step(progress_of(progress, user))) return nullptr;
    return new_buffer(to_json(search.history().back()));
  });
}

tw_code tw_evolution_best(const tw_evolution* evolution, tw_generator** generator,
                          tw_buffer** error) {
  return guarded(error, generator, [&] {
    const tw_evolution& handle = need(evolution, "evolution");
    return new_generator(handle.evolution.best(), handle.defaults);
  });
}

tw_code tw_evolution_save(const tw_evolution* evolution, const char* path, tw_buffer** error) {
  return guarded(
      error, [&] { saved_files() = need(evolution, "evolution").evolution.save(need_path(path)); });
}

void tw_evolution_free(tw_evolution* evolution) {
  delete evolution;
}

}  // extern "C"
}  // namespace tilewright::c
