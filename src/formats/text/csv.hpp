// A map as a table of tile names (RFC 4180). A blank field is an undecided cell, and #N/A is one
// outside the outline. In 3D and 4D each layer follows a heading such as "z=0" or "z=0 w=1".
#pragma once

#include "formats/io/sink.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// Fields are separated by commas, semicolons or tabs. Empty lines part layers if there are no
/// headings and the blocks between them are of one height, and are otherwise skipped.
Map decode_csv(std::string_view bytes, std::string_view place);

/// Blank rows are empty lines, blank columns are dropped, and any other blank is an error. There is
/// a warning for what may have been meant another way.
Map decode_csv_sample(std::string_view bytes, std::string_view place,
                      std::vector<std::string>& warnings);

void encode_csv(const Map& map, const Sink& sink);

}  // namespace tilewright
