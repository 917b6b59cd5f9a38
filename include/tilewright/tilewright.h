/* The C interface (C99). docs/reference/c.md is its guide.
 *
 * Errors.   A function that can fail returns a tw_code. Its last argument, `error`, may be null.
 *           Otherwise *error becomes null on success, and on failure a buffer with the message,
 *           which the caller frees. On failure every handle or buffer that was asked for is null.
 *           A map that cannot be made is no error, but a result with another tw_status.
 * Nulls.    A pointer may be null only where its description says so. Any other null is an error.
 * Memory.   What comes back through a `tw_NAME**` is the caller's, to free with tw_NAME_free, which
 *           accepts null. Handles may be freed in any order. No argument is kept after a call.
 * Threads.  There is no global state. Any number of threads may share a generator, a world or a
 *           result. A run or a set of samples serves one thread at a time, but see tw_run_cancel.
 * Text.     All text, paths included, is UTF-8 and ends with a zero byte.
 * Cells.    An array of cells has x fastest, then y, z and w. x runs right, y down and z up. Each
 *           cell is the index of a tile, or TW_UNDECIDED, or TW_ABSENT.
 * Options.  `options` is a JSON object, or null for none. Its keys are the command's options in
 *           snake_case: {"size": [40, 28], "wrap": true, "on_conflict": "backtrack"}. A key whose
 *           value is null is left out. An unknown key is an error that suggests the nearest.
 *             of the input:  size wrap model n symmetry wrap_input ground subset tile_size margin
 *                            spacing sheet tolerance colours complete reroll mask frequencies
 *                            likeness algorithm background
 *             of a search:   order scan on_conflict block overlap time_limit max_choices threads
 *                            instructions
 *             of a world:    chunk_size cache_bytes
 *           The functions that make a generator take all of these, and keep those of a search and a
 *           world as its defaults. Searches and worlds take their own, to override the defaults.
 */
#ifndef TILEWRIGHT_TILEWRIGHT_H
#define TILEWRIGHT_TILEWRIGHT_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TW_BUILDING)
#define TW_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TW_API __attribute__((visibility("default")))
#else
#define TW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t tw_code;
enum {
  TW_OK = 0,
  TW_ERROR_INPUT = 1,    /* a bad recipe, file, option, size or index, or a failed write */
  TW_ERROR_NULL = 2,     /* a pointer that is needed is null */
  TW_ERROR_MEMORY = 3,   /* there is not enough */
  TW_ERROR_INTERNAL = 4, /* a fault in Tilewright itself */
  TW_ERROR_CANCELLED = 5 /* only under tw_canceller_heed */
};

typedef int32_t tw_status;
enum {
  TW_RUNNING = 0,
  TW_SOLVED = 1,     /* and verified */
  TW_IMPOSSIBLE = 2, /* proved: no result exists */
  TW_GAVE_UP = 3,    /* at a limit: nothing is proved */
  TW_STOPPED = 4,    /* after max_choices, as asked */
  TW_CANCELLED = 5   /* by the caller: nothing is proved */
};

enum {
  TW_UNDECIDED = -1,
  TW_ABSENT = -2, /* outside the map's outline */
  TW_MAX_DIMS = 4
};

/* The axes of the program that places pieces. In each, the map's x runs along x. */
typedef int32_t tw_axes;
enum {
  TW_AXES_GLTF = 0,    /* y up, the map's y along +z; also Godot and three.js */
  TW_AXES_BLENDER = 1, /* z up, the map's y along -y */
  TW_AXES_UNITY = 2    /* y up, the map's y along -z */
};

typedef struct tw_buffer tw_buffer;       /* bytes: text, JSON, pixels, numbers or a file */
typedef struct tw_samples tw_samples;     /* samples in memory, to learn from */
typedef struct tw_generator tw_generator; /* rules, compiled once */
typedef struct tw_run tw_run;             /* a search under way */
typedef struct tw_result tw_result;       /* a search that has ended */
typedef struct tw_world tw_world;         /* a map without end */
typedef struct tw_canceller tw_canceller; /* a flag by which one thread cancels another's work */

/* Called now and then, on the thread that made the call, with the share of the work that is done,
 * from 0 to 1. Return 0 to cancel. Wherever one is taken, it and `user` may be null. */
typedef int32_t (*tw_progress)(double share, void* user);

/* ---- The library ---- */

/* Such as "1.2.0". Do not free it. */
TW_API const char* tw_version(void);
/* Raised whenever the same input, options and seed come to give other cells. */
TW_API int32_t tw_algorithm(void);
/* A seed from the system's randomness, short enough to type again. */
TW_API tw_code tw_draw_seed(uint64_t* seed, tw_buffer** error);

/* ---- Buffers ---- */

/* Aligned for any number, and followed by a zero byte, so text is a C string. For null, "". */
TW_API const char* tw_buffer_data(const tw_buffer* buffer);
/* In bytes, without that zero. For null, 0. */
TW_API size_t tw_buffer_size(const tw_buffer* buffer);
TW_API void tw_buffer_free(tw_buffer* buffer);

/* A picture is 4 bytes a pixel, red, green, blue and alpha, row by row from the top, and not
 * premultiplied. `scale`, from 1 to 256, enlarges it. This makes a PNG file's bytes of one. */
TW_API tw_code tw_encode_png(const uint8_t* rgba, size_t bytes, int32_t width, int32_t height,
                             tw_buffer** png, tw_buffer** error);

/* ---- Cancelling without a callback of one's own ---- */

/* Also gives a tw_progress. Pass that, with the canceller as its `user`, to any calls. */
TW_API tw_code tw_canceller_new(tw_canceller** canceller, tw_progress* progress, tw_buffer** error);
/* From any thread. It cancels those calls, now and from now on. Null is ignored. */
TW_API void tw_canceller_cancel(tw_canceller* canceller);
/* Lets it cancel all that this thread calls from now on, such as loading, checking and saving. They
 * then fail with TW_ERROR_CANCELLED, and leave no file half written. Null ends this, and must be
 * given before the canceller is freed, unless the thread has ended. */
TW_API void tw_canceller_heed(tw_canceller* canceller);
/* From any thread: the share that was last reported to it. For null, 0. */
TW_API double tw_canceller_share(const tw_canceller* canceller);
/* Once those calls have returned. */
TW_API void tw_canceller_free(tw_canceller* canceller);

/* ---- Samples in memory ---- */

TW_API tw_code tw_samples_new(tw_samples** samples, tw_buffer** error);
/* A box of 1 to 4 dimensions. `size` starts with the width, and its product must be `count`.
 * `names` is a JSON list of texts, which the labels index. If it is null, the labels may be any
 * numbers, and each is named by its digits. */
TW_API tw_code tw_samples_add_labels(tw_samples* samples, const int32_t* size, size_t dims,
                                     const int32_t* labels, size_t count, const char* names,
                                     tw_buffer** error);
/* A picture. Its tiles are its colours, named "#rrggbb", or "#rrggbbaa" if not opaque. */
TW_API tw_code tw_samples_add_pixels(tw_samples* samples, const uint8_t* rgba, size_t bytes,
                                     int32_t width, int32_t height, tw_buffer** error);
TW_API void tw_samples_free(tw_samples* samples);

/* ---- Making a generator ---- */

/* From a recipe's file, or from bare files with their defaults, as the command takes them. */
TW_API tw_code tw_generator_load(const char* const* paths, size_t count, const char* options,
                                 tw_generator** generator, tw_buffer** error);
/* From a recipe's text. Its paths start at `folder`, or if that is null at the current one. */
TW_API tw_code tw_generator_from_recipe(const char* recipe, const char* folder, const char* options,
                                        tw_generator** generator, tw_buffer** error);
/* From samples, by default with the overlapping model. `recipe` may be null, or give the rest: the
 * model, the grid, tags, constraints. `folder` is as above. */
TW_API tw_code tw_generator_from_samples(const tw_samples* samples, const char* recipe,
                                         const char* folder, const char* options,
                                         tw_generator** generator, tw_buffer** error);
/* A copy whose results keep these cells, and decide only those that are TW_UNDECIDED. */
TW_API tw_code tw_generator_keeping(const tw_generator* generator, const int32_t* cells,
                                    size_t count, tw_generator** kept, tw_buffer** error);
/* A copy with more pins, given as JSON: [{"at": [2, 3], "tiles": "sea"}, ...]. As in a recipe,
 * "tiles" is a tile, a variant, "tag:NAME" or a list of these. */
TW_API tw_code tw_generator_pinning(const tw_generator* generator, const char* pins,
                                    tw_generator** pinned, tw_buffer** error);
TW_API void tw_generator_free(tw_generator* generator);

/* ---- Asking a generator ---- */

/* Fills all TW_MAX_DIMS of `size`, with 1 past `dims`. */
TW_API tw_code tw_generator_size(const tw_generator* generator, int32_t* size, size_t* dims,
                                 tw_buffer** error);
/* The kind of grid. Any of the four may be null.
 *   `type`        "square", "hexagon", "staggered", "triangle", "mesh" or "graph"; do not free it
 *   `shift_axis`  1 if every other row is shifted, 0 if every other column is, and otherwise -1
 *   `shift_even`  whether the even ones are shifted, and not the odd
 *   `pitch`       three doubles: from one cell to the next along the map's x, y and z, in the units
 *                 of tw_result_placements; 0 where there is no such step */
TW_API tw_code tw_generator_grid(const tw_generator* generator, const char** type,
                                 int32_t* shift_axis, int32_t* shift_even, double* pitch,
                                 tw_buffer** error);
/* The names that cells index, as a JSON list. */
TW_API tw_code tw_generator_tiles(const tw_generator* generator, tw_buffer** json,
                                  tw_buffer** error);
TW_API tw_code tw_generator_tile_count(const tw_generator* generator, size_t* count,
                                       tw_buffer** error);
/* One of them, such as "shore 5": the tile `base`, "shore", after `turns` anticlockwise, each by
 * one side of the cell, and then if `mirrored` flipped from left to right. Any of the four may be
 * null. The texts last as long as this handle. */
TW_API tw_code tw_generator_tile(const tw_generator* generator, size_t index, const char** name,
                                 const char** base, int32_t* turns, int32_t* mirrored,
                                 tw_buffer** error);
/* 0, or 1 to 5 if before its turns the tile is tipped over by "x", "xx", "xxx", "y" or "yyy". */
TW_API tw_code tw_generator_tile_tilt(const tw_generator* generator, size_t index, int32_t* tilt,
                                      tw_buffer** error);
/* As it is drawn in a map of one cell. */
TW_API tw_code tw_generator_tile_picture(const tw_generator* generator, size_t index, int32_t scale,
                                         tw_buffer** rgba, int32_t* width, int32_t* height,
                                         tw_buffer** error);
/* The tiles that a word means in a recipe, such as "shore", "shore 2" or "tag:walk": an int32_t
 * for each, in order. */
TW_API tw_code tw_generator_select(const tw_generator* generator, const char* word,
                                   tw_buffer** tiles, tw_buffer** error);
/* Every file that was read to make it, as a JSON list of absolute paths. */
TW_API tw_code tw_generator_files(const tw_generator* generator, tw_buffer** json,
                                  tw_buffer** error);
/* What the user should know about the input, as a JSON list of texts. */
TW_API tw_code tw_generator_warnings(const tw_generator* generator, tw_buffer** json,
                                     tw_buffer** error);
/* What `tilewright inspect --json` prints. */
TW_API tw_code tw_generator_inspect(const tw_generator* generator, tw_buffer** json,
                                    tw_buffer** error);
/* A picture of every variant or pattern, with its name and weight. */
TW_API tw_code tw_generator_contact_sheet(const tw_generator* generator, int32_t scale,
                                          tw_buffer** rgba, int32_t* width, int32_t* height,
                                          tw_buffer** error);
/* As `tilewright inspect -o`: the contact sheet as .png, or rules that were learnt as a recipe. */
TW_API tw_code tw_generator_save_rules(const tw_generator* generator, const char* path,
                                       int32_t scale, tw_buffer** error);
/* Verifies cells, made by anyone, and gives what `tilewright check --json` prints. Its `options`
 * say how they were made: "seed", as a number or from 2^53 on as text, and for a part of a world
 * "region", as "X,Y,WxH". With "constraints_only", any tile may stand beside any other. */
TW_API tw_code tw_generator_check(const tw_generator* generator, const int32_t* cells, size_t count,
                                  const char* options, tw_buffer** json, tw_buffer** error);
TW_API tw_code tw_generator_check_file(const tw_generator* generator, const char* path,
                                       const char* options, tw_buffer** json, tw_buffer** error);
/* Makes a result of such cells, to draw, place or save. It is an error if they break a rule. */
TW_API tw_code tw_generator_adopt(const tw_generator* generator, const int32_t* cells, size_t count,
                                  const char* options, tw_result** result, tw_buffer** error);

/* ---- Searching ---- */

/* tw_run_start and tw_run_finish in one. */
TW_API tw_code tw_generate(const tw_generator* generator, uint64_t seed, const char* options,
                           tw_progress progress, void* user, tw_result** result, tw_buffer** error);

TW_API tw_code tw_run_start(const tw_generator* generator, uint64_t seed, const char* options,
                            tw_run** run, tw_buffer** error);
/* Goes on for about this much more of the report's "work". How a run is cut into steps never
 * changes its cells. `status` may be null. */
TW_API tw_code tw_run_step(tw_run* run, uint64_t work, tw_status* status, tw_buffer** error);
/* Adds pins, as for tw_generator_pinning, to a run that is under way or has ended. It goes on from
 * the cells decided so far, and changes those that stand in the way. After an error it is as it
 * was. */
TW_API tw_code tw_run_pin(tw_run* run, const char* pins, tw_buffer** error);
/* Goes on to the end, if the run is not there yet. */
TW_API tw_code tw_run_finish(tw_run* run, tw_progress progress, void* user, tw_result** result,
                             tw_buffer** error);
/* Any thread may call this, at any time before tw_run_free. The current or next step or finish ends
 * the run as TW_CANCELLED. Null is ignored. */
TW_API void tw_run_cancel(tw_run* run);
/* `share` is that of the cells decided, from 0 to 1, and may fall. Either may be null. */
TW_API tw_code tw_run_status(const tw_run* run, tw_status* status, double* share,
                             tw_buffer** error);
/* So far, as a JSON object: choices, contradictions, backtracks, restarts, repairs, blocks,
 * background_blocks and work. */
TW_API tw_code tw_run_counts(const tw_run* run, tw_buffer** json, tw_buffer** error);
/* So far, as an int32_t for each cell. */
TW_API tw_code tw_run_cells(const tw_run* run, tw_buffer** cells, tw_buffer** error);
/* So far, with undecided cells blended. */
TW_API tw_code tw_run_picture(const tw_run* run, int32_t scale, tw_buffer** rgba, int32_t* width,
                              int32_t* height, tw_buffer** error);
TW_API void tw_run_free(tw_run* run);

/* ---- Results ---- */

TW_API tw_code tw_result_status(const tw_result* result, tw_status* status, tw_buffer** error);
/* As tw_generator_size and tw_generator_tiles. */
TW_API tw_code tw_result_size(const tw_result* result, int32_t* size, size_t* dims,
                              tw_buffer** error);
TW_API tw_code tw_result_tiles(const tw_result* result, tw_buffer** json, tw_buffer** error);
/* They last as long as the result. Only one that is not solved has TW_UNDECIDED cells. */
TW_API tw_code tw_result_cells(const tw_result* result, const int32_t** cells, size_t* count,
                               tw_buffer** error);
/* What `--json` prints. Unless it is solved, that holds "message" and "explanation". */
TW_API tw_code tw_result_report(const tw_result* result, tw_buffer** json, tw_buffer** error);
/* Why it is not solved, for people. Empty if it is. */
TW_API tw_code tw_result_message(const tw_result* result, tw_buffer** text, tw_buffer** error);
TW_API tw_code tw_result_picture(const tw_result* result, int32_t scale, tw_buffer** rgba,
                                 int32_t* width, int32_t* height, tw_buffer** error);
/* The picture, marked with where and why it failed. */
TW_API tw_code tw_result_explanation_picture(const tw_result* result, int32_t scale,
                                             tw_buffer** rgba, int32_t* width, int32_t* height,
                                             tw_buffer** error);
/* The map with the reached cells shaded and the way drawn, for each of the report's "plays". */
TW_API tw_code tw_result_play_picture(const tw_result* result, int32_t scale, tw_buffer** rgba,
                                      int32_t* width, int32_t* height, tw_buffer** error);
/* Where to put a piece for each cell, or for each module of several cells. Empty space has none.
 *   `cells`     two int32_t for each piece: its cell and its tile, whose `base` names the piece
 *   `matrices`  sixteen floats for each, column by column, which turn, mirror and move the piece
 *   `origin`    null, or three doubles to add to them all: where a part of a world lies in it
 * The map's least corner is at 0,0,0, so the middle of the first square's floor is half a pitch
 * along the map's x and y. A piece has the same axes as the whole, so one that is not turned is
 * only moved.
 * A piece is the tile's 3D model as its file has it. Where the tile has none, it is yours to make,
 * with cells 1 wide and its origin in the middle of its floor. On a sphere or an irregular grid a
 * matrix cannot bend the piece, and fits it to the middle of the cell. */
TW_API tw_code tw_result_placements(const tw_result* result, tw_axes axes, tw_buffer** cells,
                                    tw_buffer** matrices, double* origin, tw_buffer** error);
/* Writes a file, whole or not at all. The extension picks the format. */
TW_API tw_code tw_result_save(const tw_result* result, const char* path, int32_t scale,
                              tw_buffer** error);
/* The files that this thread's latest successful save wrote, of whatever kind, as a JSON list: its
 * path, and then any further files that it names, such as the materials of an .obj. */
TW_API tw_code tw_saved_files(tw_buffer** json, tw_buffer** error);
/* The bytes of such a file. `format` is "png", "json", "csv", "txt", "glb" or "vox". */
TW_API tw_code tw_result_encode(const tw_result* result, const char* format, int32_t scale,
                                tw_buffer** bytes, tw_buffer** error);
/* Counts the distinct results of the same input, up to `limit`. `exact` says there are no more. */
TW_API tw_code tw_result_count_solutions(const tw_result* result, uint64_t limit,
                                         tw_progress progress, void* user, uint64_t* count,
                                         int32_t* exact, tw_buffer** error);
TW_API void tw_result_free(tw_result* result);

/* ---- Worlds ---- */

/* Its parts agree with each other, in whatever order and process they are asked for. */
TW_API tw_code tw_world_new(const tw_generator* generator, uint64_t seed, const char* options,
                            tw_world** world, tw_buffer** error);
TW_API tw_code tw_world_region(const tw_world* world, int64_t x, int64_t y, int32_t width,
                               int32_t height, tw_progress progress, void* user, tw_result** result,
                               tw_buffer** error);
/* The square region that starts at column * chunk size, row * chunk size. */
TW_API tw_code tw_world_chunk(const tw_world* world, int64_t column, int64_t row,
                              tw_progress progress, void* user, tw_result** result,
                              tw_buffer** error);
TW_API tw_code tw_world_chunk_size(const tw_world* world, int32_t* size, tw_buffer** error);
/* The column that holds this x, or the row that holds this y. */
TW_API tw_code tw_world_chunk_of(const tw_world* world, int64_t position, int64_t* chunk,
                                 tw_buffer** error);
TW_API void tw_world_free(tw_world* world);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
