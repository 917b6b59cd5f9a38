#include "recipe/choice_settings.hpp"

#include <memory>
#include <utility>

#include "base/fail.hpp"

namespace tilewright {
namespace {

/// Whether a recipe's steering, or the options, ask for choices that have no likeness to set.
template <typename Settings>
bool rules_out_likeness(const Settings& settings) {
  return settings.frequencies == Frequencies::weighted || settings.algorithm == oldest_algorithm;
}

void check_choice_options(const InputOptions& options) {
  if (const auto number = options.algorithm;
      number && (*number < oldest_algorithm || *number > newest_algorithm)) {
    fail("--algorithm", "this release has the algorithms {} and {}, and not {}", oldest_algorithm,
         newest_algorithm, *number);
  }
  if (!options.likeness) return;
  if (const double likeness = *options.likeness; !(likeness >= 0 && likeness <= 1)) {
    fail("--likeness", "expected a number from 0 to 1, not {}", likeness);
  }
  if (rules_out_likeness(options)) {
    fail("--likeness", "this has no effect with {}; give one or the other",
         options.algorithm == oldest_algorithm ? "--algorithm 2" : "--frequencies weighted");
  }
}

/// A generated coarse map shapes the cells, so a seed keeps its cells only if that keeps its own.
void hand_down_to_coarse_map(Steering& outer) {
  if (!rules_out_likeness(outer) || !outer.coarse || !outer.coarse->content) return;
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

void read_choice_keys(const JsonNode& root, Content& content) {
  Steering& steering = content.steering;
  if (const auto node = root.find("frequencies")) {
    steering.frequencies =
        static_cast<Frequencies>(node->one_of({"weighted", "match"}, "frequencies"));
  }
  if (const auto node = root.find("algorithm")) {
    steering.algorithm = node->integer(oldest_algorithm, newest_algorithm);
  }
  if (const auto node = root.find("likeness")) {
    const double likeness = node->number();
    if (likeness < 0 || likeness > 1) node->expected("a number from 0 to 1");
    if (rules_out_likeness(steering)) {
      fail(node->place(), "this has no effect with {}; give one or the other",
           steering.algorithm == oldest_algorithm ? R"("algorithm": 2)"
                                                  : R"("frequencies": "weighted")");
    }
    steering.likeness = likeness;
  }
  // To ask for equal weights is to ask that the samples' proportions be left out.
  if (content.learning.equal_weights && !steering.frequencies && !steering.likeness) {
    steering.frequencies = Frequencies::weighted;
  }
}

void apply_choice_options(Steering& steering, const InputOptions& options) {
  check_choice_options(options);
  if (rules_out_likeness(options)) steering.likeness.reset();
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
