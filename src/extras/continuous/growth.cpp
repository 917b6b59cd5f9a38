// Modifying in blocks (Merrell, 2007), on an arrangement. Overlapping blocks are solved again and
// again, and a new solution is kept unless it leads away from the density that was asked for, or
// from the example's mix of corners.
//
// The solver seldom closes an intricate shape from nothing, but readily reshapes one that is there.
// So a sparse block is first seeded with copies of the example, stretched to the cuts.
#include <map>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"
#include "continuous/assignment.hpp"

namespace tilewright::continuous {
namespace {

constexpr int sweeps = 10;
constexpr int tries_to_seed = 12;
constexpr int tries_for_a_vertex = 64;
constexpr double same_place = 1e-6;
/// A block's side, in sides of the example, and its bounds in spacings.
constexpr double block_in_examples = 1.5;
constexpr double least_block = 4;
constexpr double most_block = 10;
/// How much of the density a block may stray by without a reason.
constexpr double leeway = 0.25;
/// A sparser block has no room for a whole shape, so a low density leaves some blocks empty
/// instead.
constexpr double least_aim = 0.3;
/// How unlike the example a block may become. Left alone, the solver keeps only the simplest parts.
constexpr double most_unlikeness = 0.2;
/// The weight of air changes by this factor after each block, and stays within the other.
constexpr double air_step = 1.3;
constexpr double most_air_divisor = 1e3;

/// Weights as the example has them, counted in spacings, so that long edges tend to stay long.
std::vector<double> natural_weights(const Plan& plan) {
  const int dims = plan.example.surface.dims;
  const double step = std::min(plan.fitted.spacing, plan.catalogue.mean_side);
  const double side = plan.catalogue.mean_side / step;
  const double bulk = dims == 2 ? side * side : side * side * side;
  std::vector<double> weights;
  for (const Neighbourhood& tile : plan.catalogue.tiles) {
    const std::array by_feature{bulk, dims == 2 ? bulk : tile.amount / (step * step),
                                tile.amount / step, tile.amount};
    weights.push_back(by_feature[static_cast<std::size_t>(tile.feature)]);
  }
  return weights;
}

/// For each tile, about how much of the space round it is filled, or of one plane.
std::vector<double> fills_of(const Plan& plan) {
  const Example& example = plan.example;
  const Index plane = example.covers_ground() ? example.ground : example.sheet;
  const std::vector<Star::Sector>& sectors = plan.catalogue.star.sectors;
  std::vector<double> fills;
  for (const Neighbourhood& tile : plan.catalogue.tiles) {
    double filled = 0;
    double all = 0;
    for (std::size_t sector = 0; sector < sectors.size(); ++sector) {
      const Label label = tile.labels[sector];
      if (plane == nowhere) {
        filled += is_face(label) ? 0.5 : label;
      } else if (sectors[sector].family == example.frame.family(plane)) {
        filled += label == outside ? 0 : 1;
      } else {
        continue;
      }
      ++all;
    }
    fills.push_back(filled / all);
  }
  return fills;
}

/// The offset of the series' cut that is nearest to a plane, if it has any.
std::optional<double> nearest_cut(const Cuts& cuts, const Plane& plane, Index series) {
  const std::vector<Cut>& list = cuts.of_family[plane.family];
  const auto middle = std::ranges::lower_bound(list, plane.offset, {}, &Cut::offset);
  const auto above = std::ranges::find(middle, list.end(), series, &Cut::series);
  const auto below =
      std::ranges::find(std::reverse_iterator(middle), list.rend(), series, &Cut::series);
  if (below == list.rend())
    return above == list.end() ? std::nullopt : std::optional(above->offset);
  const bool up =
      above != list.end() && above->offset - plane.offset < plane.offset - below->offset;
  return up ? above->offset : below->offset;
}

/// The corners of a copy whose planes have each moved to the nearest cut of their series.
std::vector<Vec> corners_at(const Plan& plan, const Site& site) {
  Frame frame = plan.fitted.frame;
  for (Index plane = 0; plane < frame.planes.size(); ++plane) {
    const Index series = plan.fitted.series[plane];
    if (series == nowhere) continue;
    Plane& moved = frame.planes[plane];
    moved.offset = moved.offset * site.scale + glm::dot(frame.normal(plane), site.origin);
    const std::optional<double> offset = nearest_cut(plan.cuts, moved, series);
    if (!offset) return {};
    moved.offset = *offset;
  }
  std::vector<Vec> points;
  for (const std::vector<Index>& planes : plan.catalogue.planes_at) {
    points.push_back(frame.project(planes));
    for (const Index plane : planes) {
      if (std::abs(frame.height(plane, points.back())) > same_place) return {};
    }
  }
  return points;
}

bool keeps_edges(const Plan& plan, const Assignment& assignment, std::span<const Vec> points) {
  const std::vector<Corner>& corners = plan.fitted.corners;
  for (std::size_t from = 0; from < points.size(); ++from) {
    for (std::size_t crease = 0; crease < corners[from].ends.size(); ++crease) {
      const Index to = corners[from].ends[crease];
      const Vec way = glm::normalize(corners[to].at - corners[from].at);
      const double length = glm::dot(points[to] - points[from], way);
      if (length < assignment.shortest(corners[from].tile, crease)) return false;
    }
  }
  return true;
}

bool has_room(const Plan& plan, const Assignment& assignment, Index vertex, Tile tile) {
  const Bitset& allowed = plan.arrangement.allowed[plan.arrangement.kinds[vertex]];
  return assignment.tiles()[vertex] == air_tile && has(allowed, tile);
}

/// The part that holds a copy's corners and no others, unless they miss the cuts or the room.
std::optional<Part> copy_at(const Plan& plan, const Assignment& assignment, const Site& site) {
  const std::vector<Vec> points = corners_at(plan, site);
  if (points.empty() || !keeps_edges(plan, assignment, points)) return std::nullopt;
  Bounds bounds;
  std::map<Index, Tile> pins;
  for (std::size_t corner = 0; corner < points.size(); ++corner) {
    const Tile tile = plan.fitted.corners[corner].tile;
    const std::vector<Index> found =
        assignment.within(Bounds{points[corner], points[corner]}.grown(same_place));
    if (found.size() != 1 || !has_room(plan, assignment, found[0], tile) ||
        !pins.emplace(found[0], tile).second) {
      return std::nullopt;
    }
    bounds.add(points[corner]);
  }
  Part part{.vertices = assignment.within(bounds.grown(same_place)), .new_corners = false};
  std::erase_if(part.vertices,
                [&](Index vertex) { return assignment.tiles()[vertex] != air_tile; });
  for (const Index vertex : part.vertices) {
    const auto pin = pins.find(vertex);
    part.fixed.push_back(pin == pins.end() ? no_tile : pin->second);
  }
  return part;
}

class Grower {
 public:
  Grower(const Plan& plan, Random& random)
      : plan_(plan),
        random_(random),
        block_(glm::clamp(plan.fitted.size * block_in_examples, least_block * plan.fitted.spacing,
                          most_block * plan.fitted.spacing)),
        assignment_(plan, block_ / 4.0),
        weights_(natural_weights(plan)),
        fills_(fills_of(plan)),
        aim_(std::max(plan.density, least_aim)) {}

  Growth run(const std::function<void(double)>& tell) {
    for (const Site& site : plan_.cuts.sites) seed_copy(site);
    std::vector<Index> all(assignment_.tiles().size());
    std::iota(all.begin(), all.end(), 0);
    whole_ = fill_of(all, assignment_.tiles());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      const std::vector<Bounds> blocks = shuffled_blocks();
      for (std::size_t i = 0; i < blocks.size(); ++i) {
        const double done = static_cast<double>(i) / static_cast<double>(blocks.size());
        tell((sweep + done) / sweeps);
        checkpoint();
        modify(blocks[i]);
      }
      if (plan_.example.ground != nowhere) {
        std::vector<Index> grounded = all;
        std::erase_if(grounded, [&](Index vertex) { return !is_on_ground(vertex); });
        assignment_.keep_shapes_at(std::move(grounded));
      }
      whole_ = fill_of(all, assignment_.tiles());
      // Where some blocks cannot be filled, the others make up for them.
      const double shortfall = plan_.density - density_of(all, assignment_.tiles());
      if (sweep > 0) aim_ = std::clamp(aim_ + shortfall / 2, least_aim, 1.0);
    }
    return Growth{assignment_.corners(), assignment_.counts()};
  }

 private:
  /// They cover the box, from another start in each sweep.
  std::vector<Bounds> shuffled_blocks() {
    const Vec size = plan_.cuts.size;
    std::array<std::vector<double>, 3> starts;
    for (int axis = 0; axis < 3; ++axis) {
      const double stride = 0.75 * block_[axis];  // so that neighbours overlap
      const double first = -stride * random_share(random_) - no_volume;
      if (size[axis] <= block_[axis]) {
        starts[axis] = {(size[axis] - block_[axis]) / 2};
        continue;
      }
      for (int i = 0; first + (i - 1) * stride + block_[axis] < size[axis]; ++i) {
        starts[axis].push_back(std::clamp(first + i * stride, 0.0, size[axis] - block_[axis]));
      }
    }
    std::vector<Bounds> blocks;
    for (const double z : starts[2]) {
      for (const double y : starts[1]) {
        for (const double x : starts[0]) {
          blocks.push_back(Bounds{Vec(x, y, z), Vec(x, y, z) + block_}.grown(no_volume));
          std::swap(blocks.back(), blocks[random_.below(static_cast<Index>(blocks.size()))]);
        }
      }
    }
    return blocks;
  }

  [[nodiscard]] bool is_on_ground(Index vertex) const {
    return plan_.arrangement.points[vertex][plan_.example.surface.dims - 1] < no_volume;
  }

  [[nodiscard]] std::vector<Tile> tiles_at(std::span<const Index> vertices) const {
    std::vector<Tile> tiles;
    for (const Index vertex : vertices) tiles.push_back(assignment_.tiles()[vertex]);
    return tiles;
  }

  struct Fill {
    double filled = 0;
    double all = 0;
  };

  [[nodiscard]] Fill fill_of(std::span<const Index> vertices, std::span<const Tile> tiles) const {
    const bool on_ground = plan_.example.covers_ground();
    Fill fill;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      if (on_ground && !is_on_ground(vertices[i])) continue;
      fill.filled += fills_[tiles[i]];
      ++fill.all;
    }
    return fill;
  }

  /// If none of the vertices counts, the aim.
  [[nodiscard]] double density_of(std::span<const Index> vertices,
                                  std::span<const Tile> tiles) const {
    const Fill fill = fill_of(vertices, tiles);
    return fill.all == 0 ? aim_ : fill.filled / fill.all;
  }

  [[nodiscard]] double gain(const Part& part, const Solution& solution) const {
    return fill_of(part.vertices, solution.tiles).filled -
           fill_of(part.vertices, tiles_at(part.vertices)).filled;
  }

  /// Blocks are about as large as a shape, so only the whole can tell when there are enough.
  [[nodiscard]] bool is_full() const { return whole_.filled > plan_.density * whole_.all; }

  void lay(const Part& part, const Solution& solution) {
    whole_.filled += gain(part, solution);
    assignment_.lay(part, solution);
  }

  /// How far the kinds of corner among these tiles are from the example's shares: 0 up to 1.
  [[nodiscard]] double unlikeness(std::span<const Tile> tiles) const {
    const std::vector<Neighbourhood>& kinds = plan_.catalogue.tiles;
    std::vector<double> counts(kinds.size());
    for (const Tile tile : tiles) counts[tile] += kinds[tile].feature == Feature::corner ? 1 : 0;
    const double all = std::max(std::accumulate(counts.begin(), counts.end(), 0.0), 1.0);
    const auto in_example = static_cast<double>(plan_.catalogue.corners.size());
    double missing = 0;
    for (std::size_t tile = 0; tile < kinds.size(); ++tile) {
      if (kinds[tile].feature != Feature::corner) continue;
      missing += std::max(kinds[tile].amount / in_example - counts[tile] / all, 0.0);
    }
    return missing;
  }

  void modify(const Bounds& block) {
    Part part{.vertices = assignment_.within(block)};
    if (part.vertices.empty()) return;
    for (int turn = 0; turn < tries_to_seed; ++turn) {
      if (is_full() || density_of(part.vertices, tiles_at(part.vertices)) >= (1 - leeway) * aim_)
        break;
      seed_among(part.vertices);
    }

    std::vector<double> weights = weights_;
    weights[air_tile] /= air_divisor_;
    part.weights = integer_weights(weights);
    const std::optional<Solution> solution = assignment_.solve(part, random_.next());
    // The weight of air follows what the solver makes of it. More air also makes a block easier.
    const bool sparse = solution && density_of(part.vertices, solution->tiles) < aim_;
    air_divisor_ = std::clamp(sparse ? air_divisor_ * air_step : air_divisor_ / air_step,
                              1 / most_air_divisor, most_air_divisor);
    if (!solution || (is_full() && gain(part, *solution) > 0)) return;
    if (is_no_worse(part.vertices, solution->tiles)) lay(part, *solution);
  }

  [[nodiscard]] bool is_no_worse(std::span<const Index> vertices,
                                 std::span<const Tile> tiles) const {
    const std::vector<Tile> present = tiles_at(vertices);
    const auto miss = [&](std::span<const Tile> of) {
      return std::abs(density_of(vertices, of) - aim_);
    };
    return miss(tiles) <= std::max(miss(present), leeway * aim_) &&
           unlikeness(tiles) <= std::max(unlikeness(present), most_unlikeness);
  }

  /// Tries a copy whose busiest corner stands on one of these vertices. Two in three are resized.
  void seed_among(std::span<const Index> vertices) {
    const Corner& anchor = plan_.fitted.corners[plan_.catalogue.busiest];
    const double scale = random_.below(3) == 0 ? 1 : 0.6 + random_share(random_);
    for (int turn = 0; turn < tries_for_a_vertex; ++turn) {
      const Index vertex = vertices[random_.below(static_cast<Index>(vertices.size()))];
      if (has_room(plan_, assignment_, vertex, anchor.tile)) {
        return seed_copy({plan_.arrangement.points[vertex] - anchor.at * scale, scale});
      }
    }
  }

  void seed_copy(const Site& site) {
    checkpoint();
    const std::optional<Part> part = copy_at(plan_, assignment_, site);
    if (!part) return;
    if (const auto solution = assignment_.solve(*part, random_.next())) lay(*part, *solution);
  }

  const Plan& plan_;
  Random& random_;
  Vec block_;
  Assignment assignment_;
  std::vector<double> weights_;
  std::vector<double> fills_;
  Fill whole_;
  double aim_;
  double air_divisor_ = 1;
};

}  // namespace

Growth grow(const Plan& plan, Random& random, const std::function<void(double share)>& tell) {
  return Grower(plan, random).run(tell);
}

}  // namespace tilewright::continuous
