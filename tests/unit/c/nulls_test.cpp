// Gives each function a null in place of each of its pointers in turn.
#include <array>
#include <functional>
#include <set>
#include <sstream>
#include <tuple>
#include <type_traits>

#include "c/calls.hpp"
#include "formats/scratch_folder.hpp"

namespace tilewright::c {
namespace {

enum class Need : std::uint8_t { no_pointer, optional, required };

/// A pointer that the header lets be null.
template <typename Pointer>
struct Optional {
  Pointer pointer;
};
template <typename Pointer>
Optional(Pointer) -> Optional<Pointer>;

/// The place for a handle that the function makes.
template <typename Handle>
struct Made {
  Handle* handle = nullptr;
};

template <typename Argument>
constexpr Need need_of = std::is_arithmetic_v<Argument> ? Need::no_pointer : Need::required;
template <typename Pointer>
constexpr Need need_of<Optional<Pointer>> = Need::optional;

template <typename Argument>
Argument pass(Argument& argument, bool null) {
  return null ? Argument{} : argument;
}

template <typename Pointer>
Pointer pass(Optional<Pointer>& argument, bool null) {
  return null ? nullptr : argument.pointer;
}

template <typename Handle>
Handle** pass(Made<Handle>& argument, bool null) {
  if (null) return nullptr;
  // Rubbish, as in a variable that was never set.
  argument.handle = reinterpret_cast<Handle*>(&argument);
  return &argument.handle;
}

/// Frees what was made. Returns whether a handle was made if and only if the call succeeded.
template <typename Argument>
bool settle(Argument& /*argument*/, tw_code /*code*/) {
  return true;
}

template <typename Handle>
bool settle(Made<Handle>& argument, tw_code code) {
  Handle* const handle = std::exchange(argument.handle, nullptr);
  if (code == TW_OK) Free{}(handle);
  return (handle != nullptr) == (code == TW_OK);
}

class CNulls : public testing::Test {
 protected:
  /// The arguments, all but `error`, must make a call that succeeds.
  template <typename Function, typename... Arguments>
  void probe(const char* name, Function function, Arguments... arguments) {
    try_each(name, {need_of<Arguments>...}, [&](std::size_t null, tw_buffer** error, bool& tidy) {
      std::size_t index = 0;
      const auto is_null = [&] { return index++ == null; };
      const std::tuple given{pass(arguments, is_null())..., error};
      const tw_code code = std::apply(function, given);
      tidy = (settle(arguments, code) && ...);
      return code;
    });
  }

  void expect_all_probed(const std::string& name) const {
    constexpr std::string_view start = "TW_API tw_code ";
    std::istringstream header(read_file(TILEWRIGHT_SOURCE_DIR "/include/tilewright/" + name));
    std::set<std::string> declared;
    for (std::string line; std::getline(header, line);) {
      if (!line.starts_with(start)) continue;
      declared.insert(line.substr(start.size(), line.find('(') - start.size()));
    }
    EXPECT_THAT(probed_, testing::ContainerEq(declared));
  }

 private:
  using Call = std::function<tw_code(std::size_t null, tw_buffer** error, bool& tidy)>;

  void try_each(const char* name, const std::vector<Need>& needs, const Call& with_null) {
    probed_.insert(name);
    // The last round has no null at all.
    for (std::size_t null = 0; null <= needs.size(); ++null) {
      const Need need = null < needs.size() ? needs[null] : Need::optional;
      if (need == Need::no_pointer) continue;
      SCOPED_TRACE(testing::Message() << name << " with a null for argument " << null);
      const tw_code wanted = need == Need::required ? TW_ERROR_NULL : TW_OK;
      tw_buffer* message = nullptr;
      bool tidy = false;
      EXPECT_EQ(with_null(null, &message, tidy), wanted) << tw_buffer_data(message);
      EXPECT_TRUE(tidy);
      const Owned error(message);
      EXPECT_EQ(std::string_view(tw_buffer_data(error)).ends_with(" is null"), wanted != TW_OK);
      EXPECT_EQ(with_null(null, nullptr, tidy), wanted);
    }
  }

  std::set<std::string> probed_;
};

#define PROBE(function, ...) probe(#function, function, __VA_ARGS__)

TEST_F(CNulls, AreRefusedUnlessTheHeaderAllowsThem) {
  ScratchFolder folder;
  const std::string recipe_file = folder.write("shore.json", shore).string();
  const std::string map_file = (folder / "map.json").string();
  const std::string sheet_file = (folder / "sheet.png").string();
  const char* const path = recipe_file.c_str();

  const Owned own_generator = from_recipe(shore, R"({"size": [2, 2], "chunk_size": 2})");
  const Owned own_samples = make<tw_samples>(tw_samples_new);
  const Owned own_run = make<tw_run>(tw_run_start, own_generator, 1, nullptr);
  const Owned own_result = generate(own_generator, 1);
  const Owned own_world = make<tw_world>(tw_world_new, own_generator, 1, nullptr);
  tw_generator* const generator = own_generator;
  tw_samples* const samples = own_samples;
  tw_run* const run = own_run;
  tw_result* const result = own_result;
  tw_world* const world = own_world;

  const std::array<std::uint8_t, 36> rgba{};
  const std::array<std::int32_t, 9> cells{};
  const std::array sides{3, 3};
  const char* const pins = R"([{"at": [0, 0], "tiles": "sea"}])";
  const Optional options{"{}"};
  const Optional here{"."};
  const Optional progress{+[](double, void*) -> std::int32_t { return 1; }};
  const Optional user{&folder};
  const Made<tw_buffer> buffer;
  const Made<tw_generator> new_rules;
  const Made<tw_result> new_result;

  std::array<std::int32_t, TW_MAX_DIMS> size{};
  std::array<double, 3> vector{};
  std::int32_t small = 0;
  std::int64_t large = 0;
  std::uint64_t whole = 0;
  std::size_t count = 0;
  double share = 0;
  const char* name = nullptr;
  const std::int32_t* lent = nullptr;
  tw_progress asker = nullptr;

  PROBE(tw_draw_seed, &whole);
  PROBE(tw_encode_png, rgba.data(), 36, 3, 3, buffer);
  PROBE(tw_canceller_new, Made<tw_canceller>{}, &asker);
  PROBE(tw_samples_new, Made<tw_samples>{});
  PROBE(tw_samples_add_labels, samples, sides.data(), 2, cells.data(), 9, Optional{R"(["a"])"});
  PROBE(tw_samples_add_pixels, samples, rgba.data(), 36, 3, 3);

  PROBE(tw_generator_load, &path, 1, options, new_rules);
  PROBE(tw_generator_from_recipe, shore, here, options, new_rules);
  PROBE(tw_generator_from_samples, samples, Optional{"{}"}, here, options, new_rules);
  PROBE(tw_generator_keeping, generator, cells.data(), 4, new_rules);
  PROBE(tw_generator_pinning, generator, pins, new_rules);
  PROBE(tw_generator_size, generator, size.data(), &count);
  PROBE(tw_generator_grid, generator, Optional{&name}, Optional{&small}, Optional{&small},
        Optional{vector.data()});
  PROBE(tw_generator_tiles, generator, buffer);
  PROBE(tw_generator_tile_count, generator, &count);
  PROBE(tw_generator_tile, generator, 0, Optional{&name}, Optional{&name}, Optional{&small},
        Optional{&small});
  PROBE(tw_generator_tile_tilt, generator, 0, &small);
  PROBE(tw_generator_tile_picture, generator, 0, 1, buffer, &small, &small);
  PROBE(tw_generator_select, generator, "sea", buffer);
  PROBE(tw_generator_files, generator, buffer);
  PROBE(tw_generator_warnings, generator, buffer);
  PROBE(tw_generator_inspect, generator, buffer);
  PROBE(tw_generator_contact_sheet, generator, 1, buffer, &small, &small);
  PROBE(tw_generator_save_rules, generator, sheet_file.c_str(), 1);
  PROBE(tw_generator_check, generator, cells.data(), 4, options, buffer);
  PROBE(tw_generator_adopt, generator, cells.data(), 4, options, new_result);

  PROBE(tw_generate, generator, 1, options, progress, user, new_result);
  PROBE(tw_run_start, generator, 1, options, Made<tw_run>{});
  PROBE(tw_run_step, run, 1, Optional{&small});
  PROBE(tw_run_pin, run, pins);
  PROBE(tw_run_status, run, Optional{&small}, Optional{&share});
  PROBE(tw_run_counts, run, buffer);
  PROBE(tw_run_cells, run, buffer);
  PROBE(tw_run_picture, run, 1, buffer, &small, &small);
  PROBE(tw_run_finish, run, progress, user, new_result);

  PROBE(tw_result_status, result, &small);
  PROBE(tw_result_size, result, size.data(), &count);
  PROBE(tw_result_tiles, result, buffer);
  PROBE(tw_result_cells, result, &lent, &count);
  PROBE(tw_result_report, result, buffer);
  PROBE(tw_result_message, result, buffer);
  PROBE(tw_result_picture, result, 1, buffer, &small, &small);
  PROBE(tw_result_explanation_picture, result, 1, buffer, &small, &small);
  PROBE(tw_result_play_picture, result, 1, buffer, &small, &small);
  PROBE(tw_result_placements, result, 0, buffer, buffer, Optional{vector.data()});
  PROBE(tw_result_save, result, map_file.c_str(), 1);
  PROBE(tw_saved_files, buffer);
  PROBE(tw_generator_check_file, generator, map_file.c_str(), options, buffer);
  PROBE(tw_result_encode, result, "csv", 1, buffer);
  PROBE(tw_result_count_solutions, result, 1, progress, user, &whole, &small);

  PROBE(tw_world_new, generator, 1, options, Made<tw_world>{});
  PROBE(tw_world_region, world, 0, 0, 2, 2, progress, user, new_result);
  PROBE(tw_world_chunk, world, 0, 0, progress, user, new_result);
  PROBE(tw_world_chunk_size, world, &small);
  PROBE(tw_world_chunk_of, world, 0, &large);
  expect_all_probed("tilewright.h");
}

TEST_F(CNulls, AreRefusedInEditing) {
  ScratchFolder folder;
  const std::string recipe_file = (folder / "saved.json").string();
  const Owned own_generator = from_recipe(shore, R"({"size": [2, 2]})");
  tw_generator* const generator = own_generator;
  const Owned own_run = make<tw_run>(tw_run_start, generator, 1, nullptr);
  const Owned own_layout = make<tw_layout>(tw_layout_new, generator);
  tw_run* const run = own_run;
  tw_layout* const layout = own_layout;
  const std::array<std::int32_t, 4> cells{};
  const Optional options{"{}"};
  const Made<tw_buffer> buffer;
  std::int32_t small = 0;

  PROBE(tw_run_choose, run, 1, Optional{&small});
  PROBE(tw_run_report, run, buffer);
  PROBE(tw_run_chances, run, 0, buffer);
  PROBE(tw_run_contradictions, run, buffer);
  PROBE(tw_run_clash, run, buffer);
  PROBE(tw_run_view, run, 0, 0, 0, 2, 2, 1, buffer);
  PROBE(tw_layout_new, generator, Made<tw_layout>{});
  PROBE(tw_layout_size, layout, &small, &small);
  PROBE(tw_layout_outlines, layout, buffer, &small);
  PROBE(tw_layout_cells_at, layout, 0.5, 0.5, 0.0, buffer);
  PROBE(tw_generator_describe, generator, buffer);
  PROBE(tw_generator_neighbours, generator, 0, 0, buffer);
  PROBE(tw_generator_pattern_picture, generator, 0, 1, buffer, &small, &small);
  PROBE(tw_generator_steered, generator, "{}", Made<tw_generator>{});
  PROBE(tw_run_heal, generator, cells.data(), 4, 1, options, Made<tw_run>{});
  PROBE(tw_run_changed, run, buffer);
  PROBE(tw_generator_save_recipe, generator, recipe_file.c_str(), 1, options, cells.data(), 4);
  expect_all_probed("editing.h");
}

TEST_F(CNulls, AreRefusedInEvolution) {
  ScratchFolder folder;
  const std::string plot_file = (folder / "plot.png").string();
  const Owned own_generator =
      from_recipe(R"({"samples": [{"rows": ["ab", "bb"]}]})", R"({"size": [3, 3], "n": 2})");
  tw_generator* const generator = own_generator;
  const char* const goal = R"({"metric": "variety", "population": 1, "maps": 1})";
  const Owned own_evolution =
      make<tw_evolution>(tw_evolution_start, generator, 1, goal, nullptr, nullptr, nullptr);
  tw_evolution* const evolution = own_evolution;
  const Optional progress{+[](double, void*) -> std::int32_t { return 1; }};

  PROBE(tw_evolution_start, generator, 1, goal, Optional{"{}"}, Optional{tw_measure{}},
        Optional{&folder}, Made<tw_evolution>{});
  PROBE(tw_evolution_step, evolution, progress, Optional{&folder}, Made<tw_buffer>{});
  PROBE(tw_evolution_best, evolution, Made<tw_generator>{});
  PROBE(tw_evolution_save, evolution, plot_file.c_str());
  expect_all_probed("evolution.h");
}

TEST_F(CNulls, AreRefusedInContinuousSynthesis) {
  ScratchFolder folder;
  const std::string output = (folder / "shapes.svg").string();
  const char* const example = TILEWRIGHT_SOURCE_DIR "/examples/shapes/frame.svg";
  const char* const options = R"({"size": [150, 150]})";
  const Owned own_shapes = make<tw_shapes>(tw_shapes_grow, example, 1, options, nullptr, nullptr);
  tw_shapes* const shapes = own_shapes;
  const Optional progress{+[](double, void*) -> std::int32_t { return 1; }};
  const Made<tw_buffer> buffer;
  std::int32_t small = 0;

  PROBE(tw_shapes_grow, example, 1, options, progress, Optional{&folder}, Made<tw_shapes>{});
  PROBE(tw_shapes_status, shapes, &small);
  PROBE(tw_shapes_report, shapes, buffer);
  PROBE(tw_shapes_save, shapes, output.c_str(), 1);
  PROBE(tw_shapes_encode, shapes, "svg", 1, buffer);
  PROBE(tw_shapes_picture, shapes, 1, buffer, &small, &small);
  expect_all_probed("continuous.h");
}

TEST_F(CNulls, AmongThePathsAreRefused) {
  const std::array<const char*, 2> paths{"a.png", nullptr};
  tw_generator* generator = nullptr;
  EXPECT_EQ(tw_generator_load(paths.data(), 2, nullptr, &generator, nullptr), TW_ERROR_NULL);
  EXPECT_EQ(tw_generator_load(nullptr, 0, nullptr, &generator, nullptr), TW_ERROR_INPUT);
}

TEST_F(CNulls, AreIgnoredWhereThereIsNoCodeToReturn) {
  tw_buffer_free(nullptr);
  tw_canceller_cancel(nullptr);
  tw_canceller_free(nullptr);
  tw_evolution_free(nullptr);
  tw_generator_free(nullptr);
  tw_layout_free(nullptr);
  tw_shapes_free(nullptr);
  tw_result_free(nullptr);
  tw_run_cancel(nullptr);
  tw_run_free(nullptr);
  tw_samples_free(nullptr);
  tw_world_free(nullptr);
  EXPECT_STREQ(tw_buffer_data(nullptr), "");
  EXPECT_EQ(tw_buffer_size(nullptr), 0);
  EXPECT_EQ(tw_canceller_share(nullptr), 0);
}

}  // namespace
}  // namespace tilewright::c
