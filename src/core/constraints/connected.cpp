// All sure positions must lie in one component of the possible network, and its other components
// must stay empty.
//
// Proving that a cut splits the network can take a search of the whole map. So before a choice a
// short search looks for a way round the cell, and if it finds none, the tiles that might split
// anything are made unlikely. That costs the same on a map of any size.
#include <algorithm>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "constraints/constraints.hpp"
#include "constraints/growth.hpp"
#include "constraints/maker.hpp"
#include "constraints/reach.hpp"

namespace tilewright::constraints {
namespace {

constexpr std::uint32_t large_pocket = 256;
/// Patience is spent on objections, and comes back by one with each step that needs none.
constexpr int objection = 256;
constexpr int most_patience = 12 * objection;

struct ConnectedRule {
  Web web;

  [[nodiscard]] Quota quota() const {
    return {.values = web.values(), .kind = Quota::Kind::connected};
  }
};

/// The sure positions, and the open ones on the cheapest way between two that lie far apart.
std::size_t least_size(const Survey& survey) {
  std::vector<Position> sure;
  for (Position at = 0; at < survey.sure().positions(); ++at) {
    if (survey.sure().contains(at)) sure.push_back(at);
  }
  if (sure.size() < 2) return sure.size();
  std::vector<std::uint32_t> costs;
  Position far = sure.front();
  for (int sweep = 0; sweep < 2; ++sweep) {
    costs.assign(survey.may().positions(), UINT32_MAX);
    costs[far] = 0;
    for (std::deque queue{far}; !queue.empty();) {
      const Position at = queue.front();
      queue.pop_front();
      survey.may().for_each_link(at, [&](Position to) {
        if (costs[to] != UINT32_MAX) return;
        const bool free = survey.sure().contains(to);
        costs[to] = costs[at] + (free ? 0 : 1);
        free ? queue.push_front(to) : queue.push_back(to);
      });
    }
    far = std::ranges::max(sure, {}, [&](Position at) { return costs[at]; });
  }
  return sure.size() + costs[far];
}

class Connector final : public Constraint {
 public:
  Connector(const ConnectedRule& rule, const Wave& wave)
      : web_(rule.web), reach_(web_), growth_(reach_, wave) {}

  /// A large network can grow round a small one, but would leave it no room.
  [[nodiscard]] int rank() const override {
    return static_cast<int>(growth_.is_small() ? Rank::small_network : Rank::network);
  }

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    const std::span<const Position> positions = reach_.update(wave, changed);
    for (const Position at : positions) parts_.mark(at, reach_.survey().sure().contains(at));
    growth_.hear(wave, positions, random);
    const std::optional<Position> conflict = enforce(wave, random);
    if (!conflict) return std::nullopt;
    return web_.layout().cell(*conflict);
  }

  void weigh(const Wave& /*wave*/, Cell cell, std::span<Candidate> candidates) override {
    growth_.weigh(cell, candidates);
  }

  std::optional<Lead> lead(const Wave& /*wave*/, Cell next, Random& random) override {
    reach_.commit();
    return growth_.lead(next, random);
  }

  void widen(std::vector<Cell>& window) override { growth_.hear_of_repair(window); }

 private:
  std::optional<Position> enforce(Wave& wave, Random& random) {
    const std::span<const Components::Label> occupied = parts_.marked().members();
    const bool first = !std::exchange(started_, true);
    if (occupied.empty()) return std::nullopt;
    if (occupied.size() > 1) {
      const auto size = [&](Components::Label label) { return parts_[label].size; };
      return parts_.blame(std::ranges::min(occupied, {}, size), random);
    }
    if (first && is_too_spread_out(wave)) return parts_[occupied.front()].cut;
    if (const auto cut = object_to_pockets(wave, parts_[occupied.front()].size)) return cut;
    for (const Components::Label label : parts_.unmarked().members()) {
      for (const Position at : parts_.positions(label)) web_.members().forbid(wave, at);
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_too_spread_out(const Wave& wave) const {
    const std::size_t most = Quotas::of(wave, web_.layout().output()).most(web_.values());
    return most < web_.positions() && least_size(reach_.survey()) > most;
  }

  /// A network that seals itself off from much of the map is allowed, but nobody wants it.
  std::optional<Position> object_to_pockets(Wave& wave, std::uint32_t own_size) {
    const bool again = std::exchange(objected_, false);
    for (const Components::Label label : parts_.unmarked().members()) {
      if (parts_[label].size <= std::min(own_size, large_pocket)) continue;
      if (!growth_.should_spread() || patience_ < objection || !wave.waive_proof()) break;
      // The first objection only undoes a choice. The next brings a repair.
      if (again) patience_ -= objection;
      objected_ = true;
      return parts_[label].cut;
    }
    patience_ = std::min(patience_ + 1, most_patience);
    return std::nullopt;
  }

  const Web& web_;
  Reach reach_;
  Components& parts_ = reach_.parts();  ///< with the sure positions marked
  Growth growth_;
  int patience_ = most_patience;
  bool objected_ = false;
  bool started_ = false;
};

}  // namespace

ConstraintMaker connected(SharedOutput output, const Network& network) {
  return maker_of<Connector>(ConnectedRule{Web(std::move(output), network)});
}

}  // namespace tilewright::constraints
