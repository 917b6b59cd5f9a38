#include "constraints/pace.hpp"

#include <algorithm>
#include <iterator>

#include "base/checkpoint.hpp"

namespace tilewright::constraints {
namespace {

/// Of debt: one position.
constexpr std::int64_t unit = std::int64_t{1} << 30;
/// What debt may add to a push. A network's need to stay whole must count for more.
constexpr Log most_from_debt = 16 * doubling;

}  // namespace

Pace::Pace(std::int64_t goal, std::int64_t positions, Log odds) : goal_(goal), odds_(odds) {
  // Chance alone strays by the square root, and answering that would make the map too regular.
  const std::int64_t spread = root_of(std::max<std::int64_t>(std::min(goal, positions - goal), 0));
  debt_per_log_ = unit / doubling * (1 + spread / 4);
}

void Pace::record(std::int64_t before, std::int64_t open, std::int64_t decided,
                  std::int64_t gained) {
  if (before >= goal_ || decided == 0) return;
  const std::int64_t due = std::min(goal_ - before, open) * unit / open * decided;
  const std::int64_t behind = due - gained * unit;
  // A lead that grew without end would hide a later shortage.
  if (behind < 0 && pressure(before, open) < -2 * doubling) return;
  debt_ = std::min(debt_ + behind, most_from_debt * debt_per_log_);
}

Log Pace::push(std::int64_t count, std::int64_t open) const {
  return count >= goal_ ? 0 : std::max<Log>(pressure(count, open), 0);
}

Log Pace::pressure(std::int64_t count, std::int64_t open) const {
  const std::int64_t missing = std::min(goal_ - count, open);
  return log_of(missing) - log_of(open - missing) - odds_ + debt_ / debt_per_log_;
}

std::vector<Log> mean_beside(const std::vector<Log>& of_tile, const Rules& rules) {
  std::vector<Log> means(of_tile.size());
  std::vector<Log> of_socket;
  for (const Relation& relation : rules.relations) {
    of_socket.clear();
    for (const std::vector<Tile>& partners : relation.fits) {
      checkpoint(partners.size());
      Log sum = 0;
      Log weight = 1;
      for (const Tile tile : partners) {
        sum += of_tile[tile] * rules.weights[tile];
        weight += rules.weights[tile];
      }
      of_socket.push_back(sum / weight);
    }
    for (std::size_t tile = 0; tile < means.size(); ++tile) {
      means[tile] += of_socket[relation.socket[tile]];
    }
  }
  for (Log& mean : means) mean /= std::max<Log>(std::ssize(rules.relations), 1);
  return means;
}

std::vector<Log> leanings(const Holders& holders, std::size_t window, const Rules& rules) {
  std::vector<Log> own(rules.tiles());
  for (std::size_t offset = 0; offset < window; ++offset) {
    for_each_member(holders.at_offset(offset), [&](auto tile) { own[tile] += full_leaning; });
  }
  constexpr int steps_ahead = 8;
  std::vector<Log> ahead = own;
  for (int step = 0; step < steps_ahead; ++step) {
    ahead = mean_beside(ahead, rules);
    for (std::size_t tile = 0; tile < own.size(); ++tile) ahead[tile] += own[tile];
  }
  // Only differences count, and they should be as wide as they were.
  const auto [low, high] = std::ranges::minmax(ahead);
  const Log widest = std::ranges::max(own);
  for (Log& leaning : ahead) leaning = (leaning - low) * widest / std::max<Log>(high - low, 1);
  return ahead;
}

}  // namespace tilewright::constraints
