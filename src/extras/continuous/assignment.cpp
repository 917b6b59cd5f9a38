#include "continuous/assignment.hpp"

#include <map>
#include <utility>

#include "base/checkpoint.hpp"
#include "search/strategy.hpp"
#include "solver/solver.hpp"

namespace tilewright::continuous {
namespace {

/// How much of the example's own edge, or of the spacing, an edge must have.
constexpr double least_share = 0.45;
/// What the solver may spend on a part, for each of its cells.
constexpr std::uint64_t work_for_a_cell = 40;

std::shared_ptr<const Rules> rules_of(const Catalogue& catalogue) {
  Rules rules{.weights = std::vector<std::uint32_t>(catalogue.tiles.size(), 1)};
  for (Index ray = 0; ray < catalogue.star.rays.size(); ray += 2) {
    std::map<Labels, std::uint32_t> numbers;
    std::array<std::vector<std::uint32_t>, 2> sockets;
    for (const Neighbourhood& tile : catalogue.tiles) {
      for (const Index end : {0, 1}) {
        const Labels socket = catalogue.star.socket(tile.labels, ray + end);
        sockets[end].push_back(numbers.try_emplace(socket, numbers.size()).first->second);
      }
    }
    rules.add_sockets(sockets[0], sockets[1]);
  }
  return std::make_shared<const Rules>(std::move(rules));
}

}  // namespace

/// Planes of different series may pass very near each other. This keeps slivers from between them.
class Assignment::EdgeLengths final : public Constraint {
 public:
  explicit EdgeLengths(const Assignment& assignment) : assignment_(assignment) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& /*random*/) override {
    for (const Cell cell : changed) {
      const Bits domain = wave.domain(cell);
      if (intersects(domain, assignment_.not_corners_) || several(domain)) continue;
      const auto tile = static_cast<Tile>(first(domain));
      for (std::size_t crease = 0; crease < assignment_.shortest_[tile].size(); ++crease) {
        if (!clear_way(wave, cell, assignment_.catalogue_.tiles[tile].creases[crease],
                       assignment_.shortest(tile, crease))) {
          return cell;
        }
      }
    }
    return std::nullopt;
  }

 private:
  bool clear_way(Wave& wave, Cell from, Index ray, double length) const {
    const Arrangement& arrangement = assignment_.arrangement_;
    const Vec start = arrangement.points[assignment_.vertex_of_[from]];
    for (Index vertex = arrangement.next(assignment_.vertex_of_[from], ray);
         vertex != nowhere && glm::distance(arrangement.points[vertex], start) < length;
         vertex = arrangement.next(vertex, ray)) {
      const Cell cell = assignment_.cell_of_[vertex];
      if (cell == nowhere) {
        if (!has(assignment_.not_corners_, assignment_.tiles_[vertex])) return false;
      } else if (intersects(wave.domain(cell), assignment_.not_corners_)) {
        wave.keep(cell, assignment_.not_corners_);
      } else {
        return false;
      }
    }
    return true;
  }

  const Assignment& assignment_;
};

Assignment::Assignment(const Plan& plan, Vec grain)
    : catalogue_(plan.catalogue),
      arrangement_(plan.arrangement),
      rules_(rules_of(catalogue_)),
      tables_(*rules_, Instructions::best),
      not_corners_(Bitset::full(catalogue_.tiles.size())),
      shortest_(catalogue_.tiles.size()),
      grain_(grain),
      tiles_(arrangement_.points.size(), air_tile),
      chosen_(tiles_.size()),
      cell_of_(tiles_.size(), nowhere) {
  for (const Corner& corner : plan.fitted.corners) {
    not_corners_.erase(corner.tile);
    std::vector<double>& lengths = shortest_[corner.tile];
    lengths.resize(corner.ends.size(), least_share * plan.fitted.spacing);
    for (std::size_t i = 0; i < lengths.size(); ++i) {
      const double own = glm::distance(corner.at, plan.fitted.corners[corner.ends[i]].at);
      lengths[i] = std::min(lengths[i], least_share * own);
    }
  }
  glm::ivec3 last(0);
  for (const Vec point : arrangement_.points) last = glm::max(last, glm::ivec3(point / grain));
  buckets_.size = {last.x + 1, last.y + 1, last.z + 1, 1};
  in_bucket_.resize(buckets_.cells());
  for (Index vertex = 0; vertex < tiles_.size(); ++vertex) {
    checkpoint_at_turn(vertex);
    in_bucket_[buckets_.index(bucket_at(arrangement_.points[vertex]))].push_back(vertex);
  }
}

Point Assignment::bucket_at(Vec at) const {
  // Vertices often lie on round fractions of the grain, where rounding errors must not decide.
  const Vec last = Vec(buckets_.size[0], buckets_.size[1], buckets_.size[2]) - 1.0;
  const glm::ivec3 bucket = glm::clamp(at / grain_ + 0.0137, Vec(0), last);
  return {bucket.x, bucket.y, bucket.z};
}

std::vector<Index> Assignment::within(const Bounds& bounds) const {
  const Point low = bucket_at(bounds.low);
  const Point high = bucket_at(bounds.high);
  const Shape box{3, {high[0] - low[0] + 1, high[1] - low[1] + 1, high[2] - low[2] + 1, 1}};
  std::vector<Index> vertices;
  for_each_point(box, [&](const Point& at) {
    for (const Index vertex : in_bucket_[buckets_.index(low) + buckets_.index(at)]) {
      if (bounds.distance(arrangement_.points[vertex]) <= 0) vertices.push_back(vertex);
    }
  });
  return vertices;
}

/// The part's vertices are the first cells, and those of its rim follow.
Problem Assignment::problem_of(const Part& part) {
  for (const Index vertex : vertex_of_) cell_of_[vertex] = nowhere;
  vertex_of_ = part.vertices;
  for (Cell cell = 0; cell < vertex_of_.size(); ++cell) cell_of_[vertex_of_[cell]] = cell;

  Problem problem{.rules = rules_, .fixed = part.fixed};
  problem.fixed.resize(part.vertices.size(), no_tile);
  std::vector<Edge> edges;
  std::vector<Index> zone_of_kind(arrangement_.allowed.size(), nowhere);
  for (Cell cell = 0; cell < part.vertices.size(); ++cell) {
    const Index kind = arrangement_.kinds[part.vertices[cell]];
    if (zone_of_kind[kind] == nowhere) {
      zone_of_kind[kind] = static_cast<Index>(problem.zones.size());
      problem.zones.push_back({arrangement_.allowed[kind], part.weights});
      if (!part.new_corners) problem.zones.back().allowed &= not_corners_;
    }
    problem.zone_of.push_back(zone_of_kind[kind]);
    for (const auto& [to, ray] : arrangement_.links(part.vertices[cell])) {
      if (cell_of_[to] == nowhere) {
        cell_of_[to] = static_cast<Cell>(vertex_of_.size());
        vertex_of_.push_back(to);
        problem.fixed.push_back(tiles_[to]);
      }
      if (cell_of_[to] > cell) edges.push_back({cell, cell_of_[to], ray});
    }
  }
  problem.zone_of.resize(vertex_of_.size());
  problem.topology = Topology(vertex_of_.size(), std::move(edges));
  problem.constraints.push_back(
      {[this](const Wave&) { return std::make_unique<EdgeLengths>(*this); }});
  return problem;
}

std::optional<Solution> Assignment::solve(const Part& part, std::uint64_t seed) {
  const Problem problem = problem_of(part);
  Solver solver(problem, tables_, {.order = Order::fewest, .on_conflict = OnConflict::backtrack},
                seed);
  const Status status = solver.run(work_for_a_cell * vertex_of_.size());
  add_effort(counts_, solver.counts());
  ++counts_.blocks;
  if (status != Status::solved) {
    ++counts_.background_blocks;
    return std::nullopt;
  }
  Solution solution;
  for (Cell cell = 0; cell < part.vertices.size(); ++cell) {
    solution.tiles.push_back(solver.tile(cell));
    solution.chosen.push_back(solver.chosen(cell));
  }
  return solution;
}

void Assignment::lay(const Part& part, const Solution& solution) {
  for (std::size_t i = 0; i < part.vertices.size(); ++i) {
    tiles_[part.vertices[i]] = solution.tiles[i];
    chosen_[part.vertices[i]] = solution.chosen[i];
  }
}

void Assignment::keep_shapes_at(std::vector<Index> vertices) {
  std::vector<Tile> kept(tiles_.size(), air_tile);
  const Relation* const relations = rules_->relations.data();
  while (!vertices.empty()) {
    const Index vertex = vertices.back();
    vertices.pop_back();
    const Tile tile = tiles_[vertex];
    if (std::exchange(kept[vertex], tile) == tile) continue;
    for (const auto& [to, ray] : arrangement_.links(vertex)) {
      const bool joined = relations[ray].socket[tile] != relations[ray].socket[air_tile];
      if (joined && kept[to] == air_tile) vertices.push_back(to);
    }
  }
  tiles_ = std::move(kept);
}

Counts Assignment::counts() const {
  Counts counts = counts_;
  counts.choices = std::count(chosen_.begin(), chosen_.end(), true);
  return counts;
}

std::vector<Corner> Assignment::corners() const {
  std::vector<Index> corner_of(tiles_.size(), nowhere);
  for (Index vertex = 0, count = 0; vertex < tiles_.size(); ++vertex) {
    checkpoint_at_turn(vertex);
    if (!has(not_corners_, tiles_[vertex])) corner_of[vertex] = count++;
  }
  std::vector<Corner> corners;
  for (Index vertex = 0; vertex < tiles_.size(); ++vertex) {
    if (corner_of[vertex] == nowhere) continue;
    checkpoint(64);
    corners.push_back({arrangement_.points[vertex], tiles_[vertex]});
    for (const Index ray : catalogue_.tiles[tiles_[vertex]].creases) {
      Index end = arrangement_.next(vertex, ray);
      while (corner_of.at(end) == nowhere) end = arrangement_.next(end, ray);
      corners.back().ends.push_back(corner_of[end]);
    }
  }
  return corners;
}

}  // namespace tilewright::continuous
