// A recipe's samples as one row of genes, and the ways in which such rows change.
#pragma once

#include "base/random.hpp"
#include "content/content.hpp"

namespace tilewright {

/// The cells of each sample in turn, as numbers of the values that the samples have between them.
using Genes = std::vector<std::int32_t>;

/// Cells that are undecided or absent never change.
class Genome {
 public:
  explicit Genome(const std::vector<Sample>& samples);

  [[nodiscard]] const Genes& original() const { return original_; }
  [[nodiscard]] std::size_t values() const { return values_.size(); }
  [[nodiscard]] std::vector<Sample> samples(const Genes& genes) const;
  /// Whether each value occurs, as it must where the rest of the recipe names it.
  [[nodiscard]] bool is_whole(const Genes& genes) const;

  /// Each cell is drawn afresh.
  [[nodiscard]] Genes drawn(Random& random) const;
  /// A few cells have another value.
  [[nodiscard]] Genes mutated(Genes genes, Random& random) const;
  /// A box of cells comes from anywhere in the mate.
  [[nodiscard]] Genes crossed(Genes genes, const Genes& mate, Random& random) const;

 private:
  std::vector<Sample> samples_;
  std::vector<std::size_t> starts_;  ///< each sample's first gene
  std::vector<std::string> values_;
  Genes original_;
};

}  // namespace tilewright
