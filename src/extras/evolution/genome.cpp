#include "evolution/genome.hpp"

#include <algorithm>

#include "base/shape.hpp"
#include "content/tile_names.hpp"

namespace tilewright {
namespace {

int draw_below(std::size_t bound, Random& random) {
  return static_cast<int>(random.below(static_cast<std::uint32_t>(bound)));
}

/// Where a box lies in a shape, at random.
Point draw_corner(const Shape& box, const Shape& shape, Random& random) {
  Point corner{};
  for (int axis = 0; axis < shape.dims; ++axis) {
    corner[axis] = draw_below(shape.size[axis] - box.size[axis] + 1, random);
  }
  return corner;
}

}  // namespace

Genome::Genome(const std::vector<Sample>& samples) : samples_(samples) {
  TileNames names;
  for (const Sample& sample : samples) {
    starts_.push_back(original_.size());
    for (const std::int32_t cell : sample.map.cells) {
      original_.push_back(cell < 0 ? cell : names.number(sample.map.tiles[cell]));
    }
  }
  values_ = names.names();
}

std::vector<Sample> Genome::samples(const Genes& genes) const {
  std::vector<Sample> samples = samples_;
  auto gene = genes.begin();
  for (Sample& sample : samples) {
    // Numbered as they are met, like a sample that is read from a file.
    TileNames names;
    for (std::int32_t& cell : sample.map.cells) {
      if (cell >= 0) cell = names.number(values_[*gene]);
      ++gene;
    }
    sample.map.tiles = names.names();
  }
  return samples;
}

bool Genome::is_whole(const Genes& genes) const {
  std::vector<bool> occurs(values());
  for (const std::int32_t gene : genes) {
    if (gene >= 0) occurs[gene] = true;
  }
  return std::count(occurs.begin(), occurs.end(), false) == 0;
}

Genes Genome::drawn(Random& random) const {
  Genes genes = original_;
  for (std::int32_t& gene : genes) {
    if (gene >= 0) gene = draw_below(values(), random);
  }
  return genes;
}

Genes Genome::mutated(Genes genes, Random& random) const {
  const auto count = static_cast<int>(values());
  for (bool more = true; more; more = random.below(3) == 0) {
    std::int32_t& gene = genes[draw_below(genes.size(), random)];
    if (gene >= 0) gene = (gene + 1 + draw_below(count - 1, random)) % count;
  }
  return genes;
}

Genes Genome::crossed(Genes genes, const Genes& mate, Random& random) const {
  const int sample = draw_below(samples_.size(), random);
  const Shape& shape = samples_[sample].map.shape;
  Shape box = shape;
  for (int axis = 0; axis < shape.dims; ++axis) {
    box.size[axis] = 1 + draw_below(shape.size[axis], random);
  }
  const std::size_t from = starts_[sample] + shape.index(draw_corner(box, shape, random));
  const std::size_t to = starts_[sample] + shape.index(draw_corner(box, shape, random));
  for_each_point(box, [&](const Point& at) {
    const std::int32_t given = mate[from + shape.index(at)];
    std::int32_t& gene = genes[to + shape.index(at)];
    if (gene >= 0 && given >= 0) gene = given;
  });
  return genes;
}

}  // namespace tilewright
