#include "engine/healing.hpp"

#include <algorithm>
#include <utility>

#include "engine/given_cells.hpp"
#include "recipe/read_log.hpp"
#include "recipe/recipe_json.hpp"

namespace tilewright {

std::shared_ptr<const Source> steered_by(const Source& source, std::string_view json) {
  const Json tree = parse_json(json, "steering");
  const JsonNode root(tree, "steering");
  root.expect_keys({"constraints", "regions"});
  Content content{.steering = source.content().steering};
  const ReadLog log(source.files().read);
  read_steering(root, {source.files().folder, source.files().reader}, {}, content);
  return source.steered(std::move(content.steering), log.paths());
}

std::shared_ptr<Attempt> start_healing(const std::shared_ptr<const Source>& source,
                                       std::span<const std::int32_t> cells,
                                       const SearchOptions& options, const Counts& earlier) {
  FormerMap former{map_of_cells(*source, cells, "the cells").cells, earlier};
  // With nothing to keep, it is an ordinary search, which can also work in blocks.
  if (std::ranges::max(former.cells) < 0) former.cells.clear();
  return std::make_shared<Attempt>(source, options, std::move(former));
}

std::vector<std::uint32_t> changed_by_healing(const Attempt& attempt) {
  const std::span<const std::int32_t> before = attempt.former_cells();
  const std::vector<std::int32_t> now = attempt.snapshot().cells;
  std::vector<std::uint32_t> cells;
  for (std::uint32_t cell = 0; cell < before.size(); ++cell) {
    if (before[cell] >= 0 && now[cell] >= 0 && before[cell] != now[cell]) cells.push_back(cell);
  }
  return cells;
}

}  // namespace tilewright
