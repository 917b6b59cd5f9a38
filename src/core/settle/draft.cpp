#include "settle/draft.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "colours/colours.hpp"
#include "content/cell_shape.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

template <typename T>
std::optional<T> either(const std::optional<T>& first, const std::optional<T>& second) {
  return first ? first : second;
}

void refuse_learning(const Content& content, const InputOptions& options) {
  const auto refuse = [&](bool given, std::string_view option) {
    if (given) fail(content.place, "{} applies to samples, and this input lists its tiles", option);
  };
  refuse(options.model == ModelType::overlapping, "--model overlapping");
  refuse(options.n.has_value(), "-n");
  refuse(options.symmetry.has_value(), "--symmetry");
  refuse(options.wrap_input.has_value(), "--no-wrap-input");
  refuse(options.ground.value_or(false), "--ground");
  refuse(options.likeness.has_value(), "--likeness");
  refuse(content.steering.likeness.has_value(), "'likeness'");
}

void settle_learning(Draft& draft, const InputOptions& options) {
  const ModelOptions& stated = draft.model;
  const std::string& place = draft.content.place;
  const Grid& grid = draft.content.grid;
  Learning& learning = draft.content.learning;
  if (grid.type == GridType::graph) fail(place, "a graph cannot learn from samples");
  const auto uneven = [&](const Sample& sample) {
    return sample_grid(grid, sample.map.shape, true).uneven_axis().has_value();
  };

  // Only patterns have a side, so asking for one is asking for the overlapping model.
  const ModelType usual = options.n            ? ModelType::overlapping
                          : grid.has_windows() ? draft.usual_model
                                               : ModelType::tiled;
  learning.type = either(options.model, stated.type).value_or(usual);
  const bool overlapping = learning.type == ModelType::overlapping;
  if (options.n && !overlapping) {
    fail(place, "-n applies to the overlapping model, not the tiled; add --model overlapping");
  }
  if (stated.n && !overlapping && !options.model) {
    fail(place,
         "'n' is for the overlapping model, which needs a square, hexagon or staggered grid");
  }
  learning.n = either(options.n, stated.n).value_or(3);
  learning.ground = either(options.ground, stated.ground).value_or(false);
  // A level's tiles stand one way up, and its edges are not made to meet.
  const bool is_texture = overlapping && !draft.content.from_levels;
  const bool wraps = is_texture && std::ranges::none_of(draft.content.samples, uneven);
  learning.wrap_input = either(options.wrap_input, stated.wrap_input).value_or(wraps);
  const int orientations = 2 * cell_shape(grid).corners;
  const int turned = learning.ground || !can_turn(learning.n) ? 2 : orientations;
  const bool turns = is_texture || !draft.content.drawn.empty();
  learning.symmetry = either(options.symmetry, stated.symmetry).value_or(turns ? turned : 1);

  check_window_sides(learning.n, place);
  if (learning.symmetry < 1 || learning.symmetry > orientations) {
    fail(place, "symmetry must be from 1 to {}, not {}", orientations, learning.symmetry);
  }
}

/// A mesh has no way up and no rows, so it learns every orientation and copies nothing.
void check_learning_on_mesh(Draft& draft, const InputOptions& options) {
  Content& content = draft.content;
  if (options.likeness) fail("--likeness", "a mesh has no rows to copy from a sample");
  const int all = 2 * cell_shape(content.grid).corners;
  const char* why = "a mesh has no way up, so it learns every orientation of a sample";
  if (options.symmetry.value_or(all) != all) fail("--symmetry", "{}", why);
  if (!options.symmetry && draft.model.symmetry.value_or(all) != all) {
    content.warnings.push_back(fmt::format("{}: 'symmetry' has no effect: {}", content.place, why));
  }
}

void check_learning(const Content& content) {
  const Grid& grid = content.grid;
  if (content.learning.type == ModelType::overlapping && !grid.has_windows()) {
    fail(content.place, "the overlapping model needs a square, hexagon or staggered grid");
  }
  if (content.learning.keep_ends && grid.shape.dims < 3) {
    fail(content.place, "'keep_ends' speaks of the bottom and top layers, and the output has none");
  }
  if (content.learning.ground && grid.type != GridType::square) {
    fail(content.place, "ground needs a square grid");
  }
}

void check_samples_agree(const std::vector<Sample>& samples) {
  const Shape& first = samples.front().map.shape;
  for (const Sample& sample : samples) {
    if (sample.map.shape.dims != first.dims) {
      fail(sample.place, "this sample is {}D, but the first is {}D", sample.map.shape.dims,
           first.dims);
    }
  }
}

/// Fails unless the window suits the grid and the symmetry. Leaves it one number if it is as long
/// on every axis, and otherwise one for each.
void settle_window(Content& content) {
  Learning& learning = content.learning;
  std::vector<int>& sides = learning.n.sides;
  if (learning.type != ModelType::overlapping || sides.size() == 1) return;

  const std::string given = window_text(learning.n);
  const int dims = content.grid.shape.dims;
  while (std::ssize(sides) > dims && sides.back() == 1) sides.pop_back();
  if (std::ssize(sides) != dims) {
    fail(content.place, "the output is {0}D, so the pattern size n is one number or {0}, not {1}",
         dims, given);
  }
  if (std::ranges::count(sides, sides.front()) == dims) {
    sides.resize(1);
  } else if (content.grid.is_staggered()) {
    fail(content.place,
         "on hexagons and diamonds a pattern is as wide every way, so n is one number, not {}",
         given);
  }
  if (!can_turn(learning.n) && learning.symmetry > 2) {
    fail(content.place,
         "a quarter turn would swap the width and height of a {} pattern, so symmetry must be 1, "
         "or 2 for mirror images, not {}",
         given, learning.symmetry);
  }
}

}  // namespace

Content settle(Draft draft, const InputOptions& options) {
  if (options.subset && options.subset != draft.subset) {
    fail(draft.content.place, "--subset applies only to a tile set in Gumin's XML format");
  }
  if (draft.settle_modules) draft.settle_modules(draft, options);
  if (draft.content.samples.empty()) {
    refuse_learning(draft.content, options);
  } else {
    check_samples_agree(draft.content.samples);
    settle_learning(draft, options);
    if (draft.content.grid.type == GridType::mesh) check_learning_on_mesh(draft, options);
  }
  settle_grid(draft, options);
  settle_tipping(draft.content);
  settle_drawn_turns(draft.content);
  check_learning(draft.content);
  settle_window(draft.content);
  return std::move(draft.content);
}

Content settle_input(Draft draft, const InputOptions& options) {
  apply_choice_options(draft.content.steering, options);
  const bool gives_symmetry = options.symmetry || draft.model.symmetry;
  // To give the size of a window is to ask for exact ones.
  const bool is_exact =
      options.colours || options.n || draft.model.n || !draft.content.drawn.empty();
  Content content = settle(std::move(draft), options);
  if (!is_exact) content.colour_classes = colour_classes_for(content);
  // Shades show where the light comes from, so such art is not turned.
  if (!content.colour_classes.empty() && !gives_symmetry) content.learning.symmetry = 1;
  return content;
}

Draft draft_of(Recipe recipe) {
  const ModelOptions& model = recipe.model;
  Draft draft{.content = {.tiles = std::move(recipe.tiles),
                          .materials = std::move(recipe.materials),
                          .allow = std::move(recipe.allow),
                          .forbid = std::move(recipe.forbid),
                          .fits = std::move(recipe.fits),
                          .turn_pairs = recipe.turn_pairs,
                          .drawn = std::move(recipe.drawn),
                          .samples = std::move(recipe.samples),
                          .learning = {.keep_ends = model.keep_ends,
                                       .equal_weights = model.equal_weights,
                                       .mirror = model.mirror,
                                       .never_turned = model.never_turned,
                                       .never_mirrored = model.never_mirrored},
                          .steering = std::move(recipe.steering),
                          .search = std::move(recipe.search),
                          .seed = recipe.seed,
                          .background = std::move(recipe.background),
                          .place = recipe.place},
              .model = model};
  check_known(model.type.value_or(ModelType::tiled), recipe.place + ": model.type");
  for_each_placed(draft.content.samples, recipe.place + ": samples", [](Sample& sample) {
    check_map(sample.map, sample.place);
    check_sample(sample);
  });
  lay_grid(std::move(recipe.grid), draft);
  return draft;
}

Draft checked_draft(Recipe recipe) {
  Draft draft = draft_of(std::move(recipe));
  check_rules(draft);
  check_steering(draft.content);
  return draft;
}

}  // namespace tilewright
