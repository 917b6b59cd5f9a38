#include <algorithm>
#include <string>

#include "base/checkpoint.hpp"
#include "verify/checks.hpp"
#include "verify/pair_rules.hpp"

namespace tilewright::verify {
namespace {

std::string complaint(const Trial& trial, const CellShape& cell, std::size_t first,
                      std::size_t second, int side) {
  if (trial.grid().type == GridType::graph) {
    return fmt::format("{} and {} are no pair of '{}'", trial.describe(first),
                       trial.describe(second), trial.grid().labels[side / 2]);
  }
  return fmt::format("{} may not stand at {} of {}", trial.describe(second), cell.sides[side],
                     trial.describe(first));
}

void check_run(const PairMatrix& matrix, const ContactRun& run, const CellShape& cell,
               Trial& trial) {
  checkpoint(run.length);
  const std::size_t end = run.length * run.step;
  // A first pass that writes nothing keeps the tables in registers.
  bool all_fit = true;
  std::size_t blanks = 0;
  for (std::size_t i = 0; i < end; i += run.step) {
    const Value a = trial.value(run.first + i);
    const Value b = trial.value(run.second + i);
    all_fit &= matrix.allows(a, b);
    blanks += std::max(a, b) == trial.blank() ? 1 : 0;
  }
  trial.count_checked(run.length - blanks);
  for (std::size_t i = 0; !all_fit && i < end; i += run.step) {
    if (matrix.allows(trial.value(run.first + i), trial.value(run.second + i))) continue;
    trial.violation(
        [&] { return complaint(trial, cell, run.first + i, run.second + i, run.side); });
  }
}

}  // namespace

Check pair_check(const Content& content, const Catalogue& catalogue,
                 std::span<const Numbers> samples) {
  return [rules = pair_rules(content, catalogue, samples), &cell = catalogue.cell()](Trial& trial) {
    trial.adjacency().for_each_run([&](const ContactRun& run) {
      check_run(rules.matrices[rules.by_meeting[meeting_number(run.side, run.back)]], run, cell,
                trial);
    });
  };
}

}  // namespace tilewright::verify
