// Reports as JSON, on one line.
#include <cmath>

#include "base/endings.hpp"
#include "base/names.hpp"
#include "json/json_text.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/jobs.hpp"

namespace tilewright {
namespace {

JsonText json_of_neighbour(const Explanation::Neighbour& neighbour) {
  return JsonText::object({{"side", neighbour.side}, {"at", JsonText::list(neighbour.at)}})
      .set_if_any("tiles", JsonText::list(neighbour.tiles))
      .set_if_any("sockets", JsonText::list(neighbour.sockets, JsonText::raw));
}

JsonText json_of_gap(const Explanation::Gap& gap) {
  const auto name_or_null = [](const std::string& name) {
    return name.empty() ? nullptr : JsonText(name);
  };
  return JsonText::object({{"at", JsonText::list(gap.at)},
                           {"count", gap.count},
                           {"neighbours", JsonText::list(gap.neighbours, json_of_neighbour)}})
      .set_if_any("allowed", JsonText::list(gap.allowed))
      .set_if_any("pattern", JsonText::list(gap.pattern, name_or_null));
}

JsonText json_of_cause(const Explanation::Cause& cause) {
  return JsonText::object({{"type", cause.type}, {"text", cause.text}, {"place", cause.place}});
}

JsonText json_of_spot(const Explanation::Spot& spot) {
  return JsonText::object({{"at", JsonText::list(spot.at)}, {"count", spot.count}});
}

JsonText json_of(const Explanation& why, Status status) {
  constexpr std::size_t most_spots_listed = 100;
  const auto spots =
      std::span(why.struggles).first(std::min(why.struggles.size(), most_spots_listed));
  JsonText json = JsonText::object();
  if (status == Status::impossible) {
    json.set("clash", JsonText::list(why.clash, json_of_cause)).set("minimal", why.minimal);
  }
  return json.set("gaps", JsonText::list(why.gaps, json_of_gap))
      .set("struggles", JsonText::list(spots, json_of_spot))
      .set("hints", JsonText::list(why.hints));
}

JsonText json_of_positions(const PlayThrough::Positions& positions) {
  return JsonText::list(positions, [](const std::vector<int>& at) { return JsonText::list(at); });
}

JsonText json_of_play(const PlayThrough& play) {
  JsonText json = JsonText::object({{"type", play.type},
                                    {"text", play.text},
                                    {"place", play.place},
                                    {"reached", play.reached},
                                    {"goals", play.goals}});
  if (const auto moves = play.moves()) json.set("moves", *moves).set("shortest", play.shortest);
  return json.set_if_any("way", json_of_positions(play.way))
      .set_if_any("keys", json_of_positions(play.keys))
      .set_if_any("faults", JsonText::list(play.faults))
      .set_if_any("missed", json_of_positions(play.missed))
      .set_if_any("stuck", json_of_positions(play.stuck))
      .set_if_any("blockers", json_of_positions(play.blockers))
      .set_if_any("traps", json_of_positions(play.traps));
}

JsonText& add_counts(JsonText& json, const Counts& counts) {
  return json.set("choices", counts.choices)
      .set("contradictions", counts.contradictions)
      .set("backtracks", counts.backtracks)
      .set("restarts", counts.restarts)
      .set("repairs", counts.repairs)
      .set("blocks", counts.blocks)
      .set("background_blocks", counts.background_blocks)
      .set("work", counts.work);
}

JsonText json_of(const Report& report) {
  JsonText json = JsonText::object({{"status", name_of(report.status)},
                                    {"seed", report.seed},
                                    {"algorithm", report.algorithm},
                                    {"patterns", report.patterns},
                                    {"cells", report.cells},
                                    {"choices", report.counts.choices},
                                    {"forced", report.forced}});
  add_counts(json, report.counts).set("order", name_of(report.tactic.order));
  if (report.tactic.order == Order::scanline) json.set("scan", name_of(report.tactic.scan));
  json.set("on_conflict", name_of(report.tactic.on_conflict));
  json.set("pairs_checked", report.pairs_checked);
  if (report.colour_classes > 0) json.set("colour_classes", report.colour_classes);
  json.set("seconds", std::round(report.seconds * 1e6) / 1e6);
  if (!report.message.empty()) json.set("message", report.message);
  if (has_failed(report.status))
    json.set("explanation", json_of(report.explanation, report.status));
  return json.set_if_any("plays", JsonText::list(report.plays, json_of_play));
}

JsonText json_of_shapes(const ShapeReport& report) {
  return json_of(report)
      .set("directions", report.directions)
      .set("spacing", report.spacing)
      .set("density", std::round(report.density * 1e4) / 1e4)
      .set("faces", report.faces);
}

}  // namespace

std::string to_json(const ShapeReport& report) {
  return json_of_shapes(report).line();
}

std::string to_json(const Report& report) {
  return json_of(report).line();
}

std::string to_json(const Counts& counts) {
  JsonText json = JsonText::object();
  return add_counts(json, counts).line();
}

std::string to_json(std::span<const std::string> texts) {
  return JsonText::list(texts).line();
}

std::string to_json(std::span<const Chance> chances) {
  const auto json_of_chance = [](const Chance& chance) {
    return JsonText::object({{"tile", chance.tile}, {"probability", chance.probability}});
  };
  return JsonText::list(chances, json_of_chance).line();
}

std::string to_json(const Generation& generation) {
  return JsonText::object({{"generation", generation.number},
                           {"solves", generation.solves},
                           {"best", generation.best},
                           {"mean", generation.mean}})
      .line();
}

std::string to_json(const Outcome& outcome) {
  JsonText json = JsonText::object({{"status", "error"}, {"message", outcome.error}});
  if (outcome.report)
    json = outcome.shapes ? json_of_shapes(*outcome.shapes) : json_of(*outcome.report);
  if (const auto& found = outcome.solutions)
    json.set("solutions", found->count).set("solutions_exact", found->exact);
  if (!outcome.entry.empty()) json.set("entry", outcome.entry);
  const auto name_of_file = [](const std::filesystem::path& file) { return file.string(); };
  return json.set("files", JsonText::list(outcome.files, name_of_file)).line();
}

std::string to_json(const Check& check) {
  return JsonText::object({{"status", check.violations == 0 ? "valid" : "invalid"},
                           {"violations", check.violations},
                           {"pairs_checked", check.pairs_checked},
                           {"messages", JsonText::list(check.messages)}})
      .set_if_any("plays", JsonText::list(check.plays, json_of_play))
      .line();
}

std::string to_json(const Summary& summary) {
  JsonText dead = JsonText::list();
  for (const Summary::Pattern& pattern : summary.patterns) {
    if (pattern.dead) dead.add(pattern.name);
  }
  JsonText pairs = JsonText::object();
  for (const auto& [along, count] : summary.pairs) pairs.set(along, count);
  JsonText json =
      JsonText::object({{"model", name_of(summary.model)},
                        {"size", JsonText::list(summary.size)},
                        {"tiles", JsonText::list(summary.tiles)},
                        {"patterns", summary.patterns.size()},
                        {"weights", JsonText::list(summary.patterns, &Summary::Pattern::weight)},
                        {"dead", dead},
                        {"pairs", pairs},
                        {"sub_complete", summary.sub_complete}});
  if (!summary.sub_complete) json.set("gap", summary.gap);
  return json.set("warnings", JsonText::list(summary.warnings)).line();
}

}  // namespace tilewright
