// All sure positions must lie in one component of the possible network, and its other components
// must stay empty.
//
// Proving that a cut splits the network can take a search of the whole map, so Growth steers
// the choices away from cuts, at a cost that is the same on a map of any size.
#include <deque>

#include "constraints/mending/menders.hpp"
#include "constraints/soft/growth.hpp"

namespace tilewright::constraints {
namespace {

/// Sealing off more positions than a room of 16 by 16 leaves a hole that shows in the map.
constexpr std::uint32_t large_pocket = 256;
/// Patience is spent on objecting to pockets, and comes back by one with each step that has none.
/// That allows a dozen repairs in a row and few after, since some tile sets cannot avoid pockets.
constexpr int objection = 256;
constexpr int most_patience = 12 * objection;

struct CompiledConnected {
  Network network;

  [[nodiscard]] CountBound count_bound() const {
    return {.values = network.members().values(), .kind = CountBound::Kind::connected};
  }
  [[nodiscard]] auto habit() const { return no_tips(network); }
  [[nodiscard]] auto mender(Tiles tiles) const { return region_mender(network, {.max = 1}, tiles); }
};

/// The sure positions, and the open ones on the cheapest way between two that lie far apart.
std::size_t least_size(const NetworkBounds& bounds) {
  std::vector<Position> sure;
  for (Position at = 0; at < bounds.sure().positions(); ++at) {
    if (bounds.sure().contains(at)) sure.push_back(at);
  }
  if (sure.size() <= 1) return sure.size();
  std::vector<std::uint32_t> costs;
  Position far = sure.front();
  // The first sweep finds a far position, and the second the one that is furthest from that.
  for (int sweep = 0; sweep < 2; ++sweep) {
    costs.assign(bounds.possible().positions(), UINT32_MAX);
    costs[far] = 0;
    for (std::deque queue{far}; !queue.empty();) {
      const Position at = queue.front();
      queue.pop_front();
      bounds.possible().for_each_link(at, [&](Position to) {
        if (costs[to] != UINT32_MAX) return;
        const bool free = bounds.sure().contains(to);
        costs[to] = costs[at] + (free ? 0 : 1);
        free ? queue.push_front(to) : queue.push_back(to);
      });
    }
    far = std::ranges::max(sure, {}, [&](Position at) { return costs[at]; });
  }
  return sure.size() + costs[far];
}

class ConnectedPropagator final : public Constraint {
 public:
  ConnectedPropagator(const CompiledConnected& compiled, const Wave& wave)
      : network_(compiled.network), connectivity_(network_), growth_(connectivity_, wave) {}

  /// A large network can grow round a small one, but would leave it no room.
  [[nodiscard]] int rank() const override {
    return static_cast<int>(growth_.is_small() ? Rank::small_network : Rank::network);
  }

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    const std::span<const Position> positions = connectivity_.update(wave, changed);
    for (const Position at : positions)
      components_.mark(at, connectivity_.bounds().sure().contains(at));
    growth_.hear(wave, positions, random);
    const std::optional<Position> conflict = enforce(wave, random);
    if (!conflict) return std::nullopt;
    return network_.output().cell(*conflict);
  }

  void weigh(const Wave& /*wave*/, Cell cell, std::span<Candidate> candidates) override {
    growth_.weigh(cell, candidates);
  }

  std::optional<Lead> lead(const Wave& /*wave*/, Cell next, Random& random) override {
    connectivity_.commit();
    return growth_.lead(next, random);
  }

  void widen(std::vector<Cell>& window) override { growth_.hear_of_repair(window); }

 private:
  std::optional<Position> enforce(Wave& wave, Random& random) {
    const std::span<const Components::Label> occupied = components_.marked().members();
    const bool first = !std::exchange(started_, true);
    if (occupied.empty()) return std::nullopt;
    if (occupied.size() > 1) {
      const auto size = [&](Components::Label label) { return components_[label].size; };
      return components_.blame(std::ranges::min(occupied, {}, size), random);
    }
    if (first && is_too_spread_out(wave)) return components_[occupied.front()].cut;
    if (const auto cut = object_to_pockets(wave, components_[occupied.front()].size)) return cut;
    for (const Components::Label label : components_.unmarked().members()) {
      for (const Position at : components_.positions(label)) network_.members().forbid(wave, at);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_too_spread_out(const Wave& wave) const {
    const std::size_t most =
        CountBounds::of(wave, network_.output()).most(network_.members().values());
    return most < network_.output().positions() && least_size(connectivity_.bounds()) > most;
  }

  /// A network that seals itself off from much of the map is allowed, but nobody wants it.
  std::optional<Position> object_to_pockets(Wave& wave, std::uint32_t own_size) {
    const bool again = std::exchange(objected_, false);
    for (const Components::Label label : components_.unmarked().members()) {
      if (components_[label].size <= std::min(own_size, large_pocket)) continue;
      if (!growth_.should_spread() || patience_ < objection || !wave.waive_proof()) break;
      // The first objection only undoes a choice. The next brings a repair.
      if (again) patience_ -= objection;
      objected_ = true;
      return components_[label].cut;
    }
    patience_ = std::min(patience_ + 1, most_patience);
    return std::nullopt;
  }

  const Network& network_;
  Connectivity connectivity_;
  Components& components_ = connectivity_.possible();  ///< with the sure positions marked
  Growth growth_;
  int patience_ = most_patience;
  bool objected_ = false;
  bool started_ = false;
};

}  // namespace

static Makers makers_for(const Connected& constraint, const Resolver& resolver) {
  return {maker_of<ConnectedPropagator>(CompiledConnected{resolver.network(constraint.ways)})};
}
template Makers compile(const Connected&, const Resolver&);

}  // namespace tilewright::constraints
