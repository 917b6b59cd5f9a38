// The calls that know of files, and yet work without the formats.
#include "api/source_files.hpp"

#include "recipe/read_log.hpp"
#include "recipe/reader.hpp"
#include "tilewright/generator.hpp"

namespace tilewright {

std::vector<std::filesystem::path> Generator::files() const {
  return files_of(*source_).read;
}

Generator Generator::steered_by(std::string_view json) const {
  const Json tree = parse_json(json, "steering");
  const JsonNode root(tree, "steering");
  root.expect_keys({"constraints", "regions"});
  SourceFiles files = files_of(*source_);
  const ReadLog log(files.read);
  Steering more = read_steering(root, {files.folder, files.reader}, {});
  files.read = log.paths();
  return Generator(
      steered_further(*source_, std::move(more), std::make_shared<SourceFiles>(std::move(files))));
}

}  // namespace tilewright
