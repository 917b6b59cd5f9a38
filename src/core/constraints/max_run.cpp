// A position may not hold the values if that would join up a line that is too long.
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/constraints.hpp"
#include "constraints/layout.hpp"
#include "constraints/maker.hpp"
#include "constraints/sets.hpp"

namespace tilewright::constraints {
namespace {

struct RunRule {
  Layout layout;
  Holders holders;
  std::uint32_t backward;  ///< a relation
  std::size_t length;
  Bitset values;

  /// Cuts the lines into stretches that are just too long, and so each need a gap.
  [[nodiscard]] Quota quota() const {
    std::vector<bool> taken = layout.output().absent;
    taken.resize(layout.positions());
    auto most = static_cast<std::size_t>(std::ranges::count(taken, false));
    for (Position start = 0; start < taken.size(); ++start) {
      std::size_t stretch = 0;
      for (Position at = start; !taken[at] && stretch <= length; ++stretch) {
        taken[at] = true;
        for_each_neighbour(layout.stencils(), at, [&](Position to, std::uint32_t relation) {
          if (relation == (backward ^ 1)) at = to;
        });
      }
      if (stretch > length) --most;
    }
    return {.values = values, .max = most};
  }
};

class RunLimit final : public Ranked<Rank::local> {
 public:
  RunLimit(const RunRule& rule, const Wave& /*wave*/)
      : rule_(rule), holds_(rule.layout.positions()), seen_(rule.layout.positions()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    suspects_.clear();
    rule_.layout.for_each_position(changed, [&](Position at) {
      const Holds now = rule_.holders.read(wave, at);
      // One that was forbidden and then reopened looks unchanged, so all are suspects.
      if (now != Holds::never) suspects_.push_back(at);
      holds_[at] = now;
    });
    for (std::size_t head = 0; head < suspects_.size();) {
      checkpoint_at_turn(head);
      const Position at = suspects_[head++];
      const std::size_t before = run_from(at, rule_.backward);
      const std::size_t after = run_from(at, rule_.backward ^ 1);
      if (before + 1 + after > rule_.length) rule_.holders.forbid(wave, at);
    }
    wave.add_work(std::exchange(visits_, 0) / visits_per_work);
    return std::nullopt;
  }

 private:
  /// The length of the longest sure line that goes on from `start`, or more than the limit. If
  /// `start` is sure too, the open positions at the ends become suspects. In a graph lines fork.
  std::size_t run_from(Position start, std::uint32_t relation) {
    ends_.assign(1, start);
    for (std::size_t length = 0;; ++length) {
      seen_.clear();
      next_.clear();
      for (const Position end : ends_) {
        for_each_neighbour(rule_.layout.stencils(), end, [&](Position at, std::uint32_t through) {
          if (through != relation || !seen_.insert(at)) return;
          if (at == start || holds_[at] == Holds::surely) {
            next_.push_back(at);
          } else if (holds_[at] == Holds::maybe && holds_[start] == Holds::surely) {
            suspects_.push_back(at);
          }
        });
      }
      visits_ += ends_.size();
      if (next_.empty()) return length;
      const bool ring = std::ranges::find(next_, start) != next_.end();
      if (ring || length == rule_.length) return rule_.length;
      std::swap(ends_, next_);
    }
  }

  const RunRule& rule_;
  std::vector<Holds> holds_;
  Visited seen_;
  std::vector<Position> suspects_;
  std::vector<Position> ends_;
  std::vector<Position> next_;
  std::uint64_t visits_ = 0;
};

/// Whether no line along the axis can be too long, even twice round.
bool always_short(const Topology& topology, int axis, std::size_t length) {
  const Lattice* lattice = topology.lattice();
  if (lattice == nullptr || axis >= lattice->shape.dims) return false;
  const std::size_t sides = 2 * static_cast<std::size_t>(lattice->shape.dims);
  const bool square = lattice->steps.size() == 1 && lattice->steps[0].size() == sides;
  const auto size = static_cast<std::size_t>(lattice->shape.size[axis]);
  return square && length >= (lattice->wrap[axis] ? 2 * size : size);
}

}  // namespace

ConstraintMaker max_run(SharedOutput output, Bitset values, int axis, std::size_t length) {
  if (always_short(output->topology, axis, length)) values.clear();
  const Holders holders(*output, values);
  length = std::min(length, output->positions());
  return maker_of<RunLimit>(RunRule{Layout(std::move(output)), holders,
                                    static_cast<std::uint32_t>(2 * axis), length,
                                    std::move(values)});
}

}  // namespace tilewright::constraints
