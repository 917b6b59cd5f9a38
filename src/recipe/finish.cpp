#include "recipe/finish.hpp"

#include <utility>

#include "base/fail.hpp"
#include "colours/quantise.hpp"
#include "recipe/steering_options.hpp"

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

}  // namespace tilewright
