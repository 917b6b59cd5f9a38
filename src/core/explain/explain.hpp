// Why a search ended without a result.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "model/steering/cell_runs.hpp"
#include "search/search.hpp"
#include "tilewright/explanation.hpp"
#include "tilewright/patience.hpp"
#include "tilewright/search.hpp"

namespace tilewright {

/// Work between two reports of progress: a few milliseconds.
inline constexpr std::uint64_t work_slice = 1 << 18;

/// The counted work that may still be spent on a side job, such as an explanation.
class Allowance {
 public:
  explicit Allowance(std::uint64_t work) : work_(work) {}

  void spend(std::uint64_t work) { work_ -= std::min(work, work_); }
  [[nodiscard]] bool lasts() const { return work_ > 0; }

 private:
  std::uint64_t work_;
};

/// What an explanation speaks of.
struct Compiled {
  const Content& content;
  const Model& model;
};

/// Why there is no result.
struct Failure {
  /// The first line says what happened, and the others spell out the explanation.
  std::string message;
  Explanation explanation;
  /// For each cause of the clash, the positions that it speaks of.
  std::vector<CellRuns> clashing;
  /// Whether looking for the cause has proved that there is no result.
  bool is_proof = false;
};

/// A search that is impossible, has given up, or is still running and has run out of time.
struct FailedSearch {
  Compiled compiled;
  const RunContext& context;
  const Prepared& prepared;
  const SearchOptions& options;
  const Search& search;
};

Failure explain_search(const FailedSearch& failed, const Patience& patience);

// For people. Every line but a message's first is indented.

/// A whole message. `direct` says that propagation alone failed.
std::string impossible_text(const Compiled& compiled, const Explanation& why, bool direct);

/// The lines that follow the limit at which a search gave up.
std::string struggle_text(const Compiled& compiled, const Explanation& why);

/// "no tile fits with 'sea' at -x and 'grass' at +x"
std::string gap_text(const Compiled& compiled, const Explanation::Gap& gap);

// Shrinks a set of demands that cannot all be kept, by leaving out ever smaller runs of them, as in
// delta debugging (Zeller and Hildebrandt, 2002).

/// Tries to keep some demands, given in ascending order. Only `solved` and `impossible` prove
/// anything.
using Probe = std::function<Status(std::span<const std::size_t> demands)>;

/// `demands` is impossible, and stays so. Returns whether each that is left was shown to be needed.
/// To find k among n takes about 2 k log(n / k) probes.
bool shrink_clash(std::vector<std::size_t>& demands, const Probe& probe, Allowance& allowance);

}  // namespace tilewright
