#include "text/text.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "base/unicode.hpp"

namespace tilewright {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

fs::path entry_named(const fs::path& folder, const fs::path& name) {
  if (is_there(folder / name)) return name;
  const std::string wanted = composed(name.string());
  std::error_code error;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
       !error && entry != end; entry.increment(error)) {
    if (composed(entry->path().filename().string()) == wanted) return entry->path().filename();
  }
  return name;
}

}  // namespace

fs::path spelt_on_disk(const fs::path& path) {
  if (is_there(path)) return path;
  fs::path found;
  for (const fs::path& name : path) found /= entry_named(found, name);
  return is_there(found) ? found : path;
}

void sort_by_name(std::vector<fs::path>& paths) {
  std::ranges::sort(paths, {}, [](const fs::path& path) {
    return std::pair(fs::path(composed(path.string())), path);
  });
}

}  // namespace tilewright
