// A level as text: a row on each line, a character for each cell, and each character a tile's name.
#pragma once

#include "base/limits.hpp"
#include "formats/io/sink.hpp"
#include "tilewright/map.hpp"

namespace tilewright {

/// What is known of a level before it is read.
struct LevelHints {
  std::uint64_t most_cells = limits::cells;
  /// It may hold spaces, even if an editor has stripped them all.
  bool has_spaces = false;
  /// Columns of spaces at its right are then dropped, unless it has one at its left too.
  bool is_sample = false;
};

/// Short rows are padded with spaces if the level has any, and are otherwise an error.
Map decode_text_level(std::string_view bytes, std::string_view place, LevelHints hints = {});

/// Whether the name is one character, which stays so whatever stands beside it in a row.
bool is_level_character(const std::string& name);

/// Fails unless the shape is flat and the names are characters.
void check_suits_text_level(const Shape& shape, std::span<const std::string> tiles,
                            std::string_view place);
/// The map must have passed that check. A cell outside the outline is a space. An undecided one is
/// '?', or a space if '?' is a tile.
void encode_text_level(const Map& map, const Sink& sink);

}  // namespace tilewright
