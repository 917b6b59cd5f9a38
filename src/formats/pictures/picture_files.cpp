#include "formats/pictures/picture_files.hpp"

#include <webp/decode.h>

#include <algorithm>
#include <set>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "content/colour_names.hpp"
#include "formats/io/binary.hpp"
#include "formats/io/provenance.hpp"
#include "formats/pictures/png.hpp"

namespace tilewright {
namespace {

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
  return has_extension(path, {".avif", ".bmp", ".gif", ".heic", ".tga", ".tif", ".tiff", ".webp"});
}

using Sides = std::array<std::uint32_t, 2>;

/// By the header, since a large map need not be decoded to be left out.
Sides sides_of_own(const fs::path& png) {
  constexpr std::size_t width_at = 16;
  const std::string head = peek_at_ends(png, width_at + sizeof(Sides)).value_or("");
  if (head.size() < width_at + sizeof(Sides)) return {};
  return {big_endian_at(head, width_at), big_endian_at(head, width_at + 4)};
}

/// That of someone's drawing, or else of the smallest picture.
Sides tile_sides(const std::vector<fs::path>& pictures) {
  const auto drawn = std::ranges::find_if_not(pictures, is_own_result);
  if (drawn == pictures.end()) return sides_of_own(std::ranges::min(pictures, {}, sides_of_own));
  const Image tile = load_picture(*drawn, limits::sample_cells);
  return {static_cast<std::uint32_t>(tile.width), static_cast<std::uint32_t>(tile.height)};
}

bool holds_pictures(const fs::path& folder) {
  std::error_code ignored;
  return std::ranges::any_of(fs::directory_iterator(folder, ignored), is_picture_file);
}

}  // namespace

bool is_picture_file(const fs::path& path) {
  return has_extension(path, {".png", ".jpg", ".jpeg", ".jfif"});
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
  if (is_jpeg(bytes)) return decode_jpeg(bytes, place, most_pixels, JpegPose::stored);
  if (bytes.empty() || bytes.starts_with('\x89')) return decode_png(bytes, place, most_pixels);
  for (const auto& [at, mark, format] : other_formats) {
    if (bytes.size() > at && bytes.substr(at).starts_with(mark)) {
      fail(place, "this is a picture in {} format, which is not read; save it as PNG", format);
    }
  }
  fail(place, "this is not a PNG file, nor a JPEG");
}

Image decode_as_seen(std::string_view bytes, std::string_view place, std::uint64_t most_pixels) {
  if (is_jpeg(bytes)) return decode_jpeg(bytes, place, most_pixels, JpegPose::upright);
  Image image = decode_picture(bytes, place, most_pixels);
  for (Colour& pixel : image.pixels) pixel = visible(pixel);
  return image;
}

Image load_picture(const fs::path& path, std::uint64_t most_pixels,
                   std::vector<std::string>* warnings) {
  const std::string bytes = read_file(path);
  if (warnings != nullptr && is_animated_png(bytes)) {
    warnings->push_back(path.string() +
                        ": this PNG is animated, and only its still picture is read; to use its "
                        "other frames, save each as a file");
  }
  return decode_as_seen(bytes, path.string(), most_pixels);
}

bool is_webp(std::string_view bytes) {
  return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Image decode_webp(std::string_view bytes, std::string_view place, std::uint64_t most_pixels) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  Image image;
  if (WebPGetInfo(data, bytes.size(), &image.width, &image.height) == 0) {
    fail(place, "the WebP file is truncated or damaged");
  }
  image.pixels.resize(checked_pixels(image, most_pixels, place));
  if (WebPDecodeRGBAInto(data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                         sizeof(Colour) * image.pixels.size(), 4 * image.width) == nullptr) {
    fail(place, "the WebP file is truncated, damaged or animated");
  }
  return image;
}

std::uint64_t checked_pixels(const Image& image, std::uint64_t most, std::string_view place) {
  const std::uint64_t pixels = static_cast<std::uint64_t>(image.width) * image.height;
  if (pixels <= most) return pixels;
  fail(place, "a picture of {}x{} is past the limit of {} pixels", image.width, image.height, most);
}

}  // namespace tilewright
