// Finds the ways that need the least editing, by Dijkstra's algorithm, and lays them.
#pragma once

#include "constraints/graph/network.hpp"
#include "constraints/shared/sets.hpp"
#include "solver/editor.hpp"

namespace tilewright::constraints {

struct Way {
  /// All that it passes through, in order.
  std::vector<Position> positions;
  /// All that it relies on, in the same order, whether that holds yet or not.
  std::vector<Wish> needs;
};

/// Plans steps along the links of a network. A class that derives from it may plan other moves.
class Planner {
 public:
  /// A position, and one of the ways of being there.
  using Node = std::uint32_t;
  /// What it costs besides to enter a position.
  using Toll = std::function<Price(Position)>;

  explicit Planner(const Network& network) : Planner(network, 1) {}
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;
  virtual ~Planner() = default;

  /// Starts a search. The editor must outlive it, and counts its work.
  void begin(Editor& editor, std::span<const Position> sources, Toll toll = {},
             bool from_rest = false);
  /// The cheapest node that it has not given yet, if its price is within the limit.
  std::optional<Node> next(std::uint64_t limit);
  /// The first of those at which `is_goal(position)` holds.
  std::optional<Node> find(const auto& is_goal, std::uint64_t limit = UINT64_MAX,
                           bool at_rest = false) {
    for (std::optional<Node> node; (node = next(limit));) {
      if (is_goal(position(*node)) && (!at_rest || is_at_rest(*node))) return node;
    }
    return std::nullopt;
  }

  [[nodiscard]] Position position(Node node) const { return node / poses_; }
  /// Whether the player could stay there.
  [[nodiscard]] virtual bool is_at_rest(Node /*node*/) const { return true; }
  /// The way to a node that it has given, from a source or from a way that it gave before.
  /// `more` may add needs for each of its positions.
  Way way_to(Node node, const std::function<void(Position, std::vector<Wish>&)>& more = {});

 protected:
  Planner(const Network& network, std::uint32_t poses)
      : network_(network), poses_(poses), entries_(network.output().positions() * poses) {}

  static constexpr Node no_node = UINT32_MAX;

  /// Each of these two calls `offer` for the nodes that follow.
  virtual void enter(Position source);
  virtual void expand(Node from);
  /// Appends a move that was offered. `from` is `no_node` at a source.
  virtual void describe(Node from, std::uint32_t move, Node to, Way& way) const;

  void offer(Node from, std::uint32_t move, Node to, std::uint64_t price);
  [[nodiscard]] bool is_settled(Node node) const {
    return entries_[node].search == search_ && entries_[node].settled;
  }
  [[nodiscard]] Price toll(Position at) const { return toll_ ? toll_(at) : 0; }

  const Network& network_;
  std::uint32_t poses_;
  Editor* editor_ = nullptr;

 private:
  struct Entry {
    std::uint32_t search = 0;  ///< the one that last reached it
    std::uint32_t price = 0;
    Node from = 0;
    std::uint32_t move : 30 = 0;
    bool settled : 1 = false;
    bool given : 1 = false;  ///< as part of a way
  };

  std::vector<Entry> entries_;
  std::uint32_t search_ = 0;
  Toll toll_;
  bool from_rest_ = false;
  std::vector<std::uint64_t> heap_;  ///< prices, with their nodes in the low half
};

/// Grants the needs of a way, a stretch at a time, and protects them for `owner`. Returns whether
/// all of them hold.
bool lay(Editor& editor, std::span<const Wish> needs, const void* owner);

}  // namespace tilewright::constraints
