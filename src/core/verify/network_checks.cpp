// The constraints on regions of joined cells.
#include "verify/explorer.hpp"

namespace tilewright::verify {

/// In a part of a world, regions may be joined outside it. So only one that cannot leave is wrong,
/// since a world's network has no end.
static void check_ways_out(const Openings& openings, const CheckedConstraint& constraint,
                           CheckedMap& result) {
  const auto is_at_edge = [&](std::uint32_t cell) {
    const Point at = result.shape.point(cell);
    return std::min(at[0], at[1]) == 0 || at[0] + 1 == result.shape.size[0] ||
           at[1] + 1 == result.shape.size[1];
  };
  Explorer(openings, result).for_each_region([&](std::span<const std::uint32_t> region) {
    if (std::ranges::any_of(region, is_at_edge)) return;
    constraint.report(result, "{} is cut off from the rest of the world",
                      result.describe(region[0]));
  });
}

Check check_of(const Connected& rule, const CheckedConstraint& constraint) {
  return [constraint, openings = Openings(rule.ways, constraint)](CheckedMap& result) {
    if (result.context.origin) {
      check_ways_out(openings, constraint, result);
      return;
    }
    std::optional<std::size_t> first;
    Explorer(openings, result).for_each_region([&](std::span<const std::uint32_t> region) {
      if (!first) {
        first = region[0];
        return;
      }
      constraint.report(result, "{} is cut off from {}", result.describe(region[0]),
                        result.describe(*first));
    });
  };
}

// A region is a tree just if it has fewer joins than cells. Each join is met from both its ends.
Check check_of(const NoLoops& rule, const CheckedConstraint& constraint) {
  return [constraint, openings = Openings(rule.ways, constraint)](CheckedMap& result) {
    Explorer explorer(openings, result);
    explorer.for_each_region([&](std::span<const std::uint32_t> region) {
      std::size_t ends = 0;
      for (const std::uint32_t cell : region) {
        explorer.for_each_exit(
            cell, [&](const Contact& exit) { ends += explorer.is_joined(exit) ? 1 : 0; });
      }
      if (ends / 2 < region.size()) return;
      constraint.report(result, "there is one in the region of {}", result.describe(region[0]));
    });
  };
}

Check check_of(const Touches& rule, const CheckedConstraint& constraint) {
  return [constraint, openings = Openings(rule.ways, constraint),
          targets = constraint.members(rule.targets)](CheckedMap& result) {
    Explorer explorer(openings, result);
    explorer.for_each_region([&](std::span<const std::uint32_t> region) {
      bool touches = false;
      for (const std::uint32_t cell : region) {
        touches |= targets[result.value(cell)];
        explorer.for_each_exit(
            cell, [&](const Contact& exit) { touches |= targets[result.value(exit.cell)]; });
      }
      if (touches) return;
      constraint.report(result, "the region of {} does not", result.describe(region[0]));
    });
  };
}

}  // namespace tilewright::verify
