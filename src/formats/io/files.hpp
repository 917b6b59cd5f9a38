#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace tilewright {

namespace fs = std::filesystem;

/// An input, in whichever Unicode normal form the disk spells it. It is noted in the ReadLog, so
/// that no output replaces it.
std::string read_file(const fs::path& named);

/// The first and the last `count` bytes of a file that is no input, or all of a shorter one.
/// Nothing unless it is a plain file that can be read.
std::optional<std::string> peek_at_ends(const fs::path& path, std::size_t count);

/// Those that are wanted and not hidden, in the order of their names. There are none if the folder
/// cannot be listed.
std::vector<fs::path> files_in(const fs::path& folder, bool (*is_wanted)(const fs::path&));

// Each of these is false where the disk gives no answer.
bool is_on_disk(const fs::path& path);
bool is_folder(const fs::path& path);
bool is_plain_file(const fs::path& path);

/// In lower case, with its dot: ".png".
std::string extension_of(const fs::path& path);
bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions);

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// As fopen.
OpenFile open_file(const fs::path& path, const std::string& mode);

/// Fails with "cannot VERB the file", and the reason.
[[noreturn]] void cannot(std::string_view verb, const fs::path& path,
                         std::error_code error = {errno, std::generic_category()});

}  // namespace tilewright
