// The XML files of Gumin's and Merrell's programs.
#pragma once

#include "content/content.hpp"
#include "formats/io/files.hpp"
#include "tilewright/input.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

// The XML tile sets of Maxim Gumin's WaveFunctionCollapse.

/// Reads NAME.xml with its art in NAME/, or NAME/data.xml with its art beside it. The grid is left
/// for the caller to set.
Content load_gumin_tile_set(const fs::path& path, const std::optional<std::string>& subset);

// The samples.xml job lists of Maxim Gumin's and Paul Merrell's programs.

struct BatchEntry {
  /// The name and the subset, such as "Knots Dense": safe in a file's name, but not unique.
  std::string label;
  /// "samples.xml:12"
  std::string place;
  /// Why the entry could not be read, with its place. `load_recipe` throws it.
  std::string error;

  fs::path input;
  InputOptions options;
  /// See Learning::ground_pattern.
  std::optional<int> ground_pattern;

  Order order = Order::automatic;
  /// How many results are asked for.
  int screenshots = 2;
  /// Asks for a picture of the run after this many choices.
  std::optional<std::uint64_t> limit;
  std::optional<std::uint64_t> seed;
  /// As SearchOptions::block. Empty unless the entry asks for blocks.
  std::vector<int> block;
  /// Undecided cells are drawn black, not blended.
  bool black_background = false;
  /// The tiles' names are asked for beside the picture.
  bool text_output = false;
};

/// Throws only where the file as a whole is unreadable: a bad entry carries its own `error`.
std::vector<BatchEntry> load_batch(const fs::path& path);

}  // namespace tilewright
