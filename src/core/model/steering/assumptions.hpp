// All that the user asks of one output, as a list of assumptions. Any may be left out, which is how
// an unsatisfiable core is found.
#pragma once

#include "model/steering/restrictions.hpp"

namespace tilewright {

struct Assumption {
  /// A constraint's type, or "ground", "never", "weight", "region", "coarse" or "kept".
  std::string type;
  /// "the pin of 'sea' at 2,3"
  std::string text;
  std::string place;
  /// What a picture should mark. It may be empty.
  CellRuns positions;
  /// What it adds to the problem. A kept cell has neither.
  std::vector<Restriction> restrictions;
  std::vector<ConstraintMaker> makers;
};

class Assumptions {
 public:
  /// The recipe has been through resolve_steering. It and the model must outlive this. Throws an
  /// InputError for an assumption that makes no sense on this grid.
  Assumptions(const Content& content, const Model& model, const RunContext& context = {});

  /// Each kept cell is one, and they come last.
  [[nodiscard]] std::size_t size() const { return items_.size() + kept_before_.back(); }
  [[nodiscard]] Assumption describe(std::size_t index) const;

  [[nodiscard]] Problem problem() const;
  /// With only these, in ascending order, and with nothing that only steers choices. Leaving one
  /// out never makes the problem harder.
  [[nodiscard]] Problem problem(std::span<const std::size_t> chosen) const;

 private:
  void add_ground();
  void add_constraints();
  void add_weightless();
  void add_region(const Region& region, Locator& locator);
  void add_density(const Region& region, const CellRuns& positions,
                   const std::vector<double>& factors, const Locator& locator);
  void add_coarse(const Map& map, const Locator& locator);
  void ban_unless_placed(const Selector& tiles, const CellRuns& positions, Assumption assumption);

  [[nodiscard]] std::size_t kept_position(std::size_t number) const;
  [[nodiscard]] Problem build(std::span<const std::size_t> items, const CellRuns& kept,
                              std::span<const Reweighting> reweightings) const;

  const Content& content_;
  const Model& model_;
  CellRuns kept_;
  /// For each run of kept cells, how many are in those before it; and last, how many there are.
  std::vector<std::size_t> kept_before_{0};
  CellRuns pinned_;
  std::vector<Assumption> items_;
  std::vector<Reweighting> reweightings_;
};

}  // namespace tilewright
