#include "model/model.hpp"

#include "base/fail.hpp"
#include "model/steps.hpp"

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

/// How often the samples hold each of the solver's tiles.
std::vector<double> occurrences(const Learning& learning, const Model& model, std::size_t tiles) {
  if (learning.equal_weights) return std::vector(tiles, 1.0);
  const LearntSamples& samples = model.samples;
  // A value that does not turn with its sample is the same in every way, and counts once.
  const int ways = learning.type == ModelType::overlapping
                       ? samples.ways
                       : std::max(static_cast<int>(samples.turned.size()), 1);
  std::vector<double> counts(tiles);
  for (const NumberedSample& sample : samples.list) {
    for (std::size_t origin = 0, end = sample.origins.cells(); origin < end; ++origin) {
      for (int way = 0; way < ways; ++way) {
        const Tile tile = samples.tile_at(sample, origin, way);
        if (tile != no_tile) counts[tile] += sample.weight;
      }
    }
  }
  return counts;
}

}  // namespace

std::int32_t Model::value_named(const std::string& name) const {
  const auto found = value_numbers.find(name);
  return found == value_numbers.end() ? -1 : found->second;
}

std::int32_t Model::add_value(const std::string& name) {
  const auto [entry, is_new] = value_numbers.try_emplace(name, values.size());
  if (is_new) values.push_back(name);
  return entry->second;
}

Model build_model(const Content& content) {
  require_sense(content);
  Model model{.cell = cell_shape(content.grid),
              .joints = joints_of(content.grid),
              .window = {.dims = content.grid.shape.dims}};
  if (content.samples.empty()) {
    list_variants(content, model);
    model.fits = SocketFits(content.fits);
  } else {
    number_samples(content, model);
  }
  name_groups(content.steering, model.names);
  const bool tiled = content.model_type() == ModelType::tiled;
  Rules rules = tiled ? pair_rules(content, model) : pattern_rules(content, model);
  if (!content.samples.empty()) {
    const std::size_t tiles = model.patterns.size() / model.window.cells();
    model.weights = weights_from_counts(model, occurrences(content.learning, model, tiles));
  }
  rules.weights = integer_weights(model.weights);
  model.rules = std::make_shared<const Rules>(std::move(rules));
  return model;
}

}  // namespace tilewright
