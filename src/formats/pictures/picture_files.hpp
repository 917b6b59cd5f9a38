// Pictures in PNG or JPEG, told apart by their bytes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/image.hpp"

namespace tilewright {

/// By its extension.
bool is_picture_file(const std::filesystem::path& path);

/// In the order of their names, without hidden files.
std::vector<std::filesystem::path> pictures_in(const std::filesystem::path& folder);
/// The same, less our own results, unless they have the size of a tile. Each gets a warning.
std::vector<std::filesystem::path> tile_pictures_in(const std::filesystem::path& folder,
                                                    std::vector<std::string>& warnings);
/// So many that the pictures there are their textures, and not tiles.
bool holds_obj_models(const std::filesystem::path& folder);
/// Adds a warning for each picture there in another format, unless one that is read has its name,
/// and for each folder of further pictures.
void note_unread_pictures(const std::filesystem::path& folder, std::vector<std::string>& warnings);

/// The pixels as they are stored, which is how a texture is used.
Image decode_picture(std::string_view bytes, std::string_view place, std::uint64_t most_pixels);
/// The picture as it is seen: the right way up, and with one colour for all that is transparent.
Image load_picture(const std::filesystem::path& path, std::uint64_t most_pixels);
/// Adds a warning if the file has frames that `load_picture` leaves out.
void note_animation(const std::filesystem::path& path, std::vector<std::string>& warnings);

}  // namespace tilewright
