// The sections of a recipe that say which tiles fit together, and on what grid.
#pragma once

#include <vector>

#include "content/cell_shape.hpp"
#include "json/json_node.hpp"
#include "recipe/file_reader.hpp"
#include "settle/draft.hpp"

namespace tilewright {

/// Reads "grid", "tiles", "materials", "allow", "forbid", "turn_pairs", "samples" and "model".
void read_rules(const JsonNode& root, const Folder& folder, Draft& draft);

/// Of the root's "grid". A graph's labels are the keys of the root's "allow".
void read_grid(const JsonNode& root, const Folder& folder, Draft& draft);
std::vector<TileEntry> read_tiles(const JsonNode& list, const Folder& folder,
                                  const CellShape& cell);
void read_samples(const JsonNode& list, const Folder& folder, Content& content);
void read_model(const JsonNode& model, Draft& draft);

Colour read_colour(const JsonNode& node);

}  // namespace tilewright
