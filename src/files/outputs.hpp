// The files that a result can become.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/attempt.hpp"
#include "formats/files.hpp"
#include "formats/sink.hpp"

namespace tilewright {

struct Destination;

struct Format {
  std::string_view extension;
  /// Fails if the format cannot hold this source's results. Null if it holds any.
  void (*check)(const Source&, const Destination&);
  /// Null for a film, which `Film` writes as the search goes.
  void (*encode)(const Attempt&, const Destination&, const Sink&, const CompanionSink&);

  [[nodiscard]] bool is_film() const { return encode == nullptr; }
};

/// By its extension. Null if there is none.
const Format* find_format(const std::filesystem::path& path);
/// The same, but it fails if there is none.
const Format& format_of(const std::filesystem::path& path);

struct Destination {
  std::filesystem::path path;
  int scale = 1;
  bool blend = true;  ///< see Attempt::picture
  const Format* format = &format_of(path);
};

/// Where the picture of an explanation goes.
Destination explanation_destination(const std::filesystem::path& png, int scale);

/// Fails if the path's folder is missing, or the path is a folder or one of the inputs.
void check_path(const std::vector<std::filesystem::path>& inputs,
                const std::filesystem::path& path);
void check_path(const Source& source, const std::filesystem::path& path);

/// Makes companions of `file`, which is being written to `path`, but never in an input's place.
CompanionSink companions_of(OutputFile& file, const std::filesystem::path& path,
                            std::vector<std::filesystem::path> inputs);
/// The files that no output may replace.
std::vector<std::filesystem::path> inputs_of(const Source& source);

/// Fails if the format cannot hold this source's results.
void check_format(const Source& source, const Destination& output);

/// Both checks: whatever can be known, before any search, to keep a result from being written.
void check_output(const Source& source, const Destination& output);

/// In any format but a film, whole or not at all.
void write_output(const Attempt& attempt, const Destination& output);

}  // namespace tilewright
