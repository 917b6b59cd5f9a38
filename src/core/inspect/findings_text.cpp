#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "base/names.hpp"
#include "tilewright/findings.hpp"
#include "tilewright/result.hpp"

namespace tilewright {

std::string to_text(const Check& check) {
  std::string text;
  for (const std::string& message : check.messages) text += message + '\n';
  if (check.violations > check.messages.size()) {
    text += fmt::format("and {} more\n", check.violations - check.messages.size());
  }
  return text + fmt::format("{}: {} violation{}, {} pairs checked\n",
                            check.violations == 0 ? "valid" : "invalid", check.violations,
                            check.violations == 1 ? "" : "s", check.pairs_checked);
}

std::string to_text(const SolutionCount& solutions) {
  const std::string many =
      fmt::format("{} solution{}", solutions.count, solutions.count == 1 ? "" : "s");
  if (solutions.exact) return "exactly " + many;
  if (solutions.more) return "more than " + many;
  return fmt::format("at least {}: the time or work for counting ran out", many);
}

std::string to_text(const Summary& summary) {
  constexpr std::size_t most_warnings = 40;
  std::string text;
  const auto row = [&](std::string_view label, const auto& value) {
    text += fmt::format("{:<14} {}\n", label, value);
  };
  row("model", name_of(summary.model));
  row("size", fmt::format("{}", fmt::join(summary.size, "x")));
  row("tiles", summary.tiles.size());
  if (summary.model == ModelType::overlapping) row("patterns", summary.patterns.size());
  for (const auto& [along, count] : summary.pairs) row("pairs along " + along, count);
  row("dead", std::ranges::count(summary.patterns, true, &Summary::Pattern::dead));
  row("sub-complete", summary.sub_complete ? "yes" : "no: " + summary.gap);

  const std::vector<std::string>& warnings = summary.warnings;
  for (const std::string& warning : std::views::take(warnings, most_warnings))
    row("warning", warning);
  if (warnings.size() > most_warnings) {
    row("", fmt::format("and {} more, which --json lists", warnings.size() - most_warnings));
  }
  return text;
}

}  // namespace tilewright
