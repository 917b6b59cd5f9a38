// Pictures in PNG or JPEG, told apart by their bytes.
#pragma once

#include "formats/io/files.hpp"
#include "tilewright/image.hpp"

namespace tilewright {

/// By its extension.
bool is_picture_file(const fs::path& path);

/// In the order of their names, without hidden files.
std::vector<fs::path> pictures_in(const fs::path& folder);
/// The same, less our own results, unless they have the size of a tile. Each gets a warning.
std::vector<fs::path> tile_pictures_in(const fs::path& folder, std::vector<std::string>& warnings);
/// So many that the pictures there are their textures, and not tiles.
bool holds_obj_models(const fs::path& folder);
/// Adds a warning for each picture there in another format, unless one that is read has its name,
/// and for each folder of further pictures.
void note_unread_pictures(const fs::path& folder, std::vector<std::string>& warnings);

/// The pixels as they are stored, which is how a texture is used.
Image decode_picture(std::string_view bytes, std::string_view place, std::uint64_t most_pixels);
/// The picture as it is seen: the right way up, and with one colour for all that is transparent.
Image decode_as_seen(std::string_view bytes, std::string_view place, std::uint64_t most_pixels);
/// The same for a file. Any `warnings` get one if it has frames that are left out.
Image load_picture(const fs::path& path, std::uint64_t most_pixels,
                   std::vector<std::string>* warnings = nullptr);

bool is_jpeg(std::string_view bytes);

/// How its pixels are to lie: as they are stored, or turned as its Exif orientation says.
enum class JpegPose : bool { stored, upright };

/// Grey, in colour or in inks, baseline or progressive. No colour profile is applied. Fails on
/// damage that costs any pixel.
Image decode_jpeg(std::string_view bytes, std::string_view place, std::uint64_t most_pixels,
                  JpegPose pose);

// WebP is read only as the texture of a model.
bool is_webp(std::string_view bytes);
Image decode_webp(std::string_view bytes, std::string_view place, std::uint64_t most_pixels);

/// For a decoder: the pixels that the image's sides call for. Fails if they are past the limit.
std::uint64_t checked_pixels(const Image& image, std::uint64_t most, std::string_view place);

}  // namespace tilewright
