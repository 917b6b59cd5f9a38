// From Tiled's files to a recipe.
#pragma once

#include <filesystem>

#include "settle/draft.hpp"

namespace tilewright {

/// Whether the file gives rules of its own: a tile set, or a map whose Wang set `options` name.
bool states_tiled_rules(const std::filesystem::path& path, const InputOptions& options);

/// The tiles of a Wang set. A tile set that has none gets sockets from its art, and then the
/// tolerance is taken out of `options`.
Draft draft_of_tiled_rules(const std::filesystem::path& path, InputOptions& options);

void add_tiled_sample(const std::filesystem::path& path, Content& content);

/// Says that the names of the recipe's tiles are stacks of that map, or tiles of that tile set.
void use_tiled_file(const std::filesystem::path& path, Content& content);

/// Once every file is read: gives Tiled's tiles their art, tags and turns, and sets the defaults.
void describe_tiled_tiles(Draft& draft, const InputOptions& options);

/// Its empty cells are undecided. The recipe's results will be put into this map.
Map load_tiled_partial(const std::filesystem::path& path, Content& content);

Map load_tiled_result(const std::filesystem::path& path, const Content& content, Grid& grid);

/// The same rules, on a grid whose other rows or columns are the shifted ones.
Content restaggered(Content content);

/// With no recipe to match it to, as for a mask. Its empty cells are undecided.
Map load_tiled_map_alone(const std::filesystem::path& path);

}  // namespace tilewright
