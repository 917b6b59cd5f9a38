#include "c/boundary.hpp"

namespace tilewright::c {
extern "C" {

tw_code tw_world_new(const tw_generator* generator, uint64_t seed, const char* options,
                     tw_world** world, tw_buffer** error) {
  return guarded(error, world, [&] {
    Options parsed = parse_options(text_or_empty(options), Purpose::new_world,
                                   need(generator, "generator").defaults);
    parsed.search.seed = seed;
    return new tw_world{generator->generator.world(parsed.search, parsed.world)};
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
