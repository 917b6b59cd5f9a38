// The connected components of a graph that grows and shrinks. Each position carries its
// component's label. A merge or a split labels only the smaller part anew.
#pragma once

#include "constraints/graph/interleaved_search.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {

class Components {
 public:
  using Label = std::uint32_t;

  struct Component {
    std::uint32_t size = 0;
    std::uint32_t marks = 0;
    Position cut = 0;  ///< one of its positions, near where it was last cut off
  };

  /// Starts empty.
  explicit Components(const Network& network);

  [[nodiscard]] const Subgraph& graph() const { return graph_; }
  /// Of a position in the graph.
  [[nodiscard]] Label label(Position at) const { return labels_[at]; }
  [[nodiscard]] const Component& operator[](Label label) const { return components_[label]; }
  /// The labels of those with a marked position, and of those with none.
  [[nodiscard]] const IndexSet& marked() const { return marked_; }
  [[nodiscard]] const IndexSet& unmarked() const { return unmarked_; }

  /// Searches end sooner for knowing the components of a graph that always lies within this one.
  void use_shortcuts(const Components& within) { search_.use_shortcuts(within.labels_); }

  /// Adds sides to a position.
  void open(Position at, Sides sides);
  /// Takes away all of its sides but these.
  void keep(Position at, Sides sides);
  /// A position that leaves the graph loses its mark, and gets none while outside.
  void mark(Position at, bool marked);

  /// Valid until the next call of any function that is not const.
  std::span<const Position> positions(Label label);
  /// Where to repair a component that should not be apart: mostly where it was cut off.
  Position blame(Label label, Random& random);
  /// Searches from `seeds` as if `at` were not in the graph.
  const InterleavedSearch& search_without(Position at, std::span<const Position> seeds,
                                          std::size_t budget);
  /// The work done since the last call, for Wave::add_work.
  std::uint64_t take_work() {
    return std::exchange(visits_, visits_ % visits_per_work) / visits_per_work;
  }

 private:
  Label create(Position cut);
  void classify(Label label);
  void merge(Label small, Label large);
  void split(Label label);

  Subgraph graph_;
  std::vector<Label> labels_;
  std::vector<std::uint8_t> marks_;
  std::vector<Component> components_;
  std::vector<Label> unused_;
  IndexSet marked_;
  IndexSet unmarked_;

  InterleavedSearch search_;
  std::vector<Position> seeds_;
  std::vector<Position> flooded_;
  std::uint64_t visits_ = 0;
};

/// The bounds of a network, and the components of each.
class Connectivity {
 public:
  explicit Connectivity(const Network& network)
      : bounds_(network), possible_(network), sure_(network) {
    possible_.use_shortcuts(sure_);
  }
  Connectivity(const Connectivity&) = delete;
  Connectivity& operator=(const Connectivity&) = delete;

  [[nodiscard]] const NetworkBounds& bounds() const { return bounds_; }
  [[nodiscard]] Components& possible() { return possible_; }
  /// As of the last call to `commit`, less what the sure network has lost since.
  [[nodiscard]] const Components& sure() const { return sure_; }

  /// As NetworkBounds::update.
  std::span<const Position> update(Wave& wave, std::span<const Cell> cells);
  /// For when the last choice has stood. Taking a link out again costs more than putting it in.
  void commit();

 private:
  NetworkBounds bounds_;
  Components possible_;
  Components sure_;
  IndexSet uncommitted_;
};

}  // namespace tilewright::constraints
