// All that the user asks of one output, as a list from which any may be left out.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "content/survey.hpp"
#include "model/kept_cells.hpp"
#include "model/restrictions.hpp"

namespace tilewright {

struct Demand {
  /// A constraint's type, or "ground", "weight", "region", "coarse" or "kept".
  std::string type;
  /// "the pin of 'sea' at 2,3"
  std::string text;
  std::string place;
  /// What a picture should mark. It may be empty.
  Stretches positions;
};

class Demands {
 public:
  /// The recipe has been through fit_steering. It and the model must outlive this. Throws an
  /// InputError for a demand that makes no sense on this grid.
  Demands(const Content& content, const Model& model, const RunContext& context = {});

  /// Each kept cell is one, and they come last.
  [[nodiscard]] std::size_t size() const { return items_.size() + kept_count_; }
  [[nodiscard]] Demand describe(std::size_t index) const;

  [[nodiscard]] Problem problem() const;
  /// With only these, in ascending order, and with nothing that only steers choices. Leaving one
  /// out never makes the problem harder.
  [[nodiscard]] Problem problem(std::span<const std::size_t> chosen) const;

 private:
  struct Item {
    Demand demand;
    std::vector<Restriction> restrictions;
    std::vector<ConstraintMaker> makers;
  };

  void add_ground();
  void add_constraints();
  void add_weightless();
  void add_region(const Region& region, Survey& survey);
  void add_coarse(const Map& map, const Survey& survey);
  void ban_unless_placed(const Selector& tiles, const Stretches& positions, Demand demand);

  [[nodiscard]] std::size_t kept_position(std::size_t number) const;
  [[nodiscard]] Problem build(std::span<const std::size_t> items, const Stretches& kept,
                              std::span<const Reweighting> reweightings) const;

  const Content& content_;
  const Model& model_;
  KeptCells kept_;
  /// For each stretch of kept cells, how many are in those before it.
  std::vector<std::size_t> kept_before_;
  std::size_t kept_count_ = 0;
  Stretches pinned_;
  std::vector<Item> items_;
  std::vector<Reweighting> reweightings_;
};

}  // namespace tilewright
