#include "formats/pictures/picture_files.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <system_error>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/files.hpp"
#include "formats/io/own_results.hpp"
#include "formats/pictures/jpeg.hpp"
#include "formats/pictures/png.hpp"
#include "text/spelling.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

struct Signature {
  std::size_t at;
  std::string_view mark;
  std::string_view format;
};

/// What browsers, phones and editors are apt to leave under the name of a PNG or a JPEG.
constexpr auto other_formats = std::to_array<Signature>({{8, "WEBP", "WebP"},
                                                         {4, "ftyp", "HEIF or AVIF"},
                                                         {0, "GIF8", "GIF"},
                                                         {0, "BM", "BMP"},
                                                         {0, "II*", "TIFF"},
                                                         {0, {"MM\0*", 4}, "TIFF"},
                                                         {0, "8BPS", "Photoshop's"}});

bool is_other_picture_file(const fs::path& path) {
  constexpr auto extensions = std::to_array<std::string_view>(
      {".avif", ".bmp", ".gif", ".heic", ".tga", ".tif", ".tiff", ".webp"});
  return std::ranges::count(extensions, extension_of(path)) > 0;
}

using Sides = std::array<std::uint32_t, 2>;

/// By the header, since a large map need not be decoded to be left out.
Sides sides_of_own(const fs::path& png) {
  constexpr std::size_t first = 16;
  constexpr std::size_t end = 24;
  const std::string head = peek_at_ends(png, end).value_or("");
  if (head.size() < end) return {};
  return {big_endian_at(head, first), big_endian_at(head, first + 4)};
}

/// That of someone's drawing, or else of the smallest picture.
Sides tile_sides(const std::vector<fs::path>& pictures) {
  const auto drawn = std::ranges::find_if_not(pictures, is_own_result);
  if (drawn == pictures.end()) return sides_of_own(std::ranges::min(pictures, {}, sides_of_own));
  const Image tile = load_picture(*drawn, limits::sample_cells);
  return {static_cast<std::uint32_t>(tile.width), static_cast<std::uint32_t>(tile.height)};
}

std::vector<fs::path> files_in(const fs::path& folder, bool (*is_wanted)(const fs::path&)) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const fs::path& path = entry.path();
    if (is_wanted(path) && !path.filename().string().starts_with('.')) paths.push_back(path);
  }
  if (error) fail(folder.string(), "cannot read the folder: {}", error.message());
  sort_by_name(paths);
  return paths;
}

bool holds_pictures(const fs::path& folder) {
  std::error_code ignored;
  return std::ranges::any_of(fs::directory_iterator(folder, ignored), is_picture_file);
}

}  // namespace

bool is_picture_file(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".jfif";
}

std::vector<fs::path> pictures_in(const fs::path& folder) {
  return files_in(folder, is_picture_file);
}

std::vector<fs::path> tile_pictures_in(const fs::path& folder, std::vector<std::string>& warnings) {
  std::vector<fs::path> paths = pictures_in(folder);
  if (std::ranges::none_of(paths, is_own_result)) return paths;
  const Sides tile = tile_sides(paths);
  std::erase_if(paths, [&](const fs::path& path) {
    if (!is_own_result(path) || sides_of_own(path) == tile) return false;
    warnings.push_back(left_out_as_result(path));
    return true;
  });
  return paths;
}

bool holds_obj_models(const fs::path& folder) {
  const auto is_model = [](const fs::path& path) {
    return extension_of(path) == ".obj" && !is_own_result(path);
  };
  const std::size_t models = files_in(folder, is_model).size();
  return models > 0 && models >= pictures_in(folder).size();
}

void note_unread_pictures(const fs::path& folder, std::vector<std::string>& warnings) {
  std::set<fs::path> read;
  for (const fs::path& path : pictures_in(folder)) read.insert(path.stem());
  for (const fs::path& path : files_in(folder, is_other_picture_file)) {
    if (read.contains(path.stem())) continue;
    warnings.push_back(path.string() + ": only PNG and JPEG are read, so this is not a tile");
  }
  for (const fs::path& inner : files_in(folder, holds_pictures)) {
    warnings.push_back(inner.string() +
                       ": the pictures of a folder within the folder are not tiles");
  }
}

Image decode_picture(std::string_view bytes, std::string_view place, std::uint64_t most_pixels) {
  if (is_jpeg(bytes)) return decode_jpeg(bytes, place, most_pixels);
  if (bytes.empty() || bytes.starts_with('\x89')) return decode_png(bytes, place, most_pixels);
  for (const auto& [at, mark, format] : other_formats) {
    if (bytes.size() > at && bytes.substr(at).starts_with(mark)) {
      fail(place, "this is a picture in {} format, which is not read; save it as PNG", format);
    }
  }
  fail(place, "this is not a PNG file, nor a JPEG");
}

Image load_picture(const fs::path& path, std::uint64_t most_pixels) {
  const std::string bytes = read_file(path);
  if (is_jpeg(bytes)) return decode_upright_jpeg(bytes, path.string(), most_pixels);
  Image image = decode_picture(bytes, path.string(), most_pixels);
  for (Colour& pixel : image.pixels) pixel = visible(pixel);
  return image;
}

void note_animation(const fs::path& path, std::vector<std::string>& warnings) {
  if (!is_animated_png(read_file(path))) return;
  warnings.push_back(path.string() +
                     ": this PNG is animated, and only its still picture is read; to use its other "
                     "frames, save each as a file");
}

}  // namespace tilewright
