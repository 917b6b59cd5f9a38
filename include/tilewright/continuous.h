/* The C interface to continuous model synthesis. tilewright.h states the conventions, and
 * See docs/reference/models.md. */
#ifndef TILEWRIGHT_CONTINUOUS_H
#define TILEWRIGHT_CONTINUOUS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#include "tilewright/tilewright.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Polygons or solids that were grown from an example. Any number of threads may share them. */
typedef struct tw_shapes tw_shapes;

/* `example` is the path of an .svg, .obj, .gltf or .glb file. `options` is a JSON object:
 *   "size"        two numbers for an .svg and otherwise three, the last upward; it is needed
 *   "spacing"     between parallel planes; like the size, in the example's units
 *   "density"     the share to fill, above 0 and up to 1
 *   "ground"      true to stand every shape on the bottom
 *   "time_limit"  in seconds
 * If nothing can be grown, or it is cancelled, that is no error: see tw_shapes_status. */
TW_API tw_code tw_shapes_grow(const char* example, uint64_t seed, const char* options,
                              tw_progress progress, void* user, tw_shapes** shapes,
                              tw_buffer** error);
TW_API tw_code tw_shapes_status(const tw_shapes* shapes, tw_status* status, tw_buffer** error);
/* What `tilewright continuous --json` prints. Unless they are solved, its "message" says why. */
TW_API tw_code tw_shapes_report(const tw_shapes* shapes, tw_buffer** json, tw_buffer** error);
/* These three are errors unless the shapes are solved. The formats are "svg" in 2D, "obj" and "glb"
 * in 3D, and "png" and "json" in both. Only a saved .obj has its .mtl, which lies beside it. */
TW_API tw_code tw_shapes_save(const tw_shapes* shapes, const char* path, int32_t scale,
                              tw_buffer** error);
TW_API tw_code tw_shapes_encode(const tw_shapes* shapes, const char* format, int32_t scale,
                                tw_buffer** bytes, tw_buffer** error);
TW_API tw_code tw_shapes_picture(const tw_shapes* shapes, int32_t scale, tw_buffer** rgba,
                                 int32_t* width, int32_t* height, tw_buffer** error);
TW_API void tw_shapes_free(tw_shapes* shapes);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
