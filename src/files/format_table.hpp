// The file formats of maps and of shapes. One table, in format_table.cpp, says what can be done
// with each extension. All reading and writing goes by it, and so do the lists in messages.
#pragma once

#include "api/pictures.hpp"
#include "api/source_files.hpp"
#include "content/polygons.hpp"
#include "formats/io/output_set.hpp"
#include "formats/io/provenance.hpp"
#include "settle/draft.hpp"

namespace tilewright {

/// A file that is to be read as a map.
struct MapFile {
  fs::path path;
  /// The recipe whose result it is, or else an empty one.
  const Content& recipe;

  [[nodiscard]] std::string bytes() const { return read_file(path); }
  [[nodiscard]] std::string place() const { return path.string(); }
};

struct StoredMap {
  Map map;
  Provenance provenance;
  /// It is a level as text, which has spaces where it has no cells.
  bool is_level = false;
};

/// What Shapes holds.
struct GrownShapes {
  Polygons polygons;
  bool ground = false;
  std::vector<fs::path> inputs;

  [[nodiscard]] Image picture(int scale) const;
};

struct Destination;
struct OpenOutput;

/// What a format cannot do is left out.
struct Format {
  std::string_view extension;

  StoredMap (*read)(const MapFile&) = nullptr;
  /// What the file says of its run, without decoding the cells where that can be avoided.
  Provenance (*read_provenance)(const MapFile&) = nullptr;
  /// For a sample that is more than the map that `read` gives.
  void (*add_sample)(const fs::path&, Content&) = nullptr;
  /// Sets the defaults for learning from bare files, the first of which has this format.
  void (*set_defaults)(Draft&) = nullptr;
  /// A recipe that is written must name such a sample's file, and not list its cells.
  bool holds_more_than_cells = false;

  /// Fails, before any search, if the format cannot hold the source's results.
  void (*check)(const Source&, const Destination&) = nullptr;
  void (*write)(const RunState&, const OpenOutput&) = nullptr;
  /// It has no `write`, since a Film writes it as the search goes.
  bool is_film = false;
  /// It writes further files beside its own, so Result::encode cannot give it.
  bool has_companions = false;

  // For continuous synthesis, in 2D and in 3D.
  Drawing (*read_drawing)(const fs::path&) = nullptr;
  Figure (*read_figure)(const fs::path&) = nullptr;
  void (*write_drawing)(const GrownShapes&, const OpenOutput&) = nullptr;
  void (*write_solids)(const GrownShapes&, const OpenOutput&) = nullptr;

  [[nodiscard]] bool is_output() const { return write != nullptr || is_film; }
};

/// By the path's extension. A format that is not known can do nothing.
const Format& format_of(const fs::path& path);
/// The same for a file that exists, since Tiled also names its files .json and .xml.
const Format& input_format(const fs::path& path);
/// Fails unless results can be written in it.
const Format& output_format(const fs::path& path);

/// Those of the formats that pass the test, with their dots.
std::vector<std::string_view> extensions_where(const std::function<bool(const Format&)>& test);
/// The same as ".csv, .json or .png".
std::string listed_extensions(const std::function<bool(const Format&)>& test);

/// Reads a result of this recipe, or without one a map on its own, such as a mask.
StoredMap load_map(const fs::path& path, const Content& recipe = {});
/// Reads a file as one more of the recipe's samples.
void add_sample_file(const fs::path& path, Content& content);

/// Where and how something is to be written.
struct Destination {
  fs::path path;
  int scale = 1;
  bool blend = true;  ///< see draw_run
  const Format* format = &output_format(path);

  /// Fails if the format cannot hold the source's results.
  void check(const Source& source) const {
    if (format->check != nullptr) format->check(source, *this);
  }
};

/// A destination that is open for writing.
struct OpenOutput : Destination {
  Sink sink;
  CompanionSink beside;
};

OpenOutput open_output(OutputSet& set, const Destination& destination);

/// Where the picture of an explanation goes.
Destination explanation_destination(const fs::path& png, int scale);

/// The same for the way through a result.
Destination play_destination(const fs::path& png, int scale);

Provenance provenance_of(const RunState& run);

/// The files that no output may replace.
std::vector<fs::path> inputs_of(const Source& source);
/// The same, less the map that is being rolled again.
std::vector<fs::path> spared_by_results(const Source& source);

}  // namespace tilewright
