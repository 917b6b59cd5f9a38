// From restrictions on the output's positions to the zones of the problem's cells.
#include <map>

#include "model/steering/paintings.hpp"
#include "model/steering/restrictions.hpp"

namespace tilewright {
namespace {

/// Of a number from 0 to 1, by halving, since std::pow differs between platforms.
double nth_root(double number, std::size_t degree) {
  if (degree == 1 || number == 1) return number;
  // Far more bits than a whole weight keeps.
  constexpr int bits = 40;
  double low = 0;
  double high = 1;
  for (int round = 0; round < bits; ++round) {
    const double middle = (low + high) / 2;
    double power = 1;
    for (std::size_t i = 0; i < degree; ++i) power *= middle;
    (power <= number ? low : high) = middle;
  }
  return low;
}

/// Only ratios count, so the largest is made 1, and no product can overflow.
std::vector<double> product_of(const std::vector<double>& before, std::vector<double> factors) {
  for (std::size_t value = 0; value < before.size(); ++value) factors[value] *= before[value];
  if (const double largest = std::ranges::max(factors); largest > 0) {
    for (double& factor : factors) factor /= largest;
  }
  return factors;
}

/// Choosing a pattern settles about one side of its window, the rest being known already. The
/// values along one side therefore share a factor between them.
std::vector<std::uint32_t> scaled_weights(const Model& model, std::vector<double> factors) {
  if (factors.empty()) return {};
  const std::size_t side = cells_along_a_side(model);
  for (double& factor : factors) factor = nth_root(factor, side);
  checkpoint(model.patterns.size());
  std::vector<double> weights = model.weights;
  for (std::size_t tile = 0; tile < weights.size(); ++tile) {
    for (const auto value : model.pattern(tile)) weights[tile] *= factors[value];
  }
  return integer_weights(weights);
}

/// A bit for each side. A cell that can hold a module has eight at most.
using SideMask = std::uint8_t;

SideMask joined_sides(const Variant& variant) {
  SideMask sides = 0;
  for (int side = 0; side < std::ssize(variant.joined); ++side) {
    if (variant.is_joined(side)) sides |= 1U << side;
  }
  return sides;
}

/// Keeps each part of a module away from where its next part would lie outside the output.
std::vector<Restriction> whole_modules(const Grid& grid, const Model& model) {
  SideMask needed = 0;
  for (const Variant& variant : model.variants) needed |= joined_sides(variant);
  if (needed == 0) return {};

  const Topology::Stencils stencils = topology_of(grid).stencils();
  std::map<SideMask, CellRuns> lacking;
  for (Cell cell = 0; cell < grid.shape.cells(); ++cell) {
    SideMask closed = grid.absent.empty() || !grid.absent[cell] ? needed : 0;
    for_each_neighbour(stencils, cell, [&](Cell, std::uint32_t relation) {
      closed &= ~(1U << model.joints[relation].side);
    });
    if (closed != 0) lacking[closed].push_back({cell});
  }

  std::vector<Restriction> restrictions;
  for (auto& [closed, positions] : lacking) {
    const auto is_whole = [&, sides = closed](std::size_t value) {
      return (joined_sides(model.variants[value]) & sides) == 0;
    };
    restrictions.push_back({std::move(positions), Bitset::where(model.variants.size(), is_whole)});
  }
  return restrictions;
}

/// Keeps each distinct set of tiles once, and knows it by a number.
class TileSets {
 public:
  std::uint32_t number(Bitset tiles) {
    const auto [entry, is_new] = numbers_.try_emplace(std::move(tiles), sets_.size());
    if (is_new) sets_.push_back(&entry->first);
    return entry->second;
  }

  std::uint32_t intersection(std::uint32_t a, std::uint32_t b) {
    const auto [entry, is_new] = intersections_.try_emplace({a, b});
    if (is_new) entry->second = number(Bitset(*sets_[a]) &= *sets_[b]);
    return entry->second;
  }

  const Bitset& operator[](std::uint32_t number) const { return *sets_[number]; }

 private:
  std::map<Bitset, std::uint32_t> numbers_;
  std::vector<const Bitset*> sets_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> intersections_;
};

class ZoneBuilder {
 public:
  ZoneBuilder(const Grid& grid, const Model& model)
      : grid_(grid),
        model_(model),
        wave_(wave_shape(grid, model)),
        absent_(positions_where({{0, grid.absent.size()}},
                                [&](std::size_t at) { return grid.absent[at]; })) {
    sets_.number(Bitset::full(model.rules->tiles()));
  }

  void apply(const Restriction& restriction) {
    if (restriction.of_patterns) {
      const std::uint32_t set = sets_.number(restriction.allowed);
      for_each_site_run(restriction.positions, [&](Site site, std::size_t length) {
        if (site.offset == 0) narrow(site.cell, length, set);
      });
      return;
    }
    for_each_site_run(without(restriction.positions, absent_), [&](Site site, std::size_t length) {
      narrow(site.cell, length, tiles_with(restriction.allowed, site.offset));
    });
  }

  void apply(const Reweighting& reweighting) {
    factors_of_.resize(wave_.cells());
    std::unordered_map<std::uint32_t, std::uint32_t> becomes;
    std::pair<std::uint32_t, std::uint32_t> last(UINT32_MAX, 0);
    for_each_site_run(reweighting.positions, [&](Site site, std::size_t length) {
      if (site.offset != 0) return;
      for (std::uint32_t& number : std::span(factors_of_).subspan(site.cell, length)) {
        if (number != last.first) {
          const auto [entry, is_new] = becomes.try_emplace(number, factors_.size());
          if (is_new) factors_.push_back(product_of(factors_[number], reweighting.factors));
          checkpoint(is_new ? reweighting.factors.size() : 1);
          last = *entry;
        }
        number = last.second;
      }
    });
  }

  /// A cell whose whole window is known is fixed outright, which is far cheaper than a restriction.
  void keep(const Painting& partial, const CellRuns& kept) {
    const std::vector<std::int32_t>& names = partial.map.cells;
    const std::vector<std::optional<Bitset>> meanings =
        painted_values(partial, partial.map, model_);
    std::vector<std::int32_t> only_values;
    for (const std::optional<Bitset>& values : meanings) {
      only_values.push_back(values && count(*values) == 1 ? static_cast<int>(first(*values)) : -1);
    }
    std::vector<std::int32_t> known(names.size(), -1);
    for_each_position(kept, [&](std::size_t at) { known[at] = only_values[names[at]]; });
    fixed_ = read_in(grid_, model_, known);

    std::vector<CellRuns> rest(meanings.size());
    const bool are_cells = wave_ == grid_.shape;
    for_each_position(kept, [&](std::size_t at) {
      const std::size_t cell = are_cells ? at : site_of(grid_, model_, grid_.shape.point(at)).cell;
      if (fixed_[cell] == no_tile) append_position(rest[names[at]], at);
    });
    for (std::size_t name = 0; name < rest.size(); ++name) {
      if (!rest[name].empty()) apply(Restriction{std::move(rest[name]), *meanings[name]});
    }
    if (std::ranges::min(fixed_) == no_tile) fixed_.clear();
  }

  /// Only what some cell has ended up with becomes a zone.
  Problem finish() && {
    check_fixed();
    Problem problem{.rules = model_.rules,
                    .topology = wave_topology(grid_, model_),
                    .fixed = std::move(fixed_)};
    if (!factors_of_.empty()) set_of_.resize(wave_.cells());
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> zone_with;
    auto last = zone_with.end();
    for (std::size_t cell = 0; cell < set_of_.size(); ++cell) {
      checkpoint_at_turn(cell);
      const std::pair key(set_of_[cell], factors_of_.empty() ? 0 : factors_of_[cell]);
      if (last == zone_with.end() || last->first != key) {
        last = zone_with.try_emplace(key, zone_with.size()).first;
        if (zone_with.size() > problem.zones.size()) {
          problem.zones.push_back({sets_[key.first], scaled_weights(model_, factors_[key.second])});
        }
      }
      set_of_[cell] = last->second;
    }
    if (problem.zones.empty()) problem.zones.push_back({sets_[0]});
    if (problem.zones.size() > 1) problem.zone_of = std::move(set_of_);
    return problem;
  }

 private:
  /// Calls `visit(site, length)` for runs of positions whose cells follow on with the same offset.
  template <typename Visit>
  void for_each_site_run(const CellRuns& positions, Visit visit) const {
    for (const CellRun& run : positions) {
      for (std::size_t next = run.first; next < run.end();) {
        const Point at = grid_.shape.point(next);
        const std::size_t windows = std::max(wave_.size[0] - at[0], 1);
        const std::size_t length = std::min(run.end() - next, windows);
        checkpoint(length);
        visit(site_of(grid_, model_, at), length);
        next += length;
      }
    }
  }

  /// The set of the tiles whose pattern has one of the values at that offset.
  std::uint32_t tiles_with(const Bitset& values, std::uint32_t offset) {
    const auto [entry, is_new] = with_values_[offset].try_emplace(values);
    const auto holds = [&](std::size_t tile) { return has(values, model_.pattern(tile)[offset]); };
    if (is_new) entry->second = sets_.number(Bitset::where(model_.rules->tiles(), holds));
    return entry->second;
  }

  void narrow(Cell first, std::size_t length, std::uint32_t to) {
    if (to == 0) return;
    set_of_.resize(wave_.cells());
    std::uint32_t before = 0;
    std::uint32_t after = to;
    for (std::uint32_t& set : std::span(set_of_).subspan(first, length)) {
      if (set != before) after = sets_.intersection(before = set, to);
      set = after;
    }
  }

  /// The solver does not look at the zone of a fixed cell, so a clash there has to empty the cell.
  void check_fixed() {
    for (Cell cell = 0; cell < std::min(fixed_.size(), set_of_.size()); ++cell) {
      if (fixed_[cell] == no_tile || has(sets_[set_of_[cell]], fixed_[cell])) continue;
      fixed_[cell] = no_tile;
      set_of_[cell] = sets_.number(Bitset(model_.rules->tiles()));
    }
  }

  const Grid& grid_;
  const Model& model_;
  Shape wave_;
  CellRuns absent_;
  TileSets sets_;  ///< number 0 holds every tile
  std::map<std::uint32_t, std::map<Bitset, std::uint32_t>> with_values_;
  /// Each list has a factor for each value. Number 0 is empty, and changes nothing.
  std::vector<std::vector<double>> factors_{1};
  // These three are for each cell, once any cell needs them.
  std::vector<std::uint32_t> set_of_;
  std::vector<std::uint32_t> factors_of_;
  std::vector<Tile> fixed_;
};

}  // namespace

std::size_t cells_along_a_side(const Model& model) {
  const std::size_t cells = model.window.cells();
  std::size_t side = cells / model.window.size[0];
  // A window that is not a box has only its number of cells.
  while (!model.footprint.empty() && side * side < cells) ++side;
  return side;
}

Problem zoned_problem(const Content& content, const Model& model,
                      std::span<const Restriction* const> restrictions,
                      std::span<const Reweighting> reweightings, const CellRuns& kept) {
  ZoneBuilder zones(content.grid, model);
  for (const Restriction& restriction : whole_modules(content.grid, model))
    zones.apply(restriction);
  for (const Restriction* restriction : restrictions) zones.apply(*restriction);
  for (const Reweighting& reweighting : reweightings) zones.apply(reweighting);
  if (!kept.empty()) zones.keep(*content.steering.partial, kept);
  return std::move(zones).finish();
}

}  // namespace tilewright
