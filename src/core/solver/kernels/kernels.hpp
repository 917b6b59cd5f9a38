// The inner loops, and the plain data that they work on.
//
// A kernel answers one question: which tiles does this domain support through each relation? Every
// kernel gives the same answer, so the choice of one never changes a result.
//
// The loops are compiled once for each instruction set. They take raw pointers and call nothing
// inline from other headers, because the linker might keep an AVX-512 copy of a shared inline
// function.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/bitset.hpp"
#include "topology/topology.hpp"

namespace tilewright::kernels {

enum class Kind : std::uint8_t {
  lookup,   ///< a table for each byte of the domain: few tiles
  shuffle,  ///< byte permutations, with AVX-512: up to 1024 tiles
  dense,    ///< as sparse, but with whole vectors and no branches: up to 1024 tiles
  sparse,   ///< visits the tiles that are left, or those just removed: any number of tiles
};

/// Moves 512 bits at once. Bit j of byte i is set if `source[byte[j][i]] & mask[j][i]` is not 0.
struct alignas(64) Gather {
  std::uint8_t byte[8][64];
  std::uint8_t mask[8][64];
};

/// Some bits of one word of a domain.
struct Patch {
  Word bits;
  std::size_t word;
};

/// For each socket a set of tiles: patches[first[socket]] up to patches[first[socket + 1]].
struct SocketSets {
  const std::uint32_t* first;
  const Patch* patches;
};

/// Where a table with a row for each value of each byte of a domain has that row. Each byte has a
/// spare row. Without it the rows for 0, which most bytes are, would lie a power of two apart, and
/// drive each other out of one set of the cache.
static constexpr std::size_t row_of(std::size_t byte, std::size_t value = 0) {
  return byte * 257 + value;
}

struct TableView {
  std::size_t words;  ///< of a domain
  std::size_t bytes;  ///< of a domain, that can hold a tile
  std::size_t relations;
  std::size_t row_words;  ///< of the supports through all relations, padded to whole vectors

  /// lookup: a row for each value of each byte. dense: for each socket its holders, and then the
  /// tiles that it fits. The first socket there is nobody's, and fits nothing.
  const Word* rows;

  /// shuffle, for each vector of the row. The first gather lines up the tiles that each socket
  /// fits, in a run of bits whose last is marked in `run_ends`. The second spreads the result.
  const Gather* to_runs;
  const Word* run_ends;
  const Gather* from_runs;

  /// sparse, and in part dense. Sockets are numbered across all relations.
  const std::uint32_t* sockets;  ///< for each tile, for each relation
  SocketSets fits;
  SocketSets holders;
  const Word* full_row;  ///< the supports of a domain that holds every tile
  bool exclusive;        ///< no tile is fitted by two sockets of one relation

  /// For each number of tiles its level. A lazy wave passes on only a change of level. Null if the
  /// tiles are so few that each number would have its own.
  const std::uint16_t* levels;

  /// For each value of each byte, the sums of its tiles' entropy terms.
  const std::uint64_t* byte_terms;
  /// For each tile its coarse weight, and the logarithm of that.
  const std::int16_t* weights;
  const std::int16_t* logs;
};

/// The trail lists each change as a cell and the domain that it had. Its entries from `head` on
/// have yet to be propagated, so it is the queue as well.
struct WaveView {
  Word* domains;
  std::uint8_t* queued;
  const std::uint32_t* first_port;
  const Port* ports;
  Cell* trail_cells;
  Word* trail_domains;
  std::size_t head;
  std::size_t tail;
  std::size_t tail_limit;  ///< up to it, the trail has room for one more cell's neighbours
  Word* row;               ///< scratch
  const Word* all_tiles;
  bool lazy;
};

/// Runs until the queue is empty, the trail is full, or the cell at `head` has no tile.
using Propagate = void (*)(const TableView&, WaveView&);

/// Gives each of the cells its priority: 0 if it is decided, else from 1 to max_rank.
using Rank = void (*)(const TableView&, const Word* domains, const Cell* cells, std::size_t count,
                      std::uint16_t* ranks);
inline constexpr std::uint16_t max_rank = 1023;

struct Loops {
  Propagate any_ports;
  Propagate regular_ports;  ///< only where port i has relation i
  Rank by_entropy;
  Rank by_count;
};

Loops portable_loops(Kind kind, const TableView& tables);
Loops avx2_loops(Kind kind, const TableView& tables);
Loops avx512_loops(Kind kind, const TableView& tables);

}  // namespace tilewright::kernels
