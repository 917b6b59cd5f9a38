#include "evolution/fitness.hpp"

#include "tilewright/error.hpp"

namespace tilewright {
namespace {

/// Breadth-first walks over some of a grid's cells.
class Walker {
 public:
  Walker(const Topology::Stencils& grid, std::span<const Cell> open)
      : grid_(grid), steps_(grid.first.size(), closed) {
    for (const Cell cell : open) steps_[cell] = unseen;
  }

  /// The cells of the start's region, nearest first. Valid until the next walk.
  std::span<const Cell> walk(Cell start) {
    for (const Cell cell : reached_) steps_[cell] = unseen;
    reached_.assign(1, start);
    steps_[start] = 0;
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      const Cell from = reached_[next];
      for_each_neighbour(grid_, from, [&](Cell cell, std::uint32_t /*relation*/) {
        if (steps_[cell] != unseen) return;
        steps_[cell] = steps_[from] + 1;
        reached_.push_back(cell);
      });
    }
    return reached_;
  }

  /// Those that hold the open cells.
  std::vector<std::vector<Cell>> regions(std::span<const Cell> open) {
    std::vector<bool> seen(steps_.size());
    std::vector<std::vector<Cell>> found;
    for (const Cell start : open) {
      if (seen[start]) continue;
      for (const Cell cell : walk(start)) seen[cell] = true;
      found.push_back(reached_);
    }
    return found;
  }

  /// From the start of the last walk.
  [[nodiscard]] int steps(Cell cell) const { return steps_[cell]; }

 private:
  static constexpr int unseen = -1;
  static constexpr int closed = -2;

  const Topology::Stencils& grid_;
  std::vector<int> steps_;
  std::vector<Cell> reached_;
};

/// Exact, though it walks from few of the cells: each walk bounds how far any other cell can be
/// from its own furthest (Takes and Kosters, 2011).
int longest_route(const Topology::Stencils& grid, std::span<const Cell> open) {
  struct Start {
    Cell cell;
    int least;
    int most;
  };
  Walker walker(grid, open);
  int longest = 0;
  for (const std::vector<Cell>& region : walker.regions(open)) {
    std::vector<Start> starts;
    for (const Cell cell : region) starts.push_back({cell, 0, static_cast<int>(region.size()) - 1});
    // A cell at the rim may raise the answer, and one in the middle rules many others out.
    for (bool rim = true; !starts.empty(); rim = !rim) {
      const Start from = rim ? std::ranges::max(starts, {}, &Start::most)
                             : std::ranges::min(starts, {}, &Start::least);
      const int furthest = walker.steps(walker.walk(from.cell).back());
      longest = std::max(longest, furthest);
      for (Start& start : starts) {
        const int steps = walker.steps(start.cell);
        start.least = std::max({start.least, steps, furthest - steps});
        start.most = std::min(start.most, furthest + steps);
      }
      std::erase_if(starts, [&](const Start& start) { return start.most <= longest; });
    }
  }
  return longest;
}

/// Each cell's label takes in those of its neighbours, and so sees a step further.
std::vector<std::uint64_t> widened(const Topology::Stencils& grid,
                                   const std::vector<std::uint64_t>& labels) {
  std::vector<std::uint64_t> wider = labels;
  for (Cell cell = 0; cell < labels.size(); ++cell) {
    for_each_neighbour(grid, cell, [&](Cell beside, std::uint32_t relation) {
      wider[cell] = derive_seed(wider[cell], relation, labels[beside]);
    });
  }
  return wider;
}

std::size_t variety(const Topology::Stencils& grid, std::span<const std::int32_t> cells,
                    std::span<const Cell> counted) {
  const auto labels = widened(grid, widened(grid, {cells.begin(), cells.end()}));
  std::vector<std::uint64_t> found;
  for (const Cell cell : counted) found.push_back(labels[cell]);
  std::ranges::sort(found);
  return found.size() - std::ranges::unique(found).size();
}

}  // namespace

double measure(Metric metric, const Topology::Stencils& grid, std::span<const std::int32_t> cells,
               const Bitset& tiles) {
  std::vector<Cell> holders;
  double present = 0;
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell] < 0) continue;
    ++present;
    if (has(tiles, cells[cell])) holders.push_back(cell);
  }
  switch (metric) {
    case Metric::longest_route:
      return longest_route(grid, holders);
    case Metric::regions:
      return static_cast<double>(Walker(grid, holders).regions(holders).size());
    case Metric::share:
      return static_cast<double>(holders.size()) / std::max(present, 1.0);
    case Metric::variety:
      return static_cast<double>(variety(grid, cells, holders));
  }
  throw InternalError("unknown metric");
}

}  // namespace tilewright
