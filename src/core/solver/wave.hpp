// The tiles that each cell may still hold, kept arc consistent, with a trail to undo changes.
#pragma once

#include <any>

#include "base/aligned.hpp"
#include "solver/problem.hpp"
#include "solver/tables.hpp"

namespace tilewright {

class Wave {
 public:
  /// Both must outlive the wave, which is not usable before reset.
  Wave(const Problem& problem, const Tables& tables);
  Wave(const Wave&) = delete;
  Wave& operator=(const Wave&) = delete;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Topology::Stencils& stencils() const { return stencils_; }
  [[nodiscard]] std::size_t cells() const { return queued_.size(); }
  [[nodiscard]] Bits domain(Cell cell) const { return {&domains_[cell * stride_], words_}; }
  /// no_tile unless the cell holds just one.
  [[nodiscard]] Tile tile(Cell cell) const {
    Tile found = no_tile;
    for (std::size_t base = 0; const Word word : domain(cell)) {
      if (word != 0) {
        if (found != no_tile || (word & (word - 1)) != 0) return no_tile;
        found = static_cast<Tile>(base + std::countr_zero(word));
      }
      base += 64;
    }
    return found;
  }
  [[nodiscard]] std::uint64_t work() const { return work_; }
  /// How often it has been reset: 1 in a search's first start.
  [[nodiscard]] std::uint32_t starts() const { return starts_; }
  /// How often cells may have grown, by an undo or a repair.
  [[nodiscard]] std::uint64_t setbacks() const { return setbacks_; }
  [[nodiscard]] bool propagated() const { return view_.head == view_.tail; }
  /// Counts a constraint's own effort, in units of about one cell's propagation.
  void add_work(std::uint64_t work) { work_ += work; }

  /// Where the constraints keep what they work out together, from one start to the next.
  [[nodiscard]] std::any& shared_state() const { return shared_state_; }

  /// Whether a constraint may fail a wave that is allowed but poor, such as a cave that has sealed
  /// its first room. If so, nothing is proved from now until the next reset.
  bool waive_proof() {
    waived_ = waived_ || waivable_;
    return waivable_;
  }
  void set_waivable(bool waivable) { waivable_ = waivable; }
  [[nodiscard]] bool waived() const { return waived_; }

  /// Most steps of propagation pass on the loss of a few tiles of many, which seldom bears on a
  /// choice. A lazy wave leaves those out, until its next reset. What it removes is still right and
  /// decided cells still fit, but a cell may keep a tile that has no partner.
  void make_lazy() { view_.lazy = tables_.view().levels != nullptr; }
  [[nodiscard]] bool lazy() const { return view_.lazy; }

  // Each of these queues what it changes, for propagate.

  /// Gives every cell the tiles that the problem allows there.
  void reset();
  /// The same for some cells, which then follow their neighbours again. Nothing before it can be
  /// undone afterwards.
  void reopen(std::span<const Cell> cells);
  void assign(Cell cell, Tile tile);
  void ban(Cell cell, Tile tile);
  /// Leaves only these tiles in the cell.
  void keep(Cell cell, Bits tiles);

  /// Removes tiles until each that is left has a partner at every port, or a cell has none left.
  /// Returns that cell. A long propagation may pause once the work has reached `pause`.
  std::optional<Cell> propagate(std::uint64_t pause = UINT64_MAX);

  /// A point to undo to. The wave must be propagated.
  std::size_t mark();
  void undo(std::size_t mark);
  /// Frees the trail: no mark so far will be used.
  void forget();

  /// The cells whose domains grew or shrank since the last call, some more than once. The wave must
  /// be propagated. After reset, cells may be left out.
  std::span<const Cell> take_changes();

  void rank(bool by_entropy, std::span<const Cell> cells, std::uint16_t* ranks) const;

 private:
  [[nodiscard]] Word* words(Cell cell) { return &domains_[cell * stride_]; }
  void open(Cell cell);
  void enqueue(Cell cell, const Word* before);
  void grow_trail();

  const Problem& problem_;
  const Tables& tables_;
  Topology::Stencils stencils_;
  kernels::Propagate propagate_;
  std::size_t words_;   ///< that can hold a tile
  std::size_t stride_;  ///< with the kernel's padding

  AlignedVector<Word> domains_;
  std::vector<std::uint8_t> queued_;
  AlignedVector<Word> all_tiles_;
  AlignedVector<Word> row_;
  std::vector<Cell> trail_cells_;
  AlignedVector<Word> trail_domains_;
  kernels::WaveView view_{};
  std::size_t capacity_ = 0;  ///< entries that the trail can take before it must grow
  bool marked_ = false;
  bool waivable_ = false;
  bool waived_ = false;

  /// The changes not yet taken are these, and the trail from `taken_` on.
  std::vector<Cell> changes_;
  std::vector<Cell> taken_changes_;
  std::size_t taken_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t setbacks_ = 0;
  std::uint32_t starts_ = 0;
  mutable std::any shared_state_;
};

}  // namespace tilewright
