#include "verify/trial.hpp"

#include <utility>

#include "base/checkpoint.hpp"
#include "content/colour_names.hpp"

namespace tilewright::verify {

Trial::Trial(const Map& map, const Catalogue& catalogue, const Grid& grid,
             const RunContext& context)
    : map_(map), grid_(grid), context_(context), adjacency_(grid, map.shape) {
  for (const std::string& name : map.tiles) {
    value_of_.push_back(catalogue.find(name).value_or(catalogue.size()));
  }
  value_of_.push_back(catalogue.size());
  report_blanks(catalogue);
  report_strays();
}

void Trial::report_blanks(const Catalogue& catalogue) {
  for (std::size_t cell = 0; cell < map_.cells.size(); ++cell) {
    checkpoint_at_turn(cell);
    if (value(cell) != blank() || !present(cell)) continue;
    decided_ = false;
    violation([&] {
      const std::int32_t tile = map_.cells[cell];
      if (tile == Map::absent) return fmt::format("the cell at {} is missing", position(cell));
      if (tile < 0 || std::cmp_greater_equal(tile, map_.tiles.size())) {
        return fmt::format("the cell at {} is undecided", position(cell));
      }
      return fmt::format("unknown tile {}{}", describe(cell), catalogue.suggest(map_.tiles[tile]));
    });
  }
}

// A picture has transparent pixels where it has no cells.
void Trial::report_strays() {
  for (std::size_t cell = 0; cell < grid_.absent.size(); ++cell) {
    const std::int32_t tile = map_.cells[cell];
    if (present(cell) || tile < 0 || std::cmp_greater_equal(tile, map_.tiles.size())) continue;
    if (const auto colour = named_colour(map_.tiles[tile]); colour && colour->a == 0) continue;
    violation([&] { return fmt::format("{} is outside the outline", describe(cell)); });
  }
}

const std::vector<std::uint64_t>& Trial::uses() {
  if (!uses_.empty()) return uses_;
  uses_.resize(blank() + 1);
  for (std::size_t cell = 0; cell < map_.cells.size(); ++cell) {
    checkpoint_at_turn(cell);
    ++uses_[value(cell)];
  }
  return uses_;
}

std::string Trial::describe(std::size_t cell) const {
  return fmt::format("'{}' at {}", map_.tiles[map_.cells[cell]], position(cell));
}

}  // namespace tilewright::verify
