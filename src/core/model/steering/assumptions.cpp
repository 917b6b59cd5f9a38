#include "model/steering/assumptions.hpp"

#include "content/steering.hpp"
#include "model/constraints.hpp"
#include "model/steering/never.hpp"
#include "model/steering/outside.hpp"
#include "model/steering/positions.hpp"

namespace tilewright {

Assumptions::Assumptions(const Content& content, const Model& model, const RunContext& context)
    : content_(content), model_(model) {
  const Steering& steering = content.steering;
  if (steering.partial) {
    const std::vector<std::int32_t>& cells = steering.partial->map.cells;
    kept_ = positions_where({{0, cells.size()}}, [&](std::size_t at) { return cells[at] >= 0; });
  }
  for (const CellRun& run : kept_) kept_before_.push_back(kept_before_.back() + run.length);
  add_ground();
  add_constraints();
  for (const Painting& never : steering.never)
    items_.push_back(never_assumption(content, model, never));
  add_weightless();

  if (steering.regions.empty() && !steering.coarse) return;
  Locator locator(content.grid, context);
  for (const Region& region : steering.regions) {
    if (locator.knows(region.scope)) add_region(region, locator);
  }
  if (steering.coarse && (!steering.coarse->content || context.coarse)) {
    add_coarse(steering.coarse->content ? *context.coarse : steering.coarse->painting.map, locator);
  }
}

void Assumptions::add_ground() {
  if (content_.samples.empty()) return;
  const auto add = [&](const char* text, std::vector<Restriction> restrictions) {
    items_.push_back({"ground", text, content_.place, {}, std::move(restrictions)});
  };
  if (content_.learning.keep_ends) {
    add("the sample's bottom layer", {like_samples_at(End::bottom, content_.grid, model_)});
    add("the sample's top layer", {like_samples_at(End::top, content_.grid, model_)});
  }
  if (content_.learning.ground) add("the ground", ground_restrictions(content_, model_));
}

void Assumptions::add_constraints() {
  const Grid& grid = content_.grid;
  std::shared_ptr<const constraints::Output> output;
  for (const ConstraintEntry& entry : content_.steering.constraints) {
    checkpoint(model_.values.size());
    Assumption& item = items_.emplace_back(
        Assumption{std::string(constraint_type(entry)), constraint_text(entry), entry.place});
    CellRuns& positions = item.positions;
    if (const auto* pin = std::get_if<Pin>(&entry.rule)) {
      positions = {{named_cell(grid, pin->at, entry.place)}};
      item.restrictions = {{positions, model_.names.select(pin->tiles)}};
      pinned_.push_back(positions.front());
    } else if (const auto* border = std::get_if<Border>(&entry.rule)) {
      positions = border_positions(grid, *border, entry.place);
      item.restrictions = outside_restrictions(grid, model_, *border, positions);
      if (!border->tiles.words.empty())
        item.restrictions.push_back({positions, model_.names.select(border->tiles)});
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
void Assumptions::ban_unless_placed(const Selector& tiles, const CellRuns& positions,
                                    Assumption assumption) {
  assumption.restrictions = {
      {without(without(positions, pinned_), kept_),
       Bitset::full(model_.values.size()) -= model_.names.select_once(tiles)}};
  items_.push_back(std::move(assumption));
}

void Assumptions::add_weightless() {
  Selector tiles{{}, content_.place};
  for (const TileEntry& entry : content_.tiles) {
    if (entry.weight == 0.0) tiles.words.push_back(entry.name);
  }
  if (tiles.words.empty()) return;
  ban_unless_placed(tiles, {{0, content_.grid.shape.cells()}},
                    {"weight", "the weight of 0 of " + selector_text(tiles), content_.place});
}

void Assumptions::add_region(const Region& region, Locator& locator) {
  CellRuns positions = locator.positions(region.scope);
  if (region.tiles) {
    items_.push_back(
        {"region", "the region of " + selector_text(*region.tiles), region.place, positions});
    items_.back().restrictions = {{without(positions, kept_), model_.names.select(*region.tiles)}};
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
  if (region.density) return add_density(region, positions, factors, locator);
  reweightings_.push_back({std::move(positions), std::move(factors)});
}

/// Each shade of the picture gives the solver a zone, so there are only a few.
void Assumptions::add_density(const Region& region, const CellRuns& positions,
                              const std::vector<double>& factors, const Locator& locator) {
  // Copying keeps a tally for each zone, which says little of a narrow one.
  const int step = content_.copies_samples() ? 8 : 1;
  constexpr int shades = 32;
  constexpr double most_factor = 1e9;
  const auto& [shape, greys] = *region.density;
  const std::vector<std::uint32_t> over = locator.overlay(shape, region.place + ".density");
  std::vector<CellRuns> by_shade(shades + 1);
  for_each_position(positions, [&](std::size_t at) {
    const int grey = greys[over[at]];
    const int nearest = (grey * shades / step + 127) / 255 * step;
    append_position(by_shade[grey == 0 ? 0 : std::max(nearest, 1)], at);
  });
  Bitset scaled(factors.size());
  for (const Factor& factor : region.weights) {
    scaled |= model_.names.select(factor.tiles);
    if (by_shade[0].empty()) continue;
    const std::string text = "the density of 0 of " + selector_text(factor.tiles);
    ban_unless_placed(factor.tiles, by_shade[0], {"region", text, region.place, by_shade[0]});
  }
  // Copying steers each pattern's share to its weight, so there the root is undone.
  const std::size_t power = content_.copies_samples() ? cells_along_a_side(model_) : 1;
  for (int shade = 0; shade <= shades; ++shade) {
    if (by_shade[shade].empty()) continue;
    reweightings_.push_back({std::move(by_shade[shade]), factors});
    for_each_member(scaled, [&](std::size_t value) {
      double& factor = reweightings_.back().factors[value];
      const double wanted = std::exchange(factor, 1) * shade / shades;
      for (std::size_t i = 0; i < power; ++i) factor = std::min(factor * wanted, most_factor);
    });
  }
}

void Assumptions::add_coarse(const Map& map, const Locator& locator) {
  const CoarseMap& coarse = *content_.steering.coarse;
  std::vector<Restriction> restrictions =
      coarse_restrictions(content_, model_, map, locator, reweightings_);
  for (Restriction& restriction : restrictions) {
    restriction.positions = without(restriction.positions, kept_);
  }
  const char* text = coarse.content ? "the coarse map that this seed gave" : "the coarse map";
  items_.push_back({"coarse", text, coarse.painting.place, {}, std::move(restrictions)});
}

std::size_t Assumptions::kept_position(std::size_t number) const {
  const auto run = std::ranges::upper_bound(kept_before_, number) - kept_before_.begin() - 1;
  return kept_[run].first + (number - kept_before_[run]);
}

Assumption Assumptions::describe(std::size_t index) const {
  if (index < items_.size()) return items_[index];
  const std::size_t at = kept_position(index - items_.size());
  const Painting& partial = *content_.steering.partial;
  const Map& map = partial.map;
  const std::string& name = map.tiles[map.cells[at]];
  const auto entry = partial.legend.find(name);
  const Selector tiles = entry == partial.legend.end() ? Selector{{name}} : entry->second;
  const std::string where = map.shape.text(map.shape.point(at));
  return {"kept", "the kept " + selector_text(tiles) + " at " + where, partial.place, {{at}}};
}

Problem Assumptions::build(std::span<const std::size_t> items, const CellRuns& kept,
                           std::span<const Reweighting> reweightings) const {
  std::vector<const Restriction*> restrictions;
  std::vector<ConstraintMaker> makers;
  for (const std::size_t index : items) {
    const Assumption& item = items_[index];
    for (const Restriction& restriction : item.restrictions) restrictions.push_back(&restriction);
    makers.insert(makers.end(), item.makers.begin(), item.makers.end());
  }
  Problem problem = zoned_problem(content_, model_, restrictions, reweightings, kept);
  problem.constraints = std::move(makers);
  return problem;
}

Problem Assumptions::problem() const {
  std::vector<std::size_t> all(items_.size());
  std::iota(all.begin(), all.end(), 0);
  Problem problem = build(all, kept_, reweightings_);
  add_soft_constraints(content_, model_, problem);
  return problem;
}

Problem Assumptions::problem(std::span<const std::size_t> chosen) const {
  const std::size_t items = std::ranges::lower_bound(chosen, items_.size()) - chosen.begin();
  CellRuns kept;
  for (const std::size_t index : chosen.subspan(items)) {
    append_position(kept, kept_position(index - items_.size()));
  }
  return build(chosen.first(items), kept, {});
}

}  // namespace tilewright
