// Runs a program's own function over a view of the wave.
#include "base/fail.hpp"
#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

struct CompiledCustom {
  std::shared_ptr<const Output> output;
  std::string place;
  std::vector<ValueSet> sets;
  std::function<void(MapView&)> propagate;
};

class CustomPropagator final : public Propagator<Rank::local>, MapView {
 public:
  CustomPropagator(const CompiledCustom& compiled, const Wave& /*wave*/) : compiled_(compiled) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    wave_ = &wave;
    for (const Cell cell : changed) undecided_.set(cell, several(wave.domain(cell)));
    changed_.clear();
    if (undecided_.empty()) {
      // The function sees a finished map as the verifier will show it, and so cannot miss a fault.
      changed_.resize(output_.positions());
      std::iota(changed_.begin(), changed_.end(), 0);
    } else {
      output_.for_each_position(changed, [&](Position at) { changed_.push_back(at); });
      const std::span<const Position> near = near_.around(changed_, 1);
      changed_.assign(near.begin(), near.end());
    }
    std::erase_if(changed_, [&](Position at) { return !output_.present(at); });
    run_undisturbed([&] { compiled_.propagate(*this); });
    checkpoint();
    wave.add_work(changed_.size() / visits_per_work);
    return std::nullopt;
  }

  [[nodiscard]] const Shape& shape() const override { return output_.shape; }
  [[nodiscard]] std::span<const std::uint32_t> changed() const override { return changed_; }

  [[nodiscard]] bool present(std::size_t cell) const override {
    check_index(cell, output_.positions(), "cell", compiled_.place);
    return output_.present(cell);
  }

  [[nodiscard]] std::vector<std::uint32_t> neighbours(std::size_t cell) const override {
    std::vector<Position> found;
    if (!present(cell)) return found;
    for_each_neighbour(output_.stencils(), cell, [&](Position beside, auto) {
      if (output_.present(beside)) found.push_back(beside);
    });
    std::ranges::sort(found);
    return found;
  }

  [[nodiscard]] Holds holds(std::size_t cell, std::size_t set) const override {
    return applies(cell, set) ? compiled_.sets[set].holds(*wave_, cell) : Holds::never;
  }

  void forbid(std::size_t cell, std::size_t set) override {
    if (applies(cell, set)) compiled_.sets[set].forbid(*wave_, cell);
  }

  void require(std::size_t cell, std::size_t set) override {
    if (applies(cell, set)) compiled_.sets[set].require(*wave_, cell);
  }

 private:
  [[nodiscard]] bool applies(std::size_t cell, std::size_t set) const {
    check_index(set, compiled_.sets.size(), "set", compiled_.place);
    return present(cell);
  }

  const CompiledCustom& compiled_;
  const Output& output_ = *compiled_.output;
  Vicinity near_{output_.stencils()};
  Wave* wave_ = nullptr;
  IndexSet undecided_;  ///< cells of the wave
  std::vector<Position> changed_;
};

}  // namespace

static Makers makers_for(const CustomConstraint& constraint, const Resolver& resolver) {
  CompiledCustom compiled{resolver.output, resolver.place, {}, constraint.propagate};
  for (const Selector& tiles : constraint.sets)
    compiled.sets.emplace_back(resolver.output, resolver.select(tiles));
  return {maker_of<CustomPropagator>(std::move(compiled))};
}
template Makers compile(const CustomConstraint&, const Resolver&);

}  // namespace tilewright::constraints
