// The three ways to get rules: listed tiles, pairs learnt from samples, and their patterns.
#include "model/model.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/fail.hpp"
#include "content/window.hpp"
#include "model/looks.hpp"
#include "model/pairs.hpp"
#include "model/patterns.hpp"
#include "model/samples.hpp"
#include "model/staggered_patterns.hpp"
#include "model/variants.hpp"

namespace tilewright {
namespace {

void require_sense(const Content& content) {
  const Learning& learning = content.learning;
  const bool overlapping = learning.type == ModelType::overlapping;
  if (content.samples.empty()) {
    if (overlapping) fail(content.place, "the overlapping model needs a sample");
    if (learning.ground) fail(content.place, "ground needs a sample to take it from");
    return;
  }
  if (!content.allow.empty()) {
    fail(content.allow.front().first.place,
         "the samples give the rules, so 'allow' cannot be used");
  }
  if (overlapping && !content.forbid.empty()) {
    fail(content.forbid.front().first.place, "'forbid' works only in the tiled model");
  }
  if (overlapping) check_window_sides(learning.n, content.place);
  const int ways = Orientations(cell_shape(content.grid)).count();
  if (learning.symmetry < 1 || learning.symmetry > ways) {
    fail(content.place, "symmetry must be from 1 to {}, not {}", ways, learning.symmetry);
  }
}

void name_groups(const Steering& steering, Names& names) {
  for (const TileGroup& group : steering.groups) {
    if (names.knows(group.name)) {
      fail(group.members.place, "'{}' names both a group and a tile", group.name);
    }
    for_each_member(names.select(group.members), [&](std::size_t value) {
      names.add(group.name, static_cast<std::int32_t>(value));
    });
  }
}

/// Makes each value one of the solver's tiles.
void use_pairs(const PairTable& pairs, Model& model, Rules& rules) {
  model.patterns.resize(model.values.size());
  std::iota(model.patterns.begin(), model.patterns.end(), 0);
  pairs.add_to(rules);
}

void list_tiles(const Content& content, Model& model, Rules& rules) {
  Variants variants = expand_variants(content);
  model.names = std::move(variants.names);
  model.variants = std::move(variants.list);
  name_groups(content.steering, model.names);
  model.weightless = Bitset(model.variants.size());
  for (const Variant& variant : model.variants) {
    const std::size_t value = model.values.size();
    // The other parts of a module can stand only where its first one brings them.
    if (variant.weight == 0 && variant.part == Point{}) model.weightless.insert(value);
    model.values.push_back(variant.name);
    model.weights.push_back(variant.weight);
    Look& look = model.looks.emplace_back(look_of(content, content.tiles[variant.entry],
                                                  std::move(variants.art[value]), variant.entry));
    if (model.cell.is_square() && !look.art.empty()) continue;
    look.turns = variant.orientation.turns;
    look.mirrored = variant.orientation.mirrored;
  }
  PairTable pairs(content.grid, model.values.size(), model.variants);
  pairs.allow_sockets();
  pairs.apply_listed(content, model.names);
  pairs.join_modules();
  use_pairs(pairs, model, rules);
}

/// Gives the samples' values their names, tags and looks, and returns the weight of each.
std::vector<double> describe_values(const Content& content, Model& model) {
  const auto count = static_cast<std::int32_t>(model.values.size());
  model.names = Names(count);
  model.weightless = Bitset(count);
  for (std::int32_t value = 0; value < count; ++value) {
    model.names.add(model.values[value], model.class_of.empty() ? value : model.class_of[value]);
  }

  std::vector<const TileEntry*> entries(count);
  for (const TileEntry& entry : content.tiles) {
    const std::int32_t value = model.names.meaning(entry.name, entry.place).front();
    if (entries[value] != nullptr) fail(entry.place, "'{}' is listed twice", entry.name);
    entries[value] = &entry;
  }
  std::vector<double> weights;
  for (std::int32_t value = 0; value < count; ++value) {
    const TileEntry bare{.name = model.values[value]};
    const TileEntry& entry = entries[value] != nullptr ? *entries[value] : bare;
    for (const std::string& tag : entry.tags) model.names.add("tag:" + tag, value);
    model.looks.push_back(
        look_of(content, entry, entry.art.empty() ? Image{} : entry.art[0], value));
    weights.push_back(entry.weight.value_or(1));
    if (weights.back() == 0) model.weightless.insert(value);
  }
  name_groups(content.steering, model.names);
  return weights;
}

void learn_pairs(const Content& content, std::span<const NumberedSample> samples, Model& model,
                 Rules& rules) {
  model.weights.resize(model.values.size());
  for (const NumberedSample& sample : samples) {
    for (std::size_t way = 0; way < std::max<std::size_t>(sample.turned.size(), 1); ++way) {
      for (const std::int32_t value : sample.cells) {
        if (value != Map::absent) ++model.weights[sample.laid(value, way)];
      }
    }
  }
  PairTable pairs(content.grid, model.values.size());
  pairs.allow_learnt(samples, content.learning);
  pairs.apply_listed(content, model.names);
  use_pairs(pairs, model, rules);
}

void learn_patterns(const Learning& learning, std::span<const NumberedSample> samples, Model& model,
                    Rules& rules) {
  model.window = window_shape(learning.n, model.window.dims);
  PatternFinder finder(model.window, learning);
  for (const NumberedSample& sample : samples) {
    const PatternFinder::Found found = finder.scan(sample);
    model.weights.resize(finder.table().size());
    if (std::ranges::min(found.patterns) == no_tile)
      refuse_small_sample(sample, model.window.text());
    for (const Tile pattern : found.patterns) {
      if (pattern == no_tile) continue;
      for (const Tile image : finder.images(pattern)) ++model.weights[image];
    }
  }
  model.patterns = finder.table().values();
  add_overlaps(model.window, model.patterns, rules);
}

void learn(const Content& content, Model& model, Rules& rules) {
  NumberedSamples samples = number_samples(content);
  model.values = std::move(samples.values);
  model.class_of = std::move(samples.class_of);
  const std::vector<double> factors = describe_values(content, model);
  if (content.learning.type == ModelType::tiled) {
    learn_pairs(content, samples.list, model, rules);
  } else if (content.grid.is_staggered()) {
    StaggeredPatterns patterns = learn_staggered(content, samples.list, rules);
    model.footprint = std::move(patterns.footprint);
    model.window.size[0] = static_cast<int>(model.footprint.size());
    model.patterns = std::move(patterns.values);
    model.weights = std::move(patterns.counts);
  } else {
    learn_patterns(content.learning, samples.list, model, rules);
  }

  // A pattern puts its first value in the output, so that value's weight scales it. Only ratios
  // count, and factors of at most 1 cannot overflow.
  const double largest = std::max(1.0, std::ranges::max(factors));
  for (std::size_t tile = 0; tile < model.weights.size(); ++tile) {
    if (content.learning.equal_weights) model.weights[tile] = 1;
    model.weights[tile] *= factors[model.pattern(static_cast<Tile>(tile)).front()] / largest;
  }
}

}  // namespace

Model build_model(const Content& content) {
  require_sense(content);
  Model model{.cell = cell_shape(content.grid),
              .joints = joints_of(content.grid),
              .window = {.dims = content.grid.shape.dims}};
  Rules rules;
  if (content.samples.empty()) {
    list_tiles(content, model, rules);
  } else {
    learn(content, model, rules);
  }
  rules.weights = integer_weights(model.weights);
  model.rules = std::make_shared<const Rules>(std::move(rules));
  return model;
}

}  // namespace tilewright
