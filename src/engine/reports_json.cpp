#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/jobs.hpp"
#include "engine/names.hpp"
#include "engine/reports_json.hpp"
#include "tilewright/findings.hpp"
#include "tilewright/result.hpp"

namespace tilewright {
namespace {

using Json = nlohmann::ordered_json;

/// A path need not be UTF-8, and that must not cost the report.
std::string line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Leaves out a list that is empty.
void add_list(Json& json, const char* key, const std::vector<std::string>& words) {
  if (!words.empty()) json[key] = words;
}

Json json_of(const Explanation::Gap& gap) {
  Json json{{"at", gap.at}, {"count", gap.count}, {"neighbours", Json::array()}};
  for (const Explanation::Neighbour& neighbour : gap.neighbours) {
    Json& entry =
        json["neighbours"].emplace_back(Json{{"side", neighbour.side}, {"at", neighbour.at}});
    add_list(entry, "tiles", neighbour.tiles);
    for (const std::string& socket : neighbour.sockets) {
      const Json parsed = Json::parse(socket, nullptr, false);
      entry["sockets"].push_back(parsed.is_discarded() ? Json(socket) : parsed);
    }
  }
  add_list(json, "allowed", gap.allowed);
  for (const std::string& name : gap.pattern) {
    json["pattern"].push_back(name.empty() ? Json() : Json(name));
  }
  return json;
}

Json json_of(const Explanation& why, Status status) {
  constexpr std::size_t most_spots_listed = 100;
  Json json;
  if (status == Status::impossible) {
    json["clash"] = Json::array();
    for (const auto& [type, text, place] : why.clash) {
      json["clash"].push_back({{"type", type}, {"text", text}, {"place", place}});
    }
    json["minimal"] = why.minimal;
  }
  json["gaps"] = Json::array();
  for (const Explanation::Gap& gap : why.gaps) json["gaps"].push_back(json_of(gap));
  json["struggles"] = Json::array();
  for (const auto& [at, count] : why.struggles) {
    if (json["struggles"].size() == most_spots_listed) break;
    json["struggles"].push_back({{"at", at}, {"count", count}});
  }
  json["hints"] = why.hints;
  return json;
}

void add_report(Json& json, const Report& report) {
  json["status"] = name_of(report.status);
  json["seed"] = report.seed;
  json["algorithm"] = report.algorithm;
  json["patterns"] = report.patterns;
  json["cells"] = report.cells;
  json["choices"] = report.counts.choices;
  json["forced"] = report.forced;
  json["contradictions"] = report.counts.contradictions;
  json["backtracks"] = report.counts.backtracks;
  json["restarts"] = report.counts.restarts;
  json["repairs"] = report.counts.repairs;
  json["blocks"] = report.counts.blocks;
  json["background_blocks"] = report.counts.background_blocks;
  json["work"] = report.counts.work;
  json["order"] = name_of(report.tactic.order);
  if (report.tactic.order == Order::scanline) json["scan"] = name_of(report.tactic.scan);
  json["on_conflict"] = name_of(report.tactic.on_conflict);
  json["pairs_checked"] = report.pairs_checked;
  if (report.colour_classes > 0) json["colour_classes"] = report.colour_classes;
  json["seconds"] = std::round(report.seconds * 1e6) / 1e6;
  if (!report.message.empty()) json["message"] = report.message;
  if (report.status == Status::impossible || report.status == Status::gave_up) {
    json["explanation"] = json_of(report.explanation, report.status);
  }
}

void add_shape_figures(Json& json, const ShapeReport& report) {
  json["directions"] = report.directions;
  json["spacing"] = report.spacing;
  json["density"] = std::round(report.density * 1e4) / 1e4;
  json["faces"] = report.faces;
}

}  // namespace

std::string to_json(const ShapeReport& report) {
  Json json;
  add_report(json, report);
  add_shape_figures(json, report);
  return line(json);
}

std::string to_json(const Report& report) {
  Json json;
  add_report(json, report);
  return line(json);
}

std::string to_json(const Counts& counts) {
  return line({{"choices", counts.choices},
               {"contradictions", counts.contradictions},
               {"backtracks", counts.backtracks},
               {"restarts", counts.restarts},
               {"repairs", counts.repairs},
               {"blocks", counts.blocks},
               {"background_blocks", counts.background_blocks},
               {"work", counts.work}});
}

std::string to_json(std::span<const std::string> texts) {
  return line(Json::array_t(texts.begin(), texts.end()));
}

std::string to_json(const Outcome& outcome) {
  Json json;
  if (outcome.report) {
    add_report(json, *outcome.report);
  } else {
    json["status"] = "error";
    json["message"] = outcome.error;
  }
  if (outcome.shapes) add_shape_figures(json, *outcome.shapes);
  if (outcome.solutions) {
    json["solutions"] = outcome.solutions->count;
    json["solutions_exact"] = outcome.solutions->exact;
  }
  if (!outcome.entry.empty()) json["entry"] = outcome.entry;
  json["files"] = Json::array();
  for (const auto& file : outcome.files) json["files"].push_back(file.string());
  return line(json);
}

std::string to_json(const Check& check) {
  Json json;
  json["status"] = check.violations == 0 ? "valid" : "invalid";
  json["violations"] = check.violations;
  json["pairs_checked"] = check.pairs_checked;
  json["messages"] = check.messages;
  return line(json);
}

std::string to_json(const Summary& summary) {
  Json json;
  json["model"] = name_of(summary.model);
  json["size"] = summary.size;
  json["tiles"] = summary.tiles;
  json["patterns"] = summary.patterns.size();
  Json weights = Json::array();
  Json dead = Json::array();
  for (const Summary::Pattern& pattern : summary.patterns) {
    weights.push_back(pattern.weight);
    if (pattern.dead) dead.push_back(pattern.name);
  }
  json["weights"] = std::move(weights);
  json["dead"] = std::move(dead);
  json["pairs"] = Json::object();
  for (const auto& [along, count] : summary.pairs) json["pairs"][along] = count;
  json["sub_complete"] = summary.sub_complete;
  if (!summary.sub_complete) json["gap"] = summary.gap;
  json["warnings"] = summary.warnings;
  return line(json);
}

}  // namespace tilewright
