// Runs a program's own function over the finished map. Whatever it would take away is a violation.
#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {
namespace {

class FinishedMap final : public MapView {
 public:
  FinishedMap(CheckedMap& result, const CheckedConstraint& constraint,
              std::span<const Members> sets)
      : result_(result), constraint_(constraint), sets_(sets), blamed_(result.shape.cells()) {
    for (std::uint32_t cell = 0; cell < blamed_.size(); ++cell) {
      if (result.present(cell)) cells_.push_back(cell);
    }
  }

  [[nodiscard]] const Shape& shape() const override { return result_.shape; }
  [[nodiscard]] std::span<const std::uint32_t> changed() const override { return cells_; }

  [[nodiscard]] bool present(std::size_t cell) const override {
    check_index(cell, blamed_.size(), "cell", constraint_.entry.place);
    return result_.present(cell);
  }

  [[nodiscard]] std::vector<std::uint32_t> neighbours(std::size_t cell) const override {
    std::vector<std::uint32_t> found;
    if (!present(cell)) return found;
    result_.adjacency.for_each_contact(
        cell, [&](const Contact& contact) { found.push_back(contact.cell); });
    std::ranges::sort(found);
    return found;
  }

  [[nodiscard]] Holds holds(std::size_t cell, std::size_t set) const override {
    check_index(set, sets_.size(), "set", constraint_.entry.place);
    return present(cell) && sets_[set][result_.value(cell)] ? Holds::surely : Holds::never;
  }

  void forbid(std::size_t cell, std::size_t set) override { expect(cell, set, Holds::never); }
  void require(std::size_t cell, std::size_t set) override { expect(cell, set, Holds::surely); }

 private:
  void expect(std::size_t cell, std::size_t set, Holds wanted) {
    if (holds(cell, set) == wanted || !present(cell) || blamed_[cell]) return;
    blamed_[cell] = true;
    constraint_.report(result_, "it rules out {}", result_.describe(cell));
  }

  CheckedMap& result_;
  const CheckedConstraint& constraint_;
  std::span<const Members> sets_;
  std::vector<bool> blamed_;  ///< so that each cell counts once
  std::vector<std::uint32_t> cells_;
};

}  // namespace

Check check_of(const CustomConstraint& rule, const CheckedConstraint& constraint) {
  std::vector<Members> sets;
  for (const Selector& tiles : rule.sets) sets.push_back(constraint.members(tiles));
  return [&rule, constraint, sets = std::move(sets)](CheckedMap& result) {
    FinishedMap map(result, constraint, sets);
    run_undisturbed([&] { rule.propagate(map); });
  };
}

}  // namespace tilewright::verify
