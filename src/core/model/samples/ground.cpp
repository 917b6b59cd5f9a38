// What ties the bottom and the top of the output to those of the samples.
//
// Gumin lays the last pattern found along the bottom of the wave. That pattern reaches from the
// sample's bottom round to its top, so it suits only a wrapped output of a plain ground. The rules
// here give the same where his applies, and also hold for every other output and sample.
#include <map>

#include "base/fail.hpp"
#include "model/steering/restrictions.hpp"

namespace tilewright {
namespace {

/// Heights count from the bottom: against y in a picture, and along z in a solid.
struct Vertical {
  int axis;
  bool downward;

  explicit Vertical(int dims) : axis(std::min(dims, 3) - 1), downward(dims < 3) {}

  [[nodiscard]] int extent(const Shape& shape) const { return shape.size[axis]; }

  [[nodiscard]] int height(const Shape& shape, const Point& at) const {
    return downward ? extent(shape) - 1 - at[axis] : at[axis];
  }

  /// The positions whose height is from `low` up to `high`.
  [[nodiscard]] CellRuns between(const Shape& shape, int low, int high) const {
    return downward ? slab(shape, axis, extent(shape) - high, extent(shape) - low)
                    : slab(shape, axis, low, high);
  }

  [[nodiscard]] CellRuns layer(const Shape& shape, End end) const {
    const int height = end == End::bottom ? 0 : extent(shape) - 1;
    return between(shape, height, height + 1);
  }
};

/// A tile's mirror image, which is a sample's way 1, belongs at the same heights as the tile.
constexpr int mirrored = 1;

/// How often each value lies at that end of the samples.
std::vector<int> counts_at(End end, std::span<const NumberedSample> samples, const Model& model) {
  std::vector<int> counts(model.values.size());
  for (const NumberedSample& sample : samples) {
    for_each_position(Vertical(sample.shape.dims).layer(sample.shape, end), [&](std::size_t at) {
      if (sample.cells[at] == Map::absent) return;
      ++counts[sample.cells[at]];
      const std::int32_t image = model.samples.laid(sample.cells[at], mirrored);
      ++counts[image == Map::absent ? sample.cells[at] : image];
    });
  }
  return counts;
}

Bitset values_counted(const std::vector<int>& counts) {
  return Bitset::where(counts.size(), [&](std::size_t value) { return counts[value] > 0; });
}

class Ground {
 public:
  Ground(const Content& content, const Model& model) : content_(content), model_(model) {}

  std::vector<Restriction> restrictions() && {
    const bool wraps = up_.downward && content_.grid.wrap[up_.axis];
    // Only a wrapped picture has windows that start on its bottom row.
    const bool across_seam = wraps && content_.learning.wrap_input;
    if (content_.learning.ground_pattern && across_seam) {
      lay_numbered_pattern(*content_.learning.ground_pattern);
      return std::move(restrictions_);
    }
    lay_bottom_windows(up_.downward && !across_seam ? up_.extent(model_.window) - 1 : 0);
    const CellRuns bottom = up_.layer(output_, End::bottom);
    const std::vector<int> counts = counts_at(End::bottom, samples_.first(1), model_);
    restrictions_.push_back({bottom, values_counted(counts)});
    keep_low();
    // Where the bottom meets the top, the rules may leave no room for ground, and a level would be
    // one long pit. One cell of the bottom's commonest value makes that a contradiction.
    if (wraps && !across_seam && !is_plain(content_.steering)) {
      const std::size_t commonest = std::ranges::max_element(counts) - counts.begin();
      restrictions_.push_back({{{bottom.front().first}}, Bitset::of(counts.size(), {commonest})});
    }
    // The sky stops what stands on the ground from filling the output, if there is room for it.
    if (up_.extent(output_) >= up_.extent(samples_.front().shape)) {
      restrictions_.push_back(like_samples_at(End::top, content_.grid, model_));
    }
    return std::move(restrictions_);
  }

 private:
  /// A value that lies on the samples' bottom and stays in their lower half is ground itself, and
  /// rises no higher than it does there. Otherwise a thick ground could grow without end.
  void keep_low() {
    const int unbounded = up_.extent(output_);
    std::vector<int> reach(model_.values.size());
    for (const NumberedSample& sample : samples_) {
      for_each_point(sample.shape, [&](const Point& at, std::size_t cell) {
        const std::int32_t value = sample.cells[cell];
        if (value == Map::absent) return;
        const int height = up_.height(sample.shape, at);
        const int most = 2 * height < up_.extent(sample.shape) ? height : unbounded;
        for (const std::int32_t either : {value, model_.samples.laid(value, mirrored)}) {
          if (either != Map::absent) reach[either] = std::max(reach[either], most);
        }
      });
    }
    std::map<int, Bitset> allowed_above;
    for_each_member(values_counted(counts_at(End::bottom, samples_, model_)),
                    [&](std::size_t value) {
                      if (reach[value] >= unbounded) return;
                      allowed_above.try_emplace(reach[value], Bitset::full(reach.size()))
                          .first->second.erase(value);
                    });
    for (auto& [height, allowed] : allowed_above) {
      restrictions_.push_back({up_.between(output_, height + 1, unbounded), std::move(allowed)});
    }
  }

  /// The windows that start at height `floor` are ones that do so in a sample. Those that a sample
  /// has only because it wraps from bottom to top stand only where the output does the same.
  void lay_bottom_windows(int floor) {
    const int depth = up_.extent(model_.window);
    Bitset on_floor(model_.rules->tiles());
    Bitset inside(model_.rules->tiles());
    for (const NumberedSample& sample : samples_) {
      for_each_point(sample.origins, [&](const Point& at, std::size_t origin) {
        for (int way = 0; way < model_.samples.ways; ++way) {
          const Tile tile = model_.samples.tile_at(sample, origin, way);
          if (tile == no_tile) return;
          const bool upright = !up_.downward || way <= mirrored;
          if (upright && up_.height(sample.shape, at) == floor) on_floor.insert(tile);
          if (at[up_.axis] + depth <= up_.extent(sample.shape)) inside.insert(tile);
        }
      });
    }
    restrict_windows(up_.between(output_, floor, floor + 1), std::move(on_floor));
    restrict_windows(slab(output_, up_.axis, 0, up_.extent(output_) - depth + 1),
                     std::move(inside));
  }

  void lay_numbered_pattern(int number) {
    const auto patterns = static_cast<int>(model_.rules->tiles());
    if (number < -patterns || number >= patterns) {
      fail(content_.place, "the ground is pattern {}, but there are only {}", number, patterns);
    }
    Bitset ground = Bitset::of(patterns, {static_cast<Tile>(floor_mod(number, patterns))});
    restrict_windows(up_.between(output_, 1, up_.extent(output_)),
                     Bitset::full(patterns) -= ground);
    restrict_windows(up_.between(output_, 0, 1), std::move(ground));
  }

  void restrict_windows(CellRuns origins, Bitset patterns) {
    restrictions_.push_back({std::move(origins), std::move(patterns), true});
  }

  const Content& content_;
  const Model& model_;
  const Shape& output_ = content_.grid.shape;
  Vertical up_{output_.dims};
  std::span<const NumberedSample> samples_ = model_.samples.list;
  std::vector<Restriction> restrictions_;
};

}  // namespace

Restriction like_samples_at(End end, const Grid& grid, const Model& model) {
  return {Vertical(grid.shape.dims).layer(grid.shape, end),
          values_counted(counts_at(end, model.samples.list, model))};
}

std::vector<Restriction> ground_restrictions(const Content& content, const Model& model) {
  return Ground(content, model).restrictions();
}

}  // namespace tilewright
