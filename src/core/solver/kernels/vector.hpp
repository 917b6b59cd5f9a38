// A few words as one value, in the widest registers of the instruction set being compiled.
#pragma once

#include <cstddef>

#ifdef __AVX2__
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "base/bitset.hpp"

namespace tilewright::kernels {
namespace {

#if defined(__AVX512F__)
constexpr std::size_t register_words = 8;
#elif defined(__AVX2__)
constexpr std::size_t register_words = 4;
#else
constexpr std::size_t register_words = 2;
#endif

template <std::size_t Words>
struct Register {
  // g++ drops the attribute from an alias declaration.
  typedef Word Type __attribute__((vector_size(8 * Words)));  // NOLINT(modernize-use-using)
  // For loads and stores: g++ would cut a memcpy into halves, and pass them through the stack.
  // NOLINTNEXTLINE(modernize-use-using)
  typedef Word InMemory __attribute__((vector_size(8 * Words), aligned(8), may_alias));
};

template <>
struct Register<1> {
  using Type = Word;
  using InMemory = Word;
};

/// The most words, a power of two, that divide `words` and fit in a register.
constexpr std::size_t lanes_for(std::size_t words) {
  const std::size_t power = words & (~words + 1);
  return power < register_words ? power : register_words;
}

template <std::size_t Words>
struct Vector {
  static constexpr std::size_t lanes = lanes_for(Words);
  static constexpr std::size_t parts = Words / lanes;
  using Part = typename Register<lanes>::Type;

  Part part[parts];

  static Vector load(const Word* from) {
    Vector vector;
    for (std::size_t i = 0; i < parts; ++i) {
      vector.part[i] =
          *reinterpret_cast<const typename Register<lanes>::InMemory*>(from + i * lanes);
    }
    return vector;
  }

  void store(Word* to) const {
    for (std::size_t i = 0; i < parts; ++i) {
      *reinterpret_cast<typename Register<lanes>::InMemory*>(to + i * lanes) = part[i];
    }
  }

  void operator|=(const Vector& other) {
    for (std::size_t i = 0; i < parts; ++i) part[i] |= other.part[i];
  }

  Vector operator&(Vector other) const {
    for (std::size_t i = 0; i < parts; ++i) other.part[i] &= part[i];
    return other;
  }

  Vector operator^(Vector other) const {
    for (std::size_t i = 0; i < parts; ++i) other.part[i] ^= part[i];
    return other;
  }

  [[nodiscard]] bool any() const {
    Part all = part[0];
    for (std::size_t i = 1; i < parts; ++i) all |= part[i];
    if constexpr (lanes == 1) {
      return all != 0;
#ifdef __AVX512F__
    } else if constexpr (lanes == 8) {
      return _mm512_test_epi64_mask(__m512i(all), __m512i(all)) != 0;
#endif
#ifdef __AVX2__
    } else if constexpr (lanes == 4) {
      return _mm256_testz_si256(__m256i(all), __m256i(all)) == 0;
    } else if constexpr (lanes == 2) {
      return _mm_testz_si128(__m128i(all), __m128i(all)) == 0;
#endif
#ifdef __wasm_simd128__
    } else if constexpr (lanes == 2) {
      return wasm_v128_any_true(v128_t(all));
#endif
    } else {
      return (all[0] | all[1]) != 0;
    }
  }
};

inline std::size_t count_tiles(const Word* domain, std::size_t words) {
  std::size_t tiles = 0;
  for (std::size_t word = 0; word < words; ++word) tiles += __builtin_popcountll(domain[word]);
  return tiles;
}

/// Bit i is set if byte i is not 0, for a domain of at most eight words.
template <std::size_t Words>
Word nonzero_bytes(const Word* domain) {
  Word found = 0;
#ifdef __AVX2__
  if constexpr (Words % 4 == 0) {
    for (std::size_t word = 0; word < Words; word += 4) {
      const auto bytes = __m256i(Vector<4>::load(domain + word).part[0]);
      const auto zero = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
      found |= Word{~static_cast<std::uint32_t>(zero)} << (8 * word);
    }
    return found;
  }
#endif
  constexpr Word low = 0x7f7f7f7f7f7f7f7f;
  for (std::size_t word = 0; word < Words; ++word) {
    const Word high_bits = (((domain[word] & low) + low) | domain[word]) & ~low;
    found |= ((high_bits * 0x0002040810204081) >> 56) << (8 * word);
  }
  return found;
}

}  // namespace
}  // namespace tilewright::kernels
