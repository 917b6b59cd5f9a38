#include "recipe/finish.hpp"

#include <utility>

#include "base/fail.hpp"
#include "recipe/colour_classes.hpp"
#include "recipe/quantise.hpp"
#include "recipe/steering_options.hpp"

namespace tilewright {
namespace {

void refuse_unused(const InputOptions& options, const Draft& draft) {
  const std::string& place = draft.recipe.place;
  if (!options.tile_size.empty()) {
    fail(place, "--tile-size cuts up pictures that are the inputs themselves");
  }
  if (options.margin || options.spacing || options.sheet) {
    fail(place, "--margin, --spacing and --sheet need --tile-size");
  }
  if (options.tolerance && !draft.settle_modules) {
    fail(place, "--tolerance applies where rules are found from art, and these are not");
  }
}

}  // namespace

Recipe finish_draft(Draft draft, const std::string& place, const InputOptions& options,
                    const FileReader* reader) {
  const Folder here{.reader = reader};
  draft.recipe.grid.place = draft.recipe.place = place;
  refuse_unused(options, draft);
  if (options.colours) reduce_colours(draft.recipe, *options.colours);
  apply_steering_options(draft.recipe, options, here);
  if (draft.recipe.tiled) here.files(place).describe_tiled(draft, options);
  const bool gives_symmetry = options.symmetry || draft.stated.symmetry;
  // To give the size of a window is to ask for exact ones.
  const bool is_exact = options.colours || options.n || draft.stated.n;
  Recipe recipe = settle(std::move(draft), options);
  if (!is_exact) recipe.colour_classes = colour_classes_for(recipe);
  // Shades show where the light comes from, so such art is not turned.
  if (!recipe.colour_classes.empty() && !gives_symmetry) recipe.learning.symmetry = 1;
  return recipe;
}

}  // namespace tilewright
