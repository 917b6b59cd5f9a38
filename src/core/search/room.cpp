#include "search/room.hpp"

#include <string_view>

#include "base/bitset.hpp"
#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {
namespace {

/// The domains, a trail of several changes for each, and the tables that order cells.
std::uint64_t wave_bytes(const Rules& rules, std::uint64_t cells) {
  return cells * (32 + 8 * sizeof(Word) * words_for(rules.tiles()));
}

void require_one_wave(const Rules& rules, const Workload& workload, std::string_view advice) {
  constexpr std::uint64_t bytes_for_a_constraint = 16;
  const std::uint64_t bytes = wave_bytes(rules, workload.cells) +
                              workload.cells * workload.constraints * bytes_for_a_constraint;
  if (bytes <= limits::memory_bytes) return;
  fail("size", "this search would need about {} GiB of memory, and the limit is {} GiB; {}",
       (bytes >> 30) + 1, limits::memory_bytes >> 30, advice);
}

}  // namespace

bool fits_one_wave(const Rules& rules, std::uint64_t cells) {
  return wave_bytes(rules, cells) <= limits::memory_bytes;
}

void require_room(const Rules& rules, const Workload& workload) {
  const OnConflict policy = workload.policy;
  if (workload.healing) {
    require_one_wave(rules, workload, "heal a part of the map at a time");
  } else if (workload.indivisible) {
    require_one_wave(rules, workload,
                     "a graph, or a constraint on the whole map, cannot be solved in blocks");
  } else if (policy != OnConflict::automatic && policy != OnConflict::nested &&
             policy != OnConflict::blocks) {
    require_one_wave(rules, workload, "the policies auto, nested and blocks need far less");
  }
}

void require_room_for_block(const Rules& rules, std::uint64_t cells) {
  require_one_wave(rules, {cells}, "choose smaller blocks");
}

}  // namespace tilewright
