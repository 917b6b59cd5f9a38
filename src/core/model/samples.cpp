#include "model/samples.hpp"

#include <unordered_map>

#include "base/fail.hpp"
#include "base/limits.hpp"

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

using ValueNumbers = std::unordered_map<std::string_view, std::int32_t>;

void number_turned_tiles(const Content& content, ValueNumbers& numbers, NumberedSamples& samples) {
  const std::size_t upright = samples.values.size();
  std::vector<std::vector<std::int32_t>> turned(content.learning.symmetry);
  for (std::size_t way = 0; way < turned.size(); ++way) {
    for (std::size_t value = 0; value < upright; ++value) {
      const std::string& name = content.learning.turned_tiles.at(samples.values[value])[way];
      const auto [entry, is_new] = numbers.try_emplace(name, numbers.size());
      if (is_new) samples.values.push_back(name);
      turned[way].push_back(entry->second);
    }
  }
  for (NumberedSample& sample : samples.list) sample.turned = turned;
}

}  // namespace

NumberedSamples number_samples(const Content& content) {
  const Learning& learning = content.learning;
  const bool tiled = learning.type == ModelType::tiled;
  const std::uint64_t most = tiled ? limits::tiles : limits::patterns;
  NumberedSamples samples;
  ValueNumbers numbers;
  for (const Sample& sample : content.samples) {
    const Map& map = sample.map;
    const std::vector<bool> used = tiles_used(sample, !learning.ground && !learning.keep_ends);
    std::vector<std::int32_t> value_of(map.tiles.size());
    for (std::size_t tile = 0; tile < map.tiles.size(); ++tile) {
      if (!used[tile]) continue;
      const auto [entry, is_new] = numbers.try_emplace(map.tiles[tile], numbers.size());
      if (is_new) samples.values.push_back(map.tiles[tile]);
      if (numbers.size() > most) {
        fail(sample.place, "the different colours or tiles are past the limit of {}; {}", most,
             too_varied_advice);
      }
      value_of[tile] = entry->second;
    }
    samples.list.push_back({shape_for(sample, content.grid), map.cells, sample.place});
    for (std::int32_t& cell : samples.list.back().cells) {
      if (cell != Map::absent) cell = value_of[cell];
    }
  }
  if (samples.values.empty() && !samples.list.empty()) {
    fail(samples.list.front().place, "the sample is empty");
  }
  if (!learning.turned_tiles.empty()) number_turned_tiles(content, numbers, samples);
  if (numbers.size() > most) {
    fail(content.place, "the tiles and their turns are past the limit of {}; try less symmetry",
         most);
  }
  if (content.colour_classes.empty()) return samples;
  for (const std::string& name : samples.values) {
    samples.class_of.push_back(numbers.at(content.colour_classes.at(name)));
  }
  for (NumberedSample& sample : samples.list) {
    for (std::int32_t& cell : sample.cells) cell = samples.class_of[cell];
  }
  return samples;
}

}  // namespace tilewright
