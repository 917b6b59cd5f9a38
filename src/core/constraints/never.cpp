// Each place where a motif could lie is a clause: once all its cells but one surely match, the last
// may not.
#include "constraints/never.hpp"

#include "constraints/propagator.hpp"

namespace tilewright::constraints {
namespace {

struct Part {
  Point offset;
  std::size_t set;
};

struct CompiledNever {
  Axes wrap;
  std::vector<ValueSet> sets;
  std::vector<std::vector<Part>> motifs;
};

class NeverPropagator final : public Propagator<Rank::local> {
 public:
  NeverPropagator(const CompiledNever& compiled, const Wave& /*wave*/) : compiled_(compiled) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    // One that was forbidden and then reopened has only grown, so all that may match are suspects.
    output_.for_each_position(changed, [&](Position at) {
      const Point point = output_.shape.point(at);
      for (const std::vector<Part>& motif : compiled_.motifs) {
        for (const Part& part : motif) {
          if (compiled_.sets[part.set].holds(wave, at) != Holds::never)
            enforce(wave, motif, part, point);
        }
      }
    });
    wave.add_work(std::exchange(visits_, 0) / visits_per_work);
    return std::nullopt;
  }

 private:
  /// Where `part` lies, if `anchor` lies at `at`.
  [[nodiscard]] std::optional<Position> locate(const Part& part, const Part& anchor,
                                               Point at) const {
    const Shape& shape = output_.shape;
    for (int axis = 0; axis < shape.dims; ++axis) {
      at[axis] += part.offset[axis] - anchor.offset[axis];
      if (compiled_.wrap[axis]) at[axis] = floor_mod(at[axis], shape.size[axis]);
    }
    if (!shape.contains(at) || !output_.present(shape.index(at))) return std::nullopt;
    return shape.index(at);
  }

  void enforce(Wave& wave, std::span<const Part> motif, const Part& anchor, const Point& at) {
    const Part* open = nullptr;
    for (const Part& part : motif) {
      ++visits_;
      const std::optional<Position> there = locate(part, anchor, at);
      const Holds holds = there ? compiled_.sets[part.set].holds(wave, *there) : Holds::never;
      if (holds == Holds::surely) continue;
      if (holds == Holds::never || open != nullptr) return;
      open = &part;
    }
    const Part& last = open != nullptr ? *open : anchor;
    compiled_.sets[last.set].forbid(wave, *locate(last, anchor, at));
  }

  const CompiledNever& compiled_;
  const Output& output_ = compiled_.sets.front().output();
  std::uint64_t visits_ = 0;
};

}  // namespace

ConstraintMaker never_maker(const std::shared_ptr<const Output>& output, const Axes& wrap,
                            std::span<const Motif> motifs) {
  CompiledNever compiled{wrap};
  std::map<Bitset, std::size_t> numbers;
  for (const Motif& motif : motifs) {
    std::vector<Part>& parts = compiled.motifs.emplace_back();
    for (const auto& [offset, values] : motif) {
      const auto [entry, is_new] = numbers.try_emplace(values, numbers.size());
      if (is_new) compiled.sets.emplace_back(output, values);
      parts.push_back({offset, entry->second});
    }
  }
  return maker_of<NeverPropagator>(std::move(compiled));
}

}  // namespace tilewright::constraints
