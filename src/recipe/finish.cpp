// From a draft to its settled recipe, with the options that name files.
#include "recipe/reader.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "colours/colours.hpp"

namespace tilewright {
namespace {

void refuse_unused(const InputOptions& options, const Draft& draft) {
  const std::string& place = draft.content.place;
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

/// Applies `complete`, `reroll` and `mask`.
void apply_steering_options(Content& content, const InputOptions& options, const Folder& here) {
  Steering& steering = content.steering;
  if (options.complete) {
    steering.partial = here.files("--complete").partial(*options.complete, content);
    steering.reroll.clear();
    content.size_of_partial = options.size.empty();
  }
  for (const Rectangle& rectangle : options.reroll) {
    steering.reroll.push_back({.bands = bands_of(rectangle, "--reroll"), .place = "--reroll"});
  }
  if (options.reroll_mask) {
    steering.reroll.push_back(
        {.mask = mask_of(here.files("--reroll").painting(*options.reroll_mask)),
         .place = "--reroll"});
  }
  if (!steering.reroll.empty() && !steering.partial) {
    fail("--reroll", "there is no result to roll again; name one with --complete");
  }
  if (options.mask) steering.outline = mask_of(here.files("--mask").painting(*options.mask));
}

}  // namespace

Content finish_draft(Draft draft, const std::string& place, const InputOptions& options,
                     const FileReader* reader) {
  const Folder here{.reader = reader};
  draft.content.grid.place = draft.content.place = place;
  refuse_unused(options, draft);
  if (options.colours) reduce_colours(draft.content, *options.colours);
  apply_steering_options(draft.content, options, here);
  if (draft.content.tiled) here.files(place).describe_tiled(draft, options);
  return settle_input(std::move(draft), options);
}

const FileReader& Folder::files(std::string_view place) const {
  if (reader == nullptr) fail_for_want_of_formats(place);
  return *reader;
}

void fail_for_want_of_formats(std::string_view place) {
  fail(place,
       "this needs the file formats, and the program has only Tilewright's core; link the whole "
       "library, or keep to recipes and samples in memory that name no file");
}

Painting plain_background(const std::string& word, const std::string& place) {
  return {.map = {.tiles = {composed(word)}, .cells = {0}}, .place = place};
}

}  // namespace tilewright
