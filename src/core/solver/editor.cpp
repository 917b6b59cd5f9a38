#include "solver/editor.hpp"

namespace tilewright {
namespace {

/// An edit tries windows up to so much wider than the usual one, and wider still where it has worn.
constexpr std::uint32_t spare_radius = 6;
constexpr std::uint32_t widest_radius = 32;
constexpr std::size_t largest_margin = 2048;
/// From this wear on, half of the edits draw the cells nearest the wishes afresh.
constexpr int wear_to_redraw = 4;
/// A cell that must change mostly takes a neighbour's tile, so that edits leave no specks.
constexpr std::uint64_t neighbourly = 16;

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

Counts Editor::counts() const {
  Counts counts = counts_;
  counts.work = wave_.work();
  return counts;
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
  replaced_.clear();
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

  const std::uint32_t widest = std::min(usual_radius_ + spare_radius + worn, widest_radius);
  std::uint32_t radius = usual_radius_ - (usual_radius_ > 0 && random_.below(4) == 0 ? 1 : 0);
  for (; allowed && radius <= widest; radius += 1 + radius / 2) {
    if (!edit_within(radius, wishes)) continue;
    usual_radius_ += (radius > usual_radius_ ? 1 : 0) - (radius < usual_radius_ ? 1 : 0);
    ++counts_.repairs;
    wear_centres();
    return true;
  }
  wear_centres();
  wear_centres();
  return false;
}

void Editor::undo() {
  if (replaced_.empty()) return;
  for (const auto& [cell, tile] : replaced_) {
    tiles_[cell] = tile;
    changes_.push_back(cell);
  }
  replaced_.clear();
  restore();
  wear_centres();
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

bool Editor::edit_within(std::uint32_t radius, std::span<const Wish> wishes) {
  const auto is_new = [&](Cell cell) {
    if (in_window_[cell]) return false;
    in_window_[cell] = true;
    return true;
  };
  window_.clear();
  std::ranges::copy_if(centres_, std::back_inserter(window_), is_new);
  const std::size_t centres = window_.size();
  spread(wave_.stencils(), window_, radius, is_new, centres + largest_margin);
  if (!constraints_.empty()) {
    std::ranges::copy_if(constraints_.widen(window_), std::back_inserter(window_), is_new);
  }
  for (const Cell cell : window_) in_window_[cell] = false;
  checkpoint(16 * window_.size());

  wave_.reopen(window_);
  settle();
  wave_.forget();
  reopened_ = wave_.mark();
  for (const Wish& wish : wishes) wave_.keep(wish.cell, wish.tiles);
  for (const Cell cell : window_) {
    for (std::uint32_t number = last_protection_[cell]; number != 0;) {
      wave_.keep(cell, protections_[number - 1].tiles);
      number = protections_[number - 1].earlier;
    }
  }
  const bool redraws = wear_[centres_.front()] >= wear_to_redraw && random_.below(2) == 0;
  if (!settle() || !fill(redraws ? random_.below(window_.size() + 1) : 0)) {
    restore();
    return false;
  }
  for (const Cell cell : window_) {
    if (wave_.tile(cell) == tiles_[cell]) continue;
    replaced_.emplace_back(cell, std::exchange(tiles_[cell], wave_.tile(cell)));
    changes_.push_back(cell);
  }
  return true;
}

/// Goes through the window twice. First each cell but the `fresh` nearest gets its former tile if
/// it can, and then the rest are drawn. It backtracks only a little.
bool Editor::fill(std::size_t fresh) {
  const std::size_t size = window_.size();
  const bool inward = random_.below(2) == 0;
  std::size_t backtracks_left = 16 + size / 2;
  std::vector<std::size_t> steps;
  choices_.clear();
  for (std::size_t step = 0; step < 2 * size;) {
    const bool keeps = step < size;
    const std::size_t index = keeps && inward ? size - 1 - step : step % size;
    const Cell cell = window_[index];
    const Bits domain = wave_.domain(cell);
    if (!several(domain) || (keeps && (index < fresh || !has(domain, tiles_[cell])))) {
      ++step;
      continue;
    }
    choose_tile(cell, keeps ? tiles_[cell] : draw(cell));
    steps.push_back(step);
    while (!settle()) {
      if (choices_.empty() || backtracks_left-- == 0) return false;
      refute_choice();
      step = steps.back();
      steps.pop_back();
    }
  }
  return true;
}

Tile Editor::draw(Cell cell) {
  const std::span<Candidate> candidates = weigh(cell);
  std::vector<Tile> beside;
  for_each_neighbour(wave_.stencils(), cell,
                     [&](Cell to, auto) { beside.push_back(wave_.tile(to)); });
  for (Candidate& candidate : candidates) {
    if (std::ranges::find(beside, candidate.tile) != beside.end()) candidate.weight *= neighbourly;
  }
  return draw_tile(candidates, random_);
}

void Editor::restore() {
  wave_.undo(reopened_);
  for (const Cell cell : window_) {
    if (several(wave_.domain(cell))) wave_.assign(cell, tiles_[cell]);
  }
  settle();
}

void Editor::wear_centres() {
  for (const Cell cell : centres_) wear_[cell] += wear_[cell] < UINT8_MAX ? 1 : 0;
}

}  // namespace tilewright
