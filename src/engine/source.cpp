#include "engine/source.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "engine/given_background.hpp"
#include "engine/options.hpp"
#include "model/demands.hpp"
#include "model/exemplar_of.hpp"
#include "model/fit.hpp"
#include "model/legend.hpp"
#include "render/chart.hpp"
#include "solver/tables.hpp"

namespace tilewright {
namespace {

constexpr int max_scale = 256;

/// The steering may be in the model's terms, and must be settled before the verifier reads it.
Model fitted_model(Content& content) {
  Model model = build_model(content);
  fit_steering(content, model);
  return model;
}

Content fitted(Content content, const Model& model) {
  fit_steering(content, model);
  return content;
}

}  // namespace

Source::Compiled::Compiled(Content from)
    : content(std::move(from)),
      rules(std::make_shared<const Shared>(fitted_model(content))),
      verifier(content) {}

Source::Compiled::Compiled(const std::shared_ptr<const Compiled>& like, Content from)
    : first(like->first ? like->first : like),
      content(fitted(std::move(from), like->rules->model)),
      rules(like->rules),
      verifier(content, like->verifier) {}

Source::Source(Content content, SourceFiles files) : files_(std::move(files)) {
  if (std::optional<CoarseMap>& coarse = content.steering.coarse; coarse && coarse->content) {
    coarse_ = std::make_shared<const Source>(*coarse->content);
    std::ranges::move(spell_out_legend(coarse->painting, coarse_->content(), coarse_->model()),
                      std::back_inserter(content.warnings));
  }
  compiled_ = std::make_shared<const Compiled>(std::move(content));
  const Content& whole = compiled_->content;
  if (whole.background) background_ = background_from(*whole.background, whole);
  // A fault in it is reported now, whether or not it is used.
  std::ignore = search_in(whole);
}

Source::Source(const Source& whole, Grid grid)
    : compiled_(whole.compiled_), part_(std::move(grid)), files_(whole.files_) {}

std::shared_ptr<const Source> Source::with(Content changed) const {
  return std::make_shared<Source>(std::move(changed), files_);
}

std::shared_ptr<const Source> Source::steered(Steering steering,
                                              std::vector<std::filesystem::path> read) const {
  Content changed = content();
  changed.steering = std::move(steering);
  auto source = std::make_shared<Source>(*this, Grid{});
  source->compiled_ = std::make_shared<const Compiled>(compiled_, std::move(changed));
  source->part_.reset();
  source->files_.read = std::move(read);
  source->coarse_ = coarse_;
  source->background_ = background_;
  return source;
}

std::shared_ptr<const Source> Source::keeping(Painting partial) const {
  Steering steering = content().steering;
  steering.partial = std::move(partial);
  steering.reroll.clear();
  return steered(std::move(steering), files_.read);
}

ModelType Source::type() const {
  return content().samples.empty() ? ModelType::tiled : content().learning.type;
}

std::shared_ptr<const Prepared> Source::prepared(Instructions instructions,
                                                 const RunContext& context) const {
  const auto prepare = [&] {
    auto made = std::make_shared<Prepared>(Demands(content(), model(), context).problem(),
                                           tables(instructions));
    made->problem.likeness = likeness();
    if (background_) check_repeats_on(*background_, grid());
    made->background = background_;
    return made;
  };
  if (depends_on_seed(content().steering)) return prepare();
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Prepared>& kept = prepared_[instructions];
  if (!kept) kept = prepare();
  return kept;
}

std::shared_ptr<const Tables> Source::tables(Instructions instructions) const {
  const std::scoped_lock lock(compiled_->rules->mutex);
  std::shared_ptr<const Tables>& kept = compiled_->rules->tables[instructions];
  if (!kept) kept = std::make_shared<const Tables>(*model().rules, instructions);
  return kept;
}

Likeness Source::likeness() const {
  if (!content().copies_samples()) return {};
  const std::scoped_lock lock(compiled_->rules->mutex);
  std::shared_ptr<const Exemplar>& kept = compiled_->rules->exemplar;
  if (!kept) kept = exemplar_of(content(), model());
  return likeness_of(content(), kept);
}

std::shared_ptr<const Chart> Source::chart() const {
  if (part_) return std::make_shared<const Chart>(style(1));
  const std::scoped_lock lock(compiled_->rules->mutex);
  std::shared_ptr<const Chart>& kept = compiled_->rules->chart;
  if (!kept) kept = std::make_shared<const Chart>(style(1));
  return kept;
}

std::uint64_t Source::verify(const Map& map, const RunContext& context) const {
  const Verdict verdict = verifier().check(map, context);
  if (verdict.violations > 0) {
    throw InternalError(fmt::format("{}: the result for seed {} breaks its own rules: {}",
                                    content().place, context.seed.value_or(0),
                                    verdict.messages.at(0)));
  }
  return verdict.pairs_checked;
}

Style Source::style(int scale) const {
  if (!content().art_error.empty()) throw InputError(content().art_error);
  if (scale < 1 || scale > max_scale) fail("scale", "{} is not from 1 to {}", scale, max_scale);
  const auto is_colour = [](const std::string& name) { return named_colour(name).has_value(); };
  return {model().looks, scale,
          type() == ModelType::overlapping || std::ranges::all_of(model().values, is_colour),
          &grid()};
}

}  // namespace tilewright
