// Tiled's files, to a tree and back. The two spellings are in xml_form.cpp and json_form.cpp.
#pragma once

#include <filesystem>

#include "formats/io/sink.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

class JsonNode;

/// By its extension, or for the .json and .xml that Tiled also writes, by what is in it.
bool is_tiled_file(const std::filesystem::path& path);

/// A world places several maps side by side.
bool is_tiled_world(const std::filesystem::path& path);

/// A "map" with its layers decoded, a "tileset", or an object's "template".
TiledElement read_tiled_file(const std::filesystem::path& path, std::uint64_t most_cells);

/// As JSON if `path` is a .tmj, and else as XML. Other files are named as seen from `path`.
void write_tiled_file(TiledElement map, const std::filesystem::path& path, const Sink& sink);

/// How a document at `from` names `file`.
std::string path_from(const std::filesystem::path& from, const std::filesystem::path& file);

TiledElement read_tiled_xml(const std::filesystem::path& path);
TiledElement read_tiled_json(const std::filesystem::path& path);
TiledElement tiled_element_of(const JsonNode& node, std::string_view kind);
void write_tiled_xml(const TiledElement& map, const Sink& sink);
void write_tiled_json(const TiledElement& map, const Sink& sink);

}  // namespace tilewright
