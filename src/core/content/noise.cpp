#include "content/noise.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/random.hpp"
#include "base/shape.hpp"

namespace tilewright {
namespace {

/// 1, in fixed point.
constexpr std::int64_t one = 1 << 16;

/// Rises smoothly from 0 to 1.
std::int64_t ease(std::int64_t t) {
  return t * t * (3 * one - 2 * t) / (one * one);
}

/// One of the four numbers from -1 to 1 that a hash holds.
std::int64_t signed_part(std::uint64_t hash, int part) {
  return 2 * static_cast<std::int64_t>((hash >> (16 * part)) & 0xffff) + 1 - one;
}

/// The share of a normal distribution that lies below so many standard deviations.
std::int64_t share_below(std::int64_t deviations) {
  // From the mean up, in steps of a quarter.
  static constexpr std::array<std::int64_t, 17> shares{0,     6469,  12548, 17916, 22370, 25844,
                                                       28390, 30143, 31277, 31967, 32361, 32573,
                                                       32680, 32730, 32753, 32762, 32767};
  constexpr std::int64_t step = one / 4;
  const std::int64_t far = std::min(std::abs(deviations), 4 * one - 1);
  const std::int64_t low = shares[far / step];
  const std::int64_t share = low + (shares[far / step + 1] - low) * (far % step) / step;
  return one / 2 + (deviations < 0 ? -share : share);
}

}  // namespace

NoiseField::NoiseField(const Noise& noise, std::uint64_t run_seed, const Space& space)
    : dims_(space.flat ? 2 : 3) {
  std::uint64_t seed = noise.seed.value_or(run_seed);
  for (const char letter : noise.name) seed = derive_seed(seed, static_cast<unsigned char>(letter));
  for (int number = 0; number < noise.octaves; ++number) {
    Octave& octave = octaves_.emplace_back(Octave{.seed = derive_seed(seed, number)});
    const std::int64_t length = std::max<std::int64_t>((noise.scale * space.unit) >> number, 1);
    for (int axis = 0; axis < dims_; ++axis) {
      const std::int64_t period = space.period[axis];
      Spacing& spacing = octave.axes[axis];
      spacing = {.length = length};
      if (period > 0) {
        spacing = {period, std::max<std::int64_t>((period + length / 2) / length, 1), true};
      }
      // Octaves whose knots coincided would show their lattice.
      spacing.shift = static_cast<std::int64_t>(derive_seed(octave.seed, axis) % one);
    }
  }
}

// Each knot has a height as well as a slope, which keeps the spread about the same everywhere.
std::int64_t NoiseField::height(const Octave& octave, const Coordinates& at) const {
  std::array<std::array<std::uint64_t, 2>, 3> knots{};
  Coordinates within{};
  Coordinates eased{};
  for (int axis = 0; axis < dims_; ++axis) {
    const Spacing& spacing = octave.axes[axis];
    const std::int64_t rest = floor_mod(at[axis], spacing.length);
    const std::int64_t laps = at[axis] / spacing.length - (at[axis] % spacing.length < 0 ? 1 : 0);
    const std::int64_t scaled = rest * spacing.knots;
    const std::int64_t fine = scaled % spacing.length * one / spacing.length + spacing.shift;
    within[axis] = fine % one;
    eased[axis] = ease(within[axis]);
    for (int end = 0; end < 2; ++end) {
      const auto knot = static_cast<std::uint64_t>(scaled / spacing.length + fine / one + end);
      knots[axis][end] =
          spacing.repeats ? knot % spacing.knots : knot + static_cast<std::uint64_t>(laps);
    }
  }

  std::int64_t sum = 0;
  for (int corner = 0; corner < 1 << dims_; ++corner) {
    std::uint64_t hash = octave.seed;
    for (int axis = 0; axis < dims_; ++axis) {
      hash = scramble(hash + knots[axis][(corner >> axis) & 1] * golden_gamma);
    }
    std::int64_t value = signed_part(hash, 3);
    std::int64_t weight = one;
    for (int axis = 0; axis < dims_; ++axis) {
      const bool far = ((corner >> axis) & 1) != 0;
      value += 2 * signed_part(hash, axis) * (far ? within[axis] - one : within[axis]) / one;
      weight = weight * (far ? eased[axis] : one - eased[axis]) / one;
    }
    sum += value * weight / one;
  }
  return sum;
}

std::int64_t NoiseField::level(const Coordinates& at) const {
  std::int64_t sum = 0;
  std::int64_t divisor = 1;
  for (const Octave& octave : octaves_) {
    sum += height(octave, at) / divisor;
    divisor *= 2;
  }
  // The standard deviation of the sum in hundredths: for one octave, for two, and for more.
  static constexpr std::array<std::int64_t, 3> spread{57, 63, 65};
  return share_below(sum * 100 / spread[std::min(octaves_.size(), spread.size()) - 1]);
}

}  // namespace tilewright
