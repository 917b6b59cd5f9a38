#include "formats/io/output_set.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/checkpoint.hpp"
#include "base/fail.hpp"
#include "base/limits.hpp"

namespace tilewright {
namespace {

bool is_among(const std::vector<fs::path>& paths, const fs::path& path) {
  std::error_code ignored;
  const bool exists = fs::exists(path, ignored);
  return std::ranges::any_of(paths, [&](const fs::path& other) {
    return exists ? fs::equivalent(path, other, ignored)
                  : path.lexically_normal() == other.lexically_normal();
  });
}

std::optional<std::string> present_bytes(const fs::path& path) {
  return peek_at_ends(path, limits::file_bytes);
}

/// One that every format can spell as it is. In an .obj, a space or a hash would end the name.
std::string plain_stem(const fs::path& output) {
  const std::string_view awkward = extension_of(output) == ".obj" ? " #\\" : "\"&'<>\\";
  std::string stem = output.stem().string();
  std::ranges::replace_if(
      stem,
      [&](unsigned char c) {
        return c < ' ' || awkward.find(static_cast<char>(c)) != std::string_view::npos;
      },
      '_');
  return stem;
}

/// The names of the files that might be companions with this stem, or with a numbered one.
std::vector<fs::path> names_like(const fs::path& folder, const std::string& stem) {
  std::vector<fs::path> names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", ignored)) {
    const fs::path name = entry.path().filename();
    if (!name.string().starts_with(stem)) continue;
    if (name.extension() == ".mtl" || name.extension() == ".png") names.push_back(name);
    if (name.extension() != ".files") continue;
    constexpr auto leniently = fs::directory_options::skip_permission_denied;
    for (const fs::path& inner : fs::recursive_directory_iterator(entry, leniently, ignored)) {
      names.push_back(name / inner.lexically_relative(entry));
    }
  }
  return names;
}

}  // namespace

OutputSet::OutputSet(std::vector<fs::path> inputs, std::shared_ptr<CompanionUsers> users)
    : inputs_(std::move(inputs)),
      users_(users ? std::move(users) : std::make_shared<CompanionUsers>()) {}

OutputSet::~OutputSet() {
  files_.clear();
  // Only an empty folder can be removed, and after a commit none of these is empty.
  std::error_code ignored;
  for (const fs::path& folder : new_folders_ | std::views::reverse) fs::remove(folder, ignored);
}

void OutputSet::check(const fs::path& output) const {
  if (output.has_parent_path() && !is_folder(output.parent_path())) {
    fail(output.string(), "there is no folder '{}'", output.parent_path().string());
  }
  if (!is_on_disk(output)) return;
  if (is_folder(output)) fail(output.string(), "this is a folder, not a file");
  if (is_among(inputs_, output)) fail(output.string(), "this is also an input, and would be lost");
}

Sink OutputSet::open(const fs::path& output) {
  check(output);
  OutputFile& file = files_.emplace_back(output);
  outputs_.push_back(output);
  return [&file](std::string_view bytes) { file.write(bytes); };
}

CompanionSink OutputSet::beside(const fs::path& output) {
  return [this, output](const CompanionsFor& make) { return place(output, make); };
}

PlacedCompanions OutputSet::place(const fs::path& output, const CompanionsFor& make) {
  const fs::path folder = output.parent_path();
  const std::string first = plain_stem(output);
  former_.push_back({folder, first, notes_in(output)});
  for (int number = 1;; ++number) {
    const std::string stem = number == 1 ? first : fmt::format("{}.{}", first, number);
    std::vector<Companion> companions = make(stem);
    const std::string stamp = stamp_of(companions);
    std::vector<Placed> wanted;
    for (Companion& companion : companions) wanted.push_back({folder, std::move(companion)});
    if (!std::ranges::all_of(wanted, [&](const Placed& one) { return is_free(one); })) continue;
    for (Placed& one : wanted) write(std::move(one));
    return {stem, stamp};
  }
}

bool OutputSet::is_taken(const fs::path& path) const {
  return std::ranges::count(companions_, path, &Placed::path) > 0;
}

bool OutputSet::is_free(const Placed& wanted) {
  const fs::path path = wanted.path();
  if (is_among(outputs_, path)) return false;
  const auto taken = std::ranges::find(companions_, path, &Placed::path);
  if (taken != companions_.end()) return taken->companion.bytes == wanted.companion.bytes;

  std::error_code error;
  if (!fs::exists(fs::symlink_status(path, error))) return error != std::errc::not_a_directory;
  return present_bytes(path) == wanted.companion.bytes ||
         is_spare(wanted.folder, wanted.companion.name);
}

bool OutputSet::is_spare(const fs::path& folder, const std::string& name) {
  std::optional<std::string> bytes = present_bytes(folder / name);
  if (!bytes) return false;
  const std::string fingerprint = fingerprint_of({name, std::move(*bytes)});
  const auto gives_up = [&](const Former& former) {
    return former.folder == folder && name.starts_with(former.stem) &&
           former.notes.fingerprints.contains(fingerprint) && !is_shared(former);
  };
  if (std::ranges::none_of(former_, gives_up) || is_among(inputs_, folder / name)) return false;
  // A texture lasts as long as any .mtl that names it.
  const auto lets_go = [&](const fs::path& user) {
    return extension_of(user) != ".mtl" || is_taken(folder / user.filename()) ||
           !present_bytes(user) || is_spare(folder, user.filename().string());
  };
  return std::ranges::all_of(users_->of(folder, name), lets_go);
}

bool OutputSet::is_shared(const Former& former) {
  const auto has_other_user = [&](const std::string& key) {
    return !std::ranges::all_of(users_->of(former.folder, key),
                                [&](const fs::path& user) { return is_among(outputs_, user); });
  };
  const auto is_own_and_used = [&](const std::string& name) {
    return name.starts_with(former.stem) && has_other_user(name);
  };
  return std::ranges::any_of(former.notes.names, is_own_and_used) ||
         std::ranges::any_of(former.notes.fingerprints, has_other_user);
}

void OutputSet::write(Placed wanted) {
  const fs::path path = wanted.path();
  if (is_taken(path)) return;
  const Placed& placed = companions_.emplace_back(std::move(wanted));
  if (const std::optional<std::string> bytes = present_bytes(path)) {
    met_.insert(fingerprint_of({placed.companion.name, *bytes}));
    if (*bytes == placed.companion.bytes) return;
  }
  fs::path folder = placed.folder;
  for (const fs::path& step : fs::path(placed.companion.name).parent_path()) {
    folder /= step;
    std::error_code error;
    if (fs::create_directory(folder, error)) new_folders_.push_back(folder);
    if (error) fail(folder.string(), "cannot make the folder: {}", error.message());
  }
  OutputFile& file = files_.emplace_back(path);
  file.write(placed.companion.bytes);
  file.close();
}

void OutputSet::remove_stale(const Former& former) {
  if (std::ranges::includes(met_, former.notes.fingerprints)) return;
  for (fs::path name : names_like(former.folder, former.stem)) {
    if (is_taken(former.folder / name) || !is_spare(former.folder, name.generic_string())) continue;
    // The file, and then each folder that this leaves empty.
    for (std::error_code kept; !name.empty() && !kept; name = name.parent_path()) {
      fs::remove(former.folder / name, kept);
    }
  }
}

std::vector<fs::path> OutputSet::commit() {
  for (OutputFile& file : files_) file.close();
  for (OutputFile& file : files_ | std::views::reverse) file.commit();
  run_undisturbed([&] {
    for (const Former& former : former_) remove_stale(former);
  });
  std::vector<fs::path> written = outputs_;
  for (const Placed& placed : companions_) written.push_back(placed.path());
  return written;
}

}  // namespace tilewright
