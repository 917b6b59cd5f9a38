// Chokepoints are the cut vertices of a depth-first search (Hopcroft and Tarjan, 1973). The part
// that hangs from each gets a second way out, or is erased.
#include "constraints/mending/menders.hpp"
#include "constraints/mending/planner.hpp"

namespace tilewright::constraints {
namespace {

/// No larger part is erased.
constexpr std::size_t largest_erased = 256;
/// With this toll, a search for a way round goes some tens of steps before it would rather dig.
constexpr Price step_toll = edit_price / 32;

class ChokepointMender final : public VisitingMender {
 public:
  ChokepointMender(const Network& network, std::size_t alcove, Tiles tiles)
      : network_(network), alcove_(alcove), tiles_(tiles), graph_(network), planner_(network) {}

  [[nodiscard]] int weight() const override { return surveys; }

  void hear(std::span<const Cell> changed) override {
    network_.output().for_each_position(changed, [&](Position at) {
      const int was_member = graph_.contains(at) ? 1 : 0;
      graph_.set(at, network_.sides_in(tiles_, at));
      balance_.count((graph_.contains(at) ? 1 : 0) - was_member);
    });
  }

  std::uint64_t faults() override {
    nodes_.clear();
    cuts_.clear();
    number_.assign(graph_.positions(), unseen);
    for (Position at = 0; at < graph_.positions(); ++at) {
      if (!graph_.contains(at) || number_[at] != unseen) continue;
      const auto first = static_cast<std::uint32_t>(nodes_.size());
      descend(at);
      find_cuts(first);
    }
    visits_ += graph_.positions() + 4 * nodes_.size();
    return cuts_.size();
  }

  void mend(Editor& editor) override {
    std::int64_t added = 0;
    for (const Cut& cut : cuts_) {
      const std::int64_t more = mend(editor, cut);
      balance_.count(more);
      added += more;
    }
    // `hear` counts them exactly.
    balance_.count(-added);
  }

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;

  /// They are numbered in the order of the search, so those below one follow it.
  struct Node {
    Position at = 0;
    std::uint32_t parent = 0;
    std::uint32_t earliest = 0;  ///< that it or a node below it has a link to
    std::uint32_t size = 1;      ///< with those below
    std::uint32_t hanging = 0;   ///< nodes below it that only it joins to the rest
    std::uint32_t large_parts = 0;
    std::uint32_t large_part = 0;  ///< the first node of the smallest of them
  };

  struct Cut {
    std::uint32_t node = 0;
    std::uint32_t part = 0;  ///< the first node of a large part that hangs from it
    /// A position beside it, on the smaller side.
    Position beside = 0;
    bool beside_is_in_part = true;
  };

  void descend(Position root) {
    std::vector<std::pair<Position, std::uint32_t>> waiting{{root, nodes_.size()}};
    while (!waiting.empty()) {
      const auto [at, parent] = waiting.back();
      waiting.pop_back();
      if (number_[at] != unseen) continue;
      const std::uint32_t number = number_[at] = static_cast<std::uint32_t>(nodes_.size());
      checkpoint_at_turn(number);
      nodes_.push_back({at, parent, number});
      graph_.for_each_link(at, [&](Position to) {
        if (number_[to] == unseen) waiting.emplace_back(to, number);
        nodes_[number].earliest = std::min(nodes_[number].earliest, number_[to]);
      });
    }
  }

  /// In the region whose nodes begin at `first`, the deepest first.
  void find_cuts(std::uint32_t first) {
    const auto size = static_cast<std::uint32_t>(nodes_.size()) - first;
    for (std::uint32_t number = first + size; number-- > first;) {
      const Node& node = nodes_[number];
      const std::uint32_t rest = size - 1 - node.hanging;
      if (node.large_parts + (rest > alcove_ ? 1 : 0) >= 2) {
        const Node& part = nodes_[node.large_part];
        const bool is_smaller = rest <= alcove_ || part.size <= rest;
        cuts_.push_back(
            {number, node.large_part, is_smaller ? part.at : nodes_[node.parent].at, is_smaller});
      }
      if (number == first) break;
      Node& parent = nodes_[node.parent];
      parent.size += node.size;
      parent.earliest = std::min(parent.earliest, node.earliest);
      if (node.earliest < node.parent) continue;
      parent.hanging += node.size;
      if (node.size <= alcove_) continue;
      if (parent.large_parts++ == 0 || node.size < nodes_[parent.large_part].size) {
        parent.large_part = number;
      }
    }
  }

  /// Earlier edits may have mended it already. Returns about how many members it has added.
  std::int64_t mend(Editor& editor, const Cut& cut) {
    const Position narrow = nodes_[cut.node].at;
    const auto is_member = [&](Position at) { return network_.sides_in(tiles_, at) != 0; };
    if (!is_member(narrow) || !is_member(cut.beside)) return 0;
    const auto is_across = [&](Position at) {
      const bool is_in_part = number_[at] - cut.part < nodes_[cut.part].size;
      return number_[at] != unseen && is_in_part != cut.beside_is_in_part && is_member(at);
    };
    const std::vector<Position> part = hanging_part(narrow, cut.beside);
    if (part.size() <= alcove_ || std::ranges::any_of(part, is_across)) return 0;

    std::vector<Wish> erasing;
    std::uint64_t price = part.size() > largest_erased ? unaffordable : 0;
    for (const Position at : part) {
      price += editor.price(erasing.emplace_back(network_.members().lead_away(at)));
    }
    planner_.begin(editor, part,
                   [&](Position at) { return at == narrow ? unaffordable : step_toll; });
    if (const auto end = planner_.find(is_across, balance_.worth_adding(price, editor.random()))) {
      const Way way = planner_.way_to(*end);
      const auto added = std::ranges::count_if(way.positions, std::not_fn(is_member));
      return editor.edit(way.needs) ? added : 0;
    }
    return price < unaffordable && editor.edit(erasing) ? -std::ssize(part) : 0;
  }

  /// What can be reached from `from` in the map as it is now, without passing `narrow`. It stops
  /// at more than would be erased, or left as an alcove.
  std::vector<Position> hanging_part(Position narrow, Position from) {
    seen_.clear();
    seen_.insert(narrow);
    seen_.insert(from);
    std::vector<Position> part{from};
    for (std::size_t head = 0;
         head < part.size() && part.size() <= std::max(largest_erased, alcove_); ++head) {
      const Sides sides = network_.sides_in(tiles_, part[head]);
      for_each_neighbour(network_.output().stencils(), part[head], [&](Position to, auto relation) {
        const bool is_linked = network_.joins(sides, relation, network_.sides_in(tiles_, to));
        if (is_linked && seen_.insert(to)) part.push_back(to);
      });
    }
    visits_ += part.size();
    return part;
  }

  const Network& network_;
  std::size_t alcove_;
  Tiles tiles_;
  Subgraph graph_;
  Planner planner_;
  Balance balance_;
  Visited seen_{graph_.positions()};

  // Of the last survey.
  std::vector<std::uint32_t> number_;  ///< of each position's node
  std::vector<Node> nodes_;
  std::vector<Cut> cuts_;
};

}  // namespace

std::unique_ptr<Mender> chokepoint_mender(const Network& network, std::size_t alcove, Tiles tiles) {
  return std::make_unique<ChokepointMender>(network, alcove, tiles);
}

}  // namespace tilewright::constraints
