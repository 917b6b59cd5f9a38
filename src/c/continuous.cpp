#include "tilewright/continuous.h"

#include "c/boundary.hpp"
#include "tilewright/continuous.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct tw_shapes {
  static constexpr const char* noun = "shapes";
  tilewright::Shapes object;
};

namespace tilewright::c {

extern "C" {

tw_code tw_shapes_grow(const char* example, uint64_t seed, const char* options,
                       tw_progress progress, void* user, tw_shapes** shapes, tw_buffer** error) {
  return guarded(error, shapes, [&] {
    ShapeOptions asked = parse_options(need_text(options, "options"), Purpose::new_shapes).shapes;
    asked.seed = seed;
    return new tw_shapes{Shapes::grow(need_path(example), asked, progress_of(progress, user))};
  });
}

tw_code tw_shapes_status(const tw_shapes* shapes, tw_status* status, tw_buffer** error) {
  return guarded(error, status,
                 [&] { return static_cast<tw_status>(inside(shapes).report().status); });
}

tw_code tw_shapes_report(const tw_shapes* shapes, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(shapes).report())); });
}

tw_code tw_shapes_save(const tw_shapes* shapes, const char* path, int32_t scale,
                       tw_buffer** error) {
  return guarded(error, [&] { saved_files() = inside(shapes).save(need_path(path), scale); });
}

tw_code tw_shapes_encode(const tw_shapes* shapes, const char* format, int32_t scale,
                         tw_buffer** bytes, tw_buffer** error) {
  return guarded(error, bytes, [&] {
    return new_buffer(inside(shapes).encode(need_text(format, "format"), scale));
  });
}

tw_code tw_shapes_picture(const tw_shapes* shapes, int32_t scale, tw_buffer** rgba, int32_t* width,
                          int32_t* height, tw_buffer** error) {
  return guarded(error, rgba,
                 [&] { return new_picture(inside(shapes).picture(scale), width, height); });
}

void tw_shapes_free(tw_shapes* shapes) {
  delete shapes;
}

}  // extern "C"
}  // namespace tilewright::c
