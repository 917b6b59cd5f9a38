// The values that a result may hold, and what each of the recipe's words means.
#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "content/cell_shape.hpp"
#include "content/content.hpp"
#include "verify/raster.hpp"

namespace tilewright::verify {

using Value = std::uint32_t;
using Values = std::vector<Value>;
/// A flag for each value, and a last one, which is not set, for `blank`.
using Members = std::vector<bool>;

/// A tile's variant, one cell of a module's, or a value of the samples.
struct CheckedVariant {
  std::string name;
  std::size_t entry = 0;        ///< indexes the recipe's tiles, unless it is learnt
  int number = 0;               ///< of its orientation
  std::size_t part = 0;         ///< its number within its module
  std::vector<Socket> sockets;  ///< by side
  /// By side, the next part of its module. Empty if it is no part of one.
  std::vector<std::optional<Value>> joined;
  /// What it becomes after a turn by one side and in a mirror, if the recipe has that.
  std::optional<Value> turned;
  std::optional<Value> mirrored;
  /// Where any tile has `rotations`, which steps may not reach: what it becomes in each way of a
  /// cube.
  std::vector<std::optional<Value>> images;
  bool tips = false;  ///< its tile has variants with another side on top

  [[nodiscard]] bool is_joined(int side) const { return !joined.empty() && joined[side]; }
};

/// Where a side of a cube lies once that is laid in the way of that number.
int side_of_laid_cube(int side, int way);

class Lexicon {
 public:
  /// Those of the `strangers` that the recipe does not know become plain tiles.
  explicit Lexicon(const Content& content, std::span<const std::string> strangers = {});

  [[nodiscard]] const CellShape& cell() const { return cell_; }
  [[nodiscard]] const std::vector<CheckedVariant>& variants() const { return variants_; }
  [[nodiscard]] Value size() const { return static_cast<Value>(variants_.size()); }

  /// What a name in a result or a sample stands for.
  [[nodiscard]] std::optional<Value> find(const std::string& name) const;
  /// Ascending, each once.
  [[nodiscard]] Values select(const Selector& selector) const;
  /// Keeps only the first part that is named of each module, so that counting cells counts modules.
  [[nodiscard]] Values select_once(const Selector& selector) const;
  [[nodiscard]] Members members(const Values& values) const;
  /// The end of a message about an unknown name.
  [[nodiscard]] std::string suggest(const std::string& name) const;
  /// A sample's values, with as many axes as it needs for that output. An absent cell is `size()`.
  [[nodiscard]] Numbers values_of(const Sample& sample, const Grid& output) const;

  /// What a value becomes when it is turned so that its side `from` lies at `to`.
  [[nodiscard]] std::optional<Value> turned(Value value, int from, int to) const;

  /// What a sample's value becomes when the sample is laid in that way of its symmetry. It is
  /// `size()` if it becomes nothing.
  [[nodiscard]] Value laid(Value value, int way) const {
    return value < laid_.size() ? std::min(laid_[value][way], size()) : value;
  }
  [[nodiscard]] Numbers laid(Numbers values, int way) const;

 private:
  void add_sample_values(const Content& content);
  Value add_sample_value(const std::string& name, const std::string& place);
  void link_drawn_turns(const Content& content);
  void add_tile(const TileEntry& entry, std::size_t index);
  [[nodiscard]] std::string variant_name(const TileEntry& entry, const std::string& stem,
                                         int number) const;
  void name_last_variant(const TileEntry& entry);
  void describe(const TileEntry& entry, Value value);

  CellShape cell_;
  bool has_rotations_ = false;
  std::vector<CheckedVariant> variants_;
  /// By value and way, if the samples' tiles turn with them.
  std::vector<Values> laid_;
  /// The names of tiles without variants, which no variant of another may take.
  std::unordered_set<std::string> reserved_;
  /// With the names of merged variants.
  std::unordered_map<std::string, Value> by_name_;
  /// Tiles' own names, tags, groups, and the names of modules' parts.
  std::unordered_map<std::string, Values> groups_;
  /// All the parts of each variant of a module.
  std::unordered_map<std::string, Values> whole_variants_;
};

}  // namespace tilewright::verify
