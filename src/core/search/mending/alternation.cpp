// Mending and a portfolio take turns, each going on from where it was, in ever longer turns.
#include "search/mending/mending.hpp"
#include "search/portfolio.hpp"

namespace tilewright {
namespace {

/// Where the constraints only check, a portfolio is of use just for proofs on small maps.
constexpr std::uint64_t unaided_portfolio_share = 8;
constexpr std::uint64_t look_every = 1024;

class Alternation final : public Strategy {
 public:
  Alternation(MendingPlan plan, std::vector<Tactic> tactics, std::uint64_t seed)
      : plan_(std::move(plan)),
        tactics_(std::move(tactics)),
        seed_(seed),
        unaided_(needs_mending(problem())),
        second_(work_for_seconds(*problem().rules, 1)),
        turn_length_(65'536 + 4096 * std::uint64_t{problem().topology.cells()}) {
    unaided_ ? turn_to_mending() : turn_to_portfolio();
  }

  Status run(std::uint64_t work, std::uint64_t choices) override {
    while (counts().work < work) {
      const std::uint64_t own = at_work_->counts().work;
      const std::uint64_t pause = own + std::min(work - counts().work, turn_end_ - own);
      const Status status = at_work_->run(pause, choices);
      // The search ends with the one that went first.
      if (status == Status::gave_up && unaided_ == (at_work_ == portfolio_.get())) {
        unaided_ ? turn_to_mending() : turn_to_portfolio();
        continue;
      }
      if (status != Status::running || at_work_->counts().work < pause) return status;
      if (at_work_->counts().work >= turn_end_) end_turn();
    }
    return Status::running;
  }

  [[nodiscard]] Counts counts() const override {
    Counts counts = at_work_->counts();
    const Strategy* other = at_work_ == mending_.get() ? portfolio_.get() : mending_.get();
    if (other != nullptr) add_effort(counts, other->counts());
    return counts;
  }
  [[nodiscard]] Tactic tactic() const override { return at_work_->tactic(); }
  [[nodiscard]] double progress() const override { return at_work_->progress(); }
  [[nodiscard]] std::vector<Tile> tiles() const override { return at_work_->tiles(); }
  [[nodiscard]] std::vector<Origin> origins() const override { return at_work_->origins(); }
  [[nodiscard]] Bitset options(Cell cell) const override { return at_work_->options(cell); }
  [[nodiscard]] bool bounded() const override { return false; }

 private:
  [[nodiscard]] const Problem& problem() const { return plan_.prepared->problem; }

  void end_turn() {
    if (at_work_ == mending_.get()) {
      turn_to_portfolio();
      turn_length_ += std::min(turn_length_, second_);
    } else if (mending_ || has_had_its_head_start()) {
      turn_to_mending();
    } else {
      turn_to_portfolio();
    }
  }

  /// On a small map, it is a round of tactics and a sixteenth of a second. On a large one, it is
  /// the first tactic and half a second.
  [[nodiscard]] bool has_had_its_head_start() const {
    const Counts counts = portfolio_->counts();
    return counts.restarts > 0 && counts.work >= problem().head_start * second_ &&
           counts.work >= (counts.restarts >= tactics_.size() ? second_ / 16 : second_ / 2);
  }

  void turn_to_mending() {
    if (!mending_) listen_to(*(mending_ = begin_mending(plan_, derive_seed(seed_, 1))));
    turn_to(*mending_, turn_length_);
  }

  void turn_to_portfolio() {
    if (!portfolio_) {
      portfolio_ = std::make_unique<Portfolio>(problem(), *plan_.prepared->tables, tactics_, seed_,
                                               endless_rounds);
      // A constraint that only checks blames a cell at random.
      if (!unaided_) listen_to(*portfolio_);
    }
    turn_to(*portfolio_,
            !mending_ ? look_every : turn_length_ / (unaided_ ? unaided_portfolio_share : 1));
  }

  void turn_to(Strategy& strategy, std::uint64_t length) {
    at_work_ = &strategy;
    turn_end_ = strategy.counts().work + length;
  }

  void listen_to(Strategy& strategy) {
    strategy.watch([this](Cell cell) { note_conflict(cell); });
  }

  MendingPlan plan_;
  std::vector<Tactic> tactics_;
  std::uint64_t seed_;
  bool unaided_;
  std::uint64_t second_;  ///< in work
  std::uint64_t turn_length_;

  std::unique_ptr<Strategy> portfolio_;
  std::unique_ptr<Strategy> mending_;
  Strategy* at_work_ = nullptr;
  std::uint64_t turn_end_ = 0;  ///< in the work of that one
};

}  // namespace

std::unique_ptr<Strategy> alternate_with_mending(const MendingPlan& plan,
                                                 std::vector<Tactic> tactics, std::uint64_t seed) {
  return std::make_unique<Alternation>(plan, std::move(tactics), seed);
}

}  // namespace tilewright
