// Whether some positions are still joined, by searching from all of them in turns (Even and
// Shiloach, 1981). That costs the shortest way round if they are, and the smaller part if not.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "constraints/web.hpp"

namespace tilewright::constraints {

inline constexpr std::uint32_t no_label = UINT32_MAX;

class Fronts {
 public:
  explicit Fronts(std::size_t positions) : owners_(positions) {}

  /// Positions with the same label are known to be joined. Labels are small numbers or `no_label`,
  /// and are read at each search.
  void use_shortcuts(std::span<const std::uint32_t> labels) { shortcuts_ = labels; }

  /// Searches until at most one group of seeds can go on, or for about `budget` visits. Returns the
  /// number of visits. A seed may be given twice.
  std::size_t search(const Subgraph& graph, std::span<const Position> seeds, std::size_t budget);

  // Of the last search, by the seed's index.

  /// Seeds that met have the same group, which is the index of one of them.
  [[nodiscard]] std::uint32_t group(std::uint32_t seed) const { return fronts_[seed].group; }
  /// Whether its group has visited all that it can reach.
  [[nodiscard]] bool closed(std::uint32_t seed) const { return fronts_[group(seed)].moving == 0; }
  [[nodiscard]] std::span<const Position> reached(std::uint32_t seed) const {
    return fronts_[seed].reached;
  }
  [[nodiscard]] std::size_t groups() const { return groups_; }

 private:
  struct Front {
    std::vector<Position> reached;
    std::size_t head = 0;
    std::uint32_t group = 0;
    std::uint32_t next = 0;    ///< the fronts of a group form a ring
    std::uint32_t size = 0;    ///< of a group: its fronts
    std::uint32_t moving = 0;  ///< of a group: its fronts that can go on
  };

  void start(std::span<const Position> seeds);
  void visit(std::uint32_t front, Position at);
  bool claim(std::uint32_t front, std::uint32_t& owner);
  void meet(std::uint32_t a, std::uint32_t b);

  /// For each position, `base_` plus the front that reached it. Less if none has.
  std::vector<std::uint32_t> owners_;
  std::span<const std::uint32_t> shortcuts_;
  std::vector<std::uint32_t> shortcut_owners_;
  std::uint32_t base_ = 1;
  std::uint32_t seeds_ = 0;
  std::vector<Front> fronts_;
  std::vector<std::uint32_t> turns_;
  std::size_t groups_ = 0;
  std::size_t moving_groups_ = 0;
};

}  // namespace tilewright::constraints
