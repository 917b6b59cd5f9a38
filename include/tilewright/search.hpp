// How a map is searched for, and what the search reports.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace tilewright {

/// Which cell is settled next.
enum class Order : std::uint8_t { automatic, entropy, fewest, scanline, ring };

/// What follows a contradiction.
enum class OnConflict : std::uint8_t {
  automatic,
  repair,
  backtrack,
  restart,
  blocks,
  nested,
  stop
};

/// The vector instructions to use. All give the same cells.
enum class Instructions : std::uint8_t { best, portable, avx2, avx512 };

enum class Status : std::uint8_t {
  running,
  solved,
  impossible,  ///< proved: no result exists
  gave_up,    ///< ended at a limit, or at a contradiction under OnConflict::stop; nothing is proved
  stopped,    ///< ended after SearchOptions::max_choices, as asked
  cancelled,  ///< by the caller; nothing is proved
};

/// Hands a task to the program's own threads, which must call it once, soon or late. The thread
/// that asks does not wait for a task to start, so a pool that is busy cannot hold it up. It may be
/// called from several threads at once.
using TaskHook = std::function<void(std::function<void()> task)>;

/// The direction of Order::scanline.
struct Scan {
  int axis = 0;            ///< lines run along this axis: 0 is x
  bool backwards = false;  ///< start from the last cell

  bool operator==(const Scan&) const = default;
};

struct SearchOptions {
  std::uint64_t seed = 0;
  Order order = Order::automatic;
  Scan scan;
  OnConflict on_conflict = OnConflict::automatic;
  /// The size of a block along each axis. A lone size stands for x and y. Any other axis that is
  /// left out, or 0, is chosen automatically.
  std::vector<int> block;
  /// The number of cells that neighbouring blocks share.
  std::optional<int> overlap;
  /// Never changes the cells. 0 is one for each processor.
  int threads = 0;
  Instructions instructions = Instructions::best;
  /// Gives up after so many seconds. Without it, a budget of counted work applies.
  std::optional<double> time_limit;
  /// Stops, unfinished, after this many choices.
  std::optional<std::uint64_t> max_choices;
  /// With one, Tilewright starts no thread. `threads` then bounds the tasks at work at once.
  TaskHook task_hook;
};

/// What a search has done so far.
struct Counts {
  std::uint64_t choices = 0;  ///< cells of the result that were picked, not forced
  std::uint64_t contradictions = 0;
  std::uint64_t backtracks = 0;
  std::uint64_t restarts = 0;
  std::uint64_t repairs = 0;
  std::uint64_t blocks = 0;
  std::uint64_t background_blocks = 0;  ///< blocks that failed and were left as they were
  std::uint64_t work = 0;               ///< steps of propagation: the same on every machine

  bool operator==(const Counts&) const = default;
};

/// The order and the policy at work: what `automatic` came to.
struct Tactic {
  Order order = Order::entropy;
  Scan scan;
  OnConflict on_conflict = OnConflict::repair;

  bool operator==(const Tactic&) const = default;
};

}  // namespace tilewright
