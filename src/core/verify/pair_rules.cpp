#include "verify/pair_rules.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "verify/adjacency.hpp"

namespace tilewright::verify {
namespace {

/// Any of `second` stands at that side of any of `first`.
struct Listed {
  int side = 0;
  Values first;
  Values second;
};

class RuleMaker {
 public:
  RuleMaker(const Content& content, const Catalogue& catalogue)
      : content_(content), catalogue_(catalogue), cell_(catalogue.cell()) {
    rules_.by_meeting.resize(meeting_number(cell_.count(), 0));
    for (const auto& [side, back] : Adjacency::meetings(content.grid)) {
      rules_.by_meeting[meeting_number(side, back)] = rules_.matrices.size();
      rules_.matrices.emplace_back(side, back, catalogue.size());
    }
  }

  PairRules make(std::span<const Numbers> samples) && {
    for (const Numbers& sample : samples) allow_learnt(sample);
    for (PairMatrix& matrix : rules_.matrices) allow_sockets(matrix);
    for (const Pair& pair : content_.allow) set_written(pair, true);
    for (const Pair& pair : content_.forbid) set_written(pair, false);
    for (PairMatrix& matrix : rules_.matrices) excuse(matrix);
    return std::move(rules_);
  }

 private:
  /// Where a side lies after so many turns, and then perhaps in a mirror.
  [[nodiscard]] int moved_side(int side, int turns, bool mirror) const {
    if (side >= cell_.corners) return side;
    side = floor_mod(side - turns, cell_.corners);
    if (!mirror) return side;
    return cell_.pointed ? cell_.corners - 1 - side : (cell_.corners - side) % cell_.corners;
  }

  /// The pairs of a sample that are met for the first time, each with the side of its first value.
  [[nodiscard]] std::vector<std::tuple<int, Value, Value>> pairs_in(const Numbers& sample,
                                                                    const Grid& grid) {
    std::vector<std::tuple<int, Value, Value>> pairs;
    Adjacency(grid, sample.shape).for_each_run([&](const ContactRun& run) {
      PairMatrix& matrix =
          seen_.try_emplace(run.side, run.side, run.back, catalogue_.size()).first->second;
      checkpoint(run.length);
      for (std::size_t i = 0; i < run.length * run.step; i += run.step) {
        const Value a = sample.cells[run.first + i];
        const Value b = sample.cells[run.second + i];
        if (matrix.allows(a, b)) continue;
        matrix.allow(a, b);
        pairs.emplace_back(run.side, a, b);
      }
    });
    return pairs;
  }

  void allow_learnt(const Numbers& sample) {
    const Grid grid = sample_grid(content_.grid, sample.shape, content_.learning.wrap_input);
    const auto seen = pairs_in(sample, grid);
    const int symmetry =
        grid.type == content_.grid.type ? content_.learning.symmetry : 2 * cell_.corners;
    for (int index = 0; index < symmetry; ++index) {
      const int way = content_.learning.way(index);
      for (const auto& [upright, first, second] : seen) {
        checkpoint(1);
        const int side = moved_side(upright, way / 2, way % 2 == 1);
        const Value a = catalogue_.laid(first, index);
        const Value b = catalogue_.laid(second, index);
        for (PairMatrix& matrix : rules_.matrices) {
          if (matrix.side == side) matrix.allow(a, b);
          // On a lattice of triangles the first of a pair points up, in the sample as in the
          // result.
          if (matrix.back == side && content_.grid.type != GridType::triangle) matrix.allow(b, a);
        }
      }
    }
  }

  void allow_sockets(PairMatrix& matrix) const {
    std::map<Socket, std::pair<Values, Values>> meeting;
    for (Value value = 0; value < catalogue_.size(); ++value) {
      const std::vector<Socket>& sockets = catalogue_.pieces()[value].sockets;
      Socket back = sockets[matrix.back];
      if (matrix.back < cell_.corners) std::ranges::reverse(back);
      meeting[sockets[matrix.side]].first.push_back(value);
      meeting[back].second.push_back(value);
    }
    meeting.erase(Socket{});
    for (const auto& [socket, sides] : meeting) matrix.set(sides.first, sides.second, true);
  }

  /// Moves the tiles of a pair, and leaves out those that have no such variant.
  [[nodiscard]] Listed moved(const Listed& pair, bool in_mirror) const {
    const auto images_of = [&](const Values& values) {
      Values images;
      for (const Value value : values) {
        const Piece& piece = catalogue_.pieces()[value];
        if (const auto image = in_mirror ? piece.mirrored : piece.turned) images.push_back(*image);
      }
      return images;
    };
    return {moved_side(pair.side, in_mirror ? 0 : 1, in_mirror), images_of(pair.first),
            images_of(pair.second)};
  }

  void set_listed(const Listed& pair, bool allowed) {
    const int facing = cell_.facing(pair.side);
    for (PairMatrix& matrix : rules_.matrices) {
      if (matrix.side != pair.side && matrix.back != pair.side) continue;
      const int other = matrix.side == pair.side ? matrix.back : matrix.side;
      Values second;
      for (const Value value : pair.second) {
        if (const auto image = catalogue_.turned(value, facing, other)) second.push_back(*image);
      }
      if (matrix.side == pair.side) matrix.set(pair.first, second, allowed);
      if (matrix.back == pair.side) matrix.set(second, pair.first, allowed);
    }
  }

  void set_written(const Pair& written, bool allowed) {
    const std::optional<int> side = cell_.side_named(written.label);
    if (!side) fail(written.first.place, "this grid has no side '{}'", written.label);
    Listed pair{*side, catalogue_.select(written.first), catalogue_.select(written.second)};
    const bool on_mesh = content_.grid.type == GridType::mesh && *side < cell_.corners;
    set_listed(pair, allowed);
    for (int turns = 0; (content_.turn_pairs || on_mesh) && turns < cell_.corners; ++turns) {
      if (content_.turn_pairs) set_listed(moved(pair, true), allowed);
      pair = moved(pair, false);
      set_listed(pair, allowed);
    }
  }

  void excuse(PairMatrix& matrix) const {
    Values all{catalogue_.size()};
    Values any_after = all;
    Values any_before = all;
    for (Value value = 0; value < catalogue_.size(); ++value) {
      all.push_back(value);
      if (catalogue_.pieces()[value].is_joined(matrix.side)) any_after.push_back(value);
      if (catalogue_.pieces()[value].is_joined(matrix.back)) any_before.push_back(value);
    }
    matrix.set(any_after, all, true);
    matrix.set(all, any_before, true);
  }

  const Content& content_;
  const Catalogue& catalogue_;
  const CellShape& cell_;
  PairRules rules_;
  std::map<int, PairMatrix> seen_;  ///< in the samples, by side
};

}  // namespace

void PairMatrix::set(Values first, const Values& second, bool allowed) {
  // A turn may take two values to one.
  std::ranges::sort(first);
  first.erase(std::ranges::unique(first).begin(), first.end());
  Bitset columns(bits_.size());
  for (const Value value : second) columns.insert(value);
  bits_.set(first, columns, allowed);
}

PairRules pair_rules(const Content& content, const Catalogue& catalogue,
                     std::span<const Numbers> samples) {
  return RuleMaker(content, catalogue).make(samples);
}

}  // namespace tilewright::verify
