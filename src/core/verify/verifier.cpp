#include "verify/verifier.hpp"

#include "content/colour_names.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {
namespace {

std::vector<Check> rule_checks(const Content& content, const Lexicon& lexicon) {
  const Learning& learning = content.learning;
  std::vector<Numbers> samples;
  for (const Sample& sample : content.samples)
    samples.push_back(lexicon.values_of(sample, content.grid));

  std::vector<Check> checks;
  if (learning.type == ModelType::tiled) {
    checks.push_back(pair_check(content, lexicon, samples));
  } else if (content.grid.is_staggered()) {
    checks.push_back(staggered_check(content, lexicon, samples));
  } else {
    checks.push_back(window_check(content, lexicon, samples));
  }
  if (std::ranges::any_of(content.tiles, &TileEntry::is_module)) {
    checks.push_back(module_check(lexicon));
  }
  if (learning.keep_ends && !samples.empty()) checks.push_back(ends_check(lexicon, samples));
  if (learning.ground) checks.push_back(ground_check(content, lexicon, samples));
  return checks;
}

/// Why a map of that shape cannot be a result on this grid, if it cannot.
std::optional<std::string> misfit(const Map& map, const Grid& grid) {
  const Shape& shape = map.shape;
  if (shape.dims != grid.shape.dims) {
    return fmt::format("the result is {}, but the rules are for {} dimensions", shape.text(),
                       grid.shape.dims);
  }
  if (map.cells.size() != shape.cells()) {
    return fmt::format("the result's {} cells do not fill its size of {}", map.cells.size(),
                       shape.text());
  }
  if (shape != grid.shape && (!grid.is_lattice() || !grid.absent.empty())) {
    return fmt::format("the result is {}, but the grid is {}", shape.text(), grid.shape.text());
  }
  const Grid resized{.shape = shape, .wrap = grid.wrap, .type = grid.type, .stagger = grid.stagger};
  if (const auto axis = resized.uneven_axis()) {
    return fmt::format("the result is {}, but this grid wraps along {} only at an even size",
                       shape.text(), axis_names[*axis]);
  }
  return std::nullopt;
}

/// A part of an endless world has open edges, and its first cell is of the kind that the world has
/// there.
Grid grid_of_part(const Grid& world, const std::array<std::int64_t, 2>& origin) {
  const Point first{origin[0] % 2 == 0 ? 0 : 1, origin[1] % 2 == 0 ? 0 : 1};
  const bool even = world.is_staggered() ? world.stagger.shifted(first) : world.points_down(first);
  return {.shape = world.shape,
          .wrap = {false, false, world.wrap[2], world.wrap[3]},
          .type = world.type,
          .stagger = {world.stagger.axis, even}};
}

/// To a player an unknown tile is a wall, so a level is played in spite of those.
void add_constraint_checks(const Content& content, const Lexicon& lexicon,
                           std::vector<Check>& checks) {
  for (const ConstraintEntry& entry : content.steering.constraints) {
    const CheckedConstraint constraint{content, lexicon, entry};
    if (const auto* reach = std::get_if<Reach>(&entry.rule)) {
      checks.push_back(check_of(*reach, constraint));
    } else if (const auto* route = std::get_if<Route>(&entry.rule)) {
      checks.push_back(check_of(*route, constraint));
    } else {
      checks.push_back(constraint_check(constraint));
    }
  }
}

Verdict judge(const Map& map, const Grid& whole, const Lexicon& lexicon, const RunContext& context,
              std::span<const Check> first, std::span<const Check> then = {}) {
  const Grid part = context.origin ? grid_of_part(whole, *context.origin) : Grid{};
  const Grid& grid = context.origin ? part : whole;
  if (const auto why = misfit(map, grid)) return {.violations = 1, .messages = {*why}};
  CheckedMap result(map, lexicon, grid, context);
  for (const Check& check : first) check(result);
  for (const Check& check : then) check(result);
  return std::move(result.verdict);
}

}  // namespace

CheckedMap::CheckedMap(const Map& map, const Lexicon& lexicon, const Grid& cells,
                       const RunContext& run)
    : shape(map.shape), grid(cells), context(run), map_(map) {
  for (const std::string& name : map.tiles) {
    value_of_.push_back(lexicon.find(name).value_or(lexicon.size()));
  }
  value_of_.push_back(lexicon.size());
  report_blanks(lexicon);
  report_strays();
}

void CheckedMap::report_blanks(const Lexicon& lexicon) {
  for (std::size_t cell = 0; cell < map_.cells.size(); ++cell) {
    checkpoint_at_turn(cell);
    if (value(cell) != blank() || !present(cell)) continue;
    decided = false;
    const std::int32_t tile = map_.cells[cell];
    if (tile < 0 || std::cmp_greater_equal(tile, map_.tiles.size())) {
      filled = false;
      violation("the cell at {} is {}", position(cell),
                tile == Map::absent ? "missing" : "undecided");
    } else if (count_violation()) {
      verdict.messages.push_back(
          fmt::format("unknown tile {}{}", describe(cell), lexicon.suggest(map_.tiles[tile])));
    }
  }
}

// A picture has transparent pixels where it has no cells.
void CheckedMap::report_strays() {
  for (std::size_t cell = 0; cell < grid.absent.size(); ++cell) {
    const std::int32_t tile = map_.cells[cell];
    if (present(cell) || tile < 0 || std::cmp_greater_equal(tile, map_.tiles.size())) continue;
    if (const auto colour = named_colour(map_.tiles[tile]); colour && colour->a == 0) continue;
    violation("{} is outside the outline", describe(cell));
  }
}

const std::vector<std::uint64_t>& CheckedMap::uses() {
  if (!uses_.empty()) return uses_;
  uses_.resize(blank() + 1);
  for (std::size_t cell = 0; cell < map_.cells.size(); ++cell) {
    checkpoint_at_turn(cell);
    ++uses_[value(cell)];
  }
  return uses_;
}

std::optional<std::size_t> CheckedMap::cell_at(const std::vector<int>& position) const {
  if (std::ssize(position) != shape.dims) return std::nullopt;
  std::size_t cell = 0;
  for (int axis = 0; axis < shape.dims; ++axis) {
    if (position[axis] < 0 || position[axis] >= shape.size[axis]) return std::nullopt;
    cell += position[axis] * shape.stride(axis);
  }
  return cell;
}

}  // namespace tilewright::verify

namespace tilewright {

struct Verifier::Shared {
  explicit Shared(const Content& content)
      : lexicon(content), checks(verify::rule_checks(content, lexicon)) {}

  verify::Lexicon lexicon;
  std::vector<verify::Check> checks;
};

Verifier::Verifier(const Content& content, const Verifier* other)
    : grid_(content.grid),
      shared_(other != nullptr ? other->shared_ : std::make_shared<const Shared>(content)) {
  verify::add_constraint_checks(content, shared_->lexicon, steering_checks_);
  verify::add_placement_checks(content, shared_->lexicon, steering_checks_);
}

Verdict Verifier::check(const Map& map, const RunContext& context) const {
  return verify::judge(map, grid_, shared_->lexicon, context, shared_->checks, steering_checks_);
}

Verdict check_constraints(const Content& content, const Map& map, const RunContext& context) {
  const verify::Lexicon lexicon(content, map.tiles);
  std::vector<verify::Check> checks;
  verify::add_constraint_checks(content, lexicon, checks);
  return verify::judge(map, content.grid, lexicon, context, checks);
}

}  // namespace tilewright
