#include "constraints/way.hpp"

#include <algorithm>

#include <utility>

namespace tilewright::constraints {
namespace {

/// Where repair keeps taking the path up, the tiles may not allow it, and must find their own.
constexpr std::uint8_t most_leads = 4;

}  // namespace

Way::Way(const Survey& survey)
    : survey_(survey),
      finder_(survey.may()),
      places_(survey.may().positions()),
      leads_(places_.size()) {}

void Way::set(Path path) {
  for (const Position at : path_) places_[at] = 0;
  path_ = std::move(path);
  for (std::uint32_t index = 0; index < path_.size(); ++index) places_[path_[index]] = index + 1;
  whole_ = laid_ = 0;
}

void Way::refresh() {
  for (const Position at : path_) leads_[at] = 0;
}

void Way::hear(std::span<const Position> changed) {
  for (const Position at : changed) {
    if (places_[at] == 0) continue;
    const std::size_t index = places_[at] - 1;
    if (index > 0 && link(index, index - 1) == 0) whole_ = std::min(whole_, index - 1);
    if (index + 1 < path_.size() && link(index, index + 1) == 0) whole_ = std::min(whole_, index);
    if (missing(index) != 0) laid_ = std::min(laid_, index);
  }
}

std::optional<Position> Way::mend(Wave& wave, Random& random, std::size_t budget) {
  while (whole_ + 1 < path_.size()) {
    if (link(whole_, whole_ + 1) != 0) {
      ++whole_;
      continue;
    }
    const auto later = [&](Position at) { return places_[at] > whole_ + 1; };
    const Path bridge = finder_.find(path_[whole_], later, random, budget);
    wave.add_work(finder_.take_work() + path_.size() / (4 * visits_per_work));
    if (bridge.empty()) return path_[whole_ + 1];
    splice(bridge);
  }
  return std::nullopt;
}

/// The bridge may run back over the path, and then leaves it at the earliest such place.
void Way::splice(const Path& bridge) {
  auto start = bridge.begin();
  for (auto step = bridge.begin(); step != bridge.end(); ++step) {
    if (places_[*step] != 0 && places_[*step] < places_[*start]) start = step;
  }
  const std::size_t index = places_[*start] - 1;
  Path path(path_.begin(), path_.begin() + static_cast<std::ptrdiff_t>(index));
  path.insert(path.end(), start, bridge.end());
  path.insert(path.end(), path_.begin() + places_[bridge.back()], path_.end());
  const std::size_t laid = std::min(laid_, index);
  set(std::move(path));
  whole_ = index;
  laid_ = laid;
}

std::optional<Lead> Way::lead() {
  for (; laid_ < path_.size(); ++laid_) {
    const Position at = path_[laid_];
    const Sides sides = missing(laid_);
    if (sides == 0 || leads_[at] == most_leads) continue;
    ++leads_[at];
    return survey_.may().web().holders(sides).lead_to(at);
  }
  return std::nullopt;
}

/// A side of one of the path's positions that may link it to another, or 0.
Sides Way::link(std::size_t index, std::size_t other) const {
  const Position at = path_[index];
  Sides found = 0;
  survey_.may().for_each_link(at, survey_.may().sides(at), [&](Position to, Sides side) {
    if (to == path_[other]) found = side;
  });
  return found;
}

/// The sides that the path needs there, and that are not yet sure.
Sides Way::missing(std::size_t index) const {
  Sides sides = index > 0 ? link(index, index - 1) : 0;
  if (index + 1 < path_.size()) sides |= link(index, index + 1);
  return sides & ~survey_.sure().sides(path_[index]);
}

}  // namespace tilewright::constraints
