// Pictures of rules and of runs.
#pragma once

#include <optional>

#include "render/picture.hpp"
#include "run/run.hpp"

namespace tilewright {

/// Throws an InputError if the art could not be read, or the scale is out of range.
Style style_of(const Source& source, int scale);
/// A value as it is drawn in a map of one cell.
Image draw_tile(const Source& source, std::int32_t tile, int scale);

/// With `blend`, an undecided cell shows the tiles that it may still hold; without, black.
Image draw_run(const RunState& run, int scale, bool blend = true);
/// The same without the empty sky above a solid, so its size depends on the cells.
Image draw_still(const RunState& run, int scale, bool blend = true);
/// The still of a solved map of flat squares, in a form that takes little memory.
std::optional<Mosaic> mosaic_of(const RunState& run, int scale);

/// The map as far as an ended run got, marked where its demands clash and its rules ran out, above
/// the combinations of neighbours that have no tile. A small map is enlarged beyond `scale`.
Image draw_explanation(const RunState& run, int scale);

/// Throws an InputError unless the source has a constraint that is played.
void check_playable(const Source& source, std::string_view place);
/// For each play, the map with the reached cells shaded, the way, and what went wrong.
Image draw_plays(const Source& source, const Map& map, const std::vector<Play>& plays, int scale);
/// Of a run with no plays, it is the explanation.
Image draw_plays(const RunState& run, int scale);

}  // namespace tilewright
