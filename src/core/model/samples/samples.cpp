#include "model/samples/samples.hpp"

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "model/steps.hpp"

namespace tilewright {
namespace {

/// A single row may serve as a sample of one dimension, and a single layer as one of two.
Shape shape_for(const Sample& sample, const Grid& output) {
  Shape shape = sample.map.shape;
  const int dims = output.sample_dims();
  if (shape.dims < dims || shape.stride(dims) != shape.cells()) {
    fail(sample.place, "the sample is {}, but the {} output needs one of {} dimensions",
         shape.text(), output.shape.text(), dims);
  }
  shape.dims = dims;
  return shape;
}

std::vector<bool> tiles_used(const Sample& sample, bool may_have_gaps) {
  const Map& map = sample.map;
  std::vector<bool> used(map.tiles.size());
  for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
    if (map.cells[cell] == Map::absent && may_have_gaps) continue;
    if (map.cells[cell] < 0) {
      fail(sample.place, "the sample's cell {} is blank", map.shape.text(map.shape.point(cell)));
    }
    used[map.cells[cell]] = true;
  }
  return used;
}

std::uint64_t most_values(const Learning& learning) {
  return learning.type == ModelType::tiled ? limits::tiles : limits::patterns;
}

void add_sample(const Sample& sample, const Content& content, Model& model) {
  const Learning& learning = content.learning;
  const std::vector<bool> used = tiles_used(sample, !learning.ground && !learning.keep_ends);
  std::vector<std::int32_t> value_of(used.size());
  for (std::size_t tile = 0; tile < used.size(); ++tile) {
    if (used[tile]) value_of[tile] = model.add_value(sample.map.tiles[tile]);
    if (model.values.size() <= most_values(learning)) continue;
    fail(sample.place, "the different colours or tiles are past the limit of {}; {}",
         most_values(learning), too_varied_advice);
  }
  model.samples.list.push_back(
      {shape_for(sample, content.grid), sample.map.cells, sample.place, sample.weight});
  for (std::int32_t& cell : model.samples.list.back().cells) {
    if (cell != Map::absent) cell = value_of[cell];
  }
}

void add_turned_tiles(const Content& content, Model& model) {
  const Learning& learning = content.learning;
  const std::vector<std::string> upright = model.values;
  for (int way = 0; way < learning.symmetry; ++way) {
    std::vector<std::int32_t>& turned = model.samples.turned.emplace_back();
    for (const std::string& name : upright) {
      const std::string& image = learning.turned_tiles.at(name)[way];
      turned.push_back(image.empty() ? Map::absent : model.add_value(image));
    }
  }
  // Of a value that no sample has upright, only the recipe can tell what it becomes.
  for (const std::string& name : std::span(model.values).subspan(upright.size())) {
    const auto drawn = content.drawn_images.find(name);
    for (int way = 0; way < learning.symmetry; ++way) {
      const bool is_drawn = drawn != content.drawn_images.end() && may_lay(learning, name, {}, way);
      const std::int32_t image = model.value_named(way == 0   ? name
                                                   : is_drawn ? drawn->second[way]
                                                              : "");
      model.samples.turned[way].push_back(image < 0 ? Map::absent : image);
    }
  }
  if (model.values.size() <= most_values(learning)) return;
  fail(content.place, "the tiles and their turns are past the limit of {}; try less symmetry",
       most_values(learning));
}

void put_in_classes(const Content& content, Model& model) {
  for (const std::string& name : model.values) {
    model.class_of.push_back(model.value_numbers.at(content.colour_classes.at(name)));
  }
  for (NumberedSample& sample : model.samples.list) {
    for (std::int32_t& cell : sample.cells) cell = model.class_of[cell];
  }
}

/// Gives the values their names, tags, looks and weights.
void describe_values(const Content& content, Model& model) {
  const auto count = static_cast<std::int32_t>(model.values.size());
  model.names = Names(count);
  model.weightless = Bitset(count);
  for (std::int32_t value = 0; value < count; ++value) {
    model.names.add(model.values[value], model.representative(value));
  }

  std::vector<const TileEntry*> entries(count);
  for (const TileEntry& entry : content.tiles) {
    const std::int32_t value = model.names.meaning(entry.name, entry.place).front();
    if (entries[value] != nullptr) fail(entry.place, "'{}' is listed twice", entry.name);
    entries[value] = &entry;
  }
  for (std::int32_t value = 0; value < count; ++value) {
    const TileEntry bare{.name = model.values[value]};
    const TileEntry& entry = entries[value] != nullptr ? *entries[value] : bare;
    model.names.add_tags(entry.tags, value);
    model.looks.push_back(
        look_of(content, entry, entry.art.empty() ? Image{} : entry.art[0], value));
    model.samples.factors.push_back(entry.weight.value_or(1));
    if (entry.weight == 0.0) model.weightless.insert(value);
  }
}

}  // namespace

void number_samples(const Content& content, Model& model) {
  const Learning& learning = content.learning;
  // A line cannot be turned by a quarter, and half a turn is its mirror image.
  const bool is_line = content.grid.shape.dims == 1;
  model.samples.ways = is_line ? std::min(learning.symmetry, 2) : learning.symmetry;
  for (const Sample& sample : content.samples) add_sample(sample, content, model);
  if (model.values.empty()) fail(content.samples.front().place, "the sample is empty");
  if (!learning.turned_tiles.empty()) add_turned_tiles(content, model);
  if (!content.colour_classes.empty()) put_in_classes(content, model);
  describe_values(content, model);
}

// A pattern puts its first value in the output, so that value's weight scales it. Only ratios
// count, and factors of at most 1 cannot overflow.
std::vector<double> weights_from_counts(const Model& model, std::vector<double> counts) {
  const std::vector<double>& factors = model.samples.factors;
  const double largest = std::max(1.0, std::ranges::max(factors));
  for (std::size_t tile = 0; tile < counts.size(); ++tile) {
    counts[tile] *= factors[model.pattern(tile).front()] / largest;
  }
  return counts;
}

}  // namespace tilewright
