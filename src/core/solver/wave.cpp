#include "solver/wave.hpp"

namespace tilewright {
namespace {

/// Most domains are too short for a call to memmove to pay.
void copy_domain(const Word* from, std::size_t words, Word* to) {
  if (words <= 2) {
    to[0] = from[0];
    to[words - 1] = from[words - 1];
  } else {
    std::copy_n(from, words, to);
  }
}

}  // namespace

Wave::Wave(const Problem& problem, const Tables& tables)
    : problem_(problem),
      tables_(tables),
      stencils_(problem.topology.stencils()),
      propagate_(stencils_.regular && stencils_.widest == tables.view().relations
                     ? tables.loops().regular_ports
                     : tables.loops().any_ports),
      words_(words_for(problem.rules->tiles())),
      stride_(tables.view().words),
      domains_(problem.topology.cells() * stride_),
      queued_(problem.topology.cells()),
      all_tiles_(stride_),
      row_(tables.view().row_words + 8) {
  std::ranges::copy(Bits(Bitset::full(problem.rules->tiles())), all_tiles_.begin());
  view_.domains = domains_.data();
  view_.queued = queued_.data();
  view_.first_port = stencils_.first.data();
  view_.ports = stencils_.ports.data();
  view_.row = row_.data();
  view_.all_tiles = all_tiles_.data();
  grow_trail();
}

inline void Wave::open(Cell cell) {
  const Tile fixed = problem_.fixed_tile(cell);
  if (fixed == no_tile) {
    copy_domain(Bits(problem_.zone(cell).allowed).data(), words_, words(cell));
  } else {
    std::fill_n(words(cell), words_, 0);
    words(cell)[fixed / 64] = Word{1} << (fixed % 64);
  }
}

void Wave::reset() {
  ++starts_;
  view_.head = view_.tail = taken_ = 0;
  marked_ = waivable_ = waived_ = view_.lazy = false;
  changes_.clear();
  std::ranges::fill(queued_, 0);
  work_ += cells() / 8;
  const auto has_news = [&](Cell cell) {
    return !tables_.all_supported() || !is_subset(Bits(all_tiles_).first(words_), domain(cell));
  };
  open(0);
  if (problem_.is_uniform() && !has_news(0)) {
    for (std::size_t done = stride_; done < domains_.size(); done *= 2) {
      std::copy_n(domains_.data(), std::min(done, domains_.size() - done), &domains_[done]);
    }
    return;
  }
  for (Cell cell = 0; cell < cells(); ++cell) {
    checkpoint_at_turn(cell);
    open(cell);
    if (has_news(cell)) enqueue(cell, all_tiles_.data());
  }
}

void Wave::reopen(std::span<const Cell> cells) {
  ++setbacks_;
  // The neighbours of a cell that grows have heard of nothing that it holds, hence `all_tiles_`.
  for (std::size_t entry = view_.head; entry < view_.tail; ++entry) {
    copy_domain(all_tiles_.data(), stride_, &trail_domains_[entry * stride_]);
  }
  marked_ = false;
  for (const Cell cell : cells) {
    for_each_neighbour(stencils_, cell, [&](Cell rim, auto) { enqueue(rim, all_tiles_.data()); });
  }
  for (const Cell cell : cells) {
    open(cell);
    enqueue(cell, all_tiles_.data());
  }
}

void Wave::assign(Cell cell, Tile tile) {
  Word* domain = words(cell);
  enqueue(cell, domain);
  for (std::size_t word = 0; word < words_; ++word) {
    domain[word] = word == tile / 64U ? Word{1} << (tile % 64) : 0;
  }
}

void Wave::ban(Cell cell, Tile tile) {
  enqueue(cell, words(cell));
  words(cell)[tile / 64] &= ~(Word{1} << (tile % 64));
}

void Wave::keep(Cell cell, Bits tiles) {
  if (is_subset(domain(cell), tiles)) return;
  enqueue(cell, words(cell));
  for (std::size_t word = 0; word < words_; ++word) words(cell)[word] &= tiles[word];
}

void Wave::enqueue(Cell cell, const Word* before) {
  if (queued_[cell] != 0) return;
  if (view_.tail > capacity_) grow_trail();
  queued_[cell] = 1;
  trail_cells_[view_.tail] = cell;
  copy_domain(before, stride_, &trail_domains_[view_.tail++ * stride_]);
}

void Wave::grow_trail() {
  if (!marked_ && view_.head > view_.tail / 2) {
    forget();
    return;
  }
  capacity_ = std::max<std::size_t>(2 * capacity_, 256);
  trail_cells_.resize(capacity_ + stencils_.widest + 1);
  trail_domains_.resize(trail_cells_.size() * stride_);
  view_.trail_cells = trail_cells_.data();
  view_.trail_domains = trail_domains_.data();
}

std::optional<Cell> Wave::propagate(std::uint64_t pause) {
  // Where a stretch ends does not depend on `pause`, and so neither does anything that follows.
  constexpr std::size_t stretch = 256;
  while (view_.head < view_.tail) {
    if (view_.tail > capacity_) {
      grow_trail();
      continue;
    }
    const std::size_t start = view_.head;
    view_.tail_limit = std::min(capacity_, view_.tail + stretch);
    propagate_(tables_.view(), view_);
    work_ += view_.head - start;
    if (view_.head < view_.tail && view_.tail <= view_.tail_limit) return trail_cells_[view_.head];
    if (work_ >= pause) break;
  }
  return std::nullopt;
}

std::size_t Wave::mark() {
  marked_ = true;
  return view_.tail;
}

void Wave::undo(std::size_t mark) {
  ++setbacks_;
  for (std::size_t entry = view_.tail; entry-- > mark;) {
    const Cell cell = trail_cells_[entry];
    copy_domain(&trail_domains_[entry * stride_], stride_, words(cell));
    queued_[cell] = 0;
    if (entry < taken_) changes_.push_back(cell);
  }
  view_.head = view_.tail = mark;
  taken_ = std::min(taken_, mark);
}

void Wave::forget() {
  const std::size_t head = view_.head;
  if (taken_ < head) changes_.insert(changes_.end(), &trail_cells_[taken_], &trail_cells_[head]);
  if (head > 0 && head < view_.tail) {
    std::copy(view_.trail_cells + head, view_.trail_cells + view_.tail, view_.trail_cells);
    std::copy(view_.trail_domains + head * stride_, view_.trail_domains + view_.tail * stride_,
              view_.trail_domains);
  }
  view_.tail -= head;
  view_.head = taken_ = 0;
  marked_ = false;
}

std::span<const Cell> Wave::take_changes() {
  const std::span<const Cell> on_trail(view_.trail_cells + taken_, view_.trail_cells + view_.tail);
  taken_ = view_.tail;
  if (changes_.empty()) return on_trail;
  changes_.insert(changes_.end(), on_trail.begin(), on_trail.end());
  std::swap(changes_, taken_changes_);
  changes_.clear();
  return taken_changes_;
}

void Wave::rank(bool by_entropy, std::span<const Cell> cells, std::uint16_t* ranks) const {
  const kernels::Rank loop = by_entropy ? tables_.loops().by_entropy : tables_.loops().by_count;
  loop(tables_.view(), domains_.data(), cells.data(), cells.size(), ranks);
}

}  // namespace tilewright
