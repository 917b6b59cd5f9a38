// Continuous model synthesis, from a file to files.
#include <algorithm>
#include <array>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/endings.hpp"
#include "base/fail.hpp"
#include "continuous/synthesis.hpp"
#include "files/in_order.hpp"
#include "files/jobs.hpp"
#include "files/outputs.hpp"
#include "formats/gltf/gltf.hpp"
#include "formats/io/files.hpp"
#include "formats/json/polygons_json.hpp"
#include "formats/obj/obj.hpp"
#include "formats/pictures/png.hpp"
#include "formats/svg/svg.hpp"
#include "mesh/figures.hpp"
#include "recipe/from_memory.hpp"
#include "recipe/read_log.hpp"
#include "render/polygons.hpp"
#include "run/internals.hpp"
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
  if (extension == ".obj") encode_obj(grown.polygons, sink, beside);
}

/// Grows the shapes of one seed, and writes them if they are solved.
Outcome produce_shapes(const fs::path& example, const ShapeOptions& options,
                       std::span<const fs::path> outputs, int scale,
                       std::shared_ptr<CompanionUsers> users, const Progress& progress) {
  for (const fs::path& path : outputs) check_shape_format(is_drawing(example), path);
  for (const fs::path& path : outputs) OutputSet({example}).check(path);
  const Shapes shapes = Shapes::grow(example, options, progress);
  Outcome outcome{.report = shapes.report(), .shapes = shapes.report()};
  if (!shapes.solved()) return outcome;
  const GrownShapes& grown = Internals::grown_of(shapes);
  std::optional<double> left = options.time_limit;
  if (left) *left -= shapes.report().seconds;
  const Ending ending = run_within({with_grace(left), [&] { return progress(1); }}, [&] {
    OutputSet set(grown.inputs, std::move(users));
    std::vector<Sink> sinks;
    for (const fs::path& path : outputs) sinks.push_back(set.open(path).sink());
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      encode_shapes(grown, outputs[i], scale, sinks[i], set.beside(outputs[i]));
    }
    outcome.files = set.commit();
  });
  if (ending != Ending::finished) cut_short(*outcome.shapes, ending, options.time_limit);
  outcome.report = *outcome.shapes;
  return outcome;
}

}  // namespace

Shapes Shapes::grow(const fs::path& example, const ShapeOptions& options,
                    const Progress& progress) {
  const std::optional<double> limit = options.time_limit;
  if (limit && !(*limit > 0)) fail("time limit", "{} is not a number above 0", *limit);
  const Stopwatch stopwatch;
  Shapes shapes;
  ShapeReport& report = shapes.report_;
  report.seed = options.seed;
  double share = 0;
  const Ending ending = run_within({limit, [&] { return !progress || progress(share); }}, [&] {
    const ReadLog log;
    const std::string name = example.string();
    continuous::Synthesis made =
        is_drawing(example) ? continuous::synthesise(load_svg(example), name, options, share)
                            : continuous::synthesise(load_figure(example), name, options, share);
    if (made.report.status == Status::solved) {
      const PolygonCheck check = check_polygons(made.shapes, made.example);
      if (!check.fault.empty()) throw InternalError("the verifier found that " + check.fault);
      made.report.pairs_checked = check.edges_checked;
      shapes.grown_ = std::make_shared<GrownShapes>(
          GrownShapes{std::move(made.shapes), options.ground, log.paths()});
    }
    report = made.report;
  });
  if (ending != Ending::finished) cut_short(report, ending, limit);
  report.algorithm = algorithm();
  report.seconds = stopwatch.seconds();
  return shapes;
}

Picture Shapes::picture(int scale) const {
  return picture_of(picture_of(need_solved(grown_), scale));
}

std::vector<fs::path> Shapes::save(const fs::path& path, int scale) const {
  const GrownShapes& grown = need_solved(grown_);
  return write_output(grown.inputs, path, [&](const Sink& sink, const CompanionSink& beside) {
    encode_shapes(grown, path, scale, sink, beside);
  });
}

std::string Shapes::encode(std::string_view format, int scale) const {
  if (format.starts_with('.')) format.remove_prefix(1);
  return bytes_of([&](const Sink& sink) {
    encode_shapes(need_solved(grown_), fmt::format("shapes.{}", format), scale, sink,
                  [](const CompanionsFor&) { return PlacedCompanions{"shapes"}; });
  });
}

void run_shape_job(const ShapeJob& job, const Monitor& monitor) {
  check_seeds(job.options.seed, job.count, job.outputs);
  const auto users = std::make_shared<CompanionUsers>();
  const Task task = [&](std::uint64_t index, int /*threads*/, const Progress& progress) {
    ShapeOptions options = job.options;
    options.seed += index;
    std::vector<fs::path> outputs = job.outputs;
    for (fs::path& path : outputs) path = path_for(path, options.seed);
    return std::vector{produce_shapes(job.example, options, outputs, job.scale, users, progress)};
  };
  run_in_order(job.count, {job.threads}, task, monitor);
}

}  // namespace tilewright
