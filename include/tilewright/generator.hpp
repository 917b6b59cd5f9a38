#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tilewright/findings.hpp"
#include "tilewright/input.hpp"
#include "tilewright/placement.hpp"
#include "tilewright/recipe.hpp"
#include "tilewright/result.hpp"
#include "tilewright/run.hpp"
#include "tilewright/samples.hpp"
#include "tilewright/search.hpp"
#include "tilewright/world.hpp"

namespace tilewright {

class Source;

/// What a job makes.
enum class Span : std::uint8_t { map, world };

/// A seed from the system's randomness, short enough to type again.
std::uint64_t draw_seed();

/// Inputs, read and compiled once, from which any number of results come. Copies are cheap, and any
/// thread may use one. Bad input or options throw an InputError.
class Generator {
 public:
  /// From a recipe that the program has built.
  explicit Generator(Recipe recipe);
  /// Reads a recipe, or bare files with their defaults.
  static Generator load(const std::vector<std::filesystem::path>& inputs,
                        const InputOptions& options = {});
  /// From a recipe's text. Its paths start at `folder`.
  static Generator from_recipe(std::string_view json, const InputOptions& options = {},
                               const std::filesystem::path& folder = {});
  /// By default with the overlapping model. `json` may give the rest of a recipe: the model, the
  /// grid, tags, constraints.
  static Generator from_samples(std::span<const SampleData> samples,
                                const InputOptions& options = {}, std::string_view json = {},
                                const std::filesystem::path& folder = {});

  [[nodiscard]] std::vector<int> size() const;
  [[nodiscard]] GridLayout grid() const;
  /// The names that the cells of every result index.
  [[nodiscard]] std::span<const std::string> tiles() const;
  /// For each of those.
  [[nodiscard]] std::vector<TileVariant> variants() const;
  /// As it is drawn in a map of one cell.
  [[nodiscard]] Picture tile_picture(std::size_t tile, int scale = 1) const;
  /// The tiles that a word means in a recipe, such as "shore", "shore 2" or "tag:walk".
  [[nodiscard]] std::vector<std::int32_t> select(const std::string& word) const;
  /// The absolute path of every file that was read to make it.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  /// What the user should know about the input, though it can be used.
  [[nodiscard]] std::vector<std::string> warnings() const;
  /// The same for one job, with any of its options that nothing uses.
  [[nodiscard]] std::vector<std::string> warnings(const SearchOptions& search, Span span) const;

  /// The options under the recipe's "search", to start from. Their seed is `seed()`, or else 0.
  [[nodiscard]] SearchOptions search() const;
  [[nodiscard]] std::optional<std::uint64_t> seed() const;

  /// The same, but its results keep these cells, given as in Result, and decide only the undecided
  /// ones. This completes a map, or rolls a part of one again.
  [[nodiscard]] Generator keeping(std::span<const std::int32_t> cells) const;
  /// The same, with these pins as well.
  [[nodiscard]] Generator pinning(std::span<const PinnedCell> pins) const;
  /// The same, with these after its own. The rules are not compiled again.
  [[nodiscard]] Generator steered(std::vector<ConstraintEntry> constraints,
                                  std::vector<Region> regions = {}) const;
  /// Takes them from the "constraints" and "regions" of a JSON object.
  [[nodiscard]] Generator steered_by(std::string_view json) const;

  [[nodiscard]] Run start(const SearchOptions& options) const;
  [[nodiscard]] Result generate(const SearchOptions& options, const Progress& progress = {}) const;

  /// Starts a search for the result that differs least from these cells, given as in Result.
  [[nodiscard]] Run heal(std::span<const std::int32_t> cells, const SearchOptions& options) const;
  /// The endless world of the search's seed. Throws an InputError if these rules can have none.
  [[nodiscard]] World world(const SearchOptions& search, const WorldOptions& options = {}) const;

  /// Verifies a result, made by anyone. A .png must have a pixel for each cell.
  [[nodiscard]] Check check(const std::filesystem::path& result,
                            const CheckOptions& options = {}) const;
  /// The same for cells, given as in Result.
  [[nodiscard]] Check check(std::span<const std::int32_t> cells,
                            const CheckOptions& options = {}) const;
  /// Plays a result as `check` does, and draws how that went as a .png. Gives no path, and writes
  /// nothing, if the Check would have no `plays`.
  std::vector<std::filesystem::path> save_play(const std::filesystem::path& result,
                                               const std::filesystem::path& png,
                                               const CheckOptions& options = {},
                                               int scale = 1) const;
  /// Makes a result of such cells, to draw, place or save. Throws if they break a rule.
  [[nodiscard]] Result adopt(std::span<const std::int32_t> cells,
                             const CheckOptions& options = {}) const;

  [[nodiscard]] Summary inspect() const;
  /// Every variant or pattern, with its name and weight.
  [[nodiscard]] Picture contact_sheet(int scale = 1) const;
  /// As .png, the contact sheet. As .json, rules that were learnt or found from art, as a recipe to
  /// edit; what else that needs goes in a folder beside it.
  std::vector<std::filesystem::path> save_rules(const std::filesystem::path& path,
                                                int scale = 1) const;
  /// As a .json recipe that stands on its own and says how it is searched. All the files that it
  /// needs go in a folder beside it.
  std::vector<std::filesystem::path> save_recipe(const std::filesystem::path& path,
                                                 const SearchOptions& search) const;

  // For editors.
  /// The model, the grid, the sides and the tiles as JSON, whatever format they came from.
  [[nodiscard]] std::string description() const;
  /// The tiles that may stand on that side of this one. `side` indexes the description's sides.
  [[nodiscard]] std::vector<std::int32_t> neighbours(std::size_t tile, std::size_t side) const;
  /// One of Summary::patterns.
  [[nodiscard]] Picture pattern_picture(std::size_t pattern, int scale = 1) const;
  [[nodiscard]] Layout layout() const;

 private:
  friend struct Internals;
  explicit Generator(std::shared_ptr<const Source> source);

  std::shared_ptr<const Source> source_;
};

}  // namespace tilewright
