// The rules of the tiled model: which value may stand beside which.
#include <map>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "model/steps.hpp"

namespace tilewright {
namespace {

/// The values that have each socket.
using Holders = std::map<Socket, std::vector<std::uint32_t>>;

class PairTable {
 public:
  PairTable(const Content& content, const Model& model)
      : content_(content), model_(model), after_(joints_.size() / 2, BitMatrix(values_)) {}

  /// Allows the variants whose sockets fit.
  void allow_sockets() {
    for (std::size_t pair = 0; pair < after_.size(); ++pair) {
      const auto [side, back] = joints_[2 * pair + 1];
      Holders showing;
      Holders fitting;
      for (std::uint32_t value = 0; value < values_; ++value) {
        const std::vector<Socket>& sockets = variants_[value].sockets;
        if (!sockets[side].empty()) showing[sockets[side]].push_back(value);
        fitting[fitting_socket(model_.cell, back, sockets[back])].push_back(value);
      }
      Holders loose = fitting;
      std::erase_if(loose, [&](const auto& entry) { return !model_.fits.is_loose(entry.first); });
      for (const auto& [socket, here] : showing) {
        const bool is_loose = model_.fits.is_loose(socket);
        Bitset beside = holders_that_fit(socket, is_loose ? fitting : loose);
        if (!is_loose) beside |= Bitset::of(values_, fitting[socket]);
        after_[pair].set(here, beside, true);
      }
    }
  }

  /// Allows the neighbours that the samples have, in each way in which they are learnt.
  void allow_learnt() {
    const std::vector<NumberedSample>& samples = model_.samples.list;
    const std::vector<Joint> joints = joints_of(sample_grid(grid_, samples.front().shape, false));
    std::vector upright(joints.size() / 2, BitMatrix(values_));
    for_each_sample_pair(content_, model_, [&](auto relation, auto here, auto beside) {
      upright[relation / 2].insert(here, beside);
    });
    // A mesh has no direction in which to lay a sample upright.
    const int symmetry = grid_.is_lattice() ? content_.learning.symmetry : ways_.count();
    for (int way = 0; way < symmetry; ++way) {
      for (std::size_t pair = 0; pair < upright.size(); ++pair) {
        allow_turned(upright[pair], joints[2 * pair + 1].side, way);
      }
    }
  }

  void set_listed(const Pair& pair, bool allowed) {
    const std::optional<int> side = model_.cell.side_named(pair.label);
    if (!side) {
      fail(pair.first.place, "this grid has no side '{}'{}", pair.label,
           did_you_mean(pair.label, model_.cell.sides));
    }
    const Bitset here = model_.names.select(pair.first);
    const Bitset beside = model_.names.select(pair.second);
    const bool on_mesh = grid_.type == GridType::mesh && *side < model_.cell.corners;
    const int turns = on_mesh ? ways_.turns() : 1;
    const int ways = has_tipping(here) || has_tipping(beside) ? cube_ways : ways_.count();
    for (int number = 0; number < (content_.turn_pairs ? ways : turns); ++number) {
      const int moved_side = ways_.move_side(*side, ways_[number]);
      for (std::size_t relation = 0; relation < joints_.size(); ++relation) {
        if (joints_[relation].side != moved_side) continue;
        set(relation, moved(here, number), moved(moved(beside, number), twist(joints_[relation])),
            allowed);
      }
    }
  }

  /// Inside a module, allows only its own next part, whatever was said before.
  void join_modules() {
    const Bitset all = Bitset::full(values_);
    const auto joined_at = [&](int side) {
      return Bitset::where(values_, [&](auto value) { return variants_[value].is_joined(side); });
    };
    for (std::size_t pair = 0; pair < after_.size(); ++pair) {
      const Joint joint = joints_[2 * pair + 1];
      set(2 * pair + 1, all, joined_at(joint.back), false);
      set(2 * pair + 1, joined_at(joint.side), all, false);
      for (const std::uint32_t value : members_of<std::uint32_t>(joined_at(joint.side))) {
        const std::int32_t next =
            variants_[variants_[value].joined[joint.side]].moved[twist(joint)];
        if (next != Variant::missing) after_[pair].insert(value, next);
      }
    }
  }

  [[nodiscard]] const std::vector<BitMatrix>& after() const { return after_; }

 private:
  [[nodiscard]] Bitset holders_that_fit(const Socket& socket, const Holders& others) const {
    Bitset values(values_);
    for (const auto& [other, holders] : others) {
      checkpoint(holders.size());
      if (!model_.fits.fit(socket, other)) continue;
      for (const std::uint32_t value : holders) values.insert(value);
    }
    return values;
  }

  /// Says whether each of `beside` may stand through that relation from each of `here`.
  void set(std::size_t relation, Bits here, Bits beside, bool allowed) {
    if (relation % 2 == 0) std::swap(here, beside);
    after_[relation / 2].set(members_of<std::uint32_t>(here), beside, allowed);
  }

  [[nodiscard]] bool has_tipping(const Bitset& values) const {
    bool tips = false;
    if (variants_.empty() || !content_.turn_pairs) return false;
    for_each_member(values, [&](std::size_t value) { tips = tips || variants_[value].tips; });
    return tips;
  }

  /// The turns that bring a tile from where a lattice would have it into the neighbour's own frame.
  [[nodiscard]] int twist(Joint joint) const {
    return floor_mod(model_.cell.facing(joint.side) - joint.back, ways_.turns());
  }

  /// Learnt values have no variants, and stay as they are.
  [[nodiscard]] Bitset moved(Bitset values, int number) const {
    if (variants_.empty() || number == 0) return values;
    Bitset images(values_);
    for_each_member(values, [&](std::size_t value) {
      const std::int32_t image = variants_[value].moved[number];
      if (image != Variant::missing) images.insert(image);
    });
    return images;
  }

  /// Allows the pairs that upright samples have at one side, once the samples are laid that way.
  void allow_turned(const BitMatrix& upright, int upright_side, int way) {
    const int side = ways_.move_side(upright_side, Orientation::of_sample(content_.learning, way));
    for (std::size_t relation = 0; relation < joints_.size(); ++relation) {
      // No orientation makes a triangle that points up point down.
      const bool upside_down = grid_.type == GridType::triangle && relation % 2 == 0;
      if (joints_[relation].side != side || upside_down) continue;
      for (std::size_t here = 0; here < values_; ++here) {
        checkpoint(values_ / 16);
        for_each_member(upright.row(here), [&](std::size_t beside) {
          std::int32_t from = model_.samples.laid(here, way);
          std::int32_t to = model_.samples.laid(beside, way);
          if (from == Map::absent || to == Map::absent) return;
          if (relation % 2 == 0) std::swap(from, to);
          after_[relation / 2].insert(from, to);
        });
      }
    }
  }

  const Content& content_;
  const Model& model_;
  const Grid& grid_ = content_.grid;
  const std::vector<Joint>& joints_ = model_.joints;
  const std::vector<Variant>& variants_ = model_.variants;
  std::size_t values_ = model_.values.size();
  Orientations ways_{model_.cell};
  /// For each pair of relations and each value, what may stand through the odd one.
  std::vector<BitMatrix> after_;
};

}  // namespace

Rules pair_rules(const Content& content, Model& model) {
  constexpr std::uint64_t most_bytes = limits::memory_bytes / 4;
  const std::size_t values = model.values.size();
  const std::size_t row_bytes = sizeof(Bitset) + words_for(values) * sizeof(Word);
  if (model.joints.size() * values * row_bytes > most_bytes) {
    fail("", "the rules for {} tiles and {} labels are past the limit of {} GiB", values,
         model.joints.size() / 2, most_bytes >> 30);
  }
  model.patterns.resize(values);
  std::iota(model.patterns.begin(), model.patterns.end(), 0);

  PairTable pairs(content, model);
  if (content.samples.empty()) {
    pairs.allow_sockets();
  } else {
    pairs.allow_learnt();
  }
  for (const Pair& pair : content.allow) pairs.set_listed(pair, true);
  for (const Pair& pair : content.forbid) pairs.set_listed(pair, false);
  if (content.samples.empty()) pairs.join_modules();
  Rules rules;
  for (const BitMatrix& after : pairs.after()) rules.add_pairs(after);
  return rules;
}

}  // namespace tilewright
