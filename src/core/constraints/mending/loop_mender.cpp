// Each link that a spanning forest leaves out is a fault, and is cut.
#include <numeric>

#include "constraints/mending/region_map.hpp"

namespace tilewright::constraints {
namespace {

class LoopMender final : public VisitingMender {
 public:
  LoopMender(const Network& network, Tiles tiles) : network_(network), map_(network, tiles) {}

  [[nodiscard]] int weight() const override { return region_weight; }

  void hear(std::span<const Cell> changed) override {
    map_.hear(changed, [&](std::span<const Position> touched, int sign) {
      for (const Position at : touched) {
        disturbed_.insert(at);
        members_ += map_.graph().contains(at) ? sign : 0;
        map_.graph().for_each_link(at, [&](Position) { link_ends_ += sign; });
      }
    });
    visits_ += map_.take_visits();
  }

  std::uint64_t faults() override { return link_ends_ / 2 - members_ + map_.labels().size(); }

  /// A branch that has been cut from a loop shrinks until it is gone.
  [[nodiscard]] std::int64_t strain() const override { return members_; }

  void mend(Editor& editor) override {
    while (!spare_.empty() && disturbed_.contains(spare_.back().from)) spare_.pop_back();
    if (spare_.empty()) find_spare_links(editor.random());
    const Edge link = spare_.back();
    spare_.pop_back();
    const Wish here = network_.open_toward(link.relation).lead_away(link.from);
    const Wish there = network_.open_toward(link.relation ^ 1).lead_away(link.to);
    editor.edit(editor.price(here) <= editor.price(there) ? here : there);
  }

 private:
  /// By Kruskal's algorithm in a random order, so that any link of a loop may be the one.
  void find_spare_links(Random& random) {
    const Subgraph& graph = map_.graph();
    std::vector<Edge> links;
    for (Position at = 0; at < graph.positions(); ++at) {
      checkpoint_at_turn(at);
      for_each_neighbour(
          network_.output().stencils(), at, [&](Position to, std::uint32_t relation) {
            const bool is_open = network_.joins(graph.sides(at), relation, graph.sides(to));
            if (is_open && relation % 2 == 0) links.push_back({at, to, relation});
          });
    }
    shuffle(links, random);
    std::vector<Position> parents(graph.positions());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&](Position at) {
      while (parents[at] != at) at = parents[at] = parents[parents[at]];
      return at;
    };
    for (const Edge& link : links) {
      const Position from = root(link.from);
      const Position to = root(link.to);
      if (from == to) spare_.push_back(link);
      parents[from] = to;
    }
    disturbed_.clear();
    visits_ += graph.positions() + links.size();
  }

  const Network& network_;
  RegionMap map_;
  std::int64_t members_ = 0;
  std::int64_t link_ends_ = 0;
  std::vector<Edge> spare_;
  IndexSet disturbed_;  ///< by edits since `spare_` was found
};

}  // namespace

std::unique_ptr<Mender> loop_mender(const Network& network, Tiles tiles) {
  return std::make_unique<LoopMender>(network, tiles);
}

}  // namespace tilewright::constraints
