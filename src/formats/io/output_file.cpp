#include "formats/io/output_file.hpp"

#include <fmt/format.h>

#include <tuple>
#include <utility>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "base/checkpoint.hpp"

namespace tilewright {
namespace {

/// Unlike fs::canonical, it follows a link to a file that is not there yet.
fs::path end_of_links(fs::path path) {
  for (std::error_code error; fs::is_symlink(path, error);) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

#ifdef _WIN32
std::uint64_t largest_file() {
  return UINT64_MAX;
}

void inherit_access(std::FILE* /*file*/, const fs::path& /*from*/) {}
#else
/// A write past it would end the process with a signal, which is not a library's to ignore.
std::uint64_t largest_file() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_FSIZE, &limit);
  return limit.rlim_cur;
}

/// As far as the user and the file system allow.
void inherit_access(std::FILE* file, const fs::path& from) {
  struct stat old{};
  if (stat(from.c_str(), &old) != 0) return;
  if (fchown(fileno(file), old.st_uid, old.st_gid) != 0) {
    std::ignore = fchown(fileno(file), static_cast<uid_t>(-1), old.st_gid);
  }
  fchmod(fileno(file), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}
#endif

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (!fs::status_known(status)) cannot("write", path_, error);
  if (fs::exists(status)) {
    // Opening to append changes nothing, and fails where writing would.
    file_ = open_file(path_, "ab");
    if (!file_) cannot("write", path_);
    if (!fs::is_regular_file(status)) return;
    file_.reset();
  }

  target_ = end_of_links(path_);
  // Mode "x" refuses a name that another writer holds, and the next name is then tried.
  for (std::size_t number = fs::hash_value(path_) % 1'000'000; !file_; ++number) {
    temporary_ = target_.parent_path() / fmt::format(".tilewright-{}.tmp", number);
    file_ = open_file(temporary_, "wbx");
    if (!file_ && errno != EEXIST) cannot("write", path_);
  }
  inherit_access(file_.get(), target_);
  room_ = largest_file();
}

OutputFile::~OutputFile() {
  file_.reset();
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  checkpoint(bytes.size());
  if (bytes.size() > room_) cannot("write", path_, make_error_code(std::errc::file_too_large));
  room_ -= bytes.size();
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) != 1) {
    cannot("write", path_);
  }
}

void OutputFile::close() {
  if (file_ && std::fclose(file_.release()) != 0) cannot("write", path_);
}

void OutputFile::commit() {
  close();
  if (temporary_.empty()) return;
  std::error_code error;
  fs::rename(temporary_, target_, error);
  if (error) cannot("write", path_, error);
  temporary_.clear();
}

}  // namespace tilewright
