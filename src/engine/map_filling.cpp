#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/random.hpp"
#include "engine/attempt.hpp"
#include "engine/blend.hpp"
#include "engine/endings.hpp"
#include "engine/explain.hpp"
#include "engine/filling.hpp"
#include "engine/former_map.hpp"
#include "model/shading.hpp"
#include "search/room.hpp"
#include "search/strategy.hpp"

namespace tilewright {
namespace {

class MapFilling final : public Filling {
 public:
  MapFilling(std::shared_ptr<const Source> source, const SearchOptions& options,
             const FormerMap& former)
      : source_(std::move(source)),
        options_(options),
        context_{.seed = options.seed},
        earlier_(former.effort),
        former_shades_(is_shaded() ? former.cells : std::vector<std::int32_t>()) {
    if (!former.cells.empty()) {
      preferences_ = preferences_for(source_->grid(), source_->model(), former.cells);
    }
    if (source_->coarse()) {
      coarse_.emplace(source_->coarse(), coarse_options(options));
    } else {
      begin();
    }
  }

  Status step(std::uint64_t work) override {
    if (search_) return search_->step(work);
    if (coarse_->step(work) != Status::solved) return coarse_->status();
    context_.coarse = coarse_->map();
    begin();
    return Status::running;
  }

  Status settle(std::uint64_t work) override {
    return search_ ? search_->settle(work) : step(work);
  }

  [[nodiscard]] Counts counts() const override {
    Counts counts = search_ ? search_->counts() : Counts{};
    if (coarse_) add_effort(counts, coarse_->report().counts);
    add_effort(counts, earlier_);
    return counts;
  }

  [[nodiscard]] Tactic tactic() const override {
    return search_ ? search_->tactic() : coarse_->report().tactic;
  }

  [[nodiscard]] double progress() const override { return search_ ? search_->progress() : 0; }
  [[nodiscard]] std::shared_ptr<const Contradictions> contradictions() const override {
    return contradictions_;
  }
  [[nodiscard]] const RunContext& context() const override { return context_; }

  [[nodiscard]] Map map() const override {
    const std::size_t cells = wave_shape(source_->grid(), source_->model()).cells();
    return search_ ? spell(search_->tiles(), origins()) : spell(std::vector(cells, no_tile), {});
  }

  [[nodiscard]] Map take_map() override {
    const std::vector<Tile> tiles = search_->tiles();
    const std::vector<Origin> copied_from = origins();
    search_.reset();
    return spell(tiles, copied_from);
  }

  [[nodiscard]] Mix mix() const override {
    return search_ ? Blend(*source_, prepared_->problem, *search_) : Mix();
  }

  [[nodiscard]] Failure explain(const Patience& patience) const override {
    if (search_)
      return explain_search({*source_, context_, *prepared_, options_, *search_}, patience);
    const Report& report = coarse_->report();
    if (report.status == Status::running || report.status == Status::solved) {
      return {gave_up_message(Ending::out_of_time, options_.time_limit)};
    }
    Failure failure{
        .explanation = {.clash = report.explanation.clash, .minimal = report.explanation.minimal}};
    failure.message =
        fmt::format("in the coarse map {}: {}", source_->coarse()->content().place, report.message);
    return failure;
  }

 private:
  void begin() {
    prepared_ = source_->prepared(options_.instructions, context_);
    search_.emplace(*prepared_, options_, preferences_ ? &*preferences_ : nullptr);
    search_->watch([&tally = *contradictions_](Cell cell) { ++tally[cell]; });
  }

  [[nodiscard]] bool is_shaded() const { return !source_->model().class_of.empty(); }
  [[nodiscard]] std::vector<Origin> origins() const {
    return is_shaded() ? search_->origins() : std::vector<Origin>();
  }

  [[nodiscard]] Map spell(std::span<const Tile> tiles, std::span<const Origin> origins) const {
    const Source& source = *source_;
    Map map = read_out(source.grid(), source.model(), tiles);
    if (origins.empty()) return map;
    shade(source.content(), source.grid(), source.model(), *prepared_->problem.likeness.exemplar,
          origins, map);
    restore_shades(source.content(), source.model(), former_shades_, map);
    return map;
  }

  std::shared_ptr<const Source> source_;
  SearchOptions options_;
  RunContext context_;
  Counts earlier_;
  std::vector<std::int32_t> former_shades_;
  std::optional<Preferences> preferences_;
  std::shared_ptr<Contradictions> contradictions_ = std::make_shared<Contradictions>();
  std::optional<Attempt> coarse_;
  std::shared_ptr<const Prepared> prepared_;
  std::optional<Search> search_;
};

}  // namespace

std::unique_ptr<Filling> fill_map(const std::shared_ptr<const Source>& source,
                                  const SearchOptions& options, const FormerMap& former) {
  // This is known before any table for every cell has been built.
  const std::uint64_t constraints =
      std::ranges::count_if(source->content().steering.constraints, binds_whole_map);
  require_room(*source->model().rules,
               {.cells = wave_shape(source->grid(), source->model()).cells(),
                .policy = options.on_conflict,
                .indivisible = !source->grid().is_lattice() || constraints > 0,
                .healing = !former.cells.empty(),
                .constraints = constraints});
  return std::make_unique<MapFilling>(source, options, former);
}

SearchOptions coarse_options(const SearchOptions& options) {
  return {.seed = derive_seed(options.seed, 1),
          .threads = options.threads,
          .instructions = options.instructions,
          .time_limit = options.time_limit};
}

}  // namespace tilewright
