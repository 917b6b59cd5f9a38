// What may stand where. Whether a cell is in a scope, or what lies over it, is asked cell by cell.
#include <cmath>
#include <list>
#include <map>
#include <numeric>
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/noise.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {
namespace {

/// A rule that cannot be judged is never passed over.
[[noreturn]] void fail_for_want_of_seed(const std::string& place, std::string_view what) {
  fail(place,
       "{} follows the seed, and the result does not say which it was made with; give that seed, "
       "with --seed or as 'seed'",
       what);
}

/// Where each cell of one result lies.
class Geometry {
 public:
  explicit Geometry(const CheckedMap& result) : result_(result) {}

  /// Those of a region's cells that hold one of the values.
  std::vector<std::uint32_t> cells_in(const Region& region, const Members& values) {
    const Scope& scope = region.scope;
    if (scope.mask) require_stretchable(scope.mask->shape, scope.mask->place);
    std::vector<Measure> measures;
    for (const Band& band : scope.bands) measures.push_back(measure_of(band, region));
    const auto is_inside = [&](const Point& at) {
      for (std::size_t i = 0; i < measures.size(); ++i) {
        if (!scope.bands[i].holds(measures[i](at))) return false;
      }
      return !scope.mask || scope.mask->inside[cell_over(at, scope.mask->shape)];
    };

    std::array<std::vector<int>, max_dims> steps;
    Shape crossings;
    for (int axis = 0; axis < max_dims; ++axis) {
      steps[axis] = steps_along(axis, scope);
      crossings.size[axis] = static_cast<int>(steps[axis].size());
    }
    std::vector<std::uint32_t> cells;
    for_each_point(crossings, [&](const Point& i) {
      const Point at{steps[0][i[0]], steps[1][i[1]], steps[2][i[2]], steps[3][i[3]]};
      const std::size_t cell = shape_.index(at);
      if (values[result_.value(cell)] && is_inside(at) != scope.outside) cells.push_back(cell);
    });
    return cells;
  }

  void require_stretchable(const Shape& map, const std::string& place) const {
    for (int axis = std::max(shape_.dims, on_mesh_ ? 2 : 1); axis < max_dims; ++axis) {
      if (map.size[axis] == 1) continue;
      fail(place, "a map of {} cannot be stretched over an output of {}", map.text(),
           shape_.text());
    }
  }

  /// The cell of a stretched map that lies over the middle of one of the result's. A map with a
  /// cell for each face of a mesh is taken as it is, and any other is seen from above.
  [[nodiscard]] std::size_t cell_over(const Point& at, const Shape& map) const {
    const bool by_faces = on_mesh_ && map.stride(2) == shape_.stride(2);
    std::size_t cell = by_faces ? face_of(at) : 0;
    for (int axis = by_faces ? 2 : 0; axis < map.dims; ++axis) {
      const bool from_above = on_mesh_ && axis < 2;
      const std::int64_t step = from_above ? mesh_.centres[face_of(at)][axis] : at[axis];
      const std::int64_t length = from_above ? mesh_.extent[axis] : shape_.size[axis];
      cell += (step * map.size[axis] + map.size[axis] / 2) / length * map.stride(axis);
    }
    return cell;
  }

  /// The whole cells across one of a stretched map's, along the axis where they are fewest.
  [[nodiscard]] std::int64_t cells_across(const Shape& map) const {
    std::int64_t fewest = limits::cells;
    for (int axis = 0; axis < map.dims; ++axis) {
      if (map.size[axis] == 1) continue;
      const std::int64_t parts = map.size[axis];
      fewest =
          std::min(fewest, on_mesh_ && axis < 2 ? mesh_.extent[axis] / (parts * FaceCentres::unit)
                                                : shape_.size[axis] / parts);
    }
    return fewest;
  }

 private:
  using Measure = std::function<std::int64_t(const Point&)>;

  [[nodiscard]] std::size_t face_of(const Point& at) const { return shape_.index({at[0], at[1]}); }

  /// In a part of a world, x and y count from the world's own origin.
  [[nodiscard]] std::int64_t coordinate(int axis, int step) const {
    const auto& origin = result_.context.origin;
    return origin && axis < 2 ? static_cast<std::uint64_t>((*origin)[axis]) + step : step;
  }

  /// The steps that the scope's bands along the axis leave, so that a small rectangle costs little.
  [[nodiscard]] std::vector<int> steps_along(int axis, const Scope& scope) const {
    std::vector<int> steps(shape_.size[axis]);
    std::iota(steps.begin(), steps.end(), 0);
    for (const Band& band : scope.bands) {
      const auto* along = std::get_if<Along>(&band.measure);
      if (scope.outside || along == nullptr || along->axis != axis) continue;
      std::erase_if(steps, [&](int step) { return !band.holds(coordinate(axis, step)); });
    }
    return steps;
  }

  [[nodiscard]] std::int64_t height(const Point& at) const {
    if (shape_.dims > 2) return at[2];
    if (!on_mesh_)
      return shape_.dims == 1 ? shape_.size[0] - 1 - at[0] : shape_.size[1] - 1 - at[1];
    const auto [x, y, z] = mesh_.centres[face_of(at)];
    return (mesh_.is_flat() ? mesh_.extent[1] - 1 - y : z) / FaceCentres::unit;
  }

  /// For each cell of one layer.
  [[nodiscard]] std::vector<std::uint16_t> levels_of(const Noise& noise) const {
    NoiseField::Space space;
    if (on_mesh_) space = {.unit = FaceCentres::unit, .flat = mesh_.is_flat()};
    for (const int axis : {0, 1}) {
      if (!on_mesh_ && result_.grid.wrap[axis]) space.period[axis] = shape_.size[axis];
    }
    const NoiseField field(noise, result_.context.seed.value_or(0), space);
    std::vector<std::uint16_t> levels;
    for_each_point({2, {shape_.size[0], shape_.size[1], 1, 1}}, [&](const Point& at) {
      const NoiseField::Coordinates flat{coordinate(0, at[0]), coordinate(1, at[1])};
      levels.push_back(field.level(on_mesh_ ? mesh_.centres[face_of(at)] : flat));
    });
    return levels;
  }

  Measure measure_of(const Band& band, const Region& region) {
    if (const auto* along = std::get_if<Along>(&band.measure)) {
      if (along->axis >= std::max(shape_.dims, 2)) {
        fail(region.scope.place, "the {} output has no axis {}", shape_.text(),
             axis_names[along->axis]);
      }
      return [this, axis = along->axis](const Point& at) { return coordinate(axis, at[axis]); };
    }
    const auto* noise = std::get_if<Noise>(&band.measure);
    if (noise == nullptr) return [this](const Point& at) { return height(at); };
    if (!noise->seed && !result_.context.seed) fail_for_want_of_seed(region.place, "this noise");
    auto field = std::ranges::find(fields_, *noise, &Field::noise);
    if (field == fields_.end()) field = fields_.insert(field, {*noise, levels_of(*noise)});
    return [this, field](const Point& at) { return field->levels[face_of(at)]; };
  }

  struct Field {
    Noise noise;
    std::vector<std::uint16_t> levels;
  };

  const CheckedMap& result_;
  const Shape& shape_ = result_.shape;
  FaceCentres mesh_ = face_centres(result_.grid);
  bool on_mesh_ = !mesh_.centres.empty();
  /// Regions often share a field.
  std::list<Field> fields_;
};

bool is_kept(const Steering& steering, std::size_t cell) {
  return steering.partial && cell < steering.partial->map.cells.size() &&
         steering.partial->map.cells[cell] >= 0;
}

/// For each name that the map uses, what it stands for. A name that says nothing has no flags.
std::vector<Members> meanings_in(const Painting& painting, const Map& map, const Lexicon& lexicon) {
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
      values = lexicon.select(entry->second);
    } else if (const std::optional<Value> value = lexicon.find(map.tiles[name])) {
      values = {*value};
    } else {
      values = lexicon.select({{map.tiles[name]}, painting.place});
    }
    if (!values.empty()) meanings[name] = lexicon.members(values);
  }
  return meanings;
}

Check kept_check(const Painting& partial, const Lexicon& lexicon) {
  return [&map = partial.map,
          meanings = meanings_in(partial, partial.map, lexicon)](CheckedMap& result) {
    if (result.shape != map.shape) {
      result.violation("the result is {}, but what it completes is {}", result.shape.text(),
                       map.shape.text());
      return;
    }
    for (std::size_t cell = 0; cell < map.cells.size(); ++cell) {
      const std::int32_t name = map.cells[cell];
      const Value value = result.value(cell);
      if (name < 0 || value == result.blank() || meanings[name][value]) continue;
      result.violation("{} replaces '{}', which was to be kept", result.describe(cell),
                       map.tiles[name]);
    }
  };
}

/// Some values may not stand in a region, unless they are kept there.
struct Ban {
  const Region& region;
  Members values;
  /// What is wrong with a cell that holds one.
  std::string fault;
  /// A pinned cell that holds what its pin does not name is the pin's to report.
  bool spares_pins = false;
  /// It holds only where the region's density is black.
  bool where_black = false;
};

/// Of a module that has weight 0, one part answers for the rest.
std::vector<Ban> bans_of(const Content& content, const Lexicon& lexicon) {
  static const Region everywhere;
  std::vector<Ban> bans;
  const auto ban_weightless = [&](const Region& region, const Values& values,
                                  const std::string& where) {
    const std::string fault = "has weight 0" + where + ", and no pin names it";
    if (!values.empty()) bans.push_back({region, lexicon.members(values), fault, true});
  };
  Selector tiles;
  for (const TileEntry& entry : content.tiles) {
    if (entry.weight == 0.0) tiles.words.push_back(entry.name);
  }
  ban_weightless(everywhere, lexicon.select_once(tiles), "");

  for (const Region& region : content.steering.regions) {
    Values weightless;
    for (const Factor& factor : region.weights) {
      const Values values = lexicon.select_once(factor.tiles);
      if (factor.times == 0) weightless.insert(weightless.end(), values.begin(), values.end());
    }
    ban_weightless(region, weightless, " in " + region.place);
    for (const Factor& factor : region.weights) {
      if (!region.density) break;
      bans.push_back({region, lexicon.members(lexicon.select_once(factor.tiles)),
                      fmt::format("stands where the density of {} is black", region.place), true,
                      true});
    }
    if (!region.tiles) continue;
    Members others = lexicon.members(lexicon.select(*region.tiles));
    others.flip();
    others.back() = false;
    bans.push_back(
        {region, std::move(others),
         fmt::format("stands in a region of {} ({})", selector_text(*region.tiles), region.place)});
  }
  return bans;
}

void check_bans(const std::vector<Ban>& bans, const Steering& steering, CheckedMap& result) {
  std::vector<bool> pinned(result.shape.cells());
  for (const ConstraintEntry& entry : steering.constraints) {
    const Pin* pin = std::get_if<Pin>(&entry.rule);
    if (const auto cell = pin != nullptr ? result.cell_at(pin->at) : std::nullopt)
      pinned[*cell] = true;
  }
  Geometry geometry(result);
  for (const Ban& ban : bans) {
    for (const std::uint32_t cell : geometry.cells_in(ban.region, ban.values)) {
      if (is_kept(steering, cell) || (ban.spares_pins && pinned[cell])) continue;
      if (const auto& density = ban.region.density;
          ban.where_black &&
          density->greys[geometry.cell_over(result.shape.point(cell), density->shape)] > 0) {
        continue;
      }
      result.violation("{} {}", result.describe(cell), ban.fault);
    }
  }
}

/// The cells of a map that must not occur, each with the values that match it.
using Motif = std::vector<std::pair<Point, Members>>;

Motif motif_of(const Numbers& names, const std::vector<Members>& meanings, const Lexicon& lexicon,
               int way) {
  Motif motif;
  for_each_point(names.shape, [&](const Point& at) {
    if (names[at] >= meanings.size()) return;
    Values values;
    for (Value value = 0; value < lexicon.size(); ++value) {
      const Value image = lexicon.laid(value, way);
      if (meanings[names[at]][value] && image != lexicon.size()) values.push_back(image);
    }
    motif.emplace_back(at, lexicon.members(values));
  });
  return motif;
}

bool occurs_at(const Motif& motif, const Point& corner, const CheckedMap& result) {
  return std::ranges::all_of(motif, [&](const auto& part) {
    Point at = shifted(corner, part.first);
    for (int axis = 0; axis < result.shape.dims; ++axis) {
      if (result.grid.wrap[axis]) at[axis] %= result.shape.size[axis];
    }
    return result.shape.contains(at) && part.second[result.value(result.shape.index(at))];
  });
}

Check never_check(const Painting& never, const Content& content, const Lexicon& lexicon) {
  const std::vector<Members> meanings = meanings_in(never, never.map, lexicon);
  Numbers names{never.map.shape, {never.map.cells.begin(), never.map.cells.end()}};
  names.shape.dims = content.grid.shape.dims;
  std::set<Motif> motifs;
  for_each_image(std::move(names), content.samples.empty() ? 1 : content.learning.symmetry,
                 content.learning.isometric, [&](const Numbers& image, int way) {
                   motifs.insert(motif_of(image, meanings, lexicon, way));
                 });
  return [&never, motifs = std::move(motifs)](CheckedMap& result) {
    for (const Motif& motif : motifs) {
      for_each_point(result.shape, [&](const Point& corner, std::size_t cell) {
        if (!occurs_at(motif, corner, result)) return;
        result.violation("what must never occur ({}) is at {}", never.place, result.position(cell));
      });
    }
  };
}

Members between_groups(const Steering& steering, const Lexicon& lexicon,
                       const std::vector<Members>& meanings) {
  if (steering.coarse->between) return lexicon.members(lexicon.select(*steering.coarse->between));
  Members between(lexicon.size() + 1, true);
  for (const TileGroup& group : steering.groups) {
    for (const Value value : lexicon.select(group.members)) between[value] = false;
  }
  for (const auto& entry : steering.coarse->painting.legend) {
    for (const Value value : lexicon.select(entry.second)) between[value] = false;
  }
  for (const Members& named : meanings) {
    for (std::size_t value = 0; value < named.size(); ++value)
      between[value] = between[value] && !named[value];
  }
  return between;
}

/// The cells outside an area that are within so many steps of it.
std::vector<std::uint32_t> cells_near(std::vector<std::uint32_t> front, int steps,
                                      const CheckedMap& result) {
  std::vector<bool> seen(result.shape.cells());
  for (const std::uint32_t cell : front) seen[cell] = true;
  std::vector<std::uint32_t> found;
  for (; steps > 0 && !front.empty(); --steps) {
    for (const std::uint32_t cell : std::exchange(front, {})) {
      result.adjacency.for_each_contact(cell, [&](const Contact& contact) {
        if (!seen[contact.cell]) front.push_back(contact.cell);
        seen[contact.cell] = true;
      });
    }
    found.insert(found.end(), front.begin(), front.end());
  }
  return found;
}

/// A cell holds a tile of the coarse map's group there, or is near enough to another group to hold
/// one of that group's, or one that stands between groups.
void check_coarse_map(const Steering& steering, const Lexicon& lexicon, CheckedMap& result) {
  const CoarseMap& coarse = *steering.coarse;
  const std::optional<Map>& generated = result.context.coarse;
  if (coarse.content && !generated) fail_for_want_of_seed(coarse.painting.place, "this map");
  const Map& map = coarse.content ? *generated : coarse.painting.map;
  const Geometry geometry(result);
  geometry.require_stretchable(map.shape, coarse.painting.place);
  const auto name_over = [&](const Point& at) {
    return std::min<std::size_t>(map.cells[geometry.cell_over(at, map.shape)], map.tiles.size());
  };
  std::vector<Members> meanings = meanings_in(coarse.painting, map, lexicon);
  const Members between = between_groups(steering, lexicon, meanings);

  meanings.emplace_back();
  std::map<Members, std::vector<std::uint32_t>> areas;
  std::vector<std::vector<std::uint32_t>*> area_named;
  for (Members& meaning : meanings) {
    if (meaning.empty()) meaning.assign(between.size(), true);
    area_named.push_back(&areas[meaning]);
  }
  std::vector<bool> excused;
  for_each_point(result.shape, [&](const Point& at, std::size_t cell) {
    const std::size_t name = name_over(at);
    area_named[name]->push_back(cell);
    excused.push_back(meanings[name][result.value(cell)] || result.value(cell) == result.blank() ||
                      is_kept(steering, cell));
  });

  // Unless it is given, the margin is a third of a coarse cell, to the nearest whole one.
  const int margin =
      coarse.margin.value_or(std::max<int>(std::lround(geometry.cells_across(map.shape) / 3.0), 1));
  for (auto& [members, cells] : areas) {
    for (const std::uint32_t cell : cells_near(std::move(cells), margin, result)) {
      if (members[result.value(cell)] || between[result.value(cell)]) excused[cell] = true;
    }
  }
  for (std::size_t cell = 0; cell < excused.size(); ++cell) {
    if (excused[cell]) continue;
    result.violation("{} stands where the coarse map has '{}'", result.describe(cell),
                     map.tiles[name_over(result.shape.point(cell))]);
  }
}

}  // namespace

void add_placement_checks(const Content& content, const Lexicon& lexicon,
                          std::vector<Check>& checks) {
  const Steering& steering = content.steering;
  if (steering.partial) checks.push_back(kept_check(*steering.partial, lexicon));
  if (std::vector<Ban> bans = bans_of(content, lexicon); !bans.empty()) {
    checks.emplace_back([&steering, bans = std::move(bans)](CheckedMap& result) {
      check_bans(bans, steering, result);
    });
  }
  for (const Painting& never : steering.never)
    checks.push_back(never_check(never, content, lexicon));
  if (steering.coarse) {
    checks.emplace_back([&](CheckedMap& result) { check_coarse_map(steering, lexicon, result); });
  }
}

}  // namespace tilewright::verify
