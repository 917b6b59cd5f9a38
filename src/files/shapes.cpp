// Continuous model synthesis, from a file to files.
#include "base/checkpoint.hpp"
#include "base/endings.hpp"
#include "base/fail.hpp"
#include "continuous/synthesis.hpp"
#include "files/jobs.hpp"
#include "recipe/read_log.hpp"
#include "render/picture.hpp"
#include "run/internals.hpp"
#include "verify/polygons.hpp"

namespace tilewright {
namespace {

const Format& example_format(const fs::path& example) {
  const Format& format = format_of(example);
  if (format.read_drawing != nullptr || format.read_figure != nullptr) return format;
  fail(example.string(), "an example is an {} drawing, or a {} mesh",
       listed_extensions(&Format::read_drawing), listed_extensions(&Format::read_figure));
}

auto writer_for(int dims) {
  return dims == 2 ? &Format::write_drawing : &Format::write_solids;
}

Destination shapes_destination(int dims, const fs::path& path, int scale) {
  if (format_of(path).*writer_for(dims) == nullptr) {
    fail(path.string(), "shapes in {}D are written as {}", dims,
         listed_extensions(writer_for(dims)));
  }
  return {.path = path, .scale = scale, .format = &format_of(path)};
}

void write_shapes(const GrownShapes& grown, const OpenOutput& output) {
  (output.format->*writer_for(grown.polygons.dims))(grown, output);
}

std::vector<fs::path> save_shapes(const GrownShapes& grown, const Deliverables& wanted) {
  OutputSet set(grown.inputs, wanted.users);
  std::vector<OpenOutput> outputs;
  for (const Destination& output : wanted.outputs) outputs.push_back(open_output(set, output));
  for (const OpenOutput& output : outputs) write_shapes(grown, output);
  return set.commit();
}

const GrownShapes& need_solved(const std::shared_ptr<const GrownShapes>& grown) {
  if (!grown) fail("", "no shapes were grown; the report says why");
  return *grown;
}

/// Grows the shapes of one seed, and writes them if they are solved.
Outcome produce_shapes(const fs::path& example, const ShapeOptions& options,
                       const Deliverables& wanted, const Progress& progress) {
  for (const Destination& output : wanted.outputs) OutputSet({example}).check(output.path);
  const Shapes shapes = Shapes::grow(example, options, progress);
  Outcome outcome{.shapes = shapes.report()};
  if (shapes.solved()) {
    std::optional<double> left = options.time_limit;
    if (left) *left -= shapes.report().seconds;
    const auto save = [&] { outcome.files = save_shapes(Internals::grown_of(shapes), wanted); };
    const Ending ending = run_within({with_grace(left), [&] { return progress(1); }}, save);
    if (ending != Ending::finished) cut_short(*outcome.shapes, ending, options.time_limit);
  }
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
    const Format& format = example_format(example);
    continuous::Surface surface = format.read_drawing != nullptr
                                      ? continuous::surface_of(format.read_drawing(example), name)
                                      : continuous::surface_of(format.read_figure(example), name);
    continuous::Synthesis made = continuous::synthesise(std::move(surface), options, share);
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

Image GrownShapes::picture(int scale) const {
  if (scale < 1) fail("scale", "it must be at least 1");
  return draw_polygons(polygons, ground, scale);
}

Picture Shapes::picture(int scale) const {
  return picture_of(need_solved(grown_).picture(scale));
}

std::vector<fs::path> Shapes::save(const fs::path& path, int scale) const {
  const GrownShapes& grown = need_solved(grown_);
  return save_shapes(grown, {{shapes_destination(grown.polygons.dims, path, scale)}});
}

std::string Shapes::encode(std::string_view format, int scale) const {
  const GrownShapes& grown = need_solved(grown_);
  if (format.starts_with('.')) format.remove_prefix(1);
  const Destination output =
      shapes_destination(grown.polygons.dims, fmt::format("shapes.{}", format), scale);
  const auto dropped = [](const CompanionsFor&) { return PlacedCompanions{"shapes"}; };
  return bytes_of([&](const Sink& sink) { write_shapes(grown, {output, sink, dropped}); });
}

void run_shape_job(const ShapeJob& job, const Monitor& monitor) {
  check_seeds(job.options.seed, job.count, job.outputs);
  const int dims = example_format(job.example).read_drawing != nullptr ? 2 : 3;
  const auto users = std::make_shared<CompanionUsers>();
  const Task task = [&](std::uint64_t index, int /*threads*/, const Progress& progress) {
    ShapeOptions options = job.options;
    options.seed += index;
    Deliverables wanted{.users = users};
    for (const fs::path& pattern : job.outputs) {
      wanted.outputs.push_back(
          shapes_destination(dims, path_for(pattern, options.seed), job.scale));
    }
    return std::vector{produce_shapes(job.example, options, wanted, progress)};
  };
  run_in_order(job.count, {job.threads}, task, monitor);
}

}  // namespace tilewright
