#pragma once

#include <filesystem>
#include <set>
#include <utility>
#include <vector>

namespace tilewright {

/// Lists the files that this thread reads while it lives. Formats name further files, each in its
/// own way, and read_file is the one place that they all pass.
class ReadLog {
 public:
  using Path = std::filesystem::path;

  /// It starts with files that were read earlier.
  explicit ReadLog(const std::vector<Path>& earlier = {})
      : paths_(earlier.begin(), earlier.end()), outer_(std::exchange(current, this)) {}
  ReadLog(const ReadLog&) = delete;
  ReadLog& operator=(const ReadLog&) = delete;
  ~ReadLog() { current = outer_; }

  static void note(const Path& path) {
    if (current == nullptr) return;
    current->paths_.insert(normal(path));
    if (current->partial_ == normal(path)) current->partial_.clear();
  }

  /// Calls `read`, which reads the map to complete from `path`.
  template <typename Read>
  static auto as_partial(const Path& path, Read read) {
    const bool is_new = current != nullptr && !current->paths_.contains(normal(path));
    auto map = read();
    if (is_new) current->partial_ = normal(path);
    return map;
  }

  /// Absolute, and each once.
  [[nodiscard]] std::vector<Path> paths() const { return {paths_.begin(), paths_.end()}; }
  /// The one of them that is the map to complete, if it was read for nothing else.
  [[nodiscard]] Path partial() const { return partial_; }

 private:
  static Path normal(const Path& path) {
    return std::filesystem::absolute(path).lexically_normal();
  }

  static inline thread_local ReadLog* current = nullptr;

  std::set<Path> paths_;
  Path partial_;
  ReadLog* outer_;
};

}  // namespace tilewright
