#include "continuous/pattern.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "continuous/periods.hpp"

namespace tilewright::continuous {
namespace {

/// How far an edge or a gap may shrink and grow, and a normal turn.
constexpr double least_stretch = 0.55;
constexpr double most_stretch = 1.7;
constexpr double most_turn = 4e-3;
constexpr double same_offset = 1e-9;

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
        pattern_{.frame = example.frame,
                 .corners = catalogue.corners,
                 .spacing = spacing,
                 .series = std::vector<Index>(example.frame.planes.size(), nowhere)} {
    for (Index corner = 0; corner < catalogue.corners.size(); ++corner) {
      const std::vector<Index>& planes = catalogue.planes_at[corner];
      for (const Index plane : planes) pattern_.series[plane] = plane;
      if (planes.size() > 3) ties_.meetings.push_back({catalogue.corners[corner].at, planes});
    }
  }

  Pattern fit() && {
    if (choose_periods(false) || choose_periods(true)) {
      find_gaps();
      snap_all();
    }
    Bounds bounds;
    for (Index corner = 0; corner < pattern_.corners.size(); ++corner) {
      bounds.add(frame_.project(catalogue_.planes_at[corner]));
    }
    // An example that is finer than the spacing is enlarged to it.
    const double zoom = std::max(pattern_.spacing / spacing(), 1.0);
    for (Index plane = 0; plane < frame_.planes.size(); ++plane) {
      frame_.planes[plane].offset = -frame_.height(plane, bounds.low) * zoom;
    }
    for (Index corner = 0; corner < pattern_.corners.size(); ++corner) {
      pattern_.corners[corner].at = frame_.project(catalogue_.planes_at[corner]);
    }
    for (double& period : pattern_.periods) period *= zoom;
    pattern_.size = bounds.size() * zoom;
    return std::move(pattern_);
  }

 private:
  [[nodiscard]] double spacing() const {
    return std::min(pattern_.spacing, mean_side(example_, catalogue_));
  }

  bool choose_periods(bool only_needed) {
    std::optional<Periods> periods = periods_of(frame_, catalogue_, only_needed);
    Frame bent = frame_;
    if (!periods || !tighten(bent, {ties_.meetings, example_.sheaves, periods->sums})) return false;
    for (std::size_t family = 0; family < bent.normals.size(); ++family) {
      const Vec turn = glm::cross(bent.normals[family], frame_.normals[family]);
      if (glm::length(turn) > most_turn || glm::length(bent.normals[family]) < 0.9) return false;
    }
    frame_ = std::move(bent);
    pattern_.periods = std::move(periods->of_family);
    for (double& period : pattern_.periods) period *= spacing();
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
        const bool before = pattern_.series[plane] != nowhere &&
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
    const auto busiest =
        std::ranges::max_element(catalogue_.planes_at, {}, &std::vector<Index>::size);
    origin_ = frame_.project(*busiest);
    std::vector<Index> order(frame_.planes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](Index plane) {
      return std::pair(std::ranges::count(*busiest, plane) == 0, -example_.covers[plane].area);
    });
    held_.assign(order.size(), false);
    for (const Index plane : order) {
      if (pattern_.series[plane] == nowhere) continue;
      held_[plane] = true;
      snap(plane);
    }
  }

  void snap(Index plane) {
    const Index family = frame_.planes[plane].family;
    const bool repeats = plane != example_.ground && plane != example_.sheet;
    // Before any other series, the one that meets the other families at the origin.
    bool snapped = move_to_series(plane, glm::dot(frame_.normals[family], origin_));
    for (const Index first : firsts_) {
      if (frame_.planes[first].family != family) continue;
      snapped = snapped || move_to_series(plane, frame_.planes[first].offset);
      const double apart = frame_.planes[plane].offset - frame_.planes[first].offset;
      if (repeats && std::abs(std::remainder(apart, pattern_.periods[family])) < same_offset) {
        pattern_.series[plane] = first;
        return;
      }
    }
    if (repeats) firsts_.push_back(plane);
  }

  /// Tries the series' plane on either side, the nearer first.
  bool move_to_series(Index plane, double start) {
    const double period = pattern_.periods[frame_.planes[plane].family];
    const double steps = (frame_.planes[plane].offset - start) / period;
    // Examples often lie just half way, where rounding errors must not decide.
    const double nearer = std::floor(steps + 0.5031);
    for (const double step : {nearer, nearer + (steps < nearer - 1e-3 ? -1 : 1)}) {
      Frame moved = frame_;
      moved.planes[plane].offset = start + step * period;
      if (slide(moved, ties_, held_) && keeps_gaps(moved)) {
        frame_ = std::move(moved);
        return true;
      }
    }
    return false;
  }

  const Example& example_;
  const Catalogue& catalogue_;
  Pattern pattern_;
  Frame& frame_ = pattern_.frame;
  Ties ties_;
  std::vector<Gap> gaps_;
  std::vector<bool> held_;
  std::vector<Index> firsts_;  ///< of each series
  Vec origin_{0};
};

}  // namespace

Pattern pattern_of(const Example& example, const Catalogue& catalogue, double spacing) {
  return Fitter(example, catalogue, spacing).fit();
}

double mean_side(const Example& example, const Catalogue& catalogue) {
  Bounds bounds;
  for (const Corner& corner : catalogue.corners) bounds.add(corner.at);
  return glm::dot(bounds.size(), Vec(1)) / example.surface.dims;
}

}  // namespace tilewright::continuous
