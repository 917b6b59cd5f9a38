// What `check` finds in a result, and `inspect` in the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tilewright/input.hpp"
#include "tilewright/play.hpp"

namespace tilewright {

/// How the result to be checked was made. What is left out is taken from its file, and a seed then
/// from the recipe.
struct CheckOptions {
  std::optional<std::uint64_t> seed;
  /// If it is a part of a world.
  std::optional<Rectangle> region;
  /// For a level that was drawn freely: it may have any size, and any tile beside any other. This
  /// goes without saying for a recipe that has only constraints.
  bool constraints_only = false;
};

struct Check {
  /// Neighbouring pairs, or for the overlapping model windows.
  std::uint64_t pairs_checked = 0;
  std::uint64_t violations = 0;
  /// The first few, each with its position, and all the faults of `plays`.
  std::vector<std::string> messages;
  /// Always empty: a rule that cannot be checked is an InputError.
  std::string skipped;
  /// One for each `reach` and `route`, unless a cell is undecided or the map does not suit the
  /// grid.
  std::vector<PlayThrough> plays;
};

/// What was learnt from the inputs, and what is wrong with it.
struct Summary {
  /// A variant of the tiled model, or a pattern of the overlapping one.
  struct Pattern {
    std::string name;
    double weight = 0;
    bool dead = false;  ///< it can never be placed
  };

  /// How many are allowed in one direction.
  struct Pairs {
    std::string along;  ///< an axis, a side, or a graph's label
    std::uint64_t count = 0;
  };

  ModelType model = ModelType::tiled;
  std::vector<int> size;
  std::vector<std::string> tiles;  ///< what the cells of a result may hold
  std::vector<Pattern> patterns;
  std::vector<Pairs> pairs;
  /// Whatever stands on two sides of a cell, some tile fits there.
  bool sub_complete = false;
  std::string gap;  ///< if not, an example of why
  std::vector<std::string> warnings;
};

/// On one line.
std::string to_json(const Check& check);
std::string to_json(const Summary& summary);

/// For people, as whole lines.
std::string to_text(const Check& check);
std::string to_text(const Summary& summary);

}  // namespace tilewright
