// Fits the example to planes that repeat. Four planes meet again and again only if their spacings
// are in the right ratios, so the periods of all families are chosen together.
#include <map>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"
#include "continuous/stages.hpp"

namespace tilewright::continuous {
namespace {

/// How far an edge or a gap may shrink and grow, and a normal turn.
constexpr double least_stretch = 0.55;
constexpr double most_stretch = 1.7;
constexpr double most_turn = 4e-3;
constexpr double same_offset = 1e-9;
/// How far a normal may be bent to make a ratio simple: where a corner needs it, and elsewhere.
constexpr double needed_slack = 3e-3;
constexpr double spare_slack = 3e-4;
constexpr int largest_term = 6;
/// A family's period may stray this far from the spacing, so that all its planes meet the others.
constexpr double least_period = 0.42;
constexpr double most_period = 1.5;

/// The relation between four normals, without those that play no part in it.
Incidences::Sum circuit(std::span<const Vec> normals, std::array<Index, 4> families) {
  std::ranges::sort(families);
  Incidences::Sum sum;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto other = [&](std::size_t step) { return normals[families[(i + step) % 4]]; };
    const double volume = determinant(other(1), other(2), other(3));
    if (std::abs(volume) > no_volume) sum.push_back({families[i], i % 2 == 0 ? volume : -volume});
  }
  return sum;
}

/// Each once, the shortest first.
std::vector<Incidences::Sum> circuits(std::span<const Vec> normals,
                                      std::span<const Index> families) {
  std::map<std::vector<Index>, Incidences::Sum> found;
  for (std::size_t d = 0; d < families.size(); ++d) {
    for (std::size_t c = 0; c < d; ++c) {
      for (std::size_t b = 0; b < c; ++b) {
        for (std::size_t a = 0; a < b; ++a) {
          Incidences::Sum sum =
              circuit(normals, {families[a], families[b], families[c], families[d]});
          std::vector key{static_cast<Index>(sum.size())};
          for (const Incidences::Term& term : sum) key.push_back(term.family);
          if (sum.size() > 2) found.try_emplace(key, std::move(sum));
        }
      }
    }
  }
  std::vector<Incidences::Sum> sums;
  for (auto& [key, sum] : found) sums.push_back(std::move(sum));
  return sums;
}

std::optional<double> simple_ratio(double ratio, double slack, int largest) {
  for (int below = 1; below <= largest; ++below) {
    const double above = std::round(ratio * below);
    if (above <= largest && std::abs(above / below - ratio) < slack * ratio) return above / below;
  }
  return std::nullopt;
}

/// Families whose periods are in fixed ratios form a group, which is named after its leader.
class Periods {
 public:
  std::vector<double> of_family;  ///< in units of the spacing that was asked for
  /// The relations between the normals on which they rest. They hold only nearly.
  std::vector<Incidences::Sum> sums;

  explicit Periods(std::span<const Vec> normals)
      : of_family(normals.size(), 1), normals_(normals), leaders_(normals.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  /// Scales whole groups so that the terms, each times its period, are in simple ratios.
  bool meet(Incidences::Sum sum, double slack, int largest) {
    const auto weight = [&](const Incidences::Term& term) {
      return std::abs(term.factor) * of_family[term.family];
    };
    std::ranges::stable_sort(sum, {},
                             [&](const auto& term) { return rank(leaders_[term.family]); });
    const double unit = weight(sum.front());
    std::map<Index, double> scales;
    std::vector<double> ratios;
    for (const Incidences::Term& term : sum) {
      const double scale =
          scales.try_emplace(leaders_[term.family], scale_toward(unit / weight(term)))
              .first->second;
      const auto ratio = simple_ratio(weight(term) * scale / unit, slack, largest);
      if (!ratio) return false;
      ratios.push_back(*ratio);
    }
    const Index leader = leaders_[sum.front().family];
    for (Index family = 0; family < leaders_.size(); ++family) {
      if (!scales.contains(leaders_[family])) continue;
      of_family[family] *= scales[std::exchange(leaders_[family], leader)];
    }
    for (std::size_t i = 0; i < sum.size(); ++i) {
      sum[i].factor = std::copysign(ratios[i] / of_family[sum[i].family], sum[i].factor);
    }
    sums.push_back(std::move(sum));
    return true;
  }

 private:
  /// Those that lead keep the spacing that was asked for. Walls along the axes come first.
  [[nodiscard]] std::pair<int, Index> rank(Index family) const {
    const Vec size = glm::abs(normals_[family]);
    return {
        largest_part(size) < 1 - no_volume ? 3 : static_cast<int>(std::lround(size.y + 2 * size.z)),
        family};
  }

  /// The scale itself, or if that is too far from 1, a whole multiple or part of it.
  static double scale_toward(double scale) {
    if (scale < least_period) return scale * std::ceil(least_period / scale);
    return scale / std::ceil(scale / most_period - 1e-3);
  }

  std::span<const Vec> normals_;
  std::vector<Index> leaders_;
};

/// Nothing if no even spacing repeats every corner, as none does for a pyramid with five sides.
/// With `only_needed`, no more planes are made to meet than the corners need.
std::optional<Periods> periods_of(const Frame& frame, const Catalogue& catalogue,
                                  bool only_needed) {
  std::set<std::vector<Index>> meetings;
  for (const auto& planes : catalogue.planes_at) meetings.insert(frame.families(planes));
  Periods periods(frame.normals);
  for (const std::vector<Index>& families : meetings) {
    checkpoint();
    for (const Incidences::Sum& sum : circuits(frame.normals, families)) {
      if (!periods.meet(sum, needed_slack, 2 * largest_term)) return std::nullopt;
    }
  }
  // The more planes share their vertices, the fewer vertices there are, and the fewer slivers.
  std::vector<Index> all(only_needed ? 0 : frame.normals.size());
  std::iota(all.begin(), all.end(), 0);
  for (const Incidences::Sum& sum : circuits(frame.normals, all)) {
    periods.meet(sum, spare_slack, largest_term);
  }
  return periods;
}

/// A corner's height above a plane that it must keep clear of.
struct Gap {
  Index corner;
  Index plane;
  double height;
};

class Fitter {
 public:
  Fitter(const Example& example, const Catalogue& catalogue, double spacing)
      : example_(example),
        catalogue_(catalogue),
        fitted_{.frame = example.frame,
                .corners = catalogue.corners,
                .spacing = spacing,
                .series = std::vector<Index>(example.frame.planes.size(), nowhere)} {
    for (Index corner = 0; corner < catalogue.corners.size(); ++corner) {
      const std::vector<Index>& planes = catalogue.planes_at[corner];
      for (const Index plane : planes) fitted_.series[plane] = plane;
      if (planes.size() > 3) incidences_.meetings.push_back({catalogue.corners[corner].at, planes});
    }
  }

  FittedExample fit() && {
    if (choose_periods(false) || choose_periods(true)) {
      find_gaps();
      snap_all();
    }
    Bounds bounds;
    for (Index corner = 0; corner < fitted_.corners.size(); ++corner) {
      bounds.add(frame_.project(catalogue_.planes_at[corner]));
    }
    // An example that is finer than the spacing is enlarged to it.
    const double zoom = std::max(fitted_.spacing / spacing_, 1.0);
    for (Index plane = 0; plane < frame_.planes.size(); ++plane) {
      frame_.planes[plane].offset = -frame_.height(plane, bounds.low) * zoom;
    }
    for (Index corner = 0; corner < fitted_.corners.size(); ++corner) {
      fitted_.corners[corner].at = frame_.project(catalogue_.planes_at[corner]);
    }
    for (double& period : fitted_.periods) period *= zoom;
    fitted_.size = bounds.size() * zoom;
    return std::move(fitted_);
  }

 private:
  bool choose_periods(bool only_needed) {
    std::optional<Periods> periods = periods_of(frame_, catalogue_, only_needed);
    Frame bent = frame_;
    if (!periods || !satisfy(bent, {incidences_.meetings, example_.sheaves, periods->sums}))
      return false;
    for (std::size_t family = 0; family < bent.normals.size(); ++family) {
      const Vec turn = glm::cross(bent.normals[family], frame_.normals[family]);
      if (glm::length(turn) > most_turn || glm::length(bent.normals[family]) < 0.9) return false;
    }
    frame_ = std::move(bent);
    fitted_.periods = std::move(periods->of_family);
    for (double& period : fitted_.periods) period *= spacing_;
    return true;
  }

  /// From each corner to the far planes of its edges, and to the faces that it stands before.
  void find_gaps() {
    for (Index corner = 0; corner < catalogue_.corners.size(); ++corner) {
      const Vec at = catalogue_.corners[corner].at;
      std::set<Index> far;
      for (const Index end : catalogue_.corners[corner].ends) {
        far.insert(catalogue_.planes_at[end].begin(), catalogue_.planes_at[end].end());
      }
      for (Index plane = 0; plane < frame_.planes.size(); ++plane) {
        const double height = example_.frame.height(plane, at);
        const Vec foot = at - height * example_.frame.normal(plane);
        const bool before = fitted_.series[plane] != nowhere &&
                            example_.covers[plane].reach.distance(foot) < same_offset;
        if (std::abs(height) > example_.surface.tolerance && (before || far.contains(plane))) {
          gaps_.push_back({corner, plane, height});
        }
      }
    }
  }

  [[nodiscard]] bool keeps_gaps(const Frame& frame) const {
    return std::ranges::all_of(gaps_, [&](const Gap& gap) {
      const Vec at = frame.project(catalogue_.planes_at[gap.corner]);
      const double stretch = frame.height(gap.plane, at) / gap.height;
      return stretch > least_stretch && stretch < most_stretch;
    });
  }

  /// Large faces first, since they matter most. All series start from the busiest corner.
  void snap_all() {
    const std::vector<Index>& busiest = catalogue_.planes_at[catalogue_.busiest];
    origin_ = frame_.project(busiest);
    std::vector<Index> order(frame_.planes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index plane) {
      return std::pair(std::ranges::count(busiest, plane) == 0, -example_.covers[plane].area);
    });
    held_.assign(order.size(), false);
    for (const Index plane : order) {
      if (fitted_.series[plane] == nowhere) continue;
      held_[plane] = true;
      snap(plane);
    }
  }

  void snap(Index plane) {
    const Index family = frame_.family(plane);
    const bool repeats = example_.repeats(plane);
    // Before any other series, the one that meets the other families at the origin.
    bool snapped = move_to_series(plane, glm::dot(frame_.normals[family], origin_));
    for (const Index first : firsts_) {
      if (frame_.family(first) != family) continue;
      snapped = snapped || move_to_series(plane, frame_.planes[first].offset);
      const double apart = frame_.planes[plane].offset - frame_.planes[first].offset;
      if (repeats && std::abs(std::remainder(apart, fitted_.periods[family])) < same_offset) {
        fitted_.series[plane] = first;
        return;
      }
    }
    if (repeats) firsts_.push_back(plane);
  }

  /// Tries the series' plane on either side, the nearer first.
  bool move_to_series(Index plane, double start) {
    const double period = fitted_.periods[frame_.family(plane)];
    const double steps = (frame_.planes[plane].offset - start) / period;
    // Examples often lie just half way, where rounding errors must not decide.
    const double nearer = std::floor(steps + 0.5031);
    for (const double step : {nearer, nearer + (steps < nearer - 1e-3 ? -1 : 1)}) {
      Frame moved = frame_;
      moved.planes[plane].offset = start + step * period;
      if (satisfy(moved, incidences_, held_) && keeps_gaps(moved)) {
        frame_ = std::move(moved);
        return true;
      }
    }
    return false;
  }

  const Example& example_;
  const Catalogue& catalogue_;
  FittedExample fitted_;
  Frame& frame_ = fitted_.frame;
  double spacing_ = std::min(fitted_.spacing, catalogue_.mean_side);  ///< before enlarging
  Incidences incidences_;
  std::vector<Gap> gaps_;
  std::vector<bool> held_;
  std::vector<Index> firsts_;  ///< of each series
  Vec origin_{0};
};

}  // namespace

FittedExample fit_example(const Example& example, const Catalogue& catalogue, double spacing) {
  return Fitter(example, catalogue, spacing).fit();
}

}  // namespace tilewright::continuous
