// Runs and worlds, which make results.
#include "c/boundary.hpp"

namespace tilewright::c {

static_assert(TW_RUNNING == static_cast<int>(Status::running) &&
              TW_SOLVED == static_cast<int>(Status::solved) &&
              TW_IMPOSSIBLE == static_cast<int>(Status::impossible) &&
              TW_GAVE_UP == static_cast<int>(Status::gave_up) &&
              TW_STOPPED == static_cast<int>(Status::stopped) &&
              TW_CANCELLED == static_cast<int>(Status::cancelled));

extern "C" {

tw_code tw_generate(const tw_generator* generator, uint64_t seed, const char* options,
                    tw_progress progress, void* user, tw_result** result, tw_buffer** error) {
  return guarded(error, result, [&] {
    return new tw_result{inside(generator).generate(call_options(generator, seed, options).search,
                                                    progress_of(progress, user))};
  });
}

tw_code tw_run_start(const tw_generator* generator, uint64_t seed, const char* options,
                     tw_run** run, tw_buffer** error) {
  return guarded(error, run, [&] {
    return new tw_run{inside(generator).start(call_options(generator, seed, options).search)};
  });
}

tw_code tw_run_step(tw_run* run, uint64_t work, tw_status* status, tw_buffer** error) {
  return guarded(error, [&] {
    Run& going = inside(run);
    if (work > 0 || run->cancelled) going.step(work, [&](double) { return !run->cancelled; });
    offer(status, going.status());
  });
}

tw_code tw_run_pin(tw_run* run, const char* pins, tw_buffer** error) {
  return guarded(error, [&] {
    const bool ended = inside(run).status() != Status::running;
    inside(run).pin(parse_pins(need_text(pins, "pins")));
    // A cancellation ends a run once, and the pins have just revived this one.
    if (ended) run->cancelled = false;
  });
}

tw_code tw_run_finish(tw_run* run, tw_progress progress, void* user, tw_result** result,
                      tw_buffer** error) {
  return guarded(error, result, [&] {
    const Progress asked = progress_of(progress, user);
    return new tw_result{inside(run).finish(
        [&](double share) { return !run->cancelled && (!asked || asked(share)); })};
  });
}

void tw_run_cancel(tw_run* run) {
  if (run != nullptr) run->cancelled = true;
}

tw_code tw_run_status(const tw_run* run, tw_status* status, double* share, tw_buffer** error) {
  return guarded(error, [&] {
    offer(status, inside(run).status());
    offer(share, inside(run).progress());
  });
}

tw_code tw_run_counts(const tw_run* run, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(run).counts())); });
}

tw_code tw_run_cells(const tw_run* run, tw_buffer** cells, tw_buffer** error) {
  return guarded(error, cells, [&] { return new_buffer_of(inside(run).cells()); });
}

tw_code tw_run_picture(const tw_run* run, int32_t scale, tw_buffer** rgba, int32_t* width,
                       int32_t* height, tw_buffer** error) {
  return guarded(error, rgba,
                 [&] { return new_picture(inside(run).picture(scale), width, height); });
}

void tw_run_free(tw_run* run) {
  delete run;
}

tw_code tw_world_new(const tw_generator* generator, uint64_t seed, const char* options,
                     tw_world** world, tw_buffer** error) {
  return guarded(error, world, [&] {
    const Options parsed = call_options(generator, seed, options, Purpose::new_world);
    return new tw_world{inside(generator).world(parsed.search, parsed.world)};
  });
}

tw_code tw_world_region(const tw_world* world, int64_t x, int64_t y, int32_t width, int32_t height,
                        tw_progress progress, void* user, tw_result** result, tw_buffer** error) {
  return guarded(error, result, [&] {
    return new tw_result{inside(world).region(x, y, width, height, progress_of(progress, user))};
  });
}

tw_code tw_world_chunk(const tw_world* world, int64_t column, int64_t row, tw_progress progress,
                       void* user, tw_result** result, tw_buffer** error) {
  return guarded(error, result, [&] {
    return new tw_result{inside(world).chunk(column, row, progress_of(progress, user))};
  });
}

tw_code tw_world_chunk_size(const tw_world* world, int32_t* size, tw_buffer** error) {
  return guarded(error, size, [&] { return inside(world).chunk_size(); });
}

tw_code tw_world_chunk_of(const tw_world* world, int64_t position, int64_t* chunk,
                          tw_buffer** error) {
  return guarded(error, chunk, [&] { return inside(world).chunk_of(position); });
}

void tw_world_free(tw_world* world) {
  delete world;
}

}  // extern "C"
}  // namespace tilewright::c
