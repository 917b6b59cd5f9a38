#include "model/pairs.hpp"

#include <map>
#include <numeric>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/limits.hpp"
#include "base/suggest.hpp"
#include "model/sockets.hpp"

namespace tilewright {

PairTable::PairTable(const Grid& grid, std::size_t values, std::span<const Variant> variants)
    : grid_(grid),
      cell_(cell_shape(grid)),
      ways_(cell_),
      joints_(joints_of(grid)),
      values_(values),
      variants_(variants) {
  const std::size_t row_bytes = sizeof(Bitset) + words_for(values) * sizeof(Word);
  if (joints_.size() * values * row_bytes > limits::memory_bytes / 4) {
    fail("", "the rules for {} tiles and {} labels are past the limit of {} GiB", values,
         joints_.size() / 2, limits::memory_bytes / 4 >> 30);
  }
  after_.assign(joints_.size() / 2, BitMatrix(values));
}

void PairTable::set(std::size_t relation, Bits here, Bits beside, bool allowed) {
  if (relation % 2 == 0) std::swap(here, beside);
  std::vector<std::uint32_t> rows;
  for_each_member(here,
                  [&](std::size_t value) { rows.push_back(static_cast<std::uint32_t>(value)); });
  after_[relation / 2].set(rows, beside, allowed);
}

int PairTable::twist(Joint joint) const {
  return floor_mod(cell_.facing(joint.side) - joint.back, ways_.turns());
}

Bitset PairTable::moved(Bitset values, int number) const {
  if (variants_.empty() || number == 0) return values;
  Bitset images(values_);
  for_each_member(values, [&](std::size_t value) {
    const std::int32_t image = variants_[value].moved[number];
    if (image != Variant::missing) images.insert(image);
  });
  return images;
}

void PairTable::allow_sockets() {
  for (std::size_t pair = 0; pair < after_.size(); ++pair) {
    const auto [side, back] = joints_[2 * pair + 1];
    struct Meeting {
      std::vector<std::uint32_t> here;
      std::vector<std::uint32_t> beside;
    };
    std::map<Socket, Meeting> meetings;
    for (std::uint32_t value = 0; value < values_; ++value) {
      const std::vector<Socket>& sockets = variants_[value].sockets;
      if (!sockets[side].empty()) meetings[sockets[side]].here.push_back(value);
      if (sockets[back].empty()) continue;
      meetings[fitting_socket(cell_, back, sockets[back])].beside.push_back(value);
    }
    for (const auto& [socket, meeting] : meetings) {
      Bitset fitting(values_);
      for (const std::uint32_t value : meeting.beside) fitting.insert(value);
      after_[pair].set(meeting.here, fitting, true);
    }
  }
}

void PairTable::allow_upright(const NumberedSample& sample, bool wrap) {
  const Grid grid = sample_grid(grid_, sample.shape, wrap);
  check_wrapping(grid, "sample", sample.place);
  const Lattice lattice = lattice_of(grid);
  for_each_point(sample.shape, [&](const Point& at) {
    const std::int32_t here = sample.cells[sample.shape.index(at)];
    for (const Step& step : lattice.steps_from(at)) {
      if (step.relation % 2 == 0 || here == Map::absent) continue;
      const std::optional<Point> there = lattice.locate(shifted(at, step.offset));
      const std::int32_t beside = there ? sample.cells[sample.shape.index(*there)] : Map::absent;
      if (beside != Map::absent) after_[step.relation / 2].insert(here, beside);
    }
  });
}

void PairTable::allow_turned(const PairTable& upright, std::size_t pair, Orientation way,
                             std::span<const std::int32_t> turned) {
  const auto laid = [&](std::size_t value) -> std::size_t {
    return turned.empty() ? value : turned[value];
  };
  const int side = ways_.move_side(upright.joints_[2 * pair + 1].side, way);
  for (std::size_t relation = 0; relation < joints_.size(); ++relation) {
    // No orientation makes a triangle that points up point down.
    const bool upside_down = grid_.type == GridType::triangle && relation % 2 == 0;
    if (joints_[relation].side != side || upside_down) continue;
    BitMatrix& rows = after_[relation / 2];
    for (std::size_t here = 0; here < values_; ++here) {
      checkpoint(values_ / 16);
      for_each_member(upright.after_[pair].row(here), [&](std::size_t beside) {
        relation % 2 == 1 ? rows.insert(laid(here), laid(beside))
                          : rows.insert(laid(beside), laid(here));
      });
    }
  }
}

void PairTable::allow_learnt(std::span<const NumberedSample> samples, const Learning& learning) {
  const Grid flat = sample_grid(grid_, samples.front().shape, false);
  PairTable upright(flat, values_);
  for (const NumberedSample& sample : samples) upright.allow_upright(sample, learning.wrap_input);
  // A mesh has no direction in which to lay a sample upright.
  const int symmetry = grid_.is_lattice() ? learning.symmetry : ways_.count();
  for (int index = 0; index < symmetry; ++index) {
    std::span<const std::int32_t> turned;
    if (!samples.front().turned.empty()) turned = samples.front().turned[index];
    for (std::size_t pair = 0; pair < upright.after_.size(); ++pair) {
      allow_turned(upright, pair, Orientation::of_symmetry(learning.way(index)), turned);
    }
  }
}

void PairTable::set_listed(int side, const Bitset& here, const Bitset& beside, bool allowed) {
  for (std::size_t relation = 0; relation < joints_.size(); ++relation) {
    if (joints_[relation].side != side) continue;
    set(relation, here, moved(beside, twist(joints_[relation])), allowed);
  }
}

void PairTable::apply_listed(const Content& content, const Names& names) {
  for (const bool allowed : {true, false}) {
    for (const Pair& pair : allowed ? content.allow : content.forbid) {
      const std::optional<int> side = cell_.side_named(pair.label);
      if (!side) {
        fail(pair.first.place, "this grid has no side '{}'{}", pair.label,
             did_you_mean(pair.label, cell_.sides));
      }
      const Bitset here = names.select(pair.first);
      const Bitset beside = names.select(pair.second);
      const bool on_mesh = grid_.type == GridType::mesh && *side < cell_.corners;
      const int ways = content.turn_pairs ? ways_.count() : on_mesh ? ways_.turns() : 1;
      for (int number = 0; number < ways; ++number) {
        set_listed(ways_.move_side(*side, ways_[number]), moved(here, number),
                   moved(beside, number), allowed);
      }
    }
  }
}

void PairTable::join_modules() {
  std::vector<std::uint32_t> all(values_);
  std::iota(all.begin(), all.end(), 0);
  for (std::size_t pair = 0; pair < after_.size(); ++pair) {
    const Joint joint = joints_[2 * pair + 1];
    Bitset taken(values_);
    std::vector<std::uint32_t> joined;
    for (const std::uint32_t value : all) {
      if (variants_[value].is_joined(joint.back)) taken.insert(value);
      if (variants_[value].is_joined(joint.side)) joined.push_back(value);
    }
    after_[pair].set(all, taken, false);
    after_[pair].set(joined, Bitset::full(values_), false);
    for (const std::uint32_t value : joined) {
      const std::int32_t next = variants_[variants_[value].joined[joint.side]].moved[twist(joint)];
      if (next != Variant::missing) after_[pair].insert(value, next);
    }
  }
}

void PairTable::add_to(Rules& rules) const {
  for (const BitMatrix& rows : after_) rules.add_pairs(rows);
}

}  // namespace tilewright
