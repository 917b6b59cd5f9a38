// The rules of the tiled model: which value may stand beside which.
#pragma once

#include <span>
#include <vector>

#include "base/bit_matrix.hpp"
#include "model/samples.hpp"
#include "model/space.hpp"
#include "model/variants.hpp"
#include "solver/rules.hpp"

namespace tilewright {

class PairTable {
 public:
  /// Learnt values have no `variants`, and stay as they are when a listed pair is turned.
  PairTable(const Grid& grid, std::size_t values, std::span<const Variant> variants = {});

  /// Allows the variants whose sockets fit.
  void allow_sockets();
  /// Allows the neighbours that the samples have.
  void allow_learnt(std::span<const NumberedSample> samples, const Learning& learning);
  /// Allows and then forbids the recipe's listed pairs.
  void apply_listed(const Content& content, const Names& names);
  /// Inside a module, allows only its own next part, whatever was said before.
  void join_modules();

  void add_to(Rules& rules) const;

 private:
  /// Says whether each of `beside` may stand through that relation from each of `here`.
  void set(std::size_t relation, Bits here, Bits beside, bool allowed);
  void set_listed(int side, const Bitset& here, const Bitset& beside, bool allowed);
  void allow_upright(const NumberedSample& sample, bool wrap);
  /// `turned` is what each value becomes, if they change.
  void allow_turned(const PairTable& upright, std::size_t pair, Orientation way,
                    std::span<const std::int32_t> turned);

  /// The turns that bring a tile from where a lattice would have it into the neighbour's own frame.
  [[nodiscard]] int twist(Joint joint) const;
  [[nodiscard]] Bitset moved(Bitset values, int number) const;

  const Grid& grid_;
  CellShape cell_;
  Orientations ways_;
  std::vector<Joint> joints_;
  std::size_t values_;
  std::span<const Variant> variants_;
  /// For each pair of relations and each value, what may stand through the odd one.
  std::vector<BitMatrix> after_;
};

}  // namespace tilewright
