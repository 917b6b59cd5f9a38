// The propagator of a constraint that is met by mending. It steers nothing, but it is exact, so a
// complete search can count solutions or prove that there are none.
#pragma once

#include "constraints/propagator.hpp"
#include "constraints/shared/sets.hpp"

namespace tilewright::constraints {

/// The mender of `Compiled` judges each finished map. If `Compiled` has a `hopeless(wave)`, that
/// may prove sooner that no map will do, by naming a cell. A `narrow(wave)` may rule out tiles.
template <typename Compiled>
class Checker final : public Propagator<Rank::network> {
 public:
  Checker(const Compiled& compiled, const Wave& wave)
      : compiled_(compiled), tiles_(wave.cells(), no_tile), undecided_(wave.cells()) {}

  std::optional<Cell> propagate(Wave& wave, std::span<const Cell> changed,
                                Random& random) override {
    for (const Cell cell : changed) {
      const Tile tile = wave.tile(cell);
      undecided_ += (tile == no_tile ? 1 : 0) - (tiles_[cell] == no_tile ? 1 : 0);
      tiles_[cell] = tile;
      unheard_.insert(cell);
    }
    wave.add_work(changed.size() / visits_per_work);
    if constexpr (requires { compiled_.narrow(wave); }) compiled_.narrow(wave);
    if (!wave.propagated()) return std::nullopt;
    if (undecided_ > 0) return look_ahead(wave);

    if (!mender_) mender_ = compiled_.mender(tiles_);
    mender_->hear(unheard_.members());
    unheard_.clear();
    const bool holds = mender_->faults() == 0;
    wave.add_work(mender_->take_work());
    return holds ? std::nullopt : std::optional(random.below(tiles_.size()));
  }

 private:
  /// On so small a map it looks after every choice. On a larger one that would take most of the
  /// time.
  static constexpr std::size_t few_cells = 256;

  std::optional<Cell> look_ahead(Wave& wave) {
    if constexpr (requires { compiled_.hopeless(wave); }) {
      if (wave.work() < next_look_) return std::nullopt;
      const std::optional<Cell> conflict = compiled_.hopeless(wave);
      wave.add_work(wave.cells());
      next_look_ = conflict || wave.cells() <= few_cells ? 0 : wave.work() + 4 * wave.cells();
      return conflict;
    }
    return std::nullopt;
  }

  const Compiled& compiled_;
  std::vector<Tile> tiles_;
  std::size_t undecided_;
  IndexSet unheard_;
  std::unique_ptr<Mender> mender_;
  std::uint64_t next_look_ = 0;
};

template <typename Compiled>
ConstraintMaker checker_of(Compiled compiled) {
  ConstraintMaker maker = maker_of<Checker<Compiled>>(std::move(compiled));
  maker.use = ConstraintMaker::Use::only_checks;
  return maker;
}

}  // namespace tilewright::constraints
