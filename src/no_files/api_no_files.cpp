// The core library's stand-in for the layer `files`: it reads what is in memory, and refuses the
// rest. A program links one of the two.
#include "api/source_files.hpp"
#include "recipe/reader.hpp"
#include "tilewright/evolution.hpp"
#include "tilewright/jobs.hpp"

namespace tilewright {

namespace fs = std::filesystem;

const FileReader* file_reader() {
  return nullptr;
}

std::shared_ptr<const Source> load_source(const std::function<Content()>& read,
                                          const InputOptions& options, const fs::path& /*folder*/,
                                          const std::vector<fs::path>& /*earlier*/) {
  Content content = read();
  if (options.background) content.background = plain_background(*options.background);
  return std::make_shared<const Source>(std::move(content));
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
