#include "formats/all_formats.hpp"

#include <utility>

#include "base/limits.hpp"
#include "formats/io/files.hpp"
#include "formats/load.hpp"
#include "formats/map_files.hpp"
#include "formats/modules/modules.hpp"
#include "formats/obj/obj.hpp"
#include "formats/pictures/picture_files.hpp"
#include "formats/tiled/describe.hpp"
#include "formats/tiled/input.hpp"
#include "recipe/read_log.hpp"

namespace tilewright {
namespace {

class AllFormats final : public FileReader {
 public:
  [[nodiscard]] std::string bytes(const Path& path) const override { return read_file(path); }

  [[nodiscard]] Image art(const Path& path) const override {
    return load_picture(path, limits::sample_cells);
  }

  [[nodiscard]] Mesh mesh(const Path& path) const override {
    return decode_obj(read_file(path), path.string());
  }

  [[nodiscard]] Painting painting(const Path& path) const override {
    return painting_of(load_map(path), path);
  }

  [[nodiscard]] Painting partial(const Path& path, Content& content) const override {
    return painting_of(ReadLog::as_partial(path, [&] { return load_partial(path, content); }),
                       path);
  }

  void add_sample(const Path& path, Content& content) const override {
    add_sample_file(path, content);
  }

  void add_modules(const JsonNode& root, const Folder& folder, Draft& draft) const override {
    read_modules(root, folder, draft);
  }

  void use_tiled(const Path& path, Content& content) const override {
    use_tiled_file(path, content);
  }

  void describe_tiled(Draft& draft, const InputOptions& options) const override {
    describe_tiled_tiles(draft, options);
  }

 private:
  static Painting painting_of(Map map, const Path& path) {
    return {.map = std::move(map), .is_picture = is_picture_file(path), .place = path.string()};
  }
};

}  // namespace

const FileReader& all_formats() {
  static const AllFormats reader;
  return reader;
}

}  // namespace tilewright
