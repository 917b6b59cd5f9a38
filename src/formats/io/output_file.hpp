#pragma once

#include <cstdint>

#include "formats/io/files.hpp"

namespace tilewright {

/// A file that is written whole or not at all. Its bytes go to a temporary file, which `commit`
/// puts in its place. Without that call, nothing is changed or left behind.
///
/// Otherwise it is as if the file were written where it is: a symbolic link is followed, the owner
/// and permissions stay, and a read-only file is refused. A pipe or a device is written directly.
class OutputFile {
 public:
  explicit OutputFile(fs::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  /// Ends the writing, which is the last step that a full disk can fail. `commit` includes it.
  void close();
  void commit();

 private:
  fs::path path_;
  /// Where any links lead.
  fs::path target_;
  fs::path temporary_;
  OpenFile file_;
  /// The bytes that the process may still write to it.
  std::uint64_t room_ = UINT64_MAX;
};

}  // namespace tilewright
