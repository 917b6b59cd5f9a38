#include "model/period.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tilewright {
namespace {

/// A cell's sight finds a shorter one without help.
constexpr int shortest_period = 5;
constexpr int longest_period = 48;
/// A period must fit so often into a sample.
constexpr int least_repeats = 3;
/// Of the edges, so many must recur after one period and after two, and twice as many as do sooner.
constexpr int least_percent = 10;
/// Fewer than this may well be chance.
constexpr int least_recurrences = 6;
/// So many edges of a sample say enough.
constexpr int most_edges = 4096;

struct Recurrence {
  int edges = 0;
  int again = 0;

  [[nodiscard]] int percent() const { return again < least_recurrences ? 0 : 100 * again / edges; }
};

/// For each distance, how often the same two values meet again that far along.
void tally_edges(const NumberedSample& sample, int axis, std::span<Recurrence> by_distance) {
  const std::size_t stride = sample.shape.stride(axis);
  const int length = sample.shape.size[axis];
  int edges = 0;
  for (std::size_t cell = 0; cell + stride < sample.cells.size() && edges < most_edges; ++cell) {
    const std::int32_t* here = &sample.cells[cell];
    if (here[0] == here[stride]) continue;
    ++edges;
    const int room = length - 1 - static_cast<int>(cell / stride % length);
    for (int distance = 1; distance < std::min<int>(room, by_distance.size()); ++distance) {
      const std::int32_t* there = here + distance * stride;
      ++by_distance[distance].edges;
      by_distance[distance].again += there[0] == here[0] && there[stride] == here[stride] ? 1 : 0;
    }
  }
}

}  // namespace

int period_of(std::span<const NumberedSample> samples, int axis) {
  int longest = 0;
  for (const NumberedSample& sample : samples) longest = std::max(longest, sample.shape.size[axis]);
  longest = std::min(longest / least_repeats, longest_period);
  if (longest < shortest_period) return 1;
  std::vector<Recurrence> by_distance(2 * longest + 2);
  for (const NumberedSample& sample : samples) tally_edges(sample, axis, by_distance);

  const auto percent = [&](int distance) { return by_distance[distance].percent(); };
  int nearer = 0;
  for (int period = 1; period <= longest; ++period) {
    const int once = percent(period);
    const int twice = percent(2 * period);
    const bool clear = std::min(once, twice) >= least_percent &&
                       (once + twice) / 2 >= 2 * std::max(nearer, percent(period + 1));
    if (clear && period >= shortest_period) return period;
    nearer = std::max(nearer, once);
  }
  return 1;
}

}  // namespace tilewright
