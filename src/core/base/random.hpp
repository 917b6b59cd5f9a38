// The project's own generator, so that a seed means the same everywhere.
// It is SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include <cstdint>

namespace tilewright {

constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

inline constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

/// A seed for one part of a job, unrelated to that of any other part.
template <typename... Parts>
constexpr std::uint64_t derive_seed(std::uint64_t seed, Parts... parts) {
  ((seed = scramble(scramble(seed + golden_gamma) ^ static_cast<std::uint64_t>(parts))), ...);
  return seed;
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += golden_gamma); }

  /// A number from 0 to bound - 1.
  std::uint32_t below(std::uint32_t bound) {
    const std::uint64_t bits = next();
    const std::uint64_t carry = ((bits & 0xffffffff) * bound) >> 32;
    return static_cast<std::uint32_t>(((bits >> 32) * bound + carry) >> 32);
  }

 private:
  std::uint64_t state_;
};

}  // namespace tilewright
