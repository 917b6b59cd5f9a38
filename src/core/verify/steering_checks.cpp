// What may stand where: kept cells, weights of 0 and regions.
#include "verify/steering_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/fail.hpp"
#include "content/constraint_text.hpp"
#include "content/grid_lines.hpp"
#include "content/survey.hpp"

namespace tilewright::verify {
namespace {

/// A pinned cell that holds what its pin does not name is the pin's to report.
std::vector<bool> pinned_cells(const Steering& steering, const Shape& shape) {
  std::vector<bool> pinned(shape.cells());
  for (const ConstraintEntry& entry : steering.constraints) {
    const Pin* pin = std::get_if<Pin>(&entry.rule);
    if (const auto cell = pin != nullptr ? cell_at(pin->at, shape) : std::nullopt)
      pinned[*cell] = true;
  }
  return pinned;
}

Check kept_check(const Painting& partial, const Catalogue& catalogue) {
  return
      [&map = partial.map, meanings = meanings_in(partial, partial.map, catalogue)](Trial& trial) {
        if (trial.shape() != map.shape) {
          trial.violation([&] {
            return fmt::format("the result is {}, but what it completes is {}",
                               trial.shape().text(), map.shape.text());
          });
          return;
        }
        for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
          const std::int32_t name = map.cells[cell];
          const Value value = trial.value(cell);
          if (name < 0 || value == trial.blank() || meanings[name][value]) continue;
          trial.violation([&] {
            return fmt::format("{} replaces '{}', which was to be kept", trial.describe(cell),
                               map.tiles[name]);
          });
        }
      };
}

/// One part of a module answers for the rest.
void check_weightless(const Members& weightless, const Stretches& positions,
                      const std::vector<bool>& pinned, const Steering& steering,
                      std::string_view where, Trial& trial) {
  for_each_position(positions, [&](std::size_t cell) {
    if (!weightless[trial.value(cell)] || pinned[cell] || is_kept(steering, cell)) return;
    trial.violation([&] {
      return fmt::format("{} has weight 0{}, and no pin names it", trial.describe(cell), where);
    });
  });
}

void add_weight_check(const Content& content, const Catalogue& catalogue,
                      std::vector<Check>& checks) {
  Selector tiles;
  for (const TileEntry& entry : content.tiles) {
    if (entry.weight == 0.0) tiles.words.push_back(entry.name);
  }
  if (tiles.words.empty()) return;
  checks.emplace_back([&content, weightless = members_of(catalogue.select_once(tiles), catalogue)](
                          Trial& trial) {
    check_weightless(weightless, {{0, trial.shape().cells()}},
                     pinned_cells(content.steering, trial.shape()), content.steering, "", trial);
  });
}

Check regions_check(const Content& content, const Catalogue& catalogue) {
  struct Rule {
    const Region& region;
    Members allowed;
    Members weightless;
  };
  std::vector<Rule> rules;
  for (const Region& region : content.steering.regions) {
    Values weightless;
    for (const Factor& factor : region.weights) {
      const Values values = catalogue.select_once(factor.tiles);
      if (factor.times == 0) weightless.insert(weightless.end(), values.begin(), values.end());
    }
    if (!region.tiles && weightless.empty()) continue;
    rules.push_back(
        {region, members_of(region.tiles ? catalogue.select(*region.tiles) : Values(), catalogue),
         members_of(weightless, catalogue)});
  }
  return [&content, rules = std::move(rules)](Trial& trial) {
    Survey survey(content.grid, trial.shape(), trial.context());
    const std::vector<bool> pinned = pinned_cells(content.steering, trial.shape());
    for (const Rule& rule : rules) {
      const Region& region = rule.region;
      if (!survey.knows(region.scope)) fail_for_want_of_seed(region.place, "this noise");
      const Stretches positions = survey.positions(region.scope);
      check_weightless(rule.weightless, positions, pinned, content.steering, " in " + region.place,
                       trial);
      if (!region.tiles) continue;
      for_each_position(positions, [&](std::size_t cell) {
        const Value value = trial.value(cell);
        if (value == trial.blank() || rule.allowed[value] || is_kept(content.steering, cell))
          return;
        trial.violation([&] {
          return fmt::format("{} stands in a region of {} ({})", trial.describe(cell),
                             selector_text(*region.tiles), region.place);
        });
      });
    }
  };
}

}  // namespace

void fail_for_want_of_seed(const std::string& place, std::string_view what) {
  fail(place,
       "{} follows the seed, and the result does not say which it was made with; give that seed, "
       "with --seed or as 'seed'",
       what);
}

bool is_kept(const Steering& steering, std::size_t cell) {
  return steering.partial && cell < steering.partial->map.cells.size() &&
         steering.partial->map.cells[cell] >= 0;
}

std::vector<Members> meanings_in(const Painting& painting, const Map& map,
                                 const Catalogue& catalogue) {
  std::vector<bool> used(map.tiles.size());
  for (const std::int32_t name : map.cells) {
    if (name >= 0) used[name] = true;
  }
  std::vector<Members> meanings(used.size());
  for (std::size_t name = 0; name < used.size(); ++name) {
    if (!used[name]) continue;
    const auto entry = painting.legend.find(map.tiles[name]);
    Values values;
    if (entry != painting.legend.end()) {
      values = catalogue.select(entry->second);
    } else if (const std::optional<Value> value = catalogue.find(map.tiles[name])) {
      values = {*value};
    } else {
      values = catalogue.select({{map.tiles[name]}, painting.place});
    }
    if (!values.empty()) meanings[name] = members_of(values, catalogue);
  }
  return meanings;
}

void add_steering_checks(const Content& content, const Catalogue& catalogue,
                         std::vector<Check>& checks) {
  const Steering& steering = content.steering;
  for (const ConstraintEntry& entry : steering.constraints) {
    checks.push_back(constraint_check({content, catalogue, entry}));
  }
  add_weight_check(content, catalogue, checks);
  if (steering.partial) checks.push_back(kept_check(*steering.partial, catalogue));
  if (!steering.regions.empty()) checks.push_back(regions_check(content, catalogue));
  if (steering.coarse) checks.push_back(coarse_check(content, catalogue));
}

}  // namespace tilewright::verify
