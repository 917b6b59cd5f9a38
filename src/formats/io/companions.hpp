// Companions are the further files that an output names, such as the materials of an .obj.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <set>

#include "formats/io/files.hpp"

namespace tilewright {

struct Companion {
  /// From the output's folder.
  std::string name;
  std::string bytes;
};

struct PlacedCompanions {
  /// What their names start with.
  std::string stem;
  /// Text that the output must hold near its start or its end. A later run knows by it which files
  /// are ours and have not been edited. It is empty if there are no companions.
  std::string stamp;
};

/// Gives an output's companions, if their names were to start with this stem. They are STEM.mtl and
/// STEM-N.png, or STEM.tiles.png, or lie in STEM.files/.
using CompanionsFor = std::function<std::vector<Companion>(const std::string& stem)>;

/// Takes all the companions of one output, under the first stem for which no file would be lost.
/// Those of the last call are the ones taken.
using CompanionSink = std::function<PlacedCompanions(const CompanionsFor&)>;

/// A checksum of its name and its bytes.
std::string fingerprint_of(const Companion& companion);
std::string stamp_of(const std::vector<Companion>& companions);

/// What a file on disk says of companions.
struct CompanionNotes {
  /// Those in its stamp.
  std::set<std::string> fingerprints;
  /// Each NAME.mtl, NAME.tiles.png and NAME.files that it refers to, or each texture of an .mtl.
  std::set<std::string> names;
};

/// Empty for a file that is missing, or of a kind that has no companions.
CompanionNotes notes_in(const fs::path& file);

/// Which files of a folder refer to which companions, by name or by fingerprint. A folder is read
/// once, when it is first asked about, so that the threads of a job with many results share the
/// work.
class CompanionUsers {
 public:
  std::vector<fs::path> of(const fs::path& folder, const std::string& name);

 private:
  std::mutex mutex_;
  /// By folder, and then by name or fingerprint.
  std::map<fs::path, std::map<std::string, std::vector<fs::path>>> folders_;
};

}  // namespace tilewright
