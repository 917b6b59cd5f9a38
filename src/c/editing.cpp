#include "tilewright/editing.h"

#include <utility>

#include "c/boundary.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct tw_layout {
  static constexpr const char* noun = "layout";
  tilewright::Layout object;
};

namespace tilewright::c {

static_assert(TW_SHADING_BLEND == static_cast<int>(Shading::blend) &&
              TW_SHADING_ENTROPY == static_cast<int>(Shading::entropy));

extern "C" {

tw_code tw_run_choose(tw_run* run, uint64_t choices, tw_status* status, tw_buffer** error) {
  return guarded(error, [&] {
    offer(status, inside(run).choose(choices, [&](double) { return !run->cancelled; }));
  });
}

tw_code tw_run_report(const tw_run* run, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(run).report())); });
}

tw_code tw_run_chances(const tw_run* run, size_t cell, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(inside(run).chances(cell))); });
}

tw_code tw_run_contradictions(const tw_run* run, tw_buffer** pairs, tw_buffer** error) {
  return guarded(error, pairs, [&] { return new_buffer_of(inside(run).contradictions()); });
}

tw_code tw_run_clash(const tw_run* run, tw_buffer** pairs, tw_buffer** error) {
  return guarded(error, pairs, [&] { return new_buffer_of(inside(run).clash()); });
}

tw_code tw_run_view(const tw_run* run, tw_shading shading, int32_t x, int32_t y, int32_t width,
                    int32_t height, int32_t shrink, tw_buffer** rgba, tw_buffer** error) {
  return guarded(error, rgba, [&] {
    const Shading how = need_choice(shading, Shading::entropy, "shading");
    return new_buffer_of(inside(run).view({x, y, width, height, shrink}, how).rgba);
  });
}

tw_code tw_layout_new(const tw_generator* generator, tw_layout** layout, tw_buffer** error) {
  return guarded(error, layout, [&] { return new tw_layout{inside(generator).layout()}; });
}

tw_code tw_layout_size(const tw_layout* layout, int32_t* width, int32_t* height,
                       tw_buffer** error) {
  return guarded(error, [&] {
    need(width, "width") = inside(layout).width();
    need(height, "height") = inside(layout).height();
  });
}

tw_code tw_layout_outlines(const tw_layout* layout, tw_buffer** points, int32_t* corners,
                           tw_buffer** error) {
  return guarded(error, points, [&] {
    need(corners, "corners") = inside(layout).corners();
    return new_buffer_of(inside(layout).outlines());
  });
}

tw_code tw_layout_cells_at(const tw_layout* layout, double x, double y, double radius,
                           tw_buffer** cells, tw_buffer** error) {
  return guarded(error, cells,
                 [&] { return new_buffer_of(inside(layout).cells_at(x, y, radius)); });
}

void tw_layout_free(tw_layout* layout) {
  delete layout;
}

tw_code tw_generator_describe(const tw_generator* generator, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(inside(generator).description()); });
}

tw_code tw_generator_neighbours(const tw_generator* generator, size_t tile, size_t side,
                                tw_buffer** tiles, tw_buffer** error) {
  return guarded(error, tiles,
                 [&] { return new_buffer_of(inside(generator).neighbours(tile, side)); });
}

tw_code tw_generator_pattern_picture(const tw_generator* generator, size_t pattern, int32_t scale,
                                     tw_buffer** rgba, int32_t* width, int32_t* height,
                                     tw_buffer** error) {
  return guarded(error, rgba, [&] {
    return new_picture(inside(generator).pattern_picture(pattern, scale), width, height);
  });
}

tw_code tw_generator_steered(const tw_generator* generator, const char* steering,
                             tw_generator** steered, tw_buffer** error) {
  return guarded(error, steered, [&] {
    Generator copy = inside(generator).steered_by(need_text(steering, "steering"));
    return new_generator(std::move(copy), generator->defaults);
  });
}

tw_code tw_run_heal(const tw_generator* generator, const int32_t* cells, size_t count,
                    uint64_t seed, const char* options, tw_run** run, tw_buffer** error) {
  return guarded(error, run, [&] {
    return new tw_run{inside(generator).heal(need_array(cells, count, "cells"),
                                             call_options(generator, seed, options).search)};
  });
}

tw_code tw_run_changed(const tw_run* run, tw_buffer** cells, tw_buffer** error) {
  return guarded(error, cells, [&] { return new_buffer_of(inside(run).changed()); });
}

tw_code tw_generator_save_recipe(const tw_generator* generator, const char* path, uint64_t seed,
                                 const char* options, const int32_t* cells, size_t count,
                                 tw_buffer** error) {
  return guarded(error, [&] {
    const SearchOptions search = call_options(generator, seed, options).search;
    const Generator& whole = inside(generator);
    const Generator saved = count == 0 ? whole : whole.keeping(need_array(cells, count, "cells"));
    saved_files() = saved.save_recipe(need_path(path), search);
  });
}

}  // extern "C"
}  // namespace tilewright::c
