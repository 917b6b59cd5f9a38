// One path through the possible network, which shows that its ends can still be joined. It is
// mended when a link is lost, and it leads the choices that make it sure.
#pragma once

#include "constraints/graph/path_finder.hpp"

namespace tilewright::constraints {

class WitnessPath {
 public:
  /// The bounds must outlive this.
  explicit WitnessPath(const NetworkBounds& bounds)
      : bounds_(bounds),
        finder_(bounds.possible()),
        places_(bounds.possible().positions()),
        leads_(places_.size()) {}

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] PathFinder& finder() { return finder_; }

  /// It may have gaps, and no position twice.
  void set(Path path) {
    for (const Position at : path_) places_[at] = 0;
    path_ = std::move(path);
    for (std::uint32_t index = 0; index < path_.size(); ++index) places_[path_[index]] = index + 1;
    whole_ = laid_ = 0;
  }

  /// Lets its positions be led again, however often they have been.
  void refresh() {
    for (const Position at : path_) leads_[at] = 0;
  }

  /// Hears which positions have changed in the bounds.
  void hear(std::span<const Position> changed) {
    for (const Position at : changed) {
      if (places_[at] == 0) continue;
      const std::size_t index = places_[at] - 1;
      if (index > 0 && link(index, index - 1) == 0) whole_ = std::min(whole_, index - 1);
      if (index + 1 < path_.size() && link(index, index + 1) == 0) whole_ = std::min(whole_, index);
      if (missing(index) != 0) laid_ = std::min(laid_, index);
    }
  }

  /// Bridges each gap, or returns a position at one with no way round among `budget` positions.
  std::optional<Position> mend(Wave& wave, Random& random, std::size_t budget = SIZE_MAX) {
    while (whole_ + 1 < path_.size()) {
      if (link(whole_, whole_ + 1) != 0) {
        ++whole_;
        continue;
      }
      const auto later = [&](Position at) { return places_[at] > whole_ + 1; };
      const Path bridge = finder_.find(path_[whole_], later, random, budget);
      wave.add_work(finder_.take_work() + path_.size() / copies_per_work);
      if (bridge.empty()) return path_[whole_ + 1];
      splice(bridge);
    }
    return std::nullopt;
  }

  /// The next choice that makes it surer. It must have no gaps.
  std::optional<Lead> lead() {
    // Where repair keeps taking the path up, the tiles may not allow it, and must find their own.
    constexpr std::uint8_t most_leads = 4;
    for (; laid_ < path_.size(); ++laid_) {
      const Position at = path_[laid_];
      const Sides sides = missing(laid_);
      if (sides == 0 || leads_[at] == most_leads) continue;
      ++leads_[at];
      return bounds_.network().open_on(sides).lead_to(at);
    }
    return std::nullopt;
  }

 private:
  /// A side of one of the path's positions that may link it to another, or 0.
  [[nodiscard]] Sides link(std::size_t index, std::size_t other) const {
    const Position at = path_[index];
    Sides found = 0;
    const Subgraph& graph = bounds_.possible();
    graph.for_each_link(at, graph.sides(at), [&](Position to, Sides side) {
      if (to == path_[other]) found = side;
    });
    return found;
  }

  /// The sides that the path needs there, and that are not yet sure.
  [[nodiscard]] Sides missing(std::size_t index) const {
    Sides sides = index > 0 ? link(index, index - 1) : 0;
    if (index + 1 < path_.size()) sides |= link(index, index + 1);
    return sides & ~bounds_.sure().sides(path_[index]);
  }

  /// The bridge may run back over the path, and then leaves it at the earliest such place.
  void splice(const Path& bridge) {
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

  const NetworkBounds& bounds_;
  PathFinder finder_;
  Path path_;
  std::vector<std::uint32_t> places_;  ///< for each position, its index plus 1, or 0
  std::vector<std::uint8_t> leads_;    ///< for each position, how often it has been led
  std::size_t whole_ = 0;              ///< there is no gap before this index
  std::size_t laid_ = 0;               ///< nothing before this index is left to lead
};

}  // namespace tilewright::constraints
