// The checks of a recipe's steering.
#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "content/colour_names.hpp"
#include "settle/draft.hpp"
#include "settle/values.hpp"

namespace tilewright {
namespace {

constexpr int most_octaves = 8;
constexpr double most_factor = 1e6;
constexpr double least_cluster_factor = 0.001;

void check_jump(const Jump& jump, const std::string& place) {
  if (jump.empty()) fail(place, "a jump needs at least one cell, as in [[0, -1], [1, -1]]");
  if (std::ssize(jump) > limits::jump_cells)
    fail(place, "this jump is past the limit of {} cells", limits::jump_cells);
  for (const auto& [x, y] : jump) {
    if (std::min(x, y) >= -limits::jump_cells && std::max(x, y) <= limits::jump_cells) continue;
    fail(place, "{},{} is past the limit of {} cells from the take-off", x, y, limits::jump_cells);
  }
}

/// Checks each of a constraint's keys by its type.
struct KeyCheck {
  const std::string& place;

  void required(const char* key, auto& value) const { check(value, place + "." + key); }
  void optional(const char* key, auto& value) const { required(key, value); }
  void optional(const char* key, Selector& tiles) const {
    check_selector(tiles, place + "." + key, true);
  }

  static void check(Selector& tiles, const std::string& here) { check_selector(tiles, here); }
  static void check(std::string& name, const std::string& here) { check_name(name, here); }
  static void check(int number, const std::string& here) {
    if (number < 0) fail(here, "expected at least 0, not {}", number);
  }
  static void check(double share, const std::string& here) {
    if (!(share >= 0 && share <= 1)) fail(here, "expected a share from 0 to 1, not {}", share);
  }
  static void check(std::pair<Selector, Selector>& pair, const std::string& here) {
    check(pair.first, here);
    check(pair.second, here);
  }
  static void check(Endpoint& endpoint, const std::string& here) {
    std::visit([&](auto& kind) { check(kind, here); }, endpoint);
  }
  static void check(std::vector<Jump>& jumps, const std::string& here) {
    if (jumps.size() > limits::jumps)
      fail(here, "this is past the limit of {} jumps", limits::jumps);
    for (const Jump& jump : jumps)
      check_jump(jump, fmt::format("{}[{}]", here, &jump - jumps.data()));
  }
  template <typename Value>
  static void check(Value& value, const std::string& here) {
    if constexpr (requires(const KeyCheck& key) { value[0].keys(value[0], key); }) {
      for (auto& item : value) {
        const std::string place = fmt::format("{}[{}]", here, &item - value.data());
        const KeyCheck key{place};
        item.keys(item, key);
      }
    } else if constexpr (std::ranges::range<Value>) {
      for (auto& item : value) check(item, here);
    } else if constexpr (requires { *value; }) {
      if (value) check(*value, here);
    } else if constexpr (std::is_enum_v<Value>) {
      check_known(value, here);
    }
  }
};

/// What involves several keys.
void check_together(const auto& /*rule*/, const std::string& /*place*/) {}

void check_together(const Border& border, const std::string& place) {
  if (border.tiles.words.empty() && border.outside.words.empty() && border.socket.empty())
    fail(place, "a border needs 'tiles', 'outside' or 'socket'");
}

void check_together(const Regions& rule, const std::string& place) {
  if (!rule.min && !rule.max && !rule.min_size && !rule.max_size && !rule.min_width) {
    fail(place, "it needs 'min', 'max', 'min_size', 'max_size' or 'min_width'");
  }
  if (rule.max && rule.min > rule.max) fail(place, "'min' is above 'max'");
  if (rule.max_size && rule.min_size > rule.max_size) fail(place, "'min_size' is above 'max_size'");
  if (rule.min_width > limits::region_width)
    fail(place + ".min_width", "this is past the limit of {}", limits::region_width);
}

void check_together(const Reach& reach, const std::string& place) {
  if (reach.locks.size() > limits::locks)
    fail(place + ".locks", "this is past the limit of {} locks", limits::locks);
  if (reach.jumps && !(reach.ways.through.empty() && reach.ways.closed.empty())) {
    fail(place + ".jumps", "a jump cuts corners, so it cannot be held to 'through' or 'closed'");
  }
}

void check_together(const Count& count, const std::string& place) {
  if (!count.min && !count.max && !count.min_share && !count.max_share) {
    fail(place, "a count needs 'min', 'max', 'min_share' or 'max_share'");
  }
  if (count.max && count.min > count.max) fail(place, "'min' is above 'max'");
  if (count.max_share && count.min_share > count.max_share)
    fail(place, "'min_share' is above 'max_share'");
}

void check_kind(auto& constraint, const std::string& place) {
  const KeyCheck key{place};
  constraint.keys(constraint, key);
  if constexpr (requires { constraint.ways; }) {
    if (constraint.ways.tiles.words.empty() && constraint.ways.through.empty())
      fail(place, "the key 'tiles' is missing");
  }
  check_together(constraint, place);
}

void check_kind(CustomConstraint& custom, const std::string& place) {
  check_name(custom.name, place + ".name");
  KeyCheck::check(custom.sets, place + ".sets");
  if (!custom.propagate)
    fail(place, "the custom constraint '{}' has no 'propagate' function", custom.name);
}

void check_constraint(ConstraintEntry& entry) {
  std::visit([&](auto& constraint) { check_kind(constraint, entry.place); }, entry.rule);
}

/// Puts each group after those that it names.
std::vector<TileGroup> members_first(const std::vector<TileGroup>& groups) {
  std::map<std::string_view, std::vector<std::size_t>> named_by;
  for (const TileGroup& group : groups) named_by.try_emplace(group.name);
  std::vector<std::size_t> waits(groups.size());
  std::vector<TileGroup> ordered;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    for (const std::string& word : groups[index].members.words) {
      const auto member = named_by.find(word);
      if (member == named_by.end()) continue;
      member->second.push_back(index);
      ++waits[index];
    }
    if (waits[index] == 0) ordered.push_back(groups[index]);
  }
  for (std::size_t next = 0; next < ordered.size(); ++next) {
    for (const std::size_t index : named_by.at(ordered[next].name)) {
      if (--waits[index] == 0) ordered.push_back(groups[index]);
    }
  }
  if (ordered.size() == groups.size()) return ordered;
  const TileGroup& stuck = groups[std::ranges::max_element(waits) - waits.begin()];
  fail(stuck.members.place,
       "'{}', or a group in it, contains itself; a group cannot share its name with a tile",
       stuck.name);
}

void check_groups(std::vector<TileGroup>& groups, const std::string& place) {
  std::set<std::string_view> names;
  for (TileGroup& group : groups) {
    check_name(group.name, place);
    check_selector(group.members, place + "." + group.name);
    if (!names.insert(group.name).second) fail(place, "the group '{}' is listed twice", group.name);
  }
  groups = members_first(groups);
}

void check_factors(std::vector<Factor>& factors, double least, const std::string& place) {
  for (auto& [tiles, times] : factors) {
    check_selector(tiles, place);
    if (times >= least && times <= most_factor) continue;
    fail(tiles.place, "expected a number from {} to {}, not {}", least, most_factor, times);
  }
}

void check_mask(Mask& mask, const std::string& place) {
  if (mask.place.empty()) mask.place = place;
  check_shape(mask.shape, mask.place);
  if (mask.inside.size() != mask.shape.cells()) {
    fail(mask.place, "the size {} needs {} cells, not {}", mask.shape.text(), mask.shape.cells(),
         mask.inside.size());
  }
  if (std::ranges::count(mask.inside, true) == 0) fail(mask.place, "nothing is inside this mask");
}

void check_scope(Scope& scope) {
  for (const Band& band : scope.bands) {
    if (band.min > band.max) fail(scope.place, "'min' is above 'max'");
    const auto* along = std::get_if<Along>(&band.measure);
    if (along != nullptr && (along->axis < 0 || along->axis >= max_dims)) {
      fail(scope.place, "there is no axis {}", along->axis);
    }
    const auto* noise = std::get_if<Noise>(&band.measure);
    if (noise != nullptr &&
        (noise->scale < 1 || noise->octaves < 1 || noise->octaves > most_octaves)) {
      fail(scope.place + ".noise",
           "it needs a 'scale' of at least 1, and 'octaves' from 1 to the limit of {}",
           most_octaves);
    }
  }
  if (scope.mask) check_mask(*scope.mask, scope.place);
  if (scope.outside && scope.bands.empty() && !scope.mask) {
    fail(scope.place, "'outside' needs a 'rect', 'mask', 'noise' or 'height' to be outside of");
  }
}

void check_density(const Region& region) {
  const std::string place = region.place + ".density";
  const auto& [shape, greys] = *region.density;
  check_shape(shape, place);
  if (greys.size() != shape.cells())
    fail(place, "the size {} needs {} greys, not {}", shape.text(), shape.cells(), greys.size());
  if (shape.dims != 2) fail(place, "expected a picture, which has two dimensions");
  if (region.weights.empty())
    fail(place, R"(this scales the region's 'weights'; give some, as in {{"tree": 1}})");
}

void check_region(Region& region) {
  if (region.density) check_density(region);
  if (region.scope.place.empty()) region.scope.place = region.place;
  check_scope(region.scope);
  if (region.tiles) check_selector(*region.tiles, region.place + ".tiles");
  check_factors(region.weights, 0, region.place + ".weights");
  if (!region.tiles && region.weights.empty())
    fail(region.place, "a region needs 'tiles' or 'weights'");
}

void check_reroll(Scope& scope) {
  check_scope(scope);
  if (depends_on_seed(scope)) {
    fail(scope.place, "noise that picks cells to roll again needs a 'seed' of its own");
  }
}

void check_painting(Painting& painting, const std::string& place, bool has_map = true) {
  if (painting.place.empty()) painting.place = place;
  if (has_map) check_map(painting.map, painting.place);
  for (const std::string& name : painting.map.tiles) {
    if (painting.is_picture && !is_colour(name)) fail(painting.place, "'{}' is no colour", name);
  }
  for (auto& [name, tiles] : std::exchange(painting.legend, {})) {
    check_selector(tiles, painting.place, true);
    const std::optional<Colour> colour = named_colour(name);
    if (painting.legend.emplace(colour ? colour_name(*colour) : composed(name), tiles).second)
      continue;
    fail(tiles.place, "the {} '{}' is given twice", colour ? "colour" : "name", name);
  }
}

void check_coarse(CoarseMap& coarse, const std::string& place) {
  int depth = 0;
  for (const CoarseMap* inner = &coarse; inner->recipe && inner->recipe->steering.coarse;
       inner = &*inner->recipe->steering.coarse) {
    if (++depth == limits::nesting)
      fail(place, "coarse maps are nested past the limit of {}", depth);
  }
  if (const auto recipe = std::exchange(coarse.recipe, nullptr)) {
    coarse.content = std::make_shared<const Content>(settle(checked_draft(*recipe), {}));
  }
  if (coarse.content && !coarse.painting.map.cells.empty())
    fail(place, "give a map or a recipe, not both");
  check_painting(coarse.painting, place, !coarse.content);
  if (coarse.margin.value_or(0) < 0) fail(place + ".margin", "expected at least 0");
  if (coarse.between) check_selector(*coarse.between, place + ".between");
}

/// `prefix` makes a key's name its place. The last two say how the plain algorithm is asked for.
void check_settings(const auto& settings, const std::string& prefix, std::string_view oldest,
                    std::string_view weighted) {
  if (const auto number = settings.algorithm;
      number && (*number < oldest_algorithm || *number > newest_algorithm)) {
    fail(prefix + "algorithm", "this release has the algorithms {} and {}, and not {}",
         oldest_algorithm, newest_algorithm, *number);
  }
  if (!settings.likeness) return;
  if (const double likeness = *settings.likeness; !(likeness >= 0 && likeness <= 1)) {
    fail(prefix + "likeness", "expected a number from 0 to 1, not {}", likeness);
  }
  if (is_plain(settings)) {
    fail(prefix + "likeness", "this has no effect with {}; give one or the other",
         settings.algorithm == oldest_algorithm ? oldest : weighted);
  }
}

/// A generated coarse map shapes the cells, so a seed keeps its cells only if that keeps its own.
void hand_down_to_coarse_map(Steering& outer) {
  if (!is_plain(outer) || !outer.coarse || !outer.coarse->content) return;
  Content inner = *outer.coarse->content;
  Steering& steering = inner.steering;
  if (steering.likeness || steering.algorithm) return;
  steering.algorithm = outer.algorithm;
  if (!steering.frequencies && outer.frequencies == Frequencies::weighted) {
    steering.frequencies = Frequencies::weighted;
  }
  hand_down_to_coarse_map(steering);
  outer.coarse->content = std::make_shared<const Content>(std::move(inner));
}

/// Fails if `frequencies`, `likeness` or `algorithm` is out of range, or contradicts another.
void check_choices(Content& content) {
  Steering& steering = content.steering;
  check_settings(steering, content.place + ": ", R"("algorithm": 2)",
                 R"("frequencies": "weighted")");
  // To ask for equal weights is to ask that the samples' proportions be left out.
  if (content.learning.equal_weights && !steering.frequencies && !steering.likeness) {
    steering.frequencies = Frequencies::weighted;
  }
}

}  // namespace

void check_steering(Content& content) {
  Steering& steering = content.steering;
  const auto at = [&](const char* key) { return fmt::format("{}: {}", content.place, key); };
  for_each_placed(steering.constraints, at("constraints"), check_constraint);
  check_groups(steering.groups, at("groups"));
  for_each_placed(steering.regions, at("regions"), check_region);
  if (steering.coarse) check_coarse(*steering.coarse, at("coarse"));
  if (steering.partial) check_painting(*steering.partial, at("complete"));
  if (!steering.reroll.empty() && !steering.partial)
    fail(at("reroll"), "there is no map to roll again");
  for_each_placed(steering.reroll, at("reroll"), check_reroll);
  for_each_placed(steering.never, at("never"),
                  [](Painting& painting) { check_painting(painting, painting.place); });
  if (steering.outline) check_mask(*steering.outline, at("mask"));
  check_factors(steering.clusters, least_cluster_factor, at("clustering"));
  if (content.background) check_painting(*content.background, at("background"));
  check_choices(content);
}

void apply_choice_options(Steering& steering, const InputOptions& options) {
  check_settings(options, "--", "--algorithm 2", "--frequencies weighted");
  if (is_plain(options)) steering.likeness.reset();
  if (options.likeness) {
    steering.likeness = options.likeness;
    steering.algorithm.reset();
    if (steering.frequencies == Frequencies::weighted) steering.frequencies.reset();
  }
  if (options.frequencies) steering.frequencies = options.frequencies;
  if (options.algorithm) steering.algorithm = options.algorithm;
  hand_down_to_coarse_map(steering);
}

}  // namespace tilewright
