// Makes small changes to a finished map, which stays legal. Each edit reopens a window round the
// cells that are to change, and solves it again with as many of its former tiles as will fit.
#pragma once

#include "solver/backtracker.hpp"

namespace tilewright {

/// That a cell holds one of a lead's `tiles`, which must outlive the editor.
using Wish = Lead;

/// How unwelcome a change to the map is.
using Price = std::uint32_t;
/// That of changing a cell for the first time, give or take a quarter.
inline constexpr Price edit_price = 256;
inline constexpr Price unaffordable = 1 << 24;

class Editor : Backtracker {
 public:
  /// `tiles` solve the problem, and so will every edit. `root` is the wave of a problem with
  /// further constraints, before any choice. The first three must outlive the editor.
  Editor(const Problem& problem, const Tables& tables, const Wave& root, std::vector<Tile> tiles,
         std::uint64_t seed);

  [[nodiscard]] const Wave& root() const { return root_; }
  /// They stay in one place for as long as the editor lasts.
  [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
  [[nodiscard]] Random& random() { return random_; }
  using Backtracker::counts;
  void add_work(std::uint64_t work) { wave_.add_work(work); }

  [[nodiscard]] bool holds(const Wish& wish) const { return has(wish.tiles, tiles_[wish.cell]); }
  /// Whether the root and what is protected allow it. The neighbours still may not.
  [[nodiscard]] bool may_hold(const Wish& wish) const;
  /// Nothing if it holds. It rises each time that a cell is edited, or fails to be, so that plans
  /// turn to other cells.
  [[nodiscard]] Price price(const Wish& wish) const;
  /// How often edits have wished for something in the cell. A failure counts twice.
  [[nodiscard]] int wear(Cell cell) const { return wear_[cell]; }

  /// One that the last edit was about, if there has been any.
  [[nodiscard]] std::optional<Cell> last_cell() const {
    return window_.empty() ? std::nullopt : std::optional(window_.front());
  }

  /// Grants all of the wishes, or changes nothing.
  bool edit(std::span<const Wish> wishes);
  bool edit(const Wish& wish) { return edit({&wish, 1}); }
  /// The same within one small window. That is quick, and a failure leaves no wear.
  bool touch_up(const Wish& wish, std::uint32_t radius);
  /// Draws the cells round one afresh, where no wish has been of any use.
  void redraw(Cell cell);
  /// The edits so far will not be undone.
  void commit() {
    replaced_.clear();
    wished_.clear();
  }
  /// Takes back all since then, as failures. Nothing that they granted may be protected.
  void undo();
  /// The cells that have changed since the last call, some more than once.
  std::vector<Cell> take_changes() { return std::exchange(changes_, {}); }

  /// No edit takes away this wish, which holds, until `owner` is released.
  void protect(const Wish& wish, const void* owner);
  void release(const void* owner);
  /// From now on, most edits keep these where they are and add none, but for their wishes. Each is
  /// a choice between the tiles of a rare thing and the rest, and its cell does not count.
  void preserve(std::vector<Lead> things) { things_ = std::move(things); }

 private:
  struct Protection {
    Cell cell = 0;
    Bits tiles;
    const void* owner = nullptr;
    std::uint32_t earlier = 0;  ///< the cell's last one before it, counted from 1
  };

  bool settle();
  bool edit_within(std::uint32_t radius, std::span<const Wish> wishes, bool redraws);
  void keep_things();
  bool fill(std::size_t fresh);
  Tile draw(Cell cell, bool among_neighbours);
  void reopen(std::uint32_t radius);
  void restore();
  void wear_down(std::span<const Cell> cells);

  const Wave& root_;
  std::vector<Tile> tiles_;
  std::vector<std::uint8_t> wear_;
  std::uint64_t salt_ = random_.next();
  std::vector<Protection> protections_;
  std::vector<std::uint32_t> last_protection_;  ///< for each cell, counted from 1
  std::vector<Lead> things_;
  std::vector<Cell> changes_;
  bool started_ = false;
  /// The radius that edits have needed of late, which depends on how stiff the rules are.
  std::uint32_t usual_radius_ = 0;
  std::uint32_t failures_ = 0;  ///< in a row

  // Of the last edit.
  std::vector<Cell> centres_;
  std::vector<Cell> window_;  ///< the nearest to a centre first
  std::size_t centres_in_window_ = 0;
  std::vector<bool> in_window_;

  // Since the last commit.
  std::vector<std::pair<Cell, Tile>> replaced_;
  std::vector<Cell> wished_;
};

}  // namespace tilewright
