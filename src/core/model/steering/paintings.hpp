// What the names and pixels in a partial or a coarse map stand for.
#pragma once

#include "model/model.hpp"

namespace tilewright {

/// Makes a recipe's maps and its grid agree, which takes knowing the tiles. It may set the grid's
/// size and its outline. Afterwards a partial map has the grid's shape, names tiles and not pixels,
/// and has decided only the cells that are kept.
void resolve_steering(Content& content, const Model& model);

/// For each of the map's names the values that it stands for, or nothing if it stands for anything
/// or is not used. An unknown one is an InputError that says where it is.
std::vector<std::optional<Bitset>> painted_values(const Painting& painting, const Map& map,
                                                  const Model& model);

/// Gives each of the map's names that a key of the legend covers an entry of its own. A key is a
/// name in the map, or any word for tiles of `model`, and the key that names the fewest wins.
/// Throws an InputError for a key that names nothing, or two that are as narrow and disagree.
/// Characters and colours to spare are dropped instead, and it gives a warning for each.
std::vector<std::string> spell_out_legend(Painting& painting, const Model& model);

/// The same for a map that `content` generates, with `model` as its own. Every value that it may
/// give gets an entry, so that a name that means nothing is found whatever the seed.
std::vector<std::string> spell_out_legend(Painting& painting, const Content& content,
                                          const Model& model);

/// Turns a map of pixels into one of cells, if each cell is drawn as a tile's art or as a square of
/// its colour. A cell that is erased, wholly or in part, is undecided. Tiles that look alike get
/// one name, which the legend explains. `size_is_open` if the picture is to give the grid its size.
void read_tile_picture(Painting& picture, const Content& content, const Model& model,
                       bool size_is_open);

}  // namespace tilewright
