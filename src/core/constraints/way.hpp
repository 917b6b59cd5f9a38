// One path through the possible network, which shows that its ends can still be joined. It is
// mended when a link is lost, and it leads the choices that make it sure.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "constraints/path_finder.hpp"
#include "constraints/web.hpp"

namespace tilewright::constraints {

class Way {
 public:
  /// The survey must outlive this.
  explicit Way(const Survey& survey);

  [[nodiscard]] const Path& path() const { return path_; }
  [[nodiscard]] PathFinder& finder() { return finder_; }
  /// It may have gaps, and no position twice.
  void set(Path path);
  /// Lets its positions be led again, however often they have been.
  void refresh();
  /// Hears which positions have changed in the survey.
  void hear(std::span<const Position> changed);
  /// Bridges each gap, or returns a position at one that has no way round within
  /// `budget` positions.
  std::optional<Position> mend(Wave& wave, Random& random, std::size_t budget = SIZE_MAX);
  /// The next choice that makes it surer. It must have no gaps.
  std::optional<Lead> lead();

 private:
  [[nodiscard]] Sides link(std::size_t index, std::size_t other) const;
  [[nodiscard]] Sides missing(std::size_t index) const;
  void splice(const Path& bridge);

  const Survey& survey_;
  PathFinder finder_;
  Path path_;
  std::vector<std::uint32_t> places_;  ///< for each position, its index plus 1, or 0
  std::vector<std::uint8_t> leads_;    ///< for each position, how often it has been led
  std::size_t whole_ = 0;              ///< there is no gap before this index
  std::size_t laid_ = 0;               ///< nothing before this index is left to lead
};

}  // namespace tilewright::constraints
