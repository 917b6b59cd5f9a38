#pragma once

#include <functional>

#include "content/content.hpp"
#include "tilewright/input.hpp"

namespace tilewright {

/// A recipe as its files give it, before the options and the defaults settle its learning and its
/// grid. The defaults come last because they depend on the options.
struct Draft {
  Content content;
  // What the files say of the things that options can override.
  ModelOptions model;
  std::vector<std::int64_t> size;
  Axes wrap{};
  /// The subset that a reader has taken from its tile set.
  std::optional<std::string> subset;
  /// Only the largest hexagon that fits in the size has cells.
  bool hexagonal_outline = false;
  /// If there are 3D modules, makes them tiles.
  std::function<void(Draft&, const InputOptions&)> settle_modules;
  /// The model for these samples where nothing says otherwise.
  ModelType usual_model = ModelType::overlapping;
};

/// Checks its grid and its samples. A reader of files may add to it, and then calls the two checks.
Draft draft_of(Recipe recipe);
/// Checks the tiles and the pairs, and gives each tile its sockets by side.
void check_rules(Draft& draft);
/// Checks the steering and the background, and settles a recipe for the coarse map.
void check_steering(Content& content);
/// All three.
Draft checked_draft(Recipe recipe);

/// Fails on an option that is out of range, or that cannot apply to this input.
Content settle(Draft draft, const InputOptions& options);
/// The same for an input, as opposed to the recipe of its coarse map. It may learn classes of
/// colour.
Content settle_input(Draft draft, const InputOptions& options);

// Steps of the functions above.

/// Checks what a recipe says of its grid, and makes the cells of one that has a size of its own.
void lay_grid(GridOptions options, Draft& draft);
void check_rotations(const std::vector<std::string>& words, const Grid& grid,
                     const std::string& place);
/// Checks the tiles that tip over, once the grid has its size, and gives corners their sockets.
void settle_tipping(Content& content);
/// Checks `drawn`, and fills in `drawn_images`.
void check_drawn_turns(Content& content);
/// Checks the tiles that those and the learning name, and fills in `turned_tiles`.
void settle_drawn_turns(Content& content);
/// For a recipe that has only constraints.
void list_implied_tiles(Draft& draft);
/// Gives the grid its size, wrapping and outline. The learning must be settled already.
void settle_grid(Draft& draft, const InputOptions& options);
/// An option for how tiles are chosen replaces its own key, and drops any key that contradicts it.
void apply_choice_options(Steering& steering, const InputOptions& options);

}  // namespace tilewright
