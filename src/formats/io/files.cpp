#include "formats/io/files.hpp"

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "recipe/read_log.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace tilewright {
namespace {

std::string next_bytes(const OpenFile& file, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  return bytes;
}

}  // namespace

void cannot(std::string_view verb, const fs::path& path, std::error_code error) {
  fail(path.string(), "cannot {} the file: {}", verb, error.message());
}

OpenFile open_file(const fs::path& path, const std::string& mode) {
#ifdef _WIN32
  // There fopen takes names in the local code page, which lacks most letters.
  return OpenFile(_wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str()));
#else
  return OpenFile(std::fopen(path.c_str(), mode.c_str()));
#endif
}

std::string read_file(const fs::path& named) {
  const fs::path path = spelt_on_disk(named);
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) cannot("read", path, error);
  if (size > limits::file_bytes) {
    fail(path.string(), "the file is past the limit of {} MiB", limits::file_bytes >> 20);
  }
  const OpenFile file = open_file(path, "rb");
  if (!file) cannot("read", path);
  std::string bytes = next_bytes(file, size);
  if (std::ferror(file.get()) != 0) cannot("read", path);
  ReadLog::note(path);
  return bytes;
}

std::optional<std::string> peek_at_ends(const fs::path& path, std::size_t count) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  const OpenFile file = error ? nullptr : open_file(path, "rb");
  if (!file) return std::nullopt;
  if (size / 2 < count) return next_bytes(file, size);
  const std::string start = next_bytes(file, count);
  std::fseek(file.get(), -static_cast<long>(count), SEEK_END);
  return start + next_bytes(file, count);
}

std::vector<fs::path> files_in(const fs::path& folder, bool (*is_wanted)(const fs::path&)) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
       !error && entry != end; entry.increment(error)) {
    const fs::path name = entry->path().filename();
    if (!name.string().starts_with('.') && is_wanted(folder / name)) paths.push_back(folder / name);
  }
  sort_by_name(paths);
  return paths;
}

bool is_on_disk(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_plain_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string extension_of(const fs::path& path) {
  return lower_case(path.extension().string());
}

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, extension_of(path)) > 0;
}

}  // namespace tilewright
