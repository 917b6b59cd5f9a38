#include "tilewright/editing.h"

#include <limits>
#include <memory>
#include <utility>

#include "base/fail.hpp"
#include "c/boundary.hpp"
#include "engine/description.hpp"
#include "engine/healing.hpp"
#include "engine/internals.hpp"
#include "engine/saved_recipe.hpp"
#include "engine/watching.hpp"
#include "recipe/from_memory.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct tw_layout {
  std::shared_ptr<const tilewright::Source> source;
};

namespace tilewright::c {
namespace {

static_assert(TW_SHADING_BLEND == static_cast<int>(Shading::blend) &&
              TW_SHADING_ENTROPY == static_cast<int>(Shading::entropy));

const Attempt& watched(const tw_run* run) {
  return Internals::attempt_of(inside(run));
}

const Source& source_in(const tw_generator* generator) {
  return *Internals::source_of(inside(generator));
}

const Source& source_in(const tw_layout* layout) {
  return *need(layout, "layout").source;
}

}  // namespace

extern "C" {

tw_code tw_run_choose(tw_run* run, uint64_t choices, tw_status* status, tw_buffer** error) {
  return guarded(error, [&] {
    Attempt& attempt = Internals::attempt_of(inside(run));
    attempt.choose(choices, [&](double) { return !run->cancelled; });
    offer(status, attempt.status());
  });
}

tw_code tw_run_report(const tw_run* run, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(to_json(watched(run).report_so_far())); });
}

tw_code tw_run_chances(const tw_run* run, size_t cell, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(chances_json(watched(run), cell)); });
}

tw_code tw_run_contradictions(const tw_run* run, tw_buffer** pairs, tw_buffer** error) {
  return guarded(error, pairs, [&] { return new_buffer_of(contradiction_pairs(watched(run))); });
}

tw_code tw_run_clash(const tw_run* run, tw_buffer** pairs, tw_buffer** error) {
  return guarded(error, pairs, [&] { return new_buffer_of(clash_pairs(watched(run))); });
}

tw_code tw_run_view(const tw_run* run, tw_shading shading, int32_t x, int32_t y, int32_t width,
                    int32_t height, int32_t shrink, tw_buffer** rgba, tw_buffer** error) {
  return guarded(error, rgba, [&] {
    const Source& source = watched(run).source();
    if (shading != TW_SHADING_BLEND && shading != TW_SHADING_ENTROPY) {
      fail("shading", "{} is no tw_shading", shading);
    }
    if (!run->viewer) run->viewer = std::make_shared<Viewer>(source.chart(), source.style(1));
    return new_buffer_of(view_of(watched(run), *run->viewer, static_cast<Shading>(shading),
                                 {x, y, width, height, shrink})
                             .pixels);
  });
}

tw_code tw_layout_new(const tw_generator* generator, tw_layout** layout, tw_buffer** error) {
  return guarded(error, layout, [&] {
    const Extent extent = source_in(generator).chart()->extent();
    if (std::max(extent.width, extent.height) > std::numeric_limits<int32_t>::max()) {
      fail("layout", "{}x{} pixels are too many to count", extent.width, extent.height);
    }
    return new tw_layout{Internals::source_of(generator->generator)};
  });
}

tw_code tw_layout_size(const tw_layout* layout, int32_t* width, int32_t* height,
                       tw_buffer** error) {
  return guarded(error, [&] {
    const Extent extent = source_in(layout).chart()->extent();
    need(width, "width") = static_cast<int32_t>(extent.width);
    need(height, "height") = static_cast<int32_t>(extent.height);
  });
}

tw_code tw_layout_outlines(const tw_layout* layout, tw_buffer** points, int32_t* corners,
                           tw_buffer** error) {
  return guarded(error, points, [&] {
    const std::shared_ptr<const Chart> chart = source_in(layout).chart();
    need(corners, "corners") = chart->corners();
    return new_buffer_of(chart->outlines());
  });
}

tw_code tw_layout_cells_at(const tw_layout* layout, double x, double y, double radius,
                           tw_buffer** cells, tw_buffer** error) {
  return guarded(error, cells,
                 [&] { return new_buffer_of(cells_under_brush(source_in(layout), x, y, radius)); });
}

void tw_layout_free(tw_layout* layout) {
  delete layout;
}

tw_code tw_generator_describe(const tw_generator* generator, tw_buffer** json, tw_buffer** error) {
  return guarded(error, json, [&] { return new_buffer(description_json(inside(generator))); });
}

tw_code tw_generator_neighbours(const tw_generator* generator, size_t tile, size_t side,
                                tw_buffer** tiles, tw_buffer** error) {
  return guarded(error, tiles,
                 [&] { return new_buffer_of(neighbours_of(source_in(generator), tile, side)); });
}

tw_code tw_generator_pattern_picture(const tw_generator* generator, size_t pattern, int32_t scale,
                                     tw_buffer** rgba, int32_t* width, int32_t* height,
                                     tw_buffer** error) {
  return guarded(error, rgba, [&] {
    const Image picture = pattern_picture(source_in(generator), pattern, scale);
    return new_picture(to_picture(picture), width, height);
  });
}

tw_code tw_generator_steered(const tw_generator* generator, const char* steering,
                             tw_generator** steered, tw_buffer** error) {
  return guarded(error, steered, [&] {
    auto source = steered_by(source_in(generator), need_text(steering, "steering"));
    return new_generator(Internals::generator_of(std::move(source)), generator->defaults);
  });
}

tw_code tw_run_heal(const tw_generator* generator, const int32_t* cells, size_t count,
                    uint64_t seed, const char* options, tw_run** run, tw_buffer** error) {
  return guarded(error, run, [&] {
    const SearchOptions search = search_of(need(generator, "generator"), seed, options);
    return new tw_run{Internals::run_of(start_healing(Internals::source_of(generator->generator),
                                                      need_array(cells, count, "cells"), search))};
  });
}

tw_code tw_run_changed(const tw_run* run, tw_buffer** cells, tw_buffer** error) {
  return guarded(error, cells, [&] { return new_buffer_of(changed_by_healing(watched(run))); });
}

tw_code tw_generator_save_recipe(const tw_generator* generator, const char* path, uint64_t seed,
                                 const char* options, const int32_t* cells, size_t count,
                                 tw_buffer** error) {
  return guarded(error, [&] {
    const SearchOptions search = search_of(need(generator, "generator"), seed, options);
    const Generator& whole = generator->generator;
    const Generator saved = count == 0 ? whole : whole.keeping(need_array(cells, count, "cells"));
    Content content = Internals::source_of(saved)->content();
    content.search = written_search(search);
    saved_files() = save_recipe(content, *Internals::source_of(saved), need_path(path));
  });
}

}  // extern "C"
}  // namespace tilewright::c
