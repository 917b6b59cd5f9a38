#include "formats/files.hpp"

#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

#include "base/fail.hpp"
#include "base/limits.hpp"
#include "recipe/text.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
  return {errno, std::generic_category()};
}

[[noreturn]] void cannot(std::string_view verb, const fs::path& path, std::error_code error) {
  fail(path.string(), "cannot {} the file: {}", verb, error.message());
}

std::FILE* open_file(const fs::path& path, const std::string& mode) {
#ifdef _WIN32
  // There fopen takes names in the local code page, which lacks most letters.
  return _wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str());
#else
  return std::fopen(path.c_str(), mode.c_str());
#endif
}

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

thread_local std::set<fs::path>* logged_reads = nullptr;

}  // namespace

ReadLog::ReadLog() : outer_(std::exchange(logged_reads, &paths_)) {}

ReadLog::~ReadLog() {
  logged_reads = outer_;
}

std::string read_file(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) cannot("read", path, error);
  if (size > limits::file_bytes) {
    fail(path.string(), "the file is past the limit of {} MiB", limits::file_bytes >> 20);
  }
  const std::unique_ptr<std::FILE, Close> file(open_file(path, "rb"));
  if (!file) cannot("read", path, last_error());
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) cannot("read", path, last_error());
  if (logged_reads != nullptr) logged_reads->insert(fs::absolute(path).lexically_normal());
  return bytes;
}

std::string extension_of(const fs::path& path) {
  return lower_case(path.extension().string());
}

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  // Mode "x" refuses a name that another writer holds, and the next name is then tried.
  for (std::size_t number = fs::hash_value(path_) % 1'000'000; file_ == nullptr; ++number) {
    temporary_ = path_.parent_path() / fmt::format(".tilewright-{}.tmp", number);
    file_ = open_file(temporary_, "wbx");
    if (file_ == nullptr && errno != EEXIST) cannot("write", path_, last_error());
  }
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_) != 1) {
    cannot("write", path_, last_error());
  }
}

void OutputFile::add_companion(const fs::path& path, std::string_view bytes) {
  OutputFile& companion = *companions_.emplace_back(std::make_unique<OutputFile>(path));
  companion.write(bytes);
  companion.close();
}

void OutputFile::close() {
  if (file_ != nullptr && std::fclose(std::exchange(file_, nullptr)) != 0) {
    cannot("write", path_, last_error());
  }
}

void OutputFile::commit() {
  close();
  for (const auto& companion : companions_) companion->commit();
  std::error_code error;
  fs::rename(temporary_, path_, error);
  if (error) cannot("write", path_, error);
  temporary_.clear();
}

}  // namespace tilewright
