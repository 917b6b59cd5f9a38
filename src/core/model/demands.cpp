#include "model/demands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"
#include "content/constraint_text.hpp"
#include "model/coarse_map.hpp"
#include "model/constraints.hpp"
#include "model/ground.hpp"
#include "model/modules.hpp"

namespace tilewright {

Demands::Demands(const Content& content, const Model& model, const RunContext& context)
    : content_(content), model_(model), kept_(content, model) {
  for (const Stretch& run : kept_.positions()) {
    kept_before_.push_back(std::exchange(kept_count_, kept_count_ + run.length));
  }
  add_ground();
  add_constraints();
  add_weightless();

  const Steering& steering = content.steering;
  if (steering.regions.empty() && !steering.coarse) return;
  Survey survey(content.grid, content.grid.shape, context);
  for (const Region& region : steering.regions) {
    if (survey.knows(region.scope)) add_region(region, survey);
  }
  if (steering.coarse && (!steering.coarse->content || context.coarse)) {
    add_coarse(steering.coarse->content ? *context.coarse : steering.coarse->painting.map, survey);
  }
}

void Demands::add_ground() {
  for (Restriction& restriction : ground_and_ends(content_, model_)) {
    if (items_.empty() || items_.back().demand.text != restriction.cause) {
      items_.push_back({{"ground", restriction.cause, content_.place}});
    }
    items_.back().restrictions.push_back(std::move(restriction));
  }
}

void Demands::add_constraints() {
  const Grid& grid = content_.grid;
  std::shared_ptr<const constraints::Output> output;
  for (const ConstraintEntry& entry : content_.steering.constraints) {
    checkpoint(model_.values.size());
    Item& item = items_.emplace_back(
        Item{{std::string(constraint_type(entry)), constraint_text(entry), entry.place}});
    Stretches& positions = item.demand.positions;
    if (const auto* pin = std::get_if<Pin>(&entry.rule)) {
      positions = {{named_cell(grid, pin->at, entry.place)}};
      item.restrictions = {{positions, model_.names.select(pin->tiles)}};
      pinned_.push_back(positions.front());
    } else if (const auto* border = std::get_if<Border>(&entry.rule)) {
      positions = border_positions(grid, *border, entry.place);
      item.restrictions = {{positions, model_.names.select(border->tiles)}};
    } else {
      if (!output) output = output_of(grid, model_);
      item.makers = compile_constraint(entry, grid, model_, output);
    }
    if (const auto* route = std::get_if<Route>(&entry.rule)) {
      positions = merged({{named_cell(grid, route->from, entry.place)},
                          {named_cell(grid, route->to, entry.place)}});
    }
  }
  pinned_ = merged(std::move(pinned_));
}

/// What a weight of 0 means. Banning one part of a module bans the rest, yet lets a pin place it.
void Demands::ban_unless_placed(const Selector& tiles, const Stretches& positions, Demand demand) {
  Restriction ban{without(without(positions, pinned_), kept_.positions()),
                  Bitset::full(model_.values.size()) -= model_.names.select_once(tiles)};
  items_.push_back({std::move(demand), {std::move(ban)}});
}

void Demands::add_weightless() {
  Selector tiles{{}, content_.place};
  for (const TileEntry& entry : content_.tiles) {
    if (entry.weight == 0.0) tiles.words.push_back(entry.name);
  }
  if (tiles.words.empty()) return;
  ban_unless_placed(tiles, {{0, content_.grid.shape.cells()}},
                    {"weight", "the weight of 0 of " + selector_text(tiles), content_.place});
}

void Demands::add_region(const Region& region, Survey& survey) {
  Stretches positions = survey.positions(region.scope);
  if (region.tiles) {
    items_.push_back(
        {{"region", "the region of " + selector_text(*region.tiles), region.place, positions},
         {{without(positions, kept_.positions()), model_.names.select(*region.tiles)}}});
  }
  if (region.weights.empty()) return;
  std::vector<double> factors(model_.values.size(), 1);
  for (const Factor& factor : region.weights) {
    for_each_member(model_.names.select(factor.tiles),
                    [&](std::size_t value) { factors[value] *= factor.times; });
    if (factor.times > 0) continue;
    ban_unless_placed(
        factor.tiles, positions,
        {"region", "the region without " + selector_text(factor.tiles), region.place, positions});
  }
  reweightings_.push_back({std::move(positions), std::move(factors)});
}

void Demands::add_coarse(const Map& map, const Survey& survey) {
  const CoarseMap& coarse = *content_.steering.coarse;
  CoarsePlan plan = plan_coarse_map(content_, model_, map, survey);
  for (Restriction& restriction : plan.restrictions) {
    restriction.positions = without(restriction.positions, kept_.positions());
  }
  const char* text = coarse.content ? "the coarse map that this seed gave" : "the coarse map";
  items_.push_back({{"coarse", text, coarse.painting.place}, std::move(plan.restrictions)});
  std::ranges::move(plan.reweightings, std::back_inserter(reweightings_));
}

std::size_t Demands::kept_position(std::size_t number) const {
  const auto run = std::ranges::upper_bound(kept_before_, number) - kept_before_.begin() - 1;
  return kept_.positions()[run].first + (number - kept_before_[run]);
}

Demand Demands::describe(std::size_t index) const {
  if (index < items_.size()) return items_[index].demand;
  const std::size_t at = kept_position(index - items_.size());
  const Painting& partial = *content_.steering.partial;
  const Map& map = partial.map;
  const std::string& name = map.tiles[map.cells[at]];
  const auto entry = partial.legend.find(name);
  const Selector tiles = entry == partial.legend.end() ? Selector{{name}} : entry->second;
  return {
      "kept",
      fmt::format("the kept {} at {}", selector_text(tiles), map.shape.text(map.shape.point(at))),
      partial.place,
      {{at}}};
}

Problem Demands::build(std::span<const std::size_t> items, const Stretches& kept,
                       std::span<const Reweighting> reweightings) const {
  ZoneBuilder zones(content_.grid, model_);
  for (const Restriction& restriction : whole_modules(content_.grid, model_))
    zones.apply(restriction);
  std::vector<ConstraintMaker> makers;
  for (const std::size_t index : items) {
    const Item& item = items_[index];
    for (const Restriction& restriction : item.restrictions) zones.apply(restriction);
    makers.insert(makers.end(), item.makers.begin(), item.makers.end());
  }
  for (const Reweighting& reweighting : reweightings) zones.apply(reweighting);
  kept_.keep(kept, zones);
  Problem problem = std::move(zones).finish();
  problem.constraints = std::move(makers);
  return problem;
}

Problem Demands::problem() const {
  std::vector<std::size_t> all(items_.size());
  std::iota(all.begin(), all.end(), 0);
  Problem problem = build(all, kept_.positions(), reweightings_);
  add_soft_constraints(content_, model_, problem);
  return problem;
}

Problem Demands::problem(std::span<const std::size_t> chosen) const {
  const std::size_t items = std::ranges::lower_bound(chosen, items_.size()) - chosen.begin();
  Stretches kept;
  for (const std::size_t index : chosen.subspan(items)) {
    append_position(kept, kept_position(index - items_.size()));
  }
  return build(chosen.first(items), kept, {});
}

Problem build_problem(const Content& content, const Model& model) {
  return Demands(content, model).problem();
}

}  // namespace tilewright
