// Gumin lays the last pattern found along the bottom of the wave. That pattern reaches from the
// sample's bottom round to its top, so it suits only a wrapped output of a plain ground. The rules
// here give the same where his applies, and also hold for every other output and sample.
#include "model/ground.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "base/fail.hpp"
#include "model/patterns.hpp"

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
  [[nodiscard]] std::vector<Stretch> between(const Shape& shape, int low, int high) const {
    return downward ? slab(shape, axis, extent(shape) - high, extent(shape) - low)
                    : slab(shape, axis, low, high);
  }
};

/// A tile's mirror image belongs at the same heights as the tile.
std::int32_t mirrored(const NumberedSample& sample, std::int32_t value) {
  return sample.laid(value, 1);
}

class Ground {
 public:
  Ground(const Content& content, const Model& model)
      : content_(content),
        model_(model),
        output_(content.grid.shape),
        up_(output_.dims),
        samples_(number_samples(content).list) {}

  std::vector<Restriction> restrictions() && {
    if (content_.learning.keep_ends) {
      keep_end(End::bottom, samples_, "the sample's bottom layer");
      keep_end(End::top, samples_, "the sample's top layer");
    }
    if (content_.learning.ground) lay_ground();
    return std::move(restrictions_);
  }

 private:
  enum class End : std::uint8_t { bottom, top };

  void lay_ground() {
    // Only a wrapped picture has windows that start on its bottom row.
    const bool across_seam =
        up_.downward && content_.grid.wrap[up_.axis] && content_.learning.wrap_input;
    if (content_.learning.ground_pattern && across_seam) {
      lay_numbered_pattern(*content_.learning.ground_pattern);
      return;
    }
    lay_bottom_windows(up_.downward && !across_seam ? up_.extent(model_.window) - 1 : 0);
    keep_end(End::bottom, std::span(samples_).first(1), cause);
    keep_low();
    if (up_.downward && content_.grid.wrap[up_.axis] && !across_seam &&
        !is_plain(content_.steering)) {
      insist_on_ground();
    }
    // The sky stops what stands on the ground from filling the output, if there is room for it.
    if (up_.extent(output_) >= up_.extent(samples_.front().shape)) {
      keep_end(End::top, samples_, cause);
    }
  }

  [[nodiscard]] int height_of(End end, const Shape& shape) const {
    return end == End::bottom ? 0 : up_.extent(shape) - 1;
  }

  /// How often each value lies at that end of the samples.
  [[nodiscard]] std::vector<int> counts_at(End end, std::span<const NumberedSample> samples) const {
    std::vector<int> counts(model_.values.size());
    for (const NumberedSample& sample : samples) {
      const int height = height_of(end, sample.shape);
      for (const Stretch& run : up_.between(sample.shape, height, height + 1)) {
        for (const auto value : std::span(sample.cells).subspan(run.first, run.length)) {
          if (value == Map::absent) continue;
          ++counts[value];
          ++counts[mirrored(sample, value)];
        }
      }
    }
    return counts;
  }

  [[nodiscard]] Bitset values_at(End end, std::span<const NumberedSample> samples) const {
    const std::vector<int> counts = counts_at(end, samples);
    Bitset values(counts.size());
    for (std::size_t value = 0; value < counts.size(); ++value) {
      if (counts[value] > 0) values.insert(value);
    }
    return values;
  }

  /// One end of the output holds only what that end of the samples holds.
  void keep_end(End end, std::span<const NumberedSample> samples, const char* why) {
    const int height = height_of(end, output_);
    restrictions_.push_back({.positions = up_.between(output_, height, height + 1),
                             .allowed = values_at(end, samples),
                             .cause = why});
  }

  /// Where the bottom meets the top, the rules may leave no room for ground, and a level would be
  /// one long pit. One cell of the bottom's commonest value makes that a contradiction.
  void insist_on_ground() {
    const std::vector<int> counts = counts_at(End::bottom, std::span(samples_).first(1));
    Bitset ground(counts.size());
    ground.insert(std::ranges::max_element(counts) - counts.begin());
    restrictions_.push_back({.positions = {{up_.between(output_, 0, 1).front().first}},
                             .allowed = std::move(ground),
                             .cause = cause});
  }

  /// A value that lies on the samples' bottom and stays in their lower half is ground itself, and
  /// rises no higher than it does there. Otherwise a thick ground could grow without end.
  void keep_low() {
    const int unbounded = up_.extent(output_);
    std::vector<int> reach(model_.values.size());
    for (const NumberedSample& sample : samples_) {
      for_each_point(sample.shape, [&](const Point& at) {
        const std::int32_t value = sample.cells[sample.shape.index(at)];
        if (value == Map::absent) return;
        const int height = up_.height(sample.shape, at);
        const int most = 2 * height < up_.extent(sample.shape) ? height : unbounded;
        for (const std::int32_t either : {value, mirrored(sample, value)}) {
          reach[either] = std::max(reach[either], most);
        }
      });
    }
    std::map<int, Bitset> allowed_above;
    for_each_member(values_at(End::bottom, samples_), [&](std::size_t value) {
      if (reach[value] >= unbounded) return;
      allowed_above.try_emplace(reach[value], Bitset::full(reach.size()))
          .first->second.erase(value);
    });
    for (auto& [height, allowed] : allowed_above) {
      restrictions_.push_back({.positions = up_.between(output_, height + 1, unbounded),
                               .allowed = std::move(allowed),
                               .cause = cause});
    }
  }

  /// The windows that start at height `floor` are ones that do so in a sample. Those that a sample
  /// has only because it wraps from bottom to top stand only where the output does the same.
  void lay_bottom_windows(int floor) {
    const int depth = up_.extent(model_.window);
    Bitset on_floor(model_.rules->tiles());
    Bitset inside(model_.rules->tiles());
    PatternFinder finder(model_.window, content_.learning, model_.patterns);
    for (const NumberedSample& sample : samples_) {
      const PatternFinder::Found found = finder.scan(sample);
      for_each_point(found.origins, [&](const Point& at) {
        const Tile pattern = found.patterns[found.origins.index(at)];
        if (pattern == no_tile) return;
        const auto images = finder.images(pattern);
        for (std::size_t way = 0; way < images.size(); ++way) {
          const bool upright = !up_.downward || way < 2;
          if (upright && up_.height(sample.shape, at) == floor) on_floor.insert(images[way]);
          if (at[up_.axis] + depth <= up_.extent(sample.shape)) inside.insert(images[way]);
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
    Bitset ground(patterns);
    ground.insert(floor_mod(number, patterns));
    restrict_windows(up_.between(output_, 1, up_.extent(output_)),
                     Bitset::full(patterns) -= ground);
    restrict_windows(up_.between(output_, 0, 1), std::move(ground));
  }

  void restrict_windows(std::vector<Stretch> origins, Bitset patterns) {
    restrictions_.push_back({.positions = std::move(origins),
                             .allowed = std::move(patterns),
                             .of_patterns = true,
                             .cause = cause});
  }

  static constexpr const char* cause = "the ground";

  const Content& content_;
  const Model& model_;
  Shape output_;
  Vertical up_;
  std::vector<NumberedSample> samples_;
  std::vector<Restriction> restrictions_;
};

}  // namespace

std::vector<Restriction> ground_and_ends(const Content& content, const Model& model) {
  if (content.samples.empty() || !(content.learning.ground || content.learning.keep_ends))
    return {};
  return Ground(content, model).restrictions();
}

}  // namespace tilewright
