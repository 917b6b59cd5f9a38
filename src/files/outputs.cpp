#include "files/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "api/pictures.hpp"
#include "base/fail.hpp"
#include "files/film.hpp"
#include "files/model_files.hpp"
#include "files/stored_result.hpp"
#include "files/text_output.hpp"
#include "files/tiled_output.hpp"
#include "formats/io/files.hpp"
#include "formats/json/result_json.hpp"
#include "formats/pictures/png.hpp"
#include "formats/text/csv.hpp"
#include "formats/tiled/stacks.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

void check_picture(const Source& source, const Destination& output) {
  check_extent(source.content().tiled
                   ? tiled_extent(source, output.scale)
                   : picture_extent(source.grid().shape, style_of(source, output.scale)),
               output.path.string());
}

constexpr std::array formats{
    Format{
        ".png", check_picture,
        [](const RunState& run, const Destination& output, const Sink& sink, const CompanionSink&) {
          const Sink png = with_png_text(provenance_of(run), sink);
          if (const std::optional<Mosaic> mosaic = mosaic_of(run, output.scale)) {
            encode_png(*mosaic, png);
          } else {
            encode_png(draw_still(run, output.scale, output.blend), png);
          }
        }},
    Format{".gif", Film::check, nullptr},
    Format{".json", nullptr,
           [](const RunState& run, const Destination&, const Sink& sink, const CompanionSink&) {
             encode_result_json(run.map(), sink, provenance_of(run));
           }},
    Format{".csv", nullptr,
           [](const RunState& run, const Destination&, const Sink& sink, const CompanionSink&) {
             encode_csv(run.map(), sink);
           }},
    Format{".txt", check_text_file, encode_text_file},
    Format{".tmx", check_suits_tiled, encode_tiled},
    Format{".tmj", check_suits_tiled, encode_tiled},
    Format{".glb", check_mesh_file, encode_glb_file},
    Format{".obj", check_mesh_file, encode_obj_file},
    Format{".vox", check_vox_file, encode_vox_file},
};

constexpr Format explanation_format{
    ".png", check_picture,
    [](const RunState& run, const Destination& output, const Sink& sink, const CompanionSink&) {
      encode_png(draw_explanation(run, output.scale), with_png_text({}, sink));
    }};

}  // namespace

const Format* find_format(const fs::path& path) {
  const auto* const found = std::ranges::find(formats, extension_of(path), &Format::extension);
  return found == formats.end() ? nullptr : found;
}

const Format& format_of(const fs::path& path) {
  if (const Format* format = find_format(path)) return *format;
  std::vector<std::string_view> known(formats.size());
  std::ranges::transform(formats, known.begin(), &Format::extension);
  fail(path.string(), "the extension picks an output's format, and must be one of {}",
       fmt::join(known, ", "));
}

Destination explanation_destination(const fs::path& png, int scale) {
  if (extension_of(png) != ".png") fail(png.string(), "an explanation is drawn as .png");
  return {.path = png, .scale = scale, .format = &explanation_format};
}

std::vector<fs::path> inputs_of(const Source& source) {
  std::vector<fs::path> inputs =
      source.content().tiled ? source.content().tiled->map.pictures() : std::vector<fs::path>();
  inputs.insert(inputs.end(), files_of(source).read.begin(), files_of(source).read.end());
  return inputs;
}

std::vector<fs::path> spared_by_results(const Source& source) {
  std::vector<fs::path> inputs = inputs_of(source);
  std::erase(inputs, files_of(source).rerolled);
  return inputs;
}

void check_format(const Source& source, const Destination& output) {
  if (output.format->check != nullptr) output.format->check(source, output);
}

std::vector<fs::path> save_png(const Source& source, const Image& image, const fs::path& path) {
  return write_output(inputs_of(source), path, [&](const Sink& sink, const CompanionSink&) {
    encode_png(image, with_png_text({}, sink));
  });
}

}  // namespace tilewright
