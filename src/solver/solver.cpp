#include "solver/solver.hpp"

#include <utility>

namespace tilewright {

Solver::Solver(const Problem& problem, const Tables& tables, Tactic tactic, std::uint64_t seed)
    : wave_(problem, tables), random_(seed), drawer_(*problem.rules), tactic_(tactic) {
  begin();
}

Status Solver::run(std::uint64_t work, std::uint64_t choices) {
  while (status_ == Status::running && wave_.work() < work) {
    if (settled_) {
      if (counts_.choices >= choices) break;
      choose(next_lead());
    }
    const std::optional<Cell> conflict = settle(work);
    settled_ = !conflict && wave_.propagated();
    if (conflict) {
      recover(*conflict);
    } else if (settled_ && agenda_.undecided() == 0) {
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
  may_be_lazy_ = started_ = settled_ = false;
  reopened_ = 0;
}

/// Propagates the rules and the constraints until neither removes anything, or it is time to pause.
std::optional<Cell> Solver::settle(std::uint64_t pause) {
  refused_ = false;
  do {
    if (const auto conflict = wave_.propagate(pause)) return conflict;
    if (!wave_.propagated()) break;
    const std::span<const Cell> changed = wave_.take_changes();
    if (std::exchange(started_, true)) {
      agenda_.update(changed);
    } else {
      agenda_.reset(tactic_.order, tactic_.scan);
      constraints_.reset(wave_);
    }
    if (constraints_.empty()) break;
    if (const auto conflict = constraints_.propagate(wave_, changed, random_)) {
      refused_ = true;
      return conflict;
    }
  } while (!wave_.propagated());
  return std::nullopt;
}

Lead Solver::next_lead() {
  const std::optional<Cell> swept = windows_.next_swept();
  const Cell next = swept ? *swept : agenda_.next(random_);
  return constraints_.empty() ? Lead{.cell = next} : constraints_.lead(wave_, next, random_);
}

void Solver::choose(const Lead& lead) {
  const Cell cell = lead.cell;
  if (tactic_.on_conflict != OnConflict::backtrack) {
    exhaustive_ = exhaustive_ && choices_.empty();
    choices_.clear();
  }
  if (choices_.empty()) wave_.forget();
  const bool repairs = tactic_.on_conflict == OnConflict::repair;
  wave_.set_waivable(repairs);
  if (may_be_lazy_ && repairs && !exhaustive_ && constraints_.empty()) wave_.make_lazy();
  if (!lead.tiles.empty()) {
    choices_.push_back({cell, no_tile, wave_.mark(), lead.rest});
    wave_.keep(cell, lead.tiles);
    return;
  }
  const Tile tile = drawer_.draw(wave_, cell, constraints_, random_);
  choices_.push_back({cell, tile, wave_.mark()});
  set_chosen(cell, true);
  wave_.assign(cell, tile);
}

void Solver::recover(Cell conflict) {
  exhaustive_ = exhaustive_ && !wave_.waived();
  // Some constraints judge a choice just after it is made, which is cheaper than foreseeing it.
  if (refused_ && !choices_.empty()) {
    conflict_ = conflict;
    backtrack();
    return;
  }
  ++counts_.contradictions;
  conflict_ = conflict;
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

void Solver::backtrack() {
  ++counts_.backtracks;
  set_chosen(choices_.back().cell, false);
  refute(wave_, choices_.back());
  choices_.pop_back();
}

void Solver::repair(Cell conflict) {
  ++counts_.repairs;
  const std::span<const Cell> window = constraints_.widen(windows_.around(conflict, random_));
  for (const Cell cell : window) set_chosen(cell, false);
  reopened_ += window.size();
  wave_.reopen(window);
}

void Solver::set_chosen(Cell cell, bool chosen) {
  counts_.choices = counts_.choices - chosen_[cell] + (chosen ? 1 : 0);
  chosen_[cell] = chosen ? 1 : 0;
}

Counts Solver::counts() const {
  Counts counts = counts_;
  counts.work = wave_.work();
  return counts;
}

}  // namespace tilewright
