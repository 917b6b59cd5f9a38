// The files that a result can become.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "api/pictures.hpp"
#include "api/source_files.hpp"
#include "formats/io/output_set.hpp"

namespace tilewright {

struct Destination;

struct Format {
  std::string_view extension;
  /// Fails if the format cannot hold this source's results. Null if it holds any.
  void (*check)(const Source&, const Destination&);
  /// Null for a film, which `Film` writes as the search goes.
  void (*encode)(const RunState&, const Destination&, const Sink&, const CompanionSink&);

  [[nodiscard]] bool is_film() const { return encode == nullptr; }
};

/// By its extension. Null if there is none.
const Format* find_format(const std::filesystem::path& path);
/// The same, but it fails if there is none.
const Format& format_of(const std::filesystem::path& path);

struct Destination {
  std::filesystem::path path;
  int scale = 1;
  bool blend = true;  ///< see draw_run
  const Format* format = &format_of(path);
};

/// Where the picture of an explanation goes.
Destination explanation_destination(const std::filesystem::path& png, int scale);

/// The files that no output may replace.
std::vector<std::filesystem::path> inputs_of(const Source& source);
/// The same, less the map that is being rolled again.
std::vector<std::filesystem::path> spared_by_results(const Source& source);

/// Fails if the format cannot hold this source's results.
void check_format(const Source& source, const Destination& output);

std::vector<std::filesystem::path> save_png(const Source& source, const Image& image,
                                            const std::filesystem::path& path);

}  // namespace tilewright
