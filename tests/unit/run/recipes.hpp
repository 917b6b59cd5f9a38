// Small recipes for the engine's tests.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "run/internals.hpp"
#include "run/source.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright {

/// Black and white tiles; `alternate` makes them a chessboard, and otherwise any pair fits.
inline Content two_tiles(const std::vector<std::int64_t>& size, bool alternate) {
  Content recipe{.tiles = {{.name = "black", .weight = 3, .colour = Colour{0, 0, 0, 255}},
                           {.name = "white", .weight = 1, .colour = Colour{255, 255, 255, 255}}},
                 .grid = {Shape::of(size, "")}};
  for (const char* axis : {"x", "y"}) {
    recipe.allow.push_back({axis, "black", "white"});
    recipe.allow.push_back({axis, "white", "black"});
    if (alternate) continue;
    recipe.allow.push_back({axis, "black", "black"});
    recipe.allow.push_back({axis, "white", "white"});
  }
  return recipe;
}

/// Tiles "0", "1" and so on, of which neighbours differ by at most one.
inline Content slopes(const std::vector<std::int64_t>& size, int heights) {
  Content recipe{.grid = {Shape::of(size, "")}};
  for (int height = 0; height < heights; ++height) {
    const std::string name = std::to_string(height);
    recipe.tiles.push_back({.name = name});
    const Selector step{{name, std::to_string(height > 0 ? height - 1 : 0)}};
    for (const char* axis : {"x", "y"}) recipe.allow.push_back({axis, step, step});
  }
  return recipe;
}

inline void add_pin(Content& recipe, std::vector<int> at, std::string tile) {
  const std::string place = std::to_string(recipe.steering.constraints.size());
  recipe.steering.constraints.emplace_back(Pin{std::move(at), {{std::move(tile)}}}, place);
}

inline Generator generator_of(Content recipe) {
  return Internals::generator_of(std::make_shared<const Source>(std::move(recipe)));
}

inline std::vector<std::int32_t> cells_of(const Result& result) {
  return {result.cells().begin(), result.cells().end()};
}

inline bool says(const Result& result, std::string_view words) {
  return result.report().message.find(words) != std::string::npos;
}

}  // namespace tilewright
