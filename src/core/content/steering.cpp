#include "content/steering.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace tilewright {
namespace {

std::string ways_text(const Ways& ways) {
  std::string text = ways.tiles.words.empty() ? "tiles" : selector_text(ways.tiles);
  if (!ways.through.empty())
    text += fmt::format(" joined through '{}'", fmt::join(ways.through, "' or '"));
  if (ways.closed.empty()) return text;
  std::vector<std::string> closed;
  for (const auto& [tiles, sides] : ways.closed)
    closed.push_back(fmt::format("{} closed at {}", selector_text(tiles), fmt::join(sides, " ")));
  return fmt::format("{} (with {})", text, fmt::join(closed, ", and "));
}

/// For a constraint that has no words of its own below.
std::string text_of(const auto& rule) {
  return fmt::format("the {} constraint", rule.type);
}

std::string text_of(const CustomConstraint& custom) {
  return fmt::format("the custom constraint '{}'", custom.name);
}

std::string text_of(const Pin& pin) {
  return fmt::format("the pin of {} at {}", selector_text(pin.tiles), fmt::join(pin.at, ","));
}

std::string text_of(const Border& border) {
  std::string text = "the border";
  if (!border.tiles.words.empty()) text += " of " + selector_text(border.tiles);
  if (!border.outside.words.empty()) text += " with " + selector_text(border.outside) + " outside";
  if (!border.socket.empty())
    text += fmt::format(" with the socket '{}'", fmt::join(border.socket, "', '"));
  if (!border.sides.empty()) text += " at";
  for (const Side side : border.sides) text += " " + side_name(static_cast<int>(side));
  return text;
}

std::string text_of(const Count& count) {
  const auto percent = [](double share) {
    return 100.0 * static_cast<double>(billionths(share)) / billion;
  };
  std::vector<std::string> bounds;
  if (count.max == count.min.value_or(0)) {
    bounds.push_back(fmt::format("exactly {}", *count.max));
  } else {
    if (count.min > 0U) bounds.push_back(fmt::format("at least {}", *count.min));
    if (count.max) bounds.push_back(fmt::format("at most {}", *count.max));
  }
  if (count.min_share > 0) bounds.push_back(fmt::format("at least {}%", percent(*count.min_share)));
  if (count.max_share.value_or(1) < 1) {
    bounds.push_back(fmt::format("at most {}%", percent(*count.max_share)));
  }
  return fmt::format("the count of {} ({})", selector_text(count.tiles),
                     fmt::join(bounds, " and "));
}

std::string text_of(const Separation& separation) {
  const Selector& from = separation.from;
  return fmt::format("the separation of {}{} by {} steps", selector_text(separation.tiles),
                     from.words.empty() ? "" : " from " + selector_text(from), separation.distance);
}

std::string text_of(const MaxRun& run) {
  return fmt::format("the max_run of {} for {} along {}", run.length, selector_text(run.tiles),
                     run.axis);
}

std::string text_of(const MirrorSymmetry& symmetry) {
  return fmt::format("the mirror symmetry along {}", axis_names[static_cast<int>(symmetry.axis)]);
}

std::string text_of(const Connected& connected) {
  return "the connected region of " + ways_text(connected.ways);
}

std::string text_of(const Route& route) {
  return fmt::format(
      "the route over {} from {} to {}{}", ways_text(route.ways), fmt::join(route.from, ","),
      fmt::join(route.to, ","),
      route.min_steps > 0 ? fmt::format(" of at least {} steps", route.min_steps) : "");
}

std::string text_of(const NoLoops& rule) {
  return "the rule of no loops in " + ways_text(rule.ways);
}

std::string text_of(const Touches& touches) {
  return fmt::format("the rule that each region of {} touches {}", ways_text(touches.ways),
                     selector_text(touches.targets));
}

/// "2 to 5", "at least 2" and so on.
std::string range_text(std::optional<int> min, std::optional<int> max) {
  if (!max) return fmt::format("at least {}", min.value_or(0));
  if (!min) return fmt::format("at most {}", *max);
  return min == max ? fmt::format("exactly {}", *min) : fmt::format("{} to {}", *min, *max);
}

std::string text_of(const Regions& rule) {
  std::vector<std::string> bounds;
  if (rule.min || rule.max) bounds.push_back(range_text(rule.min, rule.max));
  if (rule.min_size || rule.max_size)
    bounds.push_back(fmt::format("each of {} cells", range_text(rule.min_size, rule.max_size)));
  if (rule.min_width) bounds.push_back(fmt::format("at least {} wide", *rule.min_width));
  return fmt::format("the regions of {} ({})", ways_text(rule.ways), fmt::join(bounds, ", "));
}

std::string text_of(const NoChokepoints& rule) {
  return "the rule of no chokepoints in " + ways_text(rule.ways);
}

std::string endpoint_text(const Endpoint& endpoint) {
  if (const auto* tiles = std::get_if<Selector>(&endpoint)) return selector_text(*tiles);
  if (const auto* side = std::get_if<Side>(&endpoint))
    return "the side " + side_name(static_cast<int>(*side));
  return fmt::format("{}", fmt::join(std::get<std::vector<int>>(endpoint), ","));
}

std::string text_of(const Reach& reach) {
  std::string text =
      fmt::format("the reach from {} to {}", endpoint_text(reach.from), endpoint_text(reach.to));
  if (reach.min_steps > 0) text += fmt::format(" of at least {} moves", reach.min_steps);
  if (const std::size_t locks = reach.locks.size(); locks > 0)
    text += fmt::format(" with {} lock{}", locks, locks == 1 ? "" : "s");
  return text;
}

}  // namespace

bool binds_whole_map(const ConstraintEntry& entry) {
  return !std::holds_alternative<Pin>(entry.rule) && !std::holds_alternative<Border>(entry.rule);
}

bool depends_on_seed(const Scope& scope) {
  return std::ranges::any_of(scope.bands, [](const Band& band) {
    const auto* noise = std::get_if<Noise>(&band.measure);
    return noise != nullptr && !noise->seed;
  });
}

bool depends_on_seed(const Steering& steering) {
  const auto varies = [](const Region& region) { return depends_on_seed(region.scope); };
  return (steering.coarse && steering.coarse->content) ||
         std::ranges::any_of(steering.regions, varies);
}

std::string selector_text(const Selector& selector) {
  return fmt::format("'{}'", fmt::join(selector.words, "' or '"));
}

std::string_view constraint_type(const ConstraintEntry& entry) {
  return std::visit([](const auto& rule) { return rule.type; }, entry.rule);
}

std::string constraint_text(const ConstraintEntry& entry) {
  return std::visit([](const auto& rule) { return text_of(rule); }, entry.rule);
}

}  // namespace tilewright
