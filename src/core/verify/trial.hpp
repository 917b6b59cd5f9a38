// One result while it is being judged, and the checks that judge it.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "verify/adjacency.hpp"
#include "verify/catalogue.hpp"
#include "verify/verifier.hpp"

namespace tilewright::verify {

class Trial {
 public:
  Trial(const Map& map, const Catalogue& catalogue, const Grid& grid, const RunContext& context);

  [[nodiscard]] const Shape& shape() const { return map_.shape; }
  /// On a lattice its own shape may differ from the result's.
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Axes& wrap() const { return grid_.wrap; }
  [[nodiscard]] const Adjacency& adjacency() const { return adjacency_; }
  [[nodiscard]] const RunContext& context() const { return context_; }
  /// It lies inside the outline.
  [[nodiscard]] bool present(std::size_t cell) const {
    return grid_.absent.empty() || !grid_.absent[cell];
  }

  /// Stands for an absent or undecided cell, or an unknown name. Such a cell is reported once if it
  /// should not be there, and then passes every check.
  [[nodiscard]] Value blank() const { return value_of_.back(); }

  [[nodiscard]] Value value(std::size_t cell) const {
    const auto tile = static_cast<std::uint32_t>(map_.cells[cell]);
    return value_of_[std::min<std::size_t>(tile, value_of_.size() - 1)];
  }

  /// No cell inside the outline is blank.
  [[nodiscard]] bool decided() const { return decided_; }
  /// For each value, and last for `blank`, how many cells hold it.
  const std::vector<std::uint64_t>& uses();

  /// "'grass' at 2,3"
  [[nodiscard]] std::string describe(std::size_t cell) const;
  /// "2,3"
  [[nodiscard]] std::string position(std::size_t cell) const {
    return shape().text(shape().point(cell));
  }

  void count_checked(std::uint64_t pairs) { verdict_.pairs_checked += pairs; }

  /// Counts a violation. `message()` is called only for the first few.
  template <typename Message>
  void violation(Message message) {
    if (++verdict_.violations <= most_messages) verdict_.messages.push_back(message());
  }

  [[nodiscard]] const Verdict& verdict() const { return verdict_; }

 private:
  static constexpr std::uint64_t most_messages = 10;

  void report_blanks(const Catalogue& catalogue);
  void report_strays();

  const Map& map_;
  const Grid& grid_;
  const RunContext& context_;
  Adjacency adjacency_;
  Values value_of_;  ///< for each of the map's tiles, and then `blank`
  bool decided_ = true;
  std::vector<std::uint64_t> uses_;
  Verdict verdict_;
};

/// One rule of a recipe, made ready to judge any number of results.
using Check = std::function<void(Trial&)>;

}  // namespace tilewright::verify
