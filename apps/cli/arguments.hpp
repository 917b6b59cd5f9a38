// The command line, as plain data.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tilewright/continuous.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/input.hpp"
#include "tilewright/search.hpp"

namespace tilewright::cli {

enum class Command : std::uint8_t { generate, world, check, inspect, batch, evolve, continuous };

struct Arguments {
  Command command = Command::generate;
  std::vector<std::filesystem::path> inputs;
  std::vector<std::filesystem::path> outputs;
  std::filesystem::path result;  ///< the one to check
  InputOptions input;
  SearchOptions search;
  /// Each option's names and value, in the order in which they were typed.
  std::vector<std::pair<std::string, std::string>> given;
  std::optional<std::uint64_t> seed;
  std::optional<Rectangle> region;
  std::optional<std::filesystem::path> explanation;
  std::optional<std::uint64_t> solutions;
  std::optional<std::uint64_t> count;
  std::optional<Goal> goal;
  std::vector<std::string> tiles;  ///< those of the goal
  EvolutionOptions evolution;
  ShapeOptions shapes;
  int scale = 1;
  bool json = false;
  bool results = false;
};

/// Nothing if the help or the version was asked for, and printed. Bad usage throws an InputError.
std::optional<Arguments> parse_arguments(int argc, const char* const* argv);

}  // namespace tilewright::cli
