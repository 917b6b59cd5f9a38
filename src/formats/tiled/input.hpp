// From Tiled's files to a recipe.
#pragma once

#include "formats/io/provenance.hpp"
#include "settle/draft.hpp"

namespace tilewright {

/// Whether the file gives rules of its own: a tile set, or a map whose Wang set `options` name.
bool states_tiled_rules(const fs::path& path, const InputOptions& options);

/// The tiles of a Wang set. A tile set that has none gets sockets from its art, and then the
/// tolerance is taken out of `options`.
Draft draft_of_tiled_rules(const fs::path& path, InputOptions& options);

void add_tiled_sample(const fs::path& path, Content& content);

/// Says that the names of the recipe's tiles are stacks of that map, or tiles of that tile set.
void use_tiled_file(const fs::path& path, Content& content);

/// Once every file is read: gives Tiled's tiles their art, tags and turns, and sets the defaults.
void describe_tiled_tiles(Draft& draft, const InputOptions& options);

/// Its empty cells are undecided. The recipe's results will be put into this map.
Map load_tiled_partial(const fs::path& path, Content& content);

std::pair<Map, Provenance> load_tiled_result(const fs::path& path, const Content& content,
                                             Grid& grid);

/// The same rules, on a grid whose other rows or columns are the shifted ones.
Content restaggered(Content content);

/// With no recipe to match it to, as for a mask. Its empty cells are undecided.
Map load_tiled_map_alone(const fs::path& path);

}  // namespace tilewright
