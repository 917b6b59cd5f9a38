// Tiled's files, to a tree and back. The two spellings are in xml_form.cpp and json_form.cpp.
#pragma once

#include "formats/io/files.hpp"
#include "formats/io/sink.hpp"
#include "formats/tiled/element.hpp"

namespace tilewright {

class JsonNode;

/// By its extension, or for the .json and .xml that Tiled also writes, by what is in it.
bool is_tiled_file(const fs::path& path);

/// A world places several maps side by side.
bool is_tiled_world(const fs::path& path);

/// A "map" with its layers decoded, a "tileset", or an object's "template".
TiledElement read_tiled_file(const fs::path& path, std::uint64_t most_cells);

/// As JSON if `path` is a .tmj, and else as XML. Other files are named as seen from `path`.
void write_tiled_file(TiledElement map, const fs::path& path, const Sink& sink);

/// How a document at `from` names `file`.
std::string path_from(const fs::path& from, const fs::path& file);

TiledElement read_tiled_xml(const fs::path& path);
TiledElement read_tiled_json(const fs::path& path);
TiledElement tiled_element_of(const JsonNode& node, std::string_view kind);
void write_tiled_xml(const TiledElement& map, const Sink& sink);
void write_tiled_json(const TiledElement& map, const Sink& sink);

}  // namespace tilewright
