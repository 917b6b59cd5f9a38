// Reads a recipe's JSON into a Recipe, and then the files that it names. Each section has a reader
// in a file of its own. They check only the JSON's form; the layer `settle` checks what it says.
#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>

#include "base/fail.hpp"
#include "base/names.hpp"
#include "recipe/file_reader.hpp"
#include "text/text.hpp"
#include "tilewright/options.hpp"

namespace tilewright {

/// The files of the recipes that are being read, each named by the one before.
using OpenRecipes = std::vector<std::filesystem::path>;

Draft load_recipe_json(const std::filesystem::path& path, const FileReader& reader,
                       OpenRecipes open = {});
/// `samples` come before any that it lists.
Draft read_recipe(const JsonNode& root, const Folder& folder, const OpenRecipes& open,
                  std::vector<Sample> samples = {});
/// Applies the options, but for those that said how to read the inputs, and then the defaults.
/// `place` names the whole in messages.
Content finish_draft(Draft draft, const std::string& place, const InputOptions& options,
                     const FileReader* reader);

/// All its keys that steer, but for "complete", which may need the rules.
Steering read_steering(const JsonNode& root, const Folder& folder, const OpenRecipes& open);
void read_partial(const JsonNode& node, const Folder& folder, Content& content);
Painting read_background(const JsonNode& node, const Folder& folder);
ConstraintEntry read_constraint(const JsonNode& constraint);
/// A graph's labels are the keys of the root's "allow".
GridOptions read_grid(const JsonNode& root, const Folder& folder);
TileEntry read_tile(const JsonNode& entry, const Folder& folder);
void read_samples(const JsonNode& list, const Folder& folder, Draft& draft);
ModelOptions read_model(const JsonNode& model);
void read_search(const JsonNode& search, Recipe& recipe);

// What several sections share.

Selector read_selector(const JsonNode& node);
/// A single number will do for a cell of a graph or a mesh.
std::vector<int> read_position(const JsonNode& node);
/// A number from 0 to 1.
double read_share(const JsonNode& node);
/// A map that is written out as rows, or with 3 `dims` as layers of rows.
Map read_rows(const JsonNode& node, int dims);
/// In a picture the opaque pixels are inside, or the bright ones if all are opaque. In any other
/// map, every cell is but those that are blank, "." or "0".
Mask mask_of(const Painting& painting);
/// One tile all over.
Painting plain_background(const std::string& word, const std::string& place = "--background");
Colour read_colour(const JsonNode& node);

template <typename Enum>
Enum read_name(const JsonNode& node, std::string_view what = "value") {
  return static_cast<Enum>(index_named(node.text(), names_of(Enum{}), node.place(), what));
}

/// Calls `load(reader, path)` on the file that the node names. An error in it also names the node.
template <typename Load>
auto load_named_file(const JsonNode& node, const Folder& folder, Load load) {
  // Recipes written on Windows may separate folders with backslashes.
  std::string name = node.text();
  if (name.empty()) node.expected("the name of a file");
  std::ranges::replace(name, '\\', '/');
  const FileReader& reader = folder.files(node.place());
  try {
    return std::invoke(load, reader, spelt_on_disk(folder.path / name));
  } catch (const InputError& error) {
    fail(node.place(), "{}", error.what());
  }
}

}  // namespace tilewright
