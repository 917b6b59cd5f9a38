// How a world keeps constraints, although each of its blocks is solved without the rest.
//
// A local constraint only needs a block to see far enough round itself. A network starts in one
// piece, in the background. Within a block and its rim it falls into several, which are joined
// somewhere outside. The block leaves all but the largest as they are, and whatever else it lays
// must be in one piece with what the rim holds of the largest. So each way through the block still
// leads where it did, whatever other blocks do, and each new cell lies on such a way.
#include "model/steering/promises_of.hpp"

#include <set>

#include "base/fail.hpp"
#include "constraints/crossing.hpp"
#include "content/steering.hpp"
#include "model/constraints.hpp"
#include "model/network.hpp"

namespace tilewright {
namespace {

using constraints::Network;
using constraints::Position;
using SharedOutput = std::shared_ptr<const constraints::Output>;

/// The pieces into which a network falls on a map that is decided.
struct Pieces {
  static constexpr std::uint32_t no_piece = UINT32_MAX;

  Pieces(const Network& network, std::span<const Tile> tiles);

  std::vector<std::uint32_t> at;  ///< for each position
  std::vector<std::size_t> sizes;
};

Pieces::Pieces(const Network& network, std::span<const Tile> tiles)
    : at(network.output().positions(), no_piece) {
  constraints::Subgraph graph(network);
  for (Position position = 0; position < at.size(); ++position) {
    checkpoint_at_turn(position);
    graph.set(position, network.sides_in(tiles, position));
  }
  std::vector<Position> piece;
  for (Position start = 0; start < at.size(); ++start) {
    if (at[start] != no_piece || !graph.contains(start)) continue;
    const auto number = static_cast<std::uint32_t>(sizes.size());
    const auto enter = [&](Position position) {
      if (std::exchange(at[position], number) == no_piece) piece.push_back(position);
    };
    piece.clear();
    enter(start);
    for (std::size_t next = 0; next < piece.size(); ++next) {
      checkpoint_at_turn(next);
      graph.for_each_link(piece[next], enter);
    }
    sizes.push_back(piece.size());
  }
}

/// Of nine copies of a background, whether the middle holds just one piece, which goes on into the
/// next copy along x and the next along y.
bool middle_joins_up(const Pieces& pieces, const Shape& all) {
  Shape one = all;
  for (const int axis : {0, 1}) one.size[axis] /= 3;
  const auto pieces_in = [&](int x, int y) {
    std::set<std::uint32_t> found;
    for_each_point(one, [&](const Point& at) {
      found.insert(pieces.at[all.index(shifted(at, {x * one.size[0], y * one.size[1]}))]);
    });
    found.erase(Pieces::no_piece);
    return found;
  };
  const std::set<std::uint32_t> middle = pieces_in(1, 1);
  return middle.size() == 1 && pieces_in(2, 1).contains(*middle.begin()) &&
         pieces_in(1, 2).contains(*middle.begin());
}

class Binder {
 public:
  Binder(const Content& content, const Model& model) : content_(content), model_(model) {}

  void add(const ConstraintEntry& entry) {
    const bool is_network = std::holds_alternative<Connected>(entry.rule);
    (is_network ? networks_ : local_).push_back(&entry);
    if (!is_network || can_branch(entry)) return;
    fail(entry.place,
         "an endless world cannot keep {}: a network without end has to branch, and none of its "
         "tiles is open on three sides",
         constraint_text(entry));
  }

  void bind_block(Problem& block, std::span<const Tile> before) const {
    const SharedOutput output = output_for(*block.topology.lattice());
    for (const ConstraintEntry* entry : local_) bind(block, *entry, output);
    for (const ConstraintEntry* entry : networks_) {
      const Network network = network_on(output, *entry);
      const Pieces pieces(network, before);
      const auto largest =
          static_cast<std::uint32_t>(std::ranges::max_element(pieces.sizes) - pieces.sizes.begin());
      constraints::OutputSpec rest = static_cast<const constraints::OutputSpec&>(*output);
      rest.is_block = true;
      rest.absent.resize(rest.positions());
      for (Position at = 0; at < rest.positions(); ++at) {
        // What was laid in a block that the network does not enter could not be reached.
        const bool outside = pieces.at[at] == Pieces::no_piece;
        if (pieces.at[at] == largest || (outside && !pieces.sizes.empty())) continue;
        rest.absent[at] = true;
        block.fixed[rest.cell(at)] = before[rest.cell(at)];
      }
      bind(block, *entry, std::make_shared<const constraints::Output>(std::move(rest)));
    }
  }

  void bind_background(Problem& map) const {
    const Lattice& lattice = *map.topology.lattice();
    const SharedOutput wrapped = output_for(lattice);
    for (const ConstraintEntry* entry : local_) bind(map, *entry, wrapped);

    // In one piece on a torus, a network may still be islands or stripes on the plane.
    Lattice cut = lattice;
    cut.wrap[0] = cut.wrap[1] = false;
    const SharedOutput output = output_for(cut);
    for (const ConstraintEntry* entry : networks_) {
      bind(map, *entry, output);
      const Network network = network_on(wrapped, *entry);
      for (const int axis : {0, 1}) map.constraints.push_back(crossing_of(network, axis));
    }
  }

  [[nodiscard]] bool joins_up(const Lattice& lattice, std::span<const Tile> tiles) const {
    const SharedOutput output = output_for(lattice);
    return std::ranges::all_of(networks_, [&](const ConstraintEntry* entry) {
      return middle_joins_up(Pieces(network_on(output, *entry), tiles), output->shape);
    });
  }

 private:
  [[nodiscard]] bool can_branch(const ConstraintEntry& entry) const {
    constexpr std::size_t sides_of_a_fork = 3;
    Lattice small = lattice_of(content_.grid);
    small.shape.size[0] = small.shape.size[1] = 4;
    const Network network = network_on(output_for(small), entry);
    if (network.whole_cells()) return true;
    for (std::size_t value = 0; value < model_.values.size(); ++value) {
      std::set<int> sides;
      for (std::uint32_t relation = 0; relation < model_.joints.size(); ++relation) {
        if (has(network.open_toward(relation).values(), value))
          sides.insert(model_.joints[relation].side);
      }
      if (sides.size() >= sides_of_a_fork) return true;
    }
    return false;
  }

  /// The positions of these cells of a world. A pattern starts at every x and y.
  [[nodiscard]] SharedOutput output_for(const Lattice& cells) const {
    const Grid& whole = content_.grid;
    Grid grid{.shape = whole.shape, .wrap = whole.wrap, .type = whole.type};
    grid.stagger = whole.stagger;
    for (const int axis : {0, 1}) {
      grid.shape.size[axis] = cells.shape.size[axis];
      grid.wrap[axis] = true;
    }
    constraints::OutputSpec output =
        static_cast<const constraints::OutputSpec&>(*output_of(grid, model_));
    for (const int axis : {0, 1}) grid.wrap[axis] = cells.wrap[axis];
    output.topology = topology_of(grid);
    return std::make_shared<const constraints::Output>(std::move(output));
  }

  [[nodiscard]] Network network_on(const SharedOutput& output, const ConstraintEntry& entry) const {
    return network_of(std::get<Connected>(entry.rule).ways, Bitset(output->values), model_,
                      {output, entry.place});
  }

  void bind(Problem& problem, const ConstraintEntry& entry, const SharedOutput& output) const {
    std::ranges::move(compile_constraint(entry, content_.grid, model_, output),
                      std::back_inserter(problem.constraints));
  }

  const Content& content_;
  const Model& model_;
  std::vector<const ConstraintEntry*> local_;
  std::vector<const ConstraintEntry*> networks_;
};

}  // namespace

std::optional<int> reach_in_a_world(const ConstraintEntry& entry) {
  if (const auto* separation = std::get_if<Separation>(&entry.rule)) return separation->distance;
  if (const auto* run = std::get_if<MaxRun>(&entry.rule)) return run->axis == "z" ? 0 : run->length;
  return std::holds_alternative<Connected>(entry.rule) ? std::optional(0) : std::nullopt;
}

std::shared_ptr<const Promises> promises_of(const Content& content, const Model& model) {
  const auto binder = std::make_shared<Binder>(content, model);
  std::optional<int> longest;
  bool has_network = false;
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const std::optional<int> reach = reach_in_a_world(entry);
    if (!reach) continue;
    binder->add(entry);
    longest = std::max(longest, reach);
    has_network |= std::holds_alternative<Connected>(entry.rule);
  }
  if (!longest) return nullptr;
  return std::make_shared<const Promises>(
      Promises{*longest, has_network, std::bind_front(&Binder::bind_block, binder),
               std::bind_front(&Binder::bind_background, binder),
               std::bind_front(&Binder::joins_up, binder)});
}

}  // namespace tilewright
