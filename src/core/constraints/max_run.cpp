// A position may not hold the values if that would join up a line that is too long. A closed
// ring is endless, except that on a square grid it counts twice round.
#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledMaxRun {
  ValueSet set;
  std::uint32_t backward;  ///< a relation
  std::size_t length;

  /// Cuts the lines into stretches that are just too long, and so each need a gap.
  [[nodiscard]] CountBound count_bound() const {
    const Output& output = set.output();
    std::vector<bool> taken = output.absent;
    taken.resize(output.positions());
    auto most = static_cast<std::size_t>(std::ranges::count(taken, false));
    for (Position start = 0; start < taken.size(); ++start) {
      std::size_t stretch = 0;
      for (Position at = start; !taken[at] && stretch <= length; ++stretch) {
        taken[at] = true;
        for_each_neighbour(output.stencils(), at, [&](Position to, std::uint32_t relation) {
          if (relation == (backward ^ 1)) at = to;
        });
      }
      if (stretch > length) --most;
    }
    return {.values = set.values(), .max = most};
  }
};

class MaxRunPropagator final : public Propagator<Rank::local> {
 public:
  MaxRunPropagator(const CompiledMaxRun& compiled, const Wave& /*wave*/)
      : compiled_(compiled), holds_(output_.positions()), seen_(output_.positions()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    suspects_.clear();
    output_.for_each_position(changed, [&](Position at) {
      const Holds now = compiled_.set.holds(wave, at);
      // One that was forbidden and then reopened looks unchanged, so all are suspects.
      if (now != Holds::never) suspects_.push_back(at);
      holds_[at] = now;
    });
    for (std::size_t head = 0; head < suspects_.size();) {
      checkpoint_at_turn(head);
      const Position at = suspects_[head++];
      const std::size_t before = run_from(at, compiled_.backward);
      const std::size_t after = run_from(at, compiled_.backward ^ 1);
      if (before + 1 + after > compiled_.length) compiled_.set.forbid(wave, at);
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
        for_each_neighbour(output_.stencils(), end, [&](Position at, std::uint32_t through) {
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
      if (ring || length == compiled_.length) return compiled_.length;
      std::swap(ends_, next_);
    }
  }

  const CompiledMaxRun& compiled_;
  const Output& output_ = compiled_.set.output();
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

static Makers makers_for(const MaxRun& constraint, const Resolver& resolver) {
  const int axis = resolver.axis(constraint.axis);
  Bitset values = resolver.select(constraint.tiles);
  if (always_short(resolver.output->topology, axis, constraint.length)) values.clear();
  const auto length = std::min<std::size_t>(constraint.length, resolver.output->positions());
  const auto backward = static_cast<std::uint32_t>(2 * axis);
  return {maker_of<MaxRunPropagator>(
      CompiledMaxRun{{resolver.output, std::move(values)}, backward, length})};
}
template Makers compile(const MaxRun&, const Resolver&);

}  // namespace tilewright::constraints
