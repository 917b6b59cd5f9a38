#include "formats/io/companions.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "formats/io/provenance.hpp"

namespace tilewright {
namespace {

constexpr std::size_t fingerprint_length = 8;

/// An .obj and a .tmx name their companions first, and Tiled's JSON names them last.
constexpr std::size_t bytes_at_each_end = 1 << 20;

/// What we write, and what Tiled makes of it.
constexpr auto kinds_with_companions = std::to_array<std::string_view>(
    {".obj", ".mtl", ".tmx", ".tmj", ".tsx", ".tsj", ".json", ".js", ".lua"});

/// Bounds on the search of the folders below, which may be all of someone's disk.
constexpr int deepest = 2;
constexpr int most_entries_below = 20'000;

/// How a companion's name ends, and what may stand before its start.
struct Spelling {
  std::string_view ending;
  std::string_view openers;
};

constexpr std::array spellings{Spelling{".mtl", " \t\n/\\"}, Spelling{".tiles.png", "\"/\\"},
                               Spelling{".files", "\"/\\"}};

constexpr Spelling texture{".png", " \t\n/\\"};

void add_names(std::string_view text, const Spelling& spelling, std::set<std::string>& names) {
  for (std::size_t at = 0; (at = text.find(spelling.ending)) != std::string_view::npos;) {
    const std::size_t start = text.find_last_of(spelling.openers, at) + 1;
    const std::size_t end = at + spelling.ending.size();
    names.emplace(text.substr(start, end - start));
    text.remove_prefix(end);
  }
}

void add_fingerprints(std::string_view text, std::set<std::string>& fingerprints) {
  const std::size_t mark = text.find(stamp_mark);
  if (mark == std::string_view::npos) return;
  text.remove_prefix(mark + stamp_mark.size());
  while (text.starts_with(' ') && text.size() > fingerprint_length) {
    fingerprints.emplace(text.substr(1, fingerprint_length));
    text.remove_prefix(1 + fingerprint_length);
  }
}

/// A map that was learnt from one of ours refers to its sheet, wherever it was written.
std::vector<fs::path> maps_below(const fs::path& folder) {
  std::vector<fs::path> maps;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (int seen = 0; !error && entry != end(entry) && seen < most_entries_below;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (entry.depth() == deepest || path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    }
    if (entry.depth() == 0) continue;
    ++seen;
    if (has_extension(path, {".tmx", ".tmj"})) maps.push_back(path);
  }
  return maps;
}

}  // namespace

std::string fingerprint_of(const Companion& companion) {
  uLong sum = 0;
  for (const std::string* part : {&companion.name, &companion.bytes}) {
    sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part->data()), part->size());
  }
  return fmt::format("{:0{}x}", sum, fingerprint_length);
}

std::string stamp_of(const std::vector<Companion>& companions) {
  if (companions.empty()) return "";
  std::string stamp(stamp_mark);
  for (const Companion& companion : companions) stamp += ' ' + fingerprint_of(companion);
  return stamp;
}

CompanionNotes notes_in(const fs::path& file) {
  CompanionNotes notes;
  if (std::ranges::count(kinds_with_companions, extension_of(file)) == 0) return notes;
  const std::string text = peek_at_ends(file, bytes_at_each_end).value_or("");
  if (extension_of(file) == ".mtl") {
    add_names(text, texture, notes.names);
    return notes;
  }
  add_fingerprints(text, notes.fingerprints);
  for (const Spelling& spelling : spellings) add_names(text, spelling, notes.names);
  return notes;
}

std::vector<fs::path> CompanionUsers::of(const fs::path& folder, const std::string& name) {
  const std::scoped_lock lock(mutex_);
  const auto [found, is_new] = folders_.try_emplace(folder);
  auto& users = found->second;
  if (is_new) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
      CompanionNotes notes = notes_in(entry);
      notes.names.merge(notes.fingerprints);
      for (const std::string& used : notes.names) users[used].push_back(entry);
    }
    for (const fs::path& map : maps_below(folder / ".")) {
      for (const std::string& used : notes_in(map).fingerprints) users[used].push_back(map);
    }
  }
  return users[name];
}

}  // namespace tilewright
