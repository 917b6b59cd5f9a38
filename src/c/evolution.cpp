#include "tilewright/evolution.h"

#include <utility>

#include "c/boundary.hpp"
#include "tilewright/evolution.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct tw_evolution {
  static constexpr const char* noun = "evolution";
  tilewright::Evolution object;
  /// Those of the generator that it started from.
  tilewright::Options defaults;
};

namespace tilewright::c {

extern "C" {

tw_code tw_evolution_start(const tw_generator* generator, uint64_t seed, const char* goal,
                           const char* options, tw_measure measure, void* user,
                           tw_evolution** evolution, tw_buffer** error) {
  return guarded(error, evolution, [&] {
    Options asked = parse_options(need_text(goal, "goal"), Purpose::new_evolution);
    if (!asked.goal && measure == nullptr) throw InputError("goal: the key 'metric' is missing");
    Goal aim = asked.goal.value_or(Goal{});
    aim.tiles = asked.measured_tiles;
    if (measure != nullptr)
      aim.measure = [=](const Result& map) { return measure(new tw_result{map}, user); };
    asked.evolution.search = call_options(generator, seed, options).search;
    Evolution started(inside(generator), std::move(aim), asked.evolution);
    return new tw_evolution{std::move(started), generator->defaults};
  });
}

tw_code tw_evolution_step(tw_evolution* evolution, tw_progress progress, void* user,
                          tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&]() -> tw_buffer* {
    Evolution& search = inside(evolution);
    if (!search.step(progress_of(progress, user))) return nullptr;
    return new_buffer(to_json(search.history().back()));
  });
}

tw_code tw_evolution_best(const tw_evolution* evolution, tw_generator** generator,
                          tw_buffer** error) {
  return guarded(error, generator, [&] {
    Generator best = inside(evolution).best();
    return new_generator(std::move(best), evolution->defaults);
  });
}

tw_code tw_evolution_save(const tw_evolution* evolution, const char* path, tw_buffer** error) {
  return guarded(error, [&] { saved_files() = inside(evolution).save(need_path(path)); });
}

void tw_evolution_free(tw_evolution* evolution) {
  delete evolution;
}

}  // extern "C"
}  // namespace tilewright::c
