// Propagation and ranking, for each width of domain. Included once for each instruction set.
#pragma once

#include "solver/kernels/entropy.hpp"
#include "solver/kernels/kernels.hpp"
#include "solver/kernels/supports.hpp"
#include "solver/kernels/vector.hpp"

namespace tilewright::kernels {
namespace {

template <std::size_t Words>
bool is_empty(const Word* domain, std::size_t words) {
  if constexpr (Words != 0) return !Vector<Words>::load(domain).any();
  Vector<8> all{};
  for (std::size_t word = 0; word < words; word += 8) all |= Vector<8>::load(domain + word);
  return !all.any();
}

/// Keeps only what is supported, saves what the domain was, and tells whether it changed.
template <std::size_t Words>
[[gnu::always_inline]] inline bool narrow(Word* domain, const Word* support, Word* saved,
                                          std::size_t words) {
  constexpr std::size_t stride = Words != 0 ? Words : 8;
  Vector<stride> lost{};
  for (std::size_t word = 0; word < words; word += stride) {
    const auto before = Vector<stride>::load(domain + word);
    const auto after = before & Vector<stride>::load(support + word);
    before.store(saved + word);
    after.store(domain + word);
    lost |= before ^ after;
  }
  return lost.any();
}

/// AC-3 over a queue of cells. Whether a neighbour changes is as good as random, so the loop does
/// not branch on it: it always writes the next trail entry, and then counts it or not.
template <template <std::size_t, std::size_t> class Kernel, std::size_t Words, std::size_t Ports>
void propagate(const TableView& shared_tables, WaveView& shared_wave) {
  const TableView tables = shared_tables;  // copies, which no store can alias
  WaveView wave = shared_wave;
  const std::size_t words = Words != 0 ? Words : tables.words;
  alignas(64) Word local_row[Words * Ports + 8];
  Word* const row = Words * Ports != 0 ? local_row : wave.row;

  while (wave.head < wave.tail && wave.tail <= wave.tail_limit) {
    const Cell cell = wave.trail_cells[wave.head];
    const Word* domain = wave.domains + cell * words;
    if (is_empty<Words>(domain, words)) break;
    const Word* before = wave.trail_domains + wave.head++ * words;
    wave.queued[cell] = 0;
    if (wave.lazy) {
      const std::uint16_t* level = tables.levels;
      if (level[count_tiles(domain, words)] == level[count_tiles(before, words)]) continue;
      before = wave.all_tiles;  // the neighbours may have missed any change so far
    }
    Kernel<Words, Ports>::support(tables, domain, before, row);

    const auto revise = [&](std::int32_t delta, std::size_t relation) {
      if (delta == Port::closed) return;
      const Cell beside = cell + static_cast<Cell>(delta);
      // A graph's ports are not shared between cells, and so are seldom in the cache.
      if constexpr (Ports == 0) __builtin_prefetch(wave.ports + wave.first_port[beside]);
      const unsigned changed = narrow<Words>(wave.domains + beside * words, row + relation * words,
                                             wave.trail_domains + wave.tail * words, words);
      const unsigned queued = wave.queued[beside];
      wave.trail_cells[wave.tail] = beside;
      wave.tail += changed & ~queued;
      wave.queued[beside] = static_cast<std::uint8_t>(changed | queued);
    };
    const Port* port = wave.ports + wave.first_port[cell];
    if constexpr (Ports != 0) {
#pragma GCC unroll 6
      for (std::size_t i = 0; i < Ports; ++i) revise(port[i].delta, i);
    } else {
      for (; port->relation != Topology::Stencils::end; ++port) revise(port->delta, port->relation);
    }
  }
  shared_wave.head = wave.head;
  shared_wave.tail = wave.tail;
}

#ifdef __AVX512BW__
/// The same sum as dot products, which need no table beyond the first-level cache.
template <std::size_t Words>
std::uint64_t sum_terms_in_lanes(const TableView& tables, const Word* domain) {
  const std::size_t words = Words != 0 ? Words : tables.words;
  __m512i sums = _mm512_setzero_si512();
  __m512i products = sums;
  for (std::size_t word = 0; word < words; ++word) {
    if (Words == 0 && domain[word] == 0) continue;
    for (std::size_t half = 2 * word; half < 2 * word + 2; ++half) {
      __mmask32 tiles = 0;
      __builtin_memcpy(&tiles, reinterpret_cast<const char*>(domain) + 4 * half, 4);
      const __m512i weights = _mm512_maskz_loadu_epi16(tiles, tables.weights + 32 * half);
      const __m512i logs = _mm512_load_si512(tables.logs + 32 * half);
      sums = _mm512_add_epi32(sums, _mm512_madd_epi16(weights, _mm512_set1_epi16(1)));
      products = _mm512_add_epi32(products, _mm512_madd_epi16(weights, logs));
    }
  }
  const auto terms = Register<8>::Type(_mm512_maskz_unpacklo_epi32(0xffff, sums, products)) +
                     Register<8>::Type(_mm512_maskz_unpackhi_epi32(0xffff, sums, products));
  const auto four = __builtin_shufflevector(terms, terms, 0, 1, 2, 3) +
                    __builtin_shufflevector(terms, terms, 4, 5, 6, 7);
  const auto two =
      __builtin_shufflevector(four, four, 0, 1) + __builtin_shufflevector(four, four, 2, 3);
  return two[0] + two[1];
}
#elif defined(__AVX2__)
template <std::size_t Words>
std::uint64_t sum_terms_in_lanes(const TableView& tables, const Word* domain) {
  const std::size_t words = Words != 0 ? Words : tables.words;
  const __m256i bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096,
                                         8192, 16384, -32768);
  const auto* all_weights = reinterpret_cast<const __m256i*>(tables.weights);
  const auto* logs = reinterpret_cast<const __m256i*>(tables.logs);
  __m256i sums = _mm256_setzero_si256();
  __m256i products = sums;
  for (std::size_t word = 0; word < words; ++word) {
    if (Words == 0 && domain[word] == 0) continue;
    for (std::size_t quarter = 4 * word; quarter < 4 * word + 4; ++quarter) {
      std::int16_t tiles = 0;
      __builtin_memcpy(&tiles, reinterpret_cast<const char*>(domain) + 2 * quarter, 2);
      const __m256i weights =
          _mm256_cmpeq_epi16(_mm256_set1_epi16(tiles) & bits, bits) & all_weights[quarter];
      sums = _mm256_add_epi32(sums, _mm256_madd_epi16(weights, _mm256_set1_epi16(1)));
      products = _mm256_add_epi32(products, _mm256_madd_epi16(weights, logs[quarter]));
    }
  }
  const auto terms = Register<4>::Type(_mm256_unpacklo_epi32(sums, products)) +
                     Register<4>::Type(_mm256_unpackhi_epi32(sums, products));
  return terms[0] + terms[1] + terms[2] + terms[3];
}
#endif

template <std::size_t Words>
std::uint64_t sum_terms(const TableView& tables, const Word* domain) {
#ifdef __AVX2__
  if constexpr (Words == 0 || Words > max_words_by_byte)
    return sum_terms_in_lanes<Words>(tables, domain);
#endif
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(domain);
  const std::size_t words = Words != 0 ? Words : tables.words;
  std::uint64_t sum = 0;
  for (std::size_t word = 0; word < words; ++word) {
    if (Words == 0 && domain[word] == 0) continue;
#pragma GCC unroll 8
    for (std::size_t byte = 8 * word; byte < 8 * word + 8; ++byte) {
      if (word + 1 == Words && byte % 8 != 0 && byte % 2 == 0 && byte >= tables.bytes) break;
      sum += tables.byte_terms[row_of(byte, bytes[byte])];
    }
  }
  return sum;
}

template <std::size_t Words, bool ByEntropy>
void rank(const TableView& shared_tables, const Word* domains, const Cell* cells, std::size_t count,
          std::uint16_t* ranks) {
  const TableView tables = shared_tables;
  const std::size_t words = Words != 0 ? Words : tables.words;
  for (std::size_t i = 0; i < count; ++i) {
    const Word* domain = domains + cells[i] * words;
    const std::size_t tiles = count_tiles(domain, words);
    const std::size_t score = ByEntropy ? 1 + entropy(sum_terms<Words>(tables, domain)) : tiles;
    ranks[i] =
        static_cast<std::uint16_t>(score < max_rank ? score : max_rank) * (tiles > 1 ? 1 : 0);
  }
}

template <template <std::size_t, std::size_t> class Kernel, std::size_t Words>
Loops loops_of(const TableView& tables) {
  Loops loops{propagate<Kernel, Words, 0>, propagate<Kernel, Words, 0>, rank<Words, true>,
              rank<Words, false>};
  if (tables.relations == 4) loops.regular_ports = propagate<Kernel, Words, 4>;
  if (tables.relations == 6) loops.regular_ports = propagate<Kernel, Words, 6>;
  return loops;
}

inline Loops choose_loops(Kind kind, const TableView& tables) {
#ifdef __AVX512VBMI__
  if (kind == Kind::shuffle) {
    if (tables.words == 2) return loops_of<Shuffle, 2>(tables);
    if (tables.words == 4) return loops_of<Shuffle, 4>(tables);
    return tables.words == 8 ? loops_of<Shuffle, 8>(tables) : loops_of<Shuffle, 16>(tables);
  }
#endif
  if (kind == Kind::dense) {
    if (tables.words == 4) return loops_of<Dense, 4>(tables);
    if (tables.words == 8) return loops_of<Dense, 8>(tables);
    return tables.words == 12 ? loops_of<Dense, 12>(tables) : loops_of<Dense, 16>(tables);
  }
  if (kind == Kind::sparse) return loops_of<Sparse, 0>(tables);
  if (tables.words == 1) return loops_of<Lookup, 1>(tables);
  if (tables.words == 2) return loops_of<Lookup, 2>(tables);
  return tables.words == 4 ? loops_of<Lookup, 4>(tables) : loops_of<Lookup, 8>(tables);
}

}  // namespace
}  // namespace tilewright::kernels
