#include "constraints/graph/components.hpp"

namespace tilewright::constraints {

Components::Components(const Network& network)
    : graph_(network),
      labels_(graph_.positions(), no_label),
      marks_(graph_.positions()),
      search_(graph_.positions()) {}

void Components::open(Position at, Sides sides) {
  const Sides gained = sides & ~graph_.sides(at);
  if (gained == 0) return;
  graph_.set(at, graph_.sides(at) | sides);
  ++visits_;
  const auto enter = [&](Label label) {
    labels_[at] = label;
    if (++components_[label].size == 1) classify(label);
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
    if (--component.size == 0) return classify(label);
    if (component.cut == at) component.cut = seeds_.front();
  }
  if (seeds_.size() > 1) split(label);
}

/// Gives each group of seeds that has been cut off a label of its own. The rest keep `label`.
void Components::split(Label label) {
  visits_ += search_.search(graph_, seeds_, SIZE_MAX);
  if (search_.groups() == 1) return;
  const auto seeds = static_cast<std::uint32_t>(seeds_.size());
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    if (!search_.closed(seed)) {
      components_[label].cut = seeds_[seed];
    } else if (search_.group(seed) == seed) {
      labels_[seeds_[seed]] = create(seeds_[seed]);
    }
  }
  // The label of a group's first seed names its new component until the others have moved.
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    if (!search_.closed(seed)) continue;
    const Label to = labels_[seeds_[search_.group(seed)]];
    for (const Position at : search_.reached(seed)) {
      labels_[at] = to;
      components_[to].marks += marks_[at];
      components_[label].marks -= marks_[at];
    }
    const auto size = static_cast<std::uint32_t>(search_.reached(seed).size());
    components_[to].size += size;
    components_[label].size -= size;
    if (size > 0) classify(to);
  }
  classify(label);
}

void Components::mark(Position at, bool marked) {
  if (!graph_.contains(at) || marked == (marks_[at] != 0)) return;
  marks_[at] = marked ? 1 : 0;
  std::uint32_t& marks = components_[labels_[at]].marks;
  if (marked ? marks++ == 0 : --marks == 0) classify(labels_[at]);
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
  // Repairing at the cut may never help, so one repair in so many goes anywhere in the component.
  constexpr std::uint32_t repairs_per_random_one = 4;
  if (random.below(repairs_per_random_one) != 0) return components_[label].cut;
  return draw_from(positions(label), random);
}

const InterleavedSearch& Components::search_without(Position at, std::span<const Position> seeds,
                                                    std::size_t budget) {
  const Sides sides = graph_.sides(at);
  graph_.set(at, 0);
  visits_ += search_.search(graph_, seeds, budget);
  graph_.set(at, sides);
  return search_;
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

/// Lists a component as marked, unmarked or unused.
void Components::classify(Label label) {
  const Component& component = components_[label];
  marked_.set(label, component.marks > 0);
  unmarked_.set(label, component.marks == 0 && component.size > 0);
  if (component.size == 0) unused_.push_back(label);
}

void Components::merge(Label small, Label large) {
  for (const Position at : positions(small)) labels_[at] = large;
  components_[large].size += std::exchange(components_[small].size, 0);
  components_[large].marks += std::exchange(components_[small].marks, 0);
  classify(small);
  classify(large);
}

std::span<const Position> Connectivity::update(Wave& wave, std::span<const Cell> cells) {
  const std::span<const Position> changed = bounds_.update(wave, cells);
  for (std::size_t turn = 0; const Position at : changed) {
    checkpoint_at_turn(turn++);
    sure_.keep(at, bounds_.sure().sides(at));
    uncommitted_.set(at, sure_.graph().sides(at) != bounds_.sure().sides(at));
    possible_.open(at, bounds_.possible().sides(at));
  }
  // Closing sides last spares splits that would only be merged again.
  for (const Position at : changed) possible_.keep(at, bounds_.possible().sides(at));
  wave.add_work(possible_.take_work() + sure_.take_work());
  return changed;
}

void Connectivity::commit() {
  for (const Position at : uncommitted_.members()) sure_.open(at, bounds_.sure().sides(at));
  uncommitted_.clear();
}

}  // namespace tilewright::constraints
