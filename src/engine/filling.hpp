#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/allowance.hpp"
#include "engine/source.hpp"
#include "model/restrictions.hpp"
#include "tilewright/explanation.hpp"
#include "tilewright/patience.hpp"

namespace tilewright {

/// Why there is no result.
struct Failure {
  /// The first line says what happened, and the others spell out the explanation.
  std::string message;
  Explanation explanation;
  /// For each cause of the clash, the positions that it speaks of.
  std::vector<Stretches> clashing;
  /// Whether looking for the cause has proved that there is no result.
  bool is_proof = false;
};

/// How often each of a problem's cells has run out of tiles.
using Contradictions = std::unordered_map<Cell, std::uint32_t>;

/// A map to be changed as little as possible.
struct FormerMap {
  /// None if there is nothing to keep.
  std::vector<std::int32_t> cells;
  /// What it took to make them, which is counted in.
  Counts effort;
};

/// What decides the cells of an Attempt: a search of a whole map, or a world.
class Filling {
 public:
  Filling() = default;
  Filling(const Filling&) = delete;
  Filling& operator=(const Filling&) = delete;
  virtual ~Filling() = default;

  /// As Search::step.
  virtual Status step(std::uint64_t work) = 0;
  /// As Search::settle. It does no work once the next thing to do is a choice.
  virtual Status settle(std::uint64_t /*work*/) { return Status::running; }

  [[nodiscard]] virtual Counts counts() const = 0;
  [[nodiscard]] virtual Tactic tactic() const = 0;
  [[nodiscard]] virtual double progress() const = 0;
  [[nodiscard]] virtual std::shared_ptr<const Contradictions> contradictions() const {
    return std::make_shared<const Contradictions>();
  }
  /// What the map is to be judged under.
  [[nodiscard]] virtual const RunContext& context() const = 0;

  /// So far.
  [[nodiscard]] virtual Map map() const = 0;
  /// The same, for the last time, so that it may free its memory first.
  [[nodiscard]] virtual Map take_map() { return map(); }
  /// What the undecided cells may still hold, if that is known.
  [[nodiscard]] virtual Mix mix() const { return {}; }

  /// If it is still running, it is taken to have run out of time. Once patience runs out, it
  /// says what it has found so far.
  [[nodiscard]] virtual Failure explain(const Patience& patience) const = 0;
};

/// The search for a whole map, after that for its coarse map if one is generated.
std::unique_ptr<Filling> fill_map(const std::shared_ptr<const Source>& source,
                                  const SearchOptions& options, const FormerMap& former = {});

/// Of the options for a map, those for its coarse map. Only the seed bears on its cells, so `check`
/// can make it again.
SearchOptions coarse_options(const SearchOptions& options);

}  // namespace tilewright
