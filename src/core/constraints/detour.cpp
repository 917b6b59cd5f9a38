// The map is divided into districts. A walk over them that never comes beside itself makes a
// corridor, and the plan is the shortest way through that. Large districts leave the most room for
// walls between its bends, so they are tried first, and halved until the way is long enough.
#include "constraints/detour.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "base/checkpoint.hpp"
#include "constraints/maker.hpp"

namespace tilewright::constraints {
namespace {

constexpr std::uint32_t nowhere = UINT32_MAX;

/// For each symmetry, its partners.
using Mirrors = std::vector<std::span<const Position>>;

/// Each position belongs to the nearest centre, and so do its mirror images. The walk is from
/// district 0 to district 1.
class Districts {
 public:
  Districts(const Subgraph& graph, const Mirrors& mirrors, std::span<const Position> centres)
      : of_(graph.positions(), nowhere) {
    std::vector<Position> queue;
    const auto claim = [&](Position first, std::uint32_t district) {
      of_[first] = district;
      queue.push_back(first);
      for (std::size_t index = queue.size() - 1; index < queue.size(); ++index) {
        for (const std::span<const Position> partners : mirrors) {
          const Position image = partners[queue[index]];
          if (image >= of_.size() || of_[image] != nowhere) continue;
          of_[image] = district;
          queue.push_back(image);
        }
      }
    };
    for (const Position centre : centres) {
      if (of_[centre] != nowhere) continue;
      claim(centre, size());
      beside_.emplace_back();
    }
    for (std::size_t head = 0; head < queue.size();) {
      checkpoint_at_turn(head);
      const Position at = queue[head++];
      const std::uint32_t here = of_[at];
      graph.for_each_link(at, [&](Position to) {
        if (of_[to] == nowhere) {
          claim(to, here);
        } else if (of_[to] != here) {
          beside_[here].push_back(of_[to]);
        }
      });
    }
    for (std::vector<std::uint32_t>& others : beside_) {
      std::ranges::sort(others);
      others.erase(std::ranges::unique(others).begin(), others.end());
    }
    if (size() > 1) measure();
  }

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(beside_.size()); }
  [[nodiscard]] std::uint32_t of(Position at) const { return of_[at]; }

  /// Heads away from the goal for as long as the whole walk would have fewer than `hops` districts,
  /// give or take `noise` at each, and then toward it. A depth-first search, so it always arrives.
  [[nodiscard]] std::vector<std::uint32_t> walk(std::size_t hops, std::uint32_t noise,
                                                Random& random) const {
    std::vector<std::uint32_t> walk;
    std::vector<std::uint32_t> touching(beside_.size());
    std::vector<bool> tried(beside_.size());
    for (std::uint32_t next = 0; next != 1;) {
      if (next == nowhere) {
        for (const std::uint32_t other : beside_[walk.back()]) --touching[other];
        walk.pop_back();
      } else {
        for (const std::uint32_t other : beside_[next]) ++touching[other];
        walk.push_back(next);
        tried[next] = true;
      }
      const bool away = walk.size() + steps_[walk.back()] < hops;
      std::int64_t best = INT64_MIN;
      next = nowhere;
      for (const std::uint32_t other : beside_[walk.back()]) {
        if (tried[other] || touching[other] != 1) continue;
        const std::int64_t steps = std::int64_t{steps_[other]} * 4;
        const std::int64_t score =
            other == 1 ? INT64_MAX : (away ? steps : -steps) + random.below(noise * 4 + 4);
        if (score > best) next = other;
        best = std::max(best, score);
      }
    }
    walk.push_back(1);
    return walk;
  }

 private:
  void measure() {
    std::vector<std::uint32_t> queue{1};
    steps_.assign(size(), nowhere);
    steps_[1] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      checkpoint_at_turn(head);
      for (const std::uint32_t other : beside_[queue[head]]) {
        if (steps_[other] != nowhere) continue;
        steps_[other] = steps_[queue[head]] + 1;
        queue.push_back(other);
      }
    }
  }

  std::vector<std::uint32_t> of_;
  std::vector<std::vector<std::uint32_t>> beside_;
  std::vector<std::uint32_t> steps_;  ///< from district 1
};

class Planner {
 public:
  Planner(const Problem& problem, const Survey& survey, const Path& shortest, std::size_t steps,
          Random& random)
      : survey_(survey),
        from_(shortest.front()),
        to_(shortest.back()),
        steps_(steps),
        random_(random),
        best_(shortest) {
    for (const Maker* maker : makers_of(problem)) {
      if (!maker->partners.empty()) mirrors_.push_back(maker->partners);
    }
  }

  Detour plan() {
    shuffle_centres();
    for (std::size_t count = 8; !good(); count *= 2) {
      count = std::min(count, centres_.size());
      const bool finest = count == centres_.size();
      const Districts districts(survey_.may(), mirrors_, std::span(centres_).first(count));
      if (districts.size() > 1) try_walks(districts, finest ? 64 : 8);
      work_ += centres_.size() / visits_per_work;
      if (finest) break;
    }
    return {std::move(best_), work_ + finder_.take_work()};
  }

 private:
  /// Some steps to spare let the path be mended and cut a corner later.
  [[nodiscard]] std::size_t aim() const { return steps_ + steps_ / 8 + 1; }
  [[nodiscard]] bool good() const { return best_.size() >= aim() && best_.size() <= aim() * 3 / 2; }

  void shuffle_centres() {
    centres_ = PathFinder(survey_.may()).flood(from_);
    std::swap(centres_[1], *std::ranges::find(centres_, to_));
    for (auto last = static_cast<std::uint32_t>(centres_.size() - 1); last > 2; --last) {
      std::swap(centres_[last], centres_[2 + random_.below(last - 1)]);
    }
  }

  void try_walks(const Districts& districts, std::uint32_t walks) {
    std::size_t hops = districts.size();
    for (std::uint32_t run = 0; run < walks && !good(); ++run) {
      checkpoint();
      work_ += centres_.size() / (4 * visits_per_work) + districts.size() / visits_per_work;
      const std::vector<std::uint32_t> walk = districts.walk(hops, 3 - run % 4, random_);
      std::vector<bool> in_corridor(districts.size());
      for (const std::uint32_t district : walk) in_corridor[district] = true;
      for (const Position at : centres_) {
        const Subgraph& links = in_corridor[districts.of(at)] ? survey_.may() : survey_.sure();
        corridor_.set(at, links.sides(at));
      }
      Path path = finder_.between(from_, to_, random_);
      // Between mirror images, only a walk that comes to the mirror joins the ends.
      if (path.empty()) continue;
      const std::uint64_t scaled = std::uint64_t{walk.size()} * (aim() * 5 / 4) / path.size();
      hops = static_cast<std::size_t>(std::min<std::uint64_t>(scaled + 1, districts.size()));
      const bool better = best_.size() < aim() ? path.size() > best_.size()
                                               : path.size() >= aim() && path.size() < best_.size();
      if (better) best_ = std::move(path);
    }
  }

  const Survey& survey_;
  Position from_;
  Position to_;
  std::size_t steps_;
  Random& random_;
  Mirrors mirrors_;
  std::vector<Position> centres_;           ///< all positions in reach, the two ends first
  Subgraph corridor_{survey_.may().web()};  ///< with all that is sure
  PathFinder finder_{corridor_};
  Path best_;
  std::uint64_t work_ = 0;
};

}  // namespace

Detour plan_detour(const Problem& problem, const Survey& survey, const Path& shortest,
                   std::size_t steps, Random& random) {
  return Planner(problem, survey, shortest, steps, random).plan();
}

std::vector<Gate> plan_walls(const Subgraph& graph, const Path& path, std::size_t tolerance) {
  struct Nearest {
    std::int64_t index = -1;  ///< in the path
    std::int64_t steps = 0;
  };
  std::vector<Nearest> nearest(graph.positions());
  for (std::size_t index = 0; index < path.size(); ++index) {
    nearest[path[index]].index = static_cast<std::int64_t>(index);
  }
  std::vector<Gate> gates;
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
      if (further && std::cmp_greater(saved, tolerance)) gates.push_back({at, side});
    });
  }
  std::ranges::reverse(gates);
  return gates;
}

}  // namespace tilewright::constraints
