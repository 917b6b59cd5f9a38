// What `inspect` finds in the rules, and the text of that and of other findings.
#include <fmt/format.h>

#include <set>

#include <algorithm>
#include <ranges>
#include <span>

#include "base/names.hpp"
#include "model/inspection.hpp"
#include "model/steering/positions.hpp"
#include "run/source.hpp"
#include "tilewright/error.hpp"
#include "tilewright/findings.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/result.hpp"

namespace tilewright {
namespace {

std::string unmatched(const LoneSocket& lone) {
  constexpr std::size_t most_owners = 4;
  const auto shown = std::span(lone.owners).first(std::min(lone.owners.size(), most_owners));
  const std::size_t others = lone.owners.size() - shown.size();
  return fmt::format(
      "nothing fits the socket {}, at {}{}: no tile has {} on the side that meets it", lone.socket,
      fmt::join(shown, ", "), others > 0 ? fmt::format(" and {} more", others) : "", lone.wanted);
}

std::string no_freedom(const Source& source) {
  const bool tiled = source.type() == ModelType::tiled;
  const bool can_shrink = !tiled && std::ranges::max(source.content().learning.n.sides) > 2;
  return fmt::format(
      "the sample leaves no freedom: each {} decides all its neighbours, so a result can only copy "
      "it; {}use a sample in which things recur in different surroundings",
      tiled ? "tile" : "pattern", can_shrink ? "lower -n, or " : "");
}

/// A search refuses these, but another size may hold them.
void note_stray_positions(const Content& content, std::vector<std::string>& warnings) {
  for (const ConstraintEntry& entry : content.steering.constraints) {
    try {
      if (const auto* pin = std::get_if<Pin>(&entry.rule)) {
        named_cell(content.grid, pin->at, entry.place);
      } else if (const auto* route = std::get_if<Route>(&entry.rule)) {
        for (const auto& end : {route->from, route->to}) named_cell(content.grid, end, entry.place);
      } else if (const auto* reach = std::get_if<Reach>(&entry.rule)) {
        for (const Endpoint* end : {&reach->from, &reach->to}) {
          const auto* at = std::get_if<std::vector<int>>(end);
          if (at != nullptr) named_cell(content.grid, *at, entry.place);
        }
      }
    } catch (const InputError& error) {
      warnings.emplace_back(error.what());
    }
  }
}

}  // namespace

Summary Generator::inspect() const {
  const Source& source = *source_;
  const Model& model = source.model();
  const Inspection inspection = inspect_model(source.grid(), model);
  Summary summary{.model = source.type(),
                  .size = source.grid().shape.sizes(),
                  .tiles = model.values,
                  .sub_complete = inspection.gap.empty(),
                  .gap = inspection.gap,
                  .warnings = warnings()};
  note_stray_positions(source.content(), summary.warnings);
  for (const auto& [along, count] : inspection.pairs) summary.pairs.push_back({along, count});
  if (inspection.rigid && !source.content().samples.empty()) {
    summary.warnings.push_back(no_freedom(source));
  }
  for (const LoneSocket& lone : inspection.lone_sockets) {
    summary.warnings.push_back(unmatched(lone));
  }
  for (Tile tile = 0; tile < model.weights.size(); ++tile) {
    const bool tiled = summary.model == ModelType::tiled;
    summary.patterns.push_back(
        {tiled ? model.values[model.pattern(tile)[0]] : std::to_string(tile), model.weights[tile]});
  }
  for (const TileFault& fault : inspection.faults) {
    const char* consequence = "appears only where it is pinned";
    if (fault.kind == TileFault::Kind::only_at_edge) consequence = "fits only near an edge";
    if (fault.kind == TileFault::Kind::never) {
      consequence = "can never be placed";
      summary.patterns[fault.tile].dead = true;
    }
    summary.warnings.push_back(
        fmt::format("{} {}: it {}", tile_name(model, fault.tile), consequence, fault.reason));
  }
  return summary;
}

std::string to_text(const Check& check) {
  // The plays come last, where they are seen first.
  std::string played;
  std::set<std::string_view> faults;
  for (const PlayThrough& play : check.plays) {
    faults.insert(play.faults.begin(), play.faults.end());
    for (const std::string& fault : play.faults) played += fault + '\n';
    if (play.moves()) played += to_text(play) + '\n';
  }
  std::string text;
  for (const std::string& message : check.messages) {
    if (!faults.contains(message)) text += message + '\n';
  }
  if (check.violations > check.messages.size()) {
    text += fmt::format("and {} more\n", check.violations - check.messages.size());
  }
  return text + played +
         fmt::format("{}: {} violation{}, {} pairs checked\n",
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
