#pragma once

#include <filesystem>
#include <random>
#include <set>
#include <string>
#include <string_view>

#include "formats/io/output_file.hpp"

namespace tilewright {

/// A new folder, which is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(root_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
    return root_ / name;
  }

  /// Makes any folders that the name needs, and returns the file's path.
  std::filesystem::path write(std::string_view name, std::string_view bytes) {
    std::filesystem::path path = root_ / name;
    std::filesystem::create_directories(path.parent_path());
    OutputFile file(path);
    file.write(bytes);
    file.commit();
    return path;
  }

  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(root_)) {
      found.insert(entry.path().filename().string());
    }
    return found;
  }

 private:
  std::filesystem::path root_ = std::filesystem::temp_directory_path() /
                                ("tilewright-test-" + std::to_string(std::random_device()()));
};

}  // namespace tilewright
