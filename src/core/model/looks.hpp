#pragma once

#include <cstddef>
#include <string>

#include "content/content.hpp"
#include "content/look.hpp"

namespace tilewright {

/// How a tile is drawn. Its colour is the entry's, else the one that its name spells, else the mean
/// of its art or corners, else one that suits its name, else the palette's colour number `index`.
/// Its corners are those of the entry, not yet turned.
Look look_of(const Content& content, const TileEntry& entry, Image art, std::size_t index);

}  // namespace tilewright
