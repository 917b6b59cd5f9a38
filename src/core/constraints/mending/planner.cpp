#include "constraints/mending/planner.hpp"

namespace tilewright::constraints {
namespace {

/// Most rules cannot turn at every cell, so what has to be built keeps its heading if it can.
constexpr Price turn_price = edit_price / 2;
/// A stretch ends after so many needs in a row that hold, or has at most so many that do not.
constexpr std::size_t gap_between_stretches = 8;
constexpr std::size_t longest_stretch = 32;

}  // namespace

void Planner::begin(Editor& editor, std::span<const Position> sources, Toll toll, bool from_rest) {
  editor_ = &editor;
  toll_ = std::move(toll);
  from_rest_ = from_rest;
  ++search_;
  heap_.clear();
  for (const Position source : sources) enter(source);
}

std::optional<Planner::Node> Planner::next(std::uint64_t limit) {
  while (!heap_.empty() && heap_.front() >> 32 <= limit) {
    std::ranges::pop_heap(heap_, std::greater());
    const auto node = static_cast<Node>(heap_.back());
    heap_.pop_back();
    if (entries_[node].settled) continue;
    entries_[node].settled = true;
    checkpoint(4 * usual_links);
    editor_->add_work(2);
    expand(node);
    return node;
  }
  return std::nullopt;
}

Way Planner::way_to(Node node, const std::function<void(Position, std::vector<Wish>&)>& more) {
  std::vector<Node> nodes;
  for (; node != no_node && !entries_[node].given; node = entries_[node].from) {
    entries_[node].given = true;
    nodes.push_back(node);
  }
  Way way;
  for (; !nodes.empty(); nodes.pop_back()) {
    const Entry& entry = entries_[nodes.back()];
    std::size_t passed = way.positions.size();
    describe(entry.from, entry.move, nodes.back(), way);
    for (; more && passed < way.positions.size(); ++passed) more(way.positions[passed], way.needs);
  }
  return way;
}

void Planner::offer(Node from, std::uint32_t move, Node to, std::uint64_t price) {
  if (price >= unaffordable || (from == no_node && from_rest_ && !is_at_rest(to))) return;
  price = std::min<std::uint64_t>(price + (from == no_node ? 0 : entries_[from].price), UINT32_MAX);
  Entry& entry = entries_[to];
  if (entry.search == search_ && entry.price <= price) return;
  entry = {search_, static_cast<std::uint32_t>(price), from};
  entry.move = move;
  heap_.push_back(price << 32 | to);
  std::ranges::push_heap(heap_, std::greater());
}

void Planner::enter(Position source) {
  offer(no_node, 0, source, editor_->price(network_.members().lead_to(source)));
}

/// A move is the relation along which it steps.
void Planner::expand(Node from) {
  const Output& output = network_.output();
  for_each_neighbour(output.stencils(), from, [&](Position to, std::uint32_t relation) {
    if (!output.present(to) || is_settled(to)) return;
    std::uint64_t price = editor_->price(network_.open_toward(relation ^ 1).lead_to(to));
    if (const Sides side = network_.side(relation); side != in_network) {
      price += editor_->price(network_.open_on(side).lead_to(from));
    }
    if (price > 0 && entries_[from].from != no_node && entries_[from].move != relation) {
      price += turn_price;
    }
    offer(from, relation, to, 1 + price + toll(to));
  });
}

void Planner::describe(Node from, std::uint32_t move, Node to, Way& way) const {
  way.positions.push_back(to);
  if (from == no_node) return way.needs.push_back(network_.members().lead_to(to));
  if (const Sides side = network_.side(move); side != in_network) {
    way.needs.push_back(network_.open_on(side).lead_to(from));
  }
  way.needs.push_back(network_.open_toward(move ^ 1).lead_to(to));
}

bool lay(Editor& editor, std::span<const Wish> needs, const void* owner) {
  std::vector<std::size_t> lacking;
  for (std::size_t index = 0; index < needs.size(); ++index) {
    editor.holds(needs[index]) ? editor.protect(needs[index], owner) : lacking.push_back(index);
  }
  bool whole = true;
  std::vector<Wish> stretch;
  for (std::size_t turn = 0; turn < lacking.size(); ++turn) {
    stretch.push_back(needs[lacking[turn]]);
    const bool goes_on = turn + 1 < lacking.size() && stretch.size() < longest_stretch &&
                         lacking[turn + 1] - lacking[turn] <= gap_between_stretches;
    if (goes_on) continue;
    if (editor.edit(stretch)) {
      for (const Wish& wish : stretch) editor.protect(wish, owner);
    } else {
      whole = false;
    }
    stretch.clear();
  }
  return whole;
}

}  // namespace tilewright::constraints
