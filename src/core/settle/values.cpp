#include "settle/values.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/unicode.hpp"
#include "content/content.hpp"

namespace tilewright {

void check_name(std::string& name, const std::string& place) {
  if (name.empty()) fail(place, "a name cannot be empty");
  name = composed(name);
}

void check_names(std::vector<std::string>& names, const std::string& place) {
  for (std::string& name : names) check_name(name, place);
}

void check_selector(Selector& selector, const std::string& place, bool may_be_empty) {
  if (selector.place.empty()) selector.place = place;
  if (selector.words.empty() && !may_be_empty) fail(selector.place, "expected at least one tile");
  check_names(selector.words, selector.place);
}

void check_shape(const Shape& shape, const std::string& place) {
  const int dims = std::clamp(shape.dims, 0, max_dims);
  if (Shape::of(std::vector<std::int64_t>(shape.size.begin(), shape.size.begin() + dims), place) !=
      shape) {
    fail(place, "a shape has one to four dimensions, and the size 1 along its other axes");
  }
}

void check_cells(const Map& map, const std::string& place) {
  if (map.cells.size() != map.shape.cells()) {
    fail(place, "the size {} needs {} cells, not {}", map.shape.text(), map.shape.cells(),
         map.cells.size());
  }
  for (const std::int32_t& cell : map.cells) {
    if (cell >= Map::absent && cell < std::ssize(map.tiles)) continue;
    fail(place, "the cell at {} is {}, but there are {} tiles, counted from 0",
         map.shape.text(map.shape.point(&cell - map.cells.data())), cell, map.tiles.size());
  }
}

void check_map(Map& map, const std::string& place) {
  check_shape(map.shape, place);
  check_cells(map, place);
  std::unordered_set<std::string_view> seen;
  for (std::string& name : map.tiles) {
    name = composed(name);
    if (!seen.insert(name).second) fail(place, "the name '{}' is given twice", name);
  }
}

void check_sample_weight(double weight, const std::string& place) {
  constexpr double least = 0.001;
  constexpr double most = 1000;
  if (weight >= least && weight <= most) return;
  fail(place, "expected a number from {} to {}, not {}", least, most, weight);
}

void check_sample(const Sample& sample) {
  const Map& map = sample.map;
  check_sample_size(map.cells.size(), sample.place);
  check_sample_weight(sample.weight, sample.place + ".weight");
  if (const auto gap = std::ranges::find(map.cells, Map::undecided); gap != map.cells.end()) {
    fail(sample.place, "the cell at {} is undecided, which a sample's cells cannot be",
         map.shape.text(map.shape.point(gap - map.cells.begin())));
  }
}

}  // namespace tilewright
