// Shannon entropy in integers: H = log S - (sum of w log w) / S, where S is the sum of the weights.
#pragma once

#include <cstdint>

namespace tilewright::kernels {
namespace {

constexpr int log_fraction_bits = 8;
/// Entropy works on coarse weights, which fit 16-bit lanes and whose w log w sums in 32 bits.
constexpr std::uint32_t max_coarse_weight = (1 << 15) - 1;
constexpr std::uint32_t max_coarse_total = 1 << 19;

/// With AVX2 or AVX-512, longer domains are summed in lanes, and need no table for each byte.
constexpr unsigned max_words_by_byte = 2;

struct MantissaLogs {
  std::uint8_t of[256];
};

/// log2(1 + i / 256), a bit at a time by squaring.
constexpr MantissaLogs mantissa_logs = [] {
  MantissaLogs logs{};
  for (std::uint64_t i = 0; i < 256; ++i) {
    std::uint64_t value = (256 + i) << 22;
    for (int bit = log_fraction_bits - 1; bit >= 0; --bit) {
      value = (value * value) >> 30;
      if (value >> 31 != 0) {
        logs.of[i] |= 1 << bit;
        value >>= 1;
      }
    }
  }
  return logs;
}();

constexpr std::uint32_t fixed_log2(std::uint32_t value) {
  const int zeros = __builtin_clz(value);
  return ((31 - zeros) << log_fraction_bits) + mantissa_logs.of[((value << zeros) >> 23) & 255];
}

/// w in the low half and w log w in the high, so that one addition sums both.
constexpr std::uint64_t entropy_term(std::uint32_t coarse_weight) {
  return coarse_weight | std::uint64_t{coarse_weight} * fixed_log2(coarse_weight) << 32;
}

/// In 64ths of a bit.
constexpr std::uint32_t entropy(std::uint64_t terms) {
  const auto sum = static_cast<std::uint32_t>(terms);
  return (fixed_log2(sum) - static_cast<std::uint32_t>(terms >> 32) / sum) >> 2;
}

}  // namespace
}  // namespace tilewright::kernels
