// A world's columns differ only in which regions lie over them. Each such kind of column is
// compiled as an output of its own, which wraps and is as narrow as the grid allows.
#include "model/steering/terrain_of.hpp"

#include <set>

#include "base/fail.hpp"
#include "content/noise.hpp"
#include "content/steering.hpp"
#include "model/steering/assumptions.hpp"
#include "model/steering/promises_of.hpp"

namespace tilewright {
namespace {

/// A bit for each region that lies over a column.
using Cover = std::uint64_t;

constexpr std::size_t most_regions = 64;
constexpr std::size_t most_covers = 4096;
/// A block must be several times as wide.
constexpr int longest_flat_reach = 128;
constexpr int longest_layered_reach = 32;

bool is_vertical(const Band& band) {
  const auto* along = std::get_if<Along>(&band.measure);
  return along != nullptr ? along->axis >= 2 : std::holds_alternative<Height>(band.measure);
}

/// Why a world cannot keep it. Empty if it can.
std::string reason_to_refuse(const ConstraintEntry& entry, int dims) {
  if (std::holds_alternative<Pin>(entry.rule)) {
    return "a pin counts from the corner of a map; use a region with a 'rect' instead";
  }
  if (const auto* border = std::get_if<Border>(&entry.rule)) {
    const bool exists = !border->sides.empty() && std::ranges::min(border->sides) >= Side::minus_z;
    return exists ? "" : "it has no sides but -z and +z";
  }
  if (const std::optional<int> reach = reach_in_a_world(entry)) {
    const int most = dims > 2 ? longest_layered_reach : longest_flat_reach;
    return *reach <= most ? "" : fmt::format("that is past a world's limit of {} steps", most);
  }
  return "it is a promise about the whole map, and each part of a world is made without the rest; "
         "a world keeps 'connected', 'separation' and 'max_run', and 'generate' keeps all";
}

/// One thing that varies over the plane, and the regions' bands of it.
struct Gauge {
  decltype(Band::measure) measure;
  std::optional<NoiseField> field;
  std::vector<std::pair<Band, Cover>> bands;

  /// The regions that this level does not rule out.
  [[nodiscard]] Cover cover_at(std::int64_t level) const {
    Cover cover = ~Cover{0};
    for (const auto& [band, region] : bands) {
      if (!band.holds(level)) cover &= ~region;
    }
    return cover;
  }

  [[nodiscard]] Cover cover_at(std::int64_t x, std::int64_t y) const {
    if (field) return cover_at(field->level({x, y}));
    return cover_at(std::get<Along>(measure).axis == 0 ? x : y);
  }

  /// A cover changes only where a band begins or ends.
  [[nodiscard]] std::set<Cover> covers() const {
    using Limits = std::numeric_limits<std::int64_t>;
    std::set<Cover> all{cover_at(Limits::min())};
    for (const auto& [band, region] : bands) {
      all.insert({cover_at(band.min), cover_at(std::min(band.max, Limits::max() - 1) + 1)});
    }
    return all;
  }
};

std::vector<Gauge> gauges_of(const std::vector<Region>& regions, std::uint64_t seed) {
  std::vector<Gauge> gauges;
  for (std::size_t index = 0; index < regions.size(); ++index) {
    for (const Band& band : regions[index].scope.bands) {
      if (is_vertical(band)) continue;
      auto gauge = std::ranges::find(gauges, band.measure, &Gauge::measure);
      if (gauge == gauges.end()) {
        gauge = gauges.insert(gauge, {band.measure});
        if (const auto* noise = std::get_if<Noise>(&band.measure)) {
          gauge->field.emplace(*noise, seed, NoiseField::Space{});
        }
      }
      gauge->bands.emplace_back(band, Cover{1} << index);
    }
  }
  return gauges;
}

/// In ascending order.
std::vector<Cover> possible_covers(const std::vector<Gauge>& gauges, const std::string& place) {
  std::set<Cover> covers{~Cover{0}};
  for (const Gauge& gauge : gauges) {
    const std::set<Cover> before = std::exchange(covers, {});
    for (const Cover allowed : gauge.covers()) {
      for (const Cover cover : before) covers.insert(cover & allowed);
    }
    if (covers.size() > most_covers) {
      fail(place, "the ways in which the regions overlap are past a world's limit of {}",
           most_covers);
    }
  }
  return {covers.begin(), covers.end()};
}

/// The regions as a column under that cover has them.
std::vector<Region> regions_under(Cover cover, std::vector<Region> regions) {
  for (std::size_t index = 0; index < regions.size(); ++index) {
    std::vector<Band>& bands = regions[index].scope.bands;
    std::erase_if(bands, [](const Band& band) { return !is_vertical(band); });
    if ((cover >> index & 1) == 0) bands.push_back({Along{0}, 1, 0});
  }
  return regions;
}

struct Columns {
  std::vector<Gauge> gauges;
  std::vector<Cover> covers;
  /// For each cover, the zone at each height.
  std::vector<std::vector<std::uint32_t>> zones;

  [[nodiscard]] std::uint32_t zone_at(std::int64_t x, std::int64_t y, int z) const {
    Cover cover = ~Cover{0};
    for (const Gauge& gauge : gauges) cover &= gauge.cover_at(x, y);
    return zones[std::ranges::lower_bound(covers, cover) - covers.begin()][z];
  }
};

}  // namespace

std::optional<Objection> objection_to_a_world(const Content& content) {
  const Steering& steering = content.steering;
  const int dims = content.grid.shape.dims;
  if (!content.grid.is_lattice() || dims < 2 || dims > 3) {
    return Objection{content.place,
                     "an endless world needs a regular grid of two or three dimensions"};
  }
  std::optional<Objection> first;
  const auto refuse = [&](bool asked, const std::string& place, std::string_view what) {
    if (asked && !first) first = Objection{place, fmt::format("an endless world {}", what)};
  };
  for (const ConstraintEntry& entry : steering.constraints) {
    if (const std::string reason = reason_to_refuse(entry, dims); !reason.empty()) {
      refuse(true, entry.place, fmt::format("cannot keep {}: {}", constraint_text(entry), reason));
    }
  }
  const char* stretched = "has no size to stretch a map over; use regions by 'noise' or 'rect'";
  const char* bottomless = "in two dimensions has no bottom to measure from";
  refuse(steering.partial.has_value(), content.place, "cannot complete a partial map");
  refuse(steering.outline.has_value(), content.place, "has no outline, so it takes no mask");
  refuse(steering.coarse.has_value(), content.place, stretched);
  refuse(dims == 2 && (content.learning.ground || content.learning.keep_ends), content.place,
         "in two dimensions has no bottom for the ground");
  for (const Painting& never : steering.never) {
    refuse(!fits_in_a_window(content, never.map.shape), never.place,
           "keeps a 'never' only if it fits in one pattern; raise 'n', or 'forbid' a pair");
  }
  for (const Region& region : steering.regions) {
    refuse(region.scope.mask || region.density, region.place, stretched);
    refuse(dims == 2 && std::ranges::any_of(region.scope.bands, is_vertical), region.place,
           bottomless);
  }
  if (first || steering.regions.size() <= most_regions) return first;
  return Objection{content.place,
                   fmt::format("the regions are past a world's limit of {}", most_regions)};
}

void refuse_what_needs_an_end(const Content& content) {
  if (const auto found = objection_to_a_world(content)) fail(found->place, "{}", found->cause);
}

Terrain build_terrain(const Content& content, const Model& model, std::uint64_t seed) {
  refuse_what_needs_an_end(content);
  Content column = content;
  column.grid.absent.clear();
  for (int axis = 0; axis < 2; ++axis) {
    column.grid.shape.size[axis] = content.grid.alternates(axis) ? 2 : 1;
    column.grid.wrap[axis] = true;
  }

  Columns columns{gauges_of(content.steering.regions, seed)};
  columns.covers = possible_covers(columns.gauges, content.place);
  Terrain terrain{.rules = model.rules, .promises = promises_of(content, model)};
  for (const Cover cover : columns.covers) {
    checkpoint();
    column.steering.regions = regions_under(cover, content.steering.regions);
    Problem problem = Assumptions(column, model).problem();
    const Shape& cells = problem.topology.lattice()->shape;
    problem.zone_of.resize(cells.cells());
    std::vector<std::uint32_t>& zones = columns.zones.emplace_back();
    for (int z = 0; z < cells.size[2]; ++z) {
      zones.push_back(static_cast<std::uint32_t>(terrain.zones.size()) +
                      problem.zone_of[cells.index({0, 0, z})]);
      const Bitset& allowed = problem.zone(cells.index({0, 0, z})).allowed;
      if (z == std::ssize(terrain.everywhere)) terrain.everywhere.push_back({allowed});
      terrain.everywhere[z].allowed &= allowed;
    }
    terrain.zones.insert(terrain.zones.end(), problem.zones.begin(), problem.zones.end());
    terrain.lattice = *problem.topology.lattice();
    terrain.constraints = std::move(problem.constraints);
    std::erase_if(terrain.constraints, [](const ConstraintMaker& maker) { return !maker.soft; });
    terrain.variety = problem.variety;
  }
  if (terrain.zones.size() > 1) {
    terrain.zone_at = [shared = std::make_shared<const Columns>(std::move(columns))](
                          std::int64_t x, std::int64_t y, int z) {
      return shared->zone_at(x, y, z);
    };
  }
  return terrain;
}

}  // namespace tilewright
