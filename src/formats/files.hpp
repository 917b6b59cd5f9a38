#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sink.hpp"

namespace tilewright {

std::string read_file(const std::filesystem::path& path);

/// Lists the files that this thread reads while it lives. Formats name further files, each in its
/// own way, and read_file is the one place that they all pass.
class ReadLog {
 public:
  ReadLog();
  ReadLog(const ReadLog&) = delete;
  ReadLog& operator=(const ReadLog&) = delete;
  ~ReadLog();

  /// Absolute, and each once.
  [[nodiscard]] std::vector<std::filesystem::path> paths() const {
    return {paths_.begin(), paths_.end()};
  }

 private:
  std::set<std::filesystem::path> paths_;
  std::set<std::filesystem::path>* outer_;
};

/// In lower case, with its dot: ".png".
std::string extension_of(const std::filesystem::path& path);

/// A file that is written whole or not at all. Its bytes go to a temporary file beside `path`,
/// which `commit` puts in its place. Without that call, nothing is changed or left behind.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  [[nodiscard]] Sink sink() {
    return [this](std::string_view bytes) { write(bytes); };
  }
  /// A file that this one names. It too stays as it was until `commit`.
  void add_companion(const std::filesystem::path& path, std::string_view bytes);
  /// Ends the writing, which is the last step that a full disk can fail. `commit` includes it.
  void close();
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path temporary_;
  std::FILE* file_ = nullptr;
  std::vector<std::unique_ptr<OutputFile>> companions_;
};

}  // namespace tilewright
