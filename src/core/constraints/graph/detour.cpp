// The map is divided into districts. A walk over them that never comes beside itself makes a
// corridor, and the plan is the shortest way through that. Large districts leave the most room for
// walls between its bends, so they are tried first, and halved until the way is long enough.
#include "constraints/graph/detour.hpp"

#include <cstdlib>

#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {
namespace {

constexpr std::uint32_t no_district = UINT32_MAX;

/// The walk starts in the district of the route's first end, and ends in that of the other.
constexpr std::uint32_t start_district = 0;
constexpr std::uint32_t goal_district = 1;
/// With fewer districts than this, a walk has no room to bend.
constexpr std::size_t fewest_districts = 8;
/// The walks that are tried at each size of district. The smallest size is the last chance.
constexpr std::uint32_t walks_per_size = 8;
constexpr std::uint32_t walks_at_smallest_size = 64;
/// Walks take turns at a noise from this many steps down to none: from winding to tightly packed.
constexpr std::uint32_t most_noise = 3;
/// A walk's scores are in fractions of a step, so that even without noise it breaks ties at random.
constexpr std::uint32_t score_per_step = 4;

/// Some steps to spare let the path be mended and cut a corner later.
constexpr Fraction spare_steps{1, 8};
/// A path may be so much longer than its aim before it looks longer than was asked for. The next
/// walk is sized for the middle of that range.
constexpr Fraction longest_accepted{3, 2};
constexpr Fraction middle_accepted{5, 4};

/// Each position belongs to the nearest centre, and so do its mirror images.
class Districts {
 public:
  Districts(const Subgraph& graph, std::span<const Maker* const> symmetries,
            std::span<const Position> centres)
      : of_(graph.positions(), no_district) {
    std::vector<Position> queue;
    const auto claim = [&](Position first, std::uint32_t district) {
      of_[first] = district;
      queue.push_back(first);
      for (std::size_t index = queue.size() - 1; index < queue.size(); ++index) {
        for (const Maker* symmetry : symmetries) {
          const Position image = symmetry->mirror->partners[queue[index]];
          if (image >= of_.size() || of_[image] != no_district) continue;
          of_[image] = district;
          queue.push_back(image);
        }
      }
    };
    for (const Position centre : centres) {
      if (of_[centre] != no_district) continue;
      claim(centre, size_++);
    }
    std::vector<Edge> borders;
    for (std::size_t head = 0; head < queue.size();) {
      checkpoint_at_turn(head);
      const Position at = queue[head++];
      const std::uint32_t here = of_[at];
      graph.for_each_link(at, [&](Position to) {
        if (of_[to] == no_district) {
          claim(to, here);
        } else if (of_[to] > here) {
          borders.push_back({here, of_[to]});
        }
      });
    }
    std::ranges::sort(borders);
    borders.erase(std::ranges::unique(borders).begin(), borders.end());
    beside_ = Topology(size_, std::move(borders)).stencils();
    steps_ = distances_from<std::uint32_t>(beside_, [](Cell at) { return at == goal_district; });
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::uint32_t of(Position at) const { return of_[at]; }

  /// Heads away from the goal for as long as the whole walk would have fewer than `hops` districts,
  /// give or take `noise` at each, and then toward it. A depth-first search, so it always arrives.
  [[nodiscard]] std::vector<std::uint32_t> walk(std::size_t hops, std::uint32_t noise,
                                                Random& random) const {
    std::vector<std::uint32_t> walk;
    std::vector<std::uint32_t> touching(size_);
    std::vector<bool> tried(size_);
    for (std::uint32_t next = start_district; next != goal_district;) {
      if (next == no_district) {
        for_each_neighbour(beside_, walk.back(), [&](Cell other, auto) { --touching[other]; });
        walk.pop_back();
      } else {
        for_each_neighbour(beside_, next, [&](Cell other, auto) { ++touching[other]; });
        walk.push_back(next);
        tried[next] = true;
      }
      const bool away = walk.size() + steps_[walk.back()] < hops;
      std::int64_t best = INT64_MIN;
      next = no_district;
      for_each_neighbour(beside_, walk.back(), [&](Cell other, auto) {
        if (tried[other] || touching[other] != 1) return;
        const std::int64_t steps = std::int64_t{steps_[other]} * score_per_step;
        const std::int64_t score =
            other == goal_district
                ? INT64_MAX
                : (away ? steps : -steps) + random.below((noise + 1) * score_per_step);
        if (score > best) next = other;
        best = std::max(best, score);
      });
    }
    walk.push_back(goal_district);
    return walk;
  }

 private:
  std::vector<std::uint32_t> of_;
  std::uint32_t size_ = 0;
  Topology::Stencils beside_;         ///< with a cell for each district
  std::vector<std::uint32_t> steps_;  ///< from the goal
};

class DetourPlanner {
 public:
  DetourPlanner(const Problem& problem, const Subgraph& possible, const Subgraph& sure,
                const Path& shortest, std::size_t steps, Random& random)
      : possible_(possible),
        sure_(sure),
        from_(shortest.front()),
        to_(shortest.back()),
        steps_(steps),
        random_(random),
        symmetries_(makers_of(problem)),
        best_(shortest) {
    std::erase_if(symmetries_, [](const Maker* maker) { return maker->mirror == nullptr; });
  }

  Detour plan() {
    shuffle_centres();
    for (std::size_t count = fewest_districts; !good(); count *= 2) {
      count = std::min(count, centres_.size());
      const bool finest = count == centres_.size();
      const Districts districts(possible_, symmetries_, std::span(centres_).first(count));
      if (districts.size() > 1)
        try_walks(districts, finest ? walks_at_smallest_size : walks_per_size);
      work_ += centres_.size() / visits_per_work;
      if (finest) break;
    }
    return {std::move(best_), work_ + finder_.take_work()};
  }

 private:
  [[nodiscard]] std::size_t aim() const { return steps_ + spare_steps.of(steps_) + 1; }
  [[nodiscard]] bool good() const {
    return best_.size() >= aim() && best_.size() <= longest_accepted.of(aim());
  }

  void shuffle_centres() {
    centres_ = PathFinder(possible_).flood(from_);
    std::swap(centres_[goal_district], *std::ranges::find(centres_, to_));
    constexpr std::uint32_t ends = 2;
    for (auto last = static_cast<std::uint32_t>(centres_.size() - 1); last > ends; --last) {
      std::swap(centres_[last], centres_[ends + random_.below(last + 1 - ends)]);
    }
  }

  void try_walks(const Districts& districts, std::uint32_t walks) {
    std::size_t hops = districts.size();
    for (std::uint32_t run = 0; run < walks && !good(); ++run) {
      checkpoint();
      work_ += centres_.size() / copies_per_work + districts.size() / visits_per_work;
      const std::vector<std::uint32_t> walk =
          districts.walk(hops, most_noise - run % (most_noise + 1), random_);
      std::vector<bool> in_corridor(districts.size());
      for (const std::uint32_t district : walk) in_corridor[district] = true;
      for (const Position at : centres_) {
        const Subgraph& links = in_corridor[districts.of(at)] ? possible_ : sure_;
        corridor_.set(at, links.sides(at));
      }
      Path path = finder_.between(from_, to_, random_);
      // Between mirror images, only a walk that comes to the mirror joins the ends.
      if (path.empty()) continue;
      const std::uint64_t scaled =
          std::uint64_t{walk.size()} * middle_accepted.of(aim()) / path.size();
      hops = static_cast<std::size_t>(std::min<std::uint64_t>(scaled + 1, districts.size()));
      const bool better = best_.size() < aim() ? path.size() > best_.size()
                                               : path.size() >= aim() && path.size() < best_.size();
      if (better) best_ = std::move(path);
    }
  }

  const Subgraph& possible_;
  const Subgraph& sure_;
  Position from_;
  Position to_;
  std::size_t steps_;
  Random& random_;
  std::vector<const Maker*> symmetries_;
  std::vector<Position> centres_;           ///< all positions in reach, the two ends first
  Subgraph corridor_{possible_.network()};  ///< with all that is sure
  PathFinder finder_{corridor_};
  Path best_;
  std::uint64_t work_ = 0;
};

}  // namespace

Detour plan_detour(const Problem& problem, const Subgraph& possible, const Subgraph& sure,
                   const Path& shortest, std::size_t steps, Random& random) {
  return DetourPlanner(problem, possible, sure, shortest, steps, random).plan();
}

/// The more positions beside the path are opened, the shorter the shortest way is. So a binary
/// search finds the most that leave it long enough.
void shorten(const Subgraph& possible, const Subgraph& sure, std::size_t steps, std::size_t most,
             Detour& detour, Random& random) {
  constexpr int most_rounds = 32;
  Subgraph corridor = sure;
  PathFinder finder(corridor);
  Vicinity near(possible.network().output().stencils());
  for (int round = 0; round < most_rounds && detour.path.size() > most; ++round) {
    const Path path = detour.path;
    const std::span<const Position> band = near.around(path, 1);
    std::vector<Position> beside(band.begin() + std::ssize(path), band.end());
    shuffle(beside, random);
    for (const Position at : path) corridor.set(at, possible.sides(at));
    for (std::size_t low = 0, high = beside.size(); low < high;) {
      const std::size_t opened = (low + high + 1) / 2;
      for (std::size_t index = 0; index < beside.size(); ++index) {
        corridor.set(beside[index], (index < opened ? possible : sure).sides(beside[index]));
      }
      Path shorter = finder.between(path.front(), path.back(), random);
      if (shorter.size() > steps) {
        detour.path = std::move(shorter);
        low = opened;
      } else {
        high = opened - 1;
      }
    }
    for (const Position at : band) corridor.set(at, sure.sides(at));
  }
  detour.work += finder.take_work();
}

std::vector<Wall> plan_walls(const Subgraph& graph, const Path& path, std::size_t tolerance) {
  struct Nearest {
    std::int64_t index = -1;  ///< in the path
    std::int64_t steps = 0;
  };
  std::vector<Nearest> nearest(graph.positions());
  for (std::size_t index = 0; index < path.size(); ++index) {
    nearest[path[index]].index = static_cast<std::int64_t>(index);
  }
  std::vector<Wall> walls;
  std::vector<Position> queue = path;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    checkpoint_at_turn(head);
    const Position at = queue[head];
    const Nearest here = nearest[at];
    graph.for_each_link(at, graph.sides(at), [&](Position to, Sides side) {
      Nearest& there = nearest[to];
      if (there.index < 0) {
        there = {here.index, here.steps + 1};
        queue.push_back(to);
      }
      const std::int64_t saved =
          std::abs(here.index - there.index) - (here.steps + 1 + there.steps);
      const bool further = std::pair(here.steps, here.index) > std::pair(there.steps, there.index);
      if (further && std::cmp_greater(saved, tolerance)) walls.push_back({at, side});
    });
  }
  std::ranges::reverse(walls);
  return walls;
}

}  // namespace tilewright::constraints
