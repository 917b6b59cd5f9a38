// A result while it is being judged, and the checks that judge it.
#pragma once

#include <fmt/format.h>

#include <span>

#include "content/steering.hpp"
#include "verify/adjacency.hpp"
#include "verify/lexicon.hpp"
#include "verify/verifier.hpp"

namespace tilewright::verify {

/// A cell in a message. It is put into words only if the message is kept.
struct Mention {
  const Map& map;
  std::size_t cell = 0;
  bool with_tile = false;
};

class CheckedMap {
 public:
  CheckedMap(const Map& map, const Lexicon& lexicon, const Grid& cells, const RunContext& run);

  /// The cell at a position that a recipe wrote, if the result has it.
  [[nodiscard]] std::optional<std::size_t> cell_at(const std::vector<int>& position) const;
  /// It lies inside the outline.
  [[nodiscard]] bool present(std::size_t cell) const {
    return grid.absent.empty() || !grid.absent[cell];
  }

  /// Stands for an absent or undecided cell, or an unknown name. Such a cell is reported once if it
  /// should not be there, and then passes every check.
  [[nodiscard]] Value blank() const { return value_of_.back(); }

  [[nodiscard]] Value value(std::size_t cell) const {
    const auto tile = static_cast<std::uint32_t>(map_.cells[cell]);
    return value_of_[std::min<std::size_t>(tile, value_of_.size() - 1)];
  }

  /// For each value, and last for `blank`, how many cells hold it.
  const std::vector<std::uint64_t>& uses();

  /// "'grass' at 2,3"
  [[nodiscard]] Mention describe(std::size_t cell) const { return {map_, cell, true}; }
  /// "2,3"
  [[nodiscard]] Mention position(std::size_t cell) const { return {map_, cell}; }

  /// Counts a violation, and says whether it is one of the first few, which need a message.
  bool count_violation() { return ++verdict.violations <= most_messages; }

  template <typename... Args>
  void violation(fmt::format_string<Args...> message, Args&&... args) {
    if (count_violation())
      verdict.messages.push_back(fmt::format(message, std::forward<Args>(args)...));
  }

  const Shape& shape;
  /// On a lattice its own shape may differ from the result's.
  const Grid& grid;
  const RunContext& context;
  const Adjacency adjacency{grid, shape};
  /// No cell inside the outline is blank.
  bool decided = true;
  /// Each of those cells has a tile, though perhaps one that is unknown.
  bool filled = true;
  Verdict verdict;

 private:
  static constexpr std::uint64_t most_messages = 10;

  void report_blanks(const Lexicon& lexicon);
  void report_strays();

  const Map& map_;
  Values value_of_;  ///< for each of the map's tiles, and then `blank`
  std::vector<std::uint64_t> uses_;
};

/// One constraint, and what it takes to judge it.
struct CheckedConstraint {
  const Content& content;
  const Lexicon& lexicon;
  const ConstraintEntry& entry;

  [[nodiscard]] Members members(const Selector& selector) const {
    return lexicon.members(lexicon.select(selector));
  }
  [[nodiscard]] Members members_once(const Selector& selector) const {
    return lexicon.members(lexicon.select_once(selector));
  }

  /// Counts a violation, whose message names the constraint and then says how it is broken.
  template <typename... Args>
  void report(CheckedMap& result, fmt::format_string<Args...> how, Args&&... args) const {
    if (!result.count_violation()) return;
    result.verdict.messages.push_back(
        constraint_text(entry) + " is broken: " + fmt::format(how, std::forward<Args>(args)...));
  }
};

// Each of these prepares one kind of check, which takes time that is linear in the cells. The
// recipe and the lexicon must outlive it.

/// Neighbours fit by their sockets, are listed, or occur in a sample; and are not forbidden.
Check pair_check(const Content& content, const Lexicon& lexicon, std::span<const Numbers> samples);
/// Every window occurs in a sample.
Check window_check(const Content& content, const Lexicon& lexicon,
                   std::span<const Numbers> samples);
/// The same on hexagons and diamonds, where a window counts as far as it lies inside the result.
Check staggered_check(const Content& content, const Lexicon& lexicon,
                      std::span<const Numbers> samples);
/// Every part of a module has the rest of it round it.
Check module_check(const Lexicon& lexicon);

/// The bottom and top layers hold only what the samples' hold.
Check ends_check(const Lexicon& lexicon, std::span<const Numbers> samples);
/// The samples' ground lies along the bottom, and nowhere else.
Check ground_check(const Content& content, const Lexicon& lexicon,
                   std::span<const Numbers> samples);

/// A border's `outside` and `socket`.
Check outside_check(const Border& border, const CheckedConstraint& constraint);
Check check_of(const Connected& rule, const CheckedConstraint& constraint);
Check check_of(const Route& rule, const CheckedConstraint& constraint);
Check check_of(const NoLoops& rule, const CheckedConstraint& constraint);
Check check_of(const Touches& rule, const CheckedConstraint& constraint);
Check check_of(const Regions& rule, const CheckedConstraint& constraint);
Check check_of(const NoChokepoints& rule, const CheckedConstraint& constraint);
Check check_of(const Reach& rule, const CheckedConstraint& constraint);
/// Runs a program's own function over the result.
Check check_of(const CustomConstraint& rule, const CheckedConstraint& constraint);
/// For a constraint of any kind.
Check constraint_check(const CheckedConstraint& constraint);
/// What may stand where: by weights of 0, kept cells, regions and the coarse map.
void add_placement_checks(const Content& content, const Lexicon& lexicon,
                          std::vector<Check>& checks);

}  // namespace tilewright::verify

template <>
struct fmt::formatter<tilewright::verify::Mention> : formatter<string_view> {
  static format_context::iterator format(const tilewright::verify::Mention& mention,
                                         format_context& context) {
    const auto& [map, cell, with_tile] = mention;
    if (with_tile) fmt::format_to(context.out(), "'{}' at ", map.tiles[map.cells[cell]]);
    return fmt::format_to(context.out(), "{}", map.shape.text(map.shape.point(cell)));
  }
};
