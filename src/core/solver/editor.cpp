#include "solver/editor.hpp"

namespace tilewright {
namespace {

/// An edit tries windows up to so much wider than the usual one, and wider still where it has worn.
constexpr std::uint32_t spare_radius = 6;
constexpr std::uint32_t widest_radius = 32;
constexpr std::size_t largest_margin = 2048;
/// From this wear on, half of the edits draw the cells nearest the wishes afresh.
constexpr std::uint32_t wear_to_redraw = 4;
/// All but one of so many edits leave no specks: a cell that must change takes a neighbour's tile
/// if it can. As many leave rare things alone.
constexpr std::uint32_t edits_per_free_draw = 4;

}  // namespace

Editor::Editor(const Problem& problem, const Tables& tables, const Wave& root,
               std::vector<Tile> tiles, std::uint64_t seed)
    : Backtracker(problem, tables, seed),
      root_(root),
      tiles_(std::move(tiles)),
      wear_(tiles_.size()),
      last_protection_(tiles_.size()),
      in_window_(tiles_.size()) {
  wave_.reset();
  // Constraints are made from a wave in which nothing has been chosen.
  if (!problem.constraints.empty()) settle();
  for (Cell cell = 0; cell < tiles_.size(); ++cell) {
    checkpoint_at_turn(cell);
    wave_.assign(cell, tiles_[cell]);
  }
  settle();
}

bool Editor::may_hold(const Wish& wish) const {
  const Bits domain = root_.domain(wish.cell);
  for (std::size_t word = 0; word < domain.size(); ++word) {
    Word left = domain[word] & wish.tiles[word];
    for (std::uint32_t number = last_protection_[wish.cell]; number != 0 && left != 0;) {
      left &= protections_[number - 1].tiles[word];
      number = protections_[number - 1].earlier;
    }
    if (left != 0) return true;
  }
  return false;
}

Price Editor::price(const Wish& wish) const {
  if (holds(wish)) return 0;
  if (!may_hold(wish)) return unaffordable;
  return edit_price * (3 + 2 * wear_[wish.cell]) / 4 +
         scramble(salt_ + wish.cell) % (edit_price / 2);
}

bool Editor::edit(std::span<const Wish> wishes) {
  centres_.clear();
  bool allowed = true;
  std::uint32_t worn = 0;
  for (const Wish& wish : wishes) {
    if (holds(wish)) continue;
    centres_.push_back(wish.cell);
    allowed = allowed && may_hold(wish);
    worn = std::max<std::uint32_t>(worn, wear_[wish.cell]);
  }
  wave_.add_work(1 + wishes.size() / 4);
  if (centres_.empty()) return true;

  const std::uint32_t widest =
      std::min(usual_radius_ + spare_radius + worn + failures_ / 4, widest_radius);
  std::uint32_t radius = usual_radius_ - (usual_radius_ > 0 && random_.below(4) == 0 ? 1 : 0);
  for (; allowed && radius <= widest; radius += 1 + radius / 2) {
    if (!edit_within(radius, wishes, worn >= wear_to_redraw && random_.below(2) == 0)) continue;
    usual_radius_ += (radius > usual_radius_ ? 1 : 0) - (radius < usual_radius_ ? 1 : 0);
    failures_ = 0;
    wear_down(centres_);
    wished_.insert(wished_.end(), centres_.begin(), centres_.end());
    return true;
  }
  failures_ += allowed ? 1 : 0;
  wear_down(centres_);
  wear_down(centres_);
  return false;
}

bool Editor::touch_up(const Wish& wish, std::uint32_t radius) {
  centres_.assign(1, wish.cell);
  return holds(wish) || (may_hold(wish) && edit_within(radius, {&wish, 1}, false));
}

void Editor::redraw(Cell cell) {
  centres_.assign(1, cell);
  edit_within(std::min(usual_radius_ + spare_radius + wear_[cell] / 2, widest_radius), {}, true);
  wear_down(centres_);
}

void Editor::undo() {
  centres_.clear();
  for (; !replaced_.empty(); replaced_.pop_back()) {
    const auto [cell, tile] = replaced_.back();
    tiles_[cell] = tile;
    centres_.push_back(cell);
    changes_.push_back(cell);
  }
  reopen(0);
  restore();
  wear_down(wished_);
  commit();
}

void Editor::protect(const Wish& wish, const void* owner) {
  protections_.push_back({wish.cell, wish.tiles, owner, last_protection_[wish.cell]});
  last_protection_[wish.cell] = static_cast<std::uint32_t>(protections_.size());
}

void Editor::release(const void* owner) {
  const std::vector<Protection> all = std::exchange(protections_, {});
  for (const Protection& one : all) last_protection_[one.cell] = 0;
  for (const Protection& one : all) {
    if (one.owner != owner) protect({one.cell, one.tiles}, one.owner);
  }
}

/// Whether there is no conflict.
bool Editor::settle() {
  return !propagate(UINT64_MAX, [&](std::span<const Cell>) {
    if (!std::exchange(started_, true)) constraints_.reset(wave_);
  });
}

/// The window round the centres.
void Editor::reopen(std::uint32_t radius) {
  const auto is_new = [&](Cell cell) {
    if (in_window_[cell]) return false;
    in_window_[cell] = true;
    return true;
  };
  window_.clear();
  std::ranges::copy_if(centres_, std::back_inserter(window_), is_new);
  centres_in_window_ = window_.size();
  spread(wave_.stencils(), window_, radius, is_new, centres_in_window_ + largest_margin);
  if (!constraints_.empty()) {
    std::ranges::copy_if(constraints_.widen(window_), std::back_inserter(window_), is_new);
  }
  for (const Cell cell : window_) in_window_[cell] = false;
  checkpoint(16 * window_.size());
  wave_.reopen(window_);
  settle();
}

bool Editor::edit_within(std::uint32_t radius, std::span<const Wish> wishes, bool redraws) {
  reopen(radius);
  wave_.forget();
  const std::size_t reopened = wave_.mark();
  for (const Wish& wish : wishes) wave_.keep(wish.cell, wish.tiles);
  for (const Cell cell : window_) {
    for (std::uint32_t number = last_protection_[cell]; number != 0;) {
      wave_.keep(cell, protections_[number - 1].tiles);
      number = protections_[number - 1].earlier;
    }
  }
  if (random_.below(edits_per_free_draw) != 0) keep_things();
  if (!settle() || !fill(redraws ? random_.below(window_.size() + 1) : 0)) {
    wave_.undo(reopened);
    restore();
    return false;
  }
  for (const Cell cell : window_) {
    if (wave_.tile(cell) == tiles_[cell]) continue;
    replaced_.emplace_back(cell, std::exchange(tiles_[cell], wave_.tile(cell)));
    changes_.push_back(cell);
  }
  ++counts_.repairs;
  return true;
}

void Editor::keep_things() {
  for (const Cell cell : std::span(window_).subspan(centres_in_window_)) {
    for (const Lead& thing : things_) {
      wave_.keep(cell, has(thing.tiles, tiles_[cell]) ? thing.tiles : thing.rest);
    }
  }
}

/// Goes through the window three times. First each cell but the `fresh` nearest gets its former
/// tile if it can. Then those beside a decided cell are drawn, and last the rest. It backtracks
/// only a little.
bool Editor::fill(std::size_t fresh) {
  const std::size_t size = window_.size();
  const bool inward = random_.below(2) == 0;
  const bool is_neighbourly = random_.below(edits_per_free_draw) != 0;
  std::size_t backtracks_left = 16 + size / 2;
  std::vector<std::size_t> steps;
  choices_.clear();
  for (std::size_t step = 0; step < 3 * size; ++step) {
    const std::size_t pass = step / size;
    const std::size_t index = pass == 0 && inward ? size - 1 - step : step % size;
    const Cell cell = window_[index];
    if (!several(wave_.domain(cell))) continue;
    Tile tile = index >= fresh && has(wave_.domain(cell), tiles_[cell]) ? tiles_[cell] : no_tile;
    if (pass > 0) tile = draw(cell, pass == 1 && is_neighbourly && index >= fresh);
    if (tile == no_tile) continue;
    choose_tile(cell, tile);
    steps.push_back(step);
    while (!settle()) {
      if (choices_.empty() || backtracks_left-- == 0) return false;
      refute_choice();
      step = steps.back() - 1;
      steps.pop_back();
    }
  }
  return true;
}

/// By the weights. Among the neighbours' tiles it may give no_tile.
Tile Editor::draw(Cell cell, bool among_neighbours) {
  if (!among_neighbours) return draw_tile(weigh(cell), random_);
  const Problem& problem = wave_.problem();
  const std::vector<std::uint32_t>& weights = problem.weights_in(problem.zone(cell));
  std::vector<Candidate> candidates;
  for_each_neighbour(wave_.stencils(), cell, [&](Cell to, auto) {
    const Tile tile = wave_.tile(to);
    if (tile != no_tile && has(wave_.domain(cell), tile)) {
      candidates.push_back({tile, std::max(weights[tile], 1U)});
    }
  });
  return candidates.empty() ? no_tile : draw_tile(candidates, random_);
}

void Editor::restore() {
  for (const Cell cell : window_) {
    if (several(wave_.domain(cell))) wave_.assign(cell, tiles_[cell]);
  }
  settle();
}

void Editor::wear_down(std::span<const Cell> cells) {
  for (const Cell cell : cells) wear_[cell] += wear_[cell] < UINT8_MAX ? 1 : 0;
}

}  // namespace tilewright
