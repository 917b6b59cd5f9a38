// What only steers choices, and the samples' pairs that clustering is learnt from.
#include "constraints/soft/soft.hpp"
#include "model/constraints.hpp"

namespace tilewright {
namespace {

using constraints::PairCounts;
using constraints::Value;

/// A sample that is learnt mirrored or turned has its pairs in those directions too.
std::vector<std::uint32_t> directions_like(std::uint32_t relation, const Content& content,
                                           const Model& model) {
  const auto is_flat = [&](std::uint32_t of) { return model.joints[of].side < model.cell.corners; };
  const int symmetry = content.learning.symmetry;
  if (symmetry == 1 || !is_flat(relation)) return {relation};
  if (symmetry == 2 && content.grid.type == GridType::square) {
    return {relation, relation < 2 ? relation ^ 1 : relation};
  }
  std::vector<std::uint32_t> all;
  for (std::uint32_t other = 0; other < model.joints.size() && is_flat(other); ++other)
    all.push_back(other);
  return all;
}

/// Where tiles turn with their samples, each way makes another pair of it.
void add_turned(const PairCounts::value_type& pair, const Content& content, const Model& model,
                PairCounts& pairs) {
  const Learning& learning = content.learning;
  const auto [relation, from, to] = pair.first;
  for (int index = 0; index < learning.symmetry; ++index) {
    if (model.samples.laid(from, index) < 0 || model.samples.laid(to, index) < 0) continue;
    const auto laid = [&](Value value) {
      return model.representative(model.samples.laid(value, index));
    };
    const int side =
        Orientations(model.cell)
            .move_side(model.joints[relation].side, Orientation::of_sample(learning, index));
    const std::uint32_t turned = model.relation_at(side);
    if (turned < model.joints.size()) pairs[{turned, laid(from), laid(to)}] += pair.second;
  }
}

PairCounts sample_pairs(const Content& content, const Model& model) {
  PairCounts tally;
  for_each_sample_pair(content, model,
                       [&](auto relation, Value from, Value to) { ++tally[{relation, from, to}]; });
  PairCounts pairs;
  for (const auto& [key, count] : tally) {
    const auto [relation, from, to] = key;
    if (!content.learning.turned_tiles.empty()) {
      add_turned({key, count}, content, model, pairs);
      continue;
    }
    for (const std::uint32_t direction : directions_like(relation, content, model)) {
      pairs[{direction, from, to}] += count;
    }
  }
  return pairs;
}

Variety variety_for(const Content& content) {
  if (is_plain(content.steering)) return Variety::any;
  // A count may ask for only a trace.
  const bool counts = std::ranges::any_of(content.steering.constraints, [](const auto& entry) {
    return std::holds_alternative<Count>(entry.rule);
  });
  return content.copies_samples() && !counts ? Variety::content : Variety::two_tiles;
}

}  // namespace

void add_soft_constraints(const Content& content, const Model& model, Problem& problem) {
  const Steering& steering = content.steering;
  const bool copies = content.copies_samples();
  // A mesh has no rows to copy from a sample, but it can have the sample's proportions.
  const bool matches = !copies && (steering.frequencies == Frequencies::match ||
                                   (!content.samples.empty() && !is_plain(content.steering)));
  problem.variety = variety_for(content);
  if (is_plain(steering))
    problem.head_start = steering.algorithm == oldest_algorithm ? UINT32_MAX : 2;
  if (matches) problem.constraints.push_back(constraints::match_frequencies());

  std::vector<Value> value_of;
  for (Tile tile = 0; tile < model.rules->tiles(); ++tile)
    value_of.push_back(model.pattern(tile).front());
  if (steering.cluster_like_samples && !copies) {
    problem.constraints.push_back(
        constraints::cluster_like(value_of, model.values.size(), sample_pairs(content, model)));
  }
  for (const Factor& cluster : steering.clusters) {
    problem.constraints.push_back(
        constraints::cluster(value_of, model.names.select(cluster.tiles), cluster.times));
  }
}

}  // namespace tilewright
