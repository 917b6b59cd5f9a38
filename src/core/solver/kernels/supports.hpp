// The kernels. Each writes into `row` the tiles that `domain` supports through each relation.
// `before` is the domain that the cell's neighbours last heard of.
//
// Words and Relations are 0 where they are known only at run time.
#pragma once

#include <bit>

#include "base/checkpoint.hpp"
#include "solver/kernels/kernels.hpp"
#include "solver/kernels/vector.hpp"

namespace tilewright::kernels {
namespace {

static_assert(std::endian::native == std::endian::little, "domains are read a byte at a time");

template <std::size_t Words, std::size_t Relations>
struct Lookup {
  static void support(const TableView& tables, const Word* domain, const Word*, Word* row) {
    if constexpr (Relations != 0) {
      constexpr std::size_t row_words = (Words * Relations + 3) / 4 * 4;
      unite<row_words>(tables, domain, tables.rows, row_words).store(row);
    } else {
      for (std::size_t word = 0; word < tables.row_words; word += 8) {
        unite<8>(tables, domain, tables.rows + word, tables.row_words).store(row + word);
      }
    }
  }

  template <std::size_t Width>
  static Vector<Width> unite(const TableView& tables, const Word* domain, const Word* rows,
                             std::size_t row_words) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(domain);
    Vector<Width> all{};
    const auto add = [&](std::size_t byte) {
      all |= Vector<Width>::load(rows + row_of(byte, bytes[byte]) * row_words);
    };
    // Skipping empty bytes costs a mispredicted branch, which pays only on long domains.
    if constexpr (Words <= 2) {
#pragma GCC unroll 16
      for (std::size_t byte = 0; byte < 8 * Words; ++byte) {
        if (byte > 8 * (Words - 1) && byte % 2 == 0 && byte >= tables.bytes) break;
        add(byte);
      }
    } else {
      for (Word rest = nonzero_bytes<Words>(domain); rest != 0; rest &= rest - 1) {
        add(__builtin_ctzll(rest));
      }
    }
    return all;
  }
};

#ifdef __AVX512VBMI__
template <std::size_t Words, std::size_t Relations>
struct Shuffle {
  /// The vectors that one domain fills.
  static constexpr std::size_t span = (Words + 7) / 8;

  static void support(const TableView& tables, const Word* domain, const Word*, Word* row) {
    __m512i source[span];
    for (std::size_t i = 0; i < span; ++i) source[i] = load(domain + 8 * i);
    const std::size_t vectors = ((Relations != 0 ? Relations : tables.relations) * Words + 7) / 8;
    for (std::size_t first = 0; first < vectors; first += span) {
      __m512i alive[span];
      for (std::size_t i = 0; i < span; ++i) {
        // Adding ones to all but the last bit of a run carries into that bit if any was set.
        const __m512i runs = gather(tables.to_runs[first + i], source);
        const __m512i body = ~_mm512_load_si512(tables.run_ends + 8 * (first + i));
        alive[i] = _mm512_add_epi64(runs & body, body) | runs;
      }
      for (std::size_t i = 0; i < span; ++i) {
        _mm512_storeu_si512(row + 8 * (first + i), gather(tables.from_runs[first + i], alive));
      }
    }
  }

  static __m512i load(const Word* domain) {
    const auto part = Vector<(Words < 8 ? Words : 8)>::load(domain).part[0];
    if constexpr (Words == 2) {
      return _mm512_maskz_broadcast_i32x4(0xffff, __m128i(part));
    } else if constexpr (Words == 4) {
      return _mm512_maskz_broadcast_i64x4(0xff, __m256i(part));
    } else {
      return __m512i(part);
    }
  }

  static __m512i gather(const Gather& plan, const __m512i* source) {
    __m512i bits = _mm512_setzero_si512();
#pragma GCC unroll 8
    for (int bit = 0; bit < 8; ++bit) {
      const __m512i from = _mm512_load_si512(plan.byte[bit]);
      const __m512i bytes = span == 1 ? _mm512_maskz_permutexvar_epi8(~0ULL, from, source[0])
                                      : _mm512_permutex2var_epi8(source[0], from, source[span - 1]);
      const __mmask64 set = _mm512_test_epi8_mask(bytes, _mm512_load_si512(plan.mask[bit]));
      bits = _mm512_mask_add_epi8(bits, set, bits, _mm512_set1_epi8(static_cast<char>(1 << bit)));
    }
    return bits;
  }
};
#endif

/// A tile leaves a cell only once, so on average a change removes few. It is the branches that cost
/// time, so the tiles are listed first, and each then takes the same steps.
template <std::size_t Words, std::size_t Relations>
struct Dense {
  using Set = Vector<Words>;

  static void support(const TableView& tables, const Word* domain, const Word* before, Word* row) {
    const Set left = Set::load(domain);
    alignas(64) Word removed[Words];
    ((Set::load(before) & left) ^ Set::load(before)).store(removed);
    const bool few_removed = 2 * count_tiles(removed, Words) < count_tiles(domain, Words);
    std::uint16_t tiles[64 * Words + batch];
    const std::size_t count = list(few_removed ? removed : domain, tiles);

    const std::size_t relations = Relations != 0 ? Relations : tables.relations;
    for (std::size_t first = 0; first < relations; first += abreast) {
      Set fitted[abreast]{};
      // `kept` gives all ones for the holders of a socket that counts, and 0 for the others.
      const auto unite = [&](auto kept) {
        for (std::size_t i = 0; i < count; ++i) {
          const std::uint32_t* sockets = tables.sockets + tiles[i] * relations + first;
#pragma GCC unroll 4
          for (std::size_t r = 0; r < abreast; ++r) {
            const std::size_t at = std::size_t{sockets[r]} * 2 * Words;
            fitted[r] |= Set::load(tables.rows + (at & kept(tables.rows + at)) + Words);
          }
        }
      };
      if (few_removed) {
        unite(
            [&](const Word* holders) { return -std::size_t{!(left & Set::load(holders)).any()}; });
#pragma GCC unroll 4
        for (std::size_t r = 0; r < abreast; ++r) {
          fitted[r] = fitted[r] ^ Set::load(tables.full_row + (first + r) * Words);
        }
      } else {
        unite([](const Word*) { return ~std::size_t{0}; });
      }
#pragma GCC unroll 4
      for (std::size_t r = 0; r < abreast; ++r) fitted[r].store(row + (first + r) * Words);
    }
  }

  /// Relations come in pairs.
  static constexpr std::size_t abreast = Relations == 4 ? 4 : 2;
  static constexpr std::size_t batch = 4;

  /// It may write a batch past the end.
  static std::size_t list(const Word* set, std::uint16_t* tiles) {
    std::size_t count = 0;
    for (std::size_t word = 0; word < Words; ++word) {
      Word rest = set[word];
      std::uint16_t* next = tiles + count;
      count += __builtin_popcountll(rest);
      do {
        for (std::size_t i = 0; i < batch; ++i, rest &= rest - 1) {
          *next++ = static_cast<std::uint16_t>(64 * word + __builtin_ctzll(rest | Word{1} << 63));
        }
      } while (rest != 0);
    }
    return count;
  }
};

template <std::size_t Words, std::size_t Relations>
struct Sparse {
  /// A socket that fits tiles in more words than these may be held by thousands of tiles. So those
  /// that were lately visited are noted, each as its number plus one, and not visited again.
  static constexpr std::uint32_t few_words = 8;
  static constexpr std::uint32_t notes = 128;
  struct Done {
    std::uint32_t sockets[notes];
  };

  static void support(const TableView& tables, const Word* domain, const Word* before, Word* row) {
    std::size_t left = 0;
    std::size_t removed = 0;
    for (std::size_t word = 0; word < tables.words; ++word) {
      left += __builtin_popcountll(domain[word]);
      removed += __builtin_popcountll(before[word] & ~domain[word]);
    }
    checkpoint(tables.words + left);
    Done done{};
    if (tables.exclusive && 2 * removed < left) {
      __builtin_memcpy(row, tables.full_row, tables.row_words * sizeof(Word));
      for (std::size_t word = 0; word < tables.words; ++word) {
        each_socket(tables, done, word, before[word] & ~domain[word],
                    [&](auto socket, auto offset) {
                      if (!meets(tables.holders, socket, domain))
                        toggle<false>(tables, socket, row + offset);
                    });
      }
    } else {
      __builtin_memset(row, 0, tables.row_words * sizeof(Word));
      for (std::size_t word = 0; word < tables.words; ++word) {
        each_socket(tables, done, word, domain[word],
                    [&](auto socket, auto offset) { toggle<true>(tables, socket, row + offset); });
      }
    }
  }

  template <typename Visit>
  static void each_socket(const TableView& tables, Done& done, std::size_t word, Word tiles,
                          Visit visit) {
    const std::size_t relations = Relations != 0 ? Relations : tables.relations;
    for (; tiles != 0; tiles &= tiles - 1) {
      const auto* sockets = tables.sockets + (word * 64 + __builtin_ctzll(tiles)) * relations;
      for (std::size_t r = 0; r < relations; ++r) {
        const std::uint32_t socket = sockets[r];
        if (tables.fits.first[socket + 1] - tables.fits.first[socket] > few_words) {
          if (done.sockets[socket % notes] == socket + 1) continue;
          done.sockets[socket % notes] = socket + 1;
        }
        visit(socket, r * tables.words);
      }
    }
  }

  static bool meets(const SocketSets& sets, std::uint32_t socket, const Word* domain) {
    for (std::uint32_t i = sets.first[socket]; i < sets.first[socket + 1]; ++i) {
      if ((domain[sets.patches[i].word] & sets.patches[i].bits) != 0) return true;
    }
    return false;
  }

  template <bool On>
  static void toggle(const TableView& tables, std::uint32_t socket, Word* support) {
    const Patch* end = tables.fits.patches + tables.fits.first[socket + 1];
    for (const Patch* patch = tables.fits.patches + tables.fits.first[socket]; patch < end;
         ++patch) {
      Word& word = support[patch->word];
      word = On ? word | patch->bits : word & ~patch->bits;
    }
  }
};

}  // namespace
}  // namespace tilewright::kernels
