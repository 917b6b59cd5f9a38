/* The C interface for editors: watching a run, pointing at cells, reading the rules, healing a map
 * and exporting it. The conventions of tilewright.h hold here. See docs/reference/c.md.
 *
 * A `cell` is an index into an array of cells, and a `tile` one into tw_generator_tiles.
 */
#ifndef TILEWRIGHT_EDITING_H
#define TILEWRIGHT_EDITING_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C. */
#include "tilewright/tilewright.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How an undecided cell is drawn. */
typedef int32_t tw_shading;
enum {
  TW_SHADING_BLEND = 0,  /* as the blend of its remaining tiles */
  TW_SHADING_ENTROPY = 1 /* from yellow, nearly decided, to dark violet, wide open */
};

typedef struct tw_layout tw_layout; /* where the cells lie in a view */

/* ---- Watching a run. All of these work after its end too, until tw_run_free. ---- */

/* Makes so many choices, each with all that follows from it. Where the map is solved in blocks, a
 * block counts as one choice. Like tw_run_step, it never changes the cells. `status` may be null.
 */
TW_API tw_code tw_run_choose(tw_run* run, uint64_t choices, tw_status* status, tw_buffer** error);
/* As tw_result_report, so far. */
TW_API tw_code tw_run_report(const tw_run* run, tw_buffer** json, tw_buffer** error);
/* What a cell may still hold, the likeliest first: [{"tile": 3, "probability": 0.75}, ...]. */
TW_API tw_code tw_run_chances(const tw_run* run, size_t cell, tw_buffer** json, tw_buffer** error);
/* Two uint32_t for each cell that has ever run out of tiles: the cell, and how often. */
TW_API tw_code tw_run_contradictions(const tw_run* run, tw_buffer** pairs, tw_buffer** error);
/* Two uint32_t for each cell that an impossible run's clash speaks of: the cell, and the index of
 * the cause in the report's "explanation"."clash". */
TW_API tw_code tw_run_clash(const tw_run* run, tw_buffer** pairs, tw_buffer** error);
/* A picture of `width` by `height` pixels, each of which stands for a square of `shrink` pixels of
 * the layout. Its top left is at x,y there. What lies outside the map is transparent. */
TW_API tw_code tw_run_view(const tw_run* run, tw_shading shading, int32_t x, int32_t y,
                           int32_t width, int32_t height, int32_t shrink, tw_buffer** rgba,
                           tw_buffer** error);

/* ---- Pointing at cells ---- */

TW_API tw_code tw_layout_new(const tw_generator* generator, tw_layout** layout, tw_buffer** error);
/* In pixels. */
TW_API tw_code tw_layout_size(const tw_layout* layout, int32_t* width, int32_t* height,
                              tw_buffer** error);
/* For each cell, so many corners, clockwise, each as two floats. A solid has no corners. */
TW_API tw_code tw_layout_outlines(const tw_layout* layout, tw_buffer** points, int32_t* corners,
                                  tw_buffer** error);
/* A uint32_t for each cell under a round brush: first the one that holds the point, if one does,
 * and then any others whose middles are within `radius`. */
TW_API tw_code tw_layout_cells_at(const tw_layout* layout, double x, double y, double radius,
                                  tw_buffer** cells, tw_buffer** error);
TW_API void tw_layout_free(tw_layout* layout);

/* ---- Reading the rules ---- */

/* The settings in force and the tiles, whatever the input's format:
 *   {"model": {"type": "tiled", "n": 3, "window": [3, 3], "symmetry": 1, "wrap_input": false,
 *              "ground": false},
 *    "learnt": false, "frequencies": "weighted", "likeness": null, "algorithm": 3,
 *    "grid": {"type": "square", "size": [40, 28], "wrap": ["x"]},
 *    "sides": ["-y", "+x", "+y", "-x"],
 *    "tiles": [{"name": "shore 2", "base": "shore", "weight": 1, "tags": ["walk"],
 *               "sockets": {"-y": ["g", "w"]}}]}
 * A "weight" is what a recipe would give the base. Patterns' weights are in tw_generator_inspect.
 * "window" is the size of a pattern along each axis, and "n" its width.
 * "likeness" is a number wherever it has an effect.
 */
TW_API tw_code tw_generator_describe(const tw_generator* generator, tw_buffer** json,
                                     tw_buffer** error);
/* An int32_t for each tile that may stand on that side of this one. `side` indexes "sides". */
TW_API tw_code tw_generator_neighbours(const tw_generator* generator, size_t tile, size_t side,
                                       tw_buffer** tiles, tw_buffer** error);
/* `pattern` indexes the "weights" of tw_generator_inspect. */
TW_API tw_code tw_generator_pattern_picture(const tw_generator* generator, size_t pattern,
                                            int32_t scale, tw_buffer** rgba, int32_t* width,
                                            int32_t* height, tw_buffer** error);

/* ---- Healing ---- */

/* A copy with more demands, and no rule compiled again. `steering` is a JSON object with a recipe's
 * "constraints" or "regions", or both. They come after those that the generator has. */
TW_API tw_code tw_generator_steered(const tw_generator* generator, const char* steering,
                                    tw_generator** steered, tw_buffer** error);
/* As tw_run_start, but the result differs from `cells` in as few places as can be found. Those that
 * are TW_UNDECIDED are filled freely. Cells that break no demand come back as they are. */
TW_API tw_code tw_run_heal(const tw_generator* generator, const int32_t* cells, size_t count,
                           uint64_t seed, const char* options, tw_run** run, tw_buffer** error);
/* A uint32_t for each cell to which healing has given another tile. */
TW_API tw_code tw_run_changed(const tw_run* run, tw_buffer** cells, tw_buffer** error);

/* ---- Exporting ---- */

/* Writes a recipe from which `tilewright generate`, with no option, makes the same map as this
 * generator does with this seed and these options. All the files that it needs are put in a folder
 * beside it, NAME.files. It keeps `cells`, as tw_generator_keeping does, unless `count` is 0. */
TW_API tw_code tw_generator_save_recipe(const tw_generator* generator, const char* path,
                                        uint64_t seed, const char* options, const int32_t* cells,
                                        size_t count, tw_buffer** error);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
