// Logarithms and powers in integers, so that they are the same on every platform.
#pragma once

#include <bit>
#include <cstdint>

namespace tilewright {

/// A logarithm to base 2, in 256ths.
using Log = std::int64_t;
inline constexpr Log doubling = 256;

/// A parabola that is within 0.008 of log2(1 + x) - x, and of 1 + x - 2^x, from 0 to 1.
constexpr Log log_bulge(Log fraction) {
  return (fraction * (doubling - fraction) * 88) >> 16;
}

/// 0 counts as 1.
constexpr Log log_of(std::uint64_t value) {
  const int zeros = std::countl_zero(value | 1);
  const auto fraction = static_cast<Log>(((value << zeros) >> 55) & 255);
  return (63 - zeros) * doubling + fraction + log_bulge(fraction);
}

/// For a logarithm below 55 doublings. At least 1.
constexpr std::uint64_t power_of(Log log) {
  if (log <= 0) return 1;
  const Log fraction = log % doubling;
  const auto mantissa = static_cast<std::uint64_t>(doubling + fraction - log_bulge(fraction));
  return (mantissa << (log / doubling)) >> 8;
}

/// About the square root.
constexpr std::int64_t root_of(std::uint64_t value) {
  return static_cast<std::int64_t>(power_of(log_of(value) / 2));
}

}  // namespace tilewright
