#include "files/recipe_files.hpp"

#include <cctype>

#include "base/fail.hpp"
#include "content/colour_names.hpp"
#include "formats/json/result_json.hpp"
#include "formats/pictures/png.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/map.hpp"

namespace tilewright {
namespace {

/// Larger maps are kept out of the recipe's text.
constexpr std::size_t most_characters = std::size_t{1} << 16;
constexpr std::size_t most_labels = 256;

/// Rows and pictures have no blanks, and number their names in the order that they occur.
bool is_plain(const Map& map) {
  std::int32_t highest = -1;
  return std::ranges::all_of(map.cells, [&](std::int32_t cell) {
    return cell >= 0 && cell <= std::exchange(highest, std::max(highest, cell)) + 1;
  });
}

bool is_character(const std::string& name) {
  return name.size() == 1 && name[0] >= ' ' && name[0] <= '~';
}

Image image_of_colours(const Map& map) {
  std::vector<Colour> colours;
  for (const std::string& name : map.tiles) colours.push_back(named_colour(name).value());
  Image image{map.shape.size[0], map.shape.size[1]};
  for (const std::int32_t cell : map.cells) image.pixels.push_back(colours[cell]);
  return image;
}

/// The cells are one row, one layer or a stack of layers, as the axis says.
JsonText rows_of(const Map& map, std::span<const std::int32_t> cells, int axis, bool as_text) {
  if (axis == 0 && as_text) {
    std::string row;
    for (const std::int32_t cell : cells) row += map.tiles[cell];
    return row;
  }
  JsonText list = JsonText::list();
  const std::size_t stride = map.shape.stride(axis);
  for (std::size_t first = 0; first < cells.size(); first += stride) {
    list.add(axis == 0 ? map.tiles[cells[first]]
                       : rows_of(map, cells.subspan(first, stride), axis - 1, as_text));
  }
  return list;
}

fs::path normal(const fs::path& path) {
  return fs::absolute(path).lexically_normal();
}

fs::path common_folder(const fs::path& one, const fs::path& other) {
  const auto end = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first;
  fs::path common;
  for (auto step = one.begin(); step != end; ++step) common /= *step;
  return common;
}

}  // namespace

RecipeFiles::RecipeFiles(fs::path recipe, const std::string& stem,
                         std::optional<std::vector<fs::path>> sources)
    : recipe_(std::move(recipe)), folder_(stem + ".files"), sources_(std::move(sources)) {}

JsonText RecipeFiles::lone(const fs::path& file) {
  if (!copies()) return path_from(recipe_, file);
  return add(new_path(file.stem().string(), extension_of(file)), read_file(file));
}

JsonText RecipeFiles::linked(const fs::path& file) {
  if (!copies()) return lone(file);
  return (folder_ / copy_of(normal(file))).generic_string();
}

JsonText RecipeFiles::tiled(const TiledMap& map) {
  if (copies()) {
    // Those that no tile of the rules shows were never read.
    for (const fs::path& picture : map.pictures()) {
      if (is_plain_file(picture)) sources_->push_back(normal(picture));
    }
  }
  if (!map.path.empty()) return linked(map.path);
  // Among the copies, it names them as a map among the originals would.
  const fs::path name = new_path("map", ".tmx");
  const fs::path from = copies() ? copy_sources() / name : recipe_.parent_path() / folder_ / name;
  return add(copies() ? copy_of(from) : name,
             bytes_of([&](const Sink& sink) { write_tiled_file(document_of(map), from, sink); }));
}

JsonText RecipeFiles::picture(const Image& image, std::string name) {
  return add(new_path(std::move(name), ".png"),
             bytes_of([&](const Sink& sink) { encode_png(image, sink); }));
}

JsonText RecipeFiles::map(const Map& map, std::string name, bool as_picture) {
  const int dims = map.shape.dims;
  const bool plain = (dims == 2 || dims == 3) && is_plain(map);
  const bool as_text = std::ranges::all_of(map.tiles, is_character);
  if (plain && as_picture && dims == 2 && std::ranges::all_of(map.tiles, is_colour)) {
    return JsonText::object({{"file", picture(image_of_colours(map), std::move(name))}});
  }
  if (plain && map.cells.size() <= (as_text ? most_characters : most_labels)) {
    return JsonText::object(
        {{dims == 2 ? "rows" : "layers", rows_of(map, map.cells, dims - 1, as_text)}});
  }
  std::string bytes = bytes_of([&](const Sink& sink) { encode_result_json(map, sink); });
  return JsonText::object({{"file", add(new_path(std::move(name), ".json"), std::move(bytes))}});
}

std::vector<Companion> RecipeFiles::companions() && {
  std::vector<Companion> files;
  for (auto& [name, bytes] : waiting_) {
    files.push_back({(folder_ / name).generic_string(), std::move(bytes)});
  }
  return files;
}

JsonText RecipeFiles::add(const fs::path& file, std::string bytes) {
  waiting_[file] = std::move(bytes);
  return (folder_ / file).generic_string();
}

/// Numbered, since names may differ only in what a file's name cannot hold.
fs::path RecipeFiles::new_path(std::string name, std::string_view extension) {
  constexpr std::size_t longest = 40;
  const auto is_awkward = [](unsigned char c) { return c > 127 || std::isalnum(c) == 0; };
  std::ranges::replace_if(name, is_awkward, '-');
  return fmt::format("{}-{}{}", numbered_++, name.substr(0, longest), extension);
}

const fs::path& RecipeFiles::copy_sources() {
  if (root_) return *root_;
  root_ = sources_->empty() ? fs::path() : sources_->front().parent_path();
  for (const fs::path& source : *sources_) root_ = common_folder(*root_, source.parent_path());
  for (const fs::path& source : *sources_) waiting_[copy_of(source)] = read_file(source);
  return *root_;
}

fs::path RecipeFiles::copy_of(const fs::path& source) {
  const fs::path within = source.lexically_relative(copy_sources());
  if (within.empty()) fail(source.string(), "the files of a recipe must lie on one drive");
  return "source" / within;
}

}  // namespace tilewright
