#include "verify/verifier.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/fail.hpp"
#include "verify/checks.hpp"
#include "verify/steering_checks.hpp"

namespace tilewright {
namespace {

using namespace verify;  // NOLINT(google-build-using-namespace)

std::vector<Check> checks_of(const Content& content, const Catalogue& catalogue) {
  const Learning& learning = content.learning;
  const bool overlapping = learning.type == ModelType::overlapping;
  if (content.samples.empty() && (overlapping || learning.ground)) {
    fail(content.place, "{} needs a sample", overlapping ? "the overlapping model" : "ground");
  }
  std::vector<Numbers> samples;
  for (const Sample& sample : content.samples) {
    samples.push_back(catalogue.values_of(sample, content.grid));
    check_wrapping(sample_grid(content.grid, samples.back().shape, learning.wrap_input), "sample",
                   sample.place);
  }

  std::vector<Check> checks;
  if (!overlapping) {
    checks.push_back(pair_check(content, catalogue, samples));
  } else if (content.grid.is_staggered()) {
    checks.push_back(staggered_check(content, catalogue, samples));
  } else {
    checks.push_back(window_check(content, catalogue, samples));
  }
  if (std::ranges::any_of(content.tiles, &TileEntry::is_module)) {
    checks.push_back(module_check(catalogue));
  }
  if (learning.keep_ends && !samples.empty()) checks.push_back(ends_check(catalogue, samples));
  if (learning.ground) checks.push_back(ground_check(content, catalogue, samples));
  return checks;
}

/// Why a map of that shape cannot be a result on this grid, if it cannot.
std::optional<std::string> misfit(const Map& map, const Grid& grid) {
  const Shape& shape = map.shape;
  if (shape.dims != grid.shape.dims) {
    return fmt::format("the result is {}, but the rules are for {} dimensions", shape.text(),
                       grid.shape.dims);
  }
  if (map.cells.size() != shape.cells()) {
    return fmt::format("the result's {} cells do not fill its size of {}", map.cells.size(),
                       shape.text());
  }
  if (shape != grid.shape && (!grid.is_lattice() || !grid.absent.empty())) {
    return fmt::format("the result is {}, but the grid is {}", shape.text(), grid.shape.text());
  }
  const Grid resized{.shape = shape, .wrap = grid.wrap, .type = grid.type, .stagger = grid.stagger};
  if (const auto axis = resized.uneven_axis()) {
    return fmt::format("the result is {}, but this grid wraps along {} only at an even size",
                       shape.text(), axis_names[*axis]);
  }
  return std::nullopt;
}

}  // namespace

struct Verifier::State {
  /// What does not depend on the steering.
  struct Shared {
    explicit Shared(const Content& content)
        : catalogue(content), checks(checks_of(content, catalogue)) {}

    Catalogue catalogue;
    std::vector<Check> checks;
  };

  State(const Content& content, std::shared_ptr<const Shared> from)
      : grid(content.grid), shared(std::move(from)) {
    add_steering_checks(content, shared->catalogue, steering_checks);
  }

  const Grid& grid;
  std::shared_ptr<const Shared> shared;
  std::vector<Check> steering_checks;
};

Verifier::Verifier(const Content& content)
    : state_(std::make_unique<State>(content, std::make_shared<const State::Shared>(content))) {}
Verifier::Verifier(const Content& content, const Verifier& other)
    : state_(std::make_unique<State>(content, other.state_->shared)) {}
Verifier::Verifier(Verifier&&) noexcept = default;
Verifier& Verifier::operator=(Verifier&&) noexcept = default;
Verifier::~Verifier() = default;

Verdict Verifier::check(const Map& map, const RunContext& context) const {
  const Grid part = context.origin ? part_of_world(state_->grid, *context.origin) : Grid{};
  const Grid& grid = context.origin ? part : state_->grid;
  if (const auto why = misfit(map, grid)) return {.violations = 1, .messages = {*why}};
  Trial trial(map, state_->shared->catalogue, grid, context);
  for (const Check& check : state_->shared->checks) check(trial);
  for (const Check& check : state_->steering_checks) check(trial);
  return trial.verdict();
}

}  // namespace tilewright
