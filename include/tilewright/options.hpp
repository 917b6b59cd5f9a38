// Options as text, for command lines, settings files and other languages. One table has them all.
// In JSON the keys are in snake_case, and a null value is left out:
//
//   {"size": [40, 28], "wrap": true, "on_conflict": "backtrack", "time_limit": 2.5}
//
// Whatever is wrong throws an InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "tilewright/continuous.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

/// All that options can set.
struct Options {
  InputOptions input;
  SearchOptions search;  ///< its seed is left alone
  WorldOptions world;
  ShapeOptions shapes;
  std::optional<Goal> goal;
  std::vector<std::string> measured_tiles;  ///< for the goal
  EvolutionOptions evolution;

  // As in a Job or a Batch.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> count;
  std::optional<Rectangle> region;
  std::optional<std::filesystem::path> explanation;
  std::optional<std::uint64_t> solutions;
  int scale = 1;
  bool results = false;
  std::optional<std::filesystem::path> play;
  bool constraints_only = false;  ///< as in CheckOptions
};

/// What options are given for.
enum class Purpose : std::uint8_t {
  // The commands.
  generate,
  world,
  check,
  inspect,
  batch,
  evolve,
  continuous,
  // The calls that take JSON. A generator also takes defaults for its worlds and searches.
  new_generator,
  new_world,
  new_search,
  new_check,
  new_shapes,
  new_evolution,
  recipe_search,  ///< a recipe's "search"
};

/// An option as a command line has it.
struct CommandOption {
  std::string_view heading;
  std::string_view flags;  ///< one, or two with a comma between
  std::string_view value;  ///< what that looks like; empty if it takes none
  std::string about;
};

std::vector<CommandOption> options_of(Purpose command);
/// Sets the command's option that has these flags.
void set_option(Options& options, Purpose command, std::string_view flags, std::string_view text);

/// Changes in `defaults` what the JSON names. Empty text names nothing.
Options parse_options(std::string_view json, Purpose call = Purpose::new_generator,
                      Options defaults = {});
/// [{"at": [2, 3], "tiles": "sea"}, ...]
std::vector<PinnedCell> parse_pins(std::string_view json);
/// A list of tiles' names that is not empty.
std::vector<std::string> parse_names(std::string_view json);

/// Finds a word among those that are known, or fails and suggests the nearest. `kind` is a noun.
std::size_t index_named(std::string_view name, std::span<const std::string_view> known,
                        std::string_view place, std::string_view kind = "value");
/// From UTF-8, on any system.
inline std::filesystem::path path_named(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

}  // namespace tilewright
