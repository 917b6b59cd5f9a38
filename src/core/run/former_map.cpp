#include "run/former_map.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tilewright {
namespace {

Preferences::Split split_by(const Model& model, std::uint32_t offset, std::int32_t value) {
  const std::size_t tiles = model.rules->tiles();
  Preferences::Split split{Bitset(tiles), Bitset(tiles)};
  for (std::size_t tile = 0; tile < tiles; ++tile) {
    const bool shows_it = model.pattern(static_cast<Tile>(tile))[offset] == value;
    (shows_it ? split.liked : split.rest).insert(tile);
  }
  return split;
}

}  // namespace

Preferences preferences_for(const Grid& grid, const Model& model,
                            std::span<const std::int32_t> cells) {
  std::vector<std::int32_t> known(cells.begin(), cells.end());
  for (std::size_t at = 0; at < grid.absent.size(); ++at) {
    if (grid.absent[at]) known[at] = Map::absent;
  }
  for (std::int32_t& value : known) {
    if (value >= 0) value = model.representative(value);
  }
  Preferences preferences{.former = read_in(grid, model, known)};
  preferences.first.resize(preferences.former.size() + 1);

  constexpr std::uint32_t unmade = ~std::uint32_t{0};
  std::vector<std::uint32_t> splits(model.window.cells() * model.values.size(), unmade);
  auto next = known.begin();
  for_each_point(grid.shape, [&](const Point& at) {
    const std::int32_t value = *next++;
    if (value < 0) return;
    const Site site = site_of(grid, model, at);
    std::uint32_t& split = splits[site.offset * model.values.size() + value];
    if (split == unmade) {
      split = static_cast<std::uint32_t>(preferences.splits.size());
      preferences.splits.push_back(split_by(model, site.offset, value));
    }
    preferences.all.push_back({site.cell, split});
    ++preferences.first[site.cell + 1];
  });
  if (model.window.cells() > 1) {
    std::ranges::stable_sort(preferences.all, {}, &Preference::cell);
  }
  std::partial_sum(preferences.first.begin(), preferences.first.end(), preferences.first.begin());
  return preferences;
}

}  // namespace tilewright
