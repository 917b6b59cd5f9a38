// The samples as a search copies from them: the solver's tile at each place, and lists that find
// the places which resemble a given spot.
#pragma once

#include "base/groups.hpp"
#include "solver/likeness/likeness.hpp"
#include "solver/likeness/neighbourhood.hpp"
#include "solver/rules.hpp"

namespace tilewright {

/// A tile in one byte, so that a row of them is compared at once. Tiles may share a mark.
using Mark = std::uint8_t;
inline constexpr Mark no_mark = 0;

/// A bit for each side of a box, as side_of numbers them.
using BoxSides = std::uint8_t;

/// What is known of the samples besides their cells.
struct Traits {
  /// For each source, if cells can be told apart more finely than by their tiles. Otherwise empty.
  std::vector<Mark> fine_marks;
  // For each tile.
  std::vector<Mark> marks;
  std::vector<std::uint32_t> shares;  ///< how often it is wanted, in proportion
  /// The sides toward which it starts something that can end only at the edge of the map.
  std::vector<BoxSides> rays;

  /// The tile that most places hold. Any other counts as content.
  Tile plain = 0;
  bool wraps = false;
  /// The tiles are single cells, and not windows.
  bool pairs = false;
  /// The map is flat, and its rules are the pairs of a few tiles, which say little of shapes.
  bool loose = false;
  /// Along these axes odd and even cells differ, and a cell copies only from its own kind.
  Axes staggered{};
  /// The size of the coarser grid on which the samples are drawn. It is 1 along most axes.
  Point period{1, 1, 1, 1};
  /// Each square of that grid holds a room or none, and is copied whole.
  bool rooms = false;
  /// Whether much of the samples lies on lines that have no end either way. Only a world needs to
  /// know, so it is worked out on demand. Empty where the grid has no such lines.
  std::function<bool()> is_ruled;
};

/// One sample, turned or mirrored in one way.
struct View {
  Shape shape;
  bool wraps = false;
  bool upright = true;
  /// For each cell. It is no_tile where no whole pattern starts.
  std::vector<Tile> tiles;
  /// For each cell, the number of the samples' cell that it shows.
  std::vector<std::uint32_t> sources;
  double weight = 1;  ///< of its sample
};

/// Each view lies in a frame of its own, and the frames follow each other.
class Exemplar {
 public:
  Exemplar(std::span<const View> views, Traits traits);

  [[nodiscard]] const Traits& traits() const { return traits_; }
  [[nodiscard]] bool has_rays() const { return has_rays_; }
  /// Whether so much of it is plain that the rest stands apart, in structures.
  [[nodiscard]] bool has_background() const { return 4 * tile_counts_[traits_.plain] >= places_; }
  [[nodiscard]] bool has_rooms() const { return traits_.rooms; }

  [[nodiscard]] const Frame& frame(Origin origin) const {
    return frames_[frame_of_[origin / frame_alignment]];
  }
  /// Whether it lies in a view that is neither turned nor mirrored.
  [[nodiscard]] bool is_upright(Origin origin) const {
    return upright_[frame_of_[origin / frame_alignment]];
  }
  [[nodiscard]] Tile tile(Origin origin) const { return tiles_[origin]; }
  [[nodiscard]] std::uint32_t source(Origin origin) const { return sources_[origin]; }
  [[nodiscard]] const Mark* marks(Origin origin) const { return &marks_[origin]; }
  /// The place that one in a margin repeats, or no_origin if it holds no tile.
  [[nodiscard]] Origin home(Origin origin) const { return homes_[origin]; }
  [[nodiscard]] std::uint32_t sources() const { return source_count_; }
  /// How many places hold each tile.
  [[nodiscard]] std::span<const std::uint32_t> tile_counts() const { return tile_counts_; }
  /// How many cells of content a sample has, on average.
  [[nodiscard]] std::uint32_t content() const {
    return (places_ - tile_counts_[traits_.plain]) / static_cast<std::uint32_t>(frames_.size());
  }
  [[nodiscard]] std::span<const Frame> frames() const { return frames_; }

  /// Which kind of cell stands at a position.
  [[nodiscard]] std::uint32_t parity(const Point& at) const {
    return (traits_.staggered[0] ? at[0] & 1 : 0) + (traits_.staggered[1] ? 2 * (at[1] & 1) : 0);
  }
  [[nodiscard]] std::span<const Origin> holding(Tile tile, std::uint32_t parity) const {
    return by_tile_[tile * parities_ + parity];
  }
  /// The places round which the nearest marks are these, and a few others. `marks` points at the
  /// middle of a box of marks, whose rows lie `row` apart.
  [[nodiscard]] std::span<const Origin> resembling(const Mark* marks, int row,
                                                   std::uint32_t parity) const;

 private:
  static constexpr Origin frame_alignment = 256;

  void lay(const View& view);
  void index();
  [[nodiscard]] std::uint32_t key_of(const Mark* marks, int row, std::uint32_t parity) const;

  int dims_;
  Traits traits_;
  bool has_rays_;
  std::uint32_t parities_;
  std::vector<Frame> frames_;
  std::vector<bool> upright_;  ///< for each frame
  std::vector<std::uint32_t> frame_of_;
  // For each place.
  std::vector<Tile> tiles_;
  std::vector<Mark> marks_;
  std::vector<std::uint32_t> sources_;
  std::vector<Origin> homes_;

  std::uint32_t source_count_ = 0;
  std::vector<std::uint32_t> tile_counts_;
  std::uint32_t places_ = 0;  ///< that hold a tile
  Groups by_tile_;
  Groups by_marks_;
  int key_bits_ = 0;
};

}  // namespace tilewright
