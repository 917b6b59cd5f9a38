// The tiled model. Which values may meet with two given sides is worked out afresh from the recipe.
#include <map>
#include <set>

#include "base/bit_matrix.hpp"
#include "content/rotations.hpp"
#include "verify/checks.hpp"

namespace tilewright::verify {
namespace {

/// A bit for each ordered pair of values, with a last row and column for `blank`.
class PairMatrix {
 public:
  PairMatrix(int first_side, int second_side, Value values)
      : side(first_side), back(second_side), bits_(values + 1) {}

  void allow(Value a, Value b) { bits_.insert(a, b); }
  [[nodiscard]] bool allows(Value a, Value b) const { return bits_.at(a, b); }

  /// Says whether each of `first` may stand with each of `second`.
  void set(Values first, const Values& second, bool allowed) {
    // A turn may take two values to one.
    std::ranges::sort(first);
    first.erase(std::ranges::unique(first).begin(), first.end());
    bits_.set(first, Bitset::of(bits_.size(), second), allowed);
  }

  int side;  ///< of the first value
  int back;  ///< of the second

 private:
  BitMatrix bits_;
};

/// Judges sockets by the wildcard and the recipe's `fits`.
class SocketJudge {
 public:
  explicit SocketJudge(const Fits& fits) : fits_(fits) {
    for (const auto& [label, others] : fits) {
      special_.insert(label);
      special_.insert(others.begin(), others.end());
    }
  }

  /// Two plain sockets fit just if they are the same.
  [[nodiscard]] bool is_plain(const Socket& socket) const {
    return std::ranges::none_of(socket,
                                [&](const auto& label) { return special_.contains(label); });
  }

  /// Both are read in one direction.
  [[nodiscard]] bool fit(Socket a, Socket b) const {
    if (a.empty() || b.empty()) return false;
    if (is_plain(a) && is_plain(b)) return a == b;
    if (a.size() == 1) a = Socket(b.size(), a.front());
    if (b.size() == 1) b = Socket(a.size(), b.front());
    return std::ranges::equal(a, b, [&](const auto& one, const auto& other) {
      return accepts(one, other) || accepts(other, one);
    });
  }

 private:
  [[nodiscard]] bool accepts(const std::string& label, const std::string& other) const {
    const auto row = fits_.find(label);
    if (row != fits_.end()) return std::ranges::count(row->second, other) > 0;
    return label == any_label || label == other;
  }

  const Fits& fits_;
  std::set<std::string> special_{any_label};
};

/// Any of `second` stands at that side of any of `first`.
struct Listed {
  int side = 0;
  Values first;
  Values second;
};

/// A matrix for each way in which cells meet in Adjacency's runs.
class PairRules {
 public:
  PairRules(const Content& content, const Lexicon& lexicon, std::span<const Numbers> samples)
      : content_(content), lexicon_(lexicon), cell_(lexicon.cell()) {
    by_meeting_.resize(meeting_number(cell_.count(), 0));
    for (const auto& [side, back] : Adjacency::meetings(content.grid)) {
      by_meeting_[meeting_number(side, back)] = matrices_.size();
      matrices_.emplace_back(side, back, lexicon.size());
    }
    std::map<int, PairMatrix> seen;
    for (const Numbers& sample : samples) allow_learnt(sample, seen);
    for (PairMatrix& matrix : matrices_) allow_sockets(matrix);
    for (const Pair& pair : content_.allow) set_written(pair, true);
    for (const Pair& pair : content_.forbid) set_written(pair, false);
    for (PairMatrix& matrix : matrices_) excuse(matrix);
  }

  [[nodiscard]] const PairMatrix& of(const ContactRun& run) const {
    return matrices_[by_meeting_[meeting_number(run.side, run.back)]];
  }

  /// Whether `beside` may stand at that side of `value`. Of two triangles, the first points up.
  [[nodiscard]] bool allows_at(int side, bool points_down, Value value, Value beside) const {
    const bool flat_triangle = content_.grid.type == GridType::triangle && side < cell_.corners;
    const CheckedVariant& other = lexicon_.variants()[beside];
    return std::ranges::any_of(matrices_, [&](const PairMatrix& matrix) {
      const bool is_first = matrix.side == side && !(flat_triangle && points_down);
      const bool is_second = matrix.back == side && !(flat_triangle && !points_down);
      return (is_first && !other.is_joined(matrix.back) && matrix.allows(value, beside)) ||
             (is_second && !other.is_joined(matrix.side) && matrix.allows(beside, value));
    });
  }

 private:
  /// Where a side lies after so many turns, and then perhaps in a mirror.
  [[nodiscard]] int moved_side(int side, int turns, bool mirror) const {
    if (side >= cell_.corners) return side;
    side = floor_mod(side - turns, cell_.corners);
    if (!mirror) return side;
    return cell_.pointed ? cell_.corners - 1 - side : (cell_.corners - side) % cell_.corners;
  }

  /// Allows a pair that a sample has at that side, in each way in which the sample is learnt.
  void allow_laid(int upright, Value first, Value second) {
    const Learning& learning = content_.learning;
    const int symmetry =
        content_.grid.type == GridType::mesh ? 2 * cell_.corners : learning.symmetry;
    checkpoint(symmetry);
    for (int way = 0; way < symmetry; ++way) {
      int side = moved_side(upright, way / 2, way % 2 == 1);
      // Seen from a corner, a mirror swaps x and y, which takes one more turn.
      if (way % 2 == 1 && learning.isometric) side = moved_side(side, 1, false);
      const Value a = lexicon_.laid(first, way);
      const Value b = lexicon_.laid(second, way);
      for (PairMatrix& matrix : matrices_) {
        if (matrix.side == side) matrix.allow(a, b);
        // Of two triangles in a lattice the first points up, in the sample as in the result.
        if (matrix.back == side && content_.grid.type != GridType::triangle) matrix.allow(b, a);
      }
    }
  }

  /// `seen` has the pairs that have been met, by the side of their first value.
  void allow_learnt(const Numbers& sample, std::map<int, PairMatrix>& seen) {
    const Grid grid = sample_grid(content_.grid, sample.shape, content_.learning.wrap_input);
    Adjacency(grid, sample.shape).for_each_run([&](const ContactRun& run) {
      PairMatrix& met =
          seen.try_emplace(run.side, run.side, run.back, lexicon_.size()).first->second;
      checkpoint(run.length);
      for (std::size_t i = 0; i < run.length * run.step; i += run.step) {
        const Value a = sample.cells[run.first + i];
        const Value b = sample.cells[run.second + i];
        if (met.allows(a, b)) continue;
        met.allow(a, b);
        allow_laid(run.side, a, b);
      }
    });
  }

  void allow_sockets(PairMatrix& matrix) const {
    std::map<Socket, std::pair<Values, Values>> meeting;
    for (Value value = 0; value < lexicon_.size(); ++value) {
      const std::vector<Socket>& sockets = lexicon_.variants()[value].sockets;
      Socket back = sockets[matrix.back];
      if (matrix.back < cell_.corners) std::ranges::reverse(back);
      meeting[sockets[matrix.side]].first.push_back(value);
      meeting[back].second.push_back(value);
    }
    meeting.erase(Socket{});
    const SocketJudge judge(content_.fits);
    for (const auto& [socket, sides] : meeting) {
      if (judge.is_plain(socket)) {
        matrix.set(sides.first, sides.second, true);
        continue;
      }
      checkpoint(meeting.size());
      for (const auto& [other, its] : meeting) {
        if (!judge.fit(socket, other)) continue;
        matrix.set(sides.first, its.second, true);
        matrix.set(its.first, sides.second, true);
      }
    }
  }

  /// Moves the tiles of a pair, and leaves out those that have no such variant.
  [[nodiscard]] Listed moved(const Listed& pair, bool in_mirror) const {
    const auto images_of = [&](const Values& values) {
      Values images;
      for (const Value value : values) {
        const CheckedVariant& variant = lexicon_.variants()[value];
        if (const auto image = in_mirror ? variant.mirrored : variant.turned)
          images.push_back(*image);
      }
      return images;
    };
    return {moved_side(pair.side, in_mirror ? 0 : 1, in_mirror), images_of(pair.first),
            images_of(pair.second)};
  }

  void set_listed(const Listed& pair, bool allowed) {
    const int facing = cell_.facing(pair.side);
    for (PairMatrix& matrix : matrices_) {
      if (matrix.side != pair.side && matrix.back != pair.side) continue;
      const int other = matrix.side == pair.side ? matrix.back : matrix.side;
      Values second;
      for (const Value value : pair.second) {
        if (const auto image = lexicon_.turned(value, facing, other)) second.push_back(*image);
      }
      if (matrix.side == pair.side) matrix.set(pair.first, second, allowed);
      if (matrix.back == pair.side) matrix.set(second, pair.first, allowed);
    }
  }

  /// Sets a pair in each way of a square, or of a cube if it names a tile that tips over.
  void set_rotated(const Listed& pair, bool allowed) {
    const std::vector<CheckedVariant>& variants = lexicon_.variants();
    const auto tips = [&](Value value) { return variants[value].tips; };
    const bool tipping =
        std::ranges::any_of(pair.first, tips) || std::ranges::any_of(pair.second, tips);
    for (int way = 0; way < (tipping ? cube_ways : square_ways); ++way) {
      const auto images_of = [&](const Values& values) {
        Values images;
        for (const Value value : values) {
          if (const auto image = variants[value].images[way]) images.push_back(*image);
        }
        return images;
      };
      set_listed({side_of_laid_cube(pair.side, way), images_of(pair.first), images_of(pair.second)},
                 allowed);
    }
  }

  void set_written(const Pair& written, bool allowed) {
    const int side = cell_.side_named(written.label).value();
    Listed pair{side, lexicon_.select(written.first), lexicon_.select(written.second)};
    const bool on_mesh = content_.grid.type == GridType::mesh && side < cell_.corners;
    if (content_.turn_pairs && !lexicon_.variants().front().images.empty()) {
      return set_rotated(pair, allowed);
    }
    set_listed(pair, allowed);
    for (int turns = 0; (content_.turn_pairs || on_mesh) && turns < cell_.corners; ++turns) {
      if (content_.turn_pairs) set_listed(moved(pair, true), allowed);
      pair = moved(pair, false);
      set_listed(pair, allowed);
    }
  }

  /// Anything may stand by a blank, and at the inner sides of modules, which module_check judges.
  void excuse(PairMatrix& matrix) const {
    Values all{lexicon_.size()};
    Values any_after = all;
    Values any_before = all;
    for (Value value = 0; value < lexicon_.size(); ++value) {
      all.push_back(value);
      if (lexicon_.variants()[value].is_joined(matrix.side)) any_after.push_back(value);
      if (lexicon_.variants()[value].is_joined(matrix.back)) any_before.push_back(value);
    }
    matrix.set(any_after, all, true);
    matrix.set(all, any_before, true);
  }

  const Content& content_;
  const Lexicon& lexicon_;
  const CellShape& cell_;
  std::vector<PairMatrix> matrices_;
  std::vector<std::size_t> by_meeting_;  ///< indexes them, by meeting_number
};

void check_run(const PairMatrix& matrix, const ContactRun& run, const CellShape& cell,
               CheckedMap& result) {
  checkpoint(run.length);
  const std::size_t end = run.length * run.step;
  // A first pass that writes nothing keeps the tables in registers.
  bool all_fit = true;
  std::size_t blanks = 0;
  for (std::size_t i = 0; i < end; i += run.step) {
    const Value a = result.value(run.first + i);
    const Value b = result.value(run.second + i);
    all_fit &= matrix.allows(a, b);
    blanks += std::max(a, b) == result.blank() ? 1 : 0;
  }
  result.verdict.pairs_checked += run.length - blanks;
  for (std::size_t i = 0; !all_fit && i < end; i += run.step) {
    if (matrix.allows(result.value(run.first + i), result.value(run.second + i))) continue;
    const Mention first = result.describe(run.first + i);
    const Mention second = result.describe(run.second + i);
    if (result.grid.type == GridType::graph) {
      result.violation("{} and {} are no pair of '{}'", first, second,
                       result.grid.labels[run.side / 2]);
    } else {
      result.violation("{} may not stand at {} of {}", second, cell.sides[run.side], first);
    }
  }
}

void check_part(const Lexicon& lexicon, std::size_t cell, CheckedMap& result) {
  const CellShape& shape = lexicon.cell();
  const CheckedVariant& variant = lexicon.variants()[result.value(cell)];
  for (int side = 0; side < shape.count(); ++side) {
    if (!variant.is_joined(side)) continue;
    // A part of a world may cut what the world does not.
    bool whole = result.context.origin && side < shape.corners;
    result.adjacency.for_each_contact(cell, [&](const Contact& contact) {
      if (contact.side != side) return;
      const Value found = result.value(contact.cell);
      whole = found == result.blank() ||
              found == lexicon.turned(*variant.joined[side], shape.facing(side), contact.back);
    });
    if (whole) continue;
    result.violation("{} is cut off from the rest of its module at {}", result.describe(cell),
                     shape.sides[side]);
  }
}

/// The sides by which a cell faces out of the result, as far as the border speaks of them.
std::vector<int> sides_facing_out(const Border& border, int corners, const Point& at,
                                  const CheckedMap& result) {
  std::vector<int> sides;
  if (border.sides.empty() && !result.grid.is_lattice()) {
    for (int side = 0; side < corners; ++side) sides.push_back(side);
    result.adjacency.for_each_contact(
        result.shape.index(at), [&](const Contact& contact) { std::erase(sides, contact.side); });
    return sides;
  }
  result.adjacency.for_each_exit(at, [&](int side, const Point& offset, bool is_inside) {
    const auto leaves_by = [&](Side named) {
      const int axis = static_cast<int>(named) / 2;
      const bool ahead = static_cast<int>(named) % 2 == 1;
      const bool at_end = at[axis] == (ahead ? result.shape.size[axis] - 1 : 0);
      // The faces of a mesh are missing only round its outline, and never above one another.
      return offset[axis] == (ahead ? 1 : -1) &&
             ((is_inside && result.grid.is_lattice()) || (at_end && !result.grid.wrap[axis]));
    };
    if (border.sides.empty() ? side < corners : std::ranges::any_of(border.sides, leaves_by))
      sides.push_back(side);
  });
  return sides;
}

}  // namespace

Check outside_check(const Border& border, const CheckedConstraint& constraint) {
  const Content& content = constraint.content;
  const Lexicon& lexicon = constraint.lexicon;
  std::shared_ptr<const PairRules> rules;
  if (!border.outside.words.empty()) {
    std::vector<Numbers> samples;
    for (const Sample& sample : content.samples)
      samples.push_back(lexicon.values_of(sample, content.grid));
    rules = std::make_shared<const PairRules>(content, lexicon, samples);
  }
  const auto fits = [&border, &lexicon, rules, judge = SocketJudge(content.fits),
                     outside = lexicon.select(border.outside)](Value value, int side, bool down) {
    Socket socket = lexicon.variants()[value].sockets[side];
    if (side < lexicon.cell().corners) std::ranges::reverse(socket);
    const auto is_beside = [&](Value other) { return rules->allows_at(side, down, value, other); };
    return (border.socket.empty() || judge.fit(socket, border.socket)) &&
           (!rules || std::ranges::any_of(outside, is_beside));
  };
  return [&border, constraint, fits](CheckedMap& result) {
    const CellShape& shape = constraint.lexicon.cell();
    for_each_point(result.shape, [&](const Point& at, std::size_t cell) {
      if (result.value(cell) == result.blank() || !result.present(cell)) return;
      for (const int side : sides_facing_out(border, shape.corners, at, result)) {
        if (fits(result.value(cell), side, result.grid.points_down(at))) continue;
        constraint.report(result, "the side {} of {} does not fit it", shape.sides[side],
                          result.describe(cell));
      }
    });
  };
}

Check pair_check(const Content& content, const Lexicon& lexicon, std::span<const Numbers> samples) {
  return
      [rules = PairRules(content, lexicon, samples), &cell = lexicon.cell()](CheckedMap& result) {
        result.adjacency.for_each_run(
            [&](const ContactRun& run) { check_run(rules.of(run), run, cell, result); });
      };
}

Check module_check(const Lexicon& lexicon) {
  return [&lexicon](CheckedMap& result) {
    for (std::size_t cell = 0; cell < result.shape.cells(); ++cell) {
      checkpoint_at_turn(cell);
      const Value value = result.value(cell);
      if (value == result.blank() || lexicon.variants()[value].joined.empty()) continue;
      check_part(lexicon, cell, result);
    }
  };
}

}  // namespace tilewright::verify
