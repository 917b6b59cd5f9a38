#include "constraints/components.hpp"

#include <limits>

#include "base/checkpoint.hpp"

namespace tilewright::constraints {

Components::Components(const Web& web)
    : graph_(web),
      labels_(web.positions(), no_label),
      marks_(web.positions()),
      fronts_(web.positions()) {}

void Components::open(Position at, Sides sides) {
  const Sides gained = sides & ~graph_.sides(at);
  if (gained == 0) return;
  graph_.set(at, graph_.sides(at) | sides);
  ++visits_;
  const auto enter = [&](Label label) {
    labels_[at] = label;
    if (++components_[label].size == 1) file(label);
  };
  graph_.for_each_link(at, gained, [&](Position to, Sides) {
    if (labels_[at] == labels_[to]) return;
    if (labels_[at] == no_label) return enter(labels_[to]);
    Label small = labels_[at];
    Label large = labels_[to];
    if (components_[small].size > components_[large].size) std::swap(small, large);
    merge(small, large);
  });
  if (labels_[at] == no_label) enter(create(at));
}

void Components::keep(Position at, Sides sides) {
  const Sides lost = graph_.sides(at) & ~sides;
  if (lost == 0) return;
  const Label label = labels_[at];
  if (sides == 0) mark(at, false);
  graph_.set(at, graph_.sides(at) & sides);
  seeds_.clear();
  graph_.for_each_link(at, lost, [&](Position to, Sides) { seeds_.push_back(to); });
  if (graph_.contains(at)) {
    seeds_.push_back(at);
  } else {
    Component& component = components_[label];
    labels_[at] = no_label;
    if (--component.size == 0) return file(label);
    if (component.cut == at) component.cut = seeds_.front();
  }
  if (seeds_.size() > 1) split(label);
}

/// Gives each group of seeds that has been cut off a label of its own. The rest keep `label`.
void Components::split(Label label) {
  visits_ += fronts_.search(graph_, seeds_, std::numeric_limits<std::size_t>::max());
  if (fronts_.groups() == 1) return;
  const auto seeds = static_cast<std::uint32_t>(seeds_.size());
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    if (!fronts_.closed(seed)) {
      components_[label].cut = seeds_[seed];
    } else if (fronts_.group(seed) == seed) {
      labels_[seeds_[seed]] = create(seeds_[seed]);
    }
  }
  // The label of a group's first seed names its new component until the others have moved.
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    if (!fronts_.closed(seed)) continue;
    const Label to = labels_[seeds_[fronts_.group(seed)]];
    for (const Position at : fronts_.reached(seed)) {
      labels_[at] = to;
      components_[to].marks += marks_[at];
      components_[label].marks -= marks_[at];
    }
    const auto size = static_cast<std::uint32_t>(fronts_.reached(seed).size());
    components_[to].size += size;
    components_[label].size -= size;
    if (size > 0) file(to);
  }
  file(label);
}

void Components::follow(const Subgraph& target, std::span<const Position> changed) {
  // Opening first spares splits that would only be merged again.
  for (std::size_t turn = 0; const Position at : changed) {
    checkpoint_at_turn(turn++);
    open(at, target.sides(at));
  }
  for (const Position at : changed) keep(at, target.sides(at));
}

void Components::mark(Position at, bool marked) {
  if (!graph_.contains(at) || marked == (marks_[at] != 0)) return;
  marks_[at] = marked ? 1 : 0;
  std::uint32_t& marks = components_[labels_[at]].marks;
  if (marked ? marks++ == 0 : --marks == 0) file(labels_[at]);
}

std::span<const Position> Components::positions(Label label) {
  // A position that has been found is told from the rest by having no label for a while.
  flooded_.assign(1, components_[label].cut);
  labels_[flooded_.front()] = no_label;
  for (std::size_t head = 0; flooded_.size() < components_[label].size; ++head) {
    graph_.for_each_link(flooded_[head], [&](Position to) {
      if (labels_[to] != label) return;
      labels_[to] = no_label;
      flooded_.push_back(to);
    });
  }
  for (const Position at : flooded_) labels_[at] = label;
  visits_ += flooded_.size();
  return flooded_;
}

Position Components::blame(Label label, Random& random) {
  if (random.below(4) != 0) return components_[label].cut;
  return positions(label)[random.below(components_[label].size)];
}

const Fronts& Components::search_without(Position at, std::span<const Position> seeds,
                                         std::size_t budget) {
  const Sides sides = graph_.sides(at);
  graph_.set(at, 0);
  visits_ += fronts_.search(graph_, seeds, budget);
  graph_.set(at, sides);
  return fronts_;
}

Components::Label Components::create(Position cut) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<Label>(components_.size()));
    components_.emplace_back();
  }
  const Label label = unused_.back();
  unused_.pop_back();
  components_[label] = {.cut = cut};
  return label;
}

void Components::file(Label label) {
  const Component& component = components_[label];
  marked_.set(label, component.marks > 0);
  unmarked_.set(label, component.marks == 0 && component.size > 0);
  if (component.size == 0) unused_.push_back(label);
}

void Components::merge(Label small, Label large) {
  for (const Position at : positions(small)) labels_[at] = large;
  components_[large].size += std::exchange(components_[small].size, 0);
  components_[large].marks += std::exchange(components_[small].marks, 0);
  file(small);
  file(large);
}

}  // namespace tilewright::constraints
