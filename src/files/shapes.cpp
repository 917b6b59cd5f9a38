// Continuous model synthesis, from a file to files.
#include "files/shapes.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "base/fail.hpp"
#include "continuous/synthesis.hpp"
#include "files/outputs.hpp"
#include "formats/files.hpp"
#include "formats/gltf.hpp"
#include "formats/obj_figure.hpp"
#include "formats/obj_writer.hpp"
#include "formats/png.hpp"
#include "formats/polygons_json.hpp"
#include "formats/svg/svg.hpp"
#include "geometry/figures.hpp"
#include "recipe/from_memory.hpp"
#include "render/polygons.hpp"
#include "tilewright/version.hpp"
#include "verify/polygons.hpp"

namespace tilewright {

namespace fs = std::filesystem;

struct GrownShapes {
  Polygons polygons;
  bool ground = false;
  std::vector<fs::path> inputs;
};

namespace {

bool is_drawing(const fs::path& example) {
  constexpr std::array<std::string_view, 4> known{".svg", ".obj", ".gltf", ".glb"};
  const std::string extension = extension_of(example);
  if (std::ranges::count(known, extension) == 0) {
    fail(example.string(), "an example is an .svg drawing, or an .obj, .gltf or .glb mesh");
  }
  return extension == ".svg";
}

Figure load_figure(const fs::path& path) {
  if (extension_of(path) == ".obj") return load_obj_figure(path);
  FinishShelf shelf;
  return without_textures(load_gltf(path, false, shelf).front());
}

void check_shape_format(bool drawing, const fs::path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".png" || extension == ".json") return;
  if (drawing ? extension == ".svg" : extension == ".obj" || extension == ".glb") return;
  fail(path.string(), "shapes in {} are written as {}, .png or .json", drawing ? "2D" : "3D",
       drawing ? ".svg" : ".obj, .glb");
}

const GrownShapes& need_solved(const std::shared_ptr<const GrownShapes>& grown) {
  if (!grown) fail("", "no shapes were grown; the report says why");
  return *grown;
}

Image picture_of(const GrownShapes& grown, int scale) {
  if (scale < 1) fail("scale", "it must be at least 1");
  return draw_polygons(grown.polygons, grown.ground, scale);
}

void encode_shapes(const GrownShapes& grown, const fs::path& path, int scale, const Sink& sink,
                   const CompanionSink& beside) {
  check_shape_format(grown.polygons.dims == 2, path);
  const std::string extension = extension_of(path);
  if (extension == ".png") encode_png(picture_of(grown, scale), sink);
  if (extension == ".json") encode_polygons_json(grown.polygons, sink);
  if (extension == ".svg") encode_svg(grown.polygons, sink);
  if (extension == ".glb") encode_glb(pieces_of(grown.polygons), sink);
  if (extension == ".obj") encode_obj(grown.polygons, path.stem().string(), sink, beside);
}

}  // namespace

Shapes Shapes::grow(const fs::path& example, const ShapeOptions& options,
                    const Progress& progress) {
  const auto start = std::chrono::steady_clock::now();
  const ReadLog log;
  const std::string name = example.string();
  continuous::Synthesis made =
      is_drawing(example) ? continuous::synthesise(load_svg(example), name, options, progress)
                          : continuous::synthesise(load_figure(example), name, options, progress);
  Shapes shapes;
  ShapeReport& report = shapes.report_ = made.report;
  if (shapes.solved()) {
    const PolygonCheck check = check_polygons(made.shapes, made.example);
    if (!check.fault.empty()) throw InternalError("the verifier found that " + check.fault);
    report.pairs_checked = check.edges_checked;
    shapes.grown_ = std::make_shared<GrownShapes>(
        GrownShapes{std::move(made.shapes), options.ground, log.paths()});
  }
  report.algorithm = algorithm();
  report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return shapes;
}

Picture Shapes::picture(int scale) const {
  return to_picture(picture_of(need_solved(grown_), scale));
}

void Shapes::save(const fs::path& path, int scale) const {
  const GrownShapes& grown = need_solved(grown_);
  check_path(grown.inputs, path);
  OutputFile file(path);
  encode_shapes(grown, path, scale, file.sink(), companions_of(file, path, grown.inputs));
  file.commit();
}

std::string Shapes::encode(std::string_view format, int scale) const {
  if (format.starts_with('.')) format.remove_prefix(1);
  return bytes_of([&](const Sink& sink) {
    encode_shapes(need_solved(grown_), fmt::format("shapes.{}", format), scale, sink,
                  [](const auto&, auto) {});
  });
}

Outcome produce_shapes(const fs::path& example, const ShapeOptions& options,
                       std::span<const fs::path> outputs, int scale, const Progress& progress) {
  for (const fs::path& path : outputs) check_shape_format(is_drawing(example), path);
  for (const fs::path& path : outputs) check_path({example}, path);
  const Shapes shapes = Shapes::grow(example, options, progress);
  Outcome outcome{.report = shapes.report(), .shapes = shapes.report()};
  for (const fs::path& path : shapes.solved() ? outputs : outputs.first(0)) {
    shapes.save(path, scale);
    outcome.files.push_back(path);
  }
  return outcome;
}

}  // namespace tilewright
