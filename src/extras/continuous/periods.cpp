#include "continuous/periods.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"

namespace tilewright::continuous {
namespace {

/// How far a normal may be bent to make a ratio simple: where a corner needs it, and elsewhere.
constexpr double needed_slack = 3e-3;
constexpr double spare_slack = 3e-4;
constexpr int largest_term = 6;
/// A family's period may stray this far from the spacing, so that all its planes meet the others.
constexpr double least_period = 0.42;
constexpr double most_period = 1.5;

/// The relation between four normals, without those that play no part in it.
Ties::Sum circuit(std::span<const Vec> normals, std::array<Index, 4> families) {
  std::ranges::sort(families);
  Ties::Sum sum;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto other = [&](std::size_t step) { return normals[families[(i + step) % 4]]; };
    const double volume = determinant(other(1), other(2), other(3));
    if (std::abs(volume) > no_volume) sum.push_back({families[i], i % 2 == 0 ? volume : -volume});
  }
  return sum;
}

/// Each once, the shortest first.
std::vector<Ties::Sum> circuits(std::span<const Vec> normals, std::span<const Index> families) {
  std::map<std::vector<Index>, Ties::Sum> found;
  for (std::size_t d = 0; d < families.size(); ++d) {
    for (std::size_t c = 0; c < d; ++c) {
      for (std::size_t b = 0; b < c; ++b) {
        for (std::size_t a = 0; a < b; ++a) {
          Ties::Sum sum = circuit(normals, {families[a], families[b], families[c], families[d]});
          std::vector key{static_cast<Index>(sum.size())};
          for (const Ties::Term& term : sum) key.push_back(term.family);
          if (sum.size() > 2) found.try_emplace(key, std::move(sum));
        }
      }
    }
  }
  std::vector<Ties::Sum> sums;
  sums.reserve(found.size());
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
class PeriodChooser {
 public:
  explicit PeriodChooser(std::span<const Vec> normals)
      : normals_(normals),
        periods_{.of_family = std::vector<double>(normals.size(), 1)},
        leaders_(normals.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  /// Scales whole groups so that the terms, each times its period, are in simple ratios.
  bool meet(Ties::Sum sum, double slack, int largest) {
    const auto weight = [&](const Ties::Term& term) {
      return std::abs(term.factor) * periods_.of_family[term.family];
    };
    std::ranges::stable_sort(sum, {},
                             [&](const auto& term) { return rank(leaders_[term.family]); });
    const double unit = weight(sum.front());
    std::map<Index, double> scales;
    std::vector<double> ratios;
    for (const Ties::Term& term : sum) {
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
      periods_.of_family[family] *= scales[std::exchange(leaders_[family], leader)];
    }
    for (std::size_t i = 0; i < sum.size(); ++i) {
      sum[i].factor = std::copysign(ratios[i] / periods_.of_family[sum[i].family], sum[i].factor);
    }
    periods_.sums.push_back(std::move(sum));
    return true;
  }

  Periods take() && { return std::move(periods_); }

 private:
  /// Those that lead keep the spacing that was asked for. Walls along the axes come first.
  [[nodiscard]] std::pair<int, Index> rank(Index family) const {
    const Vec size = glm::abs(normals_[family]);
    return {largest(size) < 1 - no_volume ? 3 : static_cast<int>(std::lround(size.y + 2 * size.z)),
            family};
  }

  /// The scale itself, or if that is too far from 1, a whole multiple or part of it.
  static double scale_toward(double scale) {
    if (scale < least_period) return scale * std::ceil(least_period / scale);
    return scale / std::ceil(scale / most_period - 1e-3);
  }

  std::span<const Vec> normals_;
  Periods periods_;
  std::vector<Index> leaders_;
};

}  // namespace

std::optional<Periods> periods_of(const Frame& frame, const Catalogue& catalogue,
                                  bool only_needed) {
  std::set<std::vector<Index>> meetings;
  for (std::vector<Index> families : catalogue.planes_at) {
    for (Index& family : families) family = frame.planes[family].family;
    std::ranges::sort(families);
    meetings.insert(families);
  }
  PeriodChooser chooser(frame.normals);
  for (const std::vector<Index>& families : meetings) {
    checkpoint();
    for (const Ties::Sum& sum : circuits(frame.normals, families)) {
      if (!chooser.meet(sum, needed_slack, 2 * largest_term)) return std::nullopt;
    }
  }
  // The more planes share their vertices, the fewer vertices there are, and the fewer slivers.
  std::vector<Index> all(only_needed ? 0 : frame.normals.size());
  std::iota(all.begin(), all.end(), 0);
  for (const Ties::Sum& sum : circuits(frame.normals, all)) {
    chooser.meet(sum, spare_slack, largest_term);
  }
  return std::move(chooser).take();
}

}  // namespace tilewright::continuous
