#include "solver/solver.hpp"

#include "solver/likeness/guide.hpp"

namespace tilewright {

Solver::Solver(const Problem& problem, const Tables& tables, Tactic tactic, std::uint64_t seed)
    : Backtracker(problem, tables, seed), tactic_(tactic) {
  if (problem.likeness.exemplar) guide_ = std::make_unique<Guide>(wave_);
  begin();
}

Solver::~Solver() = default;

Status Solver::run(std::uint64_t work, std::uint64_t choices) {
  checkpoint();
  while (status_ == Status::running && wave_.work() < work) {
    if (settled_) {
      if (counts_.choices >= choices) break;
      choose(next_lead());
    }
    const std::optional<Cell> conflict =
        propagate(work, [&](std::span<const Cell> changed) { note_changes(changed); });
    settled_ = !conflict && wave_.propagated();
    if (conflict) {
      recover(*conflict);
    } else if (settled_ && cell_order_.undecided() == 0 && !refine()) {
      status_ = Status::solved;
    }
  }
  return status_;
}

void Solver::restart(Tactic tactic) {
  tactic_ = tactic;
  ++counts_.restarts;
  begin();
}

void Solver::reject() {
  settled_ = false;
  status_ = choices_.empty() ? Status::impossible : Status::running;
  if (status_ == Status::running) backtrack();
}

void Solver::begin() {
  wave_.reset();
  windows_.reset();
  choices_.clear();
  chosen_.assign(wave_.cells(), 0);
  counts_.choices = 0;
  status_ = Status::running;
  exhaustive_ = true;
  may_be_lazy_ = started_ = settled_ = patching_ = false;
  reopened_ = 0;
}

Lead Solver::next_lead() {
  std::optional<Cell> urgent = windows_.next_swept();
  if (!urgent && guide_) urgent = guide_->loose_end();
  const Cell next = urgent ? *urgent : cell_order_.next(random_);
  return constraints_.empty() ? Lead{.cell = next} : constraints_.lead(wave_, next, random_);
}

void Solver::choose(const Lead& lead) {
  if (tactic_.on_conflict != OnConflict::backtrack) {
    exhaustive_ = exhaustive_ && choices_.empty();
    choices_.clear();
  }
  if (choices_.empty()) wave_.forget();
  const bool repairs = tactic_.on_conflict == OnConflict::repair;
  wave_.set_waivable(repairs);
  if (may_be_lazy_ && repairs && !exhaustive_ && constraints_.empty()) wave_.make_lazy();
  patching_ = false;
  if (lead.tiles.empty()) {
    place(lead.cell, repairs);
  } else {
    choose_tiles(lead);
  }
}

/// Gives the cell a tile, and with a guide perhaps the cells round it too.
void Solver::place(Cell cell, bool may_patch) {
  const std::span<Candidate> candidates = weigh(cell);
  std::span<const PatchCell> patch;
  if (guide_)
    patch = guide_->choose({cell, candidates, may_patch, windows_.failures(cell)}, random_);
  const Tile tile = patch.empty() ? draw_tile(candidates, random_) : patch.front().tile;
  choose_tile(cell, tile);
  set_chosen(cell, true);
  patching_ = patch.size() > 1;
  if (!patching_) return;
  for (const PatchCell& placement : patch.subspan(1)) wave_.assign(placement.cell, placement.tile);
}

void Solver::note_changes(std::span<const Cell> changed) {
  if (started_) {
    cell_order_.update(changed);
    if (guide_) guide_->update(changed);
  } else {
    cell_order_.reset(tactic_.order, tactic_.scan);
    constraints_.reset(wave_);
    if (guide_) guide_->begin();
    started_ = true;
  }
}

void Solver::recover(Cell conflict) {
  exhaustive_ = exhaustive_ && !wave_.waived();
  if (std::exchange(patching_, false)) {
    // A patch that fails says nothing of any one of its tiles, so none is ruled out.
    set_chosen(undo_choice().cell, false);
    guide_->withdraw();
    return;
  }
  if (refining()) {
    unchoose(guide_->refiner().give_up(conflict));
    return;
  }
  // Some constraints judge a choice just after it is made, which is cheaper than foreseeing it.
  if (refused_ && !choices_.empty()) {
    backtrack();
    return;
  }
  ++counts_.contradictions;
  if (watcher_) watcher_(wave_, conflict);
  if (choices_.empty() && exhaustive_) {
    status_ = Status::impossible;
  } else if (tactic_.on_conflict == OnConflict::stop) {
    status_ = Status::gave_up;
  } else if (tactic_.on_conflict == OnConflict::restart) {
    restart(tactic_);
  } else if (!choices_.empty()) {
    backtrack();
  } else {
    repair(conflict);
  }
}

void Solver::repair(Cell conflict) {
  ++counts_.repairs;
  const std::span<const Cell> window = constraints_.widen(windows_.around(conflict, random_));
  for (const Cell cell : window) set_chosen(cell, false);
  reopened_ += window.size();
  wave_.reopen(window);
}

/// Returns whether it has changed the wave.
bool Solver::refine() {
  const bool applies = guide_ && wave_.problem().likeness.exemplar->traits().loose &&
                       constraints_.empty() && tactic_.on_conflict == OnConflict::repair;
  if (!applies) return false;
  const std::span<const Cell> cells = guide_->refiner().go_on(random_);
  if (cells.empty()) return false;
  unchoose(cells);
  settled_ = false;
  return true;
}

bool Solver::refining() const {
  return guide_ && started_ && guide_->refiner().begun();
}

/// For cells that have been reopened.
void Solver::unchoose(std::span<const Cell> cells) {
  for (const Cell cell : cells) set_chosen(cell, false);
  choices_.clear();
  exhaustive_ = patching_ = false;
}

void Solver::set_chosen(Cell cell, bool chosen) {
  counts_.choices = counts_.choices - chosen_[cell] + (chosen ? 1 : 0);
  chosen_[cell] = chosen ? 1 : 0;
}

Origin Solver::origin(Cell cell) const {
  return guide_ && started_ ? guide_->origin(cell) : no_origin;
}

std::vector<Tile> Solver::tiles() const {
  std::vector<Tile> all(wave_.cells());
  for (Cell cell = 0; cell < all.size(); ++cell) all[cell] = tile(cell);
  return all;
}

std::vector<Origin> Solver::origins() const {
  std::vector<Origin> all(guide_ ? wave_.cells() : 0);
  for (Cell cell = 0; cell < all.size(); ++cell) all[cell] = origin(cell);
  return all;
}

}  // namespace tilewright
