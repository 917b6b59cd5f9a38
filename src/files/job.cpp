// The results of one input for a row of seeds.
#include <limits>

#include "base/fail.hpp"
#include "engine/in_order.hpp"
#include "engine/internals.hpp"
#include "engine/seeded_world.hpp"
#include "files/produce.hpp"
#include "files/shapes.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view seed_mark = "{seed}";

fs::path path_for(const fs::path& pattern, std::uint64_t seed) {
  std::string path = pattern.string();
  for (std::size_t at = 0; (at = path.find(seed_mark, at)) != std::string::npos;) {
    path.replace(at, seed_mark.size(), std::to_string(seed));
  }
  return path;
}

Wishes wishes_for(const Job& job, std::uint64_t seed) {
  Wishes wishes{.solutions = job.solutions};
  for (const fs::path& pattern : job.outputs) {
    wishes.outputs.push_back({path_for(pattern, seed), job.scale});
  }
  if (job.explanation) {
    wishes.explanation = explanation_destination(path_for(*job.explanation, seed), job.scale);
  }
  return wishes;
}

void check_seeds(std::uint64_t first, std::uint64_t count, const std::vector<fs::path>& paths) {
  if (count <= 1) return;
  if (count - 1 > std::numeric_limits<std::uint64_t>::max() - first) {
    fail("count", "{} seeds from {} run past the largest", count, first);
  }
  for (const fs::path& path : paths) {
    if (path.string().find(seed_mark) == std::string::npos) {
      fail(path.string(), "{} results would overwrite each other; put {} in the name", count,
           seed_mark);
    }
  }
}

void check_names(const Job& job) {
  check_seeds(job.search.seed, job.count, job.outputs);
  if (!job.explanation) return;
  check_seeds(job.search.seed, job.count, {*job.explanation});
  for (const fs::path& path : job.outputs) {
    if (path.lexically_normal() == job.explanation->lexically_normal()) {
      fail(path.string(),
           "a failure leaves an output as it was, so its picture needs another name");
    }
  }
}

}  // namespace

void run_job(const Generator& generator, const Job& job, const Monitor& monitor) {
  const std::shared_ptr<const Source>& source = Internals::source_of(generator);
  check_names(job);
  std::optional<Area> area;
  if (job.region) area = area_of(*source, *job.region);
  const std::shared_ptr<const Source> written = area ? source_of_area(*source, *area) : source;
  // What is wrong for every seed is said once. A folder may be one seed's own.
  for (const Destination& output : wishes_for(job, job.search.seed).outputs) {
    check_format(*written, output);
  }

  const auto users = std::make_shared<CompanionUsers>();
  const Task task = [&](std::uint64_t index, int threads, const Progress& progress) {
    SearchOptions search = job.search;
    search.seed += index;
    search.threads = threads;
    const auto fill = [&] {
      if (!area) return fill_map(source, search);
      auto world = std::make_shared<const SeededWorld>(source, search, WorldOptions{}.cache_bytes);
      return fill_area(std::move(world), written, *area);
    };
    const auto start = [&] {
      return Attempt(written, search, fill, progress, index == 0 ? job.seconds_used : 0);
    };
    Wishes wishes = wishes_for(job, search.seed);
    wishes.users = users;
    return std::vector{produce(*written, start, wishes, progress)};
  };
  run_in_order(job.count, job.search.threads, task, monitor);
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
  run_in_order(job.count, job.threads, task, monitor);
}

}  // namespace tilewright
