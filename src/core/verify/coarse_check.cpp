// A cell holds a tile of the coarse map's group there, or is near enough to another group to hold
// one of that group's, or one that stands between groups.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "content/survey.hpp"
#include "verify/adjacency.hpp"
#include "verify/steering_checks.hpp"

namespace tilewright::verify {
namespace {

Members between_groups(const Steering& steering, const Catalogue& catalogue,
                       const std::vector<Members>& meanings) {
  if (steering.coarse->between)
    return members_of(catalogue.select(*steering.coarse->between), catalogue);
  Members between(catalogue.size() + 1, true);
  for (const TileGroup& group : steering.groups) {
    for (const Value value : catalogue.select(group.members)) between[value] = false;
  }
  for (const auto& entry : steering.coarse->painting.legend) {
    for (const Value value : catalogue.select(entry.second)) between[value] = false;
  }
  for (const Members& named : meanings) {
    for (std::size_t value = 0; value < named.size(); ++value)
      between[value] = between[value] && !named[value];
  }
  return between;
}

/// Calls `visit(cell)` for each cell outside the area that is within so many steps of it.
template <typename Visit>
void for_each_cell_near(std::vector<std::uint32_t> front, int steps, const Adjacency& adjacency,
                        std::size_t cells, Visit visit) {
  std::vector<bool> seen(cells);
  for (const std::uint32_t cell : front) seen[cell] = true;
  for (; steps > 0 && !front.empty(); --steps) {
    for (const std::uint32_t cell : std::exchange(front, {})) {
      adjacency.for_each_contact(cell, [&](const Contact& contact) {
        if (seen[contact.cell]) return;
        seen[contact.cell] = true;
        front.push_back(static_cast<std::uint32_t>(contact.cell));
        visit(contact.cell);
      });
    }
  }
}

void check_against(const Map& map, const Content& content, const Catalogue& catalogue,
                   Trial& trial) {
  const CoarseMap& coarse = *content.steering.coarse;
  const Survey survey(content.grid, trial.shape(), trial.context());
  const std::vector<std::uint32_t> over = survey.overlay(map.shape, coarse.painting.place);
  std::vector<Members> meanings = meanings_in(coarse.painting, map, catalogue);
  const Members between = between_groups(content.steering, catalogue, meanings);

  meanings.emplace_back();
  std::map<Members, std::vector<std::uint32_t>> areas;
  std::vector<std::vector<std::uint32_t>*> area_named;
  for (Members& meaning : meanings) {
    if (meaning.empty()) meaning.assign(between.size(), true);
    area_named.push_back(&areas[meaning]);
  }
  std::vector<bool> excused(over.size());
  for (std::uint32_t cell = 0; cell < over.size(); ++cell) {
    const std::size_t name = std::min<std::size_t>(map.cells[over[cell]], map.tiles.size());
    area_named[name]->push_back(cell);
    excused[cell] = meanings[name][trial.value(cell)] || trial.value(cell) == trial.blank() ||
                    is_kept(content.steering, cell);
  }

  const Adjacency& adjacency = trial.adjacency();
  for (const auto& area : areas) {
    for_each_cell_near(area.second, survey.margin(coarse, map.shape), adjacency, over.size(),
                       [&](std::size_t cell) {
                         if (area.first[trial.value(cell)] || between[trial.value(cell)])
                           excused[cell] = true;
                       });
  }
  for (std::size_t cell = 0; cell < over.size(); ++cell) {
    if (excused[cell]) continue;
    trial.violation([&] {
      return fmt::format("{} stands where the coarse map has '{}'", trial.describe(cell),
                         map.tiles[map.cells[over[cell]]]);
    });
  }
}

}  // namespace

Check coarse_check(const Content& content, const Catalogue& catalogue) {
  return [&content, &catalogue](Trial& trial) {
    const CoarseMap& coarse = *content.steering.coarse;
    const std::optional<Map>& generated = trial.context().coarse;
    if (coarse.content && !generated) fail_for_want_of_seed(coarse.painting.place, "this map");
    check_against(coarse.content ? *generated : coarse.painting.map, content, catalogue, trial);
  };
}

}  // namespace tilewright::verify
