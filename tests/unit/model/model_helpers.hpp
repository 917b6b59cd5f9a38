#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/inspection.hpp"
#include "model/steering/assumptions.hpp"
#include "recipe_text.hpp"
#include "search/search.hpp"

namespace tilewright {

/// One of each kind, with each option that changes who is whose neighbour.
inline const std::vector<std::string> every_grid{
    R"({"size": [9]})",
    R"({"size": [6, 5]})",
    R"({"size": [4, 3, 3], "wrap": ["x", "z"]})",
    R"({"size": [3, 3, 2, 3], "wrap": ["w"]})",
    R"({"type": "hexagon", "size": [6, 5]})",
    R"({"type": "hexagon", "size": [5, 6], "wrap": true, "shift": "even"})",
    R"({"type": "hexagon", "size": [6, 5], "wrap": true, "orientation": "flat"})",
    R"({"type": "hexagon", "size": [5, 4, 2], "orientation": "flat", "shift": "even"})",
    R"({"type": "hexagon", "size": [7, 7], "outline": "hexagon"})",
    R"({"type": "staggered", "size": [5, 6], "wrap": true})",
    R"({"type": "staggered", "size": [7, 4], "stagger": "columns", "shift": "even"})",
    R"({"type": "triangle", "size": [7, 5]})",
    R"({"type": "triangle", "size": [6, 4, 2], "wrap": true})",
    R"({"type": "irregular", "size": [7, 6], "seed": 5})",
    R"({"type": "irregular", "size": [5, 4, 3], "wrap": ["z"]})",
    R"({"type": "sphere", "divisions": 2})",
    R"({"type": "sphere", "divisions": 1, "faces": "triangles", "layers": 2})",
};

inline Grid grid_from(const std::string& grid) {
  return recipe_from(R"("tiles": [{"name": "a"}], "grid": )" + grid).grid;
}

inline Model model_from(const std::string& members) {
  return build_model(recipe_from(members));
}

using NameSet = std::set<std::string>;

inline NameSet names_in(const Model& model, Bits values) {
  NameSet names;
  for_each_member(values, [&](std::size_t value) { names.insert(model.values[value]); });
  return names;
}

/// In the tiled model, what may stand at that side of a value.
inline NameSet partners_at(const Model& model, const std::string& value, const std::string& side) {
  const auto tile = static_cast<Tile>(model.names.meaning(value, "").front());
  NameSet names;
  for (std::uint32_t relation = 0; relation < model.joints.size(); ++relation) {
    if (side_name(model, relation) != side) continue;
    for (const Tile other : model.rules->relations[relation].partners(tile)) {
      names.insert(model.values[other]);
    }
  }
  return names;
}

inline std::optional<Map> solved_map(const Content& recipe, const Model& model,
                                     std::uint64_t seed) {
  Problem problem = Assumptions(recipe, model).problem();
  problem.variety = Variety::any;
  const Prepared prepared(std::move(problem), Instructions::best);
  Search search(prepared, {.seed = seed, .threads = 1});
  if (search.step(200'000) != Status::solved) return std::nullopt;
  return read_out(recipe.grid, model, search.tiles());
}

}  // namespace tilewright
