#include "targets.hpp"

#include <array>
#include <filesystem>
#include <functional>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "formats/gumin/gumin.hpp"
#include "formats/json/result_json.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/pictures/png.hpp"
#include "formats/scratch_folder.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/merrell_model.hpp"
#include "formats/vox/vox.hpp"
#include "tilewright/options.hpp"
#include "tilewright/tilewright.hpp"

namespace tilewright::fuzz {
namespace {

using Bytes = std::string_view;

/// A larger map would only be slower, so its rules are compiled and no more.
constexpr std::size_t most_cells = 256;
constexpr double most_seconds = 0.05;
constexpr std::uint64_t most_values = 1 << 16;

/// Where the inputs go that are read by their path. They may name tiles.png, which is 4x4.
ScratchFolder& folder() {
  static ScratchFolder scratch;
  if (!std::filesystem::exists(scratch / "tiles.png")) {
    Image sheet{4, 4};
    for (std::uint8_t shade = 0; shade < 16; ++shade) sheet.pixels.push_back({shade, 0, 0, 255});
    scratch.write("tiles.png", bytes_of([&](const Sink& sink) { encode_png(sheet, sink); }));
  }
  return scratch;
}

/// The engine verifies what it solves, and throws an InternalError if that is wrong.
void search(const Generator& generator, const char* format, SearchOptions options = {}) {
  const std::vector<int> size = generator.size();
  if (std::reduce(size.begin(), size.end(), std::size_t{1}, std::multiplies()) > most_cells) return;
  options.time_limit = most_seconds;
  options.threads = 1;
  const Result result = generator.generate(options);
  static_cast<void>(to_json(result.report()));
  if (result.solved()) static_cast<void>(result.encode(format));
}

void search_file(const char* name, Bytes bytes, const char* format) {
  search(Generator::load({folder().write(name, bytes)}, {.size = {3, 3}}), format);
}

Generator slope(const InputOptions& options) {
  return Generator::from_recipe(R"({"samples": [{"rows": ["..-#", ".-##", "-###"]}]})", options);
}

void read_options(Bytes bytes) {
  const Options options = parse_options(bytes);
  search(slope(options.input), "csv", options.search);
}

void read_pins(Bytes bytes) {
  static const Generator generator = slope({.size = {4, 4}, .n = 2});
  search(generator.pinning(parse_pins(bytes)), "csv");
}

void read_result(Bytes bytes) {
  const Map map = decode_result_json(bytes, "input");
  std::string written;
  encode_result_json(map, [&](Bytes more) { written += more; });
  const Map again = decode_result_json(written, "output");
  if (again.shape != map.shape || again.tiles != map.tiles || again.cells != map.cells) {
    throw InternalError("a result does not read back as it was written");
  }
}

void read_csv_sample(Bytes bytes) {
  std::vector<std::string> warnings;
  decode_csv_sample(bytes, "input", warnings);
}

void read_mesh(Bytes bytes) {
  const std::filesystem::path mesh = folder().write("mesh.obj", bytes);
  search(Generator::from_recipe(R"({"tiles": [{"name": "a", "corners": ["a", "a", "a", "a"]}],
                                    "grid": {"type": "mesh", "file": "mesh.obj"}})",
                                {}, mesh.parent_path()),
         "glb");
}

/// The size is in the example's units, so most of the arrangements are small or refused.
void grow_shapes(const char* name, Bytes bytes, std::vector<double> size, const char* format) {
  const Shapes shapes = Shapes::grow(folder().write(name, bytes),
                                     {.size = std::move(size), .time_limit = most_seconds});
  if (shapes.solved()) static_cast<void>(shapes.encode(format));
}

/// It has two tiles of the class "Floor", and a property of the class "Sign".
constexpr Bytes classed_map = R"({"width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,
  "properties": [{"name": "a", "type": "class", "propertytype": "Sign", "value": {"text": "a.txt"}}],
  "tilesets": [{"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "../tiles.png",
                "tiles": [{"id": 0, "type": "Floor"}, {"id": 1, "type": "Floor"}]}],
  "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}]})";

void read_project(Bytes bytes) {
  folder().write("project/game.tiled-project", bytes);
  search_file("project/map.tmj", classed_map, "json");
}

void read_world(Bytes bytes) {
  for (const char* name : {"world/0_0.tmj", "world/1_0.tmj"}) folder().write(name, classed_map);
  search_file("world/maps.world", bytes, "png");
}

constexpr auto all_targets = std::to_array<Target>({
    {"batch", [](Bytes bytes) { load_batch(folder().write("samples.xml", bytes)); }},
    {"csv", [](Bytes bytes) { decode_csv(bytes, "input"); }},
    {"csv_sample", read_csv_sample},
    {"glb", [](Bytes bytes) { search_file("module.glb", bytes, "glb"); }},
    {"gltf", [](Bytes bytes) { search_file("module.gltf", bytes, "glb"); }},
    {"level", [](Bytes bytes) { search_file("level.txt", bytes, "txt"); }},
    {"merrell", [](Bytes bytes) { decode_merrell_model(bytes, "input"); }},
    {"obj", read_mesh},
    {"obj_shapes", [](Bytes bytes) { grow_shapes("shape.obj", bytes, {3, 3, 3}, "obj"); }},
    {"options", read_options},
    {"picture", [](Bytes bytes) { load_picture(folder().write("a.png", bytes), most_values); }},
    {"pins", read_pins},
    {"recipe",
     [](Bytes bytes) { search(Generator::from_recipe(bytes, {}, folder() / ""), "json"); }},
    {"result", read_result},
    {"svg", [](Bytes bytes) { grow_shapes("shape.svg", bytes, {30, 30}, "svg"); }},
    {"tile_set", [](Bytes bytes) { search_file("set.xml", bytes, "json"); }},
    {"tiled_project", read_project},
    {"tiled_world", read_world},
    {"tmj", [](Bytes bytes) { search_file("map.tmj", bytes, "png"); }},
    {"tmx", [](Bytes bytes) { search_file("map.tmx", bytes, "png"); }},
    {"tsx", [](Bytes bytes) { search_file("set.tsx", bytes, "png"); }},
    {"vox", [](Bytes bytes) { decode_vox_map(bytes, "input", most_values); }},
});

}  // namespace

bool Target::accepts(std::string_view bytes) const {
  try {
    read(bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::span<const Target> targets() {
  return all_targets;
}

}  // namespace tilewright::fuzz
