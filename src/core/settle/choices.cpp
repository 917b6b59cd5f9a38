#include "settle/choices.hpp"

#include <memory>
#include <utility>

#include "base/fail.hpp"

namespace tilewright {
namespace {

/// `prefix` makes a key's name its place. The last two say how the plain algorithm is asked for.
void check_settings(const auto& settings, const std::string& prefix, std::string_view oldest,
                    std::string_view weighted) {
  if (const auto number = settings.algorithm;
      number && (*number < oldest_algorithm || *number > newest_algorithm)) {
    fail(prefix + "algorithm", "this release has the algorithms {} and {}, and not {}",
         oldest_algorithm, newest_algorithm, *number);
  }
  if (!settings.likeness) return;
  if (const double likeness = *settings.likeness; !(likeness >= 0 && likeness <= 1)) {
    fail(prefix + "likeness", "expected a number from 0 to 1, not {}", likeness);
  }
  if (is_plain(settings)) {
    fail(prefix + "likeness", "this has no effect with {}; give one or the other",
         settings.algorithm == oldest_algorithm ? oldest : weighted);
  }
}

/// A generated coarse map shapes the cells, so a seed keeps its cells only if that keeps its own.
void hand_down_to_coarse_map(Steering& outer) {
  if (!is_plain(outer) || !outer.coarse || !outer.coarse->content) return;
  Content inner = *outer.coarse->content;
  Steering& steering = inner.steering;
  if (steering.likeness || steering.algorithm) return;
  steering.algorithm = outer.algorithm;
  if (!steering.frequencies && outer.frequencies == Frequencies::weighted) {
    steering.frequencies = Frequencies::weighted;
  }
  hand_down_to_coarse_map(steering);
  outer.coarse->content = std::make_shared<const Content>(std::move(inner));
}

}  // namespace

void check_choices(Content& content) {
  Steering& steering = content.steering;
  check_settings(steering, content.place + ": ", R"("algorithm": 2)",
                 R"("frequencies": "weighted")");
  // To ask for equal weights is to ask that the samples' proportions be left out.
  if (content.learning.equal_weights && !steering.frequencies && !steering.likeness) {
    steering.frequencies = Frequencies::weighted;
  }
}

void apply_choice_options(Steering& steering, const InputOptions& options) {
  check_settings(options, "--", "--algorithm 2", "--frequencies weighted");
  if (is_plain(options)) steering.likeness.reset();
  if (options.likeness) {
    steering.likeness = options.likeness;
    steering.algorithm.reset();
    if (steering.frequencies == Frequencies::weighted) steering.frequencies.reset();
  }
  if (options.frequencies) steering.frequencies = options.frequencies;
  if (options.algorithm) steering.algorithm = options.algorithm;
  hand_down_to_coarse_map(steering);
}

}  // namespace tilewright
