// What ties the bottom and the top of a result to those of the samples.
#include <limits>

#include "base/fail.hpp"
#include "verify/window_set.hpp"

namespace tilewright::verify {
namespace {

/// y runs down a picture, and z up a solid.
int vertical(const Shape& shape) {
  return std::min(shape.dims, 3) - 1;
}

int levels(const Shape& shape) {
  return shape.size[vertical(shape)];
}

int height_of(const Shape& shape, const Point& at) {
  return shape.dims < 3 ? levels(shape) - 1 - at[vertical(shape)] : at[2];
}

/// Where a value occurs in the samples.
struct Habitat {
  bool bottom = false;
  bool top = false;
  bool upper_half = false;
  int highest = 0;
};

/// With a last one, which is at home anywhere, for `blank`.
std::vector<Habitat> habitats_in(std::span<const Numbers> samples, const Lexicon& lexicon) {
  std::vector<Habitat> habitats(lexicon.size());
  habitats.push_back({true, true, true});
  for (const Numbers& sample : samples) {
    for_each_point(sample.shape, [&](const Point& at) {
      // An absent cell counts toward `blank`, which is none the worse for it.
      const int height = height_of(sample.shape, at);
      for (const Value upright_or_mirrored : {sample[at], lexicon.laid(sample[at], 1)}) {
        Habitat& habitat = habitats[upright_or_mirrored];
        habitat.bottom |= height == 0;
        habitat.top |= height == levels(sample.shape) - 1;
        habitat.upper_half |= 2 * height >= levels(sample.shape);
        habitat.highest = std::max(habitat.highest, height);
      }
    });
  }
  return habitats;
}

/// Reports each cell for which `fault(habitat, height)` has a complaint.
template <typename Fault>
Check habitat_check(std::vector<Habitat> habitats, Fault fault) {
  return [habitats = std::move(habitats), fault](CheckedMap& result) {
    const Shape& shape = result.shape;
    for_each_point(shape, [&](const Point& at, std::size_t cell) {
      const char* complaint =
          fault(habitats[result.value(cell)], height_of(shape, at), levels(shape));
      if (complaint != nullptr) result.violation("{} {}", result.describe(cell), complaint);
    });
  };
}

/// In the tiled model it is a single cell.
Shape window_of(const Content& content) {
  const bool overlapping = content.learning.type == ModelType::overlapping;
  return window_shape(overlapping ? content.learning.n : WindowSize(1), content.grid.shape.dims);
}

/// Where the samples' windows occur, and so where the result's may.
class Footing {
 public:
  Footing(const Content& content, const Lexicon& lexicon, std::span<const Numbers> samples)
      : depth_(levels(window_of(content))), known_(window_of(content), content.place) {
    const Learning& learning = content.learning;
    const Shape& output = content.grid.shape;
    const bool picture = output.dims < 3;
    const bool across_seam = picture && learning.wrap_input && content.grid.wrap[vertical(output)];
    floor_ = picture && !across_seam ? depth_ - 1 : 0;
    for (const Numbers& sample : samples) learn(sample, lexicon, learning);
    if (learning.ground_pattern && across_seam) choose(*learning.ground_pattern, content.place);
  }

  [[nodiscard]] bool numbered() const { return numbered_; }

  void operator()(CheckedMap& result) const {
    const Shape& shape = result.shape;
    const Numbers numbers = known_.find(result);
    for_each_point(numbers.shape, [&](const Point& at, std::size_t index) {
      const std::uint32_t number = numbers.cells[index];
      if (number >= windows_.size()) return;
      const Window& window = windows_[number];
      const bool on_floor = height_of(shape, at) == floor_;
      const bool stray =
          numbered_ ? window.on_floor && !on_floor : !window.inside && fits(shape, at);
      if (!stray && (window.on_floor || !on_floor)) return;
      result.violation("the ground is {} at {}", stray ? "out of place" : "missing",
                       result.position(shape.index(at)));
    });
  }

 private:
  struct Window {
    bool on_floor = false;
    /// It occurs without reaching from a sample's bottom round to its top.
    bool inside = false;
    /// Where it is first met, in Gumin's order.
    std::uint64_t rank = std::numeric_limits<std::uint64_t>::max();
  };

  [[nodiscard]] bool fits(const Shape& shape, const Point& origin) const {
    return origin[vertical(shape)] + depth_ <= levels(shape);
  }

  void learn(const Numbers& sample, const Lexicon& lexicon, const Learning& learning) {
    const Numbers whole = known_.with_margin(sample, learning.wrap_input);
    for_each_image(whole, learning.symmetry, false, [&](const Numbers& image, int way) {
      // Turned back, the numbers lie where their windows start in the upright sample.
      Numbers numbers = known_.learn(lexicon.laid(image, way));
      if (way % 2 == 1) numbers = mirrored(numbers);
      for (int turns = way / 2; turns % 4 != 0; ++turns) numbers = turned(numbers);

      const bool upright = way < 2 || sample.shape.dims > 2;
      for_each_point(numbers.shape, [&](const Point& at) {
        if (numbers[at] == WindowSet::stranger) return;
        if (numbers[at] >= windows_.size()) windows_.resize(numbers[at] + 1);
        Window& window = windows_[numbers[at]];
        window.on_floor |= upright && height_of(sample.shape, at) == floor_;
        window.inside |= fits(sample.shape, at);
        window.rank =
            std::min<std::uint64_t>(window.rank, (seen_ + sample.shape.index(at)) * 8 + way);
      });
    });
    seen_ += sample.cells.size();
  }

  /// Makes the pattern of that number the only ground.
  void choose(int number, const std::string& place) {
    std::vector<std::uint64_t> ranks;
    for (const Window& window : windows_) ranks.push_back(window.rank);
    std::ranges::sort(ranks);
    const auto count = static_cast<int>(ranks.size());
    if (number < -count || number >= count) {
      fail(place, "the ground is pattern {}, but there are only {}", number, count);
    }
    for (Window& window : windows_)
      window.on_floor = window.rank == ranks[floor_mod(number, count)];
    numbered_ = true;
  }

  /// The levels of a window.
  int depth_;
  WindowSet known_;
  /// The height at which the windows that make the ground start.
  int floor_ = 0;
  bool numbered_ = false;
  std::uint64_t seen_ = 0;
  std::vector<Window> windows_;
};

}  // namespace

Check ends_check(const Lexicon& lexicon, std::span<const Numbers> samples) {
  const auto fault = [](const Habitat& habitat, int height, int levels) -> const char* {
    if (height == 0 && !habitat.bottom) return "is not in the sample's bottom layer";
    if (height == levels - 1 && !habitat.top) return "is not in the sample's top layer";
    return nullptr;
  };
  return habitat_check(habitats_in(samples, lexicon), fault);
}

Check ground_check(const Content& content, const Lexicon& lexicon,
                   std::span<const Numbers> samples) {
  const int least = levels(samples.front().shape);
  const auto fault = [least](const Habitat& habitat, int height, int levels) -> const char* {
    if (height == 0 && !habitat.bottom) return "is on the bottom, but is not ground";
    if (height == levels - 1 && levels >= least && !habitat.top) return "is on top, but is not sky";
    const bool risen = habitat.bottom && !habitat.upper_half && height > habitat.highest;
    return risen ? "is ground, and higher than in the sample" : nullptr;
  };
  Footing footing(content, lexicon, samples);
  if (footing.numbered()) return footing;
  return [footing = std::move(footing),
          heights = habitat_check(habitats_in(samples, lexicon), fault)](CheckedMap& result) {
    footing(result);
    heights(result);
  };
}

}  // namespace tilewright::verify
