// The core library's stand-in for the layer `files`: it reads what is in memory, and refuses the
// rest. A program links one of the two.
#include <optional>
#include <utility>

#include "recipe/from_memory.hpp"
#include "recipe/steering_options.hpp"
#include "run/internals.hpp"
#include "run/source.hpp"
#include "tilewright/continuous.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/generator.hpp"
#include "tilewright/jobs.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

Generator generator_of(Content content, const InputOptions& options) {
  if (options.background) content.background = plain_background(*options.background);
  return Internals::generator_of(std::make_shared<const Source>(std::move(content)));
}

}  // namespace

Generator Generator::from_recipe(std::string_view json, const InputOptions& options,
                                 const fs::path& folder) {
  return generator_of(recipe_of_text(json, {folder}, options), options);
}

Generator Generator::from_samples(std::span<const SampleData> samples, const InputOptions& options,
                                  std::string_view json, const fs::path& folder) {
  return generator_of(recipe_of_samples(samples, json, {folder}, options), options);
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): their twins are not.

Generator Generator::load(const std::vector<fs::path>& inputs, const InputOptions& /*options*/) {
  fail_for_want_of_formats(inputs.empty() ? "" : inputs.front().string());
}

Check Generator::check(const fs::path& result, const CheckOptions& /*options*/) const {
  fail_for_want_of_formats(result.string());
}

std::vector<fs::path> Generator::save_rules(const fs::path& path, int /*scale*/) const {
  fail_for_want_of_formats(path.string());
}

std::vector<fs::path> Generator::save_recipe(const fs::path& path,
                                             const SearchOptions& /*search*/) const {
  fail_for_want_of_formats(path.string());
}

std::vector<fs::path> Result::save(const fs::path& path, int /*scale*/) const {
  fail_for_want_of_formats(path.string());
}

std::string Result::encode(std::string_view format, int /*scale*/) const {
  fail_for_want_of_formats(format);
}

std::vector<fs::path> Evolution::save(const fs::path& path) const {
  fail_for_want_of_formats(path.string());
}

Shapes Shapes::grow(const fs::path& example, const ShapeOptions& /*options*/,
                    const Progress& /*progress*/) {
  fail_for_want_of_formats(example.string());
}

Picture Shapes::picture(int /*scale*/) const {
  fail_for_want_of_formats("picture");
}

std::vector<fs::path> Shapes::save(const fs::path& path, int /*scale*/) const {
  fail_for_want_of_formats(path.string());
}

std::string Shapes::encode(std::string_view format, int /*scale*/) const {
  fail_for_want_of_formats(format);
}

// NOLINTEND(readability-convert-member-functions-to-static)

void run_job(const Generator& /*generator*/, const Job& /*job*/, const Monitor& /*monitor*/) {
  fail_for_want_of_formats("job");
}

void run_shape_job(const ShapeJob& job, const Monitor& /*monitor*/) {
  fail_for_want_of_formats(job.example.string());
}

void run_batch(const Batch& batch, const Monitor& /*monitor*/) {
  fail_for_want_of_formats(batch.samples.string());
}

std::string to_png(const Picture& /*picture*/) {
  fail_for_want_of_formats("png");
}

}  // namespace tilewright
