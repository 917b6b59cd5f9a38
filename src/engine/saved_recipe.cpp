#include "engine/saved_recipe.hpp"

#include <string>
#include <utility>

#include "engine/names.hpp"
#include "json/json.hpp"

namespace tilewright {
namespace {

/// As text where a double would round it.
Json wide_number(std::uint64_t number) {
  return number >> 53 == 0 ? Json{static_cast<double>(number)} : Json{std::to_string(number)};
}

}  // namespace

std::shared_ptr<const Json> written_search(const SearchOptions& options) {
  Json::Object keys{{"seed", wide_number(options.seed)}};
  if (options.order != Order::automatic) {
    keys.push_back({"order", {std::string(name_of(options.order))}});
    if (options.scan != Scan{}) keys.push_back({"scan", {name_of(options.scan)}});
  }
  if (options.on_conflict != OnConflict::automatic) {
    keys.push_back({"on_conflict", {std::string(name_of(options.on_conflict))}});
  }
  if (!options.block.empty()) {
    Json::List sides;
    for (const int side : options.block) sides.push_back(wide_number(side));
    keys.push_back({"block", {std::move(sides)}});
  }
  if (options.overlap) keys.push_back({"overlap", wide_number(*options.overlap)});
  if (options.time_limit) keys.push_back({"time_limit", {*options.time_limit}});
  if (options.max_choices) keys.push_back({"max_choices", wide_number(*options.max_choices)});
  return std::make_shared<const Json>(Json{std::move(keys)});
}

}  // namespace tilewright
